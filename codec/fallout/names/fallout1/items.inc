// name|subtype|fid|words of a new object..., by pid.
.items = R"table(
@1
Leather Armor|armor|29
Metal Armor|armor|33
Power Armor|armor|35
Knife|weapon|28|0|-1
Club|weapon|16|0|-1
Sledgehammer|weapon|40|0|-1
Spear|weapon|42|0|-1
10mm Pistol|weapon|34|12|29
10mm SMG|weapon|44|30|29
Hunting Rifle|weapon|36|10|34
Flamer|weapon|24|5|32
Minigun|weapon|31|120|35
Rocket Launcher|weapon|37|1|14
Explosive Rocket|ammo|38|1
Plasma Rifle|weapon|24|10|39
Laser Pistol|weapon|34|12|38
Combat Armor|armor|17
Desert Eagle .44|weapon|34|8|31
Rock|weapon|53|0|-1
Crowbar|weapon|16|0|-1
Brass Knuckles|weapon|47|0|-1
14mm Pistol|weapon|44|6|33
Assault Rifle|weapon|36|24|35
Plasma Pistol|weapon|34|16|38
Grenade (Frag)|weapon|122|0|-1
Grenade (Plasma)|weapon|122|0|-1
Grenade (Pulse)|weapon|122|0|-1
Gatling Laser|weapon|31|30|39
10mm JHP|ammo|1|24
10mm AP|ammo|1|24
.44 Magnum JHP|ammo|1|20
Flamethrower Fuel|ammo|43|10
14mm AP|ammo|1|30
.223 FMJ|ammo|1|50
5mm JHP|ammo|1|50
5mm AP|ammo|1|50
Rocket AP|ammo|38|1
Small Energy Cell|ammo|4|40
Micro Fusion Cell|ammo|4|50
Stimpak|drug|15
Bottle Caps|misc|3|0
Fridge|container|25
Ice Chest|container|27
Ice Chest|container|26
Throwing Knife|weapon|28|0|-1
Bag|container|3
First Aid Kit|misc|15|0
RadAway|drug|15
Antidote|drug|15
Reserved Item|misc
Dynamite|misc|23|0
Geiger Counter|misc|121|50
Mentats|drug|15
Stealth Boy|misc|14
Water Chip|misc|48
Dog Tags
Bug
Tape|misc|14
Motion Sensor|misc|123
Bookcase|container|7
Bookcase|container|8
Bookcase|container|9
Bookcase|container|10
Bookcase|container|11
Bookcase|container|12
Desk|container|18
Desk|container|19
Dresser|container|20
Dresser|container|21
Dresser|container|22
Fruit|drug|14
Briefcase
Big Book of Science|misc|13|0
Leather Jacket|armor|30
Tool|misc|41|0
Deans Electronics|misc|13|0
Electronic Lock Pick|misc|118
Fuzzy Painting|misc|6
Flare|weapon|46|0|-1
First Aid Book|misc|13|0
Iguana-on-a-stick|drug|41
Key
Key Ring|key|41
Lock Picks|misc|14
Plastic Explosives|misc|125|0
Scout Handbook|misc|13|0
Buffout|drug|15
Watch|misc
Motor|misc
Back Pack|container|2
Doctor's Bag|misc|117|0
Scorpion Tail|misc|39|0
Bag|container
Shotgun|weapon|36|2|95
12 ga. Shotgun Shells|ammo|1|20
Red Pass Key|key|41
Blue Pass Key|key|41
Junk|misc|49
Gold Locket|misc
Radio|misc|6|0
Lighter|misc|41
Guns and Bullets|misc|13
Iguana-on-a-stick|drug|41
Tape Recorder
Key
Nuka-Cola|drug|116
Bones|container|50
Bones
Rad-X|drug|15
Psycho|drug|15
.44 Magnum FMJ|ammo|1|20
Urn
Robes|armor|52
Tangler's Hand
Super Sledge|weapon|40|0|-1
Ripper|weapon|28|30|38
Flower|misc|120
Laser Rifle|weapon|24|12|39
Necklace|misc
Alien Blaster|weapon|34
9mm ball|ammo|1
9mm Mauser|weapon|34
Psychic Nullifier
Beer|drug|116
Booze|drug|116
Water Flask|misc|41
Rope|misc|126|0
Footlocker|container|54
Footlocker|container|55
Footlocker|container|56
Footlocker|container|57
Locker|container|58
Locker|container|59
Locker|container|60
Locker|container|61
Locker|container
Locker|container|63
Locker|container|64
Locker|container|65
Access Card
COC Badge|misc
COC Badge|misc|41|0
Sniper Rifle|weapon|36|6|34
Super Stimpak|drug|15
Bookshelf|container|66
Bookshelf|container|67
Bookshelf|container|68
Bookshelf|misc|69|0
Bookshelf|container|70
Bookshelf|misc|71|0
Shelves|container|74
Shelves|container|75
Shelves|container|76
Shelves|misc|77|0
Shelves|container|78
Shelves|misc|79
Workbench|container|72
Tool Board|container|73
Molotov Cocktail|weapon|47|0|-1
Cattle Prod|weapon|16|20|38
Red Ryder BB Gun|weapon|36|100|163
Red Ryder LE BB Gun|weapon
BB's|ammo|1|20
Brotherhood Tape|misc|41
Iguana Stand|container|80
Table|container|81
Table|container|82
Stuff|container|83
Stuff|container|84
Stuff|container|85
Stuff|container|86
Stuff|container
Stuff|container|88
Stuff|container|89
Stuff|container|90
Stuff|container
Stuff|container
Stuff|container|93
Stuff|container|94
Crate|container|95
Desk|container|96
Desk|container|97
Desk|container
Desk|container
Desk|container
Desk|container
Desk|container
Locker|container|103
Locker|container|104
FEV Disk|misc|41
Security Disk|misc
Alpha Experiment Disk|misc|41
Delta Experiment Disk|misc|41
Vree's Experiment Disk|misc|41|0
Brotherhood Honor Code|misc
Mutant Transmissions|misc
Box|container|105
Box|container|106
Box|container|107
Box|container|108
Box|container|109
Box|container|110
Box|container|111
Box|container|112
Flare|weapon
Dynamite
Geiger Counter|misc|121
Motion Sensor
Plastic Explosives
Stealth Boy
Bones|container|113
Tandi|misc
Remains of Gizmo|container
Desk|container
Brotherhood History|misc|41
Maxson's History|misc
Maxson's Journal|misc
Light Healing|misc
Medium Healing|misc
Heavy Healing|misc
Security Card|misc|41|0
Field Switch
Yellow Pass Key|key|41
Small Statuette|misc
You Have No Idea|misc|13
Box Of Noodles|misc|41
Small Dusty Box|misc|41
Technical Manual|misc|13
Small Piece Of Machinery|misc|41
Vault Records|misc
Military Base Security Code|misc
Hardened Power Armor|armor|35
Turbo Plasma Rifle|weapon|24
Spiked Knuckles|weapon|47|0|-1
Power Fist|weapon|128|25|38
Combat Knife|weapon|28|0|-1
Chemistry Journals|misc|13
Regulator Transmission|misc
Brotherhood Armor|armor|17
Tesla Armor|armor
.223 Pistol|weapon|44
Combat Shotgun|weapon|36|12|95
)table",
