#include <memory>
#include <vector>

#include "codec/fallout/data/prototype.h"
#include "codec/fallout/map/object.h"
#include "codec/fallout/save/engine_lists.h"
#include "codec/fallout/save/save_fields.h"
#include "codec/io/error.h"
#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/explain/descriptions.h"
#include "fs/fallout/explain/variables.h"
#include "fs/fallout/view/data/data_views.h"
#include "fs/fallout/view/data/text_values.h"
#include "fs/fallout/view/save/nodes.h"
#include "fs/fallout/view/save/typed_names.h"

namespace wastefs::fallout::data {
namespace {

// By the type in a pid's top byte.
constexpr const char* kNameFiles[] = {"pro_item.msg", "pro_crit.msg", "pro_scen.msg"};

// A save works out derived stats, but here each is the designer's own.
constexpr FieldArray kOwnStats{Int("stats", character_field::kBase.first.offset), kStatCount};

void AddArray(tree::Listing& listing, const tree::Record& record, const FieldArray& array,
              std::span<const Word> names) {
  AddList(listing, Through(record, array), array.first, names);
}

std::string NameOfPrototype(GameFiles& files, const PrototypeFile& prototype,
                            const Messages* names) {
  std::string name;
  // One that cannot be read is listed by its pid, and says why when it is opened.
  DamageIn([&] {
    if (names == nullptr) return;
    const std::int64_t id = GetNumber(files.Read(prototype.file), proto_field::kMessage);
    name = Slug(files.code_page().ToUtf8(names->Find(id).value_or("")));
  });
  return name;
}

void ListPrototypes(tree::Listing& listing, GameFiles& files, std::int32_t type) {
  const Messages* const names = files.ReadableMessages(kNameFiles[type]);
  const auto& all =
      listing.Keep(std::make_shared<std::vector<PrototypeFile>>(files.Prototypes(type << 24)));
  for (const PrototypeFile& each : all) {
    const auto list = [&files, &each](tree::Listing& one) {
      ListPrototype(one, files, each.file.path);
    };
    const auto fingerprint = [&files, &each] { return Hash(files.Read(each.file)); };
    listing.Add(
        each.pid, NameOfPrototype(files, each, names),
        tree::Directory{
            .list = list, .fingerprint = fingerprint, .descriptions = kLoneFileDescriptions});
  }
  // The file and the mapper go by a pid's number within its type.
  listing.path_meant_by = [type](std::string_view typed) {
    const std::int64_t number = ParseDecimal(typed).value_or(0);
    const bool lacks_type = type != 0 && number > 0 && number >> 24 == 0;
    return lacks_type ? std::to_string(type << 24 | number) : "";
  };
}

}  // namespace

void ListPrototypeKinds(tree::Listing& listing, GameFiles& files) {
  for (std::int32_t type = 0; type < std::ssize(kNameFiles); ++type) {
    const auto list = [&files, type](tree::Listing& all) { ListPrototypes(all, files, type); };
    listing.Add(BaseName(PrototypeFolder(type << 24)),
                tree::Directory{list, tree::Form::kFolderAndSheet});
  }
}

void ListPrototype(tree::Listing& listing, GameFiles& files, const std::string& path) {
  GameText& file = *files.Text(path);
  const tree::Record record{file.Record(), {.file = file.label, .offset = 0}};
  const auto fields = std::make_shared<std::vector<Field>>(
      WithinFile(file.label, [&] { return PrototypeFields(record.bytes); }));
  const std::int32_t type = PidOfPrototype(record.bytes) >> 24;
  if (type < std::ssize(kNameFiles)) {
    std::int64_t id = GetNumber(record.bytes, proto_field::kMessage);
    for (const char* name : {"name", "description"}) {
      // Sheets and `diff` have them under messages/.
      if (tree::Entry* entry = AddMessage(listing, files, name, kNameFiles[type], id++))
        entry->repeats = true;
    }
  }
  listing.AddFields(record, listing.Keep(fields));
  TakeNamesInPrototype(listing, type << 24, NamesOnDemand(listing, files));
  if (IsArmorPrototype(record.bytes)) {
    AddArray(listing, record, proto_field::kResistances, proto_field::kDamageTypesOrNone);
    AddArray(listing, record, proto_field::kThresholds, proto_field::kDamageTypesOrNone);
  }
  if (type != static_cast<std::int32_t>(ObjectType::kCritter)) return;
  const tree::Record character = record.Part(proto_field::kCharacterOffset);
  AddArray(listing, character, kOwnStats, WordsOf(EngineList::kStats));
  AddArray(listing, character, character_field::kBonus, WordsOf(EngineList::kStats));
  AddArray(listing, character, character_field::kSkills, WordsOf(EngineList::kSkills));
  for (const Field& field : character_field::kKind) {
    if (field.offset + field.size() <= character.bytes.size()) listing.AddField(character, field);
  }
}

}  // namespace wastefs::fallout::data
