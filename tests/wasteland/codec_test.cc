#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <queue>
#include <random>

#include "codec/io/error.h"
#include "codec/wasteland/action.h"
#include "codec/wasteland/block.h"
#include "codec/wasteland/executable.h"
#include "codec/wasteland/game_file.h"
#include "codec/wasteland/huffman.h"
#include "codec/wasteland/packed_strings.h"
#include "tests/builders/wasteland_game.h"

namespace wastefs::wasteland {
namespace {

class Dice {
 public:
  std::size_t Below(std::size_t limit) { return engine_() % limit; }

  // Low values are the commonest, as letters and tiles are uneven.
  Bytes Skewed(std::size_t size, std::size_t values) {
    Bytes bytes(size);
    for (auto& byte : bytes) byte = static_cast<std::uint8_t>(Below(1 + Below(values)));
    return bytes;
  }

 private:
  std::mt19937 engine_{1988};
};

TEST(WastelandCipher, DecryptsTheStartOfTheShippedGame) {
  const Bytes start{0x6D, 0x73, 0x71, 0x30, 0xBF, 0xF0, 0xF4, 0xD5, 0x36, 0x17, 0x70, 0x51};
  EXPECT_EQ(Peek(start, 0, 6), Bytes(6, 0xBB));
  EXPECT_EQ(Peek(start, 4, 2), Bytes(2, 0xBB));
}

TEST(WastelandCipher, RoundTripsAndNoticesAnyChangedByte) {
  Dice dice;
  for (int round = 0; round < 200; ++round) {
    const Bytes body = dice.Skewed(1 + dice.Below(3000), 256);
    const std::size_t encrypted = 1 + dice.Below(body.size());
    Bytes block = Encrypt(1, body, encrypted);
    ASSERT_TRUE(HasMagic(block, 1));
    ASSERT_EQ(Decrypt(block, encrypted), body);
    ASSERT_TRUE(std::equal(body.begin() + static_cast<int>(encrypted), body.end(),
                           block.data() + 6 + encrypted));
    block[6 + dice.Below(encrypted)] ^= static_cast<std::uint8_t>(1 + dice.Below(255));
    ASSERT_THROW(Decrypt(block, encrypted), Error);
  }
}

// The sum of the weights of an optimal tree's inner nodes, and 11 bits a leaf for the tree.
std::size_t OptimalBits(const Bytes& bytes) {
  std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> weights;
  for (int value = 0; value < 256; ++value) {
    const auto count = std::count(bytes.begin(), bytes.end(), value);
    if (count != 0) weights.push(static_cast<std::size_t>(count));
  }
  if (weights.size() == 1) weights.push(0);
  std::size_t bits = 11 * weights.size() - 2;
  while (weights.size() > 1) {
    std::size_t joined = weights.top();
    weights.pop();
    joined += weights.top();
    weights.pop();
    weights.push(joined);
    bits += joined;
  }
  return bits;
}

TEST(WastelandHuffman, RoundTripsAtTheOptimalLength) {
  Dice dice;
  for (std::size_t values = 1; values <= 256; values += 5) {
    const Bytes tiles = dice.Skewed(1 + dice.Below(4096), values);
    Bytes stream = EncodeHuffman(tiles);
    ASSERT_EQ(stream.size(), (OptimalBits(tiles) + 7) / 8);
    ASSERT_EQ(DecodeHuffman(stream, tiles.size()).bytes, tiles);
    ASSERT_EQ(DecodeHuffman(stream, tiles.size()).stream_size, stream.size());
    stream.pop_back();
    ASSERT_THROW(DecodeHuffman(stream, tiles.size()), Error);
  }
}

TEST(WastelandHuffman, ReadsALoneLeafAndRefusesAnEndlessTree) {
  EXPECT_EQ(DecodeHuffman(Bytes{0x83, 0x80}, 3).bytes, Bytes(3, 7));
  EXPECT_THROW(DecodeHuffman(Bytes(60000, 0), 1), Error);
}

TEST(WastelandStrings, RoundTripWithAnyZeroPadding) {
  constexpr std::string_view kLetters =
      " etaoinEshrTdlu\rcmfwypAvbgkqjxz.,!?'\"0123456789-:;()$&=#*%\n\x0b\x0e\x0f\x7f";
  Dice dice;
  for (int round = 0; round < 300; ++round) {
    Strings strings(dice.Below(40));
    const std::size_t letters = 1 + dice.Below(kLetters.size() - 1);
    for (std::string& text : strings) {
      for (const auto index : dice.Skewed(dice.Below(60), letters)) text += kLetters[index];
    }
    Bytes table = PackStrings(strings);
    table.resize(table.size() + dice.Below(3) * dice.Below(20));
    ASSERT_EQ(UnpackStrings(table), strings);
  }
}

TEST(WastelandStrings, IgnoreADanglingPointerWhateverItHolds) {
  const Strings strings{"", "Quartz", "Needles"};
  const Bytes tight = PackStrings(strings);
  for (const std::uint8_t dangling : Bytes{0, 3, 4, 7, 14, 15, 200}) {
    Bytes table = tight;
    table[kAlphabetSize] = 4;
    table.insert(table.begin() + kAlphabetSize + 2, {dangling, 0});
    EXPECT_EQ(UnpackStrings(table), strings) << int{dangling};
  }
}

TEST(WastelandStrings, HoldSixtyCharactersAndNoMore) {
  std::string text(59, 0);
  std::iota(text.begin(), text.end(), 1);
  EXPECT_EQ(UnpackStrings(PackStrings({text})), Strings{text});
  EXPECT_THROW(PackStrings({text, "z"}), Error);
}

TEST(WastelandLoadImage, GivesAnyRangePackedOrNot) {
  Dice dice;
  for (int round = 0; round < 50; ++round) {
    Bytes image;
    while (image.size() < 20000)
      Append(image, dice.Skewed(16 * dice.Below(50), 1 + 255 * dice.Below(2)));
    const LoadImage program(testing::BuildDosProgram(image, round % 5 != 0));
    const std::size_t offset = dice.Below(image.size());
    ASSERT_EQ(program.Read(0, image.size()), image);
    ASSERT_EQ(program.Read(offset, image.size() - offset),
              ToBytes(ByteView(image).subspan(offset)));
    ASSERT_THROW(program.Read(offset, image.size() - offset + 1), Error);
  }
}

TEST(WastelandLoadImage, KeepsWhatLiesBeforeTheLastCommand) {
  Bytes file = testing::BuildDosProgram(Bytes(32, 0), true);
  const Bytes packed{'a', 'b', 'c', '-', 27, 0, 0xB1, 'y', 'z', 2, 0, 0xB2};
  std::copy(packed.begin(), packed.end(), &file[512]);
  EXPECT_EQ(AsText(LoadImage(file).Read(0, 32)), "abc" + std::string(27, '-') + "yz");
}

TEST(WastelandActions, NeverReachPastTheirRoom) {
  Dice dice;
  const Bytes scripts{0, 0, 0x2B, 0, 0x12, 0, 0x27, 0, 5, 0};
  int parsed = 0;
  for (int round = 0; round < 20000; ++round) {
    Bytes room = dice.Skewed(dice.Below(30), 256);
    if (!room.empty()) room[dice.Below(room.size())] = 0xFF;
    const auto record = ParseAction(static_cast<ActionClass>(dice.Below(16)), room, scripts);
    if (!record) continue;
    ++parsed;
    ASSERT_LE(record->size, room.size());
    for (const ActionPart& part : record->parts) {
      for (const Field& field : part.fields) {
        ASSERT_LE(part.offset + field.offset + std::max<std::size_t>(field.text_size, 1),
                  record->size);
      }
    }
  }
  EXPECT_GT(parsed, 5000);
}

// The checksum is put right after each change, so that the parsers behind it are reached.
TEST(WastelandMap, AnyBodyThatDecodesEncodesToTheSameBytes) {
  const auto files = testing::BuildWastelandGame();
  const Executable executable(files.at("WL.EXE"));
  const BlockExtent& extent = executable.LayoutOf(1).front();
  const ByteView stored = ByteView(files.at("GAME2")).first(extent.size);
  const std::size_t encrypted = PeekEncryptedSize(stored, 32).value();
  Dice dice;
  int sound = 0;
  for (int round = 0; round < 500; ++round) {
    Bytes body = Decrypt(stored, encrypted);
    for (const auto byte : dice.Skewed(3, 256)) body[1536 + dice.Below(body.size() - 1536)] = byte;
    Bytes file = files.at("GAME2");
    std::copy_n(Encrypt(1, body, encrypted).begin(), extent.size, file.begin());
    GameFile game_file("GAME2", 1, file, &executable);
    if (!game_file.Check().empty()) continue;
    ++sound;
    game_file.Open(game_file.layout().front()).DecodeAll();
    ASSERT_FALSE(game_file.Encode());
  }
  EXPECT_GT(sound, 200);
}

}  // namespace
}  // namespace wastefs::wasteland
