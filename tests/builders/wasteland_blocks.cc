#include "tests/builders/wasteland_blocks.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "codec/io/storage.h"
#include "codec/wasteland/block.h"
#include "codec/wasteland/huffman.h"
#include "codec/wasteland/packed_strings.h"

namespace wastefs::testing {
namespace {

using namespace std::string_view_literals;

void Overlay(Bytes& bytes, std::size_t offset, const Bytes& part) {
  std::copy(part.begin(), part.end(), &bytes[offset]);
}

Bytes Padded(Bytes head, std::string_view text, std::size_t size, const Bytes& tail = {}) {
  Append(head, AsBytes(text));
  head.resize(head.size() + size - text.size());
  Append(head, tail);
  return head;
}

// Has a pistol in hand, a leather jacket on, and a clip, a rope and a canteen.
Bytes RangerRecord(std::string_view name, std::uint8_t strength) {
  Bytes record = Padded({}, name, 256);
  Overlay(record, 0x0E, {strength, 14, 13, 9, 14, 15, 11, 100, 0, 0});
  Overlay(record, 0x1A, {1, 28, 0, 24, 0, 1, 1, 132, 0, 0, 1, 2});
  Overlay(record, 0x32, Padded({}, "Private", 25));
  Overlay(record, 0x80, {1, 2, 3, 1, 9, 2});
  Overlay(record, 0xBD, {13, 7, 38, 0, 30, 0, 54, 1, 44, 0});
  return record;
}

std::vector<Bytes> SampleActions(std::size_t action_class) {
  switch (action_class) {
    case 1:
      return {{1, 0x82, 0xFF}, {}, {0x83, 0, 0}};
    case 2:
      return {{0x48, 1, 2, 3, 0, 0, 0xFF, 0xFF, 0x1D, 0x82, 0x02, 2, 0x23, 54, 0xFF, 1, 0, 4, 0}};
    case 3:
      return {{20, 10, 4, 1, 0x83, 2, 1, 0, 0, 0x12, 0, 0}};
    case 4:
      return {{2, 0x8C, 0xFF}};
    case 5:
      return {{0, 0, 0x80 | 54, 2, 13, 1, 0xDE, 0xF4, 0x01, 0xFF}};
    case 6:
      return {Padded({0x80, 0xFF, 0xFF, 1, 10, 20, 30}, "Clinic", 13),
              Padded({0x81, 0xFF, 0xFF, 0, 1, 1, 0}, "Trading post", 13, {2, 14, 0xFF}),
              Padded({0x82, 0xFF, 0xFF, 1}, "Library", 13, {2, 25, 0xFF}),
              Padded({0x83, 0xFF, 0xFF}, "Outpost", 13),
              {0, 7, 8}};
    case 8:
      return {{0x85, 0xFF, 0xFF, 6, 0x87, 1, 0, 1, 2, 0xFF}};
    case 10:
      return {{0x41, 5, 6, 1, 0xFF}};
    case 11:
      return {{2, 0xFF}};
    case 12:
      return {{1, 0x01, 1, 0xFF, 4, 0, 0x80, 9, 9, 0, 0, 0xFF}};
    case 15:
      return {{15, 8, 4, 1, 0x84, 0, 0, 0, 0, 0, 0, 0}};
    default:
      return {};
  }
}

wasteland::Strings SampleStrings(std::size_t fillers) {
  wasteland::Strings strings{"",
                             "\rA rusty gate swings in the wind.\r",
                             "\rThe wall is too high to climb.\r",
                             "\rYou slip and fall.\r",
                             "Something moves behind the water tank!",
                             "\"Looking for work?\" Y)es N)o",
                             "Y",
                             "N",
                             "\x0b attacks"};
  for (std::size_t i = 0; i < fillers; ++i) {
    strings.push_back("\rSign " + std::to_string(i) + " has faded in the quiet desert sun.\r");
  }
  return strings;
}

class YardBuilder {
 public:
  YardBuilder(std::size_t edge, std::size_t location)
      : edge_(edge), sections_(edge * edge * 3 / 2), body_(sections_ + 92), tiles_(edge * edge) {
    Overlay(body_, sections_ + 0x2C,
            {static_cast<std::uint8_t>(edge), 0, 0, 50, 1, 2, 2, 12, 0, 4, 1, 8});
    for (std::size_t square = 0; square < tiles_.size(); ++square) {
      const std::size_t x = square % edge;
      const std::size_t y = square / edge;
      const bool is_wall = std::max(x, y) < 27 && std::min(x, y) > 3 &&
                           (std::max(x, y) == 26 || std::min(x, y) == 4);
      tiles_[square] = is_wall ? 12 : (x * x + y * 7 + location) % 11 == 0 ? 11 : 10;
      if (is_wall) PutAction(square, 11, 0);
    }
    AddActions();
    AddPeople();
  }

  WastelandMapBlock Finish(const WastelandSpec& spec, std::size_t disk) {
    const std::size_t encrypted = body_.size();
    BeginSection(0);
    Append(body_, wasteland::PackStrings(SampleStrings(spec.filler_strings)));
    body_.resize(body_.size() + spec.slack);
    body_.push_back(0x5A);
    const std::size_t tile_offset = 6 + body_.size();
    AppendNumber(body_, kU32Le, std::ssize(tiles_));
    AppendNumber(body_, kU32Le, 0x1234);
    Append(body_, wasteland::EncodeHuffman(tiles_));
    body_.resize(body_.size() + spec.slack);
    return {wasteland::Encrypt(disk, body_, encrypted), tile_offset};
  }

 private:
  void PointHere(std::size_t at) { StoreNumber(&body_[at], kU16Le, std::ssize(body_)); }
  void BeginSection(std::size_t entry) { PointHere(sections_ + 2 * entry); }

  void PutAction(std::size_t square, std::size_t action_class, std::size_t number) {
    body_[square / 2] |= static_cast<std::uint8_t>(action_class << (square % 2 == 0 ? 4 : 0));
    body_[edge_ * edge_ / 2 + square] = static_cast<std::uint8_t>(number);
  }

  // An empty record leaves its slot empty.
  void AddTable(const std::vector<Bytes>& records) {
    const std::size_t table = body_.size();
    body_.resize(table + 2 * records.size());
    for (std::size_t i = 0; i < records.size(); ++i) {
      if (!records[i].empty()) PointHere(table + 2 * i);
      Append(body_, records[i]);
    }
  }

  void AddActions() {
    for (const std::size_t action_class : Bytes{1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 15}) {
      const std::vector<Bytes> records = SampleActions(action_class);
      BeginSection(3 + action_class);
      AddTable(records);
      for (std::size_t i = 0; i < records.size() && action_class != 15; ++i) {
        if (!records[i].empty()) PutAction((6 + action_class) * edge_ + 8 + 3 * i, action_class, i);
      }
    }
    BeginSection(19);
    AppendNumber(body_, kU16Le, 0x10);
  }

  void AddPeople() {
    BeginSection(20);
    AddTable({{}, RangerRecord("Old Pete", 9)});
    BeginSection(1);
    Append(body_, AsBytes("\0Dust wol\nf\nves\n\0Old Pete\0"sv));
    BeginSection(2);
    Append(body_, Bytes{0,    0,    0, 0,  0,  0, 0,  0, 20,   0,    30, 2,
                        0x41, 0x01, 1, 17, 25, 0, 40, 3, 0x12, 0x02, 3,  6});
  }

  std::size_t edge_;
  std::size_t sections_;
  Bytes body_;
  Bytes tiles_;
};

}  // namespace

WastelandMapBlock BuildWastelandMap(const WastelandSpec& spec, std::size_t disk, std::size_t edge,
                                    std::size_t location) {
  return YardBuilder(edge, location).Finish(spec, disk);
}

Bytes BuildWastelandSavegame(std::size_t disk, std::uint32_t serial) {
  Bytes body(0x1200);
  Overlay(body, 0, {0, 1, 2, 3, 0, 0, 0, 0, 15, 20, 0, 10, 12, 1});
  Overlay(body, 0x78, {15 - 9, 20 - 4, 0xCF, 6, 0, 3, 0, 0, 3, 0, 0, 19, 7, 8});
  Overlay(body, 0xD0, Padded({}, "Outpost", 13));
  StoreNumber(&body[0xF5], kU32Le, serial);
  Overlay(body, 0x100, RangerRecord("Flint", 12));
  Overlay(body, 0x200, RangerRecord("Sage", 8));
  Overlay(body, 0x300, RangerRecord("Boulder", 17));
  Overlay(body, 0x800, Padded({}, "msq0msq1", 256));
  return wasteland::Encrypt(disk, body, 0x800);
}

Bytes BuildWastelandShop(std::size_t disk, std::uint8_t stock) {
  Bytes body{0x60, 0x60, 0x60, 0x00, 0x37, 0x08, 0xF8, 0x39};
  for (std::uint8_t item = 0; item < 94; ++item) {
    AppendNumber(body, kU16Le, item * 10);
    body.push_back(stock);
    if (item < 30) {
      Append(body, Bytes{2 << 3, 7, 3, 4, 30});  // A gun.
    } else if (item >= 35 && item <= 42) {
      Append(body, Bytes{15 << 3, 0, 0, item == 38 ? std::uint8_t{1} : std::uint8_t{4}, 0});
    } else {
      Append(body, Bytes{16 << 3, 0, 0, 0, 0});
    }
  }
  return wasteland::Encrypt(disk, body, body.size());
}

}  // namespace wastefs::testing
