#include "fs/tree/explain.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <vector>

#include "codec/io/text.h"
#include "fs/tree/json.h"
#include "fs/tree/open_directory.h"

namespace wastefs::tree {
namespace {

constexpr std::size_t kLabelWidth = 14;

struct Description {
  std::string_view meaning{};
  std::string_view also_changes{};
  bool is_of_directory_above = false;
};

using PathNames = std::span<const std::string_view>;

bool EndsWithPattern(PathNames path, std::string_view pattern) {
  if (pattern.ends_with("/...")) {
    pattern.remove_suffix(4);
    while (!path.empty() && !EndsWithPattern(path, pattern)) path = path.first(path.size() - 1);
    return !path.empty();
  }
  const std::vector<std::string_view> names = Split(pattern, '/');
  if (names.size() > path.size()) return false;
  return std::ranges::equal(names, path.last(names.size()), [](auto wanted, auto name) {
    return wanted.starts_with('*') ? name.ends_with(wanted.substr(1)) : wanted == name;
  });
}

std::string_view DescriptionsAbove(const Place& place) {
  for (const OpenDirectory* in = place.parent().get(); in->parent(); in = in->parent().get()) {
    const Node& node = in->parent()->entries()[in->index_in_parent()].node;
    const auto* const directory = std::get_if<Directory>(&node);
    if (directory != nullptr && !directory->descriptions.empty()) return directory->descriptions;
  }
  return {};
}

// Of the path itself, or else of the nearest directory above it that has one.
Description DescriptionOf(const Place& place) {
  const std::string path = (place.type() == FileType::kSheet ? place.AsDirectory() : place).Path();
  const std::vector<std::string_view> names = Split(path, '/');
  const std::vector<std::string_view> rows = Split(DescriptionsAbove(place), '\n');
  for (std::size_t depth = names.size(); depth > 0; --depth) {
    for (const std::string_view row : rows) {
      std::vector<std::string_view> cells = Split(row, '|');
      const auto matches = [&](std::string_view pattern) {
        return !pattern.empty() && EndsWithPattern(PathNames(names).first(depth), pattern);
      };
      if (std::ranges::none_of(Split(cells[0], ' '), matches)) continue;
      cells.resize(3);
      const bool is_own = depth == names.size();
      return {cells[1], is_own ? cells[2] : "", !is_own};
    }
  }
  return {};
}

std::string WhatItTakes(const Type& type) {
  std::string takes;
  if (type.kind == Kind::kInteger && type.holds_bits) {
    takes = fmt::format("a whole number from {} to {}; its bits open as NAME.bits/",
                        type.range->min, type.range->max);
  } else if (type.range) {
    const char* const form = type.kind == Kind::kInteger ? "a whole number from {} to {}"
                             : type.kind == Kind::kReal  ? "a number from {} to {}"
                             : type.kind == Kind::kCells ? "cells in hex, each from {:x} to {:x}"
                                                         : "text of {} to {} bytes";
    takes = fmt::format(fmt::runtime(form), type.range->min, type.range->max);
  } else if (type.words.empty()) {
    takes = type.kind == Kind::kInteger || type.kind == Kind::kReal ? "a number" : "text";
  }
  if (!type.words.empty()) takes += (takes.empty() ? "one of " : ", or one of ") + WordsText(type);
  return takes;
}

std::string DetailsOf(const Place& place, Notation notation) {
  const auto& explain = place.parent()->listing().explain;
  const bool is_entry = place.type() != FileType::kSheet && place.type() != FileType::kRemove;
  return explain && is_entry ? explain(place.entry(), notation) : "";
}

std::string ExplainAsText(const Place& place, const ValueText& text) {
  const bool is_value = place.type() == FileType::kValue;
  const Properties properties = DescribePlace(place);
  const std::string path = place.Path().empty() ? "/" : place.Path();
  std::string page = is_value ? fmt::format("{} = {}\n", path, text.Print(place.value()).text)
                              : fmt::format("{}: {}\n", path, properties.front().second);
  const Description description = DescriptionOf(place);
  page += Paragraph(description.is_of_directory_above ? "Part of" : "What", description.meaning);
  if (!place.IsWritable()) {
    page += Paragraph("Takes", "nothing: it is read-only");
  } else {
    if (is_value) page += Paragraph("Takes", WhatItTakes(place.value().type));
    page += Paragraph("Also changes", description.also_changes);
  }
  std::string stored;
  for (const auto& [key, value] : properties) {
    if (key == "file") stored = value;
    if (key == "offset" || key == "line")
      stored += fmt::format("{}{} {}", stored.empty() ? "" : ", ", key, value);
  }
  return page + Paragraph("Stored in", stored) + DetailsOf(place, Notation::kText);
}

std::string ExplainAsJson(const Place& place, const ValueText& text) {
  std::string json = fmt::format("{{\n  \"path\": {},\n  \"writable\": {}",
                                 JsonString(place.Path()), place.IsWritable());
  const auto add = [&json](std::string_view key, std::string_view value) {
    json += fmt::format(",\n  \"{}\": {}", key, value);
  };
  for (const auto& [key, value] : DescribePlace(place)) {
    if (key == "range" || key == "length" || key == "words") continue;
    add(key, key == "offset" || key == "line" ? value : JsonString(value));
  }
  if (place.type() == FileType::kValue) {
    const Type& type = place.value().type;
    add("value", JsonValue(text.Print(place.value())));
    if (const auto& range = type.range) {
      const bool is_text = type.kind == Kind::kText || type.kind == Kind::kAsciiText;
      add(is_text ? "length" : "range",
          fmt::format(R"({{"min": {}, "max": {}}})", range->min, range->max));
    }
    std::vector<std::string> words;
    for (const Word& word : type.words) words.push_back(JsonString(word.text));
    if (!words.empty()) add("words", fmt::format("[{}]", fmt::join(words, ", ")));
  }
  const Description description = DescriptionOf(place);
  if (!description.meaning.empty()) {
    add(description.is_of_directory_above ? "part_of" : "description",
        JsonString(description.meaning));
  }
  if (!description.also_changes.empty() && place.IsWritable()) {
    add("also_changes", JsonString(description.also_changes));
  }
  const std::string details = DetailsOf(place, Notation::kJson);
  return json + (details.empty() ? "" : ",\n  ") + details + "\n}\n";
}

}  // namespace

std::string Explain(const Place& place, const ValueText& text, Notation notation) {
  return notation == Notation::kJson ? ExplainAsJson(place, text) : ExplainAsText(place, text);
}

std::string Paragraph(std::string_view label, std::string_view text) {
  if (text.empty()) return "";
  std::string lines;
  std::string line = fmt::format("{:{}}", std::string(label) + ':', kLabelWidth - 1);
  for (const std::string_view word : Split(text, ' ')) {
    if (line.size() > kLabelWidth && line.size() + 1 + word.size() > kExplanationWidth) {
      lines += line + '\n';
      line.assign(kLabelWidth - 1, ' ');
    }
    line.append(" ").append(word);
  }
  return lines + line + '\n';
}

}  // namespace wastefs::tree
