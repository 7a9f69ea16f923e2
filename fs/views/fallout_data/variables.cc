#include "fs/views/fallout_data/variables.h"

#include <algorithm>

#include "codec/fallout/gam/gam_check.h"
#include "codec/fallout/gam/gam_edit.h"
#include "codec/fallout/gam/script_names.h"
#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::views::data {
namespace {

tree::Value InitialValue(SourceText& source, const fallout::GamSlot& slot) {
  const auto store = [&source, &slot](const std::string& number) {
    source.edit.Replace(slot.initial.text, slot.has_equals ? number : " :=" + number);
  };
  tree::Value value = StoredValue({.range = fallout::kAnyInt32, .holds_bits = true},
                                  {.file = source.label, .line = slot.piece.line},
                                  std::int64_t{slot.initial.value}, store);
  if (slot.IsStray() && !slot.has_equals) value.set = nullptr;
  return value;
}

fallout::Gam GamOf(const VariablesFile& file) {
  return fallout::ParseGam(file.source.edit.text(),
                           file.map.empty() ? fallout::GamScope::kGame : fallout::GamScope::kMap);
}

std::vector<std::string_view> NamesIn(const VariablesFile& file, const fallout::Gam& gam) {
  return fallout::ScriptNames(gam, file.map, file.headers.Numbers(file.map));
}

// A new line must not take a name that the scripts have for another index.
void RequireNewName(const VariablesFile& file, const fallout::Gam& gam, std::string_view request) {
  const std::string_view name = Trim(request.substr(0, request.find_first_of(":=")));
  std::vector<std::string_view> names = NamesIn(file, gam);
  const auto is_it = [name](std::string_view other) { return EqualsIgnoringCase(other, name); };
  std::int64_t index = std::find_if(names.begin(), names.end(), is_it) - names.begin();
  for (const fallout::DefinedNumber& macro : file.headers.Numbers(file.map)) {
    if (is_it(macro.name)) index = macro.number;
  }
  if (index == std::ssize(names)) return;
  Fail(EEXIST, "the scripts know {} as {}, and a new line would have index {}", Printable(name),
       index, names.size());
}

std::string NameLines(const VariablesFile& file) {
  const fallout::Gam gam = GamOf(file);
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
      if (error.code() == ESTALE) throw;
      return Printable(error.what()) + '\n';
    }
  };
  listing.Add(name, tree::Report{read}).interest = tree::Interest::kHigh;
}

void ListVariables(tree::Listing& listing, const VariablesFile& file) {
  SourceText& source = file.source;
  const fallout::Gam& gam = listing.Keep(std::make_shared<fallout::Gam>(GamOf(file)));
  const std::vector<std::string_view> names = NamesIn(file, gam);
  for (std::size_t index = 0; index < names.size(); ++index) {
    listing.Add(static_cast<std::int64_t>(index), file.code_page.ToUtf8(names[index]),
                InitialValue(source, gam.slots[index]));
  }
  const auto append = [file, &gam](const std::string& request) {
    fallout::AppendVariable(file.source.edit, gam, request);
    RequireNewName(file, gam, request);
  };
  listing
      .Add("append", StoredValue({.kind = tree::Kind::kAsciiText}, {.file = source.label},
                                 std::string(), append))
      .listed = false;
}

void RequireSafeGam(const SourceText& source, std::string_view edited, fallout::GamScope scope,
                    std::optional<fallout::Game> game) {
  const std::string_view stored = source.edit.text();
  Within(source.label, [&] {
    fallout::RequireStableIndexes(fallout::ParseGam(stored, scope),
                                  fallout::ParseGam(edited, scope));
  });
  const auto check = [&](std::string_view text) {
    fallout::Findings findings;
    fallout::CheckGam({findings, source.label}, text, scope, game);
    return findings;
  };
  RefuseNewFindings([&] { return check(stored); }, check(edited), fallout::Weight::kError);
}

}  // namespace wastefs::views::data
