#include "fs/fallout/explain/variables.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/explain/variable_report.h"
#include "fs/tree/nearest_names.h"

namespace wastefs::fallout {
namespace {

// Game data that does not fit the save still tells of a global that has kept its number and name.
std::optional<Names> NamesOfOtherVersion(const Names& own, const Variable& variable) {
  const NameChoice& choice = own.choice();
  const Game game = own.facts().game;
  if (variable.scope != VariableScope::kGlobal || choice.data || !choice.offered ||
      choice.offered->OwnGame().value_or(game) != game)
    return std::nullopt;
  Names other(choice.offered->folder(), own.options(), game);
  if (!other.choice().table || other.Global(variable.index) != variable.name) return std::nullopt;
  return other;
}

struct VariableMeanings {
  // Nothing for the listing's other entries.
  std::optional<Variable> VariableAt(const tree::Entry& entry) const {
    const std::optional<std::int64_t> index = ParseDecimal(entry.id);
    if (!index) return std::nullopt;
    Variable variable = owner;
    variable.index = static_cast<std::size_t>(*index);
    variable.name = entry.name;
    return variable;
  }

  std::vector<Word> Words(const tree::Entry& entry, bool of_bits) const {
    const std::optional<Variable> variable = VariableAt(entry);
    NamedValues named = variable ? names().ValuesOf(*variable) : NamedValues();
    return named.are_bits == of_bits ? std::move(named.words) : std::vector<Word>();
  }

  std::string Explain(const tree::Entry& entry, tree::Notation notation,
                      std::optional<std::int64_t> bit = {}) const {
    const std::optional<Variable> variable = VariableAt(entry);
    if (!variable) return "";
    const auto value = std::get<std::int64_t>(std::get<tree::Value>(entry.node).get());
    const std::optional<Names> other = NamesOfOtherVersion(names(), *variable);
    VariableReport report(other ? *other : names(), *variable, static_cast<std::int32_t>(value),
                          on_map ? on_map() : ScriptLines());
    if (bit) report.NarrowToBit(*bit);
    return notation == tree::Notation::kJson ? VariableJson(report) : VariableText(report);
  }

  void DescribeBits(const tree::Entry& entry, tree::Listing& bits) const {
    for (const Word& word : Words(entry, true)) {
      bits.entries.at(static_cast<std::size_t>(word.number)).name = word.text;
    }
    bits.explain = [this, &entry](const tree::Entry& bit, tree::Notation notation) {
      return Explain(entry, notation, ParseDecimal(bit.id));
    };
  }

  // The name of a bit would leave open what becomes of the other bits.
  std::optional<std::int64_t> NumberNamed(const tree::Entry& entry, std::string_view typed) const {
    for (const Word& word : Words(entry, true)) {
      if (!EqualsIgnoringCase(word.text, typed)) continue;
      Fail(Code::kInvalid, "{} is one bit of it; write 1 or 0 to {}.bits/{}", word.text, entry.name,
           word.text);
    }
    tree::NamedNumbers values;
    for (const Word& word : Words(entry, false)) values.emplace_back(word.text, word.number);
    if (values.empty()) return std::nullopt;
    return tree::NumberNamed(typed, values, "value");
  }

  Variable owner;
  std::function<const Names&()> names;
  std::function<ScriptLines()> on_map;
};

}  // namespace

void AddMeaningsOfVariables(tree::Listing& listing, Variable owner,
                            std::function<const Names&()> names,
                            std::function<ScriptLines()> on_map) {
  const VariableMeanings& meanings = listing.Keep(std::make_shared<VariableMeanings>(
      VariableMeanings{std::move(owner), std::move(names), std::move(on_map)}));
  listing.explain = [&meanings](const tree::Entry& entry, tree::Notation notation) {
    return meanings.Explain(entry, notation);
  };
  listing.describe_bits = [&meanings](const tree::Entry& entry, tree::Listing& bits) {
    meanings.DescribeBits(entry, bits);
  };
  listing.number_named = [&meanings](const tree::Entry& entry, std::string_view typed) {
    return meanings.NumberNamed(entry, typed);
  };
}

std::function<const Names&()> NamesOnDemand(tree::Listing& listing, GameFiles& files) {
  struct Kept {
    SourceOptions options;
    std::optional<Names> names{};
  };
  Kept& kept = listing.Keep(std::make_shared<Kept>(Kept{{.code_page = files.code_page()}}));
  return [&kept, &files]() -> const Names& {
    if (kept.names) return *kept.names;
    return kept.names.emplace(files.install().root->path(), kept.options,
                              files.game().value_or(Game::kFallout2));
  };
}

void AddMeaningsOfGam(tree::Listing& listing, GameFiles& files, std::string_view map) {
  const VariableScope scope = map.empty() ? VariableScope::kGlobal : VariableScope::kMap;
  AddMeaningsOfVariables(listing, {.scope = scope, .map = MapStem(map)},
                         NamesOnDemand(listing, files));
}

}  // namespace wastefs::fallout
