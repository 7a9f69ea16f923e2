#include "codec/wasteland/packed_strings.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "codec/io/error.h"
#include "codec/io/reader.h"

namespace wastefs::wasteland {
namespace {

constexpr std::size_t kGroupSize = 4;
constexpr unsigned kCodeBits = 5;
// The first letters of the alphabet take one code, and the others take kShiftCode too.
constexpr unsigned kCheapLetters = 30;
constexpr unsigned kCapitalCode = 30;
constexpr unsigned kShiftCode = 31;
constexpr std::uint8_t kSpareLetter = 0x7F;

bool IsCapital(std::uint8_t letter) { return letter >= 'A' && letter <= 'Z'; }
std::uint8_t Lowered(std::uint8_t letter) { return IsCapital(letter) ? letter | 0x20 : letter; }
std::uint8_t Raised(std::uint8_t letter) {
  return letter >= 'a' && letter <= 'z' ? letter ^ 0x20 : letter;
}

// Appends up to four strings, less an unterminated one, and returns the bytes that they took.
std::size_t UnpackGroup(ByteView alphabet, ByteView group, Strings& strings) {
  const std::size_t full = strings.size() + kGroupSize;
  std::string text;
  std::size_t taken = 0;
  unsigned bits = 0;
  unsigned bit_count = 0;
  unsigned shift = 0;
  bool capital = false;
  while (strings.size() < full) {
    if (bit_count < kCodeBits) {
      if (taken == group.size()) break;
      bits |= unsigned{group[taken++]} << bit_count;
      bit_count += 8;
    }
    const unsigned code = bits % (1U << kCodeBits);
    bits >>= kCodeBits;
    bit_count -= kCodeBits;
    if (code == kCapitalCode) {
      capital = true;
    } else if (code == kShiftCode) {
      shift = kCheapLetters;
    } else {
      const std::uint8_t letter = alphabet[code + shift];
      if (letter == 0) {
        strings.push_back(text);
        text.clear();
      } else {
        text += static_cast<char>(capital ? Raised(letter) : letter);
      }
      capital = false;
      shift = 0;
    }
  }
  return taken;
}

std::vector<std::size_t> ReadGroupPointers(ByteView table) {
  Reader reader(table, kAlphabetSize);
  std::vector<std::size_t> pointers;
  do {
    pointers.push_back(static_cast<std::size_t>(reader.Number(kU16Le)));
  } while (pointers.size() < pointers.front() / 2);
  if (pointers.front() < 2) Fail(Code::kDamaged, "the first group of strings lies on its pointer");
  return pointers;
}

// The characters of four strings, each with its NUL.
using Group = Bytes;

std::vector<Group> SplitIntoGroups(const Strings& strings) {
  std::vector<Group> groups(std::max<std::size_t>(1, (strings.size() + 3) / kGroupSize));
  for (std::size_t i = 0; i < strings.size(); ++i) {
    Append(groups[i / kGroupSize], AsBytes(strings[i]));
    groups[i / kGroupSize].push_back(0);
  }
  return groups;
}

// Finds the alphabet that packs some groups into the fewest bytes.
class AlphabetChooser {
 public:
  explicit AlphabetChooser(const std::vector<Group>& groups) {
    for (const Group& group : groups) {
      Tally& tally = tallies_.emplace_back();
      for (const std::uint8_t letter : group) {
        ++tally.uses[Lowered(letter)];
        ++uses_[Lowered(letter)];
        tally.codes += IsCapital(letter) ? 2 : 1;
      }
    }
  }

  Bytes Choose() {
    SortByUse();
    while (ImproveBySwap()) {
    }
    // Zero padding reads as the first letter, so that must not be the NUL; and some tools find a
    // table by its leading " e". The order of the cheap letters costs nothing.
    const auto cheap_end = alphabet_.begin() + kCheapLetters;
    std::stable_partition(alphabet_.begin(), cheap_end, [](auto letter) { return letter != 0; });
    for (const std::uint8_t first : AsBytes("e ")) {
      std::stable_partition(alphabet_.begin(), cheap_end,
                            [first](auto letter) { return letter == first; });
    }
    return alphabet_;
  }

 private:
  struct Tally {
    std::array<std::size_t, 256> uses{};
    std::size_t codes = 0;  // If every letter were cheap.
  };

  void SortByUse() {
    for (unsigned letter = 0; letter < uses_.size(); ++letter) {
      if (uses_[letter] != 0) alphabet_.push_back(static_cast<std::uint8_t>(letter));
    }
    if (alphabet_.size() > kAlphabetSize) {
      Fail(Code::kNoSpace, "the strings use {} different characters, letter case aside, and {} fit",
           alphabet_.size(), kAlphabetSize);
    }
    std::stable_sort(alphabet_.begin(), alphabet_.end(),
                     [this](auto left, auto right) { return uses_[left] > uses_[right]; });
    used_letters_ = alphabet_.size();
    alphabet_.resize(kAlphabetSize, kSpareLetter);
  }

  std::size_t PackedSize() const {
    std::size_t size = 0;
    for (const Tally& tally : tallies_) {
      std::size_t codes = tally.codes;
      for (std::size_t i = kCheapLetters; i < used_letters_; ++i) codes += tally.uses[alphabet_[i]];
      size += (codes * kCodeBits + 7) / 8;
    }
    return size;
  }

  // Groups are rounded up to bytes, so near the line a rarer letter can be the better cheap one.
  bool ImproveBySwap() {
    constexpr std::size_t kReach = 6;
    const std::size_t size = PackedSize();
    for (std::size_t cheap = kCheapLetters - kReach; cheap < kCheapLetters; ++cheap) {
      for (std::size_t dear = kCheapLetters; dear < std::min(used_letters_, kCheapLetters + kReach);
           ++dear) {
        std::swap(alphabet_[cheap], alphabet_[dear]);
        if (PackedSize() < size) return true;
        std::swap(alphabet_[cheap], alphabet_[dear]);
      }
    }
    return false;
  }

  std::vector<Tally> tallies_;
  std::array<std::size_t, 256> uses_{};
  Bytes alphabet_;
  std::size_t used_letters_ = 0;
};

void PackGroup(const Bytes& alphabet, const Group& group, Bytes& table) {
  unsigned bits = 0;
  unsigned bit_count = 0;
  const auto put = [&](unsigned code) {
    bits |= code << bit_count;
    for (bit_count += kCodeBits; bit_count >= 8; bit_count -= 8, bits >>= 8) {
      table.push_back(static_cast<std::uint8_t>(bits));
    }
  };
  for (const std::uint8_t letter : group) {
    const auto index = static_cast<unsigned>(
        std::find(alphabet.begin(), alphabet.end(), Lowered(letter)) - alphabet.begin());
    if (IsCapital(letter)) put(kCapitalCode);
    if (index >= kCheapLetters) put(kShiftCode);
    put(index % kCheapLetters);
  }
  if (bit_count != 0) table.push_back(static_cast<std::uint8_t>(bits));
}

}  // namespace

Strings UnpackStrings(ByteView table) {
  const std::vector<std::size_t> pointers = ReadGroupPointers(table);
  const ByteView alphabet = table.first(kAlphabetSize);
  const ByteView groups = table.subspan(kAlphabetSize);
  Strings strings;
  strings.reserve(pointers.size() * kGroupSize);
  std::size_t end = 0;
  for (std::size_t i = 0; i < pointers.size(); ++i) {
    if (pointers[i] < end || pointers[i] > groups.size() || strings.size() < i * kGroupSize) {
      // The game's packer leaves a last pointer that may hold anything.
      if (i + 1 == pointers.size()) break;
      Fail(Code::kDamaged, "the group of string {} is out of place", i * kGroupSize);
    }
    end = pointers[i] + UnpackGroup(alphabet, groups.subspan(pointers[i]), strings);
  }
  return strings;
}

Bytes PackStrings(const Strings& strings) {
  const std::vector<Group> groups = SplitIntoGroups(strings);
  const Bytes alphabet = AlphabetChooser(groups).Choose();
  Bytes table = alphabet;
  table.resize(kAlphabetSize + 2 * groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    StoreNumber(&table[kAlphabetSize + 2 * i], kU16Le,
                static_cast<std::int64_t>(table.size() - kAlphabetSize));
    PackGroup(alphabet, groups[i], table);
  }
  return table;
}

}  // namespace wastefs::wasteland
