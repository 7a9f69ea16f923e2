#include "fs/store/snapshot_folder.h"

namespace wastefs::store {
namespace {

template <class Answers, class Ask>
auto Recall(Answers& answers, const typename Answers::key_type& key, Ask ask) {
  const auto known = answers.find(key);
  return (known != answers.end() ? known : answers.emplace(key, ask()).first)->second;
}

}  // namespace

Bytes SnapshotFolder::Read(std::string_view name) {
  return Recall(files_, Key(name), [&] { return ReadingFolder::Read(name); });
}

Bytes SnapshotFolder::ReadRange(std::string_view name, std::size_t offset, std::size_t size) {
  const std::string key = Key(name);
  if (const auto whole = files_.find(key); whole != files_.end()) {
    return CopyRange(whole->second, offset, size);
  }
  return Recall(ranges_, {key, offset, size},
                [&] { return ReadingFolder::ReadRange(name, offset, size); });
}

bool SnapshotFolder::IsBeingWritten(std::string_view name) {
  return Recall(writers_, Key(name), [&] { return ReadingFolder::IsBeingWritten(name); });
}

}  // namespace wastefs::store
