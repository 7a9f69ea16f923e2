#include <random>

#include "codec/io/text.h"
#include "fs/tree/open_directory.h"
#include "fs/tree/walk.h"
#include "tests/fallout/save/slot_fixture.h"
#include "tests/support/process.h"

namespace wastefs::testing {
namespace {

struct Seen {
  std::string path;
  tree::Datum datum;
  tree::Type type;
  bool is_writable;
};

std::vector<Seen> ValuesBelow(const std::string& slot, const std::string& directory) {
  std::vector<Seen> values;
  const auto collect = [&](std::string_view path, const tree::Value& value) {
    values.push_back({JoinPath(directory, path), value.get(), value.type, bool(value.set)});
  };
  OpenSource source(slot);
  tree::Walk(source.session().tree(), source.session().Resolve(directory), collect,
             tree::ThrowDamage);
  return values;
}

bool ContainsAny(const std::string& path, const std::vector<std::string>& parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const std::string& part) { return path.find(part) != std::string::npos; });
}

// As docs/fallout-saves.md lists them. Other tests check each.
bool HasSideEffects(const std::string& path) {
  return ContainsAny(
      path, {"/stats/",   "/bonus/",    "/perks/", "/traits/", "/worn",   "_hand",  "/dead",
             "/tile",     "/elevation", "/hidden", "time",     "/owner",  "/stat_", "/amount_",
             "/starting", "/perk",      "/level",  "/healing", "/script", "/type",  "/open"});
}

std::size_t DifferingBytes(const FileContents& before, const FileContents& after) {
  std::size_t count = 0;
  for (const std::string& name : DifferingFiles(before, after)) {
    const std::string& old = before.at(name);
    const std::string& now = after.at(name);
    EXPECT_EQ(old.size(), now.size()) << name;
    for (std::size_t i = 0; i < std::min(old.size(), now.size()); ++i) count += old[i] != now[i];
  }
  return count;
}

std::string RandomDirectory(const std::string& slot, std::mt19937& random) {
  const std::vector<std::string> maps = OpenSource(slot).List("maps");
  std::vector<std::string> directories = {"globals", "player",      "party", "worldmap",
                                          "queue",   "preferences", "ai",    "movies"};
  for (const std::string part : {"vars", "locals", "header", "objects/critters", "objects/items"}) {
    if (!maps.empty()) directories.push_back("maps/" + maps[random() % maps.size()] + "/" + part);
  }
  return directories[random() % directories.size()];
}

void EditOneValueAndBack(const std::string& slot, const FileContents& original,
                         std::mt19937& random, int& edits) {
  const std::string directory = RandomDirectory(slot, random);
  const std::vector<Seen> before = ValuesBelow(slot, directory);
  if (before.empty()) return;
  const std::size_t chosen = random() % before.size();
  const Seen& value = before[chosen];
  if (!value.is_writable || value.type.kind != tree::Kind::kInteger ||
      !value.type.range->Contains(std::get<std::int64_t>(value.datum))) {
    return;
  }
  const bool is_plain = !HasSideEffects(value.path);
  if (!is_plain && !ContainsAny(value.path, {"/stats/", "/bonus/", "/perks/", "/traits/"})) return;
  const std::int64_t number =
      std::uniform_int_distribution(value.type.range->min, value.type.range->max)(random);
  SCOPED_TRACE(value.path + " = " + std::to_string(number));
  if (value.path.ends_with("_ADDICT")) return;  // A global that brings events with it.
  OpenSource source(slot);
  if (const int refusal = source.Write(value.path, std::to_string(number)); refusal != 0) {
    // The rules allow less than a field can hold.
    EXPECT_TRUE(refusal == EINVAL || refusal == ERANGE) << source.refusal();
    EXPECT_THAT(DifferingFiles(original, ReadFiles(slot)), IsEmpty());
    return;
  }
  ++edits;

  const std::vector<Seen> after = ValuesBelow(slot, directory);
  ASSERT_EQ(after.size(), before.size());
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (i != chosen && !is_plain && ContainsAny(after[i].path, {"/stats/", "/bonus/"})) continue;
    const bool follows = !after[i].is_writable && after[i].path.ends_with("/visited");
    EXPECT_TRUE(follows || tree::IsSame(after[i].datum, i == chosen ? number : before[i].datum))
        << after[i].path;
  }
  const FileContents edited = ReadFiles(slot);
  for (const std::string& name : DifferingFiles(original, edited)) {
    const std::size_t changed =
        DifferingBytes({{name, Decoded(original.at(name))}}, {{name, Decoded(edited.at(name))}});
    EXPECT_LE(changed, !is_plain ? 60U : directory == "globals" ? 8U : 4U);
    CreateFile(JoinPath(slot, name), AsBytes(original.at(name)));
  }
}

TEST(RealEditTest, ARandomValueChangesAlone) {
  SKIP_WITHOUT_SHARED_DATA();
  std::mt19937 random(4);
  int edits = 0;
  for (const std::string& name : RealSlotNames()) {
    SCOPED_TRACE(name);
    const Scratch scratch;
    const std::string slot = scratch.Copy(RealSlot(name), "slot");
    const FileContents original = ReadFiles(slot);
    for (int i = 0; i < 10; ++i) EditOneValueAndBack(slot, original, random, edits);
  }
  EXPECT_GT(edits, 140);
}

TEST(RealEditTest, AddingThenRemovingGivesTheSameBytes) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string& name : RealSlotNames()) {
    SCOPED_TRACE(name);
    const Scratch scratch;
    const std::string slot = scratch.Copy(RealSlot(name), "slot");
    OpenSource source(slot);
    const std::string pid =
        source.Get("player/inventory/" + source.List("player/inventory")[0] + "/pid");
    std::vector<std::pair<std::string, tree::Assignment>> additions = {
        {"player/inventory/" + pid + ".99", {"count", "3"}}, {"queue/999", {"time", "4294967295"}}};
    if (const std::vector<std::string> maps = source.List("maps"); !maps.empty()) {
      additions.push_back({"maps/" + maps[0] + "/objects/items/17500", {"pid", pid}});
    }
    for (const auto& [entry, line] : additions) {
      const std::string directory = entry.substr(0, entry.rfind('/'));
      const std::vector<std::string> before = source.List(directory);
      ASSERT_EQ(source.Set({{entry + "/" + line.path, line.text}}), 0) << source.refusal();
      ASSERT_EQ(source.List(directory).size(), before.size() + 1);
      const std::string added =
          line.path == "pid" ? entry : directory + "/" + source.List(directory).back();
      ASSERT_EQ(source.Write(added + "/remove", "1"), 0) << source.refusal();
    }
    const FileContents original = ReadFiles(RealSlot(name));
    for (const std::string& file : DifferingFiles(original, ReadFiles(slot))) {
      EXPECT_TRUE(Decoded(original.at(file)) == Decoded(ReadFile(JoinPath(slot, file)))) << file;
    }
  }
}

template <class T>
const T& OneOf(const std::vector<T>& all, std::mt19937& random) {
  return all[random() % all.size()];
}

// Lines that call for side effects of every kind, and of which none depends on another.
std::vector<tree::Assignment> LinesWithSideEffects(const std::string& slot, const std::string& map,
                                                   std::mt19937& random) {
  OpenSource source(slot);
  const std::string pid =
      source.Get("player/inventory/" + source.List("player/inventory")[0] + "/pid");
  std::vector<tree::Assignment> lines = {{"player/perks/13", "3"},
                                         {"player/stats/endurance", "2"},
                                         {"player/inventory/" + pid + ".99/count", "2"},
                                         {"header/game_time", "900000000"}};
  const auto add = [&](const std::string& directory, const std::string& value) {
    const std::vector<std::string> entries = source.List(directory);
    if (entries.empty()) return;
    lines.push_back({fmt::format("{}/{}/{}", directory, OneOf(entries, random), value), "1"});
  };
  add("queue", "time");
  add("party", "remove");
  add(map + "/scripts", "remove");
  add(map + "/objects/items", "remove");
  add(map + "/objects/critters", "dead");
  add(map + "/objects/critters", "inventory/" + pid + ".99/count");
  std::shuffle(lines.begin(), lines.end(), random);
  lines.resize(1 + random() % 4);
  return lines;
}

TEST(RealEditTest, NeitherIdleLinesNorTheOrderOfLinesChangeTheBytes) {
  SKIP_WITHOUT_SHARED_DATA();
  std::mt19937 random(13);
  int idle_lines = 0;
  for (const std::string& name : RealSlotNames()) {
    const Scratch scratch;
    const std::string slot = scratch.Copy(RealSlot(name), "slot");
    const std::string current = AsciiUpper(OpenSource(slot).Get("header/map"));
    const std::string map = "maps/" + current.substr(0, current.find('.'));
    if (std::ranges::count(OpenSource(slot).List("maps"), map.substr(5)) == 0) continue;
    std::vector<tree::Assignment> lines = LinesWithSideEffects(slot, map, random);
    const std::string plain = scratch.Copy(slot, "plain");
    OpenSource edited(plain);
    ASSERT_EQ(edited.Set(lines), 0) << name << ": " << edited.refusal();

    // Values of a directory that the edit leaves as it is override no side effect.
    for (const std::string& directory :
         std::vector<std::string>{"header", "player/bonus", "party", "roster", "queue",
                                  map + "/scripts", map + "/objects/items"}) {
      const std::vector<Seen> before = ValuesBelow(slot, directory);
      const auto is_same = [](const Seen& a, const Seen& b) {
        return a.path == b.path && tree::IsSame(a.datum, b.datum);
      };
      if (before.empty() || !std::ranges::equal(before, ValuesBelow(plain, directory), is_same))
        continue;
      const std::string& path = OneOf(before, random).path;
      if (std::ranges::count(lines, path, &tree::Assignment::path) > 0) continue;
      lines.push_back({path, OpenSource(slot).Get(path)});
      ++idle_lines;
    }
    std::shuffle(lines.begin(), lines.end(), random);
    OpenSource source(slot);
    ASSERT_EQ(source.Set(lines), 0) << name << ": " << source.refusal();
    EXPECT_THAT(DifferingFiles(ReadFiles(plain), ReadFiles(slot)), IsEmpty()) << name;
  }
  EXPECT_GT(idle_lines, 100);
}

TEST(RealEditTest, ARemovedScriptTakesItsTimerWhateverElseIsNamed) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string alone = scratch.Copy(RealSlot("f2-04"), "alone");
  const std::string beside = scratch.Copy(RealSlot("f2-04"), "beside");
  const tree::Assignment removal{"maps/DENBUS1/scripts/67108879/remove", "1"};
  ASSERT_THAT(OpenSource(alone).Read("queue.txt"), HasSubstr("sid = 67108879"));
  ASSERT_EQ(OpenSource(alone).Set({removal}), 0);
  ASSERT_EQ(OpenSource(beside).Set({removal, {"maps/DENBUS1/objects/items/1198/hidden", "0"}}), 0);
  EXPECT_THAT(OpenSource(alone).Read("queue.txt"), Not(HasSubstr("sid = 67108879")));
  EXPECT_THAT(DifferingFiles(ReadFiles(alone), ReadFiles(beside)), IsEmpty());
}

void ExpectSheetsCarry(const std::vector<std::string>& saves) {
  for (std::size_t i = 0; i + 1 < saves.size(); ++i) {
    SCOPED_TRACE(saves[i] + " to " + saves[i + 1]);
    const Scratch scratch;
    const std::string copy = scratch.Copy(RealSlot(saves[i]), "copy");
    const std::string next = RealSlot(saves[i + 1]);
    const Outcome applied = Wastefs({"apply", copy}, Wastefs({"diff", "--sheet", copy, next}).out);
    ASSERT_EQ(applied.status, 0) << applied.err;
    const std::string left = Wastefs({"diff", "--sheet", copy, next}).out;
    for (const std::string_view line : Split(left, '\n')) {
      EXPECT_TRUE(line.empty() || line.starts_with('#')) << line;
    }
    EXPECT_TRUE(OpenSource(copy).Read("queue.txt") == OpenSource(next).Read("queue.txt"));
    EXPECT_THAT(CheckLines(copy), Not(HasSubstr(": error: ")));
  }
}

TEST(RealEditTest, SheetsCarryAPlaythroughFromSaveToSave) {
  SKIP_WITHOUT_SHARED_DATA();
  ExpectSheetsCarry({"f2-04", "f2-05", "f2-06", "f2-07", "f2-08", "f2-09", "f2-10", "f2-11",
                     "f2-12", "f2-13", "f2-14"});
}

TEST(RealEditTest, SheetsCarryFallout1AndATotalConversion) {
  SKIP_WITHOUT_SHARED_DATA();
  ExpectSheetsCarry({"f1-02", "f1-01"});
  ExpectSheetsCarry({"f1-05", "f1-04"});
  ExpectSheetsCarry({"f1-05", "f1-03"});  // Their perks differ, and a bonus from them does not.
  ExpectSheetsCarry({"f2-tc-04", "f2-tc-01", "f2-tc-02", "f2-tc-05"});
}

TEST(RealEditTest, ASheetOpensAndClosesDoors) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string copy = scratch.Copy(RealSlot("f2-11"), "copy");
  const auto difference = [&] { return Wastefs({"diff", copy, RealSlot("f2-12")}).out; };
  ASSERT_THAT(difference(), AllOf(HasSubstr("/open: 0 -> 1"), HasSubstr("/open: 1 -> 0")));
  const std::string sheet = Wastefs({"diff", "--sheet", copy, RealSlot("f2-12")}).out;
  ASSERT_EQ(Wastefs({"apply", copy}, sheet).status, 0);
  EXPECT_THAT(difference(), Not(HasSubstr("/scenery/")));
}

// The game made these bonuses, so taking the suit off must leave none.
TEST(RealEditTest, ArmorComesOffWithoutATrace) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::map<std::string, std::string> suits = {
      {"f1-03", "2"},   {"f1-04", "232"}, {"f1-05", "3"},     {"f2-04", "1"},   {"f2-08", "265"},
      {"f2-09", "524"}, {"f2-12", "3"},   {"f2-rp-03", "74"}, {"f2-rp-04", "2"}};
  for (const auto& [name, pid] : suits) {
    SCOPED_TRACE(name);
    const Scratch scratch;
    const std::string slot = scratch.Copy(RealSlot(name), "slot");
    OpenSource source(slot);
    ASSERT_EQ(source.Write("player/inventory/" + pid + "/worn", "0"), 0) << source.refusal();
    for (const Seen& bonus : ValuesBelow(slot, "player/bonus")) {
      if (!ContainsAny(bonus.path, {"/armor_class", "/threshold_", "/resistance_"})) continue;
      EXPECT_EQ(std::get<std::int64_t>(bonus.datum), 0) << bonus.path;
    }
    ASSERT_EQ(source.Write("player/inventory/" + pid + "/worn", "1"), 0);
    EXPECT_TRUE(ReadFile(slot + "/SAVE.DAT") == ReadFile(RealSlot(name) + "/SAVE.DAT"));
  }
}

TEST(RealEditTest, ARealFightFollowsTheCrittersOfItsMap) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string slot = scratch.Copy(RealSlot("f1-05"), "slot");
  OpenSource source(slot);
  ASSERT_EQ(source.Write("maps/MBENT/objects/critters/18122/remove", "1"), 0) << source.refusal();
  EXPECT_EQ(source.List("combat/fight/turns").size(), 2U);
  EXPECT_THAT(source.List("party"), ElementsAre("tycho"));
  EXPECT_EQ(CheckLines(slot), "");
}

}  // namespace
}  // namespace wastefs::testing
