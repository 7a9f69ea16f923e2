// name|map behind each entrance...
.towns = R"table(
Vault 13|35|6|6|6
Vault 15|7|8|8|8
Shady Sands|26|25|25
Junktown|10|12|11
Raiders|24
Necropolis|4|3|5
Hub|36|38|39|40|41|37
Brotherhood|13|14|14|15|15
Military Base|30
Glow|27|42
Boneyard|28|44|29|46|45
Cathedral|17|17
)table",
