#include "fs/tree/place.h"

#include <fmt/format.h>

#include "codec/io/text.h"
#include "fs/tree/open_directory.h"
#include "fs/tree/value_text.h"

namespace wastefs::tree {
namespace {

FileType TypeOf(const Entry& entry) {
  if (std::holds_alternative<Value>(entry.node)) return FileType::kValue;
  if (std::holds_alternative<Directory>(entry.node)) return FileType::kDirectory;
  if (std::holds_alternative<Block>(entry.node)) return FileType::kBlock;
  if (const auto* report = std::get_if<Report>(&entry.node)) {
    return report->is_picture ? FileType::kPicture : FileType::kReport;
  }
  return std::holds_alternative<Link>(entry.node) ? FileType::kLink : FileType::kErrorLog;
}

std::string_view KindName(const Type& type) {
  if (type.kind == Kind::kInteger) return type.range || type.words.empty() ? "integer" : "word";
  if (type.kind == Kind::kReal) return "real";
  return type.kind == Kind::kCells ? "cells" : "text";
}

std::string_view TypeName(const Place& place) {
  switch (place.type()) {
    case FileType::kDirectory:
      return "directory";
    case FileType::kValue:
      return KindName(place.value().type);
    case FileType::kSheet:
      return place.IsGrid() ? "grid" : "sheet";
    case FileType::kBlock:
      return "block";
    case FileType::kPicture:
      return "picture";
    case FileType::kLink:
      return "link";
    case FileType::kRemove:
      return "integer";
    default:
      return "report";
  }
}

void DescribeType(const Type& type, Properties& properties) {
  const bool is_text = type.kind == Kind::kText || type.kind == Kind::kAsciiText;
  if (type.range)
    properties.emplace_back(is_text ? "length" : "range",
                            fmt::format("{}..{}", type.range->min, type.range->max));
  if (!type.words.empty()) properties.emplace_back("words", WordsText(type));
}

void DescribeOrigin(const Origin& origin, Properties& properties) {
  if (!origin.file.empty()) properties.emplace_back("file", Printable(origin.file));
  if (origin.offset) properties.emplace_back("offset", std::to_string(*origin.offset));
  if (origin.line != 0) properties.emplace_back("line", std::to_string(origin.line));
}

}  // namespace

Place::Place(std::shared_ptr<const OpenDirectory> parent, std::size_t index)
    : parent_(std::move(parent)), index_(index), type_(TypeOf(entry())) {}

const Entry& Place::entry() const { return parent_->entries()[index_]; }

std::string Place::Name() const {
  if (type_ == FileType::kRemove) return std::string(kRemoveName);
  return parent_->NameAt(index_).append(type_ == FileType::kSheet ? kSheetSuffix : "");
}

std::string Place::Path() const {
  return JoinPath(type_ == FileType::kRemove ? parent_->PathAt(index_) : parent_->path(), Name());
}

bool Place::IsWritable() const {
  if (type_ == FileType::kValue) return value().set != nullptr;
  if (type_ == FileType::kBlock) return std::get<Block>(entry().node).write != nullptr;
  return type_ == FileType::kSheet || type_ == FileType::kRemove || type_ == FileType::kDirectory;
}

std::optional<std::size_t> Place::KnownSize() const {
  return type_ == FileType::kBlock ? std::get<Block>(entry().node).size : std::nullopt;
}

bool Place::IsGrid() const { return std::get<Directory>(entry().node).form == Form::kGrid; }

std::optional<Dependencies> Place::dependencies() const {
  const auto* directory = std::get_if<Directory>(&entry().node);
  if (directory == nullptr || !directory->dependencies) return std::nullopt;
  return directory->dependencies();
}

timespec Place::Modified() const {
  for (const OpenDirectory* above = parent_.get(); above != nullptr;
       above = above->parent().get()) {
    if (const auto& modified = above->listing().modified) return *modified;
  }
  return {};
}

Properties DescribePlace(const Place& place) {
  Properties properties{{"type", std::string(TypeName(place))}};
  const Node& node = place.entry().node;
  if (const auto* value = std::get_if<Value>(&node)) {
    DescribeType(value->type, properties);
    DescribeOrigin(value->origin, properties);
  } else if (const auto* block = std::get_if<Block>(&node)) {
    DescribeOrigin(block->origin, properties);
  } else if (const auto* link = std::get_if<Link>(&node)) {
    properties.emplace_back("target", link->target);
  }
  const std::string& id = place.parent()->LabelAt(place.index()).id;
  if (!id.empty()) properties.emplace_back("id", id);
  return properties;
}

}  // namespace wastefs::tree
