#pragma once

#include <cstddef>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "codec/io/bytes.h"

namespace wastefs::store {

// The largest file that is read whole. Archives are read in ranges and have no limit.
inline constexpr std::size_t kMaxFileSize = std::size_t{64} << 20;

// A parsed file, owned by all who use it and by its folder. An edit changes it in place, and
// shares it with no other workspace.
class Document {
 public:
  virtual ~Document() = default;

  // The new file, or nothing if no decoded byte changed. It parses its own output first, and throws
  // unless the same structure comes back.
  virtual std::optional<Bytes> Encode() = 0;

  // About how many bytes of memory it holds, for the cache.
  virtual std::size_t Footprint() const = 0;
};

struct FolderEntry {
  std::string name;  // As spelled on disk.
  bool is_directory = false;
};

// The files of one save or game, which share a lock and a history. Names are relative, in any
// letter case and with either slash; one that would leave the folder does not exist. Errors name
// the file. Its workspace owns it, and one thread uses it at a time.
class Folder {
 public:
  virtual ~Folder() = default;

  // Absolute, with links resolved.
  virtual const std::string& path() const = 0;

  // The name as spelled on disk, of a file or a directory.
  virtual std::optional<std::string> Find(std::string_view name) = 0;
  // Sorted by name; empty for a missing directory.
  virtual std::vector<FolderEntry> List(std::string_view directory) = 0;

  virtual Bytes Read(std::string_view name) = 0;
  // Shorter where the file ends first.
  virtual Bytes ReadRange(std::string_view name, std::size_t offset, std::size_t size) = 0;
  virtual std::size_t Size(std::string_view name) = 0;
  virtual timespec Modified(std::string_view name) = 0;
  // Whether another program has the file open for writing.
  virtual bool IsBeingWritten(std::string_view name) = 0;

  // The file's one document, made by `make` (which reads it) unless it is already loaded. When
  // reading, a bounded cache keeps it. In an edit it is kept to the end and its Encode is written
  // to `name`, which need not exist yet, and loading it as a second type throws kDamaged.
  template <class T, class Make>
  std::shared_ptr<T> Load(std::string_view name, Make make) {
    return std::static_pointer_cast<T>(LoadDocument(name, typeid(T), make));
  }

  // Part of the edit, for a file with no document. Missing directories are made.
  virtual void Write(std::string_view name, Bytes bytes) = 0;
  virtual void Remove(std::string_view name) = 0;

  // Says that the files with these endings, here and two levels down, are one save. An edit of any
  // of them can then be undone only while the others are as they were.
  virtual void SetSaveExtensions(const std::vector<std::string>& /*extensions*/) {}

 protected:
  virtual std::shared_ptr<Document> LoadDocument(
      std::string_view name, const std::type_info& kind,
      const std::function<std::shared_ptr<Document>()>& make) = 0;
};

}  // namespace wastefs::store
