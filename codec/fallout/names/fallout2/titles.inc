// text, by message id.
.titles = R"table(
@1000
Reputation (General)
Berserker
Champion
Childkiller
Nuka Cola reliance
Buffout reliance
Mentats reliance
Psycho reliance
RadAway reliance
Alcohol reliance
Jet reliance
Tragic reliance
@1013
Sexpert
Prizefighter
Gigolo
Grave Digger
Made Man: Salvatore
Married
Porn Star
Slaver
Virgin of the Wastes
Made Man: Bishop
Made Man: Mordino
Made Man: Wright
Separated
@2000
Idolized
Liked
Accepted
Neutral
Antipathy
Hated
Vilified
)table",
