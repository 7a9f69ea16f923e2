#include <fmt/ranges.h>

#include <algorithm>

#include "codec/io/text.h"
#include "fs/wasteland/rules/rules.h"
#include "fs/wasteland/view/nodes.h"

namespace wastefs::wasteland {
namespace {

Bytes ParseMembers(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == ',' || c == '\t'; }, ' ');
  Bytes members;
  for (const std::string_view piece : Split(text, ' ')) {
    if (piece.empty()) continue;
    const std::optional<std::int64_t> number = ParseDecimal(piece);
    if (!number || !Range{1, kMaxCharacters}.Contains(*number)) {
      Fail(number ? Code::kOutOfRange : Code::kInvalid,
           "expected characters' numbers from 1 to {}, got {}", kMaxCharacters, Quoted(piece));
    }
    members.push_back(static_cast<std::uint8_t>(*number));
  }
  return members;
}

tree::Directory PartyDirectory(GameFolder& game, Savegame& savegame, const tree::Record& body,
                               std::size_t party) {
  return {[&game, &savegame, party,
           record = body.Part(Savegame::PartyOffset(party), kPartySize)](tree::Listing& listing) {
    tree::Value members{.type = {tree::Kind::kAsciiText}, .origin = record.Part(1).origin};
    members.get = [&savegame, party] {
      return tree::Datum(fmt::to_string(fmt::join(savegame.Members(party), " ")));
    };
    members.set = [&savegame, party](const tree::Datum& datum) {
      savegame.SetMembers(party, ParseMembers(std::get<std::string>(datum)));
    };
    listing.Add("members", std::move(members));
    AddGameValues(listing, game, record, kPartyFields);
  }};
}

void ListCharacters(tree::Listing& listing, GameFolder& game, Savegame& savegame,
                    const tree::Record& body) {
  const auto entry = [&game, &savegame, body](std::size_t number) {
    tree::Directory directory =
        CharacterDirectory(game, body.Part(Savegame::CharacterOffset(number), kCharacterSize));
    directory.remove = [&savegame, number] { savegame.characters[number] = false; };
    return tree::Entry{.id = std::to_string(number), .node = std::move(directory)};
  };
  for (std::size_t number = 1; number <= kMaxCharacters; ++number) {
    if (savegame.characters[number]) listing.entries.push_back(entry(number));
  }
  listing.add = [&savegame, entry](const tree::NewEntry& request) {
    const auto number = static_cast<std::size_t>(ParseDecimal(request.name).value_or(0));
    if (number == 0 || number > kMaxCharacters || savegame.characters[number]) {
      Fail(Code::kNotFound, "characters are numbered from 1 to {}", kMaxCharacters);
    }
    if (!request.given(kCharacterName.name, {tree::Kind::kAsciiText})) {
      Fail(Code::kIncomplete, "there is no such character; set its `name` to add one");
    }
    AddCharacter(savegame, number);
    return entry(number);
  };
}

void ListSavegame(tree::Listing& listing, GameFolder& game, GameFile& file) {
  Savegame& savegame = file.OpenSavegame();
  const tree::Record body = BodyRecord(game, {file, file.ExtentOf(BlockKind::kSavegame)});
  for (const Field& field : kSavegameClockFields) {
    listing.AddField(body, field).interest = tree::Interest::kNoise;
  }
  AddGameValues(listing, game, body, kSavegameFields);
  listing.Add("parties", tree::Directory{[&game, &savegame, body](tree::Listing& parties) {
                for (std::size_t party = 0; party < kPartyCount; ++party) {
                  AddNumbered(parties, party, PartyDirectory(game, savegame, body, party));
                }
              }});
  const auto characters = [&game, &savegame, body](tree::Listing& entries) {
    ListCharacters(entries, game, savegame, body);
  };
  listing.Add("characters", tree::Directory{characters}).interest = tree::Interest::kHigh;
}

}  // namespace

tree::Directory SavegameDirectory(GameFolder& game, GameFile& file) {
  return {.list = [&](tree::Listing& listing) { ListSavegame(listing, game, file); },
          .form = tree::Form::kFolderAndSheet};
}

}  // namespace wastefs::wasteland
