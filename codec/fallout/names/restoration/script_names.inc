// What the game calls the owner of each script.
// Only what differs from Fallout 2.
.script_names = R"table(
@88
Traveler
@117
Nurse Phyllis
@219
Doofus
@345
Super mutant
@441
Marjorie Reed
@505
Super mutant
@558
V15 Secret entrance map
@614
|
@631
Wild Dog
@717
Drill Sergeant
@732
Mad Brahmin
Yakuza Member
Wilder
@737
Patrol Member
Traveler
@748
Cameron
@755
Dr. Fung
@763
Gang Member
@893
Melchior Jr.
@896
Cybernetic Receptacle
@926
Ventilation Shaft
@1035
Soldier
Soldier
@1056
K-9
@1069
Enclave Patroller
@1146
Dermal Pip-Boy
@1203
Medical Pip-Boy
@1309
Bill
@1311
Child
Death Claw
Sister Elaine
Grave
Grave
Brother Hank
Abbey Doctor
Brother John
Brother Max
Merchant
Merchant
Merchant Guard
Mrs. Peterson
Abbey citizen
Mr. Peterson
Water Pump
Brother Samuel
Abbey citizen
Brother Thomas
Tom
Abbey computer
Abbey Head Monk
Abbey monk
Abbey monk
Abbey monk
Abbey monk
Brother Paul
Tribal
Brother Matthew
map
Mole Rat
Ann
Head Warrior
Marli
Villagers
Shaman
Ghost
Tribal
Kurisu
Well
Tribe map
Tribal
Serin
Tribe map2
Tribe map 2 - spacial 1
Tribe map 2 - spacial 2
Gecko
Cave Guard
dead body
woods spacial
Don
Slaver
map script
Dog
Slaver
Slave
slavepen door
Shelf
Door
Little Bobby
Little Bobby's Father
Squatter
Drug Dealer
Den Resident
Orphan
Peasant
map script
Enclave Guard
Enclave Guard
safe
guard
Hubologist
Hubologist Guard
Hubologist Guard
Metal Door
map script
container script
Brahmin
door
gate
Tribal Chief
Barking Man
epax map script
EPA MAIN
EPA Secret Level
Mr. handy Robot
Hologram 00000
The Brave Little Toaster
Hologram 10001
Hologram 12001
Hologram 10031
Hologram 40011
EPA plant
Mr. Chemmie!
Dex
Cat Jules
Kitsune
Warrior
Bug Spray
Doctor's Prisoner
Giant Ant
The Doctor
Fruit Fly
Creature
Robot
Robot
EPA Leaflet
Voice Computer
Research Computer
Electric Chair Computer
Electronic door
Hologram Generator
Security Door
Elevator Door
Door
Random Chemicals
Fertile ground
Fertile ground
Hibernation Computer
Lighting Generator
Forcefield
Plant spray
Magnetic coil computer
Forcefield
Projection machine
Door
computer
Door
Computer
Forcefield
Dynamite
Dynamite Trigger
Stuff on Desk
Locker
Spatial Script
Spatial Script
Spatial Script
Spatial Script
Spatial Script
Spatial Script
Spatial Script
Spatial Script
Air Conditioning Vent
Fan
Fan
spatial script
computer terminal
fertile ground
spatial
A hologram
spatial
@1463
hologram computer
Child
spatial
Vertibird
computer
spatial
Mr. Handy
Nuke
Well
Well
@1474
NCR Ranger
object name
object name
object name
Map
NCR Ranger
Slaver
@1488
Door
@1490
Thug
trip wire
trip wire spatial
Prostitute
Goo
Spatial
Hibernation Chamber spatial
@1498
Locker
Map Script
Modder
Smoking
Peeing
Map Script
Map Script
Merchant
Merchant Guard
Merchant Guard
Merchant Map
computer
computer
Auto-Doc
Brother Jason
Todd
Robert Baron
Guard
Crate
Ravenous Human
map
force field panel
Fan
Guard
Motor Boat
Guard
Junk
stairs
elevator shaft
spatial
elevator shaft
Locker
Dock Guard
Technician
Technician
Technician
spatial
Dock Worker
map script
Door
spatial
power console
torpedo console
targeting console
torpedo bay
sub hatch
Guard
vertibird
spatial
serum
Old Caravan Guard
Dr. Sheng
Plant Creature
Dr. Sheng's hideout
Door
Door
spatial
Repair Robot
Security Robot
Door
)table",
