#include "fs/fallout/view/save/party_view.h"

#include <algorithm>

#include "codec/fallout/save/stats.h"
#include "codec/io/text.h"
#include "fs/fallout/rules/companions.h"
#include "fs/fallout/rules/new_object.h"
#include "fs/fallout/view/save/character_view.h"
#include "fs/fallout/view/save/object_fields.h"

namespace wastefs::fallout {
namespace {

constexpr Word kBurstModes[] = {{-1, "unset"},  {0, "always"},     {1, "sometimes"},
                                {2, "be_sure"}, {3, "be_careful"}, {4, "be_absolutely_sure"}};
constexpr Word kWeaponChoices[] = {{-1, "unset"},
                                   {0, "no_preference"},
                                   {1, "melee"},
                                   {2, "melee_over_ranged"},
                                   {3, "ranged_over_melee"},
                                   {4, "ranged"},
                                   {5, "unarmed"},
                                   {6, "unarmed_over_thrown"},
                                   {7, "random"}};
constexpr Word kDistances[] = {{-1, "unset"}, {0, "stay_close"},  {1, "charge"},
                               {2, "snipe"},  {3, "on_your_own"}, {4, "stay"}};
constexpr Word kTargets[] = {{-1, "unset"},  {0, "my_attacker"}, {1, "strongest"},
                             {2, "weakest"}, {3, "anyone"},      {4, "closest"}};
constexpr Word kChemUses[] = {{-1, "unset"},
                              {0, "clean"},
                              {1, "stims_when_hurt_a_little"},
                              {2, "stims_when_hurt_a_lot"},
                              {3, "sometimes"},
                              {4, "anytime"},
                              {5, "always"}};
// The engine stores these one lower than it lists them.
constexpr Word kRunAwayModes[] = {{-1, "unset"},   {0, "coward"},           {1, "finger_hurts"},
                                  {2, "bleeding"}, {3, "not_feeling_good"}, {4, "tourniquet"},
                                  {5, "never"}};

constexpr Field kAiOrders[] = {ReadOnly(WordField("packet", 0)),
                               WordField("max_distance", 1),
                               WordField("min_chance_to_hit", 2),
                               WordField("min_hit_points", 3),
                               WordField("aggression", 4),
                               WordField("flees_injuries", 5),
                               WordField("secondary_attack_frequency", 6),
                               WordField("called_shot_frequency", 7),
                               ChoiceField("burst", 36, kBurstModes),
                               ChoiceField("weapon", 37, kWeaponChoices),
                               ChoiceField("distance", 38, kDistances),
                               ChoiceField("target", 39, kTargets),
                               ChoiceField("chems", 40, kChemUses),
                               ChoiceField("run_away", 41, kRunAwayModes)};
constexpr Field kAiTaunts[] = {WordField("font", 8), WordField("colour", 9),
                               WordField("outline_colour", 10), WordField("chance", 11)};

constexpr Field kCompanionLevel[] = {WordField("level", 0, kNotNegative),
                                     WordField("level_ups_counted", 1, kNotNegative),
                                     WordField("levelled_early", 2, kYesOrNo)};

// Another AI packet could change how many packets the game expects in SAVE.DAT.
constexpr Field kCompanionPrototype[] = {ReadOnly(WordField("pid", 0)),
                                         WordField("text", 1),
                                         WordField("art", 2),
                                         WordField("light_distance", 3),
                                         WordField("light_intensity", 4),
                                         WordField("flags", 5),
                                         WordField("extended_flags", 6),
                                         WordField("script", 7),
                                         WordField("head", 8),
                                         ReadOnly(WordField("ai_packet", 9)),
                                         WordField("team", 10),
                                         WordField("critter_flags", 11)};

Directory AiDirectory(const Record& packet) {
  return {.list = [packet](Listing& listing) {
    listing.AddFields(packet, kAiOrders);
    AddRecord(listing, "taunts", packet, kAiTaunts).listed = false;
    AddList(listing, "messages", packet.Part(12 * kWordSize, 24 * kWordSize), kPlainWord).listed =
        false;
    AddList(listing, "drugs", packet.Part(42 * kWordSize), kPlainWord).listed =
        false;  // Often junk.
  }};
}

// Of several with one number, the game keeps the last.
void AddAiOf(Listing& listing, Slot& slot, const Object& critter) {
  const Record packets = slot.Section(section::kAi);
  for (std::size_t end = packets.bytes.size(); end > 0; end -= kAiPacketSize) {
    const Record packet = packets.Part(end - kAiPacketSize, kAiPacketSize);
    if (WordAt(packet.bytes, 0) != critter.Get(object_field::kAiPacket.offset)) continue;
    listing.Add("ai", AiDirectory(packet)).listed = false;  // Its place is under ai/.
    return;
  }
}

// What SAVE.DAT and the prototype hold, as opposed to the object on the map.
void AddCompanionRecords(Listing& listing, Slot& slot, std::int32_t pid) {
  if (const std::optional<std::string> name = slot.CompanionFileOf(pid)) {
    DamageIn([&] {
      Stored<CompanionFile>& file = listing.Keep(slot.Load<CompanionFile>(*name));
      slot.WillSettleCompanion(pid);
      AddCharacterSheet(listing, slot, pid, file.RecordOf(file.content().sheet()));
      AddRecord(listing, "prototype", file.RecordOf(file.content().bytes()), kCompanionPrototype)
          .listed = false;
    });
  }
  const std::vector<std::int32_t> pids = slot.names().PartyPids();
  const auto row =
      static_cast<std::size_t>(std::find(pids.begin(), pids.end(), pid) - pids.begin());
  if (row == 0 || row == pids.size() || pids.size() != slot.save().layout().party_size) return;
  const Record party = slot.Section(section::kParty);
  listing.AddFields(party.Part(party.bytes.size() - (pids.size() - row) * kLevelRecordSize),
                    kCompanionLevel);
  AddPerks(listing, slot, row);
}

// Without an object if it is not on the current map.
void ListMember(Listing& listing, Slot& slot, std::int32_t id, const Scene* scene, Object* object) {
  if (object == nullptr) {
    listing.Add("id", tree::ConstantNumber(id));
    return AddCompanionRecords(listing, slot, CritterPidOfMember(id));
  }
  ListObject(listing, *scene, *object);
  if (object->type() != ObjectType::kCritter) return;
  AddCompanionRecords(listing, slot, object->pid());
  AddAiOf(listing, slot, *object);
}

Entry MemberEntry(Slot& slot, std::int32_t id, const std::shared_ptr<const Scene>& scene,
                  Object* object) {
  const auto list = [&slot, id, scene, object](Listing& listing) {
    ListMember(listing, slot, id, scene.get(), object);
  };
  return {.name = object != nullptr ? slot.Known(object->pid()).name : "",
          .id = std::to_string(id),
          .node = Directory{.list = list,
                            .remove = [&slot, id] { std::erase(slot.body().party, id); }}};
}

Entry MemberOnCurrentMap(Slot& slot, std::int32_t id) {
  const std::shared_ptr<StoredMap> map = slot.CurrentMap();
  if (map == nullptr) return MemberEntry(slot, id, nullptr, nullptr);
  slot.WillEditObjects(map);
  MapFile& content = map->content();
  return MemberEntry(slot, id,
                     std::make_shared<Scene>(Scene{slot, *map, content.objects(), &content}),
                     FindMember(content, id));
}

// A sheet from `diff` also has the member's lines under its map, and those are the ones that count,
// so these go to an object that is in no file.
std::optional<Entry> MemberOfSheet(Slot& slot, std::int32_t id, const NewEntry& request) {
  struct Stage {
    ObjectSet objects{{}, {}};
    Scene scene;
    explicit Stage(Slot& slot) : scene{slot, slot.file(), objects} {}
  };
  const auto stage = std::make_shared<Stage>(slot);
  Object* const object = AddFromRecord(stage->objects, nullptr, request);
  if (object == nullptr) return std::nullopt;
  return MemberEntry(slot, id, {stage, &stage->scene}, object);
}

std::vector<std::int32_t> MemberIdsNamed(Slot& slot, const NewEntry& request) {
  if (const std::optional<std::int32_t> id = TypedId(request)) return {*id};
  std::vector<std::int32_t> ids;
  for (const ObjectType type : {ObjectType::kCritter, ObjectType::kItem}) {
    for (const std::int32_t pid : slot.names().PidsNamed(request.name, static_cast<int>(type))) {
      ids.push_back(kPlayerId + NumberOfPid(pid));
    }
  }
  return ids;
}

Entry AddMember(Slot& slot, const NewEntry& request) {
  std::vector<std::int32_t>& party = slot.body().party;
  for (const std::int32_t id : MemberIdsNamed(slot, request)) {
    if (std::find(party.begin(), party.end(), id) != party.end()) {
      Fail(Code::kExists, "is in the party already");
    }
    if (id <= kPlayerId) continue;
    const std::optional<Entry> of_sheet = MemberOfSheet(slot, id, request);
    if (!of_sheet && !BringToPlayer(slot, id)) continue;
    party.push_back(id);
    return of_sheet ? *of_sheet : MemberOnCurrentMap(slot, id);
  }
  Fail(Code::kNotFound, "no former companion of this name or id is alive on any map of this save");
}

}  // namespace

void ListParty(Listing& listing, Slot& slot) {
  slot.WillSettle();
  for (const std::int32_t id : slot.body().party) {
    listing.entries.push_back(MemberOnCurrentMap(slot, id));
  }
  listing.add = [&slot](const NewEntry& request) { return AddMember(slot, request); };
}

void ListRoster(Listing& listing, Slot& slot) {
  slot.body();
  for (const store::FolderEntry& file : slot.files().List("proto/critters")) {
    const auto number = ParseDecimal(std::string_view(file.name).substr(0, file.name.find('.')));
    if (!number || *number <= 0 || *number > 0xFFFF) continue;
    const std::int32_t pid = kPlayerPid | static_cast<std::int32_t>(*number);
    listing.Add(pid, slot.Known(pid).name, Directory{.list = [&slot, pid](Listing& in) {
                  AddCompanionRecords(in, slot, pid);
                }});
  }
}

void ListAiPackets(Listing& listing, Slot& slot) {
  listing.positional = true;
  const Record packets = slot.Section(section::kAi);
  for (std::size_t at = 0; at < packets.bytes.size(); at += kAiPacketSize) {
    listing.Add(std::ssize(listing.entries), "", AiDirectory(packets.Part(at, kAiPacketSize)))
        .identity = IdentityOf({WordAt(packets.bytes, at)});
  }
}

}  // namespace wastefs::fallout
