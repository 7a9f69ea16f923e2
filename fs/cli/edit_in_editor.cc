#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "codec/io/advice.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/cli/terminal.h"
#include "fs/cli/usage.h"
#include "fs/cli/verbs.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"
#include "fs/system/places.h"
#include "fs/system/process.h"
#include "fs/tree/open_directory.h"
#include "fs/tree/tree.h"

namespace wastefs::cli {
namespace {

constexpr std::string_view kRefusalMark = "# refused: ";
// An editor that is a script may go on making the same mistake for ever.
constexpr int kMostSameRefusals = 3;

// Drops any earlier reason. A new one goes below line `number`, or atop the text for 0.
std::string WithReason(std::string_view text, std::size_t number, std::string_view reason) {
  const char* const line_end = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  const std::string comment =
      reason.empty() ? "" : fmt::format("{}{}{}", kRefusalMark, Printable(reason), line_end);
  std::string result(text.substr(0, text.size() - WithoutByteOrderMark(text).size()));
  text.remove_prefix(result.size());
  if (number == 0) result += comment;
  for (std::size_t at = 1; !text.empty(); ++at) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    if (!line.starts_with(kRefusalMark)) result += line;
    if (at == number) result.append(line.ends_with('\n') ? "" : line_end).append(comment);
  }
  return result;
}

std::string WithoutReason(std::string_view text) { return WithReason(text, 0, ""); }

// The sheet in a file of its own, which outlasts the program until it is discarded.
class SheetFile {
 public:
  SheetFile() {
    if (os::StateHome().empty()) Fail(Code::kNotFound, "set {} to edit", os::kStateVariable);
    const std::string folder = JoinPath(os::StateHome(), "wastefs/sheets");
    os::MakeDirectories(folder, /*is_private=*/true);
    path_ = JoinPath(folder, fmt::format("sheet-{:08x}.txt", os::ProcessTag()));
  }

  const std::string& path() const { return path_; }
  std::string Read() const { return ReadSheet(path_, path_); }
  void Discard() const { os::RemoveIfPresent(path_); }

  // The old text stays until the new one is whole.
  void Write(std::string_view text) const {
    const std::string next = path_ + ".new";
    os::File::Open(next, os::File::Mode::kCreatePrivate).Append(AsBytes(text));
    os::Rename(next, path_);
  }

 private:
  std::string path_;
};

// How to go on with a sheet that was not applied.
std::string WhereItIsKept(const SheetFile& file, const Arguments& arguments,
                          const std::string& directory) {
  std::vector<std::string> options;
  if (!directory.empty()) options.push_back("--in=" + directory);
  for (const Option* const each : {&option::kGameData, &option::kEncoding}) {
    if (!arguments.Has(*each)) continue;
    options.push_back(fmt::format("--{}={}", each->name, arguments.ValueOf(*each)));
  }
  return fmt::format("nothing was changed, and your text is kept; once it is right: {}",
                     SuggestedCommand("apply", {arguments.operands[0], file.path()}, options));
}

// A source text is saved whole, so it must not have changed since it was offered.
void SaveSource(tree::Session& session, const std::string& path, const std::string& original,
                const std::string& text, tree::EditMode mode) {
  session.Reload();
  if (session.Read(session.Resolve(path)) != original)
    FailAt(path, Code::kBusy, "another program has changed it meanwhile");
  session.Write(path, text, mode);
}

// Returns false if the user has given up. `source` is the name of a source text, or empty.
bool EditUntilApplied(const SheetFile& file, std::string offered, std::string_view source,
                      const std::function<void(const std::string&)>& apply) {
  std::string last_reason;
  for (int repeats = 0; repeats < kMostSameRefusals;) {
    const bool has_succeeded = os::RunEditor(file.path());
    std::string text = file.Read();
    if (!has_succeeded) Tell("the editor failed or gave up; VISUAL or EDITOR names it");
    if (text == offered || !has_succeeded) return has_succeeded && last_reason.empty();
    text = WithoutReason(text);
    try {
      apply(text);
      return true;
    } catch (const Error& error) {
      Tell(error.what());
      // Without the line, whose number the comment itself may change.
      const std::string reason = error.WithoutLine().what();
      repeats = std::exchange(last_reason, reason) == reason ? repeats + 1 : 1;
      const Problem& problem = error.problem();
      const bool is_in_source =
          !source.empty() && EndsWithIgnoringCase(source, BaseName(problem.file));
      offered = WithReason(text, is_in_source ? problem.line : error.input_line(), reason);
      file.Write(offered);
    }
  }
  return false;
}

}  // namespace

int EditInEditor(const Arguments& arguments) {
  tree::Session session = OpenSessionToEdit(arguments);
  const tree::Place place = session.tree().ResolveToEntry(arguments.Operand(1));
  const bool is_value = place.type() == tree::FileType::kValue;
  const bool is_source = place.type() == tree::FileType::kBlock && place.IsWritable();
  std::string original = is_source ? session.Read(place) : "";
  if (is_source ? original.find('\0') != std::string::npos
                : !is_value && place.type() != tree::FileType::kDirectory) {
    FailAt(place.Path(), Code::kInvalid,
           "is not a sheet, a directory, a value or a text of sources/");
  }
  const std::string path = is_value ? place.parent()->path() : place.Path();
  if (!is_source)
    session.Dump(place, /*as_json=*/false, [&](std::string_view piece) { original += piece; });

  const SheetFile file;
  file.Write(original);
  const auto apply = [&, mode = ModeOfEdit(arguments)](const std::string& text) {
    if (is_source) return SaveSource(session, path, original, text, mode);
    session.Apply(path, "", text, Hash(AsBytes(file.path())), mode);
  };
  bool is_done = false;
  try {
    is_done = EditUntilApplied(file, original, is_source ? BaseName(path) : "", apply);
    if (is_done && !arguments.Has(option::kDryRun)) file.Discard();
    if (!is_done && file.Read() == original) file.Discard();
    if (is_source && os::Exists(file.path())) file.Write(WithoutReason(file.Read()));
  } catch (const Error& error) {
    Tell(error.what());
  }
  if (os::Exists(file.path())) {
    Tell(is_source ? "nothing was changed, and your text is kept in " + file.path()
                   : WhereItIsKept(file, arguments, path));
  }
  return is_done ? 0 : kRefused;
}

}  // namespace wastefs::cli
