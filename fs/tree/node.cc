#include "fs/tree/node.h"

#include "codec/io/path.h"
#include "codec/io/text.h"

namespace wastefs::tree {

bool Dependencies::AreTouchedBy(const std::vector<std::string>& changed_paths) const {
  for (const std::string& changed : changed_paths) {
    // A file that was missing may appear in any letter case.
    const std::string one = AsciiLower(changed);
    for (const std::string& path : paths) {
      const std::string other = AsciiLower(path);
      if (IsWithin(one, other) || IsWithin(other, one)) return true;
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

bool Listing::LeavesOut(std::int64_t id, std::string_view name) {
  if (sought.empty() || sought_id == id || EqualsIgnoringCase(name, sought)) return false;
  return is_partial = true;
}

Entry& Listing::Add(std::string_view name, Node&& node) {
  return Emplace([&] { return Entry{std::string(name), {}, std::move(node)}; });
}

Entry& Listing::Add(std::int64_t id, std::string_view name, Node&& node) {
  Entry& entry = Add(name, std::move(node));
  entry.id = std::to_string(id);
  return entry;
}

Entry& Listing::AddField(const Record& record, const Field& field) {
  return Emplace([&] {
    return Entry{
        .name = std::string(field.name),
        .node = Node(std::in_place_type<Value>, InPlace([&] { return FieldValue(record, field); })),
        .interest = field.is_noise ? Interest::kNoise : Interest::kInherited};
  });
}

void Listing::AddFields(const Record& record, std::span<const Field> fields) {
  for (const Field& field : fields) AddField(record, field);
}

}  // namespace wastefs::tree
