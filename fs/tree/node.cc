#include "fs/tree/node.h"

#include "codec/io/text.h"

namespace wastefs::tree {

bool Dependencies::AreTouchedBy(const std::vector<std::string>& changed_paths) const {
  const auto is_within = [](std::string_view inner, std::string_view outer) {
    // A file that was missing may appear in any letter case.
    return EqualsIgnoringCase(inner.substr(0, outer.size()), outer) &&
           (inner.size() == outer.size() || inner[outer.size()] == '/');
  };
  for (const std::string& changed : changed_paths) {
    for (const std::string& path : paths) {
      if (is_within(changed, path) || is_within(path, changed)) return true;
    }
  }
  return false;
}

const std::function<void()>* Entry::Remover() const {
  if (const auto* value = std::get_if<Value>(&node))
    return value->remove ? &value->remove : nullptr;
  const auto* directory = std::get_if<Directory>(&node);
  return directory != nullptr && directory->remove ? &directory->remove : nullptr;
}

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
