#include <gmock/gmock.h>
#include <png.h>

#include "codec/io/gzip.h"
#include "tests/builders/fallout_install.h"
#include "tests/builders/manual_samples.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"

namespace wastefs::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// As libpng reads it, three bytes a pixel.
struct DecodedPng {
  explicit DecodedPng(const std::string& file) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&image, file.data(), file.size()) == 0) return;
    image.format = PNG_FORMAT_RGB;
    width = image.width;
    pixels.resize(3 * width * image.height);
    png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr);
  }

  std::vector<int> At(std::size_t x, std::size_t y) const {
    const std::size_t at = 3 * (y * width + x);
    return {pixels.at(at), pixels.at(at + 1), pixels.at(at + 2)};
  }

  std::size_t width = 0;
  Bytes pixels;
};

// ARVILLAG is map 4. Its elevation 0 has a wall at (1, 2), and elevation 1 points past the end.
Bytes SampleAutomap() {
  Bytes cells(10000);
  cells[100] = 0b00'01'10'00;
  const Bytes packed = PackLzss(cells);
  Bytes file{1};
  AppendNumber(file, kI32Be, 1925 + 5 + std::ssize(packed));
  file.resize(1925);
  StoreNumber(&file[5 + 4 * 12], kI32Be, 1925);
  StoreNumber(&file[5 + 4 * 13], kI32Be, 99999);
  AppendNumber(file, kI32Be, std::ssize(packed));
  file.push_back(1);
  Append(file, packed);
  return file;
}

std::string AutomapComplaints(OpenSource& slot) {
  std::string text;
  for (const Problem& problem : slot.Check()) {
    if (problem.file.ends_with("AUTOMAP.SAV")) text += ToLine(problem) + '\n';
  }
  return text;
}

TEST(AutomapTest, DrawsWhatCanBeReadAndNamesTheRest) {
  const Scratch scratch;
  WriteSlot(scratch.path());
  CreateFile(scratch / "AUTOMAP.SAV", Gzip(SampleAutomap()));
  OpenSource slot(scratch.path());
  const DecodedPng picture(slot.Read("maps/ARVILLAG/automap-0.png"));
  ASSERT_EQ(picture.width, 600U);
  EXPECT_GT(picture.At(4, 7)[1], picture.At(7, 7)[1]);
  EXPECT_GT(picture.At(7, 7)[1], picture.At(1, 7)[1]);
  EXPECT_THAT(slot.List("maps/ARVILLAG"), Not(Contains("automap-1.png")));
  EXPECT_THAT(AutomapComplaints(slot), HasSubstr("map 4, elevation 1 is damaged"));
}

TEST(AutomapTest, ABrokenFileLeavesTheMapsUsable) {
  const Scratch scratch;
  WriteSlot(scratch.path());
  CreateFile(scratch / "AUTOMAP.SAV", AsBytes("\x1F\x8B junk"));
  OpenSource slot(scratch.path());
  EXPECT_EQ(slot.Get("maps/ARVILLAG/vars/1"), "1");
  EXPECT_THAT(AutomapComplaints(slot), HasSubstr("error"));
}

TEST(AutomapTest, OnlyTheDamagedRealFileIsNamed) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string name : {"f1-03", "f2-04", "f2-rp-03", "f2-tc-01"}) {
    OpenSource slot(SharedPath("fallout/saves/" + name));
    EXPECT_THAT(AutomapComplaints(slot), IsEmpty()) << name;
  }
  OpenSource damaged(SharedPath("fallout/saves/f2-rp-04"));
  EXPECT_THAT(AutomapComplaints(damaged), HasSubstr("warning: is damaged"));
}

TEST(PreviewTest, IsGreyUntilThePaletteIsAtHand) {
  const Scratch scratch;
  const std::string folder = WriteInstall(scratch.path(), SampleFallout2Slot());
  std::string save = ReadFile(folder + "/SAVE.DAT");
  save[131 + 224 + 2] = 40;
  CreateFile(folder + "/SAVE.DAT", AsBytes(save));
  const std::vector<int> grey = DecodedPng(OpenSource(folder).Read("header/preview.png")).At(2, 1);
  EXPECT_GT(grey[0], 0);
  EXPECT_THAT(grey, ::testing::Each(grey[0]));

  std::string palette(33536, '\0');
  palette.replace(3 * 40, 3, "\x01\x02\x3F");
  WriteGameFiles(scratch / "data", {{"COLOR.PAL", palette}});
  EXPECT_THAT(DecodedPng(OpenSource(folder).Read("header/preview.png")).At(2, 1),
              ::testing::ElementsAre(4, 8, 252));
}

TEST(ReadmePictureTest, IsWhatTheSampleDraws) {
  const Scratch scratch;
  WriteManualSamples(scratch.path());
  const DecodedPng drawn(OpenSource(scratch / "COAST").Read("data/worldmap/map.png"));
  ASSERT_EQ(drawn.width, 1050U);
  EXPECT_TRUE(drawn.pixels == DecodedPng(ReadFile(CheckoutPath("docs/coast.png"))).pixels)
      << "draw it again: wastefs get COAST data/worldmap/map.png > docs/coast.png";
}

}  // namespace
}  // namespace wastefs::testing
