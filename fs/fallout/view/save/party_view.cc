#include "fs/fallout/view/save/party_view.h"

#include <algorithm>

#include "codec/fallout/save/companion_file.h"
#include "codec/io/text.h"
#include "fs/fallout/explain/descriptions.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/view/save/character_page.h"
#include "fs/fallout/view/save/character_view.h"
#include "fs/fallout/view/save/object_view.h"
#include "fs/fallout/view/save/typed_names.h"

namespace wastefs::fallout {
namespace {

Directory AiDirectory(const Record& packet) {
  return {.list = [packet](Listing& listing) {
    listing.AddFields(packet, ai_field::kOrders);
    AddRecord(listing, "taunts", packet, ai_field::kTaunts).listed = false;
    AddList(listing, Through(packet, ai_field::kMessages), ai_field::kMessages.first).listed =
        false;
    AddList(listing, Through(packet, ai_field::kDrugs), ai_field::kDrugs.first).listed = false;
  }};
}

// Of several with one number, the game keeps the last.
void AddAiOf(Listing& listing, Slot& slot, const Object& critter) {
  const Record packets = slot.Section(section::kAi);
  for (std::size_t end = packets.bytes.size(); end > 0; end -= ai_field::kSize) {
    const Record packet = packets.Part(end - ai_field::kSize, ai_field::kSize);
    if (IntAt(packet.bytes, ai_field::kPacket) != critter.Get(object_field::kAiPacket)) continue;
    listing.Add("ai", AiDirectory(packet)).listed = false;  // Its place is under ai/.
    return;
  }
}

// What SAVE.DAT and the prototype hold, as opposed to the object on the map.
void AddCompanionRecords(Listing& listing, Slot& slot, std::int32_t pid,
                         const Object* object = nullptr) {
  StatsOwner who{.pid = pid, .object = object};
  if (const std::optional<std::string> name = slot.CompanionFileOf(pid)) {
    DamageIn([&] {
      Stored<CompanionFile>& file = listing.Keep(slot.Load<CompanionFile>(*name));
      who.record = file.content().character();
      AddCharacter(listing, slot, object, pid, file.RecordOf(who.record));
      const auto list = [&slot, &file, pid](Listing& fields) {
        fields.AddFields(file.RecordOf(file.content().bytes()), proto_field::kCritter);
        TakeNamesInPrototype(fields, pid, [&slot]() -> const Names& { return slot.names(); });
      };
      listing.Add("prototype", Directory{.list = list, .descriptions = kLoneFileDescriptions})
          .listed = false;
    });
  }
  const std::optional<std::size_t> row = RowOfCompanion(slot, pid);
  AddCompanionsPage(listing, slot, who, row ? slot.save().PerksInRow(*row) : ByteSpan());
  if (!row) return;
  listing.AddFields(slot.file().RecordOf(slot.save().LevelInRow(*row)), party_field::kLevel);
  AddPerks(listing, slot, *row);
}

// Without an object if it is not on the current map.
void ListMember(Listing& listing, Slot& slot, std::int32_t id, const ObjectFile* holder,
                Object* object) {
  if (object == nullptr) {
    listing.Add("id", tree::ConstantNumber(id));
    return AddCompanionRecords(listing, slot, CritterPidOfMember(id));
  }
  ListObject(listing, *holder, *object);
  if (object->type() != ObjectType::kCritter) return;
  AddCompanionRecords(listing, slot, object->pid(), object);
  AddAiOf(listing, slot, *object);
}

Entry MemberEntry(Slot& slot, std::int32_t id, const std::shared_ptr<const ObjectFile>& holder,
                  Object* object) {
  const auto list = [&slot, id, holder, object](Listing& listing) {
    ListMember(listing, slot, id, holder.get(), object);
  };
  return {.name = object != nullptr ? slot.Known(object->pid()).name : "",
          .id = std::to_string(id),
          .node = Directory{.list = list,
                            .remove = [&slot, id] { std::erase(slot.body().party, id); }}};
}

Entry MemberOnCurrentMap(Slot& slot, std::int32_t id) {
  StoredMap* const map = slot.CurrentMap();
  if (map == nullptr) return MemberEntry(slot, id, nullptr, nullptr);
  MapFile& content = map->content();
  return MemberEntry(
      slot, id, std::make_shared<ObjectFile>(ObjectFile{slot, *map, content.objects(), &content}),
      FindMember(content, id));
}

// A sheet from `diff` also has the member's lines under its map, and those are the ones that count,
// so these go to an object that is in no file.
std::optional<Entry> MemberOfSheet(Slot& slot, std::int32_t id, const NewEntry& request) {
  const auto holder =
      std::make_shared<ObjectFile>(ObjectFile{slot, slot.file(), slot.unfiled_objects});
  Object* const object = AddFromRecord(*holder, nullptr, request);
  if (object == nullptr) return std::nullopt;
  return MemberEntry(slot, id, holder, object);
}

std::vector<std::int32_t> MemberIdsNamed(Slot& slot, const NewEntry& request) {
  if (const std::optional<std::int32_t> id = TypedId(request)) return {*id};
  std::vector<std::int32_t> ids;
  for (const ObjectType type : {ObjectType::kCritter, ObjectType::kItem}) {
    for (const std::int32_t pid : slot.PidsNamed(request.name, type)) {
      ids.push_back(MemberIdOfPid(pid));
    }
  }
  return ids;
}

Entry AddMember(Slot& slot, const NewEntry& request) {
  std::optional<Entry> of_sheet;
  const std::int32_t id = JoinParty(slot, MemberIdsNamed(slot, request), [&](std::int32_t each) {
    of_sheet = MemberOfSheet(slot, each, request);
    return of_sheet.has_value();
  });
  return of_sheet ? *of_sheet : MemberOnCurrentMap(slot, id);
}

}  // namespace

void ListParty(Listing& listing, Slot& slot) {
  for (const std::int32_t id : slot.body().party) {
    listing.entries.push_back(MemberOnCurrentMap(slot, id));
  }
  listing.add = [&slot](const NewEntry& request) { return AddMember(slot, request); };
}

void ListRoster(Listing& listing, Slot& slot) {
  slot.body();
  for (const store::FolderEntry& file : slot.files().List("proto/critters")) {
    const std::optional<std::int32_t> pid = PidOfCompanionFile("proto/critters/" + file.name);
    if (!pid) continue;
    listing.Add(*pid, slot.Known(*pid).name, Directory{.list = [&slot, pid = *pid](Listing& in) {
      AddCompanionRecords(in, slot, pid);
    }});
  }
}

void ListAiPackets(Listing& listing, Slot& slot) {
  listing.positional = true;
  const Record packets = slot.Section(section::kAi);
  for (std::size_t at = 0; at < packets.bytes.size(); at += ai_field::kSize) {
    listing.Add(std::ssize(listing.entries), "", AiDirectory(packets.Part(at, ai_field::kSize)))
        .identity = IdentityOf({IntAt(packets.bytes, at)});
  }
}

}  // namespace wastefs::fallout
