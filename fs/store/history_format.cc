#include "fs/store/history_format.h"

#include <algorithm>
#include <concepts>
#include <iterator>
#include <utility>

#include "codec/io/change.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/reader.h"
#include "codec/io/text.h"
#include "fs/store/commit_files.h"

namespace wastefs::store {
namespace {

constexpr std::string_view kSignature = "wastefs history ";
constexpr std::string_view kFirstLine = "wastefs history 1\n";
constexpr std::size_t kMaxFrameContent = std::size_t{1} << 30;

template <class T, class Wanted>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Wanted>;

void Describe(MaybeConst<Header> auto& r, auto& visit) { visit.All(r.folder, r.compacted_size); }
void Describe(MaybeConst<EditId> auto& r, auto& visit) { visit.All(r.time, r.process); }
void Describe(MaybeConst<Delta::Range> auto& r, auto& visit) { visit.All(r.offset, r.bytes); }
void Describe(MaybeConst<InputFile> auto& r, auto& visit) { visit.All(r.name, r.hash); }

void Describe(MaybeConst<WrittenFile> auto& r, auto& visit) {
  visit.All(r.name, r.before, r.after, r.permissions.mode, r.permissions.user, r.permissions.group,
            r.way_back.size, r.way_back.ranges);
}

void Describe(MaybeConst<Change> auto& r, auto& visit) {
  visit.All(r.path, r.before, r.after, r.is_number);
}

void Describe(MaybeConst<HistoryEntry> auto& r, auto& visit) {
  visit.All(r.id, r.edit_count, r.undoes, r.folders, r.directories, r.files, r.inputs,
            r.description.root, r.description.prefix, r.description.changes);
  if (visit.HasMore()) visit.All(r.save_extensions);  // The first release did not write them.
}

template <class T>
constexpr Storage kStorageOf{sizeof(T), false, false};

struct FieldWriter {
  static bool HasMore() { return true; }
  void All(const auto&... fields) { (One(fields), ...); }

  template <class T>
  void One(const T& field) {
    if constexpr (std::integral<T>) {
      AppendNumber(bytes, kStorageOf<T>, static_cast<std::int64_t>(field));
    } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Bytes>) {
      One(static_cast<std::uint32_t>(field.size()));
      bytes.insert(bytes.end(), field.begin(), field.end());
    } else if constexpr (requires { field.has_value(); }) {
      One(field.has_value());
      if (field) One(*field);
    } else if constexpr (requires { field.begin(); }) {
      One(static_cast<std::uint32_t>(field.size()));
      for (const auto& element : field) One(element);
    } else {
      Describe(field, *this);
    }
  }

  Bytes bytes;
};

struct FieldReader {
  bool HasMore() const { return reader.remaining() > 0; }
  void All(auto&... fields) { (One(fields), ...); }

  template <class T>
  void One(T& field) {
    if constexpr (std::integral<T>) {
      field = static_cast<T>(reader.Number(kStorageOf<T>));
    } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Bytes>) {
      const ByteView bytes = reader.Take(reader.Count(kU32Le, 1, "bytes"));
      field.assign(bytes.begin(), bytes.end());
    } else if constexpr (requires { field.has_value(); }) {
      if (reader.Number(kU8) != 0) One(field.emplace());
    } else if constexpr (requires { field.begin(); }) {
      for (auto left = reader.Count(kU32Le, 4, "entries"); left > 0; --left)
        One(field.emplace_back());
    } else {
      Describe(field, *this);
    }
  }

  Reader reader;
};

void AppendFrame(Bytes& bytes, const auto& content) {
  const std::size_t begin = bytes.size() + 4;
  FieldWriter writer{std::move(bytes)};
  writer.All(std::uint32_t{0}, content);
  const ByteView inside = ByteView(writer.bytes).subspan(begin);
  if (inside.size() > kMaxFrameContent)
    Fail(Code::kTooLarge, "the edit is too large to be kept for undo");
  const auto size = static_cast<std::uint32_t>(inside.size());
  writer.All(Hash(inside), size);
  StoreNumber(&writer.bytes[begin - 4], kU32Le, size);
  bytes = std::move(writer.bytes);
}

template <class T>
std::optional<T> ParseFrame(ByteView frame) {
  if (frame.size() < kFrameOverhead || FrameSize(frame) != frame.size() ||
      FrameSize(frame.last(4)) != frame.size()) {
    return std::nullopt;
  }
  const ByteView inside = frame.subspan(4, frame.size() - kFrameOverhead);
  if (Reader(frame.last(12)).Number(kI64Le) != static_cast<std::int64_t>(Hash(inside))) {
    return std::nullopt;
  }
  try {
    T content;
    FieldReader{Reader(inside)}.One(content);
    return content;
  } catch (const Error&) {
    return std::nullopt;
  }
}

// As much of it as there is.
ByteView FirstFrame(ByteView bytes) {
  return bytes.size() < 4 ? bytes : bytes.first(std::min(FrameSize(bytes), bytes.size()));
}

ByteView LastFrame(ByteView bytes) {
  return bytes.size() < 4 ? bytes : bytes.last(std::min(FrameSize(bytes.last(4)), bytes.size()));
}

// Whether these bytes are only the beginning of a frame, and not one whose size was damaged.
bool IsCutShort(ByteView bytes) {
  return bytes.size() < 4 ||
         (FrameSize(bytes) > bytes.size() && FrameSize(bytes.last(4)) != bytes.size());
}

bool StaysInFolder(const HistoryEntry& entry) {
  const auto stays = [](const std::string& name) { return !name.empty() && SplitName(name); };
  return std::ranges::all_of(entry.directories, stays) &&
         std::ranges::all_of(entry.files, stays, &WrittenFile::name) &&
         std::ranges::all_of(entry.inputs, stays, &InputFile::name);
}

}  // namespace

std::size_t FrameSize(ByteView size_field) {
  return static_cast<std::size_t>(Reader(size_field).Number(kU32Le)) + kFrameOverhead;
}

Bytes EncodeHeader(const Header& header) {
  Bytes bytes = ToBytes(AsBytes(kFirstLine));
  AppendFrame(bytes, header);
  return bytes;
}

Bytes EncodeEntry(const HistoryEntry& entry) {
  Bytes bytes;
  AppendFrame(bytes, entry);
  return bytes;
}

std::optional<Header> ParseHeader(ByteView file) {
  const std::string_view text = AsText(file);
  if (text.starts_with(kFirstLine)) {
    return ParseFrame<Header>(FirstFrame(file.subspan(kFirstLine.size())));
  }
  if (text.starts_with(kSignature)) {
    const std::string_view rest = text.substr(kSignature.size());
    if (const auto version = ParseDecimal(rest.substr(0, rest.find('\n'))); version > 1) {
      Fail(Code::kUnsupported,
           "has version {}, and this wastefs knows version 1; use a newer wastefs, or "
           "delete the file to start a new history",
           *version);
    }
  }
  return std::nullopt;
}

std::optional<HistoryEntry> ParseEntry(ByteView frame) {
  std::optional<HistoryEntry> entry = ParseFrame<HistoryEntry>(frame);
  if (entry && !StaysInFolder(*entry)) entry.reset();
  return entry;
}

ParsedHistory ParseHistory(ByteView file) {
  ParsedHistory history{.end = file.size()};
  const bool has_header = ParseHeader(file).has_value();
  ByteView rest = file;
  if (has_header) {
    rest = rest.subspan(kFirstLine.size());
    rest = rest.subspan(FrameSize(rest));
  }
  while (std::optional<HistoryEntry> entry = ParseEntry(FirstFrame(rest))) {
    history.entries.push_back(*std::move(entry));
    rest = rest.subspan(FrameSize(rest));
  }
  // What follows damage is reached from the end.
  std::vector<HistoryEntry> later;
  while (std::optional<HistoryEntry> entry = ParseEntry(LastFrame(rest))) {
    later.push_back(*std::move(entry));
    rest = rest.first(rest.size() - FrameSize(rest.last(4)));
  }
  if (later.empty() && (has_header ? IsCutShort(rest) : rest.empty())) {
    history.end -= rest.size();
    return history;
  }
  const std::vector<HistoryEntry>& earlier = history.entries;
  const EditId id = !earlier.empty() ? earlier.back().id
                    : later.empty()  ? EditId{}
                                     : later.back().id;
  history.entries.push_back({.id = id, .edit_count = 0});
  std::move(later.rbegin(), later.rend(), std::back_inserter(history.entries));
  return history;
}

}  // namespace wastefs::store
