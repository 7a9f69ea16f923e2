#include "codec/fallout/save/save_layout.h"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>

#include "codec/fallout/map/object.h"
#include "codec/fallout/save/event_queue.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::int32_t kMaxListedMaps = 65535;
constexpr std::size_t kMaxMapNameSize = 64;
constexpr std::size_t kMaxPartySize = 1024;
constexpr std::int32_t kMaxCombatants = 1 << 16;
// Counted in bytes stepped over. A real save takes under a thousandth of it.
constexpr std::size_t kTailSearchBudget = std::size_t{1} << 29;

constexpr std::size_t kProgressSize = 20;

// Counts alone would let a truncated file pass for a whole one with other counts, since much of it
// is zeros. So a reading must also find two numbers that the engines keep far from zero: the
// brightness, a float a little above 1, and the party's next script, which starts at 20000.
constexpr std::size_t kBrightnessAfterProgress = 8 + 4 + settings_field::kBrightness.offset;
constexpr std::int32_t kLeastBrightness = std::bit_cast<std::int32_t>(0.1F);
constexpr std::int32_t kMostBrightness = std::bit_cast<std::int32_t>(10.0F);
constexpr std::int32_t kLeastPartyScript = 10000;
constexpr std::int32_t kMostPartyScript = 0xFFFFFF;

bool IsBrightnessAhead(Probe probe, std::size_t distance) {
  probe.Skip(distance + kBrightnessAfterProgress);
  probe.Count(kLeastBrightness, kMostBrightness);
  return probe.ok();
}

// The count, that many names that end in ".SAV", and the size of the automap.
std::optional<FrontLayout> ProbeMapList(ByteView file, std::size_t offset) {
  Probe probe(file, offset);
  std::size_t left = probe.Count(1, kMaxListedMaps);
  if (!probe.ok()) return std::nullopt;
  FrontLayout front{.globals_size = offset - kGlobalsOffset};
  for (; left > 0; --left) {
    const std::string_view rest = AsText(file).substr(probe.offset(), kMaxMapNameSize);
    const std::size_t size = rest.find('\0');
    if (size == std::string_view::npos || size <= 4 ||
        !EqualsIgnoringCase(rest.substr(size - 4, 4), ".SAV")) {
      return std::nullopt;
    }
    front.maps.emplace_back(rest.substr(0, size));
    probe.Skip(size + 1);
  }
  probe.Next();
  if (!probe.ok()) return std::nullopt;
  front.game = front.globals_size % kIntSize == 1 ? Game::kFallout1 : Game::kFallout2;
  front.map_list_size = probe.offset() - offset;
  probe.Skip(front.globals_size + object_field::kPid.offset);
  front.reaches_player = probe.Next() == kPlayerPid;
  return front;
}

void ProbeCombat(Probe& probe, Game game) {
  if (probe.Count(0, 15) % 2 == 0) return;
  probe.Skip(3 * kIntSize);
  const std::size_t fighting = probe.Count(0, kMaxCombatants);
  const std::size_t watching = probe.Count(0, kMaxCombatants);
  const std::size_t total = probe.Count(0, kMaxCombatants);
  probe.Require(fighting + watching == total);
  probe.Skip(kIntSize + total * (game == Game::kFallout1 ? 1 : 5) * kIntSize);
}

// Reads what follows the player's inventory, for one party size and one number of AI packets.
class TailProbe {
 public:
  TailProbe(ByteView file, std::size_t offset, Game game, BodyLayout& layout)
      : probe_(file, offset), game_(game), layout_(layout), start_(offset) {}

  const Probe& probe() const { return probe_; }

  void ReadThroughCombat() {
    const bool is_first = game_ == Game::kFallout1;
    probe_.Count(0, kLastTile);
    End(section::kCenterTile);
    Fixed(section::kCritter, is_first ? 372 : 376);
    Fixed(section::kKills, is_first ? 60 : 76);
    Fixed(section::kTaggedSkills, 16);
    Fixed(section::kPerks, layout_.party_size * PerkCount(game_) * kIntSize);
    ProbeCombat(probe_, game_);
    End(section::kCombat);
  }

  // Nearly every try fails here, at the cost of one int.
  bool MayReadRest() const {
    return game_ == Game::kFallout1 ||
           IsBrightnessAhead(probe_, layout_.ai_packets * ai_field::kSize + kProgressSize);
  }

  void ReadRest() {
    const bool is_first = game_ == Game::kFallout1;
    if (!is_first) Fixed(section::kAi, layout_.ai_packets * ai_field::kSize);
    Fixed(section::kProgress, kProgressSize);
    if (is_first) ReadQueue();
    probe_.Require(IsBrightnessAhead(probe_, 0));
    Fixed(section::kTraits, 8);
    Fixed(section::kAutomap, 4);
    Fixed(section::kPreferences, 80);
    Fixed(section::kEditor, 5);
    layout_.world = ProbeWorld(probe_, game_);
    if (!probe_.ok()) return;
    End(section::kWorldMap);
    Fixed(section::kMovies, is_first ? 14 : 17);
    Fixed(section::kSkillUsage, 216);
    const std::size_t members = probe_.Count(1, kMaxPartySize);
    probe_.Count(kLeastPartyScript, kMostPartyScript);
    Fixed(section::kParty,
          (members - 1) * kIntSize + (layout_.party_size - 1) * party_field::kLevelSize);
    if (!is_first) ReadQueue();
    Fixed(section::kInterface, 16);
  }

 private:
  void End(std::string_view name) {
    layout_.sections.push_back({name, start_, probe_.offset() - start_});
    start_ = probe_.offset();
  }

  void Fixed(std::string_view name, std::size_t size) {
    probe_.Skip(size);
    End(name);
  }

  void ReadQueue() {
    ProbeEventQueue(probe_, game_);
    End(section::kQueue);
  }

  Probe probe_;
  Game game_;
  BodyLayout& layout_;
  std::size_t start_;
};

// How many of `count` ints, from the int `first` on, lie outside `usual`.
std::size_t CountOutside(ByteView bytes, std::size_t first, std::size_t count, Range usual) {
  std::size_t odd = 0;
  for (std::size_t i = first; i < first + count; ++i) {
    if (!usual.Contains(IntAt(bytes, i * kIntSize))) ++odd;
  }
  return odd;
}

// The first int tells whether sneaking succeeds.
std::size_t OdditiesOfCritter(ByteView critter) {
  const ByteView base =
      critter.subspan(player_field::kCharacterOffset + character_field::kBase.first.offset);
  return CountOutside(critter, 0, 1, kYesOrNo) +
         CountOutside(base, kStrength, kPrimaryStatCount, {1, 10}) +
         CountOutside(base, kAge, 1, {16, 101}) + CountOutside(base, kSex, 1, kYesOrNo);
}

// Three are chosen at the start, and a perk gives the fourth.
std::size_t OdditiesOfTaggedSkills(ByteView skills) {
  constexpr std::int64_t kLastSkill = kSkillCount - 1;
  return CountOutside(skills, 0, 3, {0, kLastSkill}) + CountOutside(skills, 3, 1, {-1, kLastSkill});
}

// The game saves only while the player may act, which is bit 1 of the state. No editor has a reason
// to clear it, so it outweighs a whole set of edited stats.
std::size_t OdditiesOfCombat(ByteView combat) {
  return (IntAt(combat, 0) & 2) == 0 ? kPrimaryStatCount + 1 : 0;
}

// A packet begins with its number and four amounts. Its six settings are places in short lists.
std::size_t OdditiesOfAi(ByteView packets) {
  std::size_t odd = 0;
  for (; !packets.empty(); packets = packets.subspan(ai_field::kSize)) {
    odd += CountOutside(packets, 0, 5, kNotNegative) + CountOutside(packets, 36, 6, {-1, 15});
  }
  return odd;
}

// For each possible companion: a level, a count of the player's levels, and a yes or no.
std::size_t OdditiesOfLevels(ByteView levels) {
  std::size_t odd = 0;
  for (; !levels.empty(); levels = levels.subspan(party_field::kLevelSize)) {
    odd += CountOutside(levels, 0, 2, {0, 99}) + CountOutside(levels, 2, 1, kYesOrNo);
  }
  return odd;
}

// One reading of `file` with this layout, and how many of its values the game would not have
// written. None if it plainly takes a fight for AI packets.
Readings JudgeLayout(ByteView file, const BodyLayout& layout) {
  std::size_t odd = 0;
  std::size_t odd_in_combat = 0;
  std::size_t odd_in_ai = 0;
  for (const FileSection& part : layout.sections) {
    const ByteView bytes = file.subspan(part.offset, part.size);
    if (part.name == section::kCritter) odd += OdditiesOfCritter(bytes);
    if (part.name == section::kTaggedSkills) odd += OdditiesOfTaggedSkills(bytes);
    if (part.name == section::kCombat) odd_in_combat = OdditiesOfCombat(bytes);
    if (part.name == section::kAi) odd_in_ai = OdditiesOfAi(bytes);
    if (part.name == section::kParty) {
      odd += OdditiesOfLevels(bytes.last((layout.party_size - 1) * party_field::kLevelSize));
    }
  }
  // In a file that was cut short, such a reading can be the only one that ends with the file.
  if (odd_in_combat > 0 && odd_in_ai > 0) return {};
  return {.count = 1, .oddities = odd + odd_in_combat + odd_in_ai};
}

class TailSearch {
 public:
  TailSearch(ByteView file, const FrontLayout& front) : file_(file), front_(front) {}

  // The likeliest layout that `Read` found at this offset.
  BodyLayout& FoundAt(std::size_t offset) { return found_.at(offset); }

  Readings Read(std::size_t offset) {
    const bool has_unknowns = front_.game == Game::kFallout2;
    const std::size_t rows_that_fit = (file_.size() - offset) / (PerkCount(front_.game) * 4);
    const std::size_t most = has_unknowns ? std::min(kMaxPartySize, rows_that_fit) : 1;
    const FileSection player{section::kPlayer, front_.player_offset(),
                             offset - front_.player_offset()};
    Readings readings;
    BodyLayout tried;
    for (tried.party_size = 1; tried.party_size <= most; ++tried.party_size) {
      tried.sections.assign(1, player);
      TailProbe through_combat(file_, offset, front_.game, tried);
      through_combat.ReadThroughCombat();
      Spend(16 * tried.party_size);
      if (!through_combat.probe().ok()) continue;
      WeighEndings(through_combat, tried, has_unknowns ? tried.party_size : 0, readings);
    }
    return readings;
  }

 private:
  void WeighEndings(const TailProbe& through_combat, BodyLayout& tried, std::size_t most_packets,
                    Readings& readings) {
    const std::size_t sections = tried.sections.size();
    for (tried.ai_packets = 0; tried.ai_packets <= most_packets; ++tried.ai_packets) {
      if (!through_combat.MayReadRest()) continue;
      tried.sections.resize(sections);
      TailProbe rest = through_combat;
      rest.ReadRest();
      Spend(rest.probe().offset() - tried.sections[sections].end());
      if (!rest.probe().IsAtEnd()) continue;
      if (readings.Weigh(JudgeLayout(file_, tried))) {
        found_[tried.sections.front().end()] = tried;
      }
    }
  }

  void Spend(std::size_t bytes) {
    spent_ += 128 + bytes;
    if (spent_ > kTailSearchBudget) {
      Fail(Code::kDamaged, "offset {}: too many ways to read on", front_.player_offset());
    }
  }

  ByteView file_;
  const FrontLayout& front_;
  std::map<std::size_t, BodyLayout> found_;
  std::size_t spent_ = 0;
};

}  // namespace

FrontLayout FindFrontLayout(ByteView file) {
  std::vector<FrontLayout> whole;
  std::vector<FrontLayout> broken;
  for (std::size_t at = kGlobalsOffset; at + 2 * kIntSize < file.size(); at += kIntSize) {
    // A whole reading needs room for a second copy, and beats any other.
    if (!whole.empty() && 2 * at - kGlobalsOffset > file.size()) break;
    // The count is small, and a name follows it. Few ints of the globals look like that.
    if (file[at + 1] != 0 || file[at + 5] == 0 || file[at + 6] == 0) continue;
    for (const std::size_t offset : {at, at + 1}) {
      if (std::optional<FrontLayout> front = ProbeMapList(file, offset)) {
        (front->reaches_player ? whole : broken).push_back(std::move(*front));
      }
    }
  }
  std::vector<FrontLayout>& readings = whole.empty() ? broken : whole;
  if (readings.size() != 1) {
    Fail(Code::kDamaged, "offset {}: {}", kGlobalsOffset,
         readings.empty() ? "truncated or corrupt: no list of maps follows the globals"
                          : "the number of globals can be read in more than one way");
  }
  return std::move(readings.front());
}

BodyLayout FindBodyLayout(ByteView file, const FrontLayout& front) {
  if (!front.reaches_player) {
    Fail(Code::kDamaged,
         "offset {}: truncated or corrupt: the player does not follow the globals' copy",
         std::min(front.player_offset(), file.size()));
  }
  TailSearch search(file, front);
  ObjectLayout player =
      FindOneObject(file, front.player_offset(), [&](std::size_t end) { return search.Read(end); });
  BodyLayout& layout = search.FoundAt(player.back().offset + std::size_t{player.back().size});
  layout.player = std::move(player);
  return std::move(layout);
}

}  // namespace wastefs::fallout
