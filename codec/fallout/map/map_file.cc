#include "codec/fallout/map/map_file.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kTilesSize = kMapSide * kMapSide * kIntSize;

// The game reads a negative count as 0.
std::size_t SizeOfInts(std::int32_t count) {
  return kIntSize * static_cast<std::size_t>(std::max(count, 0));
}

}  // namespace

bool LooksLikeMap(ByteView bytes) {
  return bytes.size() >= kIntSize && (IntAt(bytes, 0) == 19 || IntAt(bytes, 0) == 20);
}

MapFile::MapFile(Bytes bytes) : bytes_(std::move(bytes)) {
  Reader reader(bytes_);
  reader.Take(map_field::kHeaderSize);
  if (!LooksLikeMap(bytes_)) {
    Fail(Code::kDamaged, "is not a map: its version is {}, not 19 or 20", Get(map_field::kVersion));
  }
  variables_size_ = reader.Take(SizeOfInts(Get(map_field::kVariableCount))).size();
  pool_size_ = SizeOfInts(Get(map_field::kLocalCount));
}

std::size_t MapFile::TilesOffset(std::int32_t elevation) const {
  std::size_t offset = PoolOffset() + pool_size_;
  for (std::int32_t below = 0; below < elevation; ++below) {
    if (HasTiles(below)) offset += kTilesSize;
  }
  return offset;
}

ByteSpan MapFile::Tiles(std::int32_t elevation) {
  const std::size_t offset = TilesOffset(elevation);
  return bytes().subspan(offset, Reader(bytes_, offset).Take(kTilesSize).size());
}

ScriptSet& MapFile::scripts() {
  if (!scripts_) {
    const std::size_t offset = TilesOffset(kElevations);
    Reader(bytes_, PoolOffset()).Take(offset - PoolOffset());
    scripts_.emplace(bytes(), offset, bytes().subspan(PoolOffset(), pool_size_));
  }
  return *scripts_;
}

ObjectLayout MapFile::FindObjects() { return FindMapObjects(bytes_, scripts().end()); }

ObjectSet& MapFile::objects() {
  if (!objects_) {
    objects_.emplace(bytes(), FindObjects());
    spare_total_ = IntAt(bytes_, scripts().end()) - std::ssize(objects_->top());
  }
  return *objects_;
}

void MapFile::OpenNotableObjects() {
  ObjectLayout spans = FindObjects();
  std::erase_if(spans, [&](const ObjectSpan& span) {
    return span.depth == 0 && Object{bytes().subspan(span.offset, span.size)}.IsBareFixture();
  });
  objects_.emplace(bytes(), spans);
}

std::vector<FileSection> MapFile::Sections() {
  std::vector<FileSection> sections = {{"header", 0, map_field::kHeaderSize}};
  const auto add_up_to = [&](std::string_view name, std::size_t end) {
    sections.push_back({name, sections.back().end(), end - sections.back().end()});
  };
  add_up_to("vars", PoolOffset());
  if (TilesOffset(0) <= bytes_.size()) add_up_to("locals", TilesOffset(0));
  if (TilesOffset(kElevations) <= bytes_.size()) add_up_to("tiles", TilesOffset(kElevations));
  try {
    add_up_to("scripts", scripts().end());
    add_up_to("objects", bytes_.size());
  } catch (const Error&) {
    add_up_to(kUnreadSection, bytes_.size());
  }
  return sections;
}

Bytes MapFile::Encode() {
  if (!scripts_) return bytes_;
  const ByteView stored = bytes_;
  Bytes out;
  out.reserve(bytes_.size());
  Append(out, stored.first(PoolOffset()));
  const Bytes pool = scripts_->EncodePool();
  if (pool.size() != pool_size_) SetNumber(out, map_field::kLocalCount, std::ssize(pool) / 4);
  Append(out, pool);
  Append(out, stored.subspan(TilesOffset(0), TilesOffset(kElevations) - TilesOffset(0)));
  scripts_->EncodeLists(out);
  const std::size_t scripts_end = out.size();
  std::optional<ObjectLayout> spans;
  if (objects_) {
    spans = objects_->EncodeAsMap(out);
    SetIntAt(out, scripts_end, IntAt(out, scripts_end) + spare_total_);
  } else {
    Append(out, stored.subspan(scripts_->end()));
  }

  MapFile again(std::move(out));
  try {
    if (again.scripts().end() != scripts_end || (spans && again.FindObjects() != *spans)) {
      Fail(Code::kDamaged, "its records would shift");
    }
  } catch (const Error& error) {
    throw error.As(Code::kInvalid, "the edited map would not read back");
  }
  return std::move(again.bytes_);
}

Bytes MapFile::EncodeWithVariables(ByteView variables) {
  const Bytes encoded = Encode();
  Bytes out = ToBytes(ByteView(encoded).first(map_field::kHeaderSize));
  SetNumber(out, map_field::kVariableCount, std::ssize(variables) / 4);
  Append(out, variables);
  Append(out, ByteView(encoded).subspan(PoolOffset()));
  return out;
}

void MapFile::RequireSameCounts(MapFile& other) {
  other.FindObjects();
  if (other.variables_size_ != variables_size_) {
    Fail(Code::kInvalid, "the game gives this map {} variables", variables_size_ / kIntSize);
  }
}

}  // namespace wastefs::fallout
