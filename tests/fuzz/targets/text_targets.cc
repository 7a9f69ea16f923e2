#include "codec/io/code_page.h"
#include "codec/io/storage.h"
#include "codec/io/text.h"
#include "fs/source/game_source.h"
#include "fs/store/history_format.h"
#include "fs/tree/json.h"
#include "fs/tree/patch.h"
#include "fs/tree/session.h"
#include "fs/tree/sheet.h"
#include "tests/builders/fallout_slot.h"
#include "tests/builders/wasteland_game.h"
#include "tests/fuzz/targets/explore.h"
#include "tests/fuzz/targets/target.h"

namespace wastefs::fuzz {
namespace {

tree::Session SessionOf(const Stage& stage) {
  return {std::make_unique<GameSource>(stage.path(), SourceOptions()), CodePage()};
}

// What a user may save, into a Fallout slot or a Wasteland game. An input's first line is the path.
class Typist {
 public:
  Seeds Samples(const std::vector<std::string>& paths) {
    Seeds seeds;
    for (const std::string& path : paths) {
      tree::Session& session = SessionFor(path);
      seeds.push_back(ToBytes(AsBytes(path + "\n" + session.Read(session.Resolve(path)))));
    }
    return seeds;
  }

  void Save(ByteView input) {
    const std::string_view path = AsText(input).substr(0, AsText(input).find('\n'));
    const std::string_view content = AsText(input).substr(std::min(path.size() + 1, input.size()));
    tree::Session& session = SessionFor(path);
    testing::Succeeds([&] { session.CheckBeginning(session.Resolve(path), content); });
    session.Write(path, content, tree::EditMode::kRehearse);
  }

 private:
  tree::Session& SessionFor(std::string_view path) {
    return path.starts_with("game") ? wasteland_ : fallout_;
  }

  Stage slot_{testing::BuildSlot(testing::SampleFallout2Slot())};
  Stage game_{testing::BuildWastelandGame({.map_counts = {1, 1}, .slack = 40})};
  tree::Session fallout_ = SessionOf(slot_);
  tree::Session wasteland_ = SessionOf(game_);
};

void FuzzTyping(ByteView input) {
  static Typist typist;
  typist.Save(input);
}

Seeds SheetSeeds() {
  return Typist().Samples({"header.txt", "player/inventory.txt", "player/stats.txt", "queue.txt",
                           "party.txt", "worldmap/fog.txt", "maps/ARVILLAG/objects/critters.txt",
                           "game1/save/characters/1.txt", "game1/maps/00/strings.txt",
                           "game1/maps/00/tiles.txt"});
}

Seeds ValueSeeds() {
  return Typist().Samples({"header/name", "globals/18", "player/level",
                           "preferences/game_difficulty", "game1/save/characters/1/name",
                           "game1/maps/00/strings/1", "game1/maps/00/monsters/1/kind"});
}

Seeds JsonSeeds() {
  return TextSeeds(
      {R"({"header": {"name": "Ann\u00e9", "#version": 1}, "globals/18": -2, "x": [1.5, true]})",
       "\xEF\xBB\xBF# A comment\r\nglobals/18 = 1\r\n"});
}

void FuzzJson(ByteView input) {
  const std::string_view text = AsText(input);
  tree::JsonString(text);
  tree::GameOfPatch(text);
  tree::FindJsonStamp(text);
  tree::FindStamp(text);
  (tree::LooksLikeJson(text) ? tree::ParseJson(text)
                             : tree::ParseSheet(text))([](const tree::Assignment&) {});
}

void FuzzEscapes(ByteView input) {
  static const CodePage pages[] = {CodePage(), CodePage("CP866"), CodePage("GBK"),
                                   CodePage("UTF-8")};
  const std::string_view text = AsText(input);
  Slug(FoldCase(Printable(text)));
  for (const CodePage& page : pages) {
    Slug(page.ToUtf8(text));
    const std::string line = page.Escape(text);
    Require(line.find_first_of("\r\n\x1B") == std::string::npos, "escaped text is one safe line");
    Require(
        testing::Succeeds([&] { Require(page.Unescape(line) == text, "escaped text reads back"); }),
        "escaped text is accepted");
    testing::Succeeds([&] { page.Unescape(text); });
  }
}

Seeds HistorySeeds() {
  const store::HistoryEntry record{
      .undoes = {{1, 2}},
      .folders = {"/saves/SLOT01"},
      .directories = {"proto"},
      .files = {{"SAVE.DAT", 1, 2, {}, store::MakeDelta({}, AsBytes("old bytes"))}},
      .inputs = {{"TOWN.SAV", 3}},
      .description = {"/saves", "SLOT01/", {{"globals/18", "0", "1", true}}}};
  const Bytes frame = store::EncodeEntry(record);
  Bytes file = store::EncodeHeader({"/saves/SLOT01"});
  Append(file, frame);
  Append(file, frame);
  return {file, ToBytes(ByteView(frame).subspan(4, frame.size() - store::kFrameOverhead))};
}

// The input as a whole file, and then as the content of a frame with the right checksum.
void FuzzHistory(ByteView input) {
  Require(store::ParseHistory(input).end <= input.size(), "a history ends inside its file");
  Bytes frame;
  AppendNumber(frame, kU32Le, std::ssize(input));
  Append(frame, input);
  AppendNumber(frame, kI64Le, static_cast<std::int64_t>(Hash(input)));
  AppendNumber(frame, kU32Le, std::ssize(input));
  const std::optional<store::HistoryEntry> record = store::ParseEntry(frame);
  if (!record) return;
  Require(store::ParseEntry(store::EncodeEntry(*record)).has_value(), "a record reads back");
  std::optional<Bytes> bytes;
  if (!record->files.empty()) record->files[0].TakeBack(bytes);
}

}  // namespace

std::vector<Target> TextTargets() {
  return {
      {"sheet", SheetSeeds, FuzzTyping},
      {"value", ValueSeeds, FuzzTyping},
      {"json", JsonSeeds, FuzzJson},
      {"escapes",
       [] {
         return TextSeeds({" Caf\xE9 \\x41\\n\r\n", "Caf\xC3\xA9's #5"});
       },
       FuzzEscapes},
      {"history", HistorySeeds, FuzzHistory},
  };
}

}  // namespace wastefs::fuzz
