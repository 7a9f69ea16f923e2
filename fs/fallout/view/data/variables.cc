#include "fs/fallout/view/data/variables.h"

#include <algorithm>

#include "codec/fallout/gam/gam_check.h"
#include "codec/fallout/gam/gam_edit.h"
#include "codec/fallout/gam/script_names.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout::data {
namespace {

tree::Value InitialValue(SourceText& source, const GamSlot& slot) {
  const auto store = [&source, &slot](const std::string& number) {
    source.edit.Replace(slot.initial.text, slot.has_equals ? number : " :=" + number);
  };
  tree::Value value = StoredValue({.range = kAnyInt32, .holds_bits = true},
                                  {.file = source.label, .line = slot.piece.line},
                                  std::int64_t{slot.initial.value}, store);
  if (slot.IsStray() && !slot.has_equals) value.set = nullptr;
  return value;
}

Gam GamOf(const VariablesFile& file) {
  return ParseGam(file.source.edit.text(), file.map.empty() ? GamScope::kGame : GamScope::kMap);
}

std::vector<std::string_view> NamesIn(const VariablesFile& file, const Gam& gam) {
  return ScriptNames(gam, file.map, file.headers.Numbers(file.map));
}

// A new line must not take a name that the scripts have for another index.
void RequireNewName(const VariablesFile& file, const Gam& gam, std::string_view request) {
  const std::string_view name = Trim(request.substr(0, request.find_first_of(":=")));
  std::vector<std::string_view> names = NamesIn(file, gam);
  const auto is_it = [name](std::string_view other) { return EqualsIgnoringCase(other, name); };
  std::int64_t index = std::find_if(names.begin(), names.end(), is_it) - names.begin();
  for (const DefinedNumber& macro : file.headers.Numbers(file.map)) {
    if (is_it(macro.name)) index = macro.number;
  }
  if (index == std::ssize(names)) return;
  Fail(Code::kExists, "the scripts know {} as {}, and a new line would have index {}",
       Printable(name), index, names.size());
}

std::string NameLines(const VariablesFile& file) {
  const Gam gam = GamOf(file);
  const std::vector<std::string_view> names = NamesIn(file, gam);
  const auto shown = [&file](std::string_view name) {
    return name.empty() ? "-" : Printable(file.code_page.ToUtf8(name));
  };
  std::string lines;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const std::string_view own = gam.slots[index].name;
    lines += fmt::format("{} {}{}\n", index, shown(names[index]),
                         own == names[index] ? "" : fmt::format(" (in the GAM: {})", shown(own)));
  }
  return lines;
}

}  // namespace

void AddVariableNames(tree::Listing& listing, std::string_view name,
                      std::function<std::optional<VariablesFile>()> open) {
  const auto read = [open = std::move(open)] {
    try {
      const std::optional<VariablesFile> file = open();
      return file ? NameLines(*file) : "";
    } catch (const Error& error) {
      if (error.code() == Code::kChanged) throw;
      return Printable(error.what()) + '\n';
    }
  };
  listing.Add(name, tree::Report{read}).interest = tree::Interest::kHigh;
}

void ListVariables(tree::Listing& listing, const VariablesFile& file) {
  SourceText& source = file.source;
  const Gam& gam = listing.Keep(std::make_shared<Gam>(GamOf(file)));
  const std::vector<std::string_view> names = NamesIn(file, gam);
  for (std::size_t index = 0; index < names.size(); ++index) {
    listing.Add(static_cast<std::int64_t>(index), file.code_page.ToUtf8(names[index]),
                InitialValue(source, gam.slots[index]));
  }
  const auto append = [file, &gam](const std::string& request) {
    AppendVariable(file.source.edit, gam, request);
    RequireNewName(file, gam, request);
  };
  listing
      .Add("append", StoredValue({.kind = tree::Kind::kAsciiText}, {.file = source.label},
                                 std::string(), append))
      .listed = false;
}

void RequireSafeGam(const SourceText& source, std::string_view edited, GamScope scope,
                    std::optional<Game> game) {
  const std::string_view stored = source.edit.text();
  Within(source.label,
         [&] { RequireStableIndexes(ParseGam(stored, scope), ParseGam(edited, scope)); });
  const auto check = [&](std::string_view text) {
    Findings findings;
    CheckGam({findings, source.label}, text, scope, game);
    return findings;
  };
  RefuseNewFindings([&] { return check(stored); }, check(edited), Weight::kError);
}

}  // namespace wastefs::fallout::data
