#pragma once

#include <cstddef>
#include <ctime>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "fs/tree/node.h"

namespace wastefs::tree {

class OpenDirectory;

enum class FileType : std::uint8_t {
  kDirectory,
  kValue,
  kSheet,  // Grids too.
  kBlock,
  kReport,
  kPicture,
  kErrorLog,
  kLink,
  kRemove,  // Reads as "0".
};

// A file or directory of one reading. It keeps that reading alive, so do not hoard places.
class Place {
 public:
  Place(std::shared_ptr<const OpenDirectory> parent, std::size_t index, FileType type)
      : parent_(std::move(parent)), index_(index), type_(type) {}
  // Of the entry itself, as opposed to its sheet or its `remove`.
  Place(std::shared_ptr<const OpenDirectory> parent, std::size_t index);

  FileType type() const { return type_; }
  const Entry& entry() const;
  const Value& value() const { return std::get<Value>(entry().node); }
  const std::shared_ptr<const OpenDirectory>& parent() const { return parent_; }
  std::size_t index() const { return index_; }

  // Of a sheet: the directory that it shows.
  Place AsDirectory() const { return {parent_, index_, FileType::kDirectory}; }

  // As listed, whichever name it was opened by. The root's name and path are empty.
  std::string Name() const;
  std::string Path() const;

  // A sheet counts as writable, whatever it holds.
  bool IsWritable() const;
  // Of a block whose size is known without reading it.
  std::optional<std::size_t> KnownSize() const;

  bool IsGrid() const;  // Of a sheet.

  // What a directory depends on, if it says.
  std::optional<Dependencies> dependencies() const;

  // When the file behind it was last written, as far as the directories above it know.
  timespec Modified() const;

 private:
  // Never null: the root is the one entry of a directory above it. It owns the entry, and through
  // its own parent all documents that the entry refers to.
  std::shared_ptr<const OpenDirectory> parent_;
  std::size_t index_;  // Among the parent's entries, which never change.
  FileType type_;
};

using Properties = std::vector<std::pair<std::string, std::string>>;

// What a file is, what it accepts and where it is stored. Pairs such as {"type", "integer"}, which
// comes first, {"range", "1..10"}, {"file", "SAVE.DAT"} and {"offset", "7"}.
Properties DescribePlace(const Place& place);

}  // namespace wastefs::tree
