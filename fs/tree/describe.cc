#include "fs/tree/describe.h"

#include "codec/io/text.h"
#include "fs/tree/open_directory.h"
#include "fs/tree/value_text.h"

namespace wastefs::tree {
namespace {

std::string_view TypeName(const Place& place) {
  switch (place.type()) {
    case FileType::kDirectory:
      return "directory";
    case FileType::kValue:
      return KindName(std::get<Value>(place.entry().node).type);
    case FileType::kSheet:
      return std::get<Directory>(place.entry().node).form == Form::kGrid ? "grid" : "sheet";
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
  if (type.range) properties.emplace_back(is_text ? "length" : "range", RangeText(*type.range));
  if (!type.words.empty()) properties.emplace_back("words", WordsText(type));
}

void DescribeOrigin(const Origin& origin, Properties& properties) {
  if (!origin.file.empty()) properties.emplace_back("file", Printable(origin.file));
  if (origin.offset) properties.emplace_back("offset", std::to_string(*origin.offset));
  if (origin.line != 0) properties.emplace_back("line", std::to_string(origin.line));
}

}  // namespace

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
