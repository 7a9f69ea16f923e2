#include "codec/io/reader.h"

#include "codec/io/error.h"

namespace wastefs {

std::size_t Reader::Count(Storage storage, std::size_t record_size, std::string_view of_what) {
  const std::int64_t count = Number(storage);
  if (count < 0 || static_cast<std::size_t>(count) > remaining() / record_size) {
    Fail(Code::kDamaged, "offset {}: {} {} do not fit in the {} bytes that follow",
         offset_ - storage.width, count, of_what, remaining());
  }
  return static_cast<std::size_t>(count);
}

std::string_view Reader::TerminatedText() {
  const std::string_view rest = AsText(bytes_.subspan(offset_));
  const std::string_view text = rest.substr(0, rest.find('\0'));
  Take(text.size() + 1);
  return text;
}

void Reader::FailAtEnd(std::size_t wanted) const {
  Fail(Code::kDamaged, "offset {}: truncated: {} bytes are needed and {} remain", offset_, wanted,
       remaining());
}

}  // namespace wastefs
