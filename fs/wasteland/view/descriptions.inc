// paths|what it is|what an edit also changes.
R"table(
summary|The parties and their rangers, and the location of each map.
status|Which files were found, and what is wrong with them.
errors|The edits that this mount has refused, and why.
blocks|The file's blocks, decrypted. A write is taken as it is, and nothing follows from it.
game1 game2|One of the game's two files. Each has a savegame, shops and maps.
save|A savegame. The game loads the one with the greater serial.
save/serial|How often the game has been saved. Of the two savegames, the one with the greater serial is loaded.
save/hour save/minute save/minute_fraction save/ticks|The game's clock.
save/location|The map that the current party is on.
save/current_party|The party that you control.|The viewport and the savegame's location move to that party.
save/viewport_x save/viewport_y|The corner of the part of the map that the screen shows.
save/character_count|How many characters there are in all parties.
save/text_speed|How fast the text of a fight scrolls.
parties/*/members|The numbers of the party's characters, in marching order. Each character is in one party.|The counts of members and parties. A new party stands where it left the other.
parties/*/x parties/*/y parties/*/location|Where the party stands: a square, and the map that it is on.|For the current party, the viewport and the savegame's own location. On a map too small for the old square, the position.
parties/*/return_x parties/*/return_y parties/*/return_location|Where the party comes out when it leaves this map.
parties|The groups that the characters travel in.
afflictions|Diseases and poisonings: 1 while the character has one.
items/*/item|What this slot of the pack holds.|If it was in use, the character's weapon or armor, and the armor class.
items/*/ammo|The rounds that are left in this weapon.
items/*/jammed|Whether this weapon is jammed.
characters/*/items npcs/*/items|The thirty slots of the character's pack.
characters/*/skills npcs/*/skills|The level of each skill. At 0 the character lacks it.
strength iq luck speed agility dexterity charisma|One of the character's seven attributes.
constitution|The character's hit points now. Below 1 the character is unconscious, wounded or dead.
max_constitution|The character's hit points when fully healed.
constitution_before_collapse|The hit points that the character wakes up with.
money|The dollars that the character carries.
experience|Experience points, which earn a level at the next call by radio.
level rank|The character's level, and the rank that is shown for it.
skill_points|Points that are left to spend on skills at a library.
weapon|The slot of the pack whose item is in hand, or 0.
armor|The slot of the pack whose item is worn, or 0.|armor_class becomes that of the armor.
armor_class|How well it is protected from damage.
willingness refuses_attribute refuses_item refuses_skill refuses_trade|How readily a hired character obeys an order.
characters|The rangers, and the people who have joined them.
npcs|The people on this map who can be hired.
items/*/type items/*/demolition items/*/capacity items/*/skill items/*/ammo_item|A property of every item of this kind.|The same value in all four shop lists.
items/*/damage|The dice of damage that this kind of weapon does; of armor, its class.|The same value in all four shop lists.
items|The kinds of item in the game.
shops/*/*/price|What the item costs in the shops that use this list, before their markup.
shops/*/*/stock|How many these shops have. A stock of 255 never runs out.
shops|The lists of goods that shops sell from.
info/encounter_frequency info/max_encounters info/random_monster_kinds|How often random encounters come on this map, how many at once, and of how many kinds of monster.
info/time_per_step|How much time one step takes on this map.
info/heal_rate|How fast wounds heal on this map.
info|Facts about the whole map.
strings|The map's texts, which its actions print by number. They share their room with the monsters' names.
monsters|The kinds of monster on this map.
message pass_message fail_message messages|The number of the string of this map that is printed.
next_class next_action pass_class pass_action fail_class fail_action cancel_class cancel_action|The action that the square has afterwards, by its class and number.
actions/print|Squares that print a text.
actions/check|Squares that test a skill, an item, an attribute, the party's size or its money.
actions/fixed_encounter actions/random_encounter|Squares that start a fight, or offer someone to hire.
actions/mask|Squares that show another tile.
actions/loot|Squares that give items or money.
actions/special|Squares that open a doctor, shop, library or ranger center, or run a script.
actions/dialogue|Squares that ask a question, and go on by the answer.
actions/radiation|Squares that do damage.
actions/transition|Squares that lead to another place.
actions/impassable|Squares that bar the way.
actions/alter|Squares that change other squares.
actions|What happens on the map's squares.
tiles|The picture of each square, a row of the map a line.
action_classes|The class of each square's action, a row of the map a line.
action_numbers|The number of each square's action within its class, a row of the map a line.
map.png|The map: each kind of tile as a grey, and each action in the colour of its class.
maps|The maps, which the game changes as you play.
)table"
