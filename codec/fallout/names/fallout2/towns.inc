// name|map behind each entrance...
.towns = R"table(
Arroyo|5|4|126|35|3
Den|6|7
Klamath|9|10|11|13|14|48
Modoc|18|19|20|21|22|23
Vault City|15|16|17|30
Gecko|31|32|33|34
Broken Hills|78|79
New Reno|54|55|56|57|58|61|147
Sierra Army Depot|27|28|28|28|29
Vault 15|37|37|38|36|39
New California Republic|46|47|42|43|44|45
Vault 13|41|40
Military Base|51|49|49|50|50
Redding|64|62|63|65|66|67
San Francisco|137|136|135|138|139|140|148
Navarro|109
The Enclave|129|128|130|131|132|133|134
Desert|1
Desert|1
Desert|1
Ghost Farm|24|25|26
Car Outta Power|53
Arroyo|127
Toxic Caves|12
Den Slave Run|52
Raiders|92|92|93
Desert|0|1|2|81|82|83|84|113|114|115
Mountain|74|69|75|70|71|72|73|80|121|122
Ruined City|68|125|141|142|143|144|145|146
Coast|76|77|85|86|87|88|89|90|91|110
Golgotha|59
Crashed Whale|96
Tin Woodsman|97
Talking Head|98
Federation Shuttle|99
Unwashed Villagers|100
Bridge|101
Cafe of Broken Dreams|102
Paladins|103
Vorpal Rat Cave|104
Guardian of Forever|105
Toxic Waste Dump|106
Pariahs|107
Mad Brahmin|108
Caravan|94|95
Vault 13|119
Fake Vault 13|120
Random Encounter|111|112|116|117|118|123|124|149|150
Stables|60
)table",
