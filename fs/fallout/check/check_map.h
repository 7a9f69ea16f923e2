#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/problem.h"
#include "fs/fallout/slot/save_folder.h"

namespace wastefs::fallout {

// Collects the problems of one source, and words the commands that repair them.
class SlotFindings {
 public:
  // `source` is what a command calls it.
  SlotFindings(SaveFolder& folder, std::string source)
      : folder_(folder), source_(std::move(source)) {}

  void Add(Severity severity, std::string_view file, std::string text);
  void Add(const Problems& more) { problems_.insert(problems_.end(), more.begin(), more.end()); }
  // Returns whether `work` went through. `advice` follows the error if the bytes are at fault, and
  // not, say, a permission or a limit.
  bool Try(std::string_view file, const std::function<void()>& work,
           const std::function<std::string()>& advice = {});

  // "; to PURPOSE: wastefs VERB SOURCE OPERAND...", with the options that this reading has.
  std::string Repair(std::string_view purpose, std::string_view verb,
                     std::vector<std::string> operands) const;

  Problems Take() { return std::move(problems_); }

 private:
  SaveFolder& folder_;
  std::string source_;
  Problems problems_;
};

// `directory` is the map's place in the tree, with its slash. Throws if the map is damaged.
void CheckMap(SlotFindings& findings, SaveFolder& folder, StoredMap& map,
              const std::string& directory);

// Why the game cannot load an item with this record, if the game data shows that.
std::optional<std::string> FaultOfObject(SaveFolder& folder, ByteView record);

}  // namespace wastefs::fallout
