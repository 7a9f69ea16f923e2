#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wastefs {

// What kind of thing went wrong. Only the edges turn it into an errno or an exit status.
enum class Code : std::uint8_t {
  kDamaged,     // These bytes are not what the game writes.
  kInvalid,     // The text does not parse, or the edit would break a rule.
  kOutOfRange,  // The value does not fit its field.
  kIncomplete,  // A value that defines a new entry was not given.
  kNotFound,
  kExists,
  kIsDirectory,
  kNotDirectory,
  kDenied,  // The value or file is read-only, or another user's.
  kReadOnlyDisk,
  kNotPermitted,  // Nobody may do this.
  kUnsupported,   // This version cannot do it.
  kNoSpace,
  kTooLarge,  // Past one of our own limits.
  kBusy,      // Another program is writing the save.
  kChanged,   // The files changed while they were read, so the work may be started again.
  kSystem,    // Any other failure of the operating system.
};

// An error stops or corrupts the game. All the others are shown as warnings, and differ only in
// which edits of the game's text files refuse them.
enum class Severity : std::uint8_t {
  kWarning,
  kOutOfRange,
  kMisread,  // The game does not take the text as it is written.
  kGarbled,  // The value does not parse, does not fit its line, or names nothing.
  kError,
};

// Something that is wrong: a finding of `check`, or the content of an Error. Each part is plain
// text that is made safe to print only by the functions below, and no code parses any of them.
struct Problem {
  Severity severity = Severity::kError;
  std::string file{};    // Empty if it is about no file.
  std::size_t line = 0;  // From 1; 0 where the file has no lines.
  std::string cause{};
  std::string part{};    // Where in the file, such as a section or an offset.
  std::string repair{};  // Such as "to drop it: wastefs set ...".
  Code code = Code::kDamaged;
  // Ends the sentence of `cause` with what may change while the fault stays: counts, other lines.
  std::string detail{};
  // If set, the problems of one file that agree in it are one mistake, repeated. So are those of
  // one folder, where they have no lines.
  std::string mistake{};

  // "part: cause; repair"
  std::string Text() const;

  bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

// "file[:line]: error|warning: text", safe to print.
std::string ToLine(const Problem& problem);

// Keeps the first of each mistake, which then ends in MoreLikeIt.
inline constexpr std::size_t kFewPlaces = 5;
Problems WithoutRepeats(const Problems& problems, std::size_t most_places = kFewPlaces);

// " (and 2 more like it: PLACE, PLACE)"
std::string MoreLikeIt(std::size_t count, const std::vector<std::string>& places,
                       std::size_t most_places = kFewPlaces);
inline constexpr std::string_view kMoreLikeIt = " more like it: ";

// What tells a problem from its repeats, and has no comma: its part, its line or its file.
std::string PlaceOfRepeat(const Problem& problem);

// The file of a problem that has a line, or else its folder.
std::string ScopeOfMistake(const Problem& problem);

}  // namespace wastefs
