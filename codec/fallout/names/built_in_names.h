#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "codec/fallout/names/editions.h"
#include "codec/fallout/names/name_source.h"
#include "codec/io/field.h"

namespace wastefs::fallout {

// What the scripts' sources call the numbers that a variable holds, or else its bits.
struct NamedValues {
  bool are_bits = false;  // Then a number is that of a bit, from 0 to 31.
  std::vector<Word> words{};
};

// The built-in tables of one edition. Each is parsed when it is first asked for.
class BuiltInNames final : public NameSource {
 public:
  explicit BuiltInNames(const Edition& edition) : edition_(edition) {}

  const Edition& edition() const { return edition_; }

  const std::vector<NamedGlobal>* Globals() override;
  const std::vector<ListedScript>* Scripts() override;
  const std::vector<NamedMap>* Maps() override;
  const std::vector<NamedTown>* Towns() override;
  const std::vector<std::int32_t>* PartyPids() override;
  const std::vector<QuestRule>* Quests() override;
  const std::vector<TitleRule>* Titles(TitleList list) override;
  std::optional<NamedVariables> MapVariables(std::string_view map, std::size_t count) override;
  std::optional<std::string_view> Message(MessageFile file, std::int64_t id) override;
  std::optional<PidFacts> Facts(std::int32_t pid) override;
  std::optional<bool> HasArt(std::int32_t art) override;

  // These only the scripts' sources know, and no game data. A script may be spelled in any case.
  NamedVariables Locals(std::string_view script);
  NamedValues ValuesOfLocal(std::string_view script, std::size_t index);
  // Of a global, or of MAP/VARIABLE.
  NamedValues ValuesOf(std::string_view variable) const;

 private:
  struct SceneryRun {
    std::int32_t first;
    std::int32_t last;
    std::int32_t first_art;
    std::int32_t own_ints;
  };

  using Table = std::string_view Edition::*;

  std::vector<std::string_view> Rows(Table table) const;
  // Empty for a row that the table leaves out.
  std::string_view RowAt(LazyList<std::string_view>& list, Table table, std::int64_t number) const;
  template <class T, class Parse>
  const std::vector<T>* ParsedTable(LazyList<T>& list, Table table, Parse parse) const;
  std::vector<std::string_view> LocalRows(std::string_view script);
  std::optional<PidFacts> ItemFacts(std::int32_t pid);
  std::optional<ArmorValues> Armor(std::int32_t pid);
  std::optional<PidFacts> SceneryFacts(std::int32_t pid);

  const Edition& edition_;  // One of kEditions.
  LazyList<NamedGlobal> globals_;
  LazyList<ListedScript> scripts_;
  LazyList<NamedMap> maps_;
  LazyList<NamedTown> towns_;
  LazyList<std::int32_t> party_;
  LazyList<QuestRule> quests_;
  LazyList<TitleRule> holodisks_;
  LazyList<TitleRule> karma_;
  LazyList<SceneryRun> scenery_;
  LazyList<std::string_view> items_;
  LazyList<std::string_view> armor_;
  LazyList<std::string_view> critters_;
  LazyList<std::string_view> critter_art_;
  LazyList<std::string_view> titles_;
  LazyList<std::string_view> script_names_;
  std::unordered_map<std::string_view, std::string_view> locals_by_script_;
};

}  // namespace wastefs::fallout
