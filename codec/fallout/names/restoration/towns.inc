// name|map behind each entrance...
// Only what differs from Fallout 2.
.towns = R"table(
@1
The Den|6|7|8
@17
Abbey|151|152|153
Umbra Tribe|155|155|156
EPA|157|157|157|170|170|170|171|171|171|159
@49
Village|154
Slaver Camp|160
Hubologist Stash|162
Safe House|163
Safe House|164
Safe House|165
RP Easter Egg Encounter|166
Merchant|167
Merchant|168
Shi Submarine|169
Abandoned House|172
Gecko Enclave Patrol|161
)table",
