#include "codec/wasteland/action.h"
#include "fs/wasteland/view/nodes.h"

namespace wastefs::wasteland {
namespace {

// Nodes hold a copy of it.
class ActionView {
 public:
  ActionView(GameFolder& game, const tree::Record& body, const Action& action)
      : game_(game), bytes_(body.Part(action.offset, action.record.size)), record_(action.record) {}

  void List(tree::Listing& listing) const {
    if (record_.opcode) {
      listing.Add("opcode", tree::ConstantNumber(static_cast<std::int64_t>(*record_.opcode)));
    }
    std::string_view last_list;
    for (const ActionPart& part : record_.parts) {
      if (part.list.empty()) {
        AddPart(listing, part);
      } else if (part.list != last_list) {
        last_list = part.list;
        listing.Add(part.list, tree::Directory{[view = *this, list = part.list](auto& entries) {
                      view.ListEntries(entries, list);
                    }});
      }
    }
  }

 private:
  void ListEntries(tree::Listing& listing, std::string_view list) const {
    for (const ActionPart& part : record_.parts) {
      if (part.list != list || part.index != listing.entries.size()) continue;
      if (part.form == ActionPart::Form::kValue) {
        AddNumbered(listing, part.index,
                    GameValue(game_, bytes_.Part(part.offset), part.fields[0]));
      } else {
        AddNumbered(listing, part.index, tree::Directory{[view = *this, &part](auto& values) {
                      view.ListEntry(values, part);
                    }});
      }
    }
  }

  // An entry's parts need not be adjacent: the answers of a dialogue precede their outcomes.
  void ListEntry(tree::Listing& listing, const ActionPart& first) const {
    for (const ActionPart& part : record_.parts) {
      if (part.list == first.list && part.index == first.index) AddPart(listing, part);
    }
  }

  void AddPart(tree::Listing& listing, const ActionPart& part) const {
    const Field& field = part.fields.front();
    if (part.form == ActionPart::Form::kBytes) {
      listing.Add(field.name, CellsValue(bytes_.Part(part.offset, part.size)));
    } else if (part.form == ActionPart::Form::kBareClass) {
      tree::Value value = tree::FieldValue(bytes_.Part(part.offset), field);
      value.set = [set = std::move(value.set)](const tree::Datum& datum) {
        if (std::get<std::int64_t>(datum) < kFirstBareClass) {
          Fail(Code::kNoSpace,
               "the action would outgrow its place by 1 byte: this class needs a next_action, "
               "which its record lacks");
        }
        set(datum);
      };
      listing.Add(field.name, std::move(value));
    } else {
      AddGameValues(listing, game_, bytes_.Part(part.offset), part.fields);
    }
  }

  GameFolder& game_;
  tree::Record bytes_;
  const ActionRecord& record_;
};

tree::Directory TableDirectory(GameFolder& game, const tree::Record& body,
                               const ActionTable& table) {
  return {[&game, body, &table](tree::Listing& listing) {
    for (const Action& action : table.actions) {
      const ActionView view(game, body, action);
      AddNumbered(listing, action.number,
                  tree::Directory{[view](auto& values) { view.List(values); }});
    }
  }};
}

}  // namespace

tree::Directory ActionsDirectory(GameFolder& game, Map& map, const tree::Record& body) {
  return {[&game, &map, body](tree::Listing& listing) {
    const auto& tables =
        listing.Keep(std::make_shared<std::vector<ActionTable>>(ReadActionTables(map)));
    for (const ActionTable& table : tables) {
      AddNumbered(listing, static_cast<std::size_t>(table.action_class),
                  TableDirectory(game, body, table), NameOf(table.action_class));
    }
  }};
}

}  // namespace wastefs::wasteland
