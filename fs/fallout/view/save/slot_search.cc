#include "fs/fallout/view/save/slot_search.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "codec/io/path.h"
#include "codec/io/text.h"
#include "fs/fallout/names/pip_boy.h"
#include "fs/fallout/rules/rules.h"
#include "fs/fallout/view/save/object_view.h"
#include "fs/fallout/view/save/script_view.h"
#include "fs/fallout/view/save/slot_view.h"
#include "fs/tree/search.h"

namespace wastefs::fallout {
namespace {

using tree::Found;
using tree::Matched;

// What matches in a variable, apart from the value that it has.
struct VariableMatch {
  Matched own{};
  std::string note{};  // "; can be STILL_FAIL = 3"
};

// Where some objects are, and the directory that lists them.
struct Whereabouts {
  tree::Tree& tree;
  std::string prefix;  // The path of that tree's root.
  std::string description;
  Matched matched;
};

class SlotSearcher {
 public:
  SlotSearcher(tree::Search& search, Slot& slot)
      : search_(search), slot_(slot), names_(slot.names()) {}

  void SearchGlobals(const tree::Place& root) {
    const auto open = search_.tree().Open(search_.tree().Follow(root, "globals").place);
    const std::vector<std::int32_t> values = GlobalsOf(slot_.save());
    std::map<std::size_t, VariableMatch> shown;
    for (const auto page : {QuestLines, HolodiskLines, ReputationLines}) {
      for (const PipBoyLine& line : page(names_, values).value_or(std::vector<PipBoyLine>())) {
        const Matched own = search_.Match(fmt::format("{} {}", line.kind, line.shown));
        if (own.parts == 0) continue;
        VariableMatch& match = shown[line.global];
        match.own = match.own | own;
        match.note +=
            fmt::format("; {}{}{}", line.kind, line.shown.empty() ? "" : ": ", line.shown);
      }
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Variable global{.index = i, .name = open->entries()[i].name};
      VariableMatch match = MatchVariable(global);
      if (const auto more = shown.find(i); more != shown.end()) {
        match = {match.own | more->second.own, more->second.note + match.note};
      }
      if (!search_.Wants(match.own)) continue;
      search_.Add(match.own, {},
                  {open->PathAt(i), Describe(global, values[i], match), Found::Kind::kGlobal});
    }
  }

  void SearchInventory(const tree::Place& root) {
    const Whereabouts player{search_.tree(), "", "your inventory", search_.Match("player")};
    SearchCarried(slot_.player(), player, [&] { return JoinPath(root.Path(), "player"); });
  }

  void SearchNewItems(const tree::Place& root) {
    for (const std::int32_t pid : names_.Pids(static_cast<int>(ObjectType::kItem))) {
      const std::string name = names_.Object(pid);
      const Matched own = MatchKind(pid, name);
      if (name.empty() || !search_.Wants(own) || carried_pids_.contains(pid)) continue;
      const bool is_shared = slot_.PidsNamed(name, ObjectType::kItem).size() > 1;
      const std::string path = fmt::format("player/inventory/{}{}/count", name,
                                           is_shared ? fmt::format("~{}", pid) : "");
      search_.Add(own, {},
                  {JoinPath(root.Path(), path), "an item that you can add: set this",
                   Found::Kind::kNewItem});
    }
  }

  void SearchMap(StoredMap& stored, const std::string& path) {
    MapFile& map = stored.content();
    const std::string stem = MapStem(map.name());
    const std::string title = names_.MapTitle(map.Get(map_field::kIndex));
    const auto list = [&](Listing& root) {
      AddDirectory(root, "locals", [&](Listing& in) { ListLocals(in, slot_, stored); });
      AddDirectory(root, "objects", [&](Listing& in) {
        ListMapObjects(
            in,
            in.Keep(std::make_shared<ObjectFile>(ObjectFile{slot_, stored, map.objects(), &map})));
      });
    };
    tree::Tree tree(Directory{.list = list}, search_.tree().text());
    const Whereabouts place{tree, path, title.empty() ? stem : title,
                            search_.Match(stem + ' ' + title)};
    SearchMapVariables(map, stem, place);
    SearchLocals(map, place);
    SearchObjects(map.objects().top(), place);
  }

 private:
  using PathOf = std::function<std::string()>;

  VariableMatch MatchVariable(const Variable& variable) const {
    if (variable.name.empty()) return {};
    VariableMatch match{search_.Match(variable.name)};
    const NamedValues named = names_.ValuesOf(variable);
    const Matched by_name = match.own;
    for (const Word& word : named.words) {
      const Matched own = search_.Match(word.text);
      // A value often repeats its variable's name.
      if ((own.parts & ~by_name.parts) == 0 || !search_.Wants(own, by_name)) continue;
      match.own = match.own | own;
      match.note +=
          fmt::format("; {} is {}{}", word.text, named.are_bits ? "bit " : "", word.number);
    }
    return match;
  }

  std::string Describe(const Variable& variable, std::int32_t value,
                       const VariableMatch& match) const {
    return "= " + names_.ValueWithName(variable, value) + match.note;
  }

  void SearchMapVariables(MapFile& map, const std::string& stem, const Whereabouts& place) {
    const std::vector<std::string> names =
        names_.MapVariables(map.name(), map.variables().size() / kIntSize);
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names[i].empty()) continue;
      const Variable variable{VariableScope::kMap, i, names[i], stem};
      const VariableMatch match = MatchVariable(variable);
      if (!search_.Wants(match.own, place.matched)) continue;
      const auto is_namesake = [&](const std::string& other) {
        return EqualsIgnoringCase(other, names[i]);
      };
      const std::string id =
          std::ranges::count_if(names, is_namesake) > 1 ? fmt::format("~{}", i) : "";
      const std::string value = Describe(variable, IntAt(map.variables(), kIntSize * i), match);
      search_.Add(
          match.own, place.matched,
          {JoinPath(place.prefix, "vars/" + names[i] + id), value + "; at " + place.description});
    }
  }

  // Of a script's locals, those that have any of the words.
  const std::vector<std::pair<Variable, VariableMatch>>& MatchingLocals(std::int32_t script) {
    const auto [known, is_new] = locals_.try_emplace(script);
    const NamedVariables names = is_new ? names_.Locals(script) : NamedVariables();
    for (std::size_t i = 0; i < names.size(); ++i) {
      Variable local{.scope = VariableScope::kLocal,
                     .index = i,
                     .name = std::string(names[i]),
                     .script = script};
      VariableMatch match = MatchVariable(local);
      if (match.own.parts != 0) known->second.emplace_back(std::move(local), std::move(match));
    }
    return known->second;
  }

  void SearchLocals(MapFile& map, const Whereabouts& place) {
    for (const Script* script : map.scripts().Live()) {
      if (script->locals.empty()) continue;
      for (const auto& [local, match] : MatchingLocals(script->index())) {
        const std::string title = names_.ScriptTitle(script->index());
        const std::string owner = title.empty() ? names_.Script(script->index()) : title;
        const Matched around =
            place.matched | search_.Match(owner + ' ' + names_.Script(script->index()));
        if (kIntSize * local.index >= script->locals.size() || !search_.Wants(match.own, around))
          continue;
        const std::string value =
            Describe(local, IntAt(script->locals, kIntSize * local.index), match);
        search_.Add(match.own, around,
                    {ListedPath(place, fmt::format("locals/{}/{}", script->sid(), local.index)),
                     fmt::format("{}; of {}, at {}", value, owner, place.description)});
      }
    }
  }

  struct Named {
    std::string name;
    Matched matched;
  };

  // Each game has its own word for money, and Fallout 2's bottle caps are worth nothing.
  Matched MatchKind(std::int32_t pid, const std::string& name) const {
    return search_.Match(pid == kMoneyPid ? name + " money caps" : name);
  }

  // A person is found by the script's name and by the prototype's.
  const Named& NameOf(const Object& object) {
    const bool is_critter = object.type() == ObjectType::kCritter;
    const std::int32_t script = is_critter ? object.Get(object_field::kScript) : kNoScript;
    const bool has_joined = is_critter && object.HasJoined();
    const std::int64_t who = 2 * std::int64_t{script} + (has_joined ? 1 : 0);
    const auto [known, is_new] =
        named_.try_emplace(who << 32 | static_cast<std::uint32_t>(object.pid()));
    if (!is_new) return known->second;
    const std::string kind = names_.Object(object.pid());
    const std::string name = is_critter ? names_.Critter(object.pid(), script, has_joined) : kind;
    return known->second = {
               name.empty() ? fmt::format("pid {}", object.pid()) : name,
               search_.Match(names_.ScriptTitle(script)) | MatchKind(object.pid(), kind)};
  }

  static std::string ListedPath(const Whereabouts& place, const std::string& by_ids) {
    return JoinPath(place.prefix, place.tree.Resolve(by_ids).Path());
  }

  void SearchObjects(const std::vector<Object*>& objects, const Whereabouts& place) {
    for (const Object* object : objects) {
      if (object->type() == ObjectType::kWall) continue;
      const Named& named = NameOf(*object);
      const bool is_wanted = search_.Wants(named.matched, place.matched);
      if (!is_wanted && object->inventory.empty()) continue;
      const PathOf path = [&] {
        return fmt::format("objects/{}/{}", GroupOf(*object).name, IdAmong(objects, *object));
      };
      const bool is_critter = object->type() == ObjectType::kCritter;
      const std::string where =
          fmt::format("{}at {}, elevation {}, tile {}",
                      is_critter && object->Has(object_field::kDead) ? "dead, " : "",
                      place.description, object->elevation, object->tile());
      if (is_wanted)
        search_.Add(named.matched, place.matched,
                    {ListedPath(place, path()), where, Found::Kind::kThing});
      const std::string owner = is_critter ? "the inventory of " + named.name : named.name;
      SearchCarried(*object,
                    {place.tree, place.prefix, fmt::format("{}, {}", owner, where),
                     place.matched | named.matched},
                    path);
    }
  }

  void SearchCarried(const Object& owner, const Whereabouts& place, const PathOf& owner_path) {
    for (const Object* item : owner.inventory) {
      if (owner.pid() == kPlayerPid) carried_pids_.insert(item->pid());
      const Named& named = NameOf(*item);
      const PathOf path = [&] {
        return fmt::format("{}/inventory/{}", owner_path(), IdAmong(owner.inventory, *item));
      };
      if (search_.Wants(named.matched, place.matched)) {
        const std::string where = fmt::format("{}, in {}", item->stack_size(), place.description);
        search_.Add(named.matched, place.matched,
                    {ListedPath(place, path()), where, Found::Kind::kThing});
      }
      if (item->inventory.empty()) continue;
      SearchCarried(*item,
                    {place.tree, place.prefix, named.name + ", in " + place.description,
                     place.matched | named.matched},
                    path);
    }
  }

  tree::Search& search_;
  Slot& slot_;
  const Names& names_;
  std::unordered_map<std::int64_t, Named> named_;  // By all that a name depends on.
  std::unordered_map<std::int32_t, std::vector<std::pair<Variable, VariableMatch>>> locals_;
  std::set<std::int32_t> carried_pids_;  // By the player.
};

void SearchSlot(tree::Search& search, Slot& slot, const tree::Place& root) {
  SlotSearcher searcher(search, slot);
  searcher.SearchGlobals(root);
  DamageIn([&] {
    searcher.SearchInventory(root);
    searcher.SearchNewItems(root);
    for (const char* part : {"player/stats", "player/skills", "player/perks", "worldmap/towns"}) {
      search.VisitDirectory(search.tree().Follow(root, part).place);
    }
  });
  const auto maps = search.tree().Open(search.tree().Follow(root, "maps").place);
  std::set<std::size_t> seen;
  std::vector<std::string> files;
  std::vector<std::string> paths;
  for (const std::string& file : slot.save().maps()) {
    const auto index = maps->Find(slot.options().code_page.ToUtf8(WithoutSav(file)));
    if (!index || !seen.insert(*index).second) continue;
    files.push_back(file);
    paths.push_back(maps->PathAt(*index));
  }
  // Variables are still searched where the objects are damaged.
  const auto open = [](MapFile& map) { DamageIn([&] { map.objects(); }); };
  slot.ForEachMap(files, open, [&](std::size_t index, const Slot::ParsedMap& map) {
    if (const auto damage = DamageIn([&] { searcher.SearchMap(map(), paths[index]); })) {
      search.NoteDamage(*damage);
    }
  });
}

}  // namespace

void MakeSlotSearchable(tree::Listing& listing, Slot& slot) {
  listing.search = [&slot](tree::Search& search, const tree::Place& root) {
    SearchSlot(search, slot, root);
  };
}

void MakeMapSearchable(tree::Listing& listing, Slot& slot, std::string_view file) {
  listing.search = [&slot, file = std::string(file)](tree::Search& search,
                                                     const tree::Place& root) {
    SlotSearcher(search, slot).SearchMap(*slot.LoadMap(file), root.Path());
  };
}

}  // namespace wastefs::fallout
