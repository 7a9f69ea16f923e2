#pragma once

#include <string>
#include <string_view>

#include "fs/fallout/view/data/data_files.h"
#include "fs/fallout/view/data/key_values.h"

namespace wastefs::fallout::data {

// One section of an INI text, which is a file or lines that this edit adds to one.
struct SectionPlace {
  DataFiles* data = nullptr;
  const world::SectionRule* rule = nullptr;
  TextEdit* edit = nullptr;
  SourceText* source = nullptr;
  const Ini* ini = nullptr;
  const IniSection* section = nullptr;
  std::shared_ptr<const Ini> owner{};  // Of a new section's `ini`.
};

// Its keys, their parts and its display names. Setting a key that it lacks adds that key.
void ListSection(tree::Listing& listing, const SectionPlace& place);

// Adds a section with its required keys to the file of `beside`, after that section if it has one.
// `title` is the first value of the keys that name it.
SectionPlace AddSection(const SectionPlace& beside, const std::string& name,
                        std::string_view title);

void RemoveSection(const SectionPlace& place);

}  // namespace wastefs::fallout::data
