#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fs/tree/place.h"

namespace wastefs::tree {

// The comment by which a sheet names the reading that it came from. It depends on the lines alone,
// so sheets with the same values are the same text.
struct Stamp {
  // 0 if it is mangled, and atop a long dump, which has a second stamp at its end.
  std::uint64_t digest = 0;
  std::string shown{};  // In JSON, whose paths start at the root: what was dumped.
};

inline constexpr std::string_view kStampMark = "# stamp:";
inline constexpr std::string_view kStampKey = "#stamp";  // In JSON.
// The last line of a stamped sheet, without which one that was cut short would look whole.
inline constexpr std::string_view kEndMark = "# end";

// Always of one length, and in consonants, so that grep and sed find no word or number in it.
std::string StampCode(std::uint64_t digest);
// From the beginning of `code`; 0 if it is none.
std::uint64_t ParseStampCode(std::string_view code);

std::string StampLine(std::uint64_t digest);

// A `path = text` in 64 bits, of which the high ones depend on the path alone.
using LineHash = std::uint64_t;

LineHash HashLine(std::string_view path, std::string_view text);

// Answers whether a line was among some lines, and cannot say what they were.
class LineSet {
 public:
  LineSet() = default;
  explicit LineSet(std::vector<LineHash> lines);

  bool Has(LineHash line) const;
  bool HasPathOf(LineHash line) const;

 private:
  std::vector<LineHash> sorted_;
};

// Who saves a sheet: a file, or a program that has read the sheet itself. One reading can be edited
// in several buffers, and a line that one has changed back looks like one that another left alone.
using Writer = std::uint64_t;
inline constexpr Writer kUnknownWriter = 0;  // A pipe, or the `cp` of somebody's text.

// What a sheet said when it was read, as known to one directory of one save.
struct Baseline {
  // The lines in which a saved text differed from the reading.
  struct Saved {
    Writer writer = kUnknownWriter;
    LineSet lines{};
  };

  LineSet lines{};
  bool was_read_here = false;
  std::int64_t last_read_elsewhere = 0;  // In nanoseconds; 0 if it was read here since.
  std::vector<Saved> saved{};            // Here, since it was last read. The newest first.

  // Whether a line was neither read nor saved before.
  bool IsNew(LineHash line) const;
};

// Takes down a baseline line by line, while it is printed.
class BaselineRecorder {
 public:
  void Add(std::string_view path, std::string_view text) { Add(HashLine(path, text)); }
  // The lines that follow, which were taken down elsewhere.
  void Join(const BaselineRecorder& part);

  bool empty() const { return lines_.empty(); }
  std::uint64_t digest() const { return digest_; }  // Never 0.
  // Only the first ones, of a sheet that is too long ever to be applied.
  const std::vector<LineHash>& lines() const { return lines_; }

 private:
  void Add(LineHash line);

  std::uint64_t digest_ = 1;
  std::vector<LineHash> lines_;
};

// Remembers the baselines of recent sheets, for all programs of a user. Any may be forgotten.
class Baselines {
 public:
  // A hash of where a directory lies on the disk and in its save.
  using Location = std::uint64_t;

  virtual ~Baselines() = default;

  // The same whether a slot is reached by itself, in its folder or in an install. `below` is a path
  // that goes on from the place.
  Location LocationOf(const Place& place, std::string_view below = {});

  virtual void NoteRead(Location location, const BaselineRecorder& baseline) = 0;
  virtual void NoteSaved(Location location, std::uint64_t digest, Writer writer,
                         const std::vector<LineHash>& lines) = 0;
  virtual std::optional<Baseline> Find(Location location, std::uint64_t digest) = 0;

 private:
  // The absolute path that stands for the root of the tree.
  virtual const std::string& RootPath() = 0;
};

}  // namespace wastefs::tree
