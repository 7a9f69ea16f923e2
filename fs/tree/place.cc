#include "fs/tree/place.h"

#include "fs/tree/open_directory.h"

namespace wastefs::tree {

const Entry& Place::entry() const { return parent_->entries()[index_]; }

std::string Place::Name() const {
  if (type_ == FileType::kRemove) return std::string(kRemoveName);
  return parent_->NameAt(index_).append(type_ == FileType::kSheet ? kSheetSuffix : "");
}

std::string Place::Path() const {
  return JoinPath(type_ == FileType::kRemove ? parent_->PathAt(index_) : parent_->path(), Name());
}

bool Place::IsWritable() const {
  if (type_ == FileType::kValue) return std::get<Value>(entry().node).set != nullptr;
  if (type_ == FileType::kBlock) return std::get<Block>(entry().node).write != nullptr;
  return type_ == FileType::kSheet || type_ == FileType::kRemove || type_ == FileType::kDirectory;
}

timespec Place::Modified() const {
  for (const OpenDirectory* above = parent_.get(); above != nullptr;
       above = above->parent().get()) {
    if (const auto& modified = above->listing().modified) return *modified;
  }
  return {};
}

FileType TypeOf(const Entry& entry) {
  if (std::holds_alternative<Value>(entry.node)) return FileType::kValue;
  if (std::holds_alternative<Directory>(entry.node)) return FileType::kDirectory;
  if (std::holds_alternative<Block>(entry.node)) return FileType::kBlock;
  if (const auto* report = std::get_if<Report>(&entry.node)) {
    return report->is_picture ? FileType::kPicture : FileType::kReport;
  }
  return std::holds_alternative<Link>(entry.node) ? FileType::kLink : FileType::kErrorLog;
}

}  // namespace wastefs::tree
