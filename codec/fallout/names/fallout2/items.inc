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
Money|misc|3|0
Fridge|container|25
Ice Chest|container|27
Ice Chest|container|26
Throwing Knife|weapon|28|0|-1
Bag|container|3
First Aid Kit|misc|15|0
RadAway|drug|15
Antidote|drug|15
Reserved Item|misc|0
Dynamite|misc|23|0
Geiger Counter|misc|121|200
Mentats|drug|15
Stealth Boy|misc
Water Chip|misc|48|0
Dog Tags
Bug
Tape
Motion Sensor|misc|123|150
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
Electronic Lockpick|misc|118|0
Fuzzy Painting|misc|119|0
Flare|weapon|46|0|-1
First Aid Book|misc|13|0
Iguana-on-a-stick|drug|41
Key
Key Ring|key
Lockpicks|misc|41|0
Plastic Explosives|misc|125|0
Scout Handbook|misc|13|0
Buffout|drug|15
Watch|misc
Motor|misc|32
Back Pack|container
Doctor's Bag|misc|117|0
Scorpion Tail|misc|39|0
Bag|container
Shotgun|weapon|36|2|95
12 ga. Shotgun Shells|ammo|1|20
Red Pass Key|key|41
Blue Pass Key|key|41
Junk|misc|49|0
Gold Locket|misc
Radio|misc|6|0
Lighter|misc|41|0
Guns and Bullets|misc|13|0
Iguana-on-a-stick|drug|41
Tape Recorder
Key
Nuka-Cola|drug|116
Bones|container|50
Bones
Rad-X|drug|15
Psycho|drug|15
.44 magnum FMJ|ammo|1|20
Urn
Robes|armor|52
Tangler's Hand
Super Sledge|weapon|40|0|-1
Ripper|weapon|28|30|38
Flower|misc|120|0
Laser Rifle|weapon|24|12|39
Necklace|misc|41|0
Alien Blaster|weapon
9mm ball|ammo|1|20
9mm Mauser|weapon|34
Psychic Nullifier
Beer|drug|116
Booze|drug|116
Water Flask|misc|41|0
Rope|misc|126|0
Footlocker|container|54
Footlocker|container|55
Footlocker|container|56
Footlocker|container|57
Locker|container|58
Locker|container|59
Locker|container|60
Locker|container|61
Locker|container|62
Locker|container|63
Locker|container|64
Locker|container|65
Access Card
COC Badge|misc
COC Badge|misc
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
Shelves|misc|79|0
Workbench|container|72
Tool Board|container|73
Molotov Cocktail|weapon|116|0|-1
Cattle Prod|weapon|16|20|38
Red Ryder BB Gun|weapon|36
Red Ryder LE BB Gun|weapon|36|100|163
BB's|ammo|1|20
Brotherhood Tape|misc
Iguana Stand|container
Table|container|81
Table|container|82
Stuff|container|83
Stuff|container|84
Stuff|container|85
Stuff|container|86
Stuff|container|87
Stuff|container|88
Stuff|container|89
Stuff|container|90
Stuff|container|91
Stuff|container|92
Stuff|container|93
Stuff|container|94
Crate|container|95
Desk|container|96
Desk|container|97
Desk|container|98
Desk|container|99
Desk|container|100
Desk|container|101
Desk|container|102
Locker|container|103
Locker|container|104
FEV Disk|misc
Security Disk|misc
Alpha Experiment Disk|misc
Delta Experiment Disk|misc
Vree's Experiment Disk|misc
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
Flare|weapon|46
Dynamite
Geiger Counter|misc|121
Motion Sensor
Plastic Explosives
Stealth Boy
Bones|container|113
Tandi|misc
Remains of Gizmo|container
Desk|container
Brotherhood History|misc
Maxson's History|misc
Maxson's Journal|misc
Light Healing|misc
Medium Healing|misc
Heavy Healing|misc
Security Card|misc
Field Switch
Yellow Pass Key|key|41
Small Statuette|misc|6|0
Cat's Paw Magazine|misc|13|0
Box Of Noodles|misc|41|0
Small Dusty Box Of Some Sort|misc|41|0
Technical Manual|misc|13|0
Small Piece Of Machinery|misc
Vault Records|misc
Military Base Security Code|misc
Hardened Power Armor|armor|35
Turbo Plasma Rifle|weapon|24|10|39
Spiked Knuckles|weapon|47|0|-1
Power Fist|weapon|47|25|38
Combat Knife|weapon|28|0|-1
Chemistry Journals|misc|13|0
Regulator Transmission|misc
Brotherhood Armor|armor|17
Tesla Armor|armor|33
.223 Pistol|weapon|44|5|34
Combat Shotgun|weapon|36|12|95
Pot|container|129
Pot|container|130
Chest|container|131
Shelf|container|132
Shelf|container|133
Pot|container|134
Pot|container|135
Bones|container|136
Anna's Bones
Anna's Gold Locket
Fuel Cell Controller
Fuel Cell Regulator|misc|14
Day Pass|misc|41
False Citizenship Papers|misc|41
Cornelius' Gold Watch|misc
Hydroelectric Part|misc|14
Jet|drug|15
Jet Antidote|drug|15
Jonny's BB Gun|weapon|36|100|163
Rubber Boots|misc|6
Slag Message
Smith's Cool Item
Combat Leather Jacket|armor|30
Vic's Radio|misc|14
Vic's Water Flask|misc|41
H&K CAWS|weapon|36|10|95
Robot Parts|misc
Robo Rocket Launcher|weapon|137|6|14
Broc Flower|misc|139
Xander Root|misc|140
Healing Powder|drug|15
Robo Rocket Ammo|ammo|138|6
Trophy of Recognition|misc
Gecko Pelt|misc|14|0
Golden Gecko Pelt|misc|14|0
Flint|misc|41|0
Neural Interface
Sharpened Spear|weapon|42|0|-1
Dixon's Eye|misc|41
Clifton's Eye|misc|41
Tommy Gun|weapon|36|50|357
Meat Jerky|misc|41
Radscorpion Limbs|misc|142
Firewood|misc|141
Scoped Hunting Rifle|weapon|36|10|34
Car Fuel Cell
Shovel|misc|143
Robo Melee Weapon 1|weapon
Robo Melee Weapon 2|weapon|144|0|-1
Boxing Gloves|weapon|47|0|-1
Plated Boxing Gloves|weapon|47|0|-1
Vault 13 Holodisk
Cheezy Poofs|misc|41
HK P90c|weapon|44|24|29
Metal Pole|misc
Trapper Town Key|misc|41
Pipe Rifle|weapon|36|1|29
Zip Gun|weapon
Clipboard|misc|41
Gecko Holodisk|misc|41
Reactor Holodisk
Deck of "Tragic" Cards|misc|41
Yellow Reactor Keycard|misc|41
Red Reactor Keycard|misc
Plasma Transformer|misc|41
Super Tool Kit|misc|146
Talisman|misc|41
Gamma Gulp Beer|drug|116
Roentgen Rum|drug|116
Part Requisition Form|misc|41
.44 Magnum Revolver|weapon|34|6|31
Condom (Blue Package)|misc|41
Condom (Green package)|misc|41
Condom (Red Package)|misc|41
Cosmetics Case|misc|41
Empty Hypodermic|misc|41
Switchblade|weapon|28|0|-1
Sharpened Pole|weapon|42|0|-1
Cybernetic Brain
Human Brain
Chimpanzee Brain
Abnormal Brain
Dice|misc|41
Loaded Dice|misc|41
Easter Egg|misc|41
Magic 8-Ball|misc|41|0
Mutagenic Serum|misc|15|0
Crashed Verti-Bird
Cat's Paw Issue #5|misc|13|0
M3A1 "Grease Gun" SMG|weapon|44|30|357
Heart Pills|misc|15
Poison|drug|15
Moore's Briefcase
Moore's Briefcase|misc|5
Lynette Holodisk
Westin Holodisk|misc|41
NCR Spy Holodisk
Doctor's Papers|misc|41
Presidential Pass|misc|41
Ranger Pin
Ranger's Map|misc|41|0
Gravesite|container|148
Gravesite|container|149
Gravesite|container|150
Gravesite|container|151
Advanced Power Armor|armor|152
Adv. Power Armor MKII|armor|152
Bozar|weapon|24|30|34
FN FAL|weapon|36|20|363
H&K G11|weapon|44|50|359
XL70E3|weapon|36
Pancor Jackhammer|weapon|36|10|95
Light Support Weapon|weapon|24|30|34
Computer Voice Module|misc|41
.45 Caliber|ammo|1|10
2mm EC|ammo|1|50
4.7mm Caseless|ammo|1|50
9mm|ammo|1|20
HN Needler Cartridge|ammo|1|30
HN AP Needler Cartridge|ammo|1|10
7.62mm|ammo|1|20
Robot Motivator|misc|32
Plant Spike|weapon|153|0|-1
G.E.C.K.|misc|154
Ammo Crate|container|156
Ammo Crate|container|157
Ammo Crate|container|158
Ammo Crate|container|159
Claw|weapon|160|0|-1
Claw|weapon|161|0|-1
Vault 15 Keycard|misc|41
Gravesite|container|162
Gravesite|container|163
Gravesite|container|164
Vault 15 Computer Parts|misc
Cookie|drug|41
Leather Armor Mark II|armor|29
Metal Armor Mark II|armor|33
Combat Armor Mark II|armor|17
Flamethrower Fuel MKII|ammo|43|10
Shiv|weapon|28|0|-1
Wrench|weapon|16|0|-1
Sawed-Off Shotgun|weapon|36
Louisville Slugger|weapon
M60|weapon|24|50|363
Needler Pistol|weapon|34|10|361
Avenger Minigun|weapon|31|120|36
Solar Scorcher|weapon
H&K G11E|weapon|44|50|359
M72 Gauss Rifle|weapon|36|20|358
Phazer|weapon
PPK12 Gauss Pistol|weapon|34|12|358
Vindicator Minigun|weapon|31|100|359
YK32 Pulse Pistol|weapon|34|5|38
YK42B Pulse Rifle|weapon|36|10|39
.44 Magnum (Speed Load)|weapon
Super Cattle Prod|weapon|16|20|38
Improved Flamer|weapon
Laser Rifle (Ext. Cap.)|weapon|24
Magneto-Laser Pistol|weapon|34
FN FAL (Night Sight)|weapon
Desert Eagle (Exp. Mag.)|weapon
Assault Rifle (Exp. Mag.)|weapon
Plasma Pistol (Ext. Cap.)|weapon
Mega Power Fist|weapon|47|25|38
Field Medic First Aid Kit|misc|15
Paramedics Bag|misc|117
Expanded Lockpick Set|misc|41
Electronic Lockpick MKII|misc|118
Oil Can|misc
Stables ID Badge|misc|41
Vault 15 Shack Key|misc|41
Spectacles|misc|41
Empty Jet Canister|misc|15
Oxygen Tank|misc|14
Poison Tank|misc|6
Mine Parts|misc|14
Morningstar Mine Scrip|misc|41
Holy Hand Grenade|weapon
Excavator Chip|misc|41
Gold Nugget|weapon|165|0|-1
Monument Chunk|drug
Stone Head|container
Uranium Ore|weapon|165|0|-1
Flame Breath|weapon|167|4|-1
Medical Supplies|misc
Gold Tooth|misc|41
Howitzer Shell|misc
Ramirez Box, Closed
Ramirez Box, Open
Mirrored Shades|misc|41
Wagon
Wagon
Deck of Cards|misc|41
Pack of Marked Cards|misc|41
Temple Key|key|41
Pocket Lint|misc|41
Bio Med Gel|misc|155
Blondie's Dog Tags|misc|41
Angel-Eyes' Dog Tags|misc|41
Tuco's Dog Tags|misc|41
Raiders Map|misc|41|0
Sheriff's Badge|misc|41
Vertibird Plans|misc|41
Bishop's Holodisk|misc|41
Account Book|misc|41
Unused
Torn Paper 1|misc
Torn Paper 2|misc
Torn Paper 3|misc
Password Paper
Explosive Switch
Car Trunk|container|170
Cell Door Key|key|41
Hubologist Field Report
M.B. Holodisk 5|misc|41|0
M.B. Holodisk 1|misc|41|0
M.B. Holodisk 2|misc|41|0
M.B. Holodisk 3|misc|41|0
M.B. Holodisk 4|misc|41|0
Evacuation Holodisk|misc|41|0
Experiment Holodisk|misc|41|0
Medical Holodisk|misc|41|0
Password Paper|misc|41
Jesse's Container
Smitty's Meal
Rot Gut|drug|116
Ball Gag|misc|41|0
"The Lavender Flower"|misc|13
Hubologist Holodisk|misc|41|0
Mutated Toe|drug
Daisies|misc
Unused
Enlightened One's Letter|misc|41
Broadcast Holodisk|misc|41|0
Sierra Mission Holodisk|misc|41|0
NavCom Parts|misc
Bonus +1 Agility|drug
Bonus +1 Intelligence|drug
Bonus +1 Strength|drug
Fallout 2 Hintbook
Player's Ear
Masticator's Ear
Refined Uranium Ore|weapon|165|0|-1
Note from Francis|misc|41
K-9 Motivator|misc|32|0
Special Boxer Weapon|weapon|172|0|-1
NCR History Holodisk|misc|41|0
Mr. Nixon Doll|misc|41
Tanker Fob|misc|41
Teachings Holodisk|misc|41|0
Kokoweef Mine Scrip|misc|41
Presidential Access Key|misc|41
Boxing Gloves|weapon
Plated Boxing Gloves|weapon
Dual Plasma Cannon|weapon|174|200|39
Pip Boy Lingual Enhancer
FN FAL HPFA|weapon|36|20|363
Wall Safe|container|175
Floor Safe|container|176
Blue Memory Module|misc
Green Memory Module|misc|41
Red Memory Module|misc|41
Yellow Memory Module|misc|41
Decomposing Body|misc
Rubber Doll|misc|6|0
Damaged Rubber Doll|misc|14|0
Pool Table|container|178
Pool Table
Pool Table
Pool Table|container|181
Pool Table|container|182
Pool Table|container|183
Pip Boy Medical Enhancer
"Little Jesus"|weapon|28
Dual Minigun|weapon|184|760|35
Bottle Caps|misc|3
Heavy Dual Minigun|weapon|184|800|34
Poor Box|container|185
Wakizashi Blade|weapon|28|0|-1
Survey Map|misc|41|0
Bridgekeeper's Robes|armor|52
Hypo|drug
Dead Redshirt|container
Dead Redshirt|container
Dead Redshirt|container
Mining Machine|container|189
End Boss Knife|weapon|190
End Boss Plasma Gun|weapon|191
)table",
