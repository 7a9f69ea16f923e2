// text, by message id.
.titles = R"table(
@400
FEV Experiment Tape
Security Tape
Ancient Brotherhood Tape
Alpha Experiment Tape
Delta Experiment Tape
Vree's Experiment Tape
Brotherhood Code
Mutant Transmissions
Brotherhood Tape
Sophia Tape
Maxson Log
Richard Grey Audio Diary
Captain Maxson's Diary
FEV Research
Power Armor Specs
West Tech Records
Vault Locations v34.129
Regulator Transmission
@700
Vault 13
@710
Buried Vault
@720
Shady Sands
@730
Junktown
@740
Raiders
@750
Necropolis
@760
Hub
@770
Brotherhood
@780
Military Base
@790
Glow
@800
Boneyard
@810
Cathedral
@1000
Reputation (General)
Berserker
Champion
Childkiller
Nuka Cola addiction
Buffout addiction
Mentats addiction
Psycho addiction
RadAway addiction
Alcohol addiction
)table",
