#include "fs/fallout/view/save/slot_view.h"

#include <algorithm>

#include "codec/fallout/save/save_dat.h"
#include "codec/io/text.h"
#include "fs/fallout/check/check_slot.h"
#include "fs/fallout/explain/variables.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/view/save/character_page.h"
#include "fs/fallout/view/save/character_view.h"
#include "fs/fallout/view/save/map_view.h"
#include "fs/fallout/view/save/party_view.h"
#include "fs/fallout/view/save/pictures.h"
#include "fs/fallout/view/save/pip_boy_view.h"
#include "fs/fallout/view/save/queue_view.h"
#include "fs/fallout/view/save/settings_view.h"
#include "fs/fallout/view/save/sfall_view.h"
#include "fs/fallout/view/save/slot_maps.h"
#include "fs/fallout/view/save/slot_reports.h"
#include "fs/fallout/view/save/slot_search.h"
#include "fs/fallout/view/save/typed_names.h"
#include "fs/fallout/view/save/world_view.h"

namespace wastefs::fallout {
namespace {

// A value that both copies of the globals hold.
template <const Storage& kStorage>
Value GlobalValue(Stored<SaveDat>& file, std::size_t offset) {
  SaveDat& save = file.content();
  const std::uint8_t* const at = save.globals().data() + offset;
  Value value{.type = {.range = StorableRange({.storage = kStorage}), .holds_bits = true},
              .origin = {file.name(), kGlobalsOffset + offset},
              .get = [at] { return Datum(LoadNumber(at, kStorage)); }};
  if (save.front().reaches_player) {
    value.set = [&file, offset](const Datum& to) {
      SaveDat& edited = file.content();
      edited.SetGlobal(offset, kStorage, NumberIn(to));
      if (EditedBytes* const edit = file.RecordOf(edited.globals()).edit)
        edit->NoteStated(edited.globals(), {.offset = offset});
    };
  }
  return value;
}

// A title may be longer than the file's name that is stored for it.
void TakeTitleOfMap(Value& map, Slot& slot) {
  constexpr std::int64_t kLongestTitle = 100;
  map.type.range = Range{0, kLongestTitle};
  map.set = [&slot, store = map.set](const Datum& typed) {
    store(VisitedMapNamed(slot, std::get<std::string>(typed)));
  };
}

void ListHeader(Listing& listing, Slot& slot) {
  SaveDat& save = slot.save();
  const Record header = slot.file().RecordOf(save.header());
  listing.AddFields(header, header_field::kAll);
  if (slot.IsEditing() && save.HasFront()) {
    TakeTitleOfMap(
        ValueOf(*std::ranges::find(listing.entries, header_field::kMap.name, &Entry::name)), slot);
  }
  if (save.HasFront() && save.game() == Game::kFallout1) {
    listing.Add("water_warnings", GlobalValue<kU8>(slot.file(), save.globals().size() - 1));
  }
  AddPreview(listing, slot);
}

void ListGlobals(Listing& listing, Slot& slot) {
  Stored<SaveDat>& file = slot.file();
  const std::size_t count = file.content().front().global_count();
  const Names& names = slot.names();
  AddMeaningsOfVariables(listing, {}, [&names]() -> const Names& { return names; });
  listing.cause = [&slot](const Entry& entry) { return CauseOfGlobal(slot, IndexOf(entry)); };
  listing.entries.reserve(listing.sought.empty() ? count : 1);
  for (std::size_t i = 0; i < count; ++i) {
    const auto id = static_cast<std::int64_t>(i);
    const std::string_view name = names.GlobalAsStored(i);
    if (listing.LeavesOut(id, name)) continue;
    listing.Emplace([&] {
      return Entry{names.Utf8(name), std::to_string(id), GlobalValue<kI32Be>(file, kIntSize * i)};
    });
  }
}

void WriteBothGlobals(SaveDat& save, ByteView bytes) {
  if (bytes.size() != save.globals().size()) {
    Fail(Code::kInvalid, "the installed game fixes this block at {} bytes, and these are {}",
         save.globals().size(), bytes.size());
  }
  for (std::size_t i = 0; i < bytes.size(); ++i) save.SetGlobal(i, kU8, bytes[i]);
}

void ListSaveBlocks(Listing& listing, Slot& slot) {
  SaveDat& save = slot.save();
  for (const FileSection& each : save.Sections()) {
    tree::Block block = BlockOf(slot.file(), each);
    if (each.name == section::kGlobals || each.name == section::kGlobalsCopy) {
      block.write = [&slot](ByteView bytes) {
        WriteBothGlobals(slot.save(), bytes);
        slot.file().MarkAsReplaced();
      };
    }
    listing.Add(fmt::format("{:02}-{}", listing.entries.size(), each.name), std::move(block));
  }
}

void ListWorld(Listing& listing, Slot& slot) {
  ListWorldMap(listing,
               {slot.Section(section::kWorldMap), slot.save().layout().world, slot.names()});
  listing.cause = [&slot](const Entry& entry) { return CauseOfWorldValue(slot, entry.name); };
}

struct SlotPart {
  std::string_view name;
  void (*list)(Listing&, Slot&);
  Readable needs = Readable::kBody;
  Form form = Form::kFolder;
  Interest interest = Interest::kInherited;
  bool listed = true;
};

constexpr SlotPart kSlotParts[] = {
    {"header", ListHeader, Readable::kHeader},
    {"globals", ListGlobals, Readable::kFront, Form::kFolderAndSheet, Interest::kHigh},
    {"maps", ListSlotMaps, Readable::kFront},
    {"player", ListPlayer, Readable::kBody, Form::kFolderAndSheet, Interest::kHigh},
    {"party", ListParty},
    {"worldmap", ListWorld},
    {"queue", ListQueue},
    {"preferences", ListPreferences},
    {"movies", ListMovies},
    {.name = "combat", .list = ListCombat, .interest = Interest::kNoise},
    {.name = "interface", .list = ListInterface, .interest = Interest::kNoise},
    {.name = "roster", .list = ListRoster, .listed = false},
    {"ai", ListAiPackets, Readable::kBody, Form::kSheet},
    {"blocks", ListSaveBlocks, Readable::kHeader},
};

// What cannot be shown is not listed, and says why to whoever asks for it by name.
void AddUnreadable(Listing& listing, const SlotPart& part, const Error& why) {
  AddDirectory(listing, part.name, [why](Listing&) { throw why; }).listed = false;
}

void AddSlotParts(Listing& listing, Slot& slot) {
  SaveDat& save = slot.save();
  for (const SlotPart& part : kSlotParts) {
    if (part.needs > slot.readable()) {
      AddUnreadable(listing, part, save.Damage()->InFile(slot.PathOf(slot.file_name())));
      continue;
    }
    Entry& entry = AddDirectory(
        listing, part.name, [&slot, &part](Listing& in) { part.list(in, slot); }, part.form);
    std::get<Directory>(entry.node).has_large_entries = part.list == ListSlotMaps;
    entry.interest = part.interest;
    entry.listed = part.listed;
  }
}

}  // namespace

std::vector<std::int32_t> GlobalsOf(SaveDat& save) {
  std::vector<std::int32_t> values(save.front().global_count());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = IntAt(save.globals(), kIntSize * i);
  return values;
}

void RequireWhole(Slot& slot) {
  if (!slot.IsHalfWritten()) return;
  Problem problem = HalfWrittenProblem(slot);
  problem.file = slot.PathOf(problem.file);
  throw Error(problem);
}

void ListSlot(Listing& listing, Slot& slot) {
  const std::optional<Error> failure = DamageIn([&] {
    RequireWhole(slot);
    slot.save();
  });
  if (failure && slot.IsEditing()) throw Error(*failure);
  if (!failure) listing.Add("summary", tree::Report{.read = [&slot] { return SummaryOf(slot); }});
  listing.Add("status", tree::Report{.read = [&slot] { return StatusOf(slot); }});
  listing.Add("errors", tree::ErrorLog{});
  if (failure) {
    for (const SlotPart& part : kSlotParts) AddUnreadable(listing, part, *failure);
    return;
  }
  listing.modified = slot.files().Modified(slot.file_name());
  if (slot.readable() == Readable::kBody) AddPlayersPage(listing, slot);
  AddSlotParts(listing, slot);
  AddSfall(listing, slot);
  if (!slot.save().HasFront()) return;
  TakeTypedNames(listing, slot);
  AnswerGuesses(listing, slot);
  MakeSlotSearchable(listing, slot);
  listing.game = [&slot] { return slot.names().GameTitle(); };
  AddPipBoyReports(
      listing, [&slot]() -> const Names& { return slot.names(); },
      [&slot] { return GlobalsOf(slot.save()); });
}

}  // namespace wastefs::fallout
