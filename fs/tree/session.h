#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "codec/io/code_page.h"
#include "fs/tree/baseline.h"
#include "fs/tree/lines.h"
#include "fs/tree/place.h"
#include "fs/tree/source.h"

namespace wastefs::tree {

class Edit;
class Tree;
class ValueText;
class SteadyNames;
struct Stamp;

// The tree of a source over time: what the mount and every verb work on. Paths are relative to the
// root, under any of their names. Refusals throw Error. One thread at a time may use it.
class Session {
 public:
  // Without `baselines`, sheets have no stamps, and apply as they are.
  Session(std::unique_ptr<Source> source, CodePage code_page,
          std::unique_ptr<Baselines> baselines = nullptr);
  ~Session();

  Source& source() { return *source_; }

  // The current reading. An edit or Reload replaces it; older places go on showing the old one.
  Tree& tree();
  // After someone else has changed the files.
  void Reload();
  // From now on an edit of one entry does not rename the others, as a mount promises.
  void KeepNamesSteady();

  Place Root();
  // Follows links on the way but not at the end. kNotFound names the nearest real names.
  Place Resolve(std::string_view path);
  std::optional<Place> Child(const Place& directory, std::string_view name);
  std::vector<Place> Children(const Place& directory);  // The listed ones, in order.
  // Whether writing `name`, or something below it, might add an entry to this directory.
  bool CanGrow(const Place& directory);

  // The content of a file, or the target of a link.
  std::string Read(const Place& file);
  // The values at or below a place, as a sheet or as JSON.
  void Dump(const Place& place, bool as_json, const Sink& sink);

  // Each of these is one edit. They return nothing if no byte changed.
  ChangedPaths Set(const std::vector<Assignment>& assignments, EditMode mode = EditMode::kCommit);
  // The whole new content of a value, sheet, grid, block or `remove`; a value may be a new entry.
  ChangedPaths Write(std::string_view path, std::string_view content,
                     EditMode mode = EditMode::kCommit, Writer writer = kUnknownWriter);
  // A sheet, patch or JSON whose paths start at `directory`. `name` stands for it in messages.
  // False if it is an unedited dump of this save as it once was, which changes nothing.
  bool Apply(std::string_view directory, std::string_view name, std::string_view text,
             Writer writer, EditMode mode = EditMode::kCommit);
  ChangedPaths MakeDirectory(std::string_view path);

  // Any other edit. `work` gets a private reading.
  ChangedPaths Run(const std::function<void(Tree&, Edit&)>& work,
                   EditMode mode = EditMode::kCommit);

  // Refuses some complete lines of a sheet or grid if no other lines could make them right.
  // Those that `baseline` knows may be outdated, and are let pass.
  void CheckLines(std::string_view path, std::string_view lines, std::size_t first_line,
                  const Baseline* baseline = nullptr);
  // What the sheet at `path` with this stamp once said, if that is remembered.
  std::optional<Baseline> FindBaseline(std::string_view path, const Stamp& stamp);
  // Refuses the beginning of a value's text if no continuation could make it right.
  void CheckBeginning(const Place& value, std::string_view text);

  // Appends a line to `errors`, which keeps the newest.
  void LogError(std::string_view message);

 private:
  std::unique_ptr<Source> source_;
  std::unique_ptr<ValueText> text_;
  std::unique_ptr<Baselines> baselines_;  // May be null, and may refer to the source.
  std::shared_ptr<SteadyNames> steady_names_;
  std::unique_ptr<Tree> tree_;
  std::string errors_;
};

}  // namespace wastefs::tree
