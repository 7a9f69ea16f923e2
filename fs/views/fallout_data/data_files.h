#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/lists/messages.h"
#include "codec/fallout/world/world.h"
#include "codec/io/code_page.h"
#include "fs/views/fallout_data/source_text.h"
#include "fs/views/fallout_names/game_files.h"

namespace wastefs::views::data {

inline constexpr std::string_view kGlobalsPath = "data/vault13.gam";

// One reading of a game's text files, each loaded when it is first asked for. Game paths are in
// lower case, and a bare name such as "map.msg" stands for that file in the game's language.
class DataFiles {
 public:
  using Texts = std::map<std::string, std::unique_ptr<SourceText>, std::less<>>;

  DataFiles(std::shared_ptr<GameFiles> files, const CodePage& code_page)
      : files_(std::move(files)), code_page_(code_page) {}

  GameFiles& files() { return *files_; }
  const CodePage& code_page() const { return code_page_; }

  std::optional<GameFile> Find(std::string_view path);
  // Also true where a damaged archive may hold it, so that reading it tells of the damage.
  bool MayHave(std::string_view path);
  FolderPlace PlaceToWrite(std::string_view path);
  std::vector<std::string> MapGamPaths();

  // These give null for a file that the game does not have.
  SourceText* Text(std::string_view path);
  const fallout::Messages* Messages(std::string_view name);
  const fallout::world::World& World();

  std::optional<std::string_view> StoredText(std::string_view path);
  const Texts& loaded() const { return texts_; }

  std::optional<timespec> LastModified(const std::vector<std::string>& paths);
  // A directory whose content comes from these files alone.
  tree::Directory DirectoryOf(const std::vector<std::string>& paths, tree::Form form,
                              std::function<void(tree::Listing&)> list);

 private:
  std::vector<GameFile> FindReadable(const std::vector<std::string>& paths);

  std::shared_ptr<GameFiles> files_;
  const CodePage& code_page_;
  Texts texts_;
  std::map<std::string, fallout::Messages, std::less<>> messages_;
  std::optional<fallout::world::World> world_;
};

// Runs `work`, and returns the error if a file that it needs is damaged or unreadable.
std::optional<std::string> DamageIn(const std::function<void()>& work);

}  // namespace wastefs::views::data
