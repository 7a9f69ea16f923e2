// file|the name on the load screen.
.maps = R"table(
DESERT1|Desert
DESERT2|Desert
DESERT3|Desert
HALLDED|Necropolis
HOTEL|Necropolis
WATRSHD|Necropolis
VAULT13|Vault 13
VAULTENT|Vault 15
VAULTBUR|Vault 15
VAULTNEC|Necropolis
JUNKENT|Junktown
JUNKCSNO|Junktown
JUNKKILL|Junktown
BROHDENT|Brotherhood
BROHD12|Brotherhood
BROHD34|Brotherhood
CAVES|Shady Sands
CHILDRN1|Cathedral
CHILDRN2|Cathedral
CITY1|City Ruins
COAST1|Coast
COAST2|Coast
COLATRUK|Desert
FSAUSER|Desert
RAIDERS|Raiders
SHADYE|Shady Sands
SHADYW|Shady Sands
GLOWENT|Glow
LAADYTUM|Boneyard
LAFOLLWR|Boneyard
MBENT|Military Base
MBSTRG12|Military Base
MBVATS12|Military Base
MSTRLR12|Cathedral
MSTRLR34|Cathedral
V13ENT|Vault 13
HUBENT|Hub
DETHCLAW|Hub
HUBDWNTN|Hub
HUBHEIGT|Hub
HUBOLDTN|Hub
HUBWATER|Hub
GLOW1|Glow
GLOW2|Glow
LABLADES|Boneyard
LARIPPER|Boneyard
LAGUNRUN|Boneyard
CHILDEAD|Cathedral
MBDEAD|Military Base
MOUNTN1|Mountains
MOUNTN2|Mountains
FOOT|Desert
TARDIS|Desert
TALKCOW|Desert
USEDCAR|Desert
BRODEAD|Brotherhood
DESCRVN1|Desert
DESCRVN2|Desert
MNTCRVN1|Mountains
MNTCRVN2|Mountains
VIPERS|Viper Camp
DESCRVN3|Desert
MNTCRVN3|Mountains
DESCRVN4|Desert
MNTCRVN4|Mountains
HUBMIS1|Hub
)table",
