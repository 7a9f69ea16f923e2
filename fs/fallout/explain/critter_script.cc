#include "fs/fallout/explain/critter_script.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/text.h"
#include "fs/fallout/explain/script_library.h"
#include "fs/tree/explain.h"
#include "fs/tree/json.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kMostChangesOfCritter = 25;

// What one critter's script changes, under paths that `set` takes.
class CritterChanges {
 public:
  CritterChanges(const ObjectFile& holder, const Object& critter)
      : names_(holder.slot.names()),
        map_(*holder.map),
        map_path_("maps/" + MapStem(holder.file.name())),
        script_(critter.Get(object_field::kScript)),
        sid_(critter.sid()) {}

  std::vector<std::string> Lines(ScriptEvent event) {
    for (const VariableUse& use : ScriptLibrary(names_).UsesIn(script_, event)) {
      // Locals go with the script, which the dead have lost.
      const bool is_gone = use.scope == VariableScope::kLocal &&
                           (sid_ == kNoScript || event.number == kOnDeath.number);
      if (!use.never_runs && use.index && IsChange(use.action) && !is_gone) Note(use);
    }
    // Most scripts work out all the player's titles anew. Those go either way, and come last.
    std::vector<std::string> lines;
    for (const bool is_certain : {true, false}) {
      for (const auto& [change, values] : values_) {
        if ((values.size() == 1) != is_certain) continue;
        lines.push_back(fmt::format("{} {}", change, fmt::join(values, " or ")));
      }
    }
    return lines;
  }

 private:
  Variable VariableOf(const VariableUse& use) const {
    const auto index = static_cast<std::size_t>(*use.index);
    if (use.scope == VariableScope::kGlobal) return {.index = index, .name = names_.Global(index)};
    if (use.scope == VariableScope::kLocal) {
      const NamedVariables locals = names_.Locals(script_);
      return {use.scope, index, std::string(index < locals.size() ? locals[index] : ""), "",
              script_};
    }
    const auto all = names_.MapVariables(map_.name(), map_.variables().size() / kIntSize);
    return {use.scope, index, index < all.size() ? all[index] : "", MapStem(map_.name())};
  }

  std::string PathOf(const Variable& variable) const {
    const std::string name = variable.name.empty() ? std::to_string(variable.index) : variable.name;
    if (variable.scope == VariableScope::kGlobal) return "globals/" + name;
    if (variable.scope == VariableScope::kMap) return fmt::format("{}/vars/{}", map_path_, name);
    const bool is_shared = std::ranges::count(map_.scripts().Live(), script_, &Script::index) > 1;
    return fmt::format("{}/locals/{}{}/{}", map_path_, names_.Script(script_),
                       is_shared ? fmt::format("~{}", sid_) : "", name);
  }

  void Note(const VariableUse& use) {
    using enum VariableAction;
    const Variable variable = VariableOf(use);
    if (use.value && (use.action == kSetsBits || use.action == kClearsBits)) {
      return NoteBits(variable, *use.value, use.action == kSetsBits ? "1" : "0");
    }
    values_[fmt::format("{} {}", PathOf(variable), WordFor(use.action))].insert(
        !use.value            ? "?"
        : use.action == kSets ? names_.ValueWithName(variable, *use.value)
                              : std::to_string(*use.value));
  }

  void NoteBits(const Variable& variable, std::int32_t mask, const char* value) {
    const NamedValues named = names_.ValuesOf(variable);
    for (int bit = 0; bit < 32; ++bit) {
      if ((mask >> bit & 1) == 0) continue;
      const auto word = std::ranges::find(named.words, bit, &Word::number);
      const bool has_name = named.are_bits && word != named.words.end();
      const std::string name = has_name ? std::string(word->text) : std::to_string(bit);
      values_[fmt::format("{}.bits/{} =", PathOf(variable), name)].insert(value);
    }
  }

  const Names& names_;
  MapFile& map_;
  const std::string map_path_;
  const std::int32_t script_;  // Its line in scripts.lst.
  const std::int32_t sid_;
  std::map<std::string, std::set<std::string>> values_;  // By path and action.
};

}  // namespace

void AddMeaningsOfCritter(tree::Listing& listing, const ObjectFile& holder, const Object& critter) {
  if (holder.map == nullptr) return;
  listing.explain = [&holder, &critter](const tree::Entry& entry,
                                        tree::Notation notation) -> std::string {
    const bool is_death = entry.name == "dead";
    if (!is_death && entry.name != "last_attacker") return "";
    std::vector<std::string> lines =
        CritterChanges(holder, critter).Lines(is_death ? kOnDeath : kOnDamage);
    if (notation == tree::Notation::kJson) {
      for (std::string& line : lines) line = tree::JsonString(line);
      return fmt::format(R"("script_changes": [{}])", fmt::join(lines, ", "));
    }
    if (lines.empty()) return "";
    std::string text = tree::Paragraph(
        "Its script",
        Printable(fmt::format(
            "When it is {}, {} may change these, and an edit here leaves them as they are:",
            is_death ? "killed" : "hurt",
            holder.slot.names().Script(critter.Get(object_field::kScript)))));
    for (std::size_t i = 0; i < std::min(lines.size(), kMostChangesOfCritter); ++i) {
      text += "    " + Printable(lines[i]) + '\n';
    }
    if (lines.size() <= kMostChangesOfCritter) return text;
    return text + fmt::format("    and {} more, which --json lists\n",
                              lines.size() - kMostChangesOfCritter);
  };
}

}  // namespace wastefs::fallout
