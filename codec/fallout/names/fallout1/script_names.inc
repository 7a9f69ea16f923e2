// What the game calls the owner of each script.
.script_names = R"table(
@1
Elder
Barterman
Bodyguard
Cow
Gunrunner Moat Guard
Shady Sands Guard
Loser
Shady Sands Peasant
Gun Runner
Entrance to Map
Radscorpion
Super Mutant Sentry
Shady Sands Well
Set
Harry
Stimpak
Manhole Cover
Manhole
Ladder
Chair
Nuka-Cola Machine
Manager's Desk
Corpse
Desk
Ghoul Corpse
Mole Rat
Manhole
Ladder
Ghoul Manager
Map Script
Ghoul
Aradesh
Brahmin
Cougar
Flash
Junktown Guard
Junktown Peasant
Butch
Cabbot
Children of the Cathedral Member
Decker
Elder
Gizmo
Harold
Jain
Killian
Laura
Loxley
Lieutenant
Master
Maxson
Morpheus
Nicole
Overseer
Rhombus
Tandi
Vree
Mole Rat
Necropolis Airlock
Barry
Computer
Door
Ganger Ghoul
Gary
Ghoul
Ghoul
Glowing One
Ghoul Corpse
Ghoul Sentry
Ghoul Corpse
Set's Guard
Ghoul Manager
Ghoul Refugee
Ghoul Guard
Caged Glowing One
Undergrounder
Shady Sands Guard
Harry
Larry
Ganger Leader
Ghoul Manager
Mangled Corpse
Ghoul Peasant
Super Mutant
Water Computer
Water Pump
Wall
Ghoul Prisoner
Sally
Graffiti
Set's Cooler
Set's Desk
Door
Set's Bodyguard
Wall
Odd Smell
Stimpak
Necropolis Storeroom
Super Mutant
Terry
Garret
Gretch
Morbid
Dumar
Barstow
Children of the Cathedral Initiate
@108
Undergrounder Lookout
Computer
Blocked Room
Desert
Shady Sands Guard
Shady Sands Cook
Shady Sands Citizen
Chair
Agatha's Bed
Razlo's Bed
Razlo's Wife
Dresser
Rug
Bookcase
Fruit Jar
Desk
Shelf
Table
Mutated Fruit
Brahmin Pen Smell
Razlo
Vault 13 Citizen
Vault 13 Airlock
Vault 13 Monitor
Vault 13 Central Core
Vault 13 Library Computer
Kalnor
Raider
Garl
Raider Prisoner
Petrox
Tolya
Gwen
Diana
Alya
Living Quarters
Meeting Room
Storeroom
Library
Central Core
Meeting Room
Living Quarters
Living Quarters
Blocked Passage
Blocked Passage
Airlock
Hall of the Dead
Gabriel
Craps Table
Manhole
Manhole
Ladder
Ladder
Gate Guard
Water Ration Guard
Watershed
Manhole
Manhole
Manhole
@168
Ladder
Ladder
Ladder
Andrew
Hotel of the Dead
@174
Manhole
Manhole
Manhole
Vault 13 Officer
Ladder
Ladder
Ladder
Radscorpion Caves
Seth
Vault 13 Medic
Vault 13 Citizen
Junktown Casino
Junktown Crashhouse
Junktown Entrance
Blocked Passage
Airlock
Medical Cache
Vault 15 Entrance
Shady Sands
Shady Sands
Medical Lab
Abandoned Shack
Seth
Brotherhood Scribe
Vault 13
Elevator
Elevator
Elevator
Elevator
Broken Elevator
Brotherhood of Steel Entrance
Rat Breeding Pit
Darkness
Cave Opening
Vault 13 Citizen
Your Living Quarters
Katrina
Cave Opening
Vault 13 Central Core
Computer
Vault 13 Operations Room
Vault 13 Security Room
Vault 13 Storage
Vault 13 Meeting Room
Vault 13 Medical Lab
Scrapheap
Junktown Guard
@222
Flare
Elevator
Elevator
Elevator
Elevator
Vault 15
Dog
Ghoul Guard
Angry Ghoul
Super Mutant Guard
Super Mutant Sentry
Super Mutant
Ian
Curtis
Child
Raiders
Mutated Fruit
Raider Guard
Avellone
Dog
Duc
City
Coast
Mountain
Hernandez
Caves
Miles
Smitty
Adytowner
Regulator
Lorri
Sammael
Caleb
Taylor
@257
Followers Scholar
Followers Initiate
Nightkin Scout
Children of the Cathedral Scholar
Children of the Cathedral Initiate
Followers Scout
Followers Guard
Thinker Super Mutant
Heather
Peter
Jake
Orfeo
Marney
Neil
Amber
Uthern
Talius
Children of the Cathedral Guard
Children of the Cathedral Scout
Super Mutant Scout
Razor
Blades Ganger
Fire
Beca
Blades' Weaponsmaster
Michelle
Blades' Nightwatchman
Romero
Brotherhood of Steel
Brotherhood of Steel
Jon
Prisoner
Brotherhood Scribe
Ladder
Charred Body
Dried Bones
Corpse encased in odd armor
Holodisk
Radiation Hotspot
Corpse encased in odd armor
Secure Door
Computer
Secure Door
Generator
Water Pump
Living Quarters
Sentry Gun
Door with red paint on it
Door with blue paint on it
Secure door
Secured lockbox
Computer
Cage
Table
Computer
Unusual skeleton
Note
Farli
Darrel
Brotherhood Paladin Guard
Talus
Sophia
Michael
Secure Door
Brotherhood Scribe
Brotherhood Scribe
Brotherhood Paladin Sentry
Brotherhood Paladin
Brotherhood Paladin Guard
Brotherhood Paladin
Elevator with blue paint on it
Brotherhood Knight
Brotherhood Knight
Desk
Weapons Systems Armed
Strange Holodisk
Cabinet
Noxious Fumes
Lasers
Crazed Raider
Sinthia
Marcelles
Secure Safe
Bob
Trish
Vault 13 Door
Door Computer
Holodisk
Holodisk
Holodisk
Holodisk
Holodisk
Holodisk
Gambler
Phil
Dogmeat
Slot Machine
Slot Machine
Blackjack Table
Blackjack Table
Children of the Cathedral Technician
Abel
Force Field
Radio
Sign
Very Secure Door
Computer
Robobrain
Robobrain
Flip
Computer
Nightkin Sergeant
Nightkin Sentry
Computer
Lenore
Computer
Dog
Lenore
Phil
Zack
Theresa
Upset Vault 13 Citizen
Refrigerator
Brotherhood Scribe
Jason
Thug
Lasher
Vinnie
Victor
Shark
Sherry
Tycho
@390
Slummer
Zark
Calder
Nightkin Sentry
Child with an Attitude
Chanter
Ton
Chanter
Sister Francis
Dr. Wu
Rutger
Phrax
Generator
Crypt Ganger
Fool Ganger
Lenny
Icepick
Skizzer
Scrapheap Citizen
Rock
Lex
Rayze
Skippy
Baka
Scout the Crypts
Scout the Fools
Follower of the Apocalypse
Computer
Irradiated Rat
Refrigerator
Ladder
Ladder
Manhole
Manhole
Necropolis Vault
Town Map
Airlock Door
Bookshelf
Bookshelf
Caves
Secure Door
Command Center
Super Mutant Sentry
Krupper
VanHaggen
Vasquez
Junktown Scout
Junktown Citizen
Raider
Jarvis
Stronghold
Vats
Military Base Entrance
Children of the Cathedral
Children of the Cathedral
Master's Vault
Master's Vault
Computer
Nuclear Warhead
Elevator
Elevator
Stairwell
Staircase
Staircase
Stairwell
Door
Caves
Vault 13
Secure Door
Spotlights
Water Thief
Jennifer
Explosion
Chair
Cave wall
Elevator
Elevator
Elevator
Elevator
Elevator
Elevator
Elevator
Barfly
Vault 15
Nuka Cola Truck
Flying Saucer
The Glow
The Glow
The Glow
L.A. Boneyard
L.A. Boneyard
L.A. Boneyard
L.A. Boneyard
The Hub
The Hub
The Hub
The Hub
The Hub
Cave
Strange Call Box
Large Footprint
Used Car Lot
Herd of Brahmin
Manhole
Ladder
Viola
Surf
Door
Dane
Jonathan
Brotherhood Student
Children of the Cathedral
Secure Door
Sewers
Sewers
Sewers
Lyle
Neal
Floor
Kenji
The Glow
The Glow
Staircase
Staircase
Staircase
Military Base
Radscorpion
Lars
Elevator
Elevator
Elevator
Elevator
Elevator
Super Mutant Soldier
Super Mutant Sergeant
Very Secure Door
Trophy
Saul
Gustofer
Robot
Nightkin Sentry
Nightkin Sergeant
Nightkin Sentry
Holodisk
Garret
Super Mutant Guard
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Force Field
Computer
Super Mutant Guard
Super Mutant Guard
Super Mutant Guard
Super Mutant Guard
Super Mutant Guard
Super Mutant Guard
Super Mutant Guard
Super Mutant Guard
Lorenzo's Guard
Lorenzo's Guard
Billy
Bob
Sign
Lorenzo's Guard
Cleo
Caravan Driver
Dan
Dan's Wife
Hubber
Decker's Guard
Demetre
@567
Dogmeat
Very Secure Door
Floor
Farmer
Far Go Trader Guard
Hub Police Officer
Far Go Trader Merchant
Skag
Guido
Secure Door
Bodyguard
Children of the Cathedral Guard
Farmer
Hub Guard
Daren Hightower
Hightower's Guard
Hightower's Wife
Hubber
Caravan Merchant
Hub Police Officer
Flower Child
Jake
Children of the Cathedral Patient
Smitty
Jasmine
Job Post
Kane
Keri
Lorenzo's Guard
Lorenzo
Master Merchant
Richie
Rufus
Rutger
Sid
Thorndyke
Troy
Water Merchant Trader
Water Merchant Guard
Computer
Super Mutant Sentry
Caravan Merchant
Warning
Alarm
Floor
Floor
Floor
Floor
Locker
Beth
Brotherhood Guard
Brotherhood Guard
Brotherhood Trainer
QA Cheat
Izo
Katja
Manhole
Ladder
Ladder
Manhole
Staircase
Stairwell
Very Secure Door
Mr. Handy
Brotherhood Student
Thomas
Modify Reaction
Manhole
Ladder
Manhole
Ladder
Gizmo's Guard
Ripper Ganger
Holodisk
Deathclaw
Deathclaw Spawn
Fisherman
Fisherman's Son
Unusual Call Box
Large Footprint
Unusual Call Box
Brahmin
Herd of Brahmin
Injured Peasant
Rough Guard
Animate Forever
Stairwell
Staircase
Newspaper Machine
Used Car Salesman
Used Car Lot
Brotherhood of Steel
Children of the Cathedral
Military Base Entrance
Sarah
Agatha
Chuck
Alan
Brenden
Patrick
Ismarc
Angry At You
Alex
Gideon
Jeremiah
Super Mutant Guard
Super Mutant Guard
Dr. Lori
Moore
Lucy
Wiggup
Mad Scientist
Vincent
Farm Parts
Prisoner
Prisoner
Computer
Thomas
Master's Pet
Computer
@688
Very Secure Door
Doctor's Assistant
@691
Brotherhood of Steel Initiate
Coyote
Super Mutant Sentry
Super Mutant Guard
Sheriff Greene
Bartender
Hub Merchant
Lance
Raider
Hub Merchant
Brotherhood Paladin Scout
Trent
Craps Dealer
Slot Machine
Drunk
Gambler
Hooker
John
Dealer
Praying Super Mutant
Praying Child of the Cathedral
Peasant
Roulette Dealer
Junktown Peasant
Brotherhood Instructor
Brotherhood Scribe
Brotherhood Knight
Brotherhood Paladin
Slot Machine
Staircase
Stairwell
Brotherhood Scribe
Brotherhood Knight
Computer Terminal
Computer Terminal
Computer Terminal
Computer Terminal
Computer Terminal
Computer Terminal
Computer Terminal
Computer Terminal
Computer Terminal
@734
Mantis
@736
Mad Scientist
Woman Prisoner
Sink
Corridor of Revulsion
Generator
Computer
@743
Holodisk
Holodisk
Holodisk
@747
Bookcase
Raider
Raider
Raider
Merchant
Merchant
Merchant
Guard
Guard
Guard
Brotherhood Paladin
Brotherhood Paladin
Brotherhood Paladin
Caravanner
@762
Raider
Wares For Sale
Caravan Traveling
Commonly Said Things
@769
Knight Larry
Vree's Scribe
Vree's Guard
Maxson's Guard
Jeremiah
Door
Sturdy Door
Caravan Traveling
Caravan Merchant
Far Go Traders Merchant
Crimson Caravans Merchant
Water Merchants Trader
Mitch
Shopkeeper
Wares For Sale
Diminishing Light
Rope
Jake
Ghoul Guard
Junktown Jail Cell
Ghoul Sentry
Ghoul Sentry
Glowing One
Computer
Farmer
Farmer
Caravan Merchant
Caravan Merchant
Caravan Merchant
Caravan Merchant
Door
Door
Mat
Luke
John
Door
Library
Rented Room
Door
Desk
Bookcase
Children of the Cathedral Technician
Viscious
Water Rations Storage Box
Computer
Door
Julio
Caravan Teamster
Bookcase
Crack Assault Paladin
Follower Scout
Mike
Vance
Drug Junkie
Debris
Debris
Debris
Debris
Power Terminal
Footprints
Water Merchant Guard
Sentry Robot
Secure Door
Merchant
Crimson Caravan Guard
Boxing Guard
Locker
Very Solid Door
Stupid Mutant
Bulletin Board
Gun Runners' Suitcase
Gunther
Slappy
Shopkeeper
Table
Kyle
Lemmy
Guard
Super Mutant Scout
Far Go Trader Caravanner
Super Mutant Patroller
@851
Refrigerator
Door
Super Mutant Patroller
Toxic sludge
@857
Very Secure Door
Locker
Brotherhood Locker
Vault Data Holodisk
Mrs. Stapleton
Alarm Light
Toggle Switch
Knight Paul
Leon
@869
George
Rick
Strongbox
Door
Door
Force Field Emitter
Force Field
Cooler
Door
@888
Floater
Lenore
Bob
Door
@896
Pain Field
@903
Elevator Door
@905
Secured Door
Regulator Guard
Ghoul
Lt.'s Guard
Computer
Wall
Invasion Mutant
Regulator Guard
Deputy Fry
Mutant Guard
Master's Soldier
Dugan
MacRae
Crimson Caravan Guard
Crimson Caravan Guard
Mother Deathclaw
Deathclaw
Michael
Christine
Greg
Blade
Deathclaw Egg
Radscorpion
Box
Box
@931
Door
Locker
Rat
Irwin
Power Armor
Lockbox
Raider
Mathia
Floor
Brahmin
Brotherhood Elder
Mole Rat
Brotherhood Elder
@945
Ice Chest
Holodisk
Force Field
Force Field
Kenny
Brotherhood Guard
Hub
@953
Locker
Holodisk
Prisoner
Followers
Door
Damaged Force Field Emitter
)table",
