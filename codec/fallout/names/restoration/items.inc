// name|subtype|fid|words of a new object..., by pid.
// Only what differs from Fallout 2.
.items = R"table(
@276
Gecko Pelt|misc|192|0
Golden Gecko Pelt|misc|193|0
Flint|misc|53|0
@296
H&K P90c|weapon|44|24|29
@440
Biomed Gel|misc|155
@471
The Lavender Flower|misc|13
@499
Pip-Boy Lingual Enhancer
@516
Pip-Boy Medical Enhancer
@532
Sam Pritchard's Map|misc|41|0
Fire Gecko Pelt|misc|194|0
Bucket|misc|135|0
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
Toaster|misc|198|0
Syringe|misc|41|0
Dog Food|misc|41|0
Bug Spray|misc|155|0
Environmental Armor|armor|199
EPA Pamphlet|misc|41|0
Drugs|drug|6
Security Rooms Key Card|key|41|-1
Test tube rack|misc|41|0
Keys|key|41|-1
Random Chemicals|misc|6|0
Corn Seeds|misc|6|0
Plant Spray|misc|155|0
Trigger activated dynamite|misc|23|0
Trigger switch|misc|41|0
Paper|misc|41|0
Experimental Seeds|misc|6|0
A drill|misc|14|0
Trigger activated dynamite|misc|23|0
Pop Rocks|misc|41|0
Bottle of Shampoo|misc|41|0
K-9 Kevlar|misc|206|0
Human Ear|misc|41|0
ERSI canister|misc|155|0
Lightsaber|weapon|46|0|-1
Blaster|weapon|34|40|38
Lightsaber|weapon|46|0|-1
Air Processing Vent|container|201
Metal Locker|container|202
Metal Locker|container|203
Chinese Code Chart|misc|41|0
Dead Tribal|container|205
Dead Tribal|container|204
Plant Spike|weapon|153|0|-1
Dead Vault Dweller|container|207
Dead Vault Dweller|container|208
Dead Tribal|container|209
Dead Tribal|container|210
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
