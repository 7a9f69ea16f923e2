#include "fs/fallout/slot/stored_file.h"

#include "codec/io/gzip.h"

namespace wastefs::fallout {

tree::Record StoredFile::RecordOf(ByteSpan part) const {
  tree::Record record{part, {name_}};
  const std::size_t offset = reinterpret_cast<std::uintptr_t>(part.data()) -
                             reinterpret_cast<std::uintptr_t>(decoded_.data());
  if (offset < decoded_.size()) record.origin.offset = offset;
  return record;
}

Bytes StoredFile::Decode(Bytes file, bool is_editing) {
  is_compressed_ = IsGzip(file);
  if (is_compressed_) file = Gunzip(file);
  if (is_editing) hash_ = Hash(file);
  return file;
}

std::optional<Bytes> StoredFile::IfChanged(Bytes decoded) const {
  if (Hash(decoded) == hash_) return std::nullopt;
  if (is_compressed_) return Gzip(decoded);
  return decoded;
}

Bytes StoredFile::Spliced(const FileSection& section, ByteView bytes) const {
  Bytes spliced = ToBytes(decoded_.first(section.offset));
  Append(spliced, bytes);
  Append(spliced, decoded_.subspan(section.end()));
  return spliced;
}

}  // namespace wastefs::fallout
