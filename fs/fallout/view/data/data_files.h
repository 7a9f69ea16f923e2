#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/fallout/data/messages.h"
#include "codec/fallout/world/world.h"
#include "codec/io/code_page.h"
#include "codec/io/error.h"
#include "fs/fallout/install/game_files.h"
#include "fs/fallout/view/data/source_text.h"

namespace wastefs::fallout::data {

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
  const Messages* MessagesIn(std::string_view name);
  const world::World& World();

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
  std::map<std::string, Messages, std::less<>> messages_;
  std::optional<world::World> world_;
};

}  // namespace wastefs::fallout::data
