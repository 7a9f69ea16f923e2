#include "fs/tree/patch_lines.h"

#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

// The path with a tag wherever a name stands for a position.
std::string PortablePath(const Place& place) {
  const OpenDirectory& directory = *place.parent();
  if (directory.parent() == nullptr) return "";
  std::string name = place.Name();
  const std::uint64_t identity = place.entry().identity;
  if (directory.LabelAt(place.index()).shares_id && identity != 0)
    name += fmt::format("@{:x}", identity);
  return JoinPath(PortablePath(directory.AsPlace()), name);
}

// Without its id, a name could mean nothing to a save that has no such entry yet.
std::string NameForNewEntry(const OpenDirectory& directory, const Place& entry) {
  const Label& label = entry.parent()->LabelAt(entry.index());
  std::string name = entry.entry().name;
  if (!label.id.empty()) name += (name.empty() ? "" : "~") + label.id;
  if (label.shares_id || directory.Find(name) || directory.Find(label.id)) name += "@new";
  return name;
}

class NewEntryLines final : public Visitor {
 public:
  NewEntryLines(const ValueText& text, std::string path) : text_(text), path_(std::move(path)) {}

  void OnValue(std::string_view path, const Value& value) override {
    if (!value.set && !value.defines_entry) return;
    lines_.push_back({JoinPath(path_, path), text_.Print(value).text});
  }
  void OnUnreadable(std::string_view, const Error& error) override { throw error; }

  std::vector<Assignment> Take() { return std::move(lines_); }

 private:
  const ValueText& text_;
  std::string path_;
  std::vector<Assignment> lines_;
};

}  // namespace

std::vector<Assignment> LinesToSet(const Place& value, const std::string& text) {
  if (!value.IsWritable()) return {};
  return {{PortablePath(value), text}};
}

std::vector<Assignment> LinesToRemove(const Place& entry) {
  if (entry.entry().Remover() == nullptr) return {};
  return {{JoinPath(PortablePath(entry), kRemoveName), "1"}};
}

std::vector<Assignment> LinesToAdd(const OpenDirectory& directory, Tree& tree, const Place& entry) {
  if (!directory.listing().add) return {};
  NewEntryLines lines(
      tree.text(), JoinPath(PortablePath(directory.AsPlace()), NameForNewEntry(directory, entry)));
  if (const auto* value = std::get_if<Value>(&entry.entry().node)) lines.OnValue("", *value);
  if (entry.type() != FileType::kDirectory) return lines.Take();
  const auto open = tree.Open(entry);
  for (const Entry& inner : open->entries()) {
    const auto* value = std::get_if<Value>(&inner.node);
    if (value != nullptr && value->defines_entry && !inner.listed)
      lines.OnValue(inner.name, *value);
  }
  Walk(tree, entry, lines);
  return lines.Take();
}

}  // namespace wastefs::tree
