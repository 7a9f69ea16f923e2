#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "codec/io/problem.h"
#include "fs/views/fallout_save/save_folder.h"

namespace wastefs::views::saves {

// Collects the problems of one source, and words the commands that repair them.
class Findings {
 public:
  // `source` is what a command calls it.
  Findings(SaveFolder& folder, std::string source) : folder_(folder), source_(std::move(source)) {}

  void Add(Severity severity, std::string_view file, std::string text);
  void Add(const Problems& more) { problems_.insert(problems_.end(), more.begin(), more.end()); }
  // Returns whether `work` went through. `advice` follows the error if it did not.
  bool Try(std::string_view file, const std::function<void()>& work, std::string_view advice = "");

  // "; to PURPOSE: wastefs VERB SOURCE ARGUMENT"
  std::string Repair(std::string_view purpose, std::string_view verb,
                     std::string_view argument) const;

  Problems Take() { return std::move(problems_); }

 private:
  SaveFolder& folder_;
  std::string source_;
  Problems problems_;
};

// `directory` is the map's place in the tree, with its slash. Throws if the map is damaged.
void CheckMap(Findings& findings, SaveFolder& folder, StoredMap& map, const std::string& directory);

// Why the game cannot load an item with this record, if the game data shows that.
std::optional<std::string> FaultOfObject(SaveFolder& folder, ByteView record);

}  // namespace wastefs::views::saves
