// name, by the low 24 bits of the pid.
// Only what differs from Fallout 2.
.critters = R"table(
@42
Cat Jules - level 5
@147
Doofus
@263
Marauder
Marauder
@291
Person
Person in strange type of armor
@379
Robobrain - Chimp
@484
Nessa
Shaman
Warrior
Guard
Sulik's sister
Kaga
Kaga
Kaga
Kaga
Kaga
Hologram 00000
Hologram 10001
Hologram 12001
Hologram 10031
Hologram 40011
Mr. Handy Robot
The Doctor
EPA Spore Plant
Kitsune
Dex
Cat Jules
Doctor's Warrior
Fruit fly
A hologram
Kitsune - level 1
Kitsune - level 2
Kitsune - level 3
Kitsune - level 4
Kitsune - level 5
Dex - level 1
Dex - level 2
Dex - level 3
Dex - level 4
Dex - level 5
Cat Jules - level 1
Cat Jules - level 2
Cat Jules - level 3
Cat Jules - level 4
Cat Jules - level 5
MIBoba Fe88
Hivan Zolo
Contie-bacca
Darek Vader
Jotisz the Hutt
R2Qwerty
Chris3ParksO
Yosan12
Obi-Wan-Killap
Empress Timeslip
Luke Skynet
Mon-Morticia
Kanhef
HawkEyE
Dravean
Mr. Wolna
encinodude
Minigun Jim
Bofast
Krom
Mother Spore Plant
Mother Alien
EPA Spore Plant
Wild Dog
Sentry Bot Mark II
Old Joe
A plant creature
)table",
