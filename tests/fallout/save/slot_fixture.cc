#include "tests/fallout/save/slot_fixture.h"

#include "codec/io/gzip.h"

namespace wastefs::testing {

std::string Decoded(const std::string& file) {
  return IsGzip(AsBytes(file)) ? std::string(AsText(Gunzip(AsBytes(file)))) : file;
}

FileContents DecodedFiles(const std::string& folder) {
  FileContents files = ReadFiles(folder);
  for (auto& [name, content] : files) content = Decoded(content);
  return files;
}

FileContents DecodedFiles(const SlotSpec& slot) {
  FileContents files;
  for (const auto& [name, bytes] : BuildSlot(slot))
    files[name] = Decoded(std::string(AsText(bytes)));
  return files;
}

std::vector<std::string> DifferingFiles(const FileContents& left, const FileContents& right) {
  FileContents all = left;
  all.insert(right.begin(), right.end());
  std::vector<std::string> names;
  for (const auto& [name, content] : all) {
    if (!left.contains(name) || !right.contains(name) || right.at(name) != content) {
      names.push_back(name);
    }
  }
  return names;
}

std::string CheckLines(const std::string& source) {
  std::string lines;
  for (const Problem& problem : OpenSource(source).Check()) lines += ToLine(problem) + '\n';
  return lines;
}

std::string RealSlot(const std::string& name) { return SharedPath("fallout/saves/" + name); }

std::vector<std::string> RealSlotNames() {
  std::vector<std::string> names = ListDirectory(SharedPath("fallout/saves"));
  std::erase(names, "SOURCES.tsv");
  return names;
}

void SlotTest::Make(const SlotSpec& slot) {
  spec = slot;
  path = scratch / ("SLOT" + std::to_string(++slots_made_));
  WriteSlot(path, spec);
}

void SlotTest::Overwrite(const std::string& name, const std::string& content) const {
  CreateFile(In(name), AsBytes(content));
}

std::vector<std::string> SlotTest::List(const std::string& directory) const {
  return OpenSource(path).List(directory);
}

template <class Edit>
int SlotTest::Attempt(const Edit& edit) {
  OpenSource source(path);
  const int code = edit(source);
  refusal = source.refusal();
  return code;
}

int SlotTest::Set(const std::vector<tree::Assignment>& lines) {
  return Attempt([&](OpenSource& source) { return source.Set(lines); });
}

int SlotTest::Write(const std::string& file, const std::string& content) {
  return Attempt([&](OpenSource& source) { return source.Write(file, content); });
}

int SlotTest::MakeDirectory(const std::string& directory) {
  return Attempt([&](OpenSource& source) { return source.MakeDirectory(directory); });
}

std::vector<std::string> SlotTest::Unexpected() const {
  return DifferingFiles(DecodedFiles(path), DecodedFiles(spec));
}

}  // namespace wastefs::testing
