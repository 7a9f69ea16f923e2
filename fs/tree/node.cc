#include "fs/tree/node.h"

namespace wastefs::tree {

Entry& Listing::Add(std::string_view name, Node&& node) {
  Entry& entry = entries.emplace_back();
  entry.name = name;
  entry.node = std::move(node);
  return entry;
}

Entry& Listing::Add(std::int64_t id, std::string_view name, Node&& node) {
  Entry& entry = Add(name, std::move(node));
  entry.id = std::to_string(id);
  return entry;
}

Entry& Listing::AddField(const Record& record, const Field& field) {
  return Add(field.name, FieldValue(record, field));
}

void Listing::AddFields(const Record& record, std::span<const Field> fields) {
  for (const Field& field : fields) AddField(record, field);
}

}  // namespace wastefs::tree
