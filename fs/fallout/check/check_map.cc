#include "fs/fallout/check/check_map.h"

#include <algorithm>
#include <set>

#include "codec/io/advice.h"
#include "fs/fallout/names/name_choice.h"

namespace wastefs::fallout {

void SlotFindings::Add(Severity severity, std::string_view file, std::string text) {
  problems_.push_back({severity, folder_.Spelled(file), 0, std::move(text)});
}

bool SlotFindings::Try(std::string_view file, const std::function<void()>& work,
                       const std::function<std::string()>& advice) {
  const std::optional<Error> damage = DamageIn(work);
  if (!damage) return true;
  std::string text = ErrorIn(folder_.PathOf(file), damage->what()).cause;
  if (advice && damage->code() == Code::kDamaged) text += advice();
  Add(Severity::kError, file, std::move(text));
  return false;
}

std::string SlotFindings::Repair(std::string_view purpose, std::string_view verb,
                                 std::vector<std::string> operands) const {
  const SourceOptions& given = folder_.options();
  std::vector<std::string> options;
  if (!given.game_data.empty()) options.push_back("--game-data=" + given.game_data);
  if (given.code_page.name() != CodePage().name()) {
    options.push_back("--encoding=" + given.code_page.name());
  }
  operands.insert(operands.begin(), source_);
  return fmt::format("; to {}: {}", purpose, SuggestedCommand(verb, operands, options));
}

std::optional<std::string> FaultOfObject(SaveFolder& folder, ByteView record) {
  const std::int32_t pid = IntAt(record, object_field::kPid);
  if (TypeOfPid(pid) != ObjectType::kItem || !folder.names().choice().data) return std::nullopt;
  const std::optional<std::size_t> count = folder.names().PrototypeCount(0);
  if (count && static_cast<std::size_t>(pid) > *count) {
    return fmt::format("the game has no item with pid {}", pid);
  }
  const std::size_t words = (record.size() - object_field::kCommonSize) / kIntSize;
  const PidFacts& facts = folder.Known(pid).facts;
  if (!facts.message_id || facts.own_ints.value_or(words) == words) return std::nullopt;
  return fmt::format("an item with pid {} has another size than the game's prototype gives", pid);
}

void CheckMap(SlotFindings& findings, SaveFolder& folder, StoredMap& map,
              const std::string& directory) {
  MapFile& content = map.content();
  std::vector<std::int32_t> sids;
  for (const Script* script : content.scripts().Live()) sids.push_back(script->sid());
  std::sort(sids.begin(), sids.end());
  for (const Script* script : content.scripts().Live()) {
    if (!script->HasLostLocals()) continue;
    std::string text = fmt::format("the locals of script {} lie outside the map's", script->sid());
    // With a sid that repeats, the command could reach a healthy script.
    const auto [first, last] = std::equal_range(sids.begin(), sids.end(), script->sid());
    if (last - first == 1) {
      const std::string line = fmt::format("{}locals/{}/remove=1", directory, script->sid());
      text += findings.Repair("start them afresh", "set", {line});
    }
    findings.Add(Severity::kError, map.name(), std::move(text));
  }
  std::set<std::string> faults;
  for (const ObjectSpan& place : content.FindObjects()) {
    const ByteView record = content.bytes().subspan(place.offset, place.size);
    if (const auto fault = FaultOfObject(folder, record)) faults.insert(*fault);
    const std::int32_t sid = IntAt(record, object_field::kSid);
    if (sid == kNoScript || std::binary_search(sids.begin(), sids.end(), sid)) continue;
    findings.Add(Severity::kWarning, map.name(),
                 fmt::format("object {} names script {}, which the map lacks, so it will have none",
                             IntAt(record, object_field::kId), sid));
  }
  for (const std::string& fault : faults) findings.Add(Severity::kError, map.name(), fault);
}

}  // namespace wastefs::fallout
