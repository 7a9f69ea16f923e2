#include "codec/fallout/script/message_matcher.h"

#include <algorithm>
#include <tuple>

namespace wastefs::fallout {
namespace {

constexpr std::ptrdiff_t kMessagesEachSide = 16;
// Very many options end a dialogue or start a fight, and none of them tells why.
constexpr std::size_t kMostWaysIn = 3;

}  // namespace

std::optional<ScriptMessage> BetterMessage(const std::optional<ScriptMessage>& first,
                                           const std::optional<ScriptMessage>& second) {
  return !first || (second && second->kind < first->kind) ? second : first;
}

void MessageMatcher::AddMessage(const CodePlace& place, ScriptMessage message) {
  std::vector<PlacedMessage>& shown = procedures_[place.procedure].shown;
  if (shown.empty() || shown.back().place.offset < place.offset) shown.push_back({place, message});
}

void MessageMatcher::AddCall(const CodePlace& place, std::size_t callee) {
  procedures_[callee].calls.push_back(place);
}

void MessageMatcher::AddOption(ScriptMessage message, std::size_t leads_to) {
  procedures_[leads_to].options_leading_here.push_back(message);
}

std::optional<ScriptMessage> MessageMatcher::MatchNearby(const CodePlace& place) const {
  const std::vector<PlacedMessage>& shown = procedures_[place.procedure].shown;
  const auto next = std::partition_point(shown.begin(), shown.end(), [&](const auto& other) {
    return other.place.offset < place.offset;
  });
  const auto rank = [&](const PlacedMessage& other) {
    const auto [low, high] = std::minmax(other.place.offset, place.offset);
    return std::tuple(other.message.kind, !other.place.branch.Contains(place.offset), high - low);
  };
  const PlacedMessage* best = nullptr;
  const auto end = next + std::min(kMessagesEachSide, shown.end() - next);
  for (auto other = next - std::min(kMessagesEachSide, next - shown.begin()); other != end;
       ++other) {
    // A reply that depends on a further test is mostly one of several wordings of the same.
    const bool goes_with_it = other->place.branch.Contains(place.offset) ||
                              (other->message.kind == ScriptMessage::Kind::kReply &&
                               place.branch.Contains(other->place.offset));
    if (goes_with_it && (best == nullptr || rank(*other) < rank(*best))) best = &*other;
  }
  return best == nullptr ? std::nullopt : std::optional(best->message);
}

std::optional<ScriptMessage> MessageMatcher::Match(const CodePlace& place) const {
  std::optional<ScriptMessage> best = MatchNearby(place);
  if (best && best->kind != ScriptMessage::Kind::kFragment) return best;
  const ProcedureMessages& procedure = procedures_[place.procedure];
  if (procedure.options_leading_here.size() + procedure.calls.size() > kMostWaysIn) return best;
  for (const CodePlace& call : procedure.calls) best = BetterMessage(best, MatchNearby(call));
  for (const ScriptMessage& option : procedure.options_leading_here) {
    best = BetterMessage(best, option);
  }
  return best;
}

}  // namespace wastefs::fallout
