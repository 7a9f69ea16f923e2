#include "codec/fallout/world/misplaced.h"

#include <algorithm>

#include "codec/io/text.h"

namespace wastefs::fallout::world {
namespace {

// The size of the clause that `text` begins with, or 0. A missing comma may join it to the next.
std::size_t ClauseSize(std::string_view text, std::string_view key, bool begins_field) {
  if (!StartsWithIgnoringCase(text, key)) return 0;
  const std::string_view field = TrimSpace(Before(text, ','));
  const std::string_view rest = field.substr(key.size());
  if (key.ends_with(':')) {
    const std::string_view digits = LeadingNumber(rest).text;
    if (digits.empty() || EqualsIgnoringCase(key, "map:")) return field.size();
    const auto size = static_cast<std::size_t>(digits.data() - text.data()) + digits.size();
    return text.substr(size).starts_with('%') ? size + 1 : size;
  }
  const bool is_whole =
      EqualsIgnoringCase(key, "if") ? TrimSpace(rest).starts_with('(') : rest.empty();
  return begins_field && is_whole ? field.size() : 0;
}

}  // namespace

std::vector<std::string_view> MisplacedClauses(std::string_view value, std::string_view key,
                                               const Clause& read) {
  const auto read_start = static_cast<std::size_t>(read.whole.data() - value.data());
  const std::size_t read_end = read_start + read.whole.size();
  std::vector<std::string_view> found;
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (at >= read_start && at < read_end) continue;
    if (at > 0 && std::string_view(", \t)%").find(value[at - 1]) == std::string_view::npos)
      continue;
    const std::size_t after_text = value.substr(0, at).find_last_not_of(" \t") + 1;
    const bool begins_field = after_text == 0 || value[after_text - 1] == ',';
    const std::size_t size = ClauseSize(value.substr(at), key, begins_field);
    if (size == 0) continue;
    std::size_t start = after_text;
    std::size_t end = at + size;
    const bool ends_field =
        Before(value.substr(end), ',').find_first_not_of(" \t") == std::string_view::npos;
    if (begins_field && ends_field) {
      // The comma in front goes with it, unless that one belongs to what the game reads.
      const bool is_free = start > 0 && (start < read_start || start > read_end);
      if (is_free) {
        --start;
      } else {
        end = std::min(value.size() - 1, value.find(',', end)) + 1;
      }
    }
    found.push_back(value.substr(start, end - start));
    at = end - 1;
  }
  return found;
}

}  // namespace wastefs::fallout::world
