#include "fs/fallout/slot/save_folder.h"

#include "codec/io/text.h"

namespace wastefs::fallout {

std::string SaveFolder::Spelled(std::string_view name) const {
  return files_.Find(name).value_or(std::string(name));
}

std::string SaveFolder::PathOf(std::string_view name) const {
  return files_.path() + '/' + Spelled(name);
}

const Names& SaveFolder::names() {
  if (!names_) names_.emplace(files_.path(), options_, Facts());
  return *names_;
}

const KnownPid& SaveFolder::Known(std::int32_t pid) {
  auto known = known_.find(pid);
  if (known == known_.end()) {
    const bool is_item = TypeOfPid(pid) == ObjectType::kItem;
    const KnownPid found{names().Object(pid),
                         is_item || IsEditing() ? names().Facts(pid) : PidFacts{}};
    known = known_.emplace(pid, found).first;
  }
  return known->second;
}

const std::vector<std::int32_t>& SaveFolder::PidsNamed(const std::string& name, ObjectType type) {
  const auto [pids, is_new] = pids_by_name_.try_emplace({type, name});
  if (is_new) pids->second = names().PidsNamed(name, static_cast<int>(type));
  return pids->second;
}

void SaveFolder::NoteWhenStated(tree::Value& value, const std::uint8_t* word) {
  if (!IsEditing()) return;
  value.set = [this, word, set = value.set](const tree::Datum& to) {
    set(to);
    stated_.insert(word);
  };
}

void SaveFolder::WillEditObjects(const std::shared_ptr<StoredMap>& map) {
  if (!IsEditing() || !map->Claim()) return;
  workspace_.BeforeEncoding([map] { DropOrphanedScripts(map->content(), nullptr); });
}

bool IsGoodSample(ByteView record) {
  return TypeOfPid(IntAt(record, object_field::kPid)) != ObjectType::kCritter ||
         (IntAt(record, object_field::kCondition) == 0 &&
          IntAt(record, object_field::kHitPoints) > 0);
}

}  // namespace wastefs::fallout
