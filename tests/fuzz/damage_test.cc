// Real saves, cut short or with a byte changed. By default each test takes a sample; with
// WASTEFS_ALL_DAMAGE=1 it takes every truncation and 10,000 changed bytes.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <random>

#include "codec/fallout/save/save_layout.h"
#include "codec/io/gzip.h"
#include "fs/tree/tree.h"
#include "fs/tree/value_text.h"
#include "fs/tree/walk.h"
#include "tests/fuzz/targets/explore.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"

namespace wastefs::testing {
namespace {

constexpr std::size_t kSampleSize = 25;
constexpr std::size_t kAllFlips = 10'000;
constexpr rlim_t kMemoryCap = rlim_t{512} << 20;
constexpr time_t kSecondsCap = 5;

bool TakesAllDamage() { return std::getenv("WASTEFS_ALL_DAMAGE") != nullptr; }

// Sanitizers reserve terabytes of address space.
extern "C" [[gnu::weak]] void __sanitizer_print_stack_trace();
bool CanCapMemory() { return &__sanitizer_print_stack_trace == nullptr; }

std::string current_case;

void ReportCase(int signal) {
  [[maybe_unused]] const ssize_t written =
      write(STDERR_FILENO, current_case.data(), current_case.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

// While it exists, passing either cap ends the test, which says on what input.
class Caps {
 public:
  explicit Caps(const std::string& description) {
    current_case = description + "\n";
    for (const int signal : {SIGPROF, SIGSEGV, SIGABRT}) std::signal(signal, ReportCase);
    getrlimit(RLIMIT_AS, &before_);
    const rlimit memory{kMemoryCap, before_.rlim_max};
    if (CanCapMemory()) setrlimit(RLIMIT_AS, &memory);
    SetTimer(kSecondsCap);
  }
  ~Caps() {
    SetTimer(0);
    setrlimit(RLIMIT_AS, &before_);
  }

 private:
  // Of processor time, which other work on the machine does not stretch.
  static void SetTimer(time_t seconds) {
    const itimerval timer{{}, {seconds, 0}};
    setitimer(ITIMER_PROF, &timer, nullptr);
  }

  rlimit before_{};
};

struct Victim {
  std::string source;
  std::string file;
  std::vector<std::string> parts;  // Of the tree: those that show the file.
  bool inflate = false;            // Damage what is inside, where gzip's checksum cannot see it.
  bool may_end_early = false;      // Some of its beginnings are whole files too.
};

void PrintTo(const Victim& victim, std::ostream* out) {
  *out << victim.source << "/" << victim.file << (victim.inflate ? ",inflated" : "");
}

class DamageTest : public ::testing::TestWithParam<Victim> {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SHARED_DATA();
    folder_ = scratch_.Copy(SharedPath(victim_.source), "copy");
    intact_ = ReadFile(folder_ + "/" + victim_.file);
    if (victim_.inflate) intact_ = AsText(Gunzip(AsBytes(intact_)));
  }

  bool IsDamageReported(const std::string& content) {
    const std::string path = folder_ + "/" + victim_.file;
    std::remove(path.c_str());
    CreateFile(path, victim_.inflate ? Gzip(AsBytes(content)) : ToBytes(AsBytes(content)));
    return Explore(folder_, victim_.parts, random_()).has_errors;
  }

  std::map<std::string, std::string> Values() const {
    std::map<std::string, std::string> values;
    Succeeds([&] {
      OpenSource source(folder_);
      tree::Session& session = source.session();
      for (const std::string& part : victim_.parts) {
        const auto collect = [&](std::string_view path, const tree::Value& value) {
          Succeeds([&] { values[JoinPath(part, path)] = session.tree().text().Print(value).text; });
        };
        Succeeds([&] { Walk(session.tree(), session.Resolve(part), collect, tree::SkipDamage); });
      }
    });
    return values;
  }

  const Victim& victim_ = GetParam();
  const Scratch scratch_;
  std::string folder_;
  std::string intact_;
  std::mt19937_64 random_{1};
};

TEST_P(DamageTest, ATruncatedFileIsReportedAndShowsNoWrongValue) {
  const std::map<std::string, std::string> whole = Values();
  ASSERT_FALSE(whole.empty());
  const std::size_t count = TakesAllDamage() ? intact_.size() : kSampleSize;
  for (std::size_t i = 0; i < count && !HasFailure(); ++i) {
    const std::size_t size = TakesAllDamage() ? i : random_() % intact_.size();
    const Caps caps(fmt::format("{} cut to {} bytes", victim_.file, size));
    EXPECT_TRUE(IsDamageReported(intact_.substr(0, size)) || victim_.may_end_early) << current_case;
    for (const auto& [path, value] : Values()) {
      const auto original = whole.find(path);
      EXPECT_TRUE(original == whole.end() || original->second == value)
          << current_case << path << " = " << value;
    }
  }
  std::printf("%zu truncations\n", count);
}

TEST_P(DamageTest, AChangedByteGivesATreeOrARefusal) {
  for (std::size_t i = 0; i < (TakesAllDamage() ? kAllFlips : kSampleSize) && !HasFailure(); ++i) {
    std::string content = intact_;
    const std::size_t at = random_() % content.size();
    const auto bits = static_cast<std::uint8_t>(1 + random_() % 255);
    content[at] = static_cast<char>(content[at] ^ bits);
    const Caps caps(fmt::format("{} with byte {} XORed by {}", victim_.file, at, bits));
    EXPECT_NO_THROW(IsDamageReported(content)) << current_case;
  }
}

// Much of SAVE.DAT is zeros, in which wrong counts could end just where the file was cut.
TEST(TruncationTest, NoBeginningOfARealSaveReadsAsAWholeOne) {
  SKIP_WITHOUT_SHARED_DATA();
  std::size_t count = 0;
  for (const std::string& slot : ListDirectory(SharedPath("fallout/saves"))) {
    if (slot == "SOURCES.tsv") continue;
    const std::string file = ReadFile(SharedPath("fallout/saves/" + slot + "/SAVE.DAT"));
    const fallout::FrontLayout front = fallout::FindFrontLayout(AsBytes(file));
    const std::size_t step = TakesAllDamage() ? 1 : 16;
    for (std::size_t size = file.size() - step; size >= front.player_offset();
         size -= step, ++count) {
      EXPECT_FALSE(Succeeds([&] { fallout::FindBodyLayout(AsBytes(file).first(size), front); }))
          << slot << " cut to " << size << " bytes";
    }
  }
  std::printf("%zu truncations\n", count);
}

std::vector<Victim> Victims() {
  const std::vector<std::string> save = {"header", "globals",  "player",
                                         "party",  "worldmap", "queue"};
  return {
      {"fallout/saves/f1-02", "SAVE.DAT", save},
      {"fallout/saves/f2-rp-02", "SAVE.DAT", save},
      {"fallout/saves/f2-rp-02", "ARTEMPLE.SAV", {"maps/ARTEMPLE"}},
      {"fallout/saves/f2-rp-02", "ARTEMPLE.SAV", {"maps/ARTEMPLE"}, true},
      {"fallout/saves/f2-rp-02", "sfallgv.sav", {"sfall"}, false, true},
      {"wasteland/assembled", "GAME1", {"game1/save", "game1/shops/0", "game1/maps/00/info"}},
  };
}

INSTANTIATE_TEST_SUITE_P(RealSaves, DamageTest, ::testing::ValuesIn(Victims()));

}  // namespace
}  // namespace wastefs::testing
