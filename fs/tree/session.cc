#include "fs/tree/session.h"

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/describe.h"
#include "fs/tree/edit.h"
#include "fs/tree/sheet.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {
namespace {

constexpr std::size_t kLargestErrorLog = std::size_t{64} << 10;
constexpr std::size_t kLongestError = 2000;

void WriteFile(Tree& tree, Edit& edit, std::string_view path, std::string_view content) {
  const Tree::Reached reached = tree.Follow(tree.Root(), path);
  const Place& place = reached.place;
  if (reached.missing.empty() && place.type() == FileType::kBlock) {
    edit.WriteBlock(place, content);
  } else if (reached.missing.empty() && place.type() == FileType::kSheet) {
    Within(place.Path(), [&] {
      edit.Apply(place.AsDirectory(), ParseSheetFile(tree, place, content), Holding::kChangedLines);
    });
  } else {
    const Assignment line{std::string(reached.missing), std::string(Trim(content))};
    edit.Apply(place, {&line, 1}, Holding::kAllLines);
  }
}

}  // namespace

Session::Session(std::unique_ptr<Source> source, CodePage code_page)
    : source_(std::move(source)), text_(std::make_unique<ValueText>(std::move(code_page))) {}

Session::~Session() = default;

Tree& Session::tree() {
  if (tree_ == nullptr) tree_ = std::make_unique<Tree>(source_->Read(), *text_, steady_names_);
  return *tree_;
}

void Session::Reload() {
  tree_.reset();
  if (steady_names_ != nullptr) KeepNamesSteady();
}

void Session::KeepNamesSteady() { steady_names_ = std::make_shared<SteadyNames>(); }

Place Session::Root() { return tree().Root(); }

Place Session::Resolve(std::string_view path) { return tree().Resolve(path); }

std::optional<Place> Session::Child(const Place& directory, std::string_view name) {
  return tree().Child(directory, name);
}

std::vector<Place> Session::Children(const Place& directory) { return tree().Children(directory); }

bool Session::CanGrow(const Place& directory) {
  return tree().Open(directory)->listing().add != nullptr;
}

std::string Session::Read(const Place& file) {
  const Node& node = file.entry().node;
  switch (file.type()) {
    case FileType::kValue:
      return text_->Print(std::get<Value>(node)).text + '\n';
    case FileType::kSheet:
      return PrintSheetFile(tree(), file);
    case FileType::kBlock:
      return std::string(AsText(std::get<Block>(node).read()));
    case FileType::kReport:
    case FileType::kPicture:
      return std::get<Report>(node).read();
    case FileType::kErrorLog:
      return errors_;
    case FileType::kLink:
      return std::get<Link>(node).target;
    case FileType::kRemove:
      return "0\n";
    default:
      Fail(EISDIR, "{}: is a directory; `dump` prints its values", file.Path());
  }
}

Properties Session::Describe(const Place& place) { return DescribePlace(place); }

ChangedPaths Session::Run(const std::function<void(Tree&, Edit&)>& work, EditMode mode) {
  std::shared_ptr<SteadyNames> names_after;
  const auto edit_reading = [&](const Directory& root) {
    Tree tree(root, *text_, steady_names_);
    Edit edit(tree);
    work(tree, edit);
    if (steady_names_ != nullptr && mode == EditMode::kCommit) {
      names_after = std::make_shared<SteadyNames>(*steady_names_);
      edit.names().Update(*names_after);
    }
    return edit.changes();
  };
  ChangedPaths changed;
  try {
    changed = source_->Edit(edit_reading, mode);
  } catch (const Error& error) {
    // To the writer, bytes that would not parse and a missing value are both a bad edit.
    const bool is_bad_edit = error.code() == kDamaged || error.code() == ENODATA;
    throw Error(is_bad_edit ? EINVAL : error.code(), error.what());
  }
  if (!changed.empty()) {
    tree_.reset();
    steady_names_ = names_after;
  }
  return changed;
}

ChangedPaths Session::Set(const std::vector<Assignment>& assignments) {
  return Run(
      [&](Tree& tree, Edit& edit) { edit.Apply(tree.Root(), assignments, Holding::kAllLines); });
}

ChangedPaths Session::Write(std::string_view path, std::string_view content, EditMode mode) {
  return Run([&](Tree& tree, Edit& edit) { WriteFile(tree, edit, path, content); }, mode);
}

ChangedPaths Session::MakeDirectory(std::string_view path) {
  return Run([&](Tree&, Edit& edit) { edit.MakeDirectory(path); });
}

void Session::CheckLines(std::string_view path, std::string_view lines, std::size_t first_line) {
  const Place sheet = Resolve(path);
  Within(sheet.Path(), [&] {
    const std::vector<Assignment> parsed = ParseSomeLines(tree(), sheet, lines, first_line);
    if (!Edit(tree()).Check(sheet.AsDirectory(), parsed)) return;
    const auto try_additions = [&](Tree& reading, Edit& edit) {
      edit.Check(reading.ResolveToEntry(path), parsed);
      edit.CheckAdditions();
    };
    Run(try_additions, EditMode::kDiscard);
  });
}

void Session::CheckBeginning(const Place& value, std::string_view text) {
  if (value.type() != FileType::kValue) return;
  Within(value.Path(), [&] { text_->CheckBeginning(std::get<Value>(value.entry().node), text); });
}

void Session::LogError(std::string_view message) {
  errors_ += Printable(message.substr(0, kLongestError)) + '\n';
  if (errors_.size() > kLargestErrorLog) {
    errors_.erase(0, errors_.find('\n', errors_.size() - kLargestErrorLog) + 1);
  }
}

}  // namespace wastefs::tree
