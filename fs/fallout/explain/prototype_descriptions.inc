// paths|what it is. Every prototype has this table. A lone archive shares it, and has folders called art, sound and text.
R"table(
status|What kind of file this is, and what `wastefs check` finds.
errors|The edits that this mount has refused, and why.
art|Pictures. In a prototype, the number of the one that it has on a map.
sound|Sounds. In a prototype, the code of the letter that chooses its own.
text|Texts. In a prototype, the number of the message with its name; the next one describes it.
name description|What the game calls it, and says of it. Both are messages, which other prototypes may share.
pid|The number by which maps, saves and scripts refer to this prototype.
light_distance light_intensity|How far it gives light, in hexes, and how brightly, up to 65536.
flags|The flags that a new object starts with, such as whether it is flat or blocks the way.
extended_flags|Flags for what can be done with it and, of a weapon, its two ways to attack.
script|The script that each new object gets: a type in the top byte, and a line of scripts.lst from 0. Write its name, or -1 for none.
subtype|The kind of item or scenery, which decides what other fields it has.
material|What it is made of, which chooses the sound of a hit.
size|How much room it takes in a container.
weight|Its weight in pounds.
cost|Its price, before barter.
inventory_art|The number of its picture in the inventory.
armor_class|What wearing it adds to the armour class.
resistances|The percentage of each kind of damage that this armour stops.
thresholds|The points of each kind of damage that this armour stops first.
perk|The perk that this armour or weapon brings, or -1.
male_art female_art|How a player who wears it looks.
capacity|The rounds that this weapon holds, or the room in this container.
open_flags|The flags of a container or a door for opening it.
stat_0 stat_1 stat_2|A stat that this drug changes, or -1. A first one of -2 makes the first two amounts a range.
amount_0 amount_1 amount_2|What the drug adds to that stat at once.
first_delay second_delay|The minutes from taking the drug to a later effect.
first_amount_0 first_amount_1 first_amount_2 second_amount_0 second_amount_1 second_amount_2|What that later effect adds to the stat.
addiction_chance|The chance in percent that one dose is addictive.
withdrawal_perk withdrawal_onset|The perk that holds the penalties of withdrawal, and the minutes until it begins.
animation|Which kind of weapon its holder is drawn with.
min_damage max_damage|The damage of one hit.
damage_type|The kind of damage that it does.
primary_range secondary_range|How many hexes each of the two attacks reaches.
primary_action_points secondary_action_points|What each of the two attacks costs.
projectile_pid|What is seen to fly, or -1.
min_strength|The Strength that it takes to use this weapon without a penalty.
failure_table|Which list of critical failures applies.
burst_rounds|The rounds that one burst fires.
caliber|Ammunition fits a weapon that has the same number here.
ammo_pid|The ammunition that a new weapon is loaded with, or -1.
attack_sound|The code of the letter that chooses the weapon's sounds.
rounds_per_box|The rounds in a full box.
armor_class_modifier resistance_modifier|What this ammunition adds to its target's armour class or damage resistance.
damage_multiplier damage_divisor|The fraction by which this ammunition multiplies damage.
power_pid power_type|The ammunition that recharges it, and its calibre.
charges|The uses that a new one has.
key_code|The number that a key and its lock share.
destination destination_map|Where it leads: a hex with its floor in the top bits, and a map.
elevator level|Which of the game's lifts this is, and which of its stops.
unused|The game does not use this.
head|The talking head, or -1.
ai_packet|The combat orders that a new critter follows, from ai.txt.
team|The side that a new critter fights on. The player's is 0.
critter_flags|Flags such as whether it barters, can be robbed, or is invulnerable.
stats|The base of each stat.
bonus|What is added to each stat.
skills|The points in each skill, above the base that comes from the stats.
body_type|0 for two legs, 1 for four, 2 for a robot.
kill_experience|The experience for killing it.
kill_type|Under which kind its death is counted.
)table"
