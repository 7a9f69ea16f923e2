#include "codec/fallout/save/event_queue.h"

#include <algorithm>

namespace wastefs::fallout {
namespace {

constexpr std::int32_t kMaxEvents = 1 << 20;

std::size_t EventSize(EventType type) {
  switch (type) {
    case EventType::kDrug:
      return event_at::kPayload + 6 * kWordSize;
    case EventType::kWithdrawal:
      return event_at::kPayload + 3 * kWordSize;
    case EventType::kScript:
    case EventType::kRadiation:
      return event_at::kPayload + 2 * kWordSize;
  }
  return event_at::kPayload;
}

// One that does nothing: a drug's first three words are stats, or -1.
std::int32_t BlankPayload(EventType type, std::size_t word) {
  return type == EventType::kDrug && word < 3 ? -1 : 0;
}

std::size_t PayloadWords(EventType type) {
  return (EventSize(type) - event_at::kPayload) / kWordSize;
}

}  // namespace

std::int32_t Event::Payload(std::size_t word) const {
  if (type() != stored_type || word >= PayloadWords(type())) return BlankPayload(type(), word);
  return WordAt(record, event_at::kPayload + kWordSize * word);
}

void ProbeEventQueue(Probe& probe, Game game) {
  for (std::size_t left = probe.Count(0, kMaxEvents); left > 0 && probe.ok(); --left) {
    probe.Next();
    const auto type = static_cast<EventType>(probe.Count(0, LastEventType(game)));
    probe.Skip(EventSize(type) - event_at::kOwner);
  }
}

EventQueue::EventQueue(ByteSpan section) {
  for (ByteSpan rest = section.subspan(kWordSize); !rest.empty();) {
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
  AppendWord(record, time);
  AppendWord(record, static_cast<std::int64_t>(type));
  AppendWord(record, kNoOwner);
  for (std::size_t i = 0; i < PayloadWords(type); ++i) AppendWord(record, BlankPayload(type, i));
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
    Append(out, event->record.first(event_at::kPayload));
    for (std::size_t i = 0; i < PayloadWords(event->type()); ++i)
      AppendWord(out, event->Payload(i));
  }
}

}  // namespace wastefs::fallout
