#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "codec/io/bytes.h"
#include "codec/io/field.h"
#include "fs/tree/value.h"

// What a view gives the tree. A directory is a function that fills a Listing when it is entered.
//
// The same functions serve reading and editing: an edit runs on a private reading of the source,
// changes its documents in place and is thrown away if anything fails. An edit resolves all its
// paths first, so records must not move while it runs: mark one as removed, give a new one its own
// bytes, and leave order, counts and sizes to the encoder.
namespace wastefs::tree {

class Place;
class Search;
struct Listing;

// A directory whose entries can be renamed has an unlisted value of this name, which takes
// "OLD NEW". A mount writes it for `mv`.
inline constexpr std::string_view kRenameName = "rename";

// How a directory appears in its parent's listing. Every form always opens by name.
enum class Form : std::uint8_t {
  kFolder,
  kFolderAndSheet,
  kSheet,
  kGrid,  // Its entries are rows of Kind::kCells; NAME.txt holds them bare, a row a line.
};

// All that a directory's content depends on, so that a mount can skip it after other changes.
struct Dependencies {
  std::vector<std::string> paths{};  // Absolute files, or folders with all below them.
  std::string context{};             // Anything else, such as the source of the names.

  // A changed path counts if it is one of `paths`, or lies above or below one.
  bool AreTouchedBy(const std::vector<std::string>& changed_paths) const;
};

struct Directory {
  // If it throws, the directory is left out of the sheets above it and the rest stays usable.
  std::function<void(Listing&)> list{};
  Form form = Form::kFolder;
  // Behind the unlisted `remove`, for an entry of a collection.
  std::function<void()> remove{};
  bool is_set_when_removed = false;  // Lines below it still count, as the removal draws on them.
  bool has_large_entries = false;    // Each is a file of its own, and worth another thread.
  // Both optional, and must be cheap: they run without `list`.
  std::function<Dependencies()> dependencies{};
  std::function<std::uint64_t()>
      fingerprint{};  // `diff` skips directories that agree in this hash.
  // If `list` shows just these fields of this record, a long sheet need not call it.
  std::span<const Field> plain_fields{};
  const std::uint8_t* plain_record = nullptr;
  // For `explain` of all below: lines of "PATHS|what it is|what an edit also changes". Each of the
  // paths, with blanks between them, is the end of one, * is any start of a name, and a last /...
  // takes in all below. The first line of the nearest directory that has any wins.
  std::string_view descriptions{};
};

// Bytes that are read and written whole: a section of a file, or a source text.
struct Block {
  std::function<Bytes()> read{};
  std::function<void(ByteView)> write{};  // Empty for a read-only block.
  Origin origin{};
  std::optional<std::size_t> size{};  // If it is known without reading, as in an archive.
};

// A read-only file that sheets leave out. Its text must already be safe to print.
struct Report {
  std::function<std::string()> read{};
  bool is_picture = false;
};

// The refusals so far, which the tree supplies.
struct ErrorLog {};

// A symbolic link to a path below the directory that holds it. Sheets leave it out.
struct Link {
  std::string target{};
};

using Node = std::variant<Value, Directory, Block, Report, ErrorLog, Link>;

// Where `diff` puts a change. Entries inherit it, and a text Report is compared only if it has one.
enum class Interest : std::uint8_t { kInherited, kHigh, kNormal, kNoise };

// The tree makes the listed name from `name` and `id` (NAME, NAME~ID, ID, ID.2), escapes what a
// file name or a sheet cannot hold, and opens the entry by any of them.
struct Entry {
  std::string name{};  // UTF-8: an identifier as it is, a display name through Slug(). Or empty.
  std::string id{};    // Empty for a fixed name such as "level".
  Node node{};
  // Tells apart entries with one id, or in a positional listing, when `diff` matches two saves.
  std::uint64_t identity = 0;
  Interest interest = Interest::kInherited;
  bool listed = true;    // An unlisted entry opens by name and is in no sheet.
  bool repeats = false;  // Shows again what its siblings hold, so sheets above it leave it out.

  bool IsInSheets() const { return listed && !repeats; }
  // What `ENTRY/remove` runs, or null.
  const std::function<void()>* Remover() const;
};

// A request for an entry that does not exist yet.
struct NewEntry {
  std::string name{};   // As typed, less any ".2", and of NAME~ID only the ID; see `label`.
  std::string label{};  // The NAME of NAME~ID, or empty.
  // What the same edit sets at this path below the entry, parsed as `type`. `mkdir` gives nothing.
  std::function<std::optional<Datum>(std::string_view path, const Type& type)> given{};
  bool is_asked_for = false;  // By `mkdir` or NAME@new, and not merely by a value below a new name.
};

// A second reading of the same files, which another thread can use at the same time.
struct TwinReading {
  Directory root{};
  // Once both are idle: throws kChanged if they may have seen different versions of a folder.
  std::function<void()> require_agreement{};
};

enum class Notation : std::uint8_t { kText, kJson };

// Lets what `make` returns be built where it will lie. Entries are large, and a dump makes
// millions.
template <class Make>
struct InPlace {
  explicit InPlace(Make maker) : make(maker) {}
  operator std::invoke_result_t<Make>() const { return make(); }
  Make make;
};

// The content of one directory. The tree owns it for as long as anything in or below the directory
// is in use, and the listings above it too. So a node may refer to what `kept` holds here or above,
// to the functions that made it, and to constants, but to nothing on the stack.
struct Listing {
  std::vector<Entry> entries;
  // Makes this a collection that grows. It changes the document and returns the entry, whose values
  // are then set as usual. Throws kNotFound for a name that means nothing here, and kIncomplete if
  // a value that defines the entry was not given.
  std::function<Entry(const NewEntry&)> add;
  // The ids are only positions (the event queue). A mount keeps them steady across edits.
  bool positional = false;
  // A hash of what side effects derive one of these values from. A patch states a value whose cause
  // differs between two saves even if the value does not, or applying it would disturb the value.
  std::function<std::uint64_t(const Entry&)> cause;
  // What `explain` adds for one of the entries: whole lines that are safe to print, or the members
  // of a JSON object without its braces. Either may be empty.
  std::function<std::string(const Entry&, Notation)> explain;
  // Gives names and an `explain` to ENTRY.bits/, which has the bits 0 to 31 in order.
  std::function<void(const Entry&, Listing& bits)> describe_bits;
  // The number that a name stands for, if it is written to one of the values.
  std::function<std::optional<std::int64_t>(const Entry&, std::string_view typed)> number_named;
  // The directory beside this one that has these values in percent, under the same ids. A text
  // that ends in "%" is written there instead.
  std::string_view in_percent;
  // Of a save's root: its game and mod. `apply` refuses a sheet made for another.
  std::function<std::string()> game;
  // Searches this directory, at that place, in a quicker or better way than by all its names.
  std::function<void(Search&, const Place&)> search;
  // The path from here that someone means who types a missing name here or below. Or empty.
  std::function<std::string(std::string_view typed)> path_meant_by;
  // Of a source's root, if it allows twins. Called on the thread that will use the twin.
  std::function<TwinReading()> read_again;
  // The first modification time of everything below.
  std::optional<timespec> modified;
  std::vector<std::shared_ptr<const void>> kept;
  // Set by the tree when it only looks for one name or id, so that `get` of one global takes the
  // same time in a mod with thousands; see LeavesOut.
  std::string_view sought;
  std::optional<std::int64_t> sought_id;
  bool is_partial = false;
  // Set by the tree when it only reads what sheets and `diff` show, so the rest may be left out.
  bool is_for_sheet = false;

  // A long listing may ask this of each entry, and spare itself those that are not sought.
  bool LeavesOut(std::int64_t id, std::string_view name);

  // Keeps a document alive while anything below is in use, so that nodes can hold references.
  template <class T>
  T& Keep(std::shared_ptr<T> owner) {
    kept.push_back(owner);
    return *owner;
  }

  // The reference lasts until the next entry is added.
  template <class Make>
  Entry& Emplace(Make make) {
    return entries.emplace_back(InPlace(make));
  }
  Entry& Add(std::string_view name, Node&& node);
  Entry& Add(std::int64_t id, std::string_view name, Node&& node);
  Entry& AddField(const Record& record, const Field& field);
  void AddFields(const Record& record, std::span<const Field> fields);
};

}  // namespace wastefs::tree
