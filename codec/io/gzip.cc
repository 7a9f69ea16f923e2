#include "codec/io/gzip.h"

#include <libdeflate.h>

#include <algorithm>
#include <memory>
#include <new>

#include "codec/io/error.h"
#include "codec/io/storage.h"

namespace wastefs {
namespace {

constexpr std::size_t kGzipFrameSize = 18;
constexpr std::size_t kGzipSystemOffset = 9;
constexpr std::uint8_t kGzipSystemUnix = 3;
constexpr int kCompressionLevel = 1;

template <class T>
auto Owned(T* pointer, void (*release)(T*)) {
  if (pointer == nullptr) throw std::bad_alloc();
  return std::unique_ptr<T, void (*)(T*)>(pointer, release);
}

auto NewDecompressor() {
  return Owned(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
}

[[noreturn]] void FailAsTooLarge() {
  Fail(Code::kTooLarge, "inflates to more than the limit of {} MiB", kMaxInflatedSize >> 20);
}

// `compress` chooses the frame around the stream.
Bytes Deflate(ByteView bytes, decltype(libdeflate_gzip_compress)* compress) {
  const auto compressor =
      Owned(libdeflate_alloc_compressor(kCompressionLevel), libdeflate_free_compressor);
  // The frame of gzip is the largest.
  const std::size_t room = libdeflate_gzip_compress_bound(compressor.get(), bytes.size());
  const auto buffer = std::make_unique_for_overwrite<std::uint8_t[]>(room);
  const std::size_t size =
      compress(compressor.get(), bytes.data(), bytes.size(), buffer.get(), room);
  return {buffer.get(), buffer.get() + size};
}

}  // namespace

bool IsGzip(ByteView bytes) { return AsText(bytes).starts_with("\x1f\x8b"); }

Bytes Gunzip(ByteView file) {
  if (file.size() < kGzipFrameSize) Fail(Code::kDamaged, "truncated: too short for a gzip stream");
  // The last word is only a hint at the size: the file may be cut short or have bytes appended.
  const auto stated = static_cast<std::size_t>(LoadNumber(file.last(4).data(), kU32Le));
  Bytes inflated(stated <= kMaxInflatedSize ? stated : std::min(file.size(), kMaxInflatedSize));
  std::size_t filled = 0;
  const auto decompressor = NewDecompressor();
  do {
    std::size_t read = 0;
    std::size_t written = 0;
    const libdeflate_result result = libdeflate_gzip_decompress_ex(
        decompressor.get(), file.data(), file.size(), inflated.data() + filled,
        inflated.size() - filled, &read, &written);
    if (result == LIBDEFLATE_SUCCESS) {
      file = file.subspan(read);
      filled += written;
    } else if (result != LIBDEFLATE_INSUFFICIENT_SPACE) {
      Fail(Code::kDamaged, "the gzip stream is truncated or corrupt");
    } else if (inflated.size() == kMaxInflatedSize) {
      FailAsTooLarge();
    } else {
      inflated.resize(std::min(kMaxInflatedSize, 4 * inflated.size() + 4096));
    }
  } while (IsGzip(file));
  inflated.resize(filled);
  return inflated;
}

Bytes InflateZlib(ByteView stream, std::size_t inflated_size) {
  if (inflated_size > kMaxInflatedSize) FailAsTooLarge();
  Bytes inflated(inflated_size);
  if (libdeflate_zlib_decompress(NewDecompressor().get(), stream.data(), stream.size(),
                                 inflated.data(), inflated_size, nullptr) != LIBDEFLATE_SUCCESS) {
    Fail(Code::kDamaged, "the zlib stream is truncated or corrupt");
  }
  return inflated;
}

Bytes Gzip(ByteView bytes) {
  Bytes file = Deflate(bytes, libdeflate_gzip_compress);
  file[kGzipSystemOffset - 1] = 0;  // The hint at the level.
  file[kGzipSystemOffset] = kGzipSystemUnix;
  return file;
}

Bytes DeflateZlib(ByteView bytes) { return Deflate(bytes, libdeflate_zlib_compress); }

}  // namespace wastefs
