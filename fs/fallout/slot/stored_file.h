#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "codec/fallout/map/ints.h"
#include "codec/io/edited_bytes.h"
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

  // Inflated, and made only once: nothing may change afterwards.
  const Bytes& Encoded();
  std::optional<Bytes> Encode() override;

  // Whether a block was written, which the rules do not judge.
  bool WasReplaced() const { return was_replaced_; }
  void MarkAsReplaced() { was_replaced_ = true; }

 protected:
  // `edit` is null for a file that is only read.
  StoredFile(std::string name, std::shared_ptr<EditedBytes> edit)
      : name_(std::move(name)), edit_(std::move(edit)) {}

  Bytes Decode(Bytes file);
  void NoteParsed(ByteView decoded);
  virtual Bytes EncodeContent() = 0;

  // The decoded file with other bytes in one section.
  Bytes Spliced(const FileSection& section, ByteView bytes) const;
  void NoteReplaced(ByteView decoded, const std::vector<FileSection>& sections,
                    const FileSection& written);

 private:
  std::string name_;
  std::shared_ptr<EditedBytes> edit_;
  ByteView decoded_;   // Owned by the newest content.
  ByteView original_;  // Owned by `edit_`.
  std::optional<Bytes> encoded_;
  bool is_compressed_ = false;
  bool was_replaced_ = false;
};

template <class Content>
class Stored final : public StoredFile {
 public:
  Stored(std::string name, Bytes file, std::shared_ptr<EditedBytes> edit)
      : StoredFile(std::move(name), std::move(edit)) {
    NoteParsed(versions_.emplace_back(Decode(std::move(file))).bytes());
  }

  Content& content() { return versions_.back(); }

  // Throws kInvalid unless the file still parses, with its other sections as they were.
  void Replace(const FileSection& section, ByteView bytes) {
    Content& old = content();
    try {
      Content& changed = versions_.emplace_back(Spliced(section, bytes));
      old.RequireSameCounts(changed);
      NoteReplaced(changed.bytes(), changed.Sections(),
                   {section.name, section.offset, bytes.size()});
    } catch (const Error& error) {
      throw error.As(Code::kInvalid,
                     fmt::format("with these bytes {} would not be readable", name()));
    }
  }

  std::size_t Footprint() const override { return versions_.back().Footprint(); }

 private:
  Bytes EncodeContent() override { return content().Encode(); }

  std::list<Content> versions_;  // Nodes may still point into the older ones.
};

}  // namespace wastefs::fallout
