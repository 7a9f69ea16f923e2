#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "codec/io/text.h"
#include "codec/wasteland/game_file.h"
#include "codec/wasteland/huffman.h"
#include "codec/wasteland/names.h"
#include "codec/wasteland/shipped.h"
#include "tests/support/process.h"
#include "tests/wasteland/game_fixture.h"

// Compares the tree with what other readers saw in the same files.
namespace wastefs::wasteland {
namespace {

using Json = nlohmann::json;
// Our name for a value, and the other reader's if it differs.
using Renames = std::initializer_list<std::pair<std::string, std::string>>;

std::string SharedFile(const std::string& name) {
  return testing::ReadFile(testing::SharedPath("wasteland/" + name));
}

class WastelandExpected : public GameTest {
 protected:
  void ExpectGame(const std::string& name) {
    const Json expected = Json::parse(SharedFile(name + "/expected.json"));
    for (const Json& savegame : expected["savegames"]) ExpectSavegame(savegame);
    for (const Json& shop : expected["shops"]) ExpectShop(shop);
    for (const Json& map : expected["maps"]) ExpectMap(map);
    EXPECT_EQ(
        testing::Shell(scratch_.path(),
                       "cd grids; sha256sum * | while read -r sum name; do [ $sum = $name ]; done")
            .status,
        0);
    for (std::size_t id = 0; id < kItemCount; ++id) {
      const std::string slug = Slug(Singular(expected["item_names"][id].get<std::string>()));
      EXPECT_EQ(game().session().Resolve(fmt::format("items/{}", id)).entry().name, slug);
    }
    for (std::size_t id = 1; id < kSkillCount; ++id) {
      EXPECT_EQ(
          game().session().Resolve(fmt::format("save/characters/1/skills/{}", id)).entry().name,
          Slug(expected["skill_names"][id].get<std::string>()));
    }
  }

  Json Value(const std::string& path) {
    const tree::Place place = game().session().Resolve(path);
    const tree::Datum datum = std::get<tree::Value>(place.entry().node).get();
    if (const auto* text = std::get_if<std::string>(&datum)) return *text;
    return std::get<std::int64_t>(datum);
  }

 private:
  static std::string DiskOf(const Json& block) {
    return AsciiLower(block["file"].get<std::string>());
  }

  void ExpectValues(const std::string& directory, const Json& expected, Renames names) {
    for (const auto& [ours, theirs] : names) {
      const Json& value = expected.at(theirs.empty() ? ours : theirs);
      EXPECT_EQ(Value(directory + ours),
                value.is_boolean() ? Json(value.get<bool>() ? 1 : 0) : value)
          << directory << ours;
    }
  }

  void ExpectCharacter(const std::string& path, const Json& expected) {
    ExpectValues(path, expected,
                 {{"name", ""},
                  {"strength", ""},
                  {"iq", ""},
                  {"luck", ""},
                  {"speed", ""},
                  {"agility", ""},
                  {"dexterity", ""},
                  {"charisma", ""},
                  {"money", ""},
                  {"sex", "gender"},
                  {"nationality", ""},
                  {"armor_class", ""},
                  {"max_constitution", "max_con"},
                  {"constitution", "con"},
                  {"weapon", ""},
                  {"skill_points", ""},
                  {"experience", ""},
                  {"level", ""},
                  {"armor", ""},
                  {"npc", ""},
                  {"rank", ""}});
    int afflictions = 0;
    int bit = 0;
    for (const std::string& name : game().List(path + "afflictions")) {
      afflictions |= Value(fmt::format("{}afflictions/{}", path, name)).get<int>() << bit++;
    }
    EXPECT_EQ(afflictions, expected["afflictions"]) << path;
    EXPECT_EQ(game().List(path + "skills").size(), expected["skills"].size()) << path;
    for (const Json& skill : expected["skills"])
      EXPECT_EQ(Value(path + "skills/" + skill[0].dump()), skill[1]);
    Json items = Json::array();
    for (const std::string& slot : game().List(path + "items")) {
      const std::string item = fmt::format("{}items/{}", path, slot);
      items.push_back({Value(item + "/item"), Value(item + "/ammo").get<int>() +
                                                  128 * Value(item + "/jammed").get<int>()});
    }
    EXPECT_EQ(items, expected["items"]) << path;
  }

  void ExpectSavegame(const Json& expected) {
    const std::string path = DiskOf(expected) + "/save/";
    ExpectValues(path, expected,
                 {{"serial", ""},
                  {"hour", ""},
                  {"minute", ""},
                  {"current_party", ""},
                  {"location", ""},
                  {"character_count", "total_members"}});
    EXPECT_EQ(Json({Value(path + "viewport_x"), Value(path + "viewport_y")}), expected["viewport"]);
    for (std::size_t number = 0; number < kPartyCount; ++number) {
      const std::string party = fmt::format("{}parties/{}/", path, number);
      ExpectValues(party, expected["parties"][number],
                   {{"x", ""},
                    {"y", ""},
                    {"location", ""},
                    {"return_x", "previous_x"},
                    {"return_y", "previous_y"},
                    {"return_location", "previous_location"}});
      std::string members;
      for (const Json& member : expected["parties"][number]["members"]) {
        if (member != 0) members += member.dump() + ' ';
      }
      EXPECT_EQ(Get(party + "members"), Trim(members));
    }
    ASSERT_EQ(game().List(path + "characters").size(), expected["total_members"]);
    for (std::size_t i = 0; i < expected["total_members"]; ++i) {
      ExpectCharacter(fmt::format("{}characters/{}/", path, i + 1), expected["characters"][i]);
    }
  }

  void ExpectShop(const Json& expected) {
    const std::string shop =
        fmt::format("{}/shops/{}/", DiskOf(expected), expected["list"].get<int>() % 4);
    for (const Json& item : expected["items"]) {
      ExpectValues(shop + item["id"].dump() + '/', item, {{"price", ""}, {"stock", ""}});
      ExpectValues("items/" + item["id"].dump() + '/', item,
                   {{"type", ""},
                    {"demolition", ""},
                    {"capacity", ""},
                    {"skill", ""},
                    {"damage", ""},
                    {"ammo_item", "ammo"}});
    }
  }

  Json Each(const std::string& directory, const std::string& below = "") {
    Json values = Json::array();
    for (const std::string& name : game().List(directory))
      values.push_back(Value(fmt::format("{}/{}{}", directory, name, below)));
    return values;
  }

  void ExpectMap(const Json& expected) {
    const std::string path =
        fmt::format("{}/maps/{:02}/", DiskOf(expected), expected["index"].get<int>());
    ExpectValues(path + "info/", expected, {{"location", ""}, {"size", ""}});
    EXPECT_EQ(Each(path + "strings"), expected["strings"]) << path;
    KeepGrid(path + "tiles.txt", expected["tiles_sha256"]);
    KeepGrid(path + "action_classes.txt", expected["action_classes_sha256"]);
    KeepGrid(path + "action_numbers.txt", expected["actions_sha256"]);
    EXPECT_THAT(game().Read(path + "actions.txt"), Not(HasSubstr("/bytes"))) << path;
    if (expected.contains("info")) return ExpectWholeMap(path, expected);
    EXPECT_EQ(Each(path + "monsters", "/name"), expected["monster_names"]) << path;
    EXPECT_EQ(Each(path + "npcs", "/name"), expected["npc_names"]) << path;
    EXPECT_EQ(game().List(path + "actions").size(), expected["action_counts"].size()) << path;
    for (const auto& count : expected["action_counts"].items()) {
      // The other reader counts empty slots too, and a table may end in one.
      const int slots = std::stoi(game().List(path + "actions/" + count.key()).back()) + 1;
      EXPECT_THAT(count.value().get<int>() - slots, ::testing::AnyOf(0, 1, 2))
          << path << count.key();
    }
  }

  void ExpectWholeMap(const std::string& path, const Json& expected) {
    ExpectValues(path + "info/", expected["info"],
                 {{"encounter_frequency", ""},
                  {"tileset", ""},
                  {"random_monster_kinds", ""},
                  {"max_encounters", ""},
                  {"border_tile", ""},
                  {"time_per_step", ""},
                  {"heal_rate", ""}});
    EXPECT_EQ(Each(path + "info/combat_strings"), expected["info"]["combat_strings"]);
    ASSERT_EQ(game().List(path + "monsters").size(), expected["monsters"].size()) << path;
    for (std::size_t i = 0; i < expected["monsters"].size(); ++i) {
      ExpectValues(fmt::format("{}monsters/{}/", path, i), expected["monsters"][i],
                   {{"name", ""},
                    {"toughness", ""},
                    {"combat_skill", "skill"},
                    {"damage_dice", "dice"},
                    {"max_group", ""},
                    {"armor_class", ""},
                    {"fixed_damage", ""},
                    {"weapon_type", ""},
                    {"kind", ""},
                    {"picture", ""}});
    }
    ASSERT_EQ(game().List(path + "npcs").size(), expected["npcs"].size()) << path;
    for (std::size_t i = 0; i < expected["npcs"].size(); ++i) {
      ExpectCharacter(fmt::format("{}npcs/{}/", path, i + 1), expected["npcs"][i]);
    }
  }

  // As a byte for each square, in a file that is named by the hash that it should have.
  void KeepGrid(const std::string& path, const Json& hash) {
    const std::string text = game().Read(path);
    Bytes cells;
    for (char* at = const_cast<char*>(text.c_str()); at[1] != 0;) {
      cells.push_back(static_cast<std::uint8_t>(std::strtoul(at, &at, 16)));
    }
    testing::CreateFile(scratch_ / ("grids/" + hash.get<std::string>()), cells);
  }
};

TEST_F(WastelandExpected, AssembledGame) {
  SKIP_WITHOUT_SHARED_DATA();
  CopyShared("assembled");
  ExpectGame("assembled");
  EXPECT_EQ(CheckText(), "");
  EXPECT_EQ(game().Read("save"), "game1/save");
  EXPECT_EQ(game().Read("game1/blocks/save"), SharedFile("real/savegame.plain"));
  EXPECT_EQ(game().Read("game1/blocks/shop-0"), SharedFile("real/shoplist.plain"));
}

TEST_F(WastelandExpected, AwkwardGame) {
  SKIP_WITHOUT_SHARED_DATA();
  CopyShared("assembled_hard");
  ExpectGame("assembled_hard");
  EXPECT_EQ(CheckText(), "");
  EXPECT_EQ(game().Read("save"), "game2/save");
}

TEST_F(WastelandExpected, TheSameWithoutTheExecutableOrWithAnotherGames) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const auto& [name, other] :
       Renames{{"assembled", "assembled_hard"}, {"assembled_hard", "assembled"}}) {
    CopyShared(name);
    const std::string whole = testing::Wastefs({"dump", folder_}).out;
    ASSERT_GT(whole.size(), 1000000);
    Delete("WL.EXE");
    EXPECT_TRUE(testing::Wastefs({"dump", folder_}).out == whole) << name;
    Put("WL.EXE", SharedFile(other + "/WL.EXE"));
    EXPECT_TRUE(testing::Wastefs({"dump", folder_}).out == whole) << name;
    EXPECT_THAT(CheckText(), AllOf(HasSubstr("WL.EXE: error: does not match GAME1"),
                                   HasSubstr("WL.EXE: error: does not match GAME2")));
  }
}

TEST_F(WastelandExpected, EveryBlockEncodesToItsOwnBytesAndFitsWhenPackedAfresh) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string name : {"assembled/", "assembled_hard/"}) {
    const Executable executable(ToBytes(AsBytes(SharedFile(name + "WL.EXE"))));
    for (std::size_t disk = 0; disk < kDiskCount; ++disk) {
      const std::string stored = SharedFile(fmt::format("{}GAME{}", name, disk + 1));
      GameFile file("GAME", disk, ToBytes(AsBytes(stored)), &executable);
      EXPECT_TRUE(HasShippedMaps(file.layout(), disk));
      for (const BlockExtent& extent : file.layout()) {
        MsqBlock& block = file.Open(extent);
        block.Replace(block.Decoded());
        ASSERT_EQ(block.Encode(disk), ToBytes(file.Stored(extent))) << name << extent.Name();
        if (extent.kind != BlockKind::kMap) continue;
        // So that an edit can always be typed back.
        Map& map = file.OpenMap(extent);
        const std::size_t tiles = extent.shape.tile_offset;
        EXPECT_LE(PackStrings(map.strings()).size(),
                  tiles - 7 - map.sections()[MapSections::kStrings])
            << name << extent.Name();
        EXPECT_LE(EncodeHuffman(map.tiles()).size(), extent.size - tiles - 8)
            << name << extent.Name();
      }
    }
  }
}

TEST_F(WastelandExpected, HuffmanStreamOfWlandsuite) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string decoded = SharedFile("peer_fixtures/huffman.decoded");
  const std::string encoded = SharedFile("peer_fixtures/huffman.encoded");
  EXPECT_EQ(AsText(DecodeHuffman(AsBytes(encoded), decoded.size()).bytes), decoded);
  EXPECT_LE(EncodeHuffman(AsBytes(decoded)).size(), encoded.size());
}

// The values are those of its map64.xml.
TEST_F(WastelandExpected, ActionsOfWlandsuitesMap) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string plain = SharedFile("peer_fixtures/map64.plain");
  const std::size_t tiles = U16At(AsBytes(plain), 0);
  Bytes body = ToBytes(AsBytes(plain).subspan(3, tiles));
  Append(body, Bytes{0, 0x00, 0x10, 0, 0, 0, 0, 0, 0});
  Append(body, EncodeHuffman(AsBytes(plain).subspan(3 + tiles)));
  Install({{"GAME1", std::string(AsText(Encrypt(0, body, U16At(body, DirectoryOffset(64)))))}});
  const std::vector<std::pair<std::string, Json>> values{
      {"actions/print/3/messages/0", 14},
      {"actions/check/0/pass_message", 5},
      {"actions/check/0/amount", 1},
      {"actions/check/0/subtracts", 1},
      {"actions/check/0/tests/2/kind", 2},
      {"actions/check/0/tests/2/value", 19},
      {"actions/check/0/tests/5/next_class", 4},
      {"actions/fixed_encounter/0/sight_range", 100},
      {"actions/fixed_encounter/0/groups/0/monster", 3},
      {"actions/fixed_encounter/0/friendly", 1},
      {"actions/fixed_encounter/0/npc", 1},
      {"actions/mask/1/tile", 54},
      {"actions/mask/1/impassable", 1},
      {"actions/loot/0/contents/1/loot", 0x80 + 31},
      {"actions/loot/0/contents/1/quantity", 5},
      {"actions/loot/0/contents/3/loot", 13},
      {"actions/loot/0/contents/4/money", 1000},
      {"actions/loot/0/contents/4/fixed_amount", 0},
      {"actions/special/0/name", "Kwik-E-Mart"},
      {"actions/special/0/sell_shift", 1},
      {"actions/special/0/shop_list", 2},
      {"actions/special/0/item_types/2", 112},
      {"actions/dialogue/0/menu", 1},
      {"actions/dialogue/0/answers/1/answer", 10},
      {"actions/dialogue/0/answers/1/next_action", 2},
      {"actions/transition/1/x", -2},
      {"actions/transition/2/asks_first", 1},
      {"actions/transition/2/next_class", 6},
      {"actions/impassable/0/message", 2},
      {"actions/alter/0/squares/11/y", 1},
      {"actions/alter/0/next_action", 3},
      {"actions/random_encounter/1/message", 15},
      {"npcs/1/name", "Sledge Hammer"},
      {"npcs/1/skills/36", 255},
      {"monsters/1/name", "Visa \nman\nmen\n"},
      {"monsters/3/combat_skill", 40},
      {"strings/19", "\x07Welcome to the Kwik-E-Mart.\r\r"},
  };
  for (const auto& [path, value] : values) EXPECT_EQ(Value("game1/maps/00/" + path), value) << path;
}

}  // namespace
}  // namespace wastefs::wasteland
