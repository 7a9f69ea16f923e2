#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/ini/text_edit.h"
#include "codec/io/problem.h"

namespace wastefs::fallout {

// A MSG file: a run of {id}{sound}{text} records, of which the last with an id wins.
class Messages {
 public:
  Messages() = default;
  // Never throws: the records that can be read are kept, and `fault` names the first that cannot,
  // at which the engine gives up on the file.
  explicit Messages(std::string_view file);

  // In the game's code page.
  std::optional<std::string_view> Find(std::int64_t id) const;

  // In rising order, each once.
  std::vector<std::int64_t> Ids() const;

  // Changes or adds a message in `file`, whose text this was made from. Throws kInvalid for a text
  // that the game would not read back.
  void Set(TextEdit& file, std::int64_t id, std::string_view text) const;

  // Of every message, one after the other.
  std::string_view texts() const { return texts_; }
  const std::optional<Problem>& fault() const { return fault_; }

 private:
  struct Span {
    std::int64_t id;
    std::size_t offset;
    std::size_t size;
    std::string_view field;  // In the file, with any line ends.
  };

  const Span* FindSpan(std::int64_t id) const;

  std::string texts_;
  std::vector<Span> spans_;  // Sorted by id.
  std::optional<Problem> fault_;
};

}  // namespace wastefs::fallout
