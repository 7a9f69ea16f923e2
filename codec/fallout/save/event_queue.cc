#include "codec/fallout/save/event_queue.h"

#include <algorithm>

namespace wastefs::fallout {
namespace {

constexpr std::int32_t kMaxEvents = 1 << 20;

std::size_t EventSize(EventType type) {
  switch (type) {
    case EventType::kDrug:
      return event_field::kCommonSize + 6 * kIntSize;
    case EventType::kWithdrawal:
      return event_field::kCommonSize + 3 * kIntSize;
    case EventType::kScript:
    case EventType::kRadiation:
      return event_field::kCommonSize + 2 * kIntSize;
    default:
      return event_field::kCommonSize;
  }
}

// One that does nothing: a drug's first three ints are stats, or -1.
std::int32_t BlankPayload(EventType type, std::size_t index) {
  return type == EventType::kDrug && index < 3 ? -1 : 0;
}

std::size_t PayloadInts(EventType type) {
  return (EventSize(type) - event_field::kCommonSize) / kIntSize;
}

}  // namespace

std::int32_t Event::Payload(std::size_t index) const {
  if (type() != stored_type || index >= PayloadInts(type())) return BlankPayload(type(), index);
  return IntAt(record, event_field::kCommonSize + kIntSize * index);
}

void ProbeEventQueue(Probe& probe, Game game) {
  for (std::size_t left = probe.Count(0, kMaxEvents); left > 0 && probe.ok(); --left) {
    probe.Next();
    const auto type = static_cast<EventType>(probe.Count(0, LastEventType(game)));
    probe.Skip(EventSize(type) - event_field::kOwner.offset);
  }
}

EventQueue::EventQueue(ByteSpan section) {
  for (ByteSpan rest = section.subspan(kIntSize); !rest.empty();) {
    Event& event = events_.emplace_back(Event{.record = rest});
    event.record = rest.first(EventSize(event.type()));
    event.stored_type = event.type();
    event.stored_time = event.time();
    event.stored_owner = event.owner();
    rest = rest.subspan(event.record.size());
  }
}

Event& EventQueue::Add(EventType type, std::uint32_t time) {
  Bytes& record = added_.emplace_back();
  AppendInt(record, time);
  AppendInt(record, static_cast<std::int64_t>(type));
  AppendInt(record, kNoOwner);
  for (std::size_t i = 0; i < PayloadInts(type); ++i) AppendInt(record, BlankPayload(type, i));
  return events_.emplace_back(Event{.record = record, .stored_type = type, .is_added = true});
}

void EventQueue::Encode(Bytes& out) const {
  std::vector<const Event*> live;
  bool needs_sorting = false;
  for (const Event& event : events_) {
    if (event.is_removed) continue;
    live.push_back(&event);
    needs_sorting |= event.is_added || event.time() != event.stored_time;
  }
  if (needs_sorting) {
    std::stable_sort(live.begin(), live.end(), [](const Event* a, const Event* b) {
      return std::pair(a->time(), a->turn) < std::pair(b->time(), b->turn);
    });
  }
  AppendCount(out, live.size());
  for (const Event* event : live) {
    Append(out, event->record.first(event_field::kCommonSize));
    for (std::size_t i = 0; i < PayloadInts(event->type()); ++i) AppendInt(out, event->Payload(i));
  }
}

}  // namespace wastefs::fallout
