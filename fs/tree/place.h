#pragma once

#include <cstddef>
#include <ctime>
#include <memory>
#include <string>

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

// Of the entry itself, as opposed to its sheet or its `remove`.
FileType TypeOf(const Entry& entry);

// A file or directory of one reading. It keeps that reading alive, so do not hoard places.
class Place {
 public:
  Place(std::shared_ptr<const OpenDirectory> parent, std::size_t index, FileType type)
      : parent_(std::move(parent)), index_(index), type_(type) {}

  FileType type() const { return type_; }
  const Entry& entry() const;
  const std::shared_ptr<const OpenDirectory>& parent() const { return parent_; }
  std::size_t index() const { return index_; }

  // Of a sheet: the directory that it shows.
  Place AsDirectory() const { return {parent_, index_, FileType::kDirectory}; }

  // As listed, whichever name it was opened by. The root's name and path are empty.
  std::string Name() const;
  std::string Path() const;

  // A sheet counts as writable, whatever it holds.
  bool IsWritable() const;

  // When the file behind it was last written, as far as the directories above it know.
  timespec Modified() const;

 private:
  std::shared_ptr<const OpenDirectory> parent_;
  std::size_t index_;
  FileType type_;
};

}  // namespace wastefs::tree
