#include "tests/fallout/data/sample_game.h"

#include <stdexcept>

#include "codec/io/text.h"

namespace wastefs::testing {
namespace {

std::string WithDosLineEnds(std::string_view text) {
  std::string result;
  for (const std::string_view line : Split(text, '\n')) result.append(line).append("\r\n");
  return result.substr(0, result.size() - 2);
}

}  // namespace

std::string Replaced(std::string text, std::string_view from, std::string_view to) {
  const std::string sought = WithDosLineEnds(from);
  const std::size_t at = text.find(sought);
  if (at == std::string::npos) throw std::logic_error("the sample has no " + sought);
  return text.replace(at, sought.size(), WithDosLineEnds(to));
}

SampleGame::SampleGame(const GameFileMap& texts) : texts_(texts) {
  for (const auto& [file, text] : texts) Put(file, text);
}

std::string SampleGame::Text(std::string_view file) const {
  return ReadFile(path() + "/" + std::string(file));
}

void SampleGame::Put(std::string_view file, std::string_view text) const {
  CreateFile(path() + "/" + std::string(file), AsBytes(text));
}

std::string SampleGame::Check() const { return CheckOutput(path()); }

std::string CheckOutput(const std::string& source) {
  std::string output;
  for (const Problem& problem : OpenSource(source).Check()) output += ToLine(problem) + '\n';
  return output;
}

}  // namespace wastefs::testing
