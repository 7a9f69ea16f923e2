// Every real slot against what an independent reader saw in it.
#include <nlohmann/json.hpp>

#include "codec/fallout/map/map_file.h"
#include "codec/fallout/save/save_dat.h"
#include "fs/tree/open_directory.h"
#include "fs/tree/walk.h"
#include "tests/fallout/save/slot_fixture.h"

namespace wastefs::testing {
namespace {

using nlohmann::json;
using Numbers = std::vector<std::int64_t>;

class RealSave {
 public:
  explicit RealSave(const std::string& name) : source_(RealSlot(name)) {}

  OpenSource& source() { return source_; }
  std::vector<tree::Place> Entries(const std::string& path) { return Below(Resolve(path)); }
  tree::Place Resolve(const std::string& path) { return source_.session().Resolve(path); }
  std::vector<tree::Place> Below(const tree::Place& place) {
    return source_.session().Children(place);
  }

  static json ValueAt(const tree::Place& place) {
    return std::visit([](const auto& datum) { return json(datum); },
                      std::get<tree::Value>(place.entry().node).get());
  }

  json operator[](const std::string& path) { return ValueAt(Resolve(path)); }

  json Pick(const tree::Place& directory, const std::vector<std::string>& names) {
    json values = json::array();
    for (const std::string& name : names) {
      values.push_back(ValueAt(source_.session().Child(directory, name).value()));
    }
    return values;
  }

  json PickFromEach(const std::string& path, const std::vector<std::string>& names) {
    json rows = json::array();
    for (const tree::Place& entry : Entries(path)) rows.push_back(Pick(entry, names));
    return rows;
  }

  // Every value below, in order.
  json All(const tree::Place& place) {
    json values = json::array();
    const auto collect = [&](std::string_view, const tree::Value& value) {
      std::visit([&](const auto& datum) { values.push_back(datum); }, value.get());
    };
    tree::Walk(source_.session().tree(), place, collect, tree::ThrowDamage);
    return values;
  }
  json All(const std::string& path) { return All(Resolve(path)); }

 private:
  OpenSource source_;
};

template <class Check>
void ForEachRealSave(const Check& check) {
  ASSERT_EQ(RealSlotNames().size(), 35U);
  for (const std::string& name : RealSlotNames()) {
    SCOPED_TRACE(name);
    RealSave save(name);
    json expected = json::parse(ReadFile(SharedPath("fallout/expected/saves/" + name + ".json")));
    check(save, expected, RealSlot(name));
  }
}

void ExpectSame(RealSave& save, const std::string& directory, json& expected,
                const std::map<std::string, std::string>& keys_by_name) {
  for (const auto& [name, key] : keys_by_name) {
    EXPECT_EQ(save[JoinPath(directory, name)], expected.at(key.empty() ? name : key)) << name;
  }
}

void ExpectBlocks(RealSave& save, const std::string& directory, const std::string& file,
                  const json& offsets) {
  Numbers expected;
  for (const json& offset : offsets) expected.push_back(offset);
  std::sort(expected.begin(), expected.end());
  std::string whole;
  Numbers found = {0};
  for (const tree::Place& block : save.Entries(directory)) {
    whole += save.source().session().Read(block);
    found.push_back(std::ssize(whole));
  }
  EXPECT_EQ(found, expected);
  EXPECT_TRUE(whole == Decoded(ReadFile(file)));
}

void ExpectPlayer(RealSave& save, json& expected) {
  ExpectSame(save, "player", expected["player"],
             {{"hit_points", ""},
              {"radiation", ""},
              {"poison", ""},
              {"tile", ""},
              {"elevation", ""},
              {"skill_points", ""},
              {"level", ""},
              {"experience", ""}});
  EXPECT_EQ(save.PickFromEach("player/inventory", {"pid", "count"}),
            expected["player"]["inventory"]);
  EXPECT_EQ(save.All("player/stats"), expected["critter"]["base_stats"]);
  EXPECT_EQ(save.All("player/bonus"), expected["critter"]["bonus_stats"]);
  EXPECT_EQ(save.All("player/skills"), expected["critter"]["skills"]);
  EXPECT_EQ(save.All("player/perks"), expected["perks"][0]);
  EXPECT_EQ(save.All("player/skill_uses"), expected["skill_usage"]);
  for (const std::string list : {"kills", "tagged_skills", "traits"}) {
    EXPECT_EQ(save.All("player/" + list), expected[list]) << list;
  }
  EXPECT_EQ(save["player/last_level_handled"], expected["editor"]["last_level"]);
}

void ExpectQueue(RealSave& save, const json& events) {
  ASSERT_EQ(save.Entries("queue").size(), events.size());
  for (std::size_t i = 0; i < events.size(); ++i) {
    json words = {events[i]["type"], events[i]["time"], events[i]["object_id"]};
    for (const json& word : events[i]["data"]) words.push_back(word);
    EXPECT_EQ(save.All("queue/" + std::to_string(i)), words);
  }
}

void ExpectSecondWorld(RealSave& save, json& world) {
  ExpectSame(save, "worldmap", world,
             {{"town", "area"},
              {"met_horrigan", ""},
              {"car/fuel", "car_fuel"},
              {"car/town", "car_area"},
              {"car/driving", "in_car"},
              {"encounter/map", "encounter_map"}});
  ASSERT_EQ(save.Entries("worldmap/towns").size(), world["cities"].size());
  for (std::size_t i = 0; i < world["cities"].size(); ++i) {
    const std::string town = "worldmap/towns/" + std::to_string(i);
    json& city = world["cities"][i];
    ExpectSame(save, town, city, {{"known", "state"}, {"visited", ""}, {"x", ""}, {"y", ""}});
    EXPECT_EQ(save.All(town + "/entrances"), city["entrances"]);
  }
  EXPECT_EQ(save.PickFromEach("worldmap/encounter_counters", {"table", "entry", "times_left"}),
            world["encounter_counters"]);
  std::vector<std::string> fog(30);
  for (std::size_t tile = 0; tile < 20; ++tile) {
    for (std::size_t square = 0; square < 42; ++square) {
      fog[tile / 4 * 6 + square / 7] += world["tiles"][tile][square].get<char>();
    }
  }
  EXPECT_EQ(save.All("worldmap/fog"), json(fog));
}

void ExpectFirstWorld(RealSave& save, json& world) {
  ExpectSame(save, "worldmap", world, {{"town", ""}, {"town_section", "section"}});
  for (std::size_t i = 0; i < 12; ++i) {
    const std::string town = "worldmap/towns/" + std::to_string(i);
    EXPECT_EQ(save[town + "/known"], world["visited"].get<int>() >> i & 1);
    EXPECT_EQ(save.All(town + "/entrances"), world["entrances"][i]);
  }
  std::vector<std::string> fog;
  for (const std::vector<char> row : world["grid"]) fog.emplace_back(row.begin(), row.end());
  EXPECT_EQ(save.All("worldmap/fog"), json(fog));
}

TEST(RealSaveTest, SaveDatAgreesWithAnIndependentReader) {
  SKIP_WITHOUT_SHARED_DATA();
  ForEachRealSave([](RealSave& save, json& expected, const std::string& folder) {
    ExpectSame(save, "header", expected["header"],
               {{"game_time", ""},
                {"game_year", ""},
                {"game_month", ""},
                {"game_day", ""},
                {"elevation", ""},
                {"map_index", ""},
                {"map", "map_file"},
                {"saved_day", "file_day"}});
    EXPECT_EQ(save.source().Get("header/name"), expected["header"]["name"]);
    EXPECT_EQ(save.All("globals"), expected["globals"]);
    ExpectBlocks(save, "blocks", folder + "/SAVE.DAT", expected["blocks"]);
    ExpectPlayer(save, expected);
    ExpectQueue(save, expected["queue"]);
    ExpectSame(save, "worldmap", expected["world_map"], {{"x", ""}, {"y", ""}});
    (expected["game"] == 1 ? ExpectFirstWorld : ExpectSecondWorld)(save, expected["world_map"]);
    for (const auto& preference : expected["preferences"].items()) {
      EXPECT_EQ(save["preferences/" + preference.key()], preference.value());
    }
    EXPECT_EQ(save.All("movies"), expected["movies"]);
    EXPECT_EQ(save["combat/active"] == 1, expected["combat"]["active"]);
    EXPECT_EQ(save["interface/active_hand"], expected["interface"]["hand"]);
    EXPECT_EQ(save.Entries("ai").size(), expected["ai_packets"].size());
    EXPECT_EQ(save.Entries("party").size(), expected["party"]["ids"].size());
    for (const json& id : expected["party"]["ids"]) {
      EXPECT_EQ(save["party/" + id.dump() + "/pid"].get<int>() & 0xFFFFFF, id.get<int>() - 18000);
    }
  });
}

TEST(RealSaveTest, MapsAgreeWithAnIndependentReader) {
  SKIP_WITHOUT_SHARED_DATA();
  ForEachRealSave([](RealSave& save, json& expected, const std::string& folder) {
    EXPECT_EQ(save.Entries("maps").size(), expected["map_data"].size());
    for (const auto& each : expected["map_data"].items()) {
      SCOPED_TRACE(each.key());
      const std::string map = "maps/" + each.key().substr(0, each.key().find('.'));
      json& data = each.value();
      ExpectSame(save, map + "/header", data, {{"name", ""}, {"index", "map_index"}});
      EXPECT_EQ(save.All(map + "/vars"), data["map_vars"]);
      json locals = json::object();
      for (const tree::Place& script : save.Entries(map + "/locals")) {
        locals[script.entry().id] = save.All(script);
      }
      EXPECT_EQ(locals, data["locals_by_sid"]);
      EXPECT_EQ(save.Entries(map + "/scripts").size(), data["script_count"]);
      EXPECT_EQ(save.PickFromEach(map + "/objects/critters", {"id", "pid", "tile", "hit_points"}),
                data["critters_id_pid_tile_hp"]);
      ExpectBlocks(save, map + "/blocks", folder + "/" + each.key(), data["blocks"]);

      const Bytes bytes = ToBytes(AsBytes(Decoded(ReadFile(folder + "/" + each.key()))));
      fallout::MapFile file(bytes);
      EXPECT_EQ(file.objects().top().size(), data["top_level_objects"]);
      EXPECT_EQ(file.FindObjects().size(), data["all_objects"]);
      EXPECT_TRUE(file.Encode() == bytes);
    }
  });
}

TEST(RealSaveTest, SaveDatEncodesToTheSameBytes) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string& name : RealSlotNames()) {
    const Bytes bytes = ToBytes(AsBytes(ReadFile(RealSlot(name) + "/SAVE.DAT")));
    fallout::SaveDat save(bytes);
    save.body();
    EXPECT_TRUE(save.Encode() == bytes) << name;
  }
}

// At these sizes the counts alone add up, to a save with other values.
TEST(RealSaveTest, ATruncatedSaveIsNotTakenForAWholeOne) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::multimap<std::string, std::size_t> cuts = {
      {"f1-02", 37950}, {"f2-01", 63762},    {"f2-01", 63234},   {"f2-05", 63829},
      {"f2-06", 64156}, {"f2-07", 64024},    {"f2-10", 63661},   {"f2-13", 66050},
      {"f2-14", 65133}, {"f2-rp-02", 65302}, {"f2-rp-03", 67206}};
  for (const auto& [name, size] : cuts) {
    fallout::SaveDat save(ToBytes(AsBytes(ReadFile(RealSlot(name) + "/SAVE.DAT")).first(size)));
    EXPECT_FALSE(save.HasBody()) << name;
  }
}

TEST(RealSaveTest, CheckFindsErrorsOnlyWhereFilesAreMissing) {
  SKIP_WITHOUT_SHARED_DATA();
  ForEachRealSave([](RealSave&, json& expected, const std::string& folder) {
    const std::string lines = CheckLines(folder);
    EXPECT_EQ(lines.find(": error: ") == std::string::npos, expected["missing_maps"].empty());
    for (const std::string map : expected["missing_maps"]) {
      EXPECT_THAT(lines, HasSubstr(map + ": error: is missing"));
    }
    for (const std::string map : expected["unlisted_maps"]) {
      EXPECT_THAT(lines, AllOf(HasSubstr(map), HasSubstr(": warning: is unlisted")));
    }
  });
}

TEST(RealSaveTest, CleanMapsReadToTheirEnd) {
  SKIP_WITHOUT_SHARED_DATA();
  int maps = 0;
  for (const std::string game : {"f2", "f2-up", "f2-rp", "olympus"}) {
    const std::string folder = SharedPath("fallout/games/" + game + "/maps/");
    for (const std::string& name : ListDirectory(folder)) {
      if (!name.ends_with(".map")) continue;
      EXPECT_THAT(CheckLines(folder + name), Not(HasSubstr("error"))) << name;
      ++maps;
    }
  }
  EXPECT_GE(maps, 13);
}

}  // namespace
}  // namespace wastefs::testing
