#include "codec/fallout/data/ai_packets.h"

#include <fmt/format.h>

#include <algorithm>

#include "codec/fallout/ini/scan.h"
#include "codec/fallout/map/ints.h"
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
constexpr std::string_view kAiChoices[][2] = {
    {"area_attack_mode", "always sometimes be_sure be_careful be_absolutely_sure"},
    {"best_weapon",
     "no_pref melee melee_over_ranged ranged_over_melee ranged unarmed unarmed_over_thrown random"},
    {"distance", "stay_close charge snipe on_your_own stay"},
    {"attack_who", "whomever_attacking_me strongest weakest whomever closest"},
    {"chem_use", "clean stims_when_hurt_little stims_when_hurt_lots sometimes anytime always"},
    {"run_away_mode", "coward finger_hurts bleeding not_feeling_good tourniquet never"},
};
constexpr Word kInjuries[] = {
    {0x40, "blind"}, {0x3C, "crippled"}, {0x0C, "crippled_legs"}, {0x30, "crippled_arms"}};
constexpr std::size_t kFavouriteDrugs = 3;

std::int64_t InjuriesIn(std::string_view list) {
  std::int64_t bits = 0;
  for (const std::string_view name : Split(list, ',')) {
    for (const Word& injury : kInjuries) {
      if (EqualsIgnoringCase(Trim(name), injury.text)) bits |= injury.number;
    }
  }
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
  for (const auto& [key, list] : kAiChoices) {
    const std::vector<std::string_view> words = Split(list, ' ');
    const auto word = std::ranges::find(words, AsciiLower(value(key)));
    AppendInt(record, word == words.end() ? -1 : word - words.begin());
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
