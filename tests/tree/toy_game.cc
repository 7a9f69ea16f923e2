#include "tests/tree/toy_game.h"

#include <algorithm>
#include <cstring>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/system/errors.h"

namespace wastefs::testing {
namespace {

using tree::Datum;
using tree::Directory;
using tree::Listing;
using Thing = ToyGame::Thing;

constexpr Word kSexes[] = {{0, "male"}, {1, "female"}};
constexpr Field kStrength{.name = "strength", .range = Range{1, 10}};
constexpr Field kBonus{.name = "bonus", .offset = 4};
constexpr Field kOtherHeroFields[] = {
    {.name = "sex", .offset = 8, .storage = kU8, .words = kSexes},
    {.name = "name", .offset = 9, .text_size = 11},
    {.name = "speed", .offset = 20, .storage = kFloatBe},
};

tree::Value NumberAt(std::int64_t& number) {
  return {.type = {.range = Range{-1000, 1000}},
          .get = [&number] { return Datum(number); },
          .set = [&number](const Datum& datum) { number = std::get<std::int64_t>(datum); }};
}

void ListHero(ToyGame& game, Listing& out) {
  const tree::Record record{game.hero, {"TOY.DAT", 100}};
  // The bonus follows strength, unless the edit states it.
  const auto is_stated = std::make_shared<bool>();
  auto& bonus = std::get<tree::Value>(out.AddField(record, kBonus).node);
  bonus.set = [is_stated, store = bonus.set](const Datum& to) {
    *is_stated = true;
    store(to);
  };
  tree::Value strength = FieldValue(record, kStrength);
  strength.set = [&game, is_stated, store = strength.set](const Datum& to) {
    const std::int64_t gain = std::get<std::int64_t>(to) - GetNumber(game.hero, kStrength);
    if (!*is_stated) SetNumber(game.hero, kBonus, GetNumber(game.hero, kBonus) + gain);
    store(to);
  };
  out.Add("strength", std::move(strength));
  out.Add("carry", tree::ConstantNumber(25 * GetNumber(game.hero, kStrength)));
  out.AddFields(record, kOtherHeroFields);
}

tree::Entry ThingEntry(Thing& thing, std::int64_t id, const char* number_name) {
  const auto list = [&thing, number_name](Listing& out) {
    tree::Value kind = tree::ConstantNumber(thing.id);
    kind.defines_entry = true;
    out.Add("kind", std::move(kind));
    out.Add(number_name, NumberAt(thing.number));
  };
  return {.name = thing.name,
          .id = std::to_string(id),
          .node = Directory{.list = list, .remove = [&thing] { thing.is_removed = true; }},
          .identity = static_cast<std::uint64_t>(thing.id)};
}

void ListItems(ToyGame& game, Listing& out) {
  for (Thing& item : game.items) out.entries.push_back(ThingEntry(item, item.id, "count"));
  out.add = [&game](const tree::NewEntry& request) {
    const auto id = request.name == "rope" ? 127 : ParseDecimal(request.name);
    if (!id) Fail(Code::kNotFound, "no such item");
    game.items.push_back({*id, *id == 127 ? "rope" : request.label, 1});
    return ThingEntry(game.items.back(), *id, "count");
  };
}

void ListEvents(ToyGame& game, Listing& out) {
  out.positional = true;
  for (Thing& event : game.events) {
    out.entries.push_back(ThingEntry(event, std::ssize(out.entries), "time"));
  }
  out.add = [&game](const tree::NewEntry& request) {
    const std::optional<Datum> kind = request.given("kind", {});
    if (!kind) Fail(Code::kIncomplete, "give its kind");
    game.events.push_back({std::get<std::int64_t>(*kind), "", 1000});
    return ThingEntry(game.events.back(), std::ssize(game.events) - 1, "time");
  };
}

void ListRows(ToyGame& game, Listing& out) {
  for (std::string& row : game.rows) {
    out.Add(std::ssize(out.entries), "",
            tree::Value{.type = {tree::Kind::kCells},
                        .get = [&row] { return Datum(row); },
                        .set = [&row](const Datum& cells) { row = std::get<std::string>(cells); }});
  }
}

void ListToy(ToyGame& game, Listing& out) {
  const auto add = [&](const char* name, void (*list)(ToyGame&, Listing&), tree::Form form) {
    out.Add(name, Directory{[&game, list](Listing& inner) { list(game, inner); }, form});
  };
  const auto list_variables = [](ToyGame& toy, Listing& inner) {
    for (Thing& each : toy.variables) {
      if (!inner.LeavesOut(each.id, each.name))
        inner.Add(each.id, each.name, NumberAt(each.number));
    }
  };
  out.game = [&game] { return game.title; };
  out.Add("errors", tree::ErrorLog{});
  add("events", ListEvents, tree::Form::kFolder);
  out.entries.back().interest = tree::Interest::kNoise;
  add("hero", ListHero, tree::Form::kFolder);
  add("items", ListItems, tree::Form::kFolder);
  add("tiles", ListRows, tree::Form::kGrid);
  add("vars", list_variables, tree::Form::kFolderAndSheet);
  out.entries.back().interest = tree::Interest::kHigh;
  out.Add("me", tree::Link{"hero"});
  if (game.has_damage)
    out.Add("broken", Directory{[](Listing&) { Fail(Code::kDamaged, "truncated"); }});
}

Directory ToyRoot(const std::shared_ptr<ToyGame>& game) {
  return {[game](Listing& out) { ListToy(out.Keep(game), out); }};
}

class ToySource final : public tree::Source {
 public:
  explicit ToySource(ToyGame& game) : game_(game) {}

  Directory Read() override { return ToyRoot(std::make_shared<ToyGame>(game_)); }

  tree::ChangedPaths Edit(const std::function<Changes(const Directory&)>& edit,
                          tree::EditMode mode) override {
    const auto copy = std::make_shared<ToyGame>(game_);
    Changes changes = edit(ToyRoot(copy));
    std::erase_if(changes, [](const Change& change) { return change.before == change.after; });
    if (changes.empty() || mode != tree::EditMode::kCommit) return {};
    for (std::deque<Thing>* things : {&copy->items, &copy->events}) {
      std::erase_if(*things, [](const Thing& thing) { return thing.is_removed; });
    }
    std::stable_sort(copy->events.begin(), copy->events.end(),
                     [](const Thing& a, const Thing& b) { return a.number < b.number; });
    game_ = *copy;
    ++game_.commits;
    return {"/toy"};
  }

  int Watch() override { return -1; }
  tree::ChangedPaths TakeChangedPaths() override { return {}; }

 private:
  ToyGame& game_;
};

}  // namespace

tree::Session OpenToy(ToyGame& game, const std::string& code_page) {
  return {std::make_unique<ToySource>(game), CodePage(code_page)};
}

std::string ReadPath(tree::Session& session, std::string_view path) {
  return session.Read(session.Resolve(path));
}

std::vector<std::string> ListPath(tree::Session& session, std::string_view path) {
  std::vector<std::string> names;
  for (const tree::Place& child : session.Children(session.Resolve(path))) {
    names.push_back(child.Name());
  }
  return names;
}

std::string RefusalOf(const std::function<void()>& work) {
  try {
    work();
    return "";
  } catch (const Error& error) {
    return fmt::format("{}: {}", strerrorname_np(os::ErrnoOf(error.code())), error.what());
  }
}

}  // namespace wastefs::testing
