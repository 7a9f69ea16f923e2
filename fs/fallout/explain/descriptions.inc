// paths|what it is|what an edit also changes.
R"table(
data/globals/append vars/append|Writing NAME or NAME=VALUE here adds a variable. After a new global, older saves no longer load.
data/globals/rename vars/rename|Writing "OLD NEW" here renames a variable, which keeps its place. On a mount, mv does the same.
data/globals data/globals/*|The value that a global variable has in a new game. Saves that exist keep their own.
data/maps/*/vars data/maps/*/vars/*|The value that a map's variable has when the map is first entered.
global_names.txt var_names.txt|Each variable's index, with the name that the scripts use.
data/worldmap/maps/...|The game's list of maps, from maps.txt.
data/worldmap/areas/...|The towns of the world map and their entrances, from city.txt.
data/worldmap/tiles/...|The squares of the world map, with their terrain and encounters, from worldmap.txt.
data/worldmap/terrain/...|The kinds of terrain, and the maps of their random encounters, from worldmap.txt.
data/worldmap/encounter_tables/...|What can be met on a square, and how often, from worldmap.txt.
data/worldmap/encounter_groups/...|Who is in each group that can be met, from worldmap.txt.
data/worldmap/...|The world map as the game's files define it.
data/sources/...|One of the game's text files, byte for byte.
data/prototypes/...|What all things of one kind have in common. New ones are made from it.
data/messages/...|The game's texts, by language, file and number.
data/files/...|The game's files as its engine finds them: archives, patches, mods and loose files merged.
data/problems|What `wastefs check` finds in the game's data.
data|The game's own files, as its engine reads them.
saves|The slots of this install.
summary|Who the player is, and where and when the game was saved.
character|The character screen: stats, skills, perks, karma, money and items.
status|Where the names come from, and what `wastefs check` finds.
errors|The edits that this mount has refused, and why.
quests.txt|Every quest, with its state and its global.
holodisks.txt|Every holodisk, with its global.
reputation.txt|Karma, titles, each town's standing and addictions, with their globals.
initial_values.txt|Every global, beside its value in a new game.
blocks|The file in sections. A write is taken as it is, and nothing follows from it.
sfall/globals/forget|Writing a key here removes that global.
sfall/globals sfall/globals/*|Variables that mods keep through sfall.
sfall/arrays/*/kind|Whether this array is a list or a map.
sfall/arrays/*/elements/*/type sfall/arrays/*/elements/*/value|One element of a mod's array, and what kind of value it is.
sfall/arrays/...|Lists and maps that mods keep through sfall.
sfall/perks/... sfall/traits/... sfall/selectable_perks/...|Perks and traits that a mod has made up. Only its scripts give them an effect.
sfall|What sfall saves beside the game's own files.
globals/VAULT_WATER|The days of water that Vault 13 has left. The game takes one at each midnight until FIND_WATER_CHIP is 2, and ends at 0.|Only its second copy in SAVE.DAT.
globals/GVAR_PLAYER_REPUTATION globals/PLAYER_REPUATION|Your karma.|Only its second copy in SAVE.DAT. No script runs, so the titles that scripts give for it stay as they are.
globals/*_ADDICT globals/GVAR_ADDICT_JET globals/GVAR_ADDICT_TRAGIC|Whether you are addicted to this drug.|0 ends the withdrawal and its penalties, and puts out the ADDICT light if it was the last. 1 starts an addiction. In a total conversion nothing follows.
globals/*|A global variable, which all scripts share. Quests and reputations are kept in these.|Only its second copy in SAVE.DAT. No script runs, so a reward that comes with a value is not given.
globals|The variables that all scripts share. Quests and reputations are kept in these.
maps/*/vars/*|A variable that the scripts of this map share.|Nothing. No script runs until the game goes on.
vars/*|A variable that scripts share.
vars|The variables that the scripts of this map share.
locals/*/script scripts/*/script|The script's line in scripts.lst, from 0.|The script starts afresh.
scripts/*/time|When this timed script runs, on the clock of header/game_time.
scripts/*/details/...|The engine's notes on the script's last run, such as why it ran and what it returned.
locals/*/count|How many variables the script has.
locals/*/*|A variable that only this copy of a script uses: what one person or thing remembers.|Nothing. No script runs until the game goes on.
locals|What each person or thing on the map remembers, by its script.
scripts/*/owner|The id of the object that the script belongs to.
scripts/*/tile scripts/*/elevation scripts/*/radius|Where stepping sets this script off.
scripts|The scripts that run on this map.
*.bits/*|One bit of the variable, which scripts use as a flag.|The variable's number. Its other bits stay.
maps/*/header/darkness|A level of light that the map's file stores.
header/entry_tile header/entry_elevation header/entry_rotation|Where you stand on entering the map, and which way you face.
header/last_visit|The game's time when you last left the map. Corpses decay and critters heal by it.
header/script|The map's own script: its line in scripts.lst, from 1.
maps/*/header|Facts about the whole map.
header/version header/index header/flags header/var_count header/local_count|A fact about the map's file: its format, number, floors, or count of variables.
maps/*/header/name|The map's own name.
header/version_major header/version_minor|The version of the game that wrote the save.
header/name|The player's name or, in a map, the map's own.
header/description|The text that the load screen shows for this slot.
header/game_time|The game's clock, in ticks of a tenth of a second.|The date. A later clock makes events due, and an earlier one moves them back by as much.
header/game_year header/game_month header/game_day|The date in the game, which follows game_time.
header/saved_year header/saved_month header/saved_day|The real date on which the game was saved.
header/map|The map that you are on.|You and your party go to that map's entrance, and to its town on the world map. A fight ends, and the timers of the map that you leave stop.
header/map_index header/elevation|The number of the map that you are on, and your floor of it.
header/water_warnings|Which of the films about the Vault's water have been shown.
header/preview.png|The load screen's picture.
header|What the load screen shows of the save.
effective/*|The number that the character screen shows, with traits, perks and bonuses.|For a skill, the points that were spent on it.
effective|Each stat and skill as the character screen shows it.
player/level|The player's level.|Experience, and the hit points of each level. Skill points and a perk come when you next open the character screen.
player/experience|The player's experience points. Level N needs 500 x N x (N - 1).|The level, and the hit points that come with it.
player/skill_points|Points that are left to spend on skills.
player/sneaking|Whether you are sneaking.|1 adds the event that rolls whether you are noticed.
player/sneak_working|Whether the last roll for sneaking succeeded.
player/irradiated|Whether a dose of radiation is still to be checked for sickness.
player/addicted|Whether the ADDICT light is on.|0 cures every addiction.
player/level_up_waiting|Whether the LEVEL light is on.
player/last_level_handled|The last level whose skill points the character screen has given.
player/perk_waiting|Whether a perk is owed to you; with sfall, how many.
player/unused/...|Numbers that the game saves and does not show. Your karma is a global.
player/hit_points|The hit points that you have left. The game cuts them to the maximum at the next wound or healing.
player/tagged_skills player/tagged_skills/*|The skills that you tagged, which start higher and rise twice as fast. The fourth comes with the perk Tag!
player/traits|The two traits that you chose.
player/traits/*|One of the two traits that you chose.|The derived stats that the trait affects.
player/kills player/kills/*|How many of each kind you have killed.
player/skill_uses player/skill_uses/*/*|The times of the last three uses of a skill, which limit healing and repairs in a day.
stats/strength stats/perception stats/endurance stats/charisma stats/intelligence stats/agility stats/luck|A primary stat, before traits, perks, armour and drugs.|The stats that derive from it, such as hit points, action points and carry weight.
stats/age stats/sex|As chosen when the character was made. The game adds the years that have passed to the age.
stats stats/*|The base of each stat. Most follow from the seven primary ones; bonus/ has what is added to them.
bonus/strength bonus/perception bonus/endurance bonus/charisma bonus/intelligence bonus/agility bonus/luck|What armour, perks and drugs add to this primary stat.|The stats that derive from it.
bonus/max_hit_points|The hit points that levels and perks have added.|The player's hit points fall if their maximum does.
bonus bonus/*|What armour, perks, drugs and levels have added to each stat.
skills skills/*|The points that were spent on each skill. The percentage adds a base that comes from the stats.
perks/*|The rank of this perk; 0 if it is not held.|The bonus that the perk gives to a stat. Gain Strength and its like move the derived stats, and with sfall the stat itself. Here and Now brings its level, Lifegiver hit points and Educated skill points.
perks|The rank of each perk.
party/*/level roster/*/level|How many times this companion has improved. Changing it needs game data.|Stats and skills become those of that level, with full hit points. Setting level_ups_counted in the same edit changes only the number.
prototype|The companion's prototype, of which the save has its own copy.
level_ups_counted levelled_early|How near this companion is to the next level.
ai/packet ai/*/packet|The number by which a critter's ai_packet names these orders.
ai_packet|Which set of combat orders the critter follows.
ai/run_away ai/*/run_away|How badly hurt the companion must be to flee.|min_hit_points.
ai/min_hit_points ai/*/min_hit_points|The hit points below which the companion flees.
max_distance|How far from you the companion goes in a fight.
min_chance_to_hit|The least chance, in percent, at which the companion attacks.
aggression|A number from ai.txt that the game saves and does not use.
flees_injuries|A bit for each injury that makes the companion flee.
secondary_attack_frequency called_shot_frequency|One attack in this many is the weapon's second kind, or is aimed.
ai/burst ai/*/burst|When the companion risks a burst.
ai/weapon ai/*/weapon|Which kind of weapon the companion prefers.
ai/distance ai/*/distance|Where the companion stands in a fight.
ai/target ai/*/target|Whom the companion attacks.
ai/chems ai/*/chems|When the companion takes drugs.
taunts/...|What the companion shouts in a fight, how often, and in which colours.
ai|Combat orders: how a companion fights, and when it flees or takes drugs.
worldmap/x worldmap/y|Where you are on the world map, in pixels.
worldmap/town|The town that you are in.|In Fallout 2, your place on the world map.
worldmap/town_section|The part of the town that you are in.
worldmap/met_horrigan|Whether the encounter with Frank Horrigan has happened.
worldmap/special_encounters_seen|A bit for each special encounter that has happened.
worldmap/car/fuel|The charge in the car; 80000 is full.
worldmap/car/town|The town in which the car turns up when you next enter it.
worldmap/car/driving|Whether you travel by car.
towns/*/known|Whether the town's circle is on the world map.|In Fallout 2 the town is marked as heard of, and its first entrance opens if none is open.
towns/*/visited|In Fallout 2, 1 once you have heard of the town and 2 once you have been there. In Fallout 1, whether you have stood on its square.
towns/*/x towns/*/y|Where the town is on the world map, in pixels.
entrances entrances/*|Which entrances the town's map offers. Fallout 1 takes most from globals whenever it opens the world map.
worldmap/encounter worldmap/encounter/*|The random encounter that is under way: its map, its table and entry, and whether its sign is shown.
worldmap/encounter_counters encounter_counters/*/*|How many more times each limited encounter can happen.
worldmap/fog worldmap/fog/*|Each square of the world map: 0 if unknown, 1 if seen, 2 if travelled.
worldmap|Where you are on the world map, and what you know of it.
queue/*/type|What will happen.|The event's own values start blank. A drug's, withdrawal's or radiation's effect begins or ends.
queue/*/time|When it will happen, on the clock of header/game_time.|The event's place in the queue.
queue/*/owner|The id of the object that it will happen to, or -2 for none.|A flag on that object.
queue/*/sid|The script whose timer this is.
queue/*/parameter|The number that the script gave its timer, and gets back.
queue/*/stat_0 queue/*/stat_1 queue/*/stat_2|A stat that the drug will change, or -1.
queue/*/amount_0 queue/*/amount_1 queue/*/amount_2|What the drug will add to that stat.
queue/*/starting|Whether the withdrawal will begin then, or end.
queue/*/drug_pid queue/*/perk|The drug that is missed, and the perk that holds the penalties.
queue/*/level queue/*/healing|How bad the radiation sickness is, and whether it will end then, or begin.
queue|What is still to happen: timers of scripts, drugs wearing off, poison, explosions.
fight/experience|The experience that this fight has earned so far, which you get when it ends.
fight/free_move|The action points for moving alone that are left in this turn.
fight/turn_running|Whether the game was waiting for a move to end.
fight/fighting fight/watching|How many critters take turns in the fight, and how many others are on the map.
fight/turns/...|The critters of a fight in the order of their turns, and what each remembers of it.
combat/fight|The fight that the game was saved in.|Removing it ends the fight: you get its experience and full action points, and stand up.
combat|Whether the game was saved in a fight, and who is in it.
preferences/game_difficulty|Easy raises the skills outside combat, and hard lowers them.
preferences/combat_difficulty|How well enemies hit, and how hard.
preferences preferences/*|A setting of the options screen, which the game takes up again on loading.
movies movies/*|Which films have been seen, and so are in the Pip-Boy's archive.
interface/active_hand|The hand whose item the bar shows.
interface/bar_enabled interface/bar_hidden|Whether the bar at the bottom takes clicks, and whether it is hidden.
interface/combat_buttons|Whether the buttons that end a turn and a fight are shown.
interface/automap_flags|The settings of the automap, such as its high detail.
interface/center_tile|The hex in the middle of the screen.
interface|The state of the bar and the view.
hit_points|The hit points that are left.|At 0 the critter dies; see dead.
radiation|The rads that have been taken. Only the player can be irradiated.|A higher value sets irradiated, so the game rolls for sickness at midnight.
poison|How poisoned the critter is. Only the player can be, up to 100.|The event through which the poison harms you and wears off. 0 cures it.
dead|Whether the critter is dead.|Death lays it flat, and takes its script, its timers and its place in the party. A revival gives 1 hit point and the script, which has forgotten you.
knocked_out|Whether the critter is unconscious.|The event that wakes it.
knocked_down|Whether the critter lies on the ground.
crippled_left_leg crippled_right_leg crippled_left_arm crippled_right_arm blind|An injury that a doctor can cure.
damage_last_turn manoeuvre action_points|The critter's state in a fight.
last_attacker|In a fight, who last hit this critter. Outside one it must be -1.
team|The side that the critter fights on. Yours is 0.
count|How many are in this stack; of ammunition, how many boxes. At most 99,999 of anything but money.
left_hand right_hand|Whether the item is held in this hand.|Whatever else that hand held is put away, and the weapon in the holder's picture follows.
worn|Whether this armour is worn.|The wearer's bonuses and look. Any other armour comes off.
rounds|The rounds in this weapon or, of ammunition, in the top box. At most what a new one has.
ammo_pid|The kind of ammunition that is loaded, which must be of the weapon's calibre; -1 in an empty weapon.
charges|The uses that are left. At most what a new one has.
key_code|Which lock this key fits.
locked|Whether it is locked.|In Fallout 2 and the Restoration Project, LVAR_Locked of the standard lock script. Another script may lock it again.
jammed|Whether the lock is jammed.
open|Whether the door is open.|Its picture, and whether people, light and shots pass. Opening unlocks it.
passable passes_light passes_shots|Whether people, light or shots get through.
frame|Which picture of its animation is shown.
objects/*/*/x objects/*/*/y details/x details/y|How far its picture is moved from its hex, in pixels.
details/light_distance details/light_intensity|How far it gives light, in hexes, and how brightly.
details/flags details/data_flags|The object's flags as one number, such as hidden, flat, worn or locked.
details/script|The line of scripts.lst, from 0, of the script that it has or had.
details/combat_id|The number by which a fight refers to it.
to_map to_tile to_elevation to_rotation|Where this exit leads.
data_0 data_1|A word whose meaning depends on the kind of object, such as where stairs lead.
pid|The prototype: what kind of thing this is.
player/tile player/elevation|The hex and the floor that you stand on. A map has 200 rows of 200 hexes.|The centre of the view and header/elevation. To another floor, the party comes along.
tile elevation|The hex and the floor that it is on. A map has 200 rows of 200 hexes.|Its place in the order of the file.
rotation|Which way it faces: 0 is north-east, and then clockwise.
id|The number by which scripts and events refer to this object.
sid|The number of its script on this map, or -1 for none.|-1 removes the script and stops its timers.
hidden|Whether a script has made it invisible.|Whether it blocks its hex, and its place in a fight.
art|Which picture it has: kind, animation, weapon and number in one.
details|Seldom needed values, such as light and flags.
record|The object's own bytes. A write is taken as it is, and nothing follows from it.
inventory|What it carries or contains.
party|The companions who travel with you.
roster|Everyone who can become a companion.
player|The player's character.
objects|The people and things on this map.
tiles/*/*/*/floor tiles/*/*/*/roof|The number of the picture on this square.
tiles|The pictures of the floor and the roof, by elevation, row and column.
maps|The maps that you have visited, as you left them.
)table"
