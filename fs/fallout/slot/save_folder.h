#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "codec/fallout/map/map_file.h"
#include "fs/fallout/names/names.h"
#include "fs/fallout/slot/stored_file.h"
#include "fs/source/view.h"

namespace wastefs::fallout {

using StoredMap = Stored<MapFile>;

struct KnownPid {
  std::string name{};
  PidFacts facts{};
};

// The surroundings of a map: a slot, or whatever folder a lone map lies in.
class SaveFolder : public std::enable_shared_from_this<SaveFolder> {
 public:
  SaveFolder(store::Workspace& workspace, const std::string& path, const SourceOptions& options)
      : workspace_(workspace), files_(workspace.Open(path)), options_(options) {}
  virtual ~SaveFolder() = default;

  store::Workspace& workspace() const { return workspace_; }
  store::Folder& files() const { return files_; }
  const SourceOptions& options() const { return options_; }
  bool IsEditing() const { return workspace_.access() == store::Access::kEdit; }

  // The name as it is on disk, if it is there. PathOf is absolute.
  std::string Spelled(std::string_view name) const;
  std::string PathOf(std::string_view name) const;

  // The file's one document, which an edit changes.
  template <class Content>
  std::shared_ptr<Stored<Content>> Load(std::string_view name) const {
    return files_.Load<Stored<Content>>(name, [&] { return Parse<Content>(name, IsEditing()); });
  }

  // A private reading of the file, which no edit has touched.
  template <class Content>
  std::shared_ptr<Stored<Content>> Parse(std::string_view name, bool is_editing = false) const {
    Bytes file = files_.Read(name);
    return Within(PathOf(name), [&] {
      return std::make_shared<Stored<Content>>(Spelled(name), std::move(file), is_editing);
    });
  }

  const Names& names();
  const KnownPid& Known(std::int32_t pid);
  // As Names::PidsNamed, which searches all prototypes, but once for each name.
  const std::vector<std::int32_t>& PidsNamed(const std::string& name, ObjectType type);

  // A word that the edit has set, even to what it was, is safe from side effects.
  void NoteWhenStated(tree::Value& value, const std::uint8_t* word);
  bool IsStated(const std::uint8_t* word) const { return stated_.contains(word); }

  // Makes the references to the map's objects follow whatever this edit does to them.
  virtual void WillEditObjects(const std::shared_ptr<StoredMap>& map);
  // Objects of other files that the game holds at the same time as the player.
  virtual std::vector<ObjectSet*> ObjectsInPlay() { return {}; }
  // The record of an object with this pid in any other file.
  virtual std::optional<Bytes> FindSample(std::int32_t /*pid*/) { return std::nullopt; }

 protected:
  virtual SaveFacts Facts() = 0;

 private:
  store::Workspace& workspace_;
  store::Folder& files_;
  const SourceOptions& options_;
  std::optional<Names> names_;
  std::unordered_map<std::int32_t, KnownPid> known_;
  std::map<std::pair<ObjectType, std::string>, std::vector<std::int32_t>> pids_by_name_;
  std::set<const std::uint8_t*> stated_;
};

// Whether a record can serve as the model of a new object.
bool IsGoodSample(ByteView record);

}  // namespace wastefs::fallout
