#include "fs/fallout/view/save/queue_view.h"

#include "codec/fallout/save/engine_lists.h"
#include "codec/fallout/save/save_dat.h"
#include "fs/fallout/rules/rules.h"

namespace wastefs::fallout {
namespace {

tree::Type TypeOfEvents(Game game) {
  const std::int32_t last = LastEventType(game);
  return {.range = Range{0, last},
          .words = WordsOf(EngineList::kEvents).subspan(1, static_cast<std::size_t>(last) + 1)};
}

void ListEvent(Listing& listing, Slot& slot, Event& event) {
  const Record record = slot.file().RecordOf(event.record);
  Value& type = ValueOf(listing.AddField(record, event_field::kType));
  type.type = TypeOfEvents(slot.save().game());
  type.defines_entry = true;
  listing.AddField(record, event_field::kTime);
  listing.AddField(record, event_field::kOwner);
  switch (event.stored_type) {
    case EventType::kDrug:
      for (const Field& field : event_field::kDrugStats) {
        ValueOf(listing.AddField(record, field)).type.words = WordsOf(EngineList::kStats);
      }
      return listing.AddFields(record, event_field::kDrugAmounts);
    case EventType::kWithdrawal:
      return listing.AddFields(record, event_field::kWithdrawal);
    case EventType::kScript:
      return listing.AddFields(record, event_field::kScriptTimer);
    case EventType::kRadiation:
      return listing.AddFields(record, event_field::kRadiation);
    default:
      return;
  }
}

Entry EventEntry(Slot& slot, Event& event, std::size_t position) {
  // The timers of scripts and of the engine are set anew all the time.
  const bool is_routine = event.type() == EventType::kScript || event.owner() == kNoOwner;
  return {.id = std::to_string(position),
          .node = Directory{.list = [&slot, &event](Listing& in) { ListEvent(in, slot, event); },
                            .remove = [&event] { event.is_removed = true; }},
          .identity = IdentityOf(
              {static_cast<std::int64_t>(event.type()), event.owner(), event.Payload(0)}),
          .interest = is_routine ? Interest::kNoise : Interest::kInherited};
}

std::int64_t TypeOfNewEvent(const NewEntry& request, const tree::Type& types) {
  if (const auto type = FindWord(types.words, request.name)) return *type;
  if (!TypedId(request))
    Fail(Code::kNotFound, "no such event; a new one goes by a number or by its type");
  const std::optional<Datum> given = request.given(event_field::kType.name, types);
  // That is harmless: the game queues one every minute.
  return given ? NumberIn(*given) : static_cast<std::int64_t>(EventType::kMapUpdate);
}

void ListStaleEvents(Listing& listing, Slot& slot) {
  StoredMap* const map = slot.CurrentMap();
  if (map == nullptr) return;
  for (const auto& [name, stale] : FindStaleEvents(slot, map->content())) {
    const auto list = [&slot, positions = stale.positions](Listing& in) {
      for (const std::size_t position : positions) {
        in.entries.push_back(EventEntry(slot, slot.body().queue.events()[position], position));
      }
    };
    const auto remove = [&slot, positions = stale.positions] {
      for (const std::size_t position : positions) {
        slot.body().queue.events()[position].is_removed = true;
      }
    };
    listing.Add(name, Directory{.list = list, .remove = remove});
  }
}

}  // namespace

void ListQueue(Listing& listing, Slot& slot) {
  EventQueue& queue = slot.body().queue;
  listing.positional = true;
  for (Event& event : queue.events()) {
    if (!event.is_removed)
      listing.entries.push_back(EventEntry(slot, event, listing.entries.size()));
  }
  AddDirectory(listing, "stale", [&slot](Listing& in) { ListStaleEvents(in, slot); }).listed =
      false;
  listing.add = [&slot, &queue](const NewEntry& request) {
    const std::int64_t type = TypeOfNewEvent(request, TypeOfEvents(slot.save().game()));
    const std::int64_t now = slot.save().time();
    Event& event = queue.Add(static_cast<EventType>(type), static_cast<std::uint32_t>(now));
    return EventEntry(slot, event, queue.events().size() - 1);
  };
}

}  // namespace wastefs::fallout
