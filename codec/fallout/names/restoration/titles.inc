// text, by message id.
// Only what differs from Fallout 2.
.titles = R"table(
@1004
Nuka Cola addiction
Buffout addiction
Mentats addiction
Psycho addiction
RadAway addiction
Alcohol addiction
Jet addiction
Tragic addiction
@1026
Smoker
)table",
