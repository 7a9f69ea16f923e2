#include "fs/tree/session.h"

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/edit.h"
#include "fs/tree/json.h"
#include "fs/tree/merge.h"
#include "fs/tree/patch.h"
#include "fs/tree/place.h"
#include "fs/tree/sheet.h"
#include "fs/tree/tree.h"

namespace wastefs::tree {
namespace {

constexpr std::size_t kLargestErrorLog = std::size_t{64} << 10;
constexpr std::size_t kLongestError = 2000;

// Applies a whole text: of a stamped one, only what its writer has changed.
class SheetWrite {
 public:
  SheetWrite(Baselines* baselines, Writer writer) : baselines_(baselines), writer_(writer) {}

  void Apply(Tree& tree, Edit& edit, const Place& base, const Lines& lines,
             const std::optional<Stamp>& stamp) {
    merged_.reset();
    if (stamp && baselines_ != nullptr) {
      digest_ = stamp->digest;
      merged_ = Merge(tree, *baselines_, base, *stamp, lines, writer_);
    }
    edit.Apply(base, merged_ ? LinesOf(merged_->lines) : lines, Holding::kChangedLines);
  }

  // Once the edit is committed.
  void NoteSaved() const {
    if (!merged_ || (merged_->lines.empty() && merged_->differing.empty())) return;
    baselines_->NoteSaved(merged_->location, digest_, writer_, merged_->differing);
  }

  bool IsOutdatedCopy() const { return merged_ && merged_->is_outdated_copy; }

 private:
  Baselines* baselines_;
  Writer writer_;
  std::uint64_t digest_ = 0;
  std::optional<Merged> merged_;
};

std::optional<Stamp> StampOfWholeSheet(std::string_view text) {
  std::optional<Stamp> stamp = FindStamp(text);
  if (stamp) RequireWhole(text);
  return stamp;
}

void WriteFile(Tree& tree, Edit& edit, std::string_view path, std::string_view content,
               SheetWrite& sheet) {
  const Tree::Reached reached = tree.Follow(tree.Root(), path);
  const Place& place = reached.place;
  if (reached.missing.empty() && place.type() == FileType::kBlock) {
    edit.WriteBlock(place, content);
  } else if (reached.missing.empty() && place.type() == FileType::kSheet) {
    Within(place.Path(), [&] {
      sheet.Apply(tree, edit, place.AsDirectory(), ParseSheetFile(tree, place, content),
                  StampOfWholeSheet(content));
    });
  } else {
    if (content.size() > kLongestLine)
      FailAt(path, Code::kTooLarge, "the text is too long for a value");
    const Assignment line[] = {{std::string(reached.missing), std::string(Trim(content))}};
    edit.Apply(place, LinesOf(line), Holding::kAllLines);
  }
}

}  // namespace

Session::Session(std::unique_ptr<Source> source, CodePage code_page,
                 std::unique_ptr<Baselines> baselines)
    : source_(std::move(source)),
      text_(std::make_unique<ValueText>(std::move(code_page))),
      baselines_(std::move(baselines)) {}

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
      return PrintSheetFile(tree(), file, baselines_.get());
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
      FailAt(file.Path(), Code::kIsDirectory, "is a directory; `dump` prints its values");
  }
}

void Session::Dump(const Place& place, bool as_json, const Sink& sink) {
  // The line of a single value is a bare one.
  const bool is_bare = !as_json && place.type() == FileType::kValue;
  (as_json ? PrintJson : PrintSheet)(tree(), place, is_bare ? nullptr : baselines_.get(), sink);
}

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
    const bool is_bad_edit = error.code() == Code::kDamaged || error.code() == Code::kIncomplete;
    throw is_bad_edit ? error.As(Code::kInvalid) : error;
  }
  if (!changed.empty()) {
    tree_.reset();
    steady_names_ = names_after;
  }
  return changed;
}

ChangedPaths Session::Set(const std::vector<Assignment>& assignments, EditMode mode) {
  return Run([&](Tree& tree,
                 Edit& edit) { edit.Apply(tree.Root(), LinesOf(assignments), Holding::kAllLines); },
             mode);
}

ChangedPaths Session::Write(std::string_view path, std::string_view content, EditMode mode,
                            Writer writer) {
  SheetWrite sheet(baselines_.get(), writer);
  ChangedPaths changed =
      Run([&](Tree& tree, Edit& edit) { WriteFile(tree, edit, path, content, sheet); }, mode);
  if (mode == EditMode::kCommit) sheet.NoteSaved();
  return changed;
}

bool Session::Apply(std::string_view directory, std::string_view name, std::string_view text,
                    Writer writer, EditMode mode) {
  SheetWrite sheet(baselines_.get(), writer);
  Run(
      [&](Tree& tree, Edit& edit) {
        const Place base = tree.ResolveToEntry(directory);
        Within(name, [&] {
          if (LooksLikeJson(text)) {
            sheet.Apply(tree, edit, base, ParseJson(text), FindJsonStamp(text));
          } else if (const std::optional<std::string> game = GameOfPatch(text)) {
            RequireGame(tree, base, ParseSheet(text), *game);
            edit.Apply(base, ParseSheet(text), Holding::kAllLines);
          } else {
            sheet.Apply(tree, edit, base, ParseSheet(text), StampOfWholeSheet(text));
          }
        });
      },
      mode);
  if (mode == EditMode::kCommit) sheet.NoteSaved();
  return !sheet.IsOutdatedCopy();
}

ChangedPaths Session::MakeDirectory(std::string_view path) {
  return Run([&](Tree&, Edit& edit) { edit.MakeDirectory(path); });
}

void Session::CheckLines(std::string_view path, std::string_view lines, std::size_t first_line,
                         const Baseline* baseline) {
  const Place sheet = Resolve(path);
  Within(sheet.Path(), [&] {
    const Lines all = ParseSomeLines(tree(), sheet, lines, first_line);
    const Lines parsed = [&](const TakeLine& take) {
      all([&](const Assignment& line) {
        if (baseline == nullptr || baseline->IsNew(HashLine(line.path, line.text))) take(line);
      });
    };
    if (!Edit(tree()).Check(sheet.AsDirectory(), parsed)) return;
    const auto try_additions = [&](Tree& copy, Edit& edit) {
      edit.Check(copy.ResolveToEntry(path), parsed);
      edit.CheckAdditions();
    };
    Run(try_additions, EditMode::kDiscard);
  });
}

std::optional<Baseline> Session::FindBaseline(std::string_view path, const Stamp& stamp) {
  if (baselines_ == nullptr) return std::nullopt;
  return baselines_->Find(baselines_->LocationOf(Resolve(path)), stamp.digest);
}

void Session::CheckBeginning(const Place& value, std::string_view text) {
  if (value.type() != FileType::kValue) return;
  const Place receiver = tree().ReceiverOf(value, text);
  const auto refusal = DamageIn([&] { text_->CheckBeginning(receiver.value(), text); });
  if (!refusal) return;
  // A value that takes names is judged when its line is whole.
  bool takes_names = refusal->code() == Code::kInvalid;
  DamageIn([&] {
    takes_names = takes_names && Tree::NumberOfName(*value.parent(), value.entry(), text);
  });
  if (!takes_names) throw refusal->At(value.Path());
}

void Session::LogError(std::string_view message) {
  errors_ += Printable(message.substr(0, kLongestError)) + '\n';
  if (errors_.size() > kLargestErrorLog) {
    errors_.erase(0, errors_.find('\n', errors_.size() - kLargestErrorLog) + 1);
  }
}

}  // namespace wastefs::tree
