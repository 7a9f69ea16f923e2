#include "fs/views/fallout_data/variables.h"

#include "codec/fallout/gam/gam_check.h"
#include "codec/fallout/gam/gam_edit.h"
#include "codec/io/error.h"

namespace wastefs::views::data {
namespace {

tree::Value InitialValue(SourceText& source, const fallout::GamSlot& slot) {
  const auto store = [&source, &slot](const std::string& number) {
    source.edit.Replace(slot.initial.text, slot.has_equals ? number : " :=" + number);
  };
  tree::Value value =
      StoredValue({.range = fallout::kAnyInt32}, {.file = source.label, .line = slot.piece.line},
                  std::int64_t{slot.initial.value}, store);
  if (slot.IsStray() && !slot.has_equals) value.set = nullptr;
  return value;
}

}  // namespace

void ListVariables(tree::Listing& listing, SourceText& source, fallout::GamScope scope,
                   const CodePage& code_page) {
  const fallout::Gam& gam =
      listing.Keep(std::make_shared<fallout::Gam>(fallout::ParseGam(source.edit.text(), scope)));
  std::int64_t index = 0;
  for (const fallout::GamSlot& slot : gam.slots) {
    listing.Add(index++, code_page.ToUtf8(slot.name), InitialValue(source, slot));
  }
  const auto append = [&source, &gam](const std::string& request) {
    fallout::AppendVariable(source.edit, gam, request);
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
