// What the game calls the owner of each script.
.script_names = R"table(
@1
Script Test 0
Script Test 1
Script Test 2
Script Test 3
Script Test 4
Script Test 5
Arroyo Warrior
Arroyo Villager
Mynoc
Arroyo Elder
Hakunin
Door
Generic
Chest
Lockbox
Brahmin
Spore Plant
@19
Lesser Scorpion
Lesser Mantis
Lesser Deathclaw
Vase
Chest
Arroyo Caves
Wooden Door
Arroyo Village
Arroyo Bridge
Old Door
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Door
Addict
Guard
Townsperson
Thug
Orphan
Joey
Flick
Guard
Petey
Smitty
Metzger
Slaver
Tubby
Anna
Vic
Frankie
Rebecca
Billy
Sheila
Mom
Villager
Slave Run
Slave Cart
Den Business Area
Den Business Area
Den Residential Area
Grave
Grave
Grave
Bones
Diary
Locket
Still
Grave
Black Jack
Slave
Black Jack
Door
Whiskey Bob
Craps
Aldo
Ardin
Child
Citizen
Maida
Sajag
Sally
Smiley
Jenny
Slim
Torr
Dunton
Citizen
Traveller
Vault City Guard
Vault City Guard
Steve
Andrew
Vault City Guard
Dr. Troy
Yellow Dog
Balthas
Cornelius
Davin
Farrel
Grisham
Jo
Jonny
Karl
Laddie
Miria
Protector
Rose
Vegeir
Ed
Harry
Mrs. Smith
Melinda
Trapper
Mr. Smith
Skeeve
Proconsul Gregory
Nurse Nancy
Randal
Goo
Barkus
Villager
Stark
Vault Gate Guard
Old Joe
Connar
Wallace
Lynette
McClure
Mutated Rat
Festus
Gordon
Hank
Jeremy
Lumpy
Skeeter
Zomak
Wooz
Lenny
Ghoul Guard
Ghoul Worker
Glowing Worker
Ghoul Guard
Robot
Ghoul Citizen
Map Script
Map Script
Map Script
Security Robot
Repair Robot
Holodisk
Holodisk
Holodisk
Terminal
Terminal
Terminal
Terminal
Terminal
Terminal
Terminal
Terminal
Terminal
Terminal
Terminal
Paper
Private Dobbs
Brain Bot
Elevator
Elevator
Lockbox
Lockbox
Tandi
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Spear Trap
Ghost Cave One
Ghost Cave Two
Ghost Farm
Modoc Brahmin Field
Modoc Garden
Modoc Inn
Modoc Main
Modoc Shit
Mod Well
Ncr Area 2
Arroyo Gardens
Gecko
Broc Flower
Xander Root
Brahmin
Balthas Wife
Brahmin
Wild Dog
Rocks
Rocks
Wall Safe
Coin Bag
Toilet
Box
Jordan
Aunt Morlis
Lucas
Feargus
Well
Gruthar
Map Script
Skeeter
Nagor
Smoke
Ncr Area 1
Ncr Area 3
Ncr Area 4
Ncr Area Entrance
Mikey
Mikey's box
Emitter
Emitter
Emitter
Emitter
Emitter
Emitter
Emitter
Emitter
Emitter
Emitter
Emitter
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Klaxon
Buster
Bookshelf
Bookshelf
Bookshelf
Raider
Peasant
Merchant
Guard
Rawhide Patron
Floor
Plasma Trap
Plasma Trap
Terminal
Bulletin Board
Gate
Goo
Door
Door
@271
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Still
Bar Customer
Bar Customer
Vortis
Bath Attendant
Slaves
Scorpion
Brahmin
Car
Table
Map Script
Map Script
Map Script
Map Script
Corvega
Map Script
Metal Door
Map Script
Map Script
Map Script
Lockbox
Lockbox
Lockbox
Ratch
Boxer
Pete McKneely
Evan Hollyfeld
Masticator
Scientist
Merk
Fan
Drug Dealer
Casino Patron
Pimp
Junkie
Furniture
Floor
Ground
Holodisk
Lenny
Box
Prostitute
Slave
Rico
Porn Actress
Fluffer
Map Script
Wolf
Generator
Door
Super Mutant
Salvatore's Man
Bishop's Man
Mordino's Man
Wright's Child
Casino Bouncer
Mira
New Reno Virgin Street
New Reno 2nd Street
New Reno Commercial Row
New Reno East Side
New Reno Stables
New Reno Chop Shop
New Reno Gologtha
New Reno Bishop Basement
Holodisk
Holodisk
Holodisk
Holodisk
Holodisk
Guard
Mine Cart
Melchior
Mutated Beast
FEV Goo
Guard Captain
Slave Overseer
Melchior's Pet
Slaver Guard
Door
Terminal
Slot Machine
Child
Sheb
Guard
Emitter
Force Field
Sulik
Dr. Henry
Guard
Carlson Guards Attack
Carlson's Gate Guards
Prisoner
Prisoner
Citizen
Amenities Aid
Desk Guard
Ghoul Worker
Glowing One
Ghoul Guard
Robot
Ghoul
Worshipper
Harold
Officer
Toto
Dorothy
Townsperson
Ghoul Guard
Ghoul Guard
Gond
Duppo
Stuff
Bob
Casino Girl
Casino Girl
Magic Eight Ball
Brahmin
Slot Machine
Old Man McGee
Three Card Monte
Algernon
Bill
Bodyguard
John Bishop
Casino Machine
Chop Shop Boy
Chris Wright
Cody
Corsican Bother
Eldridge
Ethyl Wright
Father Tully
HumperdumperDIDO
Lil' Jesus Mordino
Jagged Jimmy J
Keith Wright
Lee Anne Bishop
Pretty Boy Lloyd
Mason
Guard
Myron
Nikki
Orville Wright
Pit Boss
Renesco the Rocket-Man
Researcher
Boss Salvatore
Stuart Little
T-Ray
Bitch
Wright Child
NCR Police
Oswald
Dusty
Jules
Miss Kitty
Bartender
Deputy Karl
Cell Door
Big Jesus Mordino
Hoss
Mutagenic Serum
Box
Box
Box
Box
Doctor Jubilee
Door
Door
Bookcase
Sheriff Dumont
Elise
Ranch Hand
Felix
Westin
Rondo
Robodog
Stairs
Hal
Gunther
Brahmin
Caravan Master
Caravan Driver
Caravan Guard
Raider
Mobster
Hunter
Hunter
Ranger
Mercenary
Mercenary
Raider
Caravan Driver
Caravan Guard
Patrol Guard
Patrol Captain
Farmer
Brahmin
Brahmin
Traveler
Patrol Guard
Patrol Captain
Patrol Guard
Patrol Captain
Brahmin Driver
Rustler
Squatter
Abolitionist
Bootlegger
Super Mutant
Fisherman
Slaver
Trapper
Carlson's Kid
Carlson
@512
Officer Jack
The Enlightened One
Door
Computer
Brahmn
Deathclaw
Exit Grid
Computer
Feargus
Ariel
Fannie Mae
Computer Terminal
Dalia
Dar
Dave
Gordon
Out of Business Sign
Reactor Control Machinery
Jimmy
Joseph
Matt
@534
Map Script
V13 map script
Sandy
Box
Thearn
Box
Box
Valdis
Computer Terminal
Metal Locker
Footlocker
Deathclaw Guard
Goris
Box
Metal Locker
Cheater
V15 map Script
Phil
Bill
Butcher
Dalia
John
Jones
Karla
V15 Secrect entrance map
Rebecca
Door
Death Claw
Roberta
Sara
Zeke
Brahmin
Wood Door
Chrissy
Darion
Darion's Guard
Darion's Dog
Cassidy
Well
Mole Rat
Brahmin Chunk
Brahmin
Elevator Door
Dog
Rat
Sun Spot
Bess
Box
Craps Dealer
Vault 15 Guard
Slag
Rug
Child
Aileen
Guard
Doc Holiday
Henchman
Henchman
Woman
Francis
Frank
Ghoul
Liz
Man
Manson
Marcus
Miner
Mutant
Bill
Phil
Steve
Supervisor
Zaius
Jacob
Chemistry Set
Prop
Door
Computer
Chad
Spore Plant
Gecko
Radscorpion
@617
Warrior
Cannibal
Outcast
Holy Person
Nomad
Homeless Person
Bandit
Robber
Highwayman
Slaver
Slave
Partier
Mantis
Brahmin
Dog
Computer
Computer
Computer Terminal
Computer
Power Generator
Force Field
Peasant
Emitter
Vault Door
Security Door
Bess Encounter
Bess
Brahmin
Angela Bishop
Tommy "The Balls"
Safe
Safe
Safe
Safe
Grave
Dresser
Grave
Still
Ramirez
Cave 1 Random Encounter Map
Box
Door
Cave 2 Random Encounter Map
Cave 3 Random Encounter Map
Cave 4 Random Encounter Map
Cave 2 Random Encounter Map
Door
Map Script
Trap Door
Lockbox
Room
Thomas Moore
Door
Locker
Manhole
Grave
Supply Guard
Map Script
Map Script
Mad Brahmin
Hakeswill
Redding Downtown
Map Script
Map Script
Lou
Arthur
Robin
Bedemir
Sir Launcelot
Galahad
Ben Wade
Athabaska Dick
Widow Rooney
Townsperson
Stanwell
Savinelli
Marge
Madam Modjeska
James Hoffy
Map Script
Patsy
Concorde
Eric
John
Joshua
Ladder
Big Head
Black Hero
Red Heroine
Set
Tandi
White Hero
White Hero
White Heroine
Box
Box
Box
Map Script
Vorpal Rat
Dog
Drill Seargant
Guard
Technician
Commander
Chris
Quarter Master
Guard
Grave
Car
Car
Grave
Robed Figure
Cattle Buyer
Map Script
Mysterious Stranger
Mad Brahmn
@735
Dog
Box
@739
Smoke
Trader
Scavenger
Merchant
Peasant
Arroyo Temple
Dock Worker
Peasant
Shi Guard
Warrior
Door
Klint
Crops
Shi Lab Tech
Child
Ghoul
Dr Fung
Jul
Kerith
Chest
Ghoul
@762
Prospector
@764
Nomad Chief
Hubologist
Crazy
Claim Jumper
Cannibal
Nomad Shamon
Marauder
Rogue
Hermit
@774
Caravan Master
Caravan Master
Caravan Master
Caravan Master
Caravan Master
Caravan Master
Caravan Master
Caravan Master
Caravan Master
Farmer's Wife
Farmer's Kid
Homesteader
Homesteader's Wife
Homesteader's Kid
Caravan Master
@793
Enclave Patrolman
Merc Captain
Merc Raider
"Shadow-Who-Walks"
Safe
@801
Box
President Richardson
Howitzer
Door
Baby Deathclaw
Dangerous Dan
Doc Johnson
Sheriff Marion
Mayor Ascorti
Nording
Velani
Ferndown
The Dragon
Stable Boy
Trader
Townsperson
Slag
Slag
Lo Pan
Badger
Josh
Caminetto
Bette
Gun Merchant
Door
Door
Emitter
Rat God
@830
Kaga
Kaga
Kaga
Kaga
Kaga
Bounty Hunter
Computer
Computer
Computer
Darrow
Farrell
Bar Patron
Vault Citizen
Vault Servant
Ventilation Shaft
Charlie
Coolant Control Panel
Poo
Grant
Emitter
Emitter
Computer Terminal
Emperor Terminal v8.8
Vice President Bird
Martin
Ken Lee
Sgt. Granite
Frank Horrigan
Map Script
Map Script
Door
Door
Door
Rope
Emitter
Dr. Curling
Bulletin Board
Mole Rat
President's Secretary
Tom Murray
Sturdy Door
Townsperson
Vault City Council Area
Air Purifier
Rocks
Gambler
Spatial Script
SCCheat
Prisoner
Citizen
Guard
Scientist
Terminal
@885
Emitter
Blast Door
Blast Door
Darrow's Stock
Door
Super Duper Mutant
Chemist
Grundel
Kid
Retinal Scanner
Elevator Door
Cybernetic Receptical
Wall
Map Script
Farrell's Stock
Harry's Stock
Box
Box
Derek
Tubby's Friend
Gambler
Slave
Guard
Slaver
Lara
Tyler
Marc
Bulletin Board
Slaver
Slaver
Fred
Box
Box
Box
Car Trunk
Security Door
Computer Terminal
Computer Terminal
Computer Terminal
Lao Chou
@927
Map Script
Dead Body
Exposed wires
Box
Slave
Slave
Slaver
Chip
Reactor
Reactor Computer
Cash Tender
Cash Box
Wanamingo
Bar Patron
Bar Patron
Jail Door
Suze
Captain Ron Meyers
Pen Door
Wanamingo Mine
Wanamingo Mine Entrance
Frog Morton
Dave H.
Door
Door
Puking Charlie
Painting
Map Script
Bartender
Box
Auto-Doc
@959
Mining Tunnel
Robot
@962
Map Script
Map Script
Lydia
@966
Rocketman
AHS-7
Crockett
Amanda
Joshua
Valerie
Teaching System
Crate
Peeing Guy
Curtis
Marc
Computer
AHS-9
Guard
Pile of rocks
Door
Guard
Guard
Door
Wanted Sign
Dr. Wong
Table
Door
Punk
Punk
Ryan
Box
@994
Manhole
Map Script
Ladder
Punching Bag
Door
Alarm
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Floor Plate
Emitter
Emitter
Emitter
Force Field
Force Field
Force Field
Hubologist
Computer
Bunker Door
Gate
Box
Morton Brother
Emitter
Emitter
Emitter
Map Script
Chet
Map Script
Vertibird
Salvatore Guard
Salvatore Guard
Soldiers
Soldiers
Crate
Mr. Handy
Salvatore Guard
Spacial Script
Door
Door
Door
@1045
Map Script
Slave
Vault Citizen
Door
Boxer
Vault Door
Xarn
Raul
Quincy
Quartermaster
Guard
Cybernetic Dog
Doctor
Technician
Technician
Guard
Guard
Guard
Guard
Technician
Technician
Technician
Technician
Cave In
Enclave Patroler
Blast Door
Map Script
Map Script
Map Script
Map Script
Map Script
Map Script
Security Robot
Poor Box
Body
Box
Box
Box
Caravan Guard
Caravan Driver
Ring Announcer
Ring Girl
Boxer
Door
Cheat Character
Holodisk
Holodisk
Holodisk
Note
Dogmeat
Cat's Paw Magazine #5
Raiders Map
Pariah Dog
Klaxon
Mine
Pit
Tanker Merchant
Tanker Bartender
Tanker Merchant
@1106
Emitter
Emitter
Emitter
Emitter
Fallout 2 Hintbook
@1113
Guard
Prospector
Bootleggers
@1117
Dan
Shitty Comedian
Trashcan Singer
Map Script
@1122
Grave
Coffin Willie
Keyless entry computer
Keyless entry Door
Computer
Kohl
Child
Cook
Turret
Brian
Generator
Console
Giant Ant
Giant Ant
Door
@1138
Box
Eric
@1141
Box
Giant Scorpion
Jane
@1145
Map Script
Dermal Pip Boy
Pooch
Rattray
Spouse
LoPan Guard
Map Script
Door
Cybernetic Dog
Luke
Joshua
Gate
Matt
Door
Guard
Door
Computer
Terminal
Turret
Chuck Stodgers
@1166
Terminal
Gang Thug
Cheater
@1170
Peasant
The Lavender Flower
Radscorpion
Professor
Box
Box
Seymour
John Sullivan
Lumpy
@1182
Guard
@1185
Typhon
Bodyguard
Map Script
Locker
Well
Micky
Turret
Old Ghoul
Henchman
Elmo
Toilet
Cross
Plow
Plow
Scorpion
Generator
Door
Door
Medical Pip Boy
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Map Script
You can't see me
Tin Woodsman
Map Script
Stone Formation
@1230
Terminal
Locker
@1233
Map Script
Security Bot
Security Bot
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Locker
Dock Squatter
Dock Kid
Map Script
Percy Crump
Box
Box
Door
The Great Ananias
Map Script
Unwashed Villager
Spammer
Map
Map Script
Map Script
Map Script
Map Script
Nuka-Cola Machine
Dock
Door
Land Mine
Land Mine
Your Ex
Mel
Vent
Kevin
Alarm
Locker
Locker
Locker
@1293
Bootlegger
@1296
Carny Kid
@1299
Mine
Locker
Door
)table",
