#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "codec/fallout/data/game.h"
#include "codec/fallout/save/probe.h"
#include "codec/fallout/save/save_fields.h"

namespace wastefs::fallout {

// Only drugs, withdrawal, scripts and radiation have a payload.
enum class EventType : std::uint8_t {
  kDrug,
  kKnockout,
  kWithdrawal,
  kScript,
  kMidnight,
  kPoison,
  kRadiation,
  kFlare,
  kExplosion,
  kItemCharge,
  kSneak,
  kPrematureExplosion,
  kMapUpdate,
};

inline constexpr std::int32_t kNoOwner = -2;

constexpr std::int32_t LastEventType(Game game) { return game == Game::kFallout1 ? 12 : 13; }

// Its EventQueue owns it, and never moves or frees it.
struct Event {
  ByteSpan record{};
  EventType stored_type{};  // With another, the record's payload no longer counts.
  std::uint32_t stored_time = 0;
  std::int32_t stored_owner = kNoOwner;
  bool is_added = false;
  bool is_removed = false;
  std::size_t turn = 0;  // Among events that are due at the same time; see MoveToBack.

  std::uint32_t time() const {
    return static_cast<std::uint32_t>(IntAt(record, event_field::kTime));
  }
  EventType type() const { return static_cast<EventType>(IntAt(record, event_field::kType)); }
  std::int32_t owner() const { return IntAt(record, event_field::kOwner); }
  std::int32_t Payload(std::size_t index) const;
};

// Steps over a queue.
void ProbeEventQueue(Probe& probe, Game game);

class EventQueue {
 public:
  // A section that ProbeEventQueue has passed.
  explicit EventQueue(ByteSpan section);

  // Removed ones too.
  std::deque<Event>& events() { return events_; }

  // One that has no owner and does nothing yet.
  Event& Add(EventType type, std::uint32_t time);

  // As in the game, an event that is given a time comes after the others of that time.
  void MoveToBack(Event& event) { event.turn = ++turns_; }

  void Encode(Bytes& out) const;

 private:
  std::deque<Event> events_;
  std::vector<Bytes> added_;
  std::size_t turns_ = 0;
};

}  // namespace wastefs::fallout
