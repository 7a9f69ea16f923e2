// file|title.
// Only what differs from Fallout 2.
.maps = R"table(
@118
DESRT13|Desert Encounter 13
@151
ABBEY|Abbey Entrance
ABBASEM|Abbey Basement
ABUNDGR|Abbey Cave
VILL|Village
TRIBE01|Umbra Tribe
TRIBE02|Umbra Tribe Waterside
EPAX|EPA
EPAMAIN|EPA Sub Levels
EPASL|Secret Level
SLVCAMP|Slaver Camp
GCENCLEN|Gecko Enclave Patrol
HUBSTASH|Hubologist Stash
SAFEHS1|Ranger Safe House 1
SAFEHS2|Ranger Safe House 2
SAFEHS3|Ranger Safe House 3
EASTER|Easter Egg
MERCHANT|Merchant
VILMERCH|Vault Village Merchant
SFSUB|Shi Sub
EPAMAIN1|EPA SubLevels 1
EPAMAIN2|EPA SubLevels 2
SFSHENG|San Fran Dr. Sheng
)table",
