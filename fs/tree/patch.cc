#include "fs/tree/patch.h"

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/tree.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

constexpr std::string_view kGameHeading = "# game:";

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

}  // namespace

void PrintPatch(std::string_view game, const std::vector<Difference>& differences,
                const Sink& sink) {
  if (differences.empty()) return;
  sink(fmt::format("{} {}\n", kGameHeading, Printable(game)));
  for (const Difference& difference : differences) {
    if (difference.is_entry && difference.lines.empty()) {
      sink(fmt::format("# {} cannot be {} by a sheet\n", difference.path,
                       difference.after ? "added" : "removed"));
    }
    for (const Assignment& line : difference.lines) sink(line.path + " = " + line.text + '\n');
  }
}

std::optional<std::string> GameOfPatch(std::string_view sheet) {
  // People put their own comments and empty lines above it.
  for (sheet = Trim(TypedText(sheet)); sheet.starts_with('#');) {
    const std::string_view line = sheet.substr(0, sheet.find_first_of("\r\n"));
    if (StartsWithIgnoringCase(line, kGameHeading)) {
      return std::string(Trim(line.substr(kGameHeading.size())));
    }
    sheet = Trim(sheet.substr(line.size()));
  }
  return std::nullopt;
}

void RequireGame(Tree& tree, const Place& base, const Lines& lines, std::string_view game) {
  const auto require_at = [&](const Place& place) {
    const std::string found = GameAt(tree, place);
    if (!found.empty() && !game.empty() && !EqualsIgnoringCase(Printable(found), game)) {
      Fail(Code::kInvalid, "the sheet is for a different game ({}); this save is of {}", game,
           found);
    }
    return !found.empty();
  };
  if (require_at(base)) return;
  lines([&](const Assignment& line) { require_at(tree.Follow(base, line.path).place); });
}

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
  const std::string prefix =
      JoinPath(PortablePath(directory.AsPlace()), NameForNewEntry(directory, entry));
  std::vector<Assignment> lines;
  const auto add_line = [&](std::string_view path, const Value& value) {
    if (!value.set && !value.defines_entry) return;
    lines.push_back({JoinPath(prefix, path), tree.text().Print(value).text});
  };
  if (entry.type() == FileType::kValue) add_line("", entry.value());
  if (entry.type() != FileType::kDirectory) return lines;
  const auto open = tree.Open(entry);
  for (const Entry& inner : open->entries()) {
    const auto* value = std::get_if<Value>(&inner.node);
    if (value != nullptr && value->defines_entry && !inner.listed) add_line(inner.name, *value);
  }
  Walk(tree, entry, add_line, ThrowDamage);
  return lines;
}

}  // namespace wastefs::tree
