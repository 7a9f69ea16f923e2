// name, by the low 24 bits of the pid.
.critters = R"table(
@1
Hero Male
Hero Female
Villager
Villager
Radscorpion
Radscorpion
Deathclaw
Deathclaw
Dog
Brahmin
Rat
Mantis
Elder
Hakunin
Mynoc
Spore Plant
Cute Slave
Handsome Slave
Healthy Slave
Healthy Slave
Strong Slave
Strong Slave
Combat Slave
Combat Slave
Clever Slave
Clever Slave
Generic Slave
Generic Slave
Anna
Tough Thug
Tough Thug
Melee Thug
Melee Thug
Agile Thug
Agile Thug
Gun Thug
Gun Thug
Big Gun Thug
Big Gun Thug
Tough Guard
Tough Guard
Melee Guard
Melee Guard
Agile Guard
Agile Guard
Gun Guard
Gun Guard
Big Gun Guard
Big Gun Guard
Orphan (Male)
Orphan (Female)
Child (Male)
Child (Female)
Loser
Loser
Bad Merchant
Bad Merchant
Average Merchant
Average Merchant
Master Trader
Master Trader
Vic
Weak Peasant
Weak Peasant
Average Peasant
Average Peasant
Strong Peasant
Strong Peasant
Weak Melee Guard
Weak Melee Guard
Weak Gun Guard
Weak Gun Guard
Repair Bot
Repair Bot Mark II
Robobrain
Floating Eye Bot
Sentry Bot
Sentry Bot Mark II
Robobrain
Little Gecko
Tough Lil Gecko
Wild Dog
Golden Gecko
Deathclaw
Deathclaw Spawn
Tough Golden Gecko
Lynette
Dr. Troy
John Cassidy
Gregory
Citizen (Female)
Citizen (Male)
Up Class Citizen (F)
Up Class Citizen (M)
Trapper
Trapper
Sulik
Maida Buckner
Torr
Lumpy
Reactor Glowing One
Reactor Ghoul
Reactor Guard
Zomak
Skeeter
The Brain
Lenny
Wooz
Harold
Mole Rat
Greater Mole Rat
Pig Rat
Tough Pig Rat
Weak Brahmin
A.Pwr.Armor (don't use)
Mutated Rat
Mutated Mole Rat
Mutated Pig Rat
Super Mutant
Powerful Mutant
Melchoir
Hero Andro (don't use)
Hero Andro (don't use)
Hero Male (don't use)
Hero Female (don't use)
Hero Male (don't use)
Hero Female (don't use)
Hero Male (don't use)
Hero Female (don't use)
Hero Male (don't use)
Hero Female (don't use)
Hero Male (don't use)
Hero Female (don't use)
Vault City Guard
Vault City Guard
Cyberdog
NCR Guard
NCR Guard
NCR Melee Guard
Slaver Guard
Slaver Overseer
Grand Master Trader
Grand Master Trader
Tandi
Merc
Ratch
Skeeter
Mikey
NCR Bartender
Shop Owner
Gruthar
Goris
Molerat Fighter
Molerat Fighter
Molerat Fighter
Molerat Fighter
Molerat Fighter
Molerat Fighter
Generic Ghoul
Myron
Marcus
Doc Jones
Davin
Miria
Laddie
Rondo
Ranch Hand
Ranch Hand
Ranch Hand
Bouncer
Bouncer
Weak Mr. Handy
Generic Glowing One
Dar
Dalia
Gordon
test (don't use)
Reactor Ghoul
Generic Ghoul
Matt
B. Hunter Lead (1-6)
Bounty Hunter (1-6)
B. Hunter Lead (7-12)
Bounty Hunter (7-12)
Bounty Hunter (7-12)
B. Hunter Lead (13-18)
Bounty Hunter (13-18)
Bounty Hunter (13-18)
B. Hunter Lead (19-?)
Bounty Hunter (19-?)
Bess
Balthas
Grisham
Phil
Chicken
Karl
Jonny
Jo
Zeke
Butcher
Petey
Primitive Hunter
Primitive Hunter
Cannibal
Cannibal
Holy Man
Holy Woman
Nomad- Low
Nomad- Med
Nomad- Low
Nomad- Med
Bandit
Bandit
Farmer
Farmer
Mantis
Slaver
Slaver
Wild Brahmin
Homesteader
Homesteader
Vault City Patrol
Vault City Patrol
Strong Slaver
Strong Slaver
Crazies
Scavengers
Glow Crazies
Glow Scavengers
Fisherman
Fisherwoman
Wilder
Wilder
Bootlegger
Bootlegger
Prospector
Prospector
Raider
Raider
Fire Gecko
Tough Fire Gecko
Alien
Tough Alien
Sm Tough Deathclaw
Tough Deathclaw
Floater
Nasty Floater
Centaur
Mean Centaur
Enclave Patrol
Enclave Patrol
Press Gang
Press Gang
Mercenary
Mercenary
Nightkin
Tough Nightkin
Tough Ghoul
Mobster
Yakuza
NCR Ranger
NCR Ranger
Maurader
Maurader
Pretty Boy Lloyd
Vorpal Rat
Vault 13 Man
Vault 13 Woman
Bridge Guardian
Mysterious Stranger
Mysterious Stranger
Hakeswill
Big Jesus Mordino
Dumar
Mother Deathclaw
The Dragon
Lo Pan
Hubologist
Hubologist
Mysterious Stranger
Mysterious Stranger
Mysterious Stranger
Mysterious Stranger
Mysterious Stranger
Mysterious Stranger
Mysterious Stranger
Mysterious Stranger
Pres. Bodyguard
Deathclaw Egg
Metzger
Enclave Guard
Enclave Guard
President
Vice President
Technicion
Badger
Dr. Fung
Kid
Kid
Gun Merchant
Shi Lab Tech
Shi Guard
Shi Peasant
Shi Peasant
Lo Pan Peasant
Lo Pan Peasant
Dock Worker
Shi Merchant
Keeng Ra'at
Sulik - Stage 1
Sulik - Stage 2
Sulik - Stage 3
Sulik - Stage 4
Sulik - Stage 5
Sulik - Stage 6
Lenny - Stage 1
Lenny - Stage 2
Lenny - Stage 3
Goris - Stage 1
Goris - Stage 2
Goris - Stage 3
Goris - Stage 4
Goris - Stage 5
Goris - Stage 6
Myron - Stage 1
Myron - Stage 2
Myron - Stage 3
Myron - Stage 4
Marcus - Stage 1
Marcus - Stage 2
Marcus - Stage 3
Marcus - Stage 4
Marcus - Stage 5
Cyberdog - Stage 1
Cyberdog - Stage 2
Cyberdog - Stage 3
Cyberdog - Stage 4
Cassidy - Stage 1
Cassidy - Stage 2
Cassidy - Stage 3
Cassidy - Stage 4
Dogmeat
Dogmeat - Stage 1
Dogmeat - Stage 2
Dogmeat - Stage 3
Dogmeat - Stage 4
Dogmeat - Stage 5
Dogmeat - Stage 6
Robobrain - Stage 1
Robobrain - Stage 2
Robobrain - Stage 3
Robobrain - Stage 4
Robobrain - Stage 5
Queen Alien
Black Radscorpion
Black Radscorpion
Spud
Mercenary Captain
Mercenary
Mercenary
Shadow-Who-Walks
Punk
Punk
Marc
Dave H.
Capt. A. Ron Meyers
Chip
AHS-9
Hubologist Guard
Hubologist Guard
Juan
Vikki
Vic - Stage 1
Vic - Stage 2
Vic - Stage 3
Vic - Stage 4
Vic - Stage 5
Vic - Stage 6
RoboBrain - Chimp
Robobrain - Abnormal
Robobrain - Human
Giant Ant
Tough Giant Ant
Pariah Dog
Zurak
Imbot
Jimmy
Wejungh
Herb
Loopal
Jobe
Smitty
Rube
Master Krall
Ziggy
Master Khung
John Bishop
Angela Bishop
Mrs. Bishop
Bishop's Guard 1
Bishop's Guard 2
Bishop's Thug 1
Bishop's Thug 2
Angry Brahmin
Lil' Jesus
Big Jesus
Mordino Men 1
Mordino Men 2
Mordino Men 3
Myron's Guard 1
Myron's Guard 2
Mr. Wright
Mrs. Wright
Chris Wright
Keith Wright
Wright Son 1
Wright Son 2
Wright Daughter 1
Wright Daughter 2
Mr. Salvatore
Mason
Salvatore Thug 1
Salvatore Thug 2
Generic Bartender 1
Generic Bartender 2
Generic Bartender 3
Boxer 1
Boxer 2
Boxer 3
Boxer 4
Mike the Masticator
Holyfeld
McKneely
Stuart Little
Corsican Brothers
Corsican Bitches
Father Tully
Casino Bouncer 1
Casino Bouncer 2
Casino Girl
Drug Dealer/Pimp1
Drug Dealer/Pimp2
Drug Dealer/Pimp3
Drug Dealer/Pimp4
McGee
Miss Kitty
Generic Slut 1
Generic Slut 2
Jagged Jimmy J
Renesco
Scientist
Eldridge
Algernon
Jules
Bureaucrat 1
Bureaucrat 2
Trader 1
Trader 2
Guard 1
Guard 2
Guard 3
Guard 4
Soldier 1
Soldier 2
Soldier 3
Soldier 4
Sgt. Stark
"Doc" Andrew
Bartender
Gun Turret
K-9 (base)
K-9 (stage 1)
K-9 (stage 2)
K-9 (stage 3)
K-9 (stage 4)
Generic Cyberdog
Wanamingo Egg
Lo Pan Guard
Marjorie
Auto-Cannon
Special Gecko Critter
Grim Reaper
Frank Horrigan
)table",
