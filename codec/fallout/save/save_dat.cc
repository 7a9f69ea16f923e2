#include "codec/fallout/save/save_dat.h"

#include <algorithm>
#include <array>
#include <cstdio>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::array<std::int64_t, 12> kDaysBeforeMonth = {0,   31,  59,  90,  120, 151,
                                                           181, 212, 243, 273, 304, 334};

// Since the year 0. `month` is from 1 to 12.
std::int64_t DayNumber(std::int64_t year, std::int64_t month, std::int64_t day) {
  return year * kDaysPerYear + kDaysBeforeMonth[static_cast<std::size_t>(month - 1)] + day - 1;
}

}  // namespace

bool HasSaveSignature(ByteView file) {
  return AsText(file).starts_with(std::string_view("FALLOUT SAVE FILE\0", 18));
}

void ShiftGameDate(ByteSpan header, std::int64_t old_game_time) {
  using namespace header_field;
  const std::int64_t shift =
      GetNumber(header, kGameTime) / kTicksPerDay - old_game_time / kTicksPerDay;
  const std::int64_t month = GetNumber(header, kGameMonth);
  if (shift == 0 || month < 1 || month > 12) return;
  const std::int64_t days =
      DayNumber(GetNumber(header, kGameYear), month, GetNumber(header, kGameDay)) + shift;
  if (days < 0) return;
  const auto* const next_month =
      std::upper_bound(kDaysBeforeMonth.begin(), kDaysBeforeMonth.end(), days % kDaysPerYear);
  SetNumber(header, kGameYear, days / kDaysPerYear);
  SetNumber(header, kGameMonth, next_month - kDaysBeforeMonth.begin());
  SetNumber(header, kGameDay, days % kDaysPerYear - next_month[-1] + 1);
}

std::string GameDateText(ByteView header) {
  using namespace header_field;
  const std::int64_t minutes = GetNumber(header, kGameTime) % kTicksPerDay / kTicksPerMinute;
  return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}", GetNumber(header, kGameYear),
                     GetNumber(header, kGameMonth), GetNumber(header, kGameDay), minutes / 60,
                     minutes % 60);
}

std::int64_t GameTimeAt(ByteView header, std::string_view date) {
  using namespace header_field;
  const std::string text(date);
  int year = 0, month = 0, day = 0, hour = 0, minute = 0, end = 0;
  const int parts = std::sscanf(text.c_str(), "%4d-%2d-%2d%n%*1[ T]%2d:%2d%n", &year, &month, &day,
                                &end, &hour, &minute, &end);
  const auto is_month = [](std::int64_t number) { return Range{1, 12}.Contains(number); };
  const bool is_date =
      parts >= 3 && end == std::ssize(text) && is_month(month) && day >= 1 &&
      DayNumber(year, month, day) < DayNumber(year + month / 12, month % 12 + 1, 1);
  if (!is_date || !Range{0, 23}.Contains(hour) || !Range{0, 59}.Contains(minute)) {
    Fail(Code::kInvalid, "expected a number of ticks or a date such as {}, got {}",
         GameDateText(header), Quoted(date));
  }
  const std::int64_t this_month = GetNumber(header, kGameMonth);
  if (!is_month(this_month)) Fail(Code::kInvalid, "the save's own date is damaged; give a number");
  const std::int64_t days =
      DayNumber(year, month, day) -
      DayNumber(GetNumber(header, kGameYear), this_month, GetNumber(header, kGameDay));
  const std::int64_t now = GetNumber(header, kGameTime);
  const std::int64_t in_day =
      parts == 3 ? now % kTicksPerDay : (60 * hour + minute) * kTicksPerMinute;
  const std::int64_t time = (now / kTicksPerDay + days) * kTicksPerDay + in_day;
  if (time < 0) Fail(Code::kOutOfRange, "{} is before the game begins", Quoted(date));
  return time;
}

SaveDat::SaveDat(Bytes bytes) : bytes_(std::move(bytes)) {
  if (bytes_.empty()) Fail(Code::kDamaged, "is empty");
  if (!HasSaveSignature(bytes_)) {
    Fail(Code::kDamaged, "is not a Fallout save: it does not begin with \"FALLOUT SAVE FILE\"");
  }
  if (bytes_.size() < kSaveHeaderSize) {
    Fail(Code::kDamaged, "truncated: it has {} bytes, and the header alone takes {}", bytes_.size(),
         kSaveHeaderSize);
  }
  damage_ = DamageIn([&] { maps_ = front_.emplace(FindFrontLayout(bytes_)).maps; });
}

const FrontLayout& SaveDat::front() const {
  if (!front_) throw Error(*damage_);
  return *front_;
}

ByteSpan SaveDat::globals_copy() {
  if (!front().reaches_player) return {};
  return bytes().subspan(front().copy_offset(), front().globals_size);
}

void SaveDat::SetGlobal(std::size_t offset, Storage storage, std::int64_t number) {
  for (const ByteSpan copy : {globals(), globals_copy()}) {
    if (!copy.empty()) StoreNumber(copy.data() + offset, storage, number);
  }
}

const std::optional<Error>& SaveDat::Damage() {
  if (!layout_ && !damage_) damage_ = DamageIn([&] { layout_ = FindBodyLayout(bytes_, front()); });
  return damage_;
}

bool SaveDat::HasBody() { return !Damage(); }

const BodyLayout& SaveDat::layout() {
  if (Damage()) throw Error(*damage_);
  return *layout_;
}

SaveBody& SaveDat::body() {
  if (body_) return *body_;
  SaveBody& body = body_.emplace(
      SaveBody{ObjectSet(bytes(), layout().player), EventQueue(Section(section::kQueue))});
  const ByteView party = Section(section::kParty);
  for (std::size_t i = 0; i + 1 < static_cast<std::size_t>(IntAt(party, party_field::kCount));
       ++i) {
    body.party.push_back(IntAt(party, party_field::kIdsOffset + kIntSize * i));
  }
  body.stored_party = body.party;
  body.player().elevation = body.player().Get(object_field::kElevation);
  return body;
}

ByteSpan SaveDat::Section(std::string_view name) {
  for (const FileSection& section : layout().sections) {
    if (section.name == name) return bytes().subspan(section.offset, section.size);
  }
  return {};
}

ByteSpan SaveDat::PlayersCharacter() {
  return Section(section::kCritter).subspan(player_field::kCharacterOffset);
}

ByteSpan SaveDat::PerksInRow(std::size_t row) {
  const std::size_t size = PerkCount(game()) * kIntSize;
  return Section(section::kPerks).subspan(row * size, size);
}

ByteSpan SaveDat::LevelInRow(std::size_t row) {
  using party_field::kLevelSize;
  return Section(section::kParty).last((layout().party_size - row) * kLevelSize).first(kLevelSize);
}

std::vector<FileSection> SaveDat::Sections() {
  std::vector<FileSection> sections = {{section::kHeader, 0, kSaveHeaderSize}};
  const auto add = [&](std::string_view name, std::size_t size) {
    sections.push_back({name, sections.back().end(), size});
  };
  if (front_) {
    add(section::kPlayerCid, kIntSize);
    add(section::kGlobals, front_->globals_size);
    add(section::kMapList, front_->map_list_size);
    if (front_->reaches_player) add(section::kGlobalsCopy, front_->globals_size);
  }
  if (HasBody()) {
    sections.insert(sections.end(), layout().sections.begin(), layout().sections.end());
  } else {
    add(kUnreadSection, bytes_.size() - sections.back().end());
  }
  return sections;
}

void SaveDat::EncodeMapList(Bytes& out) const {
  AppendCount(out, maps_.size());
  for (const std::string& name : maps_) Append(out, AsBytes({name.c_str(), name.size() + 1}));
  AppendInt(out, AutomapSize());
}

void SaveDat::EncodeParty(Bytes& out) {
  const ByteView stored = Section(section::kParty);
  AppendCount(out, body().party.size() + 1);
  AppendInt(out, IntAt(stored, party_field::kNextScript));
  for (const std::int32_t id : body().party) AppendInt(out, id);
  Append(out, stored.last((layout().party_size - 1) * party_field::kLevelSize));
}

void SaveDat::EncodeBody(Bytes& out, BodyLayout& encoded) {
  const SaveBody& parts = body();
  for (FileSection& section : encoded.sections) {
    section.offset = out.size();
    if (section.name == section::kPlayer) {
      encoded.player = parts.objects.EncodeAsPlayer(out);
    } else if (section.name == section::kQueue) {
      parts.queue.Encode(out);
    } else if (section.name == section::kParty) {
      EncodeParty(out);
    } else if (section.name == section::kCombat && parts.new_combat) {
      Append(out, *parts.new_combat);
    } else {
      Append(out, Section(section.name));
    }
    section.size = out.size() - section.offset;
  }
}

Bytes SaveDat::Encode() {
  if (!front_) return bytes_;
  Bytes out;
  out.reserve(bytes_.size());
  Append(out, bytes().first(kGlobalsOffset + front_->globals_size));
  EncodeMapList(out);
  // Without a body nothing after the globals has changed, so it reads as it did.
  std::optional<BodyLayout> encoded;
  if (body_) {
    Append(out, globals_copy());
    EncodeBody(out, encoded.emplace(layout()));
  } else {
    Append(out, bytes().subspan(front_->copy_offset()));
  }

  SaveDat again(std::move(out));
  try {
    if (again.front().globals_size != front_->globals_size || again.maps_ != maps_ ||
        (encoded && (again.layout().sections != encoded->sections ||
                     again.layout().player != encoded->player))) {
      Fail(Code::kDamaged, "its sections would shift");
    }
  } catch (const Error& error) {
    throw error.As(Code::kInvalid, "the edited save would not read back");
  }
  return std::move(again.bytes_);
}

Bytes SaveDat::EncodeWith(const std::map<std::string_view, Bytes>& replaced) {
  Bytes out;
  std::vector<FileSection> sections = Sections();
  for (FileSection& section : sections) {
    const auto other = replaced.find(section.name);
    const ByteView part = other != replaced.end() ? ByteView(other->second)
                                                  : bytes().subspan(section.offset, section.size);
    section = {section.name, out.size(), part.size()};
    Append(out, part);
  }
  SaveDat again(std::move(out));
  if (again.Sections() != sections) Fail(Code::kInvalid, "the edited save would not read back");
  return std::move(again.bytes_);
}

void SaveDat::RequireSameCounts(SaveDat& other) {
  if (other.HasFront() && HasFront() && other.front().globals_size != front().globals_size) {
    Fail(Code::kInvalid, "the installed game fixes the number of globals at {}",
         front().global_count());
  }
  if (!HasBody()) {
    other.front();
    return;
  }
  if (other.layout().party_size != layout().party_size ||
      other.layout().ai_packets != layout().ai_packets || other.layout().world != layout().world) {
    Fail(Code::kInvalid,
         "the installed game fixes the counts of companions, AI packets and the world map");
  }
}

}  // namespace wastefs::fallout
