#include "fs/fallout/slot/stored_file.h"

#include <algorithm>
#include <cstdint>

#include "codec/io/gzip.h"

namespace wastefs::fallout {

tree::Record StoredFile::RecordOf(ByteSpan part) const {
  tree::Record record{part, {name_}, edit_.get()};
  const std::size_t offset = reinterpret_cast<std::uintptr_t>(part.data()) -
                             reinterpret_cast<std::uintptr_t>(decoded_.data());
  if (offset < decoded_.size()) {
    record.origin.offset = offset;
  } else if (edit_ != nullptr) {
    edit_->Watch(part);
  }
  return record;
}

Bytes StoredFile::Decode(Bytes file) {
  is_compressed_ = IsGzip(file);
  if (is_compressed_) return Gunzip(file);
  return file;
}

void StoredFile::NoteParsed(ByteView decoded) {
  decoded_ = decoded;
  if (edit_ == nullptr) return;
  edit_->Watch(decoded);
  original_ = edit_->Before(decoded);
}

const Bytes& StoredFile::Encoded() {
  if (!encoded_) encoded_ = EncodeContent();
  return *encoded_;
}

std::optional<Bytes> StoredFile::Encode() {
  if (AsText(Encoded()) == AsText(original_)) return std::nullopt;
  return is_compressed_ ? Gzip(Encoded()) : Encoded();
}

Bytes StoredFile::Spliced(const FileSection& section, ByteView bytes) const {
  Bytes spliced = ToBytes(decoded_.first(section.offset));
  Append(spliced, bytes);
  Append(spliced, decoded_.subspan(section.end()));
  return spliced;
}

void StoredFile::NoteReplaced(ByteView decoded, const std::vector<FileSection>& sections,
                              const FileSection& written) {
  if (written.name != kUnreadSection && std::ranges::find(sections, written) == sections.end()) {
    Fail(Code::kInvalid, "the section would not end where they do");
  }
  decoded_ = decoded;
  was_replaced_ = true;
}

}  // namespace wastefs::fallout
