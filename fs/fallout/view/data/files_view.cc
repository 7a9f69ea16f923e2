// The game's files as they are, and its messages one by one.

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/view/data/data_views.h"
#include "fs/fallout/view/data/text_values.h"
#include "fs/tree/explain.h"
#include "fs/tree/json.h"

namespace wastefs::fallout::data {
namespace {

constexpr std::string_view kMessageSuffix = ".msg";

// An archive has its names in the game's code page, and a disk mostly in UTF-8.
std::string InUtf8(const GameFiles& files, const std::string& name) {
  return Printable(name) == name ? name : files.code_page().ToUtf8(name);
}

// Which layer provides a file, and which others have one that it hides.
std::string ExplainFile(GameFiles& files, std::string_view path, tree::Notation notation) {
  std::vector<std::string> layers;
  for (const GameFile& file : files.FindAll(path)) {
    const std::string layer = ShownPath(files.install(), files.install().layers[file.layer].disk);
    layers.push_back(
        notation == tree::Notation::kJson
            ? tree::JsonString(layer)
            : fmt::format("{} ({})", Printable(layer),
                          Printable(file.member.empty() ? file.disk.name : file.member)));
  }
  if (layers.empty()) return "";
  if (notation == tree::Notation::kJson) {
    std::string hidden;
    for (const std::string& layer : std::span(layers).subspan(1))
      hidden += (hidden.empty() ? "" : ", ") + layer;
    return fmt::format(R"("layer": {}, "hides": [{}])", layers.front(), hidden);
  }
  std::string lines = tree::Paragraph("Comes from", layers.front());
  for (const std::string& layer : std::span(layers).subspan(1))
    lines += tree::Paragraph("Hides", layer);
  return lines;
}

}  // namespace

void ListFiles(tree::Listing& listing, GameFiles& files, const std::string& directory,
               bool keep_spelling) {
  const auto& entries =
      listing.Keep(std::make_shared<std::vector<GameEntry>>(files.Entries(directory)));
  listing.explain = [&files, &entries](const tree::Entry& entry, tree::Notation notation) {
    const auto* const block = std::get_if<tree::Block>(&entry.node);
    const auto is_it = [block](const GameEntry& each) {
      return each.file && each.file->disk.name.data() == block->origin.file.data();
    };
    const auto found = block == nullptr ? entries.end() : std::ranges::find_if(entries, is_it);
    return found == entries.end() ? "" : ExplainFile(files, found->file->path, notation);
  };
  listing.entries.reserve(listing.entries.size() + entries.size());
  for (const GameEntry& entry : entries) {
    const std::string name = InUtf8(files, keep_spelling ? entry.name : AsciiLower(entry.name));
    if (!entry.file) {
      const auto list = [&files, path = JoinPath(directory, AsciiLower(entry.name)), keep_spelling](
                            tree::Listing& below) { ListFiles(below, files, path, keep_spelling); };
      listing.Add(name, tree::Directory{list});
      continue;
    }
    const GameFile& file = *entry.file;
    if (!listing.modified)
      DamageIn([&] { listing.modified = file.disk.folder->Modified(file.disk.name); });
    listing
        .Add(name, tree::Block{.read = [&files, &file] { return files.Read(file); },
                               .origin = {.file = file.disk.name},
                               .size = file.size})
        .interest = tree::Interest::kNormal;
  }
}

void ListMessageFiles(tree::Listing& listing, GameFiles& files, const std::string& directory) {
  for (const GameEntry& entry : files.Entries(directory)) {
    const std::string name = InUtf8(files, AsciiLower(entry.name));
    const std::string path = JoinPath(directory, AsciiLower(entry.name));
    if (!entry.file) {
      listing.Add(name,
                  tree::Directory{[&files, path](auto& in) { ListMessageFiles(in, files, path); }});
    } else if (name.ends_with(kMessageSuffix) && name != kMessageSuffix) {
      listing.Add(
          name.substr(0, name.size() - kMessageSuffix.size()),
          tree::Directory{
              .list = [&files, path](auto& in) { ListMessages(in, files, path); },
              .form = tree::Form::kSheet,
              .fingerprint = [&files, file = *entry.file] { return Hash(files.Read(file)); }});
    }
  }
}

void ListMessages(tree::Listing& listing, GameFiles& files, const std::string& path) {
  GameText& file = *files.Text(path);
  const Messages& messages = listing.Keep(std::make_shared<Messages>(file.edit.text()));
  for (const std::int64_t id : messages.Ids())
    listing.Add(id, "", MessageValue(file, messages, id));
  listing.add = [&file, &messages](const tree::NewEntry& request) {
    const std::optional<std::int64_t> id = ParseDecimal(request.name);
    if (!id || *id < 0 || *id > INT32_MAX) Fail(Code::kNotFound, "a message's id is a number");
    return tree::Entry{.id = std::to_string(*id), .node = MessageValue(file, messages, *id)};
  };
}

std::string ShownPath(const Install& install, const DiskPath& disk) {
  return disk.folder == install.root && !disk.name.empty() ? disk.name : disk.AbsolutePath();
}

}  // namespace wastefs::fallout::data
