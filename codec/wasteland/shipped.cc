#include "codec/wasteland/shipped.h"

#include <algorithm>
#include <cstdint>

#include "codec/io/text.h"

namespace wastefs::wasteland {
namespace {

// By a map's index in its file.
constexpr std::uint8_t kGame1Locations[] = {0,  1,  2,  3,  4,  5,  6,  8,  9,  10,
                                            26, 27, 28, 29, 31, 32, 33, 34, 43, 49};
constexpr std::uint8_t kGame2Locations[] = {7,  11, 12, 13, 15, 16, 17, 18, 19, 20, 21,
                                            22, 23, 24, 25, 35, 36, 38, 39, 40, 41, 42};
constexpr std::uint8_t kLargeLocations[] = {0, 26, 12, 22};

// By location.
constexpr std::string_view kPlaces =
    "World Map|Quartz|Scotts Bar|Stage Coach Inn|Uglys Hideout|Quartz Derelict Buildings|"
    "Courthouse|Sleeper Base Level 1|Desert Nomads|Ag Center|Highpool|"
    "Las Vegas Derelict Buildings|Las Vegas|Sleeper Base Level 2||Sleeper Base Level 3|"
    "Base Cochise Outside|Base Cochise Level 1|Base Cochise Level 3|Base Cochise Level 2|"
    "Base Cochise Level 4|Darwin|Darwin Base|Finsters Brain|Las Vegas Sewers West|"
    "Las Vegas Sewers East|Needles|Blood Temple Top|Blood Temple Bottom|Vermin Cave||Waste Pit|"
    "Needles Downtown East|Needles Downtown West|Police Station|Guardian Citadel Entrance|"
    "Guardian Citadel Outer||Temple Mushroom|Faran Brygos|Fat Freddys|Spades Casino|"
    "Guardian Citadel Inner|Mine Shaft||||||Savage Village";

constexpr std::string_view kSkillsAndItems =
    "|Brawling|Climb|Clip pistol|Knife fight|Pugilism|Rifle|Swim|Knife throw|Perception|"
    "Assault rifle|AT weapon|SMG|Acrobat|Gamble|Picklock|Silent move|Combat shooting|Confidence|"
    "Sleight of hand|Demolitions|Forgery|Alarm disarm|Bureaucracy|Bomb disarm|Medic|Safecrack|"
    "Cryptology|Metallurgy|Helicopter pilot|Electronics|Toaster repair|Doctor|Clone tech|"
    "Energy weapon|Cyborg tech|Fists|Ax|Club|Chainsaw|Knife|Proton ax|Grenade|Plastic explosive|"
    "TNT|Mangler|Sabot rocket|LAW rocket|RPG-7|M1911A1 45 pistol|Spear|Throwing knife|"
    "VP91Z 9mm pistol|Flamethrower|M17 carbine|M19 rifle|Red Ryder|Mac 17 SMG|Uzi SMG Mark 27|"
    "AK 97 assault rifle|M1989A1 Nato assault rifle|Laser pistol|Ion beamer|Laser carbine|"
    "Laser rifle|Meson cannon|45 clip|7.62mm clip|9mm clip|Howitzer shell|Power pack|Power armor|"
    "Bullet proof shirt|Kevlar vest|Leather jacket|Kevlar suit|Pseudo-chitin armor|Rad suit|Robe|"
    "Book|Canteen|Crowbar|Engine|Gas mask|Geiger counter|Hand mirror|Jug|Map|Match|Pick ax|Rope|"
    "Shovel|Sledge hammer|Snake squeezin|Android head|Antitoxin|Finster's head|Blackstar key|"
    "Bloodstaff|Bloodstaff|Broken toaster|Chemical|Clone fluid|Visa card|Fusion cell|"
    "Grazer bat fetish||||Nova key|Onyx ring|Passkey|Plasma coupler|Power converter|Pulsar key|"
    "Quasar key|Rom board|Room key #18|Ruby ring|Secpass 1|Secpass 3|Secpass 7|Secpass A|"
    "Secpass B|Servo motor|Sonic key|Toaster|Clay pot|Fruit|Jewelry";

}  // namespace

bool HasShippedMaps(const Layout& layout, std::size_t disk) {
  const ByteView locations = disk == 0 ? ByteView(kGame1Locations) : ByteView(kGame2Locations);
  std::size_t count = 0;
  for (const BlockExtent& extent : layout) {
    if (extent.kind != BlockKind::kMap) continue;
    if (count == locations.size()) return false;
    const std::uint8_t location = locations[count++];
    if (extent.shape.edge != 0 && extent.shape.edge != ShippedEdge(location)) return false;
    if (extent.location && *extent.location != location) return false;
  }
  return count == locations.size();
}

std::size_t ShippedLocation(std::size_t disk, std::size_t index) {
  return disk == 0 ? kGame1Locations[index] : kGame2Locations[index];
}

std::size_t ShippedEdge(std::size_t location) {
  return std::count(std::begin(kLargeLocations), std::end(kLargeLocations), location) != 0 ? 64
                                                                                           : 32;
}

std::string_view ShippedPlace(std::size_t location) {
  static const std::vector<std::string_view> places = Split(kPlaces, '|');
  return places[location];
}

Strings ShippedNames() {
  const std::vector<std::string_view> names = Split(kSkillsAndItems, '|');
  return {names.begin(), names.end()};
}

}  // namespace wastefs::wasteland
