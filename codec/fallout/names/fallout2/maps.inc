// file|title.
.maps = R"table(
DESERT1|Desert Encounter 1
DESERT2|Desert Encounter 2
DESERT3|Desert Encounter 3
ARCAVES|Arroyo Caves
ARVILLAG|Arroyo Village
ARBRIDGE|Arroyo Bridge
DENBUS1|Den Business 1
DENBUS2|Den Business 2
DENRES1|Den Residential 1
KLADWTWN|Klamath Downtown
KLAMALL|Klamath Mall
KLARATCV|Klamath Rat Caves
KLATOXCV|Klamath Toxic Caves
KLATRAP|Klamath Trapping Caves
KLAGRAZ|Klamath Grazing Area
VCTYCTYD|Vault City Courtyard
VCTYDWTN|Vault City Downtown
VCTYCOCL|Vault City Council
MODMAIN|Modoc Main Street
MODINN|Modoc Bed And Breakfast
MODBRAH|Modoc: Grisham's Brahmin Pastures
MODGARD|Modoc: Farrel's Garden
MODSHIT|Modoc: Down the Shitter
MODWELL|Modoc: Town Hall
GSTFARM|Ghost Town: The Ghost Farm
GSTCAV1|Ghost Town: Main Cavern
GSTCAV2|Ghost Town: Underground Lake
DEPOLV1|Sierra Army Depot: The Battlefield
DEPOLVA|Sierra Army Depot: Levels 1-3
DEPOLVB|Sierra Army Depot: Level 4
VCTYVLT|Vault City Vault
GECKSETL|Gecko Settlement
GECKPWPL|Gecko Power Plant
GECKJUNK|Gecko Junkyard
GECKTUNL|Gecko Access Tunnels
ARGARDEN|Arroyo Wilderness
VAULT15|Vault 15
V15ENT|The Squat A
V15ENTB|The Squat B
V15SENT|Vault 15 East Entrance
VAULT13|Vault 13
V13ENT|Vault 13 Entrance
NCR1|NCR: Downtown
NCR2|NCR: Council 1
NCR3|NCR: Westin Ranch
NCR4|NCR: Grazing Lands
NCRENT|NCR: Bazaar
NCREX|NCR: Council 2
KLACANYN|Klamath Canyon
MBASE12|Military Base Levels 1-2
MBASE34|Military Base Levels 3-4
MBCLOSE|Military Base Entrance
DNSLVRUN|Den Slave Run
CARDESRT|Car: Desert
NEWR1|New Reno 1
NEWR2|New Reno 2
NEWR3|New Reno 3
NEWR4|New Reno 4
NEWRCS|New Reno Chop Shop
NEWRGO|New Reno Golgatha
NEWRST|New Reno Stables
NEWRBA|New Reno Boxing Arena
REDWAME|Wanamingo Mine Entrance
REDWAN1|Wanamingo Mine Level 12
REDDOWN|Redding Downtown
REDMENT|Redding Mine Entrance
REDDTUN|Redding Downtown Tunnels
REDMTUN|Redding Mine Tunnels
CITY1|City Encounter 1
CAVE0|Cavern Encounter 0
CAVE1|Cavern Encounter 1
CAVE2|Cavern Encounter 2
CAVE3|Cavern Encounter 3
CAVE4|Cavern Encounter 4
MOUNTN1|Mountain Encounter 1
MOUNTN2|Mountain Encounter 2
COAST1|Coast Encounter 1
COAST2|Coast Encounter 2
BROKEN1|Broken Hills 1
BROKEN2|Broken Hills 2
CAVE5|Cavern Encounter 5
DESERT4|Desert Encounter 4
DESERT5|Desert Encounter 5
DESERT6|Desert Encounter 6
DESERT7|Desert Encounter 7
COAST3|Coast Encounter 3
COAST4|Coast Encounter 4
COAST5|Coast Encounter 5
COAST6|Coast Encounter 6
COAST7|Coast Encounter 7
COAST8|Coast Encounter 8
COAST9|Coast Encounter 9
RAIDERS1|Raiders Camp 1
RAIDERS2|Raiders Camp 2
BHRNDDST|Broken Hills Desert 1
BHRNDMNT|Broken Hills Mountain 1
RNDWHALE|Special Whale Encounter
RNDTINWD|Special Woodsman Encounter
RNDBHEAD|Special Head Encounter
RNDSHUTL|Special Shuttle Encounter
RNDUVILG|Special Unwashed Encounter
RNDBRIDG|Special Bridge Encounter
RNDCAFE|Special Cafe Encounter
RNDHOLY1|Special Holy Encounter 1
RNDHOLY2|Special Holy Encounter 2
RNDFORVR|Special Guardian Encounter
RNDTOXIC|Special Toxic Encounter
RNDPARIH|Special Pariahs Encounter
RNDEXCOW|Special Mad Brahmin Encounter
NAVARRO|Navarro Entrance
COAST10|Coast Encounter 10
COAST11|Coast Encounter 11
07DESERT|Coast Encounter 12
DESERT8|Desert Encounter 8
DESERT9|Desert Encounter 9
DESRT10|Desert Encounter 10
DESRT11|Desert Encounter 11
DESRT12|Desert Encounter 12
DSRT13|Desert Encounter 13
CAVE6|Cavern Encounter 6
CAVE7|Cavern Encounter 7
MOUNTN3|Mountain Encounter 3
MOUNTN4|Mountain Encounter 4
MOUNTN5|Mountain Encounter 5
MOUNTN6|Mountain Encounter 6
CITY2|City Encounter 2
ARTEMPLE|Arroyo Temple
ARDEAD|Destroyed Arroyo Bridge
ENCDET|Enclave Detention
ENCDOCK|Enclave Dock
ENCFITE|Enclave End Fight
ENCGD|Enclave Guard Barracks
ENCPRES|Enclave Presidential
ENCRCTR|Enclave Reactor
ENCTRP|Enclave Trap Room
SFTANKER|San Fran Tanker
SFDOCK|San Fran Dock
SFCHINA|San Fran China
SFSHUTL1|Shuttle Outside
SFSHUTL2|Shuttle Interior
SFELRONB|Elronologist Base
CITY3|City Encounter 3
CITY4|City Encounter 4
CITY5|City Encounter 5
CITY6|City Encounter 6
CITY7|City Encounter 7
CITY8|City Encounter 8
NEWRVB|New Reno VB
SFCHINA2|Shi Temple
GAMMOVIE|In Game Movie Map 1
RNDBESS|Bess Dead
)table",
