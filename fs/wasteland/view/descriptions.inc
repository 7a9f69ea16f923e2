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
save/last_building|The name of the building that was entered last.
parties/*/members|The numbers of the party's characters, in marching order. Each character is in one party.|The counts of members and parties. A new party stands where its first member was.
parties/*/x parties/*/y parties/*/location|Where the party stands: a square, and the map that it is on.|For the current party, the viewport and the savegame's own location. On a map too small for the old square, the party goes to its entrance.
parties/*/return_x parties/*/return_y parties/*/return_location|Where the party comes out when it leaves this map.
parties|The groups that the characters travel in.
afflictions afflictions/*|Diseases and poisonings: 1 while the character has one.
items/*/item|What this slot of the pack holds.|If it was in use, the character's weapon or armor, and the armor class.
items/*/ammo|The rounds that are left in this weapon.
items/*/jammed|Whether this weapon is jammed.
characters/*/items npcs/*/items|The thirty slots of the character's pack.
characters/*/skills characters/*/skills/* npcs/*/skills npcs/*/skills/*|The level of each skill. At 0 the character lacks it.
strength iq luck speed agility dexterity charisma|One of the character's seven attributes.
constitution|The character's hit points now. Below 1 the character is unconscious, wounded or dead.
max_constitution|The character's hit points when fully healed.
constitution_before_collapse|The hit points that the character wakes up with.
contents/*/money contents/*/fixed_amount|The dollars that lie here, and whether that is the sum or only its limit.
contents/*/loot contents/*/quantity|What lies here, and how many.
money|The dollars that the character carries.
characters/*/name npcs/*/name|The character's name.
sex nationality|As chosen when the character was made.
characters/*/npc npcs/*/npc|Whether the character was hired, and so may refuse orders.
join_message|The number of the string that is printed when this character joins.
won_game promoted_for_winning|Whether the character has won the game, and has had the promotion for it.
experience|Experience points, which earn a level at the next call by radio.
level rank|The character's level, and the rank that is shown for it. Level N needs 512 x N x (N - 1) experience.|Nothing. To be promoted as in play, raise experience and use the radio.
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
info/place|The name of the place that this map shows.
info/size|How many squares the map is wide and high.
info/time_per_step|How much time one step takes on this map.
info/heal_rate|How fast wounds heal on this map.
info/border_tile|The picture of the squares beyond the map's edge.
info/tileset|Which set of pictures the map's tiles come from.
info/combat_strings/*|The number of a string that fights on this map print.
info|Facts about the whole map.
strings strings/*|The map's texts, which its actions print by number. They share their room with the monsters' names.
monsters/*/name|The monster's name: a stem, then the singular and the plural ending.
monsters/*/toughness|Its hit points are a quarter of this, plus a roll of up to this. Experience follows it too.
monsters/*/combat_skill|How well it hits.
monsters/*/damage_dice monsters/*/fixed_damage|The dice of damage that it does, and what is added to them.
monsters/*/max_group|The most that come in one group.
monsters/*/weapon_type|The type of its weapon, which decides whether it shoots.
monsters/*/kind monsters/*/picture|What sort of creature it is, and its portrait.
monsters|The kinds of monster on this map.
message pass_message fail_message messages messages/*|The number of the string of this map that is printed.
tests/*/kind tests/*/value tests/*/difficulty|What is tested, which one or how much of it, and how hard the test is.
check/*/target check/*/amount check/*/fixed_amount check/*/subtracts check/*/ignores_armor|The penalty for failing: what it changes, by how much or how many dice, which way, and whether armor helps.
check/*/on_entry check/*/passable|Whether stepping here runs the test, and whether the party can pass.
check/*/whole_party check/*/all_must_pass check/*/all_take_penalty|Who is tested, who must pass, and who pays for a failure.
sight_range attack_range|From how far the encounter is noticed, and from how far it attacks.
groups/*/monster groups/*/count groups/*/random_count|The kind of monster in this group, how many, and whether that is only the most.
friendly immobile proper_name|Whether they are peaceful, stay where they are, and have a name of their own.
*_encounter/*/npc|The number of the person who can be hired here, or 0.
mask/*/tile mask/*/impassable|The picture that is shown instead, and whether it bars the way.
heal_price examine_price cure_price|What this doctor charges.
buy_shift sell_shift|The price here is the base less the base halved this many times. With 0 it is the base.
shop_list item_types/*|The list of goods that this shop uses, and the types of item that it deals in.
special/*/skills/*|A skill that this library teaches.
special/*/building|Which kind of building opens here.
special/*/script special/*/opcode|The entry of the map's table of scripts that runs here, and the operation that it stands for.
special/*/name|The building's name.
arguments|The bytes that this square gives its script.
dialogue/*/menu answers/*/answer|Whether the player answers with one key, and the answer that leads this way.
radiation/*/damage_dice|The dice of damage that the square does.
transition/*/x transition/*/y transition/*/location transition/*/relative|Where it leads, and whether x and y count from this square. Location 255 is the previous one.
asks_first|Whether the game asks before the party goes.
squares/*/x squares/*/y squares/*/relative|The square that is changed, and whether x and y count from this one.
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
tiles tiles/*|The picture of each square, a row of the map a line.
action_classes action_classes/*|The class of each square's action, a row of the map a line.
action_numbers action_numbers/*|The number of each square's action within its class, a row of the map a line.
map.png|The map: each kind of tile as a grey, and each action in the colour of its class.
maps|The maps, which the game changes as you play.
)table"
