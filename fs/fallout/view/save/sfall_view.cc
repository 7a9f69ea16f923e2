#include "fs/fallout/view/save/sfall_view.h"

#include <algorithm>
#include <utility>

#include "codec/fallout/save/sfall_keys.h"
#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/fallout/rules/sfall.h"

namespace wastefs::fallout {
namespace {

using StoredSfall = Stored<SfallDocument>;

constexpr std::string_view kSfallFiles[] = {kSfallFile, "sfalldb.sav", "sfallfs.sav"};
constexpr std::string_view kSfallPerkLists[] = {"traits", "perks", "selectable_perks"};
constexpr Word kElementTypes[] = {{0, "none"}, {1, "integer"}, {2, "float"}, {3, "string"}};
constexpr Word kArrayKinds[] = {{0, "list"}, {SfallArray::kIsMap, "map"}};

Entry SfallGlobalEntry(SfallGlobal& global, std::string_view file) {
  Value value = tree::FieldValue({global.record, {file, global.offset}}, sfall_field::kGlobal);
  value.remove = [&global] { global.is_removed = true; };
  return {.id = SfallKeyName(global), .node = std::move(value)};
}

// A global is a file, so a mount cannot reach its `remove`.
Value ForgetSfallGlobal(SfallFile& file) {
  const auto forget = [&file](const Datum& wanted) {
    const auto& name = std::get<std::string>(wanted);
    SfallGlobal* found = nullptr;
    for (SfallGlobal& global : file.globals) {
      const std::string key = SfallKeyName(global);
      if (key == name || (found == nullptr && EqualsIgnoringCase(key, name))) found = &global;
    }
    if (found == nullptr) Fail(Code::kNotFound, "there is no sfall global {}", Printable(name));
    found->is_removed = true;
  };
  return {.type = {tree::Kind::kAsciiText, Range{0, 3 * kSfallKeySize}},
          .get = [] { return Datum(std::string()); },
          .set = forget};
}

void ListSfallGlobals(Listing& listing, StoredSfall& stored) {
  for (SfallGlobal& global : stored.content().parts.globals) {
    listing.entries.push_back(SfallGlobalEntry(global, stored.name()));
  }
  listing.Add("forget", ForgetSfallGlobal(stored.content().parts)).listed = false;
  listing.add = [&stored](const NewEntry& request) {
    const auto global = SfallGlobalNamed(request.name);
    if (!global)
      Fail(Code::kNotFound, "the name of an sfall global is a number or exactly eight characters");
    return SfallGlobalEntry(stored.content().parts.globals.emplace_back(*global), stored.name());
  };
}

// A word that is chosen when its entry is made.
Value DefiningWord(std::int64_t number, std::span<const Word> words) {
  Value value = tree::ConstantNumber(number, words);
  value.defines_entry = true;
  return value;
}

std::int64_t GivenWord(const NewEntry& request, std::string_view path, std::span<const Word> words,
                       std::int64_t usual) {
  const auto given = request.given(path, tree::Type{.words = words});
  return given ? NumberIn(*given) : usual;
}

SfallDatum KeyFor(const NewEntry& request) {
  auto key = SfallKeyNamed(request.name);
  if (!key) {
    Fail(Code::kNotFound,
         "a key is a number, or text with %XX for all but letters, digits, _ and -");
  }
  return std::move(*key);
}

Value ElementValue(SfallDatum& datum, std::string_view file) {
  const tree::Origin origin{.file = file};
  if (datum.type() != SfallType::kString) {
    return tree::FieldValue({datum.bytes, origin}, datum.type() == SfallType::kFloat
                                                       ? sfall_field::kFloatElement
                                                       : sfall_field::kIntegerElement);
  }
  return {.type = {tree::Kind::kText, Range{0, kMaxSfallString}},
          .origin = origin,
          .get = [&datum] { return Datum(std::string(SfallText(datum))); },
          .set =
              [&datum](const Datum& wanted) {
                const auto& text = std::get<std::string>(wanted);
                if (text.find('\0') != std::string::npos)
                  Fail(Code::kInvalid, "a string cannot hold \\x00");
                datum.bytes = SfallString(text).bytes;
              }};
}

Entry ElementEntry(const SfallArray& array, SfallElement& element, std::size_t position,
                   std::string_view file) {
  const auto list = [&element, file](Listing& listing) {
    const SfallType type = element.value.type();
    listing.Add("type", DefiningWord(static_cast<std::int64_t>(type), kElementTypes));
    if (type != SfallType::kNone) listing.Add("value", ElementValue(element.value, file));
  };
  return {.id = array.is_map() ? SfallKeyName(element.key) : std::to_string(position),
          .node = Directory{.list = list, .remove = [&element] { element.is_removed = true; }}};
}

Entry AddElement(SfallArray& array, const NewEntry& request, std::string_view file) {
  const std::size_t position = array.elements.size();
  if (!array.is_map() && request.name != std::to_string(position)) {
    Fail(Code::kNotFound, "a list grows at its end, and its next element is {}", position);
  }
  const auto type = static_cast<SfallType>(
      GivenWord(request, "type", kElementTypes, static_cast<int>(SfallType::kInteger)));
  SfallElement& element =
      AddSfallElement(array, array.is_map() ? KeyFor(request) : SfallDatum{}, type);
  return ElementEntry(array, element, position, file);
}

Entry ArrayEntry(SfallArray& array, std::string_view file) {
  const auto list_elements = [&array, file](Listing& listing) {
    for (SfallElement& element : array.elements) {
      listing.entries.push_back(ElementEntry(array, element, listing.entries.size(), file));
    }
    listing.add = [&array, file](const NewEntry& request) {
      return AddElement(array, request, file);
    };
  };
  const auto list = [&array, list_elements](Listing& listing) {
    listing.Add("kind", DefiningWord(array.flags & SfallArray::kIsMap, kArrayKinds));
    AddDirectory(listing, "elements", list_elements);
  };
  return {.id = SfallKeyName(array.key),
          .node = Directory{.list = list, .remove = [&array] { array.is_removed = true; }}};
}

void ListSfallArrays(Listing& listing, StoredSfall& stored) {
  SfallFile& file = stored.content().parts;
  listing.add = [&file, &stored](const NewEntry& request) {
    const auto flags = static_cast<std::uint32_t>(GivenWord(request, "kind", kArrayKinds, 0));
    return ArrayEntry(AddSfallArray(file, KeyFor(request), flags), stored.name());
  };
  if (!file.arrays) return;
  for (SfallArray& array : *file.arrays)
    listing.entries.push_back(ArrayEntry(array, stored.name()));
}

Entry SfallPerkEntry(SfallPerk& perk, bool has_levels, std::string_view file) {
  using namespace sfall_field;
  const bool is_from_script = IsGivenByScript(perk);
  const Record record{perk.record, {file, perk.offset}};
  Directory directory{.list = [record, has_levels, is_from_script](Listing& listing) {
    if (has_levels) listing.AddField(record, is_from_script ? kPerkLevel : kFixedPerkLevel);
    listing.AddFields(record, kPerk);
  }};
  if (is_from_script) directory.remove = [&perk] { perk.is_removed = true; };
  return {.id = SfallKeyName(SfallString(GetText(perk.record, kPerkName))),
          .node = std::move(directory),
          .identity = static_cast<std::uint64_t>(GetNumber(perk.record, kPerkOwner))};
}

void AddSfallValues(Listing& listing, StoredSfall& stored) {
  AddDirectory(listing, "globals", [&stored](Listing& in) { ListSfallGlobals(in, stored); });
  AddDirectory(listing, "arrays", [&stored](Listing& in) { ListSfallArrays(in, stored); });
  SfallFile& file = stored.content().parts;
  for (std::size_t kind = 0; file.perks && kind < file.perks->size(); ++kind) {
    AddDirectory(listing, kSfallPerkLists[kind], [&file, &stored, kind](Listing& in) {
      for (SfallPerk& perk : (*file.perks)[kind]) {
        in.entries.push_back(SfallPerkEntry(perk, kSfallPerkLists[kind] == "perks", stored.name()));
      }
    });
  }
  if (!file.broken) return;
  Directory broken{.list = [](Listing&) {},
                   .remove = [&file] { file.tail = file.broken->repaired_tail; }};
  listing.Add(fmt::format("broken_{}", file.broken->name), std::move(broken)).listed = false;
}

tree::Block SfallFileBlock(store::Folder& folder, const std::string& name) {
  const auto write = [&folder, name](ByteView bytes) {
    if (EqualsIgnoringCase(name, kSfallFile)) {
      RequireSoundSfallFile(bytes);
    } else if (bytes.size() != folder.Size(name)) {
      Fail(Code::kInvalid, "its layout is not known, so it must keep its {} bytes",
           folder.Size(name));
    }
    folder.Write(name, ToBytes(bytes));
  };
  return {.read = [&folder, name] { return folder.Read(name); }, .write = write};
}

void ListSfallBlocks(Listing& listing, store::Folder& folder, StoredSfall* stored) {
  for (const std::string_view file : kSfallFiles) {
    const auto name = folder.Find(file);
    if (name) listing.Add(file.substr(0, file.find('.')), SfallFileBlock(folder, *name));
  }
  if (stored == nullptr || stored->content().parts.is_tail_known) return;
  SfallFile& file = stored->content().parts;
  const auto write = [&file](ByteView bytes) {
    file.tail = ToBytes(bytes);
    RequireSoundSfallFile(EncodeSfallFile(file));
  };
  listing.Add("tail", tree::Block{.read = [&file] { return file.tail; },
                                  .write = write,
                                  .origin = {stored->name()}});
}

void ListSfall(Listing& listing, Slot& slot) {
  StoredSfall* stored = nullptr;
  try {
    if (slot.files().Find(kSfallFile)) stored = &listing.Keep(slot.Load<SfallDocument>(kSfallFile));
  } catch (const Error& error) {
    if (error.code() != Code::kDamaged) throw;  // `check` names it, and its block can repair it.
  }
  if (stored != nullptr) AddSfallValues(listing, *stored);
  AddDirectory(listing, "blocks",
               [&slot, stored](Listing& in) { ListSfallBlocks(in, slot.files(), stored); });
}

}  // namespace

void AddSfall(Listing& root, Slot& slot) {
  const auto is_there = [&](std::string_view file) { return slot.files().Find(file).has_value(); };
  if (std::ranges::none_of(kSfallFiles, is_there)) return;
  AddDirectory(root, "sfall", [&slot](Listing& in) { ListSfall(in, slot); });
}

}  // namespace wastefs::fallout
