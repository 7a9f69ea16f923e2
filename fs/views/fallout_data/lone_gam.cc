#include "fs/views/fallout_data/lone_gam.h"

#include "codec/fallout/gam/gam_check.h"
#include "codec/io/text.h"
#include "fs/views/fallout_data/variables.h"

namespace wastefs::views::data {
namespace {

using fallout::GamScope;

constexpr std::size_t kSniffedSize = 65536;

std::optional<GamScope> ScopeOfLoneFile(store::Folder& folder, const std::string& name) {
  if (EqualsIgnoringCase(name, "vault13.gam")) return GamScope::kGame;
  const bool is_named_gam = AsciiLower(name).ends_with(".gam");
  const Bytes start = folder.ReadRange(name, 0, kSniffedSize);
  for (const GamScope scope : {GamScope::kMap, GamScope::kGame}) {
    if (fallout::ParseGam(AsText(start), scope).header_line != 0) return scope;
  }
  if (!is_named_gam) return std::nullopt;
  const bool mentions_game = AsText(start).find("GAME_GLOBAL_VARS") != std::string_view::npos;
  return mentions_game ? GamScope::kGame : GamScope::kMap;
}

Problems CheckLoneGam(const SourceText& source, GamScope scope) {
  fallout::Findings findings;
  fallout::CheckGam({findings, source.label}, source.edit.text(), scope, std::nullopt);
  return ToProblems(std::move(findings));
}

std::string LoneGamStatus(const SourceText& source, GamScope scope) {
  return fmt::format("{}: {} initial values of {} variables\n{}", Printable(source.label),
                     fallout::ParseGam(source.edit.text(), scope).slots.size(),
                     scope == GamScope::kGame ? "global" : "map",
                     ProblemLines(CheckLoneGam(source, scope)));
}

}  // namespace

std::optional<View> OpenLoneGam(store::Workspace& workspace, const Location& location,
                                const Options& options) {
  store::Folder& folder = workspace.Open(location.folder);
  const std::optional<GamScope> found = ScopeOfLoneFile(folder, location.file);
  if (!found) return std::nullopt;
  const GamScope scope = *found;
  const auto source =
      std::make_shared<SourceText>(location.file, AsText(folder.Read(location.file)));
  workspace.BeforeEncoding([&folder, source, scope] {
    if (!source->edit.HasChanges()) return;
    const std::string edited = source->Edited();
    RequireSafeGam(*source, edited, scope, std::nullopt);
    folder.Write(source->label, ToBytes(AsBytes(edited)));
  });
  const auto variables = [source, scope, &options](tree::Listing& listing) {
    ListVariables(listing, *source, scope, options.code_page);
  };
  const auto root = [&folder, source, scope, variables](tree::Listing& listing) {
    listing.modified = folder.Modified(source->label);
    listing.Add("status", tree::Report{[source, scope] { return LoneGamStatus(*source, scope); }});
    listing.Add("errors", tree::ErrorLog{});
    listing.Add("vars", tree::Directory{variables, tree::Form::kFolderAndSheet}).interest =
        tree::Interest::kHigh;
  };
  return View{.root = {root},
              .check = [source, scope] { return CheckLoneGam(*source, scope); },
              .history_path = folder.path() + "/" + location.file};
}

}  // namespace wastefs::views::data
