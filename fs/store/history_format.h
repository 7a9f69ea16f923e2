#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "codec/io/bytes.h"
#include "fs/store/history_entry.h"

// A history file, version 1. Numbers are little-endian.
//
//   "wastefs history 1\n"   then a frame with the Header, then a frame for each HistoryEntry
//   frame                   u32 size, that many bytes, u64 XXH3 of them, u32 size again
//
// Inside a frame the fields follow each other in the order of Describe in history_format.cc. Text,
// bytes and lists begin with a u32 count, and an optional value with a u8 that says if it follows.
// Fields may be added at the end of an entry: a reader ignores those that it does not know.
namespace wastefs::store {

inline constexpr std::size_t kFrameOverhead = 16;
// Enough of a file's beginning for ParseHeader.
inline constexpr std::size_t kMaxHeaderSize = 8192;

struct Header {
  std::string folder{};
  std::uint64_t compacted_size = 0;  // Of the entries, when the file was last rewritten.
};

struct ParsedHistory {
  std::vector<HistoryEntry> entries{};  // Oldest first. Damage leaves a gap among them.
  std::size_t end = 0;                  // Before what remains of an append that was cut short.
};

Bytes EncodeHeader(const Header& header);
Bytes EncodeEntry(const HistoryEntry& entry);

// Nothing for a damaged header. Throws ENOTSUP for a newer version.
std::optional<Header> ParseHeader(ByteView file);
// Nothing unless `frame` is exactly one intact entry.
std::optional<HistoryEntry> ParseEntry(ByteView frame);
ParsedHistory ParseHistory(ByteView file);

// The size of the frame that begins or ends with these four bytes.
std::size_t FrameSize(ByteView size_field);

}  // namespace wastefs::store
