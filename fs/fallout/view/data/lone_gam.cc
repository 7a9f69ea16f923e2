#include "fs/fallout/view/data/lone_gam.h"

#include "codec/fallout/gam/gam_check.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/view/data/variables.h"

namespace wastefs::fallout::data {
namespace {

constexpr std::size_t kSniffedSize = 65536;

std::optional<GamScope> ScopeOfLoneFile(store::Folder& folder, const std::string& name) {
  const Bytes bytes = folder.ReadRange(name, 0, kSniffedSize);
  const std::string_view start = AsText(bytes);
  // Vault 13 is also a map, so this name alone does not tell.
  const bool may_be_globals = EqualsIgnoringCase(name, "vault13.gam") &&
                              !EqualsIgnoringCase(BaseName(folder.path()), "maps");
  const GamScope likely = may_be_globals ? GamScope::kGame : GamScope::kMap;
  const GamScope other = may_be_globals ? GamScope::kMap : GamScope::kGame;
  for (const GamScope scope : {likely, other}) {
    if (ParseGam(start, scope).header_line != 0) return scope;
  }
  if (!AsciiLower(name).ends_with(".gam")) return std::nullopt;
  const auto mentions = [start](GamScope scope) {
    return start.find(Before(GamHeader(scope), ':')) != std::string_view::npos;
  };
  return mentions(other) && !mentions(likely) ? other : likely;
}

Problems CheckLoneGam(const SourceText& source, GamScope scope) {
  Findings findings;
  CheckGam({findings, source.label}, source.edit.text(), scope, std::nullopt);
  return ToProblems(std::move(findings));
}

std::string LoneGamStatus(const SourceText& source, GamScope scope) {
  return fmt::format("{}: {} initial values of {} variables\n{}", Printable(source.label),
                     ParseGam(source.edit.text(), scope).slots.size(),
                     scope == GamScope::kGame ? "global" : "map",
                     ProblemLines(CheckLoneGam(source, scope)));
}

}  // namespace

std::optional<View> OpenLoneGam(store::Workspace& workspace, const SourceLocation& location,
                                const SourceOptions& options) {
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
  const std::string map =
      scope == GamScope::kGame ? "" : location.file.substr(0, location.file.find('.', 1));
  const auto headers = std::make_shared<ScriptHeaders>(workspace, folder.path());
  const auto file = [source, map, headers, &options] {
    return VariablesFile{*source, map, *headers, options.code_page};
  };
  const auto variables = [file](tree::Listing& listing) { ListVariables(listing, file()); };
  const auto root = [&folder, source, scope, file, variables](tree::Listing& listing) {
    listing.modified = folder.Modified(source->label);
    listing.Add("status", tree::Report{[source, scope] { return LoneGamStatus(*source, scope); }});
    listing.Add("errors", tree::ErrorLog{});
    listing.Add("vars", tree::Directory{variables, tree::Form::kFolderAndSheet}).interest =
        tree::Interest::kHigh;
    AddVariableNames(listing, "var_names.txt", file);
  };
  return View{.root = {root},
              .check = [source, scope] { return CheckLoneGam(*source, scope); },
              .history_path = folder.path() + "/" + location.file};
}

}  // namespace wastefs::fallout::data
