#pragma once

#include <map>
#include <string>
#include <tuple>

#include "fs/store/reading_folder.h"

namespace wastefs::store {

// Keeps every answer, and so goes on showing what it first saw.
class SnapshotFolder final : public ReadingFolder {
 public:
  using ReadingFolder::ReadingFolder;

  Bytes Read(std::string_view name) override;
  Bytes ReadRange(std::string_view name, std::size_t offset, std::size_t size) override;
  bool IsBeingWritten(std::string_view name) override;

 private:
  std::string Key(std::string_view name) { return Find(name).value_or(std::string(name)); }

  std::map<std::string, Bytes> files_;
  std::map<std::tuple<std::string, std::size_t, std::size_t>, Bytes> ranges_;
  std::map<std::string, bool> writers_;
};

}  // namespace wastefs::store
