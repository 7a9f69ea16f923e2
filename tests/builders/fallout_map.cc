#include "tests/builders/fallout_map.h"

#include <algorithm>

#include "codec/io/storage.h"

namespace wastefs::testing {
namespace {

constexpr std::int32_t kStalePointer = 0x010A5C30;

template <class List>
std::int32_t CountOf(const List& list) {
  return static_cast<std::int32_t>(list.size());
}

std::int32_t ScriptListOf(const ObjectSpec& object) { return object.pid >> 24 == 1 ? 4 : 3; }

// A corpse keeps the number of its script, but not the script.
bool RunsScript(const ObjectSpec& object) {
  if (object.script < 0) return false;
  return object.pid >> 24 != 1 || (object.words.at(3) & 0x80) == 0;
}

std::int32_t SidOf(const ObjectSpec& object) {
  return RunsScript(object) ? ScriptListOf(object) << 24 | object.id : -1;
}

std::vector<ObjectSpec> AllObjects(const MapSpec& map) {
  std::vector<ObjectSpec> objects = map.objects;
  for (std::int32_t i = 0; i < static_cast<std::int32_t>(map.filler); ++i) {
    const std::int32_t number = 1 + (i * 7 + map.index) % 97;
    objects.push_back({.id = 1000 + i % 5000,
                       .pid = (i % 2 == 0 ? 0x03000000 : 0x02000000) | (200 + number),
                       .tile = (i * 37 + number * 211) % 40000,
                       .art = number});
  }
  std::stable_sort(objects.begin(), objects.end(),
                   [](const ObjectSpec& a, const ObjectSpec& b) { return a.tile < b.tile; });
  return objects;
}

// Appends the scripts' locals to `pool`.
void AppendScriptList(Bytes& bytes, const MapSpec& map, std::int32_t list, Words& pool) {
  std::vector<const ObjectSpec*> owners;
  for (const ObjectSpec& object : map.objects) {
    if (RunsScript(object) && ScriptListOf(object) == list) owners.push_back(&object);
  }
  AppendWords(bytes, {CountOf(owners)});
  for (std::size_t first = 0; first < owners.size(); first += 16) {
    const std::size_t used = std::min<std::size_t>(16, owners.size() - first);
    for (std::size_t i = 0; i < used; ++i) {
      const ObjectSpec& owner = *owners[first + i];
      AppendWords(bytes, {SidOf(owner), -1, 0, owner.script, kStalePointer, owner.id,
                          owner.locals.empty() ? -1 : CountOf(pool), CountOf(owner.locals)});
      AppendWords(bytes, Words(8));
      pool.insert(pool.end(), owner.locals.begin(), owner.locals.end());
    }
    bytes.insert(bytes.end(), (16 - used) * 64, 0xCC);
    AppendWords(bytes, {static_cast<std::int32_t>(used), kStalePointer});
  }
}

}  // namespace

void AppendWords(Bytes& bytes, const Words& words) {
  std::size_t offset = bytes.size();
  bytes.resize(offset + 4 * words.size());
  for (const std::int32_t word : words) {
    StoreNumber(&bytes[offset], kI32Be, word);
    offset += 4;
  }
}

void AppendPaddedText(Bytes& bytes, const std::string& text, std::size_t size) {
  const std::size_t end = bytes.size() + size;
  Append(bytes, AsBytes(text));
  bytes.resize(end);
}

ObjectSpec CritterSpec(std::int32_t id, std::int32_t number, std::int32_t tile,
                       std::int32_t hit_points) {
  return {.id = id,
          .pid = 0x01000000 | number,
          .tile = tile,
          .words = {0, 0, 8, 0, 1, id >= 18000 ? 0 : 1, -1, hit_points, 0, 0}};
}

void AppendObject(Bytes& bytes, const ObjectSpec& object) {
  const std::int32_t length = CountOf(object.inventory);
  AppendWords(bytes, {object.id,
                      object.tile,
                      0,
                      0,
                      320,
                      190,
                      0,
                      0,
                      (object.pid & 0x0F000000) | object.art,
                      object.flags,
                      object.elevation,
                      object.pid,
                      object.combat_id,
                      0,
                      0,
                      0,
                      SidOf(object),
                      object.script,
                      length,
                      (length + 9) / 10 * 10,
                      length > 0 ? kStalePointer : 0,
                      0});
  AppendWords(bytes, object.words);
  for (const ObjectSpec& item : object.inventory) {
    AppendWords(bytes, {item.count});
    AppendObject(bytes, item);
  }
}

Bytes BuildFalloutMap(const MapSpec& map, std::int32_t version) {
  Bytes scripts;
  Words pool;
  for (std::int32_t list = 0; list < 5; ++list) AppendScriptList(scripts, map, list, pool);

  Bytes bytes;
  AppendWords(bytes, {version});
  AppendPaddedText(bytes, map.name + (map.saved ? ".SAV" : ".MAP"), 16);
  const std::int32_t flags = (map.saved ? 1 : 0) | (map.has_upper_floors ? 0 : 0x0C);
  AppendWords(bytes,
              {20100, 0, 0, CountOf(pool), 0, flags, 1, CountOf(map.variables), map.index, 302400});
  AppendWords(bytes, Words(44));
  AppendWords(bytes, map.variables);
  AppendWords(bytes, pool);
  Words squares(10000);
  for (std::int32_t i = 0; i < 10000; ++i) {
    squares[static_cast<std::size_t>(i)] = 0x00010000 | (190 + i * i / 7 % 8);
  }
  for (int floors = map.has_upper_floors ? 3 : 1; floors > 0; --floors) AppendWords(bytes, squares);
  Append(bytes, scripts);

  const std::vector<ObjectSpec> objects = AllObjects(map);
  AppendWords(bytes, {CountOf(objects)});
  for (std::int32_t elevation = 0; elevation < 3; ++elevation) {
    const auto is_here = [&](const ObjectSpec& object) { return object.elevation == elevation; };
    AppendWords(
        bytes, {static_cast<std::int32_t>(std::count_if(objects.begin(), objects.end(), is_here))});
    for (const ObjectSpec& object : objects) {
      if (is_here(object)) AppendObject(bytes, object);
    }
  }
  return bytes;
}

}  // namespace wastefs::testing
