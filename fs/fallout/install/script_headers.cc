#include "fs/fallout/install/script_headers.h"

#include <algorithm>

#include "codec/fallout/ini/scan.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kMostHeaderMegabytes = 8;

// Where the mapper and the mods' repositories keep the sources of scripts.
constexpr char kSourceFolders[][22] = {
    "",    "scripts_src",    "scripts",        "source",
    "src", "source/scripts", "mapper/scripts", "mapper/source/scripts"};

// Whether the folder above belongs to the same mod or install.
bool IsInsideMod(const std::string& folder) {
  const std::string name = AsciiLower(BaseName(folder));
  return name == "data" || name == "maps" || name == "mods" || name.ends_with(".dat") ||
         EqualsIgnoringCase(BaseName(ParentPath(folder)), "mods");
}

std::optional<std::string> HeadersBelow(store::Folder& top, const std::string& below) {
  for (const char* sources : kSourceFolders) {
    for (const char* headers : {"headers", ""}) {
      const std::string directory = JoinPath(JoinPath(below, sources), headers);
      if (top.Find(JoinPath(directory, "global.h"))) return directory;
    }
  }
  return std::nullopt;
}

}  // namespace

ScriptHeaders::ScriptHeaders(store::Workspace& workspace, const std::string& folder) {
  std::string top = folder;
  std::vector<std::string> levels{""};  // Below `top`, nearest to the GAM first.
  for (; IsInsideMod(top); top = ParentPath(top)) {
    for (std::string& level : levels) level = JoinPath(BaseName(top), level);
    levels.emplace_back();
  }
  try {
    store::Folder& opened = workspace.Open(top);
    for (const std::string& level : levels) {
      if (const auto directory = HeadersBelow(opened, level)) {
        top_ = &opened;
        directory_ = *directory;
        return;
      }
    }
  } catch (const Error& error) {
    if (error.code() != Code::kDenied) throw;
  }
}

std::optional<std::string> ScriptHeaders::Find(std::string_view map) const {
  if (top_ == nullptr) return std::nullopt;
  if (map.empty()) return top_->Find(JoinPath(directory_, "global.h"));
  const auto own = top_->Find(JoinPath(directory_, fmt::format("maps/{}.h", map)));
  return own ? own : top_->Find(JoinPath(directory_, fmt::format("{}.h", map)));
}

std::string ScriptHeaders::Path(std::string_view map) const {
  const auto name = Find(map);
  return name ? JoinPath(top_->path(), *name) : "";
}

const std::vector<DefinedNumber>& ScriptHeaders::Numbers(std::string_view map) {
  const std::string name = Find(map).value_or("");
  if (name.empty() || parsed_.contains(name)) return parsed_[name];
  if (top_->Size(name) > kMostHeaderMegabytes << 20) {
    FailIn(Path(map), Code::kTooLarge, "it has more than {} MB", kMostHeaderMegabytes);
  }
  const Bytes bytes = top_->Read(name);
  if (IsUtf16(AsText(bytes)))
    FailIn(Path(map), Code::kInvalid, "it is UTF-16; save it as plain text");
  return parsed_[name] = ParseScriptHeader(AsText(bytes));
}

}  // namespace wastefs::fallout
