#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "tests/builders/fallout_slot.h"
#include "tests/support/files.h"
#include "tests/support/open_source.h"

namespace wastefs::testing {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

using FileContents = std::map<std::string, std::string>;

// Inflated where they are compressed.
std::string Decoded(const std::string& file);
FileContents DecodedFiles(const std::string& folder);
FileContents DecodedFiles(const SlotSpec& slot);

// The names of the files that differ, since a failure that printed their bytes would help nobody.
std::vector<std::string> DifferingFiles(const FileContents& left, const FileContents& right);

// What `check` prints.
std::string CheckLines(const std::string& source);

std::string RealSlot(const std::string& name);
std::vector<std::string> RealSlotNames();

// A generated slot in a scratch folder.
class SlotTest : public ::testing::Test {
 protected:
  SlotTest() { Make(SampleFallout2Slot()); }

  // In place of the one before.
  void Make(const SlotSpec& slot);

  std::string In(const std::string& name) const { return path + "/" + name; }
  void Overwrite(const std::string& name, const std::string& content) const;

  // Each opens the slot anew, so that only what is on disk counts. Set returns an errno or 0.
  std::string Get(const std::string& value) const { return OpenSource(path).Get(value); }
  std::vector<std::string> List(const std::string& directory) const;
  int Set(const std::vector<tree::Assignment>& lines);
  int Write(const std::string& file, const std::string& content);
  int MakeDirectory(const std::string& directory);

  // How the files differ from what the builder makes of `spec`, which a test may have changed.
  std::vector<std::string> Unexpected() const;

  Scratch scratch;
  SlotSpec spec;
  std::string path;
  std::string refusal;

 private:
  template <class Edit>
  int Attempt(const Edit& edit);

  int slots_made_ = 0;
};

}  // namespace wastefs::testing
