#include <memory>

#include "codec/fallout/gam/variables.h"
#include "codec/fallout/map/ints.h"
#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/explain/variables.h"
#include "fs/fallout/view/data/data_views.h"
#include "fs/fallout/view/data/text_values.h"

namespace wastefs::fallout::data {
namespace {

tree::Value InitialValue(GameText& source, const GamSlot& slot) {
  const auto store = [&source, &slot](const std::string& number) {
    source.edit.Replace(slot.initial.text, slot.has_equals ? number : " :=" + number);
  };
  tree::Value value = StoredValue({.range = kAnyInt, .holds_bits = true},
                                  {.file = source.label, .line = slot.piece.line},
                                  std::int64_t{slot.initial.value}, store);
  if (slot.IsStray() && !slot.has_equals) value.set = nullptr;
  return value;
}

std::string NameLines(const GamVariables& variables, const CodePage& code_page) {
  const auto shown = [&code_page](std::string_view name) {
    return name.empty() ? "-" : Printable(code_page.ToUtf8(name));
  };
  std::string lines;
  for (std::size_t index = 0; index < variables.names.size(); ++index) {
    const std::string_view name = variables.names[index];
    const std::string_view own = variables.gam.slots[index].name;
    lines += fmt::format("{} {}{}\n", index, shown(name),
                         own == name ? "" : fmt::format(" (in the GAM: {})", shown(own)));
  }
  return lines;
}

}  // namespace

void ListVariables(tree::Listing& listing, GameFiles& files, std::string_view map) {
  GameText* const source = files.Text(GamOfMap(map));
  if (source == nullptr) return;
  RequirePlainText(*source);
  const GamVariables& variables = listing.Keep(
      std::make_shared<GamVariables>(source->edit.text(), map, files.Headers().Numbers(map)));
  for (std::size_t index = 0; index < variables.names.size(); ++index) {
    listing.Add(static_cast<std::int64_t>(index), files.code_page().ToUtf8(variables.names[index]),
                InitialValue(*source, variables.gam.slots[index]));
  }
  AddMeaningsOfGam(listing, files, map);
  const auto append = [source, &variables](const std::string& request) {
    AppendVariable(source->edit, variables, request);
  };
  const auto rename = [source, &variables](const std::string& request) {
    RenameVariable(source->edit, variables, request);
  };
  const tree::Type type{.kind = tree::Kind::kAsciiText};
  const tree::Origin origin{.file = source->label};
  listing.Add("append", StoredValue(type, origin, std::string(), append)).listed = false;
  listing.Add(tree::kRenameName, StoredValue(type, origin, std::string(), rename)).listed = false;
}

std::string VariableNames(GameFiles& files, std::string_view map) {
  std::string lines;
  const auto damage = DamageIn([&] {
    const std::string_view text = files.StoredText(GamOfMap(map)).value_or("");
    lines = NameLines({text, map, files.Headers().Numbers(map)}, files.code_page());
  });
  return damage ? Printable(damage->what()) + '\n' : lines;
}

}  // namespace wastefs::fallout::data
