#pragma once

#include <cstddef>
#include <ctime>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <typeinfo>
#include <utility>
#include <vector>

#include "codec/io/bytes.h"
#include "fs/store/directory_index.h"
#include "fs/store/document_cache.h"
#include "fs/store/file_version.h"
#include "fs/store/folder.h"
#include "fs/store/locks.h"
#include "fs/store/watcher.h"
#include "fs/system/clock.h"
#include "fs/system/file.h"

namespace wastefs::store {

// What the folders of one workspace share.
struct SharedState {
  std::shared_ptr<Watcher> watcher;
  std::function<void(const std::string&)> on_read{};
  DocumentCache cache{};
  Locks locks{};
  bool is_preview = false;  // Another workspace of this thread holds the locks.
};

// A folder as it is on disk. It holds no descriptor and no lock, and remembers what it has seen:
// rather than mix files from before and after someone's write, it throws kChanged.
class ReadingFolder : public Folder {
 public:
  ReadingFolder(std::string path, SharedState& shared) : path_(std::move(path)), shared_(shared) {}

  // Lists the folder, after finishing with any commit that was interrupted in it.
  void Open();

  // The path of a file or directory that is no longer as it was seen.
  std::optional<std::string> FindChanged() const;
  std::optional<std::string> FindChangedFile() const;

  const std::string& path() const override { return path_; }
  std::optional<std::string> Find(std::string_view name) override;
  std::vector<FolderEntry> List(std::string_view directory) override;
  Bytes Read(std::string_view name) override;
  Bytes ReadRange(std::string_view name, std::size_t offset, std::size_t size) override;
  std::size_t Size(std::string_view name) override;
  timespec Modified(std::string_view name) override;
  bool IsBeingWritten(std::string_view name) override;
  void Write(std::string_view name, Bytes bytes) override;
  void Remove(std::string_view name) override;

 protected:
  // A name in the spelling of the disk, as far as it exists there.
  struct Spelling {
    std::string name;
    bool exists = true;
  };

  std::shared_ptr<Document> LoadDocument(
      std::string_view name, const std::type_info& kind,
      const std::function<std::shared_ptr<Document>()>& make) override;

  // An edit needs the hash of each file that it reads, and is checked as a whole when it commits.
  virtual bool IsEdit() const { return false; }
  // Deals with a commit that has files in the folder.
  virtual void AwaitCommit();

  static Bytes CopyRange(ByteView bytes, std::size_t offset, std::size_t size);

  std::optional<Spelling> Spell(std::string_view name);
  [[noreturn]] void FailAsMissing(std::string_view name) const;

  SharedState& shared() const { return shared_; }
  const std::map<std::string, FileStamp>& stamps() const { return stamps_; }  // By absolute path.

 private:
  std::shared_ptr<const DirectoryNames> NamesNowIn(const std::string& directory) const;
  DirectoryIndex& IndexOf(const std::string& directory);
  os::File OpenFile(std::string_view name);
  FileStamp& Remember(const os::File& file);
  const os::Status& StatusOf(std::string_view name);

  std::string path_;
  SharedState& shared_;  // Owned by the workspace, which outlives its folders.
  os::Time opened_at_ = 0;
  bool is_native_ = false;  // Otherwise the clock and the inode numbers may be anyone's.
  std::map<std::string, DirectoryIndex> indexes_;  // By relative name.
  std::map<std::string, FileStamp> stamps_;
};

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
