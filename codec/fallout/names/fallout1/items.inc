// name|subtype|art|first int|second int|calibre|weapon animation|script|flags|light distance, by pid.
// The ints are those of a new one. Without a script it has none, and without flags the usual ones.
.items = R"table(
@1
Leather Armor|armor|29||||||8
Metal Armor|armor|33||||||8
Power Armor|armor|35||||||8
Knife|weapon|28|0|-1||1||8
Club|weapon|16|0|-1||2||8
Sledgehammer|weapon|40|0|-1||3||8
Spear|weapon|42|0|-1||4||8
10mm Pistol|weapon|34|12|29|8|5||8
10mm SMG|weapon|44|30|29|8|6||8
Hunting Rifle|weapon|36|10|34|5|7||8
Flamer|weapon|24|5|32|2|8||8
Minigun|weapon|31|120|35|6|9||8
Rocket Launcher|weapon|37|1|14|1|10||8
Explosive Rocket|ammo|38|1||1|||8
Plasma Rifle|weapon|24|10|39|4|8||8
Laser Pistol|weapon|34|12|38|3|5||8
Combat Armor|armor|17||||||8
Desert Eagle .44|weapon|34|8|31|9|5||8
Rock|weapon|53|0|-1||0||8
Crowbar|weapon|16|0|-1||2||8
Brass Knuckles|weapon|47|0|-1||0||8
14mm Pistol|weapon|44|6|33|10|6||8
Assault Rifle|weapon|36|24|35|6|7||8
Plasma Pistol|weapon|34|16|38|3|5||8
Grenade (Frag)|weapon|122|0|-1||0||8
Grenade (Plasma)|weapon|122|0|-1||0||8
Grenade (Pulse)|weapon|122|0|-1||0||8
Gatling Laser|weapon|31|30|39|4|9||8
10mm JHP|ammo|1|24||8|||-1342142440
10mm AP|ammo|1|24||8|||-1342142440
.44 Magnum JHP|ammo|1|20||9|||-1342142440
Flamethrower Fuel|ammo|43|10||2|||8
14mm AP|ammo|1|30||10|||-1342142440
.223 FMJ|ammo|1|50||5|||-1342142440
5mm JHP|ammo|1|50||6|||8
5mm AP|ammo|1|50||6|||-1342142440
Rocket AP|ammo|38|1||1|||8
Small Energy Cell|ammo|4|40||3|||8
Micro Fusion Cell|ammo|4|50||4|||8
Stimpak|drug|15||||||8
Bottle Caps|misc|3|0|||||8
Fridge|container|25||||||536875008
Ice Chest|container|27||||||-1610575872
Ice Chest|container|26||||||-1610575872
Throwing Knife|weapon|28|0|-1||1||8
Bag|container|3
First Aid Kit|misc|15|0
RadAway|drug|15
Antidote|drug|15
Reserved Item|misc|0|0
Dynamite|misc|23|0
Geiger Counter|misc|121|200
Mentats|drug|15
Stealth Boy|misc|14|100
Water Chip|misc|48|0
Dog Tags|misc|41|0
Bug|misc|41|0
Tape|misc|14|0||||294
Motion Sensor|misc|123|150
Bookcase|container|7||||||536875008
Bookcase|container|8||||||536875008
Bookcase|container|9||||||536875008
Bookcase|container|10||||||536875008
Bookcase|container|11||||||536875008
Bookcase|container|12||||||536875008
Desk|container|18||||||-1610575872
Desk|container|19||||||-1610575872
Dresser|container|20||||||-1610575872
Dresser|container|21||||||-1610575872
Dresser|container|22||||||-1610575872
Fruit|drug|14
Briefcase|misc|5|0
Big Book of Science|misc|13|0
Leather Jacket|armor|30
Tool|misc|41|0
Deans Electronics|misc|13|0
Electronic Lock Pick|misc|118|0
Fuzzy Painting|misc|6|0
Flare|weapon|46|0|-1||0
First Aid Book|misc|13|0
Iguana-on-a-stick|drug|41
Key|key|41|-1
Key Ring|key|41|-1
Lock Picks|misc|14|0
Plastic Explosives|misc|125|0
Scout Handbook|misc|13|0
Buffout|drug|15
Watch|misc|0|0
Motor|misc|32|0
Back Pack|container|2
Doctor's Bag|misc|117|0
Scorpion Tail|misc|39|0
Bag|container|45
Shotgun|weapon|36|2|95|11|7
12 ga. Shotgun Shells|ammo|1|20||11
Red Pass Key|key|41|-1
Blue Pass Key|key|41|-1
Junk|misc|49|0
Gold Locket|misc|41|0
Radio|misc|6|0||||360
Lighter|misc|41|0
Guns and Bullets|misc|13|0
Iguana-on-a-stick|drug|41
Tape Recorder|misc|14|0
Key|key|41|-1
Nuka-Cola|drug|116
Bones|container|50||||||-1610575872
Bones|container|51||||||-1610575872
Rad-X|drug|15
Psycho|drug|15
.44 Magnum FMJ|ammo|1|20||9
Urn|misc|127|0
Robes|armor|52
Tangler's Hand|misc|128|0
Super Sledge|weapon|40|0|-1||3
Ripper|weapon|28|30|38|3|1
Flower|misc|120|0
Laser Rifle|weapon|24|12|39|4|8
Necklace|misc|41|0
Alien Blaster|weapon|34|30|38|3|5
9mm ball|ammo|1|20||12
9mm Mauser|weapon|34|7|121|12|5
Psychic Nullifier|misc|14|0
Beer|drug|116
Booze|drug|116
Water Flask|misc|41|0
Rope|misc|126|0
Footlocker|container|54||||||-1610575872
Footlocker|container|55||||||-1610575872
Footlocker|container|56||||||-1610575872
Footlocker|container|57||||||-1610575872
Locker|container|58||||||536875008
Locker|container|59||||||536875008
Locker|container|60||||||536875008
Locker|container|61||||||536875008
Locker|container|62||||||536875008
Locker|container|63||||||536875008
Locker|container|64||||||536875008
Locker|container|65||||||536875008
Access Card|misc|41|0
COC Badge|misc|41|0
COC Badge|misc|41|0
Sniper Rifle|weapon|36|6|34|5|7
Super Stimpak|drug|15
Bookshelf|container|66||||||-1610608640
Bookshelf|container|67||||||-1610608640
Bookshelf|container|68||||||-1610608640
Bookshelf|misc|69|0|||||-1610608640
Bookshelf|container|70||||||-1610608640
Bookshelf|misc|71|0|||||-1610608640
Shelves|container|74||||||-1610608640
Shelves|container|75||||||-1610608640
Shelves|container|76||||||-1610608640
Shelves|misc|77|0|||||-1610608640
Shelves|container|78||||||-1610608640
Shelves|misc|79|0|||||-1610608640
Workbench|container|72||||||-1610575872
Tool Board|container|73||||||-1610608640
Molotov Cocktail|weapon|47|0|-1||0
Cattle Prod|weapon|16|20|38|3|2
Red Ryder BB Gun|weapon|36|100|163|0|7
Red Ryder LE BB Gun|weapon|36|100|163|0|7
BB's|ammo|1|20||0
Brotherhood Tape|misc|41|0||||332
Iguana Stand|container|80||||||-1610608640
Table|container|81||||||-1610608640
Table|container|82||||||-1610608640
Stuff|container|83||||||-1610575856
Stuff|container|84||||||-1610575856
Stuff|container|85||||||-1610575856
Stuff|container|86||||||-1610575856
Stuff|container|87||||||-1610575856
Stuff|container|88||||||-1610575856
Stuff|container|89||||||-1610575856
Stuff|container|90||||||-1610575856
Stuff|container|91||||||-1610575856
Stuff|container|92||||||-1610575856
Stuff|container|93||||||-1610575856
Stuff|container|94||||||-1610575856
Crate|container|95||||||-1610575872
Desk|container|96||||||-1610575872
Desk|container|97||||||-1610575872
Desk|container|98||||||-1610575872
Desk|container|99||||||-1610575872
Desk|container|100||||||-1610575872
Desk|container|101||||||-1610575872
Desk|container|102||||||-1610575872
Locker|container|103||||||-1610608640
Locker|container|104||||||-1610608640
FEV Disk|misc|41|0||||346
Security Disk|misc|41|0||||348
Alpha Experiment Disk|misc|41|0||||344
Delta Experiment Disk|misc|41|0||||345
Vree's Experiment Disk|misc|41|0||||347
Brotherhood Honor Code|misc|41|0||||349
Mutant Transmissions|misc|41|0||||640
Box|container|105||||||536875008
Box|container|106||||||536875008
Box|container|107||||||-1610608640
Box|container|108||||||-1610608640
Box|container|109||||||536875008
Box|container|110||||||536875008
Box|container|111||||||-1610608640
Box|container|112||||||-1610608640
Flare|weapon|46|0|-1||0
Dynamite|misc|23|0
Geiger Counter|misc|121|200
Motion Sensor|misc|123|150
Plastic Explosives|misc|125|0
Stealth Boy|misc|14|100
Bones|container|113||||||-1610575848
Tandi|misc|0|0
Remains of Gizmo|container|114||||||-1610608640
Desk|container|115||||||-1610608640
Brotherhood History|misc|41|0||||744
Maxson's History|misc|41|0||||745
Maxson's Journal|misc|41|0||||743
Light Healing|misc|0|0
Medium Healing|misc|0|0
Heavy Healing|misc|0|0
Security Card|misc|41|0
Field Switch|misc|41|0||||863
Yellow Pass Key|key|41|-1
Small Statuette|misc|6|0
You Have No Idea|misc|13|0
Box Of Noodles|misc|41|0
Small Dusty Box|misc|41|0
Technical Manual|misc|13|0
Small Piece Of Machinery|misc|41|0
Vault Records|misc|41|0||||860
Military Base Security Code|misc|41|0||||533
Hardened Power Armor|armor|35
Turbo Plasma Rifle|weapon|24|10|39|4|8
Spiked Knuckles|weapon|47|0|-1||0
Power Fist|weapon|128|25|38|3|0
Combat Knife|weapon|28|0|-1||1
Chemistry Journals|misc|13|0
Regulator Transmission|misc|41|0||||954
Brotherhood Armor|armor|17
Tesla Armor|armor|33
.223 Pistol|weapon|44|5|34|5|6
Combat Shotgun|weapon|36|12|95|11|7
)table",
