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
Money|misc|3|0|||||8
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
Tape|misc|41|0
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
Electronic Lockpick|misc|118|0
Fuzzy Painting|misc|119|0
Flare|weapon|46|0|-1||0
First Aid Book|misc|13|0
Iguana-on-a-stick|drug|41
Key|key|41|-1
Key Ring|key|41|-1
Lockpicks|misc|41|0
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
Radio|misc|6|0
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
.44 magnum FMJ|ammo|1|20||9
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
Molotov Cocktail|weapon|116|0|-1||0
Cattle Prod|weapon|16|20|38|3|2
Red Ryder BB Gun|weapon|36|100|163|0|7
Red Ryder LE BB Gun|weapon|36|100|163|0|7
BB's|ammo|1|20||0
Brotherhood Tape|misc|41|0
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
FEV Disk|misc|41|0
Security Disk|misc|41|0
Alpha Experiment Disk|misc|41|0
Delta Experiment Disk|misc|41|0
Vree's Experiment Disk|misc|41|0
Brotherhood Honor Code|misc|41|0
Mutant Transmissions|misc|41|0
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
Brotherhood History|misc|41|0
Maxson's History|misc|41|0
Maxson's Journal|misc|41|0
Light Healing|misc|0|0
Medium Healing|misc|0|0
Heavy Healing|misc|0|0
Security Card|misc|41|0
Field Switch|misc|41|0
Yellow Pass Key|key|41|-1
Small Statuette|misc|6|0
Cat's Paw Magazine|misc|13|0
Box Of Noodles|misc|41|0
Small Dusty Box Of Some Sort|misc|41|0
Technical Manual|misc|13|0
Small Piece Of Machinery|misc|41|0
Vault Records|misc|41|0
Military Base Security Code|misc|41|0
Hardened Power Armor|armor|35
Turbo Plasma Rifle|weapon|24|10|39|4|8
Spiked Knuckles|weapon|47|0|-1||0
Power Fist|weapon|47|25|38|3|0
Combat Knife|weapon|28|0|-1||1
Chemistry Journals|misc|13|0
Regulator Transmission|misc|41|0
Brotherhood Armor|armor|17
Tesla Armor|armor|33
.223 Pistol|weapon|44|5|34|5|6
Combat Shotgun|weapon|36|12|95|11|7
Pot|container|129||||||-1610608640
Pot|container|130||||||-1610608640
Chest|container|131||||||-1610608640
Shelf|container|132||||||-1610608640
Shelf|container|133||||||-1610608640
Pot|container|134||||||-1610608640
Pot|container|135||||||-1610608640
Bones|container|136||||||-1610608640
Anna's Bones|misc||0
Anna's Gold Locket|misc||0
Fuel Cell Controller|misc||0
Fuel Cell Regulator|misc|14|0
Day Pass|misc|41|0
False Citizenship Papers|misc|41|0
Cornelius' Gold Watch|misc|41|0
Hydroelectric Part|misc|14|0
Jet|drug|15
Jet Antidote|drug|15
Jonny's BB Gun|weapon|36|100|163|0
Rubber Boots|misc|6|0
Slag Message|misc||0
Smith's Cool Item|misc||0
Combat Leather Jacket|armor|30
Vic's Radio|misc|14|0
Vic's Water Flask|misc|41|0
H&K CAWS|weapon|36|10|95|11|7
Robot Parts|misc||0
Robo Rocket Launcher|weapon|137|6|14|1|10
Broc Flower|misc|139|0
Xander Root|misc|140|0
Healing Powder|drug|15
Robo Rocket Ammo|ammo|138|6
Trophy of Recognition|misc|127|0
Gecko Pelt|misc|14|0
Golden Gecko Pelt|misc|14|0
Flint|misc|41|0
Neural Interface|misc||0
Sharpened Spear|weapon|42|0|-1||4
Dixon's Eye|misc|41|0
Clifton's Eye|misc|41|0
Tommy Gun|weapon|36|50|357|14|7
Meat Jerky|misc|41|0
Radscorpion Limbs|misc|142|0
Firewood|misc|141|0
Scoped Hunting Rifle|weapon|36|10|34|5|7
Car Fuel Cell|misc||0
Shovel|misc|143|0
Robo Melee Weapon 1|weapon|144|0|-1||0
Robo Melee Weapon 2|weapon|144|0|-1||0
Boxing Gloves|weapon|47|0|-1
Plated Boxing Gloves|weapon|47|0|-1
Vault 13 Holodisk|misc||0
Cheezy Poofs|misc|41|0
HK P90c|weapon|44|24|29||6
Metal Pole|misc|145|0
Trapper Town Key|misc|41|0
Pipe Rifle|weapon|36|1|29|8
Zip Gun|weapon
Clipboard|misc|41|0
Gecko Holodisk|misc|41|0
Reactor Holodisk|misc||0
Deck of "Tragic" Cards|misc|41|0
Yellow Reactor Keycard|misc|41|0
Red Reactor Keycard|misc|41|0
Plasma Transformer|misc|41|0
Super Tool Kit|misc|146|0
Talisman|misc|41|0
Gamma Gulp Beer|drug|116|||||||1
Roentgen Rum|drug|116|||||||1
Part Requisition Form|misc|41|0
.44 Magnum Revolver|weapon|34|6|31|9|5
Condom (Blue Package)|misc|41|0
Condom (Green package)|misc|41|0
Condom (Red Package)|misc|41|0
Cosmetics Case|misc|41|0
Empty Hypodermic|misc|41|0
Switchblade|weapon|28|0|-1
Sharpened Pole|weapon|42|0|-1||4
Cybernetic Brain|misc||0
Human Brain|misc||0
Chimpanzee Brain|misc||0
Abnormal Brain|misc||0
Dice|misc|41|0
Loaded Dice|misc|41|0
Easter Egg|misc|41|0
Magic 8-Ball|misc|41|0||||411
Mutagenic Serum|misc|15|0||||457
Crashed Verti-Bird|container
Cat's Paw Issue #5|misc|13|0
M3A1 "Grease Gun" SMG|weapon|44|30|357|14|6
Heart Pills|misc|15|0
Poison|drug|15
Moore's Briefcase|misc||0
Moore's Briefcase|misc|5|0
Lynette Holodisk|misc||0
Westin Holodisk|misc|41|0||||1181
NCR Spy Holodisk|misc||0||||1179
Doctor's Papers|misc|41|0
Presidential Pass|misc|41|0
Ranger Pin|misc||0
Ranger's Map|misc|41|0
Gravesite|container|148||||||-1610575864
Gravesite|container|149||||||-1610575864
Gravesite|container|150||||||-1610575864
Gravesite|container|151||||||-1610575864
Advanced Power Armor|armor|152
Adv. Power Armor MKII|armor|152
Bozar|weapon|24|30|34|5|8
FN FAL|weapon|36|20|363|18|7
H&K G11|weapon|44|50|359|16|6
XL70E3|weapon|36|20|35|6
Pancor Jackhammer|weapon|36|10|95|11|7
Light Support Weapon|weapon|24|30|34|5|8
Computer Voice Module|misc|41|0
.45 Caliber|ammo|1|10||14
2mm EC|ammo|1|50||15
4.7mm Caseless|ammo|1|50||16
9mm|ammo|1|20||12
HN Needler Cartridge|ammo|1|30||17
HN AP Needler Cartridge|ammo|1|10||17
7.62mm|ammo|1|20||18
Robot Motivator|misc|32|0
Plant Spike|weapon|153|0|-1
G.E.C.K.|misc|154|0
Ammo Crate|container|156||||||-1610608640
Ammo Crate|container|157||||||-1610608640
Ammo Crate|container|158||||||-1610608640
Ammo Crate|container|159||||||-1610608640
Claw|weapon|160|0|-1||0
Claw|weapon|161|0|-1||0
Vault 15 Keycard|misc|41|0
Gravesite|container|162||||||-1610575848
Gravesite|container|163||||||-1610575848
Gravesite|container|164||||||-1610575848
Vault 15 Computer Parts|misc|14|0
Cookie|drug|41
Leather Armor Mark II|armor|29
Metal Armor Mark II|armor|33
Combat Armor Mark II|armor|17
Flamethrower Fuel MKII|ammo|43|10||2
Shiv|weapon|28|0|-1
Wrench|weapon|16|0|-1||2
Sawed-Off Shotgun|weapon|36|2|95|11
Louisville Slugger|weapon||0|-1
M60|weapon|24|50|363|18|8
Needler Pistol|weapon|34|10|361|17|5
Avenger Minigun|weapon|31|120|36|6
Solar Scorcher|weapon|34|6|-1||5
H&K G11E|weapon|44|50|359|16|6
M72 Gauss Rifle|weapon|36|20|358|15|7
Phazer|weapon|34|12|38|3
PPK12 Gauss Pistol|weapon|34|12|358|15|5
Vindicator Minigun|weapon|31|100|359|16|9
YK32 Pulse Pistol|weapon|34|5|38|3|5
YK42B Pulse Rifle|weapon|36|10|39|4
.44 Magnum (Speed Load)|weapon||6|31|9
Super Cattle Prod|weapon|16|20|38|3|2
Improved Flamer|weapon
Laser Rifle (Ext. Cap.)|weapon|24|24|39|4
Magneto-Laser Pistol|weapon|34|12|38|3
FN FAL (Night Sight)|weapon|36|20|363|18|7
Desert Eagle (Exp. Mag.)|weapon||20|31|9
Assault Rifle (Exp. Mag.)|weapon||100|35|6
Plasma Pistol (Ext. Cap.)|weapon|34|32|38|3|5
Mega Power Fist|weapon|47|25|38|3
Field Medic First Aid Kit|misc|15|0
Paramedics Bag|misc|117|0
Expanded Lockpick Set|misc|41|0
Electronic Lockpick MKII|misc|118|0
Oil Can|misc|155|0
Stables ID Badge|misc|41|0
Vault 15 Shack Key|misc|41|0
Spectacles|misc|41|0
Empty Jet Canister|misc|15|0
Oxygen Tank|misc|14|0
Poison Tank|misc|6|0
Mine Parts|misc|14|0
Morningstar Mine Scrip|misc|41|0
Holy Hand Grenade|weapon|122|0|-1|||||2
Excavator Chip|misc|41|0
Gold Nugget|weapon|165|0|-1||0
Monument Chunk|drug|53
Stone Head|container|166||||||-1610608632
Uranium Ore|weapon|165|0|-1||0
Flame Breath|weapon|167|4|-1||8
Medical Supplies|misc||0
Gold Tooth|misc|41|0
Howitzer Shell|misc|38|0
Ramirez Box, Closed|misc||0
Ramirez Box, Open|misc||0
Mirrored Shades|misc|41|0
Wagon|container
Wagon|container
Deck of Cards|misc|41|0
Pack of Marked Cards|misc|41|0
Temple Key|key|41|-1
Pocket Lint|misc|41|0
Bio Med Gel|misc|155|0
Blondie's Dog Tags|misc|41|0
Angel-Eyes' Dog Tags|misc|41|0
Tuco's Dog Tags|misc|41|0
Raiders Map|misc|41|0
Sheriff's Badge|misc|41|0
Vertibird Plans|misc|41|0
Bishop's Holodisk|misc|41|0
Account Book|misc|41|0
Unused|misc||0
Torn Paper 1|misc|41|0
Torn Paper 2|misc|41|0
Torn Paper 3|misc|41|0
Password Paper|misc||0
Explosive Switch|misc||0
Car Trunk|container|170||||||-1610608640
Cell Door Key|key|41|-1
Hubologist Field Report|misc||0
M.B. Holodisk 5|misc|41|0||||360
M.B. Holodisk 1|misc|41|0||||361
M.B. Holodisk 2|misc|41|0||||362
M.B. Holodisk 3|misc|41|0||||363
M.B. Holodisk 4|misc|41|0||||364
Evacuation Holodisk|misc|41|0||||150
Experiment Holodisk|misc|41|0||||152
Medical Holodisk|misc|41|0||||151
Password Paper|misc|41|0||||164
Jesse's Container|container
Smitty's Meal|misc||0
Rot Gut|drug|116
Ball Gag|misc|41|0
"The Lavender Flower"|misc|13|0||||1171
Hubologist Holodisk|misc|41|0
Mutated Toe|drug
Daisies|misc|14|0
Unused|misc||0
Enlightened One's Letter|misc|41|0
Broadcast Holodisk|misc|41|0||||1090
Sierra Mission Holodisk|misc|41|0||||1091
NavCom Parts|misc|41|0
Bonus +1 Agility|drug
Bonus +1 Intelligence|drug
Bonus +1 Strength|drug
Fallout 2 Hintbook|misc|13|0
Player's Ear|misc||0
Masticator's Ear|misc||0
Refined Uranium Ore|weapon|165|0|-1||0
Note from Francis|misc|41|0||||1093
K-9 Motivator|misc|32|0
Special Boxer Weapon|weapon|172|0|-1||2
NCR History Holodisk|misc|41|0||||1180
Mr. Nixon Doll|misc|41|0
Tanker Fob|misc|41|0
Teachings Holodisk|misc|41|0
Kokoweef Mine Scrip|misc|41|0
Presidential Access Key|misc|41|0
Boxing Gloves|weapon||0|-1
Plated Boxing Gloves|weapon||0|-1
Dual Plasma Cannon|weapon|174|200|39|4|5
Pip Boy Lingual Enhancer|misc||0
FN FAL HPFA|weapon|36|20|363|18|7
Wall Safe|container|175||||||-1610608640
Floor Safe|container|176
Blue Memory Module|misc|41|0
Green Memory Module|misc|41|0
Red Memory Module|misc|41|0
Yellow Memory Module|misc|41|0
Decomposing Body|misc|177|0
Rubber Doll|misc|6|0
Damaged Rubber Doll|misc|14|0
Pool Table|container|178||||||-1610608640
Pool Table|container
Pool Table|container
Pool Table|container|181||||||-1610608640
Pool Table|container|182||||||-1610608640
Pool Table|container|183||||||-1610608640
Pip Boy Medical Enhancer|misc||0
"Little Jesus"|weapon|28|0|-1||1
Dual Minigun|weapon|184|800|35|6|9
Bottle Caps|misc|3|0
Heavy Dual Minigun|weapon|184|800|34|5|9
Poor Box|container|185
Wakizashi Blade|weapon|28|0|-1||1
Survey Map|misc|41|0||||1267
Bridgekeeper's Robes|armor|52
Hypo|drug|15
Dead Redshirt|container|186||||||-1610608632
Dead Redshirt|container|187||||||-1610608632
Dead Redshirt|container|188||||||-1610608632
Mining Machine|container|189||||||-1610608640
End Boss Knife|weapon|190|0|-1
End Boss Plasma Gun|weapon|191|50|39|4
)table",
