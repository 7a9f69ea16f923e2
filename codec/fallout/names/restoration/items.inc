// As for Fallout 2, and only what differs from it.
.items = R"table(
@268
H&K CAWS|weapon|44|10|95|11|7
@276
Gecko Pelt|misc|192|0
Golden Gecko Pelt|misc|193|0
Flint|misc|53|0
@281
Dixon's Eye|misc|155|0
@296
H&K P90c|weapon|44|24|29||6
@389
Avenger Minigun|weapon|31|120|35|6
@422
Excavator Chip|misc|48|0
@425
Stone Head|container|166||||||-1610608640
@440
Biomed Gel|misc|155|0
@458
M.B. Holodisk 5|misc|41|0
M.B. Holodisk 1|misc|41|0
M.B. Holodisk 2|misc|41|0
M.B. Holodisk 3|misc|41|0
M.B. Holodisk 4|misc|41|0
Evacuation Holodisk|misc|41|0
Experiment Holodisk|misc|41|0
Medical Holodisk|misc|41|0
@471
The Lavender Flower|misc|13|0||||1171
@477
Broadcast Holodisk|misc|41|0
Sierra Mission Holodisk|misc|41|0
@499
Pip-Boy Lingual Enhancer|misc||0
@502
Floor Safe|container|176||||||-1610612736
@516
Pip-Boy Medical Enhancer|misc||0
@523
Survey Map|misc|41|0
@532
Sam Pritchard's Map|misc|41|0
Fire Gecko Pelt|misc|194|0
Bucket|misc|135|0|||||-1610612736
Scaly Fish|misc|195|0
Fish|misc|195|0
Ode to the Flame Deluge|misc|13|0
Text Book|misc|13|0
Army Technical Manual|misc|13|0
Operations Manual|misc|13|0
Chinese Army: Special Ops Manual|misc|13|0
Bottle of wine|drug|116
Diary|misc|13|0
Botany Holodisk|misc|41|0
Expired G.E.C.K.|misc|154|0
Old Coin|misc|3|0
A watch|misc|41|0
Pack of Cigarettes|misc|41|0
Gas Mask|misc|197|0
Toaster|misc|198|0||||1398
Syringe|misc|41|0
Dog Food|misc|41|0
Bug Spray|misc|155|0||||1409
Environmental Armor|armor|199
EPA Pamphlet|misc|41|0
Drugs|drug|6
Security Rooms Key Card|key|41|-1
Test tube rack|misc|41|0
Keys|key|41|-1
Random Chemicals|misc|6|0||||1426
Corn Seeds|misc|6|0
Plant Spray|misc|155|0||||1432
Trigger activated dynamite|misc|23|0||||1441
Trigger switch|misc|41|0||||1442
Paper|misc|41|0
Experimental Seeds|misc|6|0
A drill|misc|14|0
Trigger activated dynamite|misc|23|0||||1441
Pop Rocks|misc|41|0
Bottle of Shampoo|misc|41|0|||||-1610612736
K-9 Kevlar|misc|206|0
Human Ear|misc|41|0
ERSI canister|misc|155|0
Lightsaber|weapon|46|0|-1||12
Blaster|weapon|34|40|38|3|5
Lightsaber|weapon|46|0|-1||11
Air Processing Vent|container|201||||||536875008
Metal Locker|container|202||||||36864
Metal Locker|container|203||||||36864
Chinese Code Chart|misc|41|0
Dead Tribal|container|205||||||-1610608640
Dead Tribal|container|204||||||-1610575872
Plant Spike|weapon|153|0|-1||0
Dead Vault Dweller|container|207||||||-1610608640
Dead Vault Dweller|container|208||||||-1610608640
Dead Tribal|container|209||||||-1610608640
Dead Tribal|container|210||||||-1610608640
K-9 Kevlar|armor|173
Mutant Armor|misc|211|0
Mutant Armor|armor|173
Small Scorpion Tail|misc|212|0
Plant seed|misc|153|0
Nothing out of the ordinary|armor|173
Nothing out of the ordinary|armor|173
Nothing out of the ordinary|armor|173
Fake Heart Pills|misc|155|0
)table",
