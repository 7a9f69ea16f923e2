// name, by the low 24 bits of the pid.
.critters = R"table(
@1
Vault Dweller
Townsman
Townsman
Loser
Peasant
Vault Dweller
Powered Armor
Vault Overseer
Super Mutant
Greater Mole Rat
Radscorpion
Person in Robes
Merchant
Zombie Guard
Combat Armor Female
Glowing One
Leather Jacket Man
Peasant
Leather Jacket Woman
Peasant
Male Combat Armor
Townswoman
Super Mutant Lieutenant
Townswoman
Nightkin
Vault Dweller
Male Guard
Brahma
Peasant
Peasant
Man in Leather Armor
Peasant
Citizen
Vault Dweller
Vault Dweller
Dog
Woman
Man
Peasant
Peasant
Person In Power Armor
Boy
Lesser Centaur
Mr. Handy
Floater
Scribe
Overseer
Cave Rat
Gizmo
Master
Deathclaw
Technician
Technician
Technician
Guard
Guard
Guard
Technician
Citizen
Bum
Worker
Cathedral Student
Tandi
Aradesh
Seth
Merchant
Guard
Mantis
Robobrain
Raider Guard
Citizen
Citizen
Garl's Advisor
Citizen
Raider
Ian
Floating Eye
Pig Rat
Killian Darkwater
Lars
Izo
Traveler
Citizen
Citizen
Traveler
Peasant
Citizen
Merchant
Stranger
Guard
Farmer
Merchant
Peasant
Neal
Peasant
Worker
Merchant
Peasant
Thug
Stranger
Child of the Cathedral
Vinnie
Traveler
Set
Garret
Ghoul
Nightkin Guard
Tough Super Mutant
Ghoul Guard
Undergrounder
Dan
Sheriff Greene
Deputy Fry
Kane
Demetre
Keri
Rutger
Daren Hightower
Martha
Lorenzo
Jacob
Dogmeat
Jasmine
Troy
Darrell
Talus
Thomas
Mathia
Razor
Tangler
Talius
Gabriel
Avellone
VanHagan
Surf
Lasher
Barracus
Jeremiah
Super Mutant Medic
Gideon
Dominic
Lucy
Wiggup
Viscious
Super Mutant Lieutenant
Laura
Morpheus
Nicole
Vree
Maxson
Rhombus
Cabbot
Decker
Butch
Loxley
Jain
Harold
Harry
Tough Rat
Radiated Rat
Tough Radiated Rat
Lesser Mole Rat
Coyote
Large Brahma
Deathclaw Spawn
Nasty Radscorpion
Bloody Floater
Greater Centaur
Lowly Peasant
Peasant
Farmer
Worker
Farmer
Merchant
Guard
Great Mantis
Mean Pig Rat
Farmer
Worker
Merchant
Guard
Glower
Mad Glowing One
Zombie
Guard
Super Mutant Guard
Mean Super Mutant
Mad Super Mutant
Deadly Super Mutant
Tough Nightkin
Deadly Nightkin
Super Nightkin
Master Nighkin
Guard
Merchant
Guard
Guard
Guard
Girl
Scribe
Guard
Stranger
Thug
Mercenary
Guard
Vault Dweller
Garl
Doc Morbid
Gretch
Tycho
Jonathan
Jacob
Mary
Rachael
Caleb
Traveler
Stranger
Thug
Mercenary
Guard
Citizen
Stranger
Thug
Mercenary
Guard
Citizen
Traveler
Stranger
Thug
Mercenary
Guard
Citizen
Traveler
Mercenary
Guard
Traveler
Stranger
Thug
Mercenary
Guard
Thug
Mercenary
Guard
Traveler
Stranger
Thug
Mercenary
Guard
Traveler
Stranger
Thug
Mercenary
Guard
Traveler
Stranger
Thug
Mercenary
Guard
Traveler
Stranger
Thug
Mercenary
Guard
Initiate Knight
Senior Initiate Knight
Apprentice Knight
Journeyman Knight
Senior Knight
Initiate Knight
Senior Initiate Knight
Apprentice Knight
Journeyman Knight
Senior Knight
Junior Paladin
Paladin
Senior Paladin
Junior Paladin
Paladin
Senior Paladin
Initiate Scribe
Senior Initiate Scribe
Apprentice Scribe
Journeyman Scribe
Senior Scribe
Initiate Scribe
Senior Initiate Scribe
Apprentice Scribe
Journeyman Scribe
Senior Scribe
Robed Man
Master's Child
Cathedral Student
Robed Woman
Master's Child
Master's Pet
Master's Thug
Master's Guard
Master's Pet
Master's Thug
Master's Guard
Doctor
Katja
Sasha
Mysterious Stranger
Mindless Ghoul
Eyeball, Mk II
Egg
Dugan
Mother Deathclaw
Hammer
Dead Traveler
Kenji
)table",
