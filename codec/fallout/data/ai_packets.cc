#include "codec/fallout/data/ai_packets.h"

#include <fmt/format.h>

#include "codec/fallout/ini/scan.h"
#include "codec/fallout/map/ints.h"
#include "codec/fallout/world/schema.h"
#include "codec/fallout/world/world.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

// All in the order of the saved record.
constexpr std::string_view kAiNumbers =
    "packet_num max_dist min_to_hit min_hp aggression hurt_too_much secondary_freq called_freq "
    "font color outline_color chance";
constexpr std::string_view kAiTaunts =
    "run move attack miss hit_head hit_left_arm hit_right_arm hit_torso hit_right_leg hit_left_leg "
    "hit_eyes hit_groin";
constexpr std::string_view kAiChoices =
    "area_attack_mode best_weapon distance attack_who chem_use run_away_mode";
constexpr Word kInjuries[] = {
    {0x40, "blind"}, {0x3C, "crippled"}, {0x0C, "crippled_legs"}, {0x30, "crippled_arms"}};
constexpr std::size_t kFavouriteDrugs = 3;

std::int64_t InjuriesIn(std::string_view list) {
  std::int64_t bits = 0;
  for (const std::string_view name : Split(list, ','))
    bits |= FindWord(kInjuries, Trim(name)).value_or(0);
  return bits;
}

Bytes EncodeAiPacket(const IniSection& section) {
  const auto value = [&](std::string_view key) { return world::ValueOf(section, key); };
  Bytes record;
  for (const std::string_view key : Split(kAiNumbers, ' ')) {
    AppendInt(record,
              key == "hurt_too_much" ? InjuriesIn(value(key)) : LeadingNumber(value(key)).value);
  }
  for (const std::string_view taunt : Split(kAiTaunts, ' ')) {
    const std::int64_t end = LeadingNumber(value(fmt::format("{}_end", taunt))).value;
    AppendInt(record, LeadingNumber(value(fmt::format("{}_start", taunt))).value);
    AppendInt(record, taunt == "hit_groin" ? end + 1 : end);  // As the engine does.
  }
  // party.txt has the same words. Those for running away begin with "none", which is stored as -1.
  for (const std::string_view key : Split(kAiChoices, ' ')) {
    const auto word = FindWord(world::kPartyMemberSection.FindKey(key).rule->words, value(key));
    AppendInt(record, word ? *word - (key == "run_away_mode" ? 1 : 0) : -1);
  }
  std::vector<std::string_view> drugs = Split(value("chem_primary_desire"), ',');
  drugs.resize(kFavouriteDrugs);
  for (const std::string_view pid : drugs)
    AppendInt(record, pid.empty() ? -1 : LeadingNumber(pid).value);
  return record;
}

}  // namespace

std::map<std::int32_t, Bytes> ParseCustomAiPackets(std::string_view text) {
  std::map<std::int32_t, Bytes> packets;
  const Ini ini(text);
  for (const IniSection& section : ini.sections()) {
    if (!EqualsIgnoringCase(world::ValueOf(section, "disposition"), "custom")) continue;
    const Bytes record = EncodeAiPacket(section);
    packets.emplace(IntAt(record, 0), record);
  }
  return packets;
}

}  // namespace wastefs::fallout
