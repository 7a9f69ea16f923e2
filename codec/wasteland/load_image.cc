#include "codec/wasteland/load_image.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/wasteland/numbers.h"

namespace wastefs::wasteland {
namespace {

constexpr std::size_t kParagraph = 16;

// In the MZ header.
constexpr std::size_t kHeaderParagraphsAt = 0x08;
constexpr std::size_t kCodeSegmentAt = 0x16;

// In the EXEPACK header, which lies at the code segment. An older one lacks the skip length.
constexpr std::size_t kImageParagraphsAt = 12;
constexpr std::size_t kSkipLengthAt = 14;
constexpr std::size_t kPackerMarkAt = 16;

constexpr std::uint8_t kFillCommand = 0xB0;
constexpr std::uint8_t kCopyCommand = 0xB2;
constexpr std::uint8_t kLastCommandBit = 1;

bool HasPackerMark(ByteView file, std::size_t offset) {
  return offset < file.size() && AsText(file.subspan(offset)).starts_with("RB");
}

}  // namespace

LoadImage::LoadImage(Bytes file) : file_(std::move(file)) {
  if (!AsText(file_).starts_with("MZ")) Fail(Code::kDamaged, "not a DOS program");
  const std::size_t begin = WordAt(file_, kHeaderParagraphsAt) * kParagraph;
  if (begin > file_.size()) Fail(Code::kDamaged, "truncated inside its header");
  const std::size_t packer = begin + WordAt(file_, kCodeSegmentAt) * kParagraph;
  const bool has_skip_length = HasPackerMark(file_, packer + kPackerMarkAt);
  if (!has_skip_length && !HasPackerMark(file_, packer + kSkipLengthAt)) {
    size_ = file_.size() - begin;
    runs_.push_back({.size = size_, .source = begin});
    return;
  }
  const std::size_t skip = has_skip_length ? WordAt(file_, packer + kSkipLengthAt) : 1;
  if (skip == 0 || (skip - 1) * kParagraph > packer - begin) {
    Fail(Code::kDamaged, "the EXEPACK header is damaged");
  }
  size_ = WordAt(file_, packer + kImageParagraphsAt) * kParagraph;
  ReadCommands(begin, packer - (skip - 1) * kParagraph);
}

// Commands run from the end of the packed data towards its start, and fill the image likewise.
void LoadImage::ReadCommands(std::size_t begin, std::size_t end) {
  const auto step_back = [&](std::size_t size) {
    if (size > end - begin) Fail(Code::kDamaged, "offset {}: the packed data ends early", end);
    return end -= size;
  };
  while (end > begin && file_[end - 1] == 0xFF) --end;
  std::size_t unfilled = size_;
  for (bool last = false; !last;) {
    const std::uint8_t command = file_[step_back(1)];
    const std::size_t size = WordAt(file_, step_back(2));
    last = (command & kLastCommandBit) != 0;
    const bool repeats = (command & ~kLastCommandBit) == kFillCommand;
    if ((!repeats && (command & ~kLastCommandBit) != kCopyCommand) || size > unfilled) {
      Fail(Code::kDamaged, "offset {}: not an EXEPACK command", end + 2);
    }
    unfilled -= size;
    runs_.push_back({unfilled, size, step_back(repeats ? 1 : size), repeats});
  }
  // The start of the image was never packed.
  runs_.push_back({.size = std::min(unfilled, end - begin), .source = begin});
}

Bytes LoadImage::Read(std::size_t offset, std::size_t size) const {
  if (offset + size > size_) {
    Fail(Code::kDamaged, "truncated, or another program: its {} bytes end before the game's tables",
         size_);
  }
  Bytes bytes(size);
  for (const Run& run : runs_) {
    const std::size_t end = std::min(offset + size, run.offset + run.size);
    for (std::size_t at = std::max(offset, run.offset); at < end; ++at) {
      bytes[at - offset] = file_[run.source + (run.repeats ? 0 : at - run.offset)];
    }
  }
  return bytes;
}

}  // namespace wastefs::wasteland
