#include "tests/builders/fallout_archive.h"

#include <zlib.h>

#include <algorithm>
#include <vector>

#include "codec/io/storage.h"
#include "codec/io/text.h"
#include "tests/builders/fallout_map.h"

namespace wastefs::testing {
namespace {

constexpr std::int32_t kDat1Methods[] = {0x40, 0x20, 0x10};

std::string Backslashed(std::string path) {
  std::replace(path.begin(), path.end(), '/', '\\');
  return path;
}

Bytes PackZlib(ByteView bytes) {
  uLongf size = compressBound(bytes.size());
  Bytes packed(size);
  compress(packed.data(), &size, bytes.data(), bytes.size());
  packed.resize(size);
  return packed;
}

Bytes PackLzssBlocks(ByteView bytes) {
  Bytes packed;
  while (!bytes.empty()) {
    const ByteView plain = bytes.first(std::min<std::size_t>(bytes.size(), 16384));
    const Bytes block = PackLzss(plain);
    const bool is_raw = block.size() >= plain.size();
    AppendNumber(packed, kU16Be, is_raw ? 0x8000 | std::ssize(plain) : std::ssize(block));
    Append(packed, is_raw ? plain : block);
    bytes = bytes.subspan(plain.size());
  }
  return packed;
}

void AppendDat1Name(Bytes& bytes, const std::string& name) {
  AppendNumber(bytes, kU8, std::ssize(name));
  Append(bytes, AsBytes(name));
}

void AppendDat1Count(Bytes& bytes, std::size_t count, std::int32_t element_size) {
  const auto word = static_cast<std::int32_t>(count);
  AppendWords(bytes, {word, word, element_size, 0});
}

}  // namespace

Bytes PackLzss(ByteView bytes) {
  Bytes packed;
  std::size_t control = 0;
  for (std::size_t at = 0, item = 0; at < bytes.size(); item = (item + 1) % 8) {
    if (item == 0) {
      control = packed.size();
      packed.push_back(0);
    }
    std::size_t run = 0;
    while (at > 0 && run < 18 && at + run < bytes.size() && bytes[at + run] == bytes[at - 1]) ++run;
    if (run < 3) {
      packed[control] |= static_cast<std::uint8_t>(1 << item);
      packed.push_back(bytes[at++]);
      continue;
    }
    const std::size_t position = (4078 + at - 1) % 4096;
    packed.push_back(static_cast<std::uint8_t>(position));
    packed.push_back(static_cast<std::uint8_t>((position >> 8) << 4 | (run - 3)));
    at += run;
  }
  return packed;
}

Bytes BuildDat1(const GameFileMap& files) {
  std::map<std::string, GameFileMap> folders{{".", {}}};
  for (const auto& [path, content] : files) {
    const std::size_t slash = path.rfind('/');
    const std::string folder = slash == std::string::npos ? "." : path.substr(0, slash);
    folders[AsciiUpper(Backslashed(folder))][AsciiUpper(path.substr(slash + 1))] = content;
  }
  Bytes directory;
  Bytes data;
  std::vector<std::size_t> offset_fields;
  AppendDat1Count(directory, folders.size(), 0);
  for (const auto& folder : folders) AppendDat1Name(directory, folder.first);
  for (const auto& folder : folders) {
    AppendDat1Count(directory, folder.second.size(), 16);
    for (const auto& [name, content] : folder.second) {
      const std::int32_t method = kDat1Methods[offset_fields.size() % std::size(kDat1Methods)];
      const ByteView plain = AsBytes(content);
      const Bytes packed = method == 0x40   ? PackLzssBlocks(plain)
                           : method == 0x10 ? PackLzss(plain)
                                            : ToBytes(plain);
      AppendDat1Name(directory, name);
      AppendNumber(directory, kU32Be, method);
      offset_fields.push_back(directory.size());
      AppendNumber(directory, kU32Be, std::ssize(data));
      AppendNumber(directory, kU32Be, std::ssize(plain));
      AppendNumber(directory, kU32Be, method == 0x20 ? 0 : std::ssize(packed));
      Append(data, packed);
    }
  }
  for (const std::size_t at : offset_fields) {
    StoreNumber(&directory[at], kU32Be, LoadNumber(&directory[at], kU32Be) + std::ssize(directory));
  }
  Append(directory, data);
  return directory;
}

Bytes BuildDat2(const GameFileMap& files, bool packs_all) {
  std::map<std::string, const GameFileMap::value_type*> sorted;
  for (const auto& file : files) sorted[AsciiLower(Backslashed(file.first))] = &file;
  Bytes bytes;
  Bytes directory;
  AppendNumber(directory, kU32Le, std::ssize(sorted));
  bool is_packed = false;
  for (const auto& entry : sorted) {
    const auto& [path, content] = *entry.second;
    is_packed = (packs_all || !is_packed) && !content.empty();
    const Bytes packed = is_packed ? PackZlib(AsBytes(content)) : ToBytes(AsBytes(content));
    AppendNumber(directory, kU32Le, std::ssize(path));
    Append(directory, AsBytes(Backslashed(path)));
    AppendNumber(directory, kU8, is_packed ? 1 : 0);
    for (const auto number : {std::ssize(content), std::ssize(packed), std::ssize(bytes)}) {
      AppendNumber(directory, kU32Le, number);
    }
    Append(bytes, packed);
  }
  Append(bytes, directory);
  AppendNumber(bytes, kU32Le, std::ssize(directory));
  AppendNumber(bytes, kU32Le, std::ssize(bytes) + 4);
  return bytes;
}

}  // namespace wastefs::testing
