// Files that are healthy, though unusual or open to a second reading.

#include <algorithm>

#include "codec/fallout/map/map_file.h"
#include "codec/fallout/save/save_dat.h"
#include "codec/io/error.h"
#include "codec/io/gzip.h"
#include "tests/fallout/save/slot_fixture.h"

namespace wastefs::testing {
namespace {

// The sections of a SAVE.DAT, to put together again with some of them changed.
class SaveInPieces {
 public:
  explicit SaveInPieces(ByteView file) {
    fallout::SaveDat save(ToBytes(file));
    game_ = save.game();
    for (const fallout::FileSection& part : save.Sections()) {
      pieces_.emplace_back(part.name, ToBytes(file.subspan(part.offset, part.size)));
    }
    player_ = (*this)["player"];
  }

  Bytes& operator[](std::string_view name) {
    return std::ranges::find(pieces_, name, &Piece::first)->second;
  }

  void StartFight(std::int32_t critters, std::int32_t free_moves = 0) {
    Words words = {3, 0, free_moves, 0, 1, critters - 1, critters, 0};
    for (std::int32_t id = 0; id < critters; ++id) words.push_back(id);
    for (int i = 0; game_ == fallout::Game::kFallout2 && i < critters; ++i) {
      words.insert(words.end(), {-1, -1, -1, 0});
    }
    AppendWords((*this)["combat"] = {}, words);
  }

  // No other item has its pid, so nothing else tells its size.
  void GiveLastItem(const Words& words) {
    Bytes& player = (*this)["player"] = player_;
    const std::int32_t length = fallout::IntAt(player, fallout::object_field::kInventoryLength) + 1;
    fallout::SetIntAt(player, fallout::object_field::kInventoryLength, length);
    fallout::SetIntAt(player, fallout::object_field::kInventoryCapacity, length);
    AppendWords(player, {1});
    AppendObject(player, {.pid = 4000, .words = words});
  }

  Bytes Joined() const {
    std::string file;
    for (const Piece& piece : pieces_) file += AsText(piece.second);
    return ToBytes(AsBytes(file));
  }

  // The damage, or the first section that is not read as it was put in, or nothing.
  std::string Misread() const {
    fallout::SaveDat save(Joined());
    if (const auto& damage = save.Damage()) return damage->what();
    const std::vector<fallout::FileSection> sections = save.Sections();
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      if (sections.at(i).size != pieces_[i].second.size()) return std::string(pieces_[i].first);
    }
    return "";
  }

 private:
  using Piece = std::pair<std::string_view, Bytes>;

  fallout::Game game_{};
  std::vector<Piece> pieces_;
  Bytes player_;
};

SaveInPieces RealSaveInPieces(const std::string& name) {
  return SaveInPieces(AsBytes(ReadFile(RealSlot(name) + "/SAVE.DAT")));
}

// Armour or a drug; ammunition, a key or an item with charges; a weapon.
std::vector<Words> EachKindOfItem() { return {{}, {0}, {24}, {-1}, {0, -1}, {12, 29}}; }

TEST(ReadingsTest, FightsOfEverySizeInTheRealSlots) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string& name : RealSlotNames()) {
    SaveInPieces save = RealSaveInPieces(name);
    for (std::int32_t critters = 2; critters <= 200; ++critters) {
      save.StartFight(critters);
      ASSERT_EQ(save.Misread(), "") << name << ", " << critters;
    }
  }
}

TEST(ReadingsTest, EachKindOfLastItemInTheRealSlots) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string& name : RealSlotNames()) {
    for (const Words& item : EachKindOfItem()) {
      SaveInPieces save = RealSaveInPieces(name);
      save.GiveLastItem(item);
      ASSERT_EQ(save.Misread(), "") << name << ", " << item.size();
      // Nine more critters take the room of one AI packet, so these are all the cases.
      for (std::int32_t critters = 10; critters < 19; ++critters) {
        save.StartFight(critters);
        ASSERT_EQ(save.Misread(), "") << name << ", " << item.size() << ", " << critters;
      }
    }
  }
}

TEST(ReadingsTest, StatsFromAnotherEditorDoNotMislead) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::int32_t value : {0, 1, 10, 99, -1}) {
    SaveInPieces save = RealSaveInPieces("f2-04");
    for (std::size_t word = 2; word < 2 + 35; ++word) {
      fallout::SetIntAt(save["critter"], 4 * word, value);
    }
    AppendWords(save["tagged_skills"] = {}, Words(4, value));
    for (const std::int32_t free_moves : {0, 2, 4}) {
      save.StartFight(17, free_moves);
      EXPECT_EQ(save.Misread(), "") << value << ", " << free_moves;
    }
  }
}

TEST(ReadingsTest, ARealFightOfSeventeenShowsItsValuesAndTakesAnEdit) {
  SKIP_WITHOUT_SHARED_DATA();
  const Scratch scratch;
  const std::string slot = scratch.Copy(RealSlot("f2-04"), "slot");
  SaveInPieces save = RealSaveInPieces("f2-04");
  save.StartFight(17);
  CreateFile(slot + "/SAVE.DAT", save.Joined());
  EXPECT_EQ(OpenSource(slot).Get("player/level"), "6");
  ASSERT_EQ(OpenSource(slot).Set({{"player/experience", "17813"}}), 0);
  fallout::SetIntAt(save["pc_stats"], 8, 17813);
  EXPECT_TRUE(ReadFile(slot + "/SAVE.DAT") == AsText(save.Joined()));
}

// These cuts end where a save with one companion less, and the fight as AI packets, would end.
TEST(ReadingsTest, ACutSaveOfAFightIsNotTakenForAWholeOne) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::map<std::string, std::size_t> cuts = {
      {"f2-04", 3696}, {"f2-10", 100}, {"f2-14", 396}, {"f2-rp-03", 92}};
  for (const auto& [name, lost] : cuts) {
    SaveInPieces save = RealSaveInPieces(name);
    save.StartFight(11);
    Bytes file = save.Joined();
    file.resize(file.size() - lost);
    EXPECT_FALSE(fallout::SaveDat(file).HasBody()) << name;
  }
}

TEST(ReadingsTest, FightsInAGeneratedSave) {
  SlotSpec spec = SampleFallout2Slot();
  spec.ai_packets = 0;
  SaveInPieces save(BuildSaveDat(spec));
  for (const Words& item : EachKindOfItem()) {
    save.GiveLastItem(item);
    for (std::int32_t critters = 2; critters < 30; ++critters) {
      save.StartFight(critters);
      ASSERT_EQ(save.Misread(), "") << item.size() << ", " << critters;
    }
  }
}

// A last word of 0 can pass for an empty list, and an empty list for a last word.
TEST(ReadingsTest, ObjectsStayOnTheirElevation) {
  for (const std::int32_t upper : {1, 2}) {
    for (const Words& first : {Words{}, Words{0}, Words{0, 0}}) {
      for (const Words& last : {Words{}, Words{0}, Words{0, 0}}) {
        const std::vector<ObjectSpec> objects = {
            {.id = 1, .pid = 0x02000001, .tile = 5, .words = first},
            {.id = 2, .pid = 0x02000002, .tile = 5, .elevation = upper, .words = last}};
        fallout::MapFile map(BuildFalloutMap({.name = "TWO", .objects = objects}, 20));
        const std::vector<fallout::Object*> read = map.objects().top();
        ASSERT_EQ(read.size(), 2U);
        EXPECT_EQ(read[0]->own_ints(), first.size());
        EXPECT_EQ(read[1]->own_ints(), last.size());
        EXPECT_EQ(read[1]->elevation, upper);
      }
    }
  }
}

// As in the Restoration Project's EPAMAIN1 and EPAMAIN2.
TEST(ReadingsTest, AMarkerMayHaveJunkForItsRotation) {
  const std::vector<ObjectSpec> objects = {{.id = 1, .pid = 0x03000001, .tile = 0},
                                           CritterSpec(2, 3, 20, 5)};
  Bytes bytes = BuildFalloutMap({.name = "EPA", .objects = objects}, 20);
  const ByteSpan record = ByteSpan(bytes).subspan(fallout::MapFile(bytes).FindObjects()[0].offset);
  fallout::SetIntAt(record, fallout::object_field::kRotation, 0x0300041A);
  EXPECT_THROW(fallout::MapFile(bytes).objects(), Error);
  fallout::SetIntAt(record, fallout::object_field::kPid, -1);
  fallout::MapFile map(bytes);
  EXPECT_EQ(map.objects().top().size(), 2U);
  EXPECT_TRUE(map.Encode() == bytes);
}

TEST(ReadingsTest, AnObjectTotalMayBeTooLargeButNotTooSmall) {
  const auto map_with = [](const std::vector<ObjectSpec>& objects, std::int32_t total) {
    Bytes bytes = BuildFalloutMap({.name = "SPARE", .objects = objects, .saved = false}, 20);
    fallout::SetIntAt(bytes, fallout::MapFile(bytes).scripts().end(), total);
    return bytes;
  };
  const std::vector<ObjectSpec> two = {CritterSpec(1, 3, 10, 5), CritterSpec(2, 3, 20, 5)};
  fallout::MapFile map(map_with(two, 7));
  ASSERT_EQ(map.objects().top().size(), 2U);
  EXPECT_TRUE(map.Encode() == map_with(two, 7));
  map.objects().top().back()->is_removed = true;
  EXPECT_TRUE(map.Encode() == map_with({two[0]}, 6));
  EXPECT_THROW(fallout::MapFile(map_with(two, 1)).objects(), Error);
}

using GzipMembersTest = SlotTest;

TEST_F(GzipMembersTest, AMapOfSeveralMembersOpensAndTakesAnEdit) {
  const std::string map = Decoded(ReadFile(In("DENBUS1.SAV")));
  std::string members;
  for (const std::string& part : {map.substr(0, 30000), std::string(), map.substr(30000)}) {
    members += AsText(Gzip(AsBytes(part)));
  }
  EXPECT_TRUE(Decoded(members + std::string(9, '\0')) == map);
  EXPECT_THROW(Decoded(members.substr(0, members.size() - 5)), Error);
  Overwrite("DENBUS1.SAV", members);
  EXPECT_EQ(CheckLines(path), "");
  ASSERT_EQ(Set({{"maps/DENBUS1/vars/0", "77"}}), 0) << refusal;
  spec.maps[1].variables[0] = 77;
  EXPECT_THAT(Unexpected(), IsEmpty());
}

}  // namespace
}  // namespace wastefs::testing
