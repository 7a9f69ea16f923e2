#include "codec/io/text.h"
#include "fs/wasteland/check/problems.h"
#include "fs/wasteland/view/nodes.h"

namespace wastefs::wasteland {
namespace {

std::string DescribeLocation(GameFolder& game, std::size_t location) {
  const std::optional<FileBlock> map = game.FindLocation(location);
  const std::string_view place = map ? map->file.PlaceName(map->extent) : "";
  return place.empty() ? fmt::format("location {}", location)
                       : fmt::format("{} (location {})", place, location);
}

std::string SummarizeCharacter(ByteView record, std::size_t number) {
  return fmt::format("  {} {:<13}  level {}, {}, constitution {}/{}\n", number,
                     Printable(GetText(record, kCharacterName)), GetNumber(record, kLevel),
                     Printable(GetText(record, kRank)), GetNumber(record, kConstitution),
                     GetNumber(record, kMaxConstitution));
}

std::string SummarizeSavegame(GameFolder& game) {
  Savegame& savegame = game.File(game.CurrentDisk()).OpenSavegame();
  const ByteView body = savegame.body();
  std::string text = fmt::format("save {}, at {:02}:{:02}\n", GetNumber(body, kSerial),
                                 GetNumber(body, kHour), GetNumber(body, kMinute));
  for (std::size_t party = 0; party < kPartyCount; ++party) {
    const Bytes members = savegame.Members(party);
    if (members.empty()) continue;
    const ByteView record = savegame.Party(party);
    text += fmt::format("party {}: {}, x {}, y {}\n", party,
                        DescribeLocation(game, GetIndex(record, kPartyLocation)),
                        GetNumber(record, kPartyX), GetNumber(record, kPartyY));
    for (const std::uint8_t number : members) {
      if (number <= kMaxCharacters)
        text += SummarizeCharacter(savegame.CharacterRecord(number), number);
    }
  }
  return text;
}

std::string DescribeFile(GameFolder& game, const GameFile& file) {
  std::string text = fmt::format(
      "{}: {} maps, {} savegame, {} shop list{}, located by {}", Printable(file.name()),
      file.Count(BlockKind::kMap), file.Count(BlockKind::kSavegame), file.Count(BlockKind::kShop),
      file.Count(BlockKind::kShop) == 1 ? "" : "s",
      file.is_scanned() ? "their checksums" : "the tables of " + game.executable_name());
  if (file.is_scanned()) {
    text +=
        file.has_locations()
            ? "; locations are those of the shipped game, whose maps have the same number and edges"
            : "; locations are not shown, since only the game's own WL.EXE has them";
  }
  return text + '\n';
}

std::string DescribeCurrentSave(GameFolder& game) {
  const std::size_t disk = game.CurrentDisk();
  const auto serials = game.Serials();
  return fmt::format(
      "{}/save, with serial {}; the other {}\n", kDiskDirectories[disk], *serials[disk],
      serials[1 - disk] ? fmt::format("has {}", *serials[1 - disk]) : "cannot be read");
}

std::string TextOrCause(std::string (*report)(GameFolder&), GameFolder& game) {
  std::string text;
  const std::optional<Error> error = DamageIn([&] { text = report(game); });
  return error ? Printable(error->what()) + '\n' : text;
}

}  // namespace

std::string GameSummary(GameFolder& game) {
  std::string text = "Wasteland: " + TextOrCause(SummarizeSavegame, game) + '\n';
  for (const FileBlock& map : game.Blocks(BlockKind::kMap)) {
    const std::optional<std::size_t> location = map.extent.location;
    text += map.MapPath() + (location ? "  " + DescribeLocation(game, *location) : "") + '\n';
  }
  return text;
}

std::string GameStatus(GameFolder& game) {
  std::string text = "game: Wasteland\n";
  for (const GameFile* const file : game.Files()) text += DescribeFile(game, *file);
  text += fmt::format("names: from {}\n", game.NamesSource());
  text += "save: " + TextOrCause(DescribeCurrentSave, game);
  for (const Problem& problem : FindProblems(game)) text += ToLine(problem) + '\n';
  return text;
}

}  // namespace wastefs::wasteland
