#include <fmt/format.h>

#include <algorithm>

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

// Puts the reason below line `number`, or atop the text for 0, in place of any earlier reason.
std::string WithReason(std::string_view text, std::size_t number, std::string_view reason) {
  const std::string comment = fmt::format("{}{}\n", kRefusalMark, Printable(reason));
  std::string result = number == 0 ? comment : "";
  text = WithoutByteOrderMark(text);
  for (std::size_t at = 1; !text.empty(); ++at) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!line.starts_with(kRefusalMark)) result.append(line).append(1, '\n');
    if (at == number) result += comment;
  }
  return result;
}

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

// Returns false if the user has given up.
bool EditUntilApplied(tree::Session& session, const std::string& directory, const SheetFile& file,
                      std::string offered, tree::EditMode mode) {
  std::string last_reason;
  for (int repeats = 0; repeats < kMostSameRefusals;) {
    const bool has_succeeded = os::RunEditor(file.path());
    const std::string text = file.Read();
    if (!has_succeeded) Tell("the editor failed or gave up; VISUAL or EDITOR names it");
    if (text == offered || !has_succeeded) return has_succeeded && last_reason.empty();
    try {
      session.Apply(directory, "", text, Hash(AsBytes(file.path())), mode);
      return true;
    } catch (const Error& error) {
      Tell(error.what());
      // Without the line, whose number the comment itself may change.
      const std::string reason = error.OnLine(0).what();
      repeats = std::exchange(last_reason, reason) == reason ? repeats + 1 : 1;
      offered = WithReason(text, error.input_line(), reason);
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
  if (!is_value && place.type() != tree::FileType::kDirectory) {
    FailAt(place.Path(), Code::kInvalid, "is not a sheet, a directory or a value");
  }
  const std::string directory = is_value ? place.parent()->path() : place.Path();
  std::string original;
  session.Dump(place, /*as_json=*/false, [&](std::string_view piece) { original += piece; });

  const SheetFile file;
  file.Write(original);
  bool is_done = false;
  try {
    is_done = EditUntilApplied(session, directory, file, original, ModeOfEdit(arguments));
    if (is_done && !arguments.Has(option::kDryRun)) file.Discard();
    if (!is_done && file.Read() == original) file.Discard();
  } catch (const Error& error) {
    Tell(error.what());
  }
  if (os::Exists(file.path())) Tell(WhereItIsKept(file, arguments, directory));
  return is_done ? 0 : kRefused;
}

}  // namespace wastefs::cli
