#pragma once

#include <string>
#include <utility>
#include <vector>

#include "fs/cli/terminal.h"
#include "fs/tree/json.h"

// The lists that diff, check and log print. Members and items are JSON text already.
namespace wastefs::cli {

using JsonMembers = std::vector<std::pair<std::string, std::string>>;

inline std::string JsonObject(const JsonMembers& members) {
  std::string json;
  for (const auto& [key, value] : members) {
    json += (json.empty() ? "" : ", ") + tree::JsonString(key) + ": " + value;
  }
  return '{' + json + '}';
}

template <class Item, class ToJson>
std::string JsonArray(const std::vector<Item>& items, ToJson to_json, const char* gap = ", ") {
  std::string json;
  for (const Item& item : items) json += (json.empty() ? "" : gap) + to_json(item);
  return '[' + json + ']';
}

// An item a line.
template <class Item, class ToJson>
void PrintJsonList(const std::vector<Item>& items, ToJson to_json) {
  Print(JsonArray(items, to_json, ",\n ") + '\n');
}

}  // namespace wastefs::cli
