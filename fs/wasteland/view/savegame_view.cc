#include "fs/wasteland/view/savegame_view.h"

#include <algorithm>

#include "codec/io/text.h"
#include "fs/wasteland/view/character_view.h"
#include "fs/wasteland/view/values.h"

namespace wastefs::wasteland {
namespace {

std::string PrintMembers(ByteView members) {
  std::string text;
  for (const std::uint8_t number : members)
    text += (text.empty() ? "" : " ") + std::to_string(number);
  return text;
}

Bytes ParseMembers(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == ',' || c == '\t'; }, ' ');
  Bytes members;
  for (const std::string_view word : Split(text, ' ')) {
    if (word.empty()) continue;
    const std::optional<std::int64_t> number = ParseDecimal(word);
    if (!number || !Range{1, kMaxCharacters}.Contains(*number)) {
      Fail(number ? Code::kOutOfRange : Code::kInvalid,
           "expected characters' numbers from 1 to {}, got {}", kMaxCharacters, Quoted(word));
    }
    members.push_back(static_cast<std::uint8_t>(*number));
  }
  return members;
}

// Nodes hold a copy of it.
class SavegameView {
 public:
  SavegameView(Game& game, GameFile& file)
      : game_(game),
        savegame_(file.OpenSavegame()),
        body_(BodyRecord({file, file.PlaceOf(BlockKind::kSavegame)}, savegame_.body())) {}

  void List(tree::Listing& listing) const {
    for (const Field& field : kSavegameClockFields) {
      listing.AddField(body_, field).interest = tree::Interest::kNoise;
    }
    AddValues(listing, body_, kSavegameFields);
    listing.Add("parties",
                tree::Directory{[view = *this](auto& parties) { view.ListParties(parties); }});
    listing
        .Add("characters",
             tree::Directory{[view = *this](auto& characters) { view.ListCharacters(characters); }})
        .interest = tree::Interest::kHigh;
  }

 private:
  void AddValues(tree::Listing& listing, const tree::Record& record,
                 std::span<const Field> fields) const {
    for (const Field& field : fields) {
      tree::Value value = GameValue(game_, record, field);
      if (field.name.ends_with(kPartyLocation.name)) {
        value.after_set = [&game = game_, get = value.get](const tree::Datum&) {
          if (game.KnowsAllLocations() && !game.FindLocation(AsIndex(get()))) {
            Fail(Code::kOutOfRange, "no map has location {}; `summary` lists them", AsIndex(get()));
          }
        };
      }
      listing.Add(field.name, std::move(value));
    }
  }

  void ListParties(tree::Listing& listing) const {
    for (std::size_t party = 0; party < kPartyCount; ++party) {
      AddNumbered(listing, party, tree::Directory{[view = *this, party](auto& values) {
                    view.ListParty(values, party);
                  }});
    }
  }

  void ListParty(tree::Listing& listing, std::size_t party) const {
    const tree::Record record = body_.Part(Savegame::PartyOffset(party), kPartySize);
    Savegame* const savegame = &savegame_;
    tree::Value members{.type = {tree::Kind::kAsciiText},
                        .origin = record.Part(1).origin,
                        .get = [=] { return tree::Datum(PrintMembers(savegame->Members(party))); },
                        .set =
                            [=](const tree::Datum& datum) {
                              savegame->SetMembers(party,
                                                   ParseMembers(std::get<std::string>(datum)));
                            }};
    listing.Add("members", std::move(members));
    AddValues(listing, record, kPartyFields);
  }

  void ListCharacters(tree::Listing& listing) const {
    for (std::size_t number = 1; number <= kMaxCharacters; ++number) {
      if (savegame_.HasCharacter(number)) listing.entries.push_back(CharacterEntry(number));
    }
    listing.add = [view = *this](const tree::NewEntry& request) {
      return view.AddCharacter(request);
    };
  }

  tree::Entry CharacterEntry(std::size_t number) const {
    tree::Directory directory =
        CharacterDirectory(game_, body_.Part(Savegame::CharacterOffset(number), kCharacterSize));
    directory.remove = [&savegame = savegame_, number] { savegame.RemoveCharacter(number); };
    return {.id = std::to_string(number), .node = std::move(directory)};
  }

  tree::Entry AddCharacter(const tree::NewEntry& request) const {
    const auto number = static_cast<std::size_t>(ParseDecimal(request.name).value_or(0));
    if (number == 0 || number > kMaxCharacters || savegame_.HasCharacter(number)) {
      Fail(Code::kNotFound, "characters are numbered from 1 to {}", kMaxCharacters);
    }
    if (!request.given(kCharacterName.name, {tree::Kind::kAsciiText})) {
      Fail(Code::kIncomplete, "there is no such character; set its `name` to add one");
    }
    savegame_.AddCharacter(number);
    return CharacterEntry(number);
  }

  Game& game_;
  Savegame& savegame_;
  tree::Record body_;
};

}  // namespace

tree::Directory SavegameDirectory(Game& game, GameFile& file) {
  return {.list = [&](tree::Listing& listing) { SavegameView(game, file).List(listing); },
          .form = tree::Form::kFolderAndSheet};
}

}  // namespace wastefs::wasteland
