#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <utility>

#include "codec/fallout/map/ints.h"
#include "codec/io/error.h"
#include "fs/store/folder.h"
#include "fs/tree/value.h"

namespace wastefs::fallout {

// What all files of a slot share: they may be compressed, and are written only if they changed.
class StoredFile : public store::Document {
 public:
  const std::string& name() const { return name_; }

  // Some of its bytes, or those of a record that an edit has added.
  tree::Record RecordOf(ByteSpan part) const;

  // True only the first time, for work that an edit must do once.
  bool Claim() { return !std::exchange(is_claimed_, true); }

 protected:
  explicit StoredFile(std::string name) : name_(std::move(name)) {}

  Bytes Decode(Bytes file, bool is_editing);
  std::optional<Bytes> IfChanged(Bytes decoded) const;

  // The decoded file with other bytes in one section.
  Bytes Spliced(const FileSection& section, ByteView bytes) const;

  ByteView decoded_;

 private:
  std::string name_;
  bool is_compressed_ = false;
  bool is_claimed_ = false;
  std::uint64_t hash_ = 0;
};

template <class Content>
class Stored final : public StoredFile {
 public:
  Stored(std::string name, Bytes file, bool is_editing) : StoredFile(std::move(name)) {
    decoded_ = versions_.emplace_back(Decode(std::move(file), is_editing)).bytes();
  }

  Content& content() { return versions_.back(); }
  bool WasReplaced() const { return versions_.size() > 1; }

  // Throws kInvalid unless the file still parses, with its other sections as they were.
  void Replace(const FileSection& section, ByteView bytes) {
    Content& old = content();
    try {
      Content& changed = versions_.emplace_back(Spliced(section, bytes));
      old.RequireSameCounts(changed);
      RequireSection(changed.Sections(), {section.name, section.offset, bytes.size()});
      decoded_ = changed.bytes();
    } catch (const Error& error) {
      Fail(Code::kInvalid, "with these bytes {} would not be readable: {}", name(), error.what());
    }
  }

  std::optional<Bytes> Encode() override { return IfChanged(content().Encode()); }
  std::size_t Footprint() const override { return versions_.back().Footprint(); }

 private:
  static void RequireSection(const std::vector<FileSection>& sections, const FileSection& wanted) {
    for (const FileSection& section : sections) {
      if (section == wanted || wanted.name == kUnreadSection) return;
    }
    Fail(Code::kInvalid, "the section would not end where they do");
  }

  std::list<Content> versions_;  // Nodes may still point into the older ones.
};

}  // namespace wastefs::fallout
