#include "fs/tree/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

constexpr std::size_t kDeepestJson = 256;

// Prints paths, which come in the order of a walk, as nested objects.
class JsonPrinter {
 public:
  explicit JsonPrinter(const Sink& sink) : out_(sink) { out_.text += '{'; }

  void PrintMember(std::string_view path, bool is_comment, std::string_view json) {
    CloseObjectsUnlessAbove(path);
    for (std::size_t end = 0; (end = path.find('/', open_.size())) != std::string_view::npos;) {
      PrintKey(path.substr(open_.size(), end - open_.size()));
      out_.text += '{';
      open_ = path.substr(0, end + 1);
      ++depth_;
      is_first_ = true;
    }
    const std::string_view name = path.substr(open_.size());
    is_comment ? PrintKey(fmt::format("#{}", name)) : PrintKey(name);
    out_.text += json;
    out_.FlushIfFull();
  }

  void Finish() {
    CloseObjectsUnlessAbove("");
    out_.text += "\n}\n";
    out_.Flush();
  }

 private:
  void StartLine() { out_.text.append(1, '\n').append(2 * depth_, ' '); }

  void PrintKey(std::string_view key) {
    if (!std::exchange(is_first_, false)) out_.text += ',';
    StartLine();
    out_.text.append(JsonString(key)).append(": ");
  }

  void CloseObjectsUnlessAbove(std::string_view path) {
    while (!path.starts_with(open_)) {
      open_.resize(open_.rfind('/', open_.size() - 2) + 1);
      --depth_;
      StartLine();
      out_.text += '}';
    }
  }

  SinkBuffer out_;
  std::string open_;  // The path of the innermost open object, with a final slash.
  std::size_t depth_ = 1;
  bool is_first_ = true;
};

// Reads events and builds no document, so that order and repeated keys mean what they do in a
// sheet.
class JsonAssignments final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit JsonAssignments(const TakeLine& take) : take_(take) {}

  bool null() override { return Refuse("null"); }
  bool boolean(bool value) override { return Add(value ? "1" : "0"); }
  bool number_integer(number_integer_t value) override { return Add(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return Add(std::to_string(value)); }
  bool number_float(number_float_t, const string_t& typed) override {
    // Many tools write a whole number as 5.0.
    return Add(typed.ends_with(".0") ? typed.substr(0, typed.size() - 2) : typed);
  }
  bool string(string_t& value) override { return Add(std::move(value)); }
  bool binary(binary_t&) override { return Refuse("binary data"); }
  bool start_array(std::size_t) override { return Refuse("an array"); }
  bool end_array() override { return true; }

  bool start_object(std::size_t) override {
    if (keys_.size() == kDeepestJson)
      Fail(Code::kInvalid, "the JSON nests deeper than {}", kDeepestJson);
    keys_.emplace_back();
    return true;
  }
  bool key(string_t& name) override {
    if (name.size() > PATH_MAX) Fail(Code::kTooLarge, "{} is too long for a path", Quoted(name));
    keys_.back() = name;
    return true;
  }
  bool end_object() override {
    keys_.pop_back();
    return true;
  }

  bool parse_error(std::size_t, const std::string&,
                   const nlohmann::json::exception& error) override {
    const std::string_view message = error.what();
    Fail(Code::kInvalid, "bad JSON: {}", message.substr(message.find(' ') + 1, 200));
  }

 private:
  std::string Path() const {
    std::string path;
    for (const std::string& name : keys_) path = JoinPath(path, name);
    return path;
  }

  bool Add(std::string text) {
    const auto is_comment = [](const std::string& name) { return name.starts_with('#'); };
    if (std::none_of(keys_.begin(), keys_.end(), is_comment)) {
      if (text.size() > kLongestLine) Refuse("a text beyond the limit of a line");
      take_({Path(), std::move(text)});
    }
    return true;
  }

  bool Refuse(std::string_view what) const {
    FailAt(Path(), Code::kInvalid, "expected a number, text or an object, got {}", what);
  }

  std::vector<std::string> keys_;
  const TakeLine& take_;
};

}  // namespace

void PrintJson(Tree& tree, const Place& place, Baselines* baselines, const Sink& sink) {
  const bool is_value = place.type() == FileType::kValue;
  const std::string directory = is_value ? place.parent()->path() : place.Path();
  std::string path = directory.empty() ? "" : directory + '/';
  const std::size_t prefix = path.size();
  JsonPrinter printer(sink);
  BaselineRecorder baseline;
  const auto print_value = [&](std::string_view below, const Value& value) {
    const Printed printed = tree.text().Print(value);
    printer.PrintMember(path.erase(prefix).append(below), !value.set, JsonValue(printed));
    if (baselines != nullptr) baseline.Add(path, printed.text);
  };
  Walk(tree, place, print_value, [&](std::string_view below, const Error& error) {
    const std::string damage = fmt::format("cannot be read: {}", error.what());
    printer.PrintMember(JoinPath(directory, below), true, JsonString(damage));
  });
  if (!baseline.empty()) {
    baselines->NoteRead(baselines->LocationOf(place), baseline);
    const std::string stamp = StampCode(baseline.digest()) + ' ' + place.Path();
    printer.PrintMember(kStampKey, false, JsonString(Trim(stamp)));
  }
  printer.Finish();
}

bool LooksLikeJson(std::string_view text) { return Trim(TypedText(text)).starts_with('{'); }

Lines ParseJson(std::string_view text) {
  return [text](const TakeLine& take) {
    JsonAssignments assignments(take);
    nlohmann::json::sax_parse(text, &assignments);
  };
}

// Searching spares a second parse. Inside a string, the key's quotes would be escaped.
std::optional<Stamp> FindJsonStamp(std::string_view text) {
  const std::string key = JsonString(kStampKey);
  const std::size_t at = text.rfind(key);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view rest = Trim(text.substr(at + key.size(), kLongestLine));
  if (!rest.starts_with(':')) return std::nullopt;
  std::istringstream value{std::string(rest.substr(1))};
  try {
    nlohmann::json json;
    value >> json;
    const auto stamp = json.get<std::string>();
    return Stamp{ParseStampCode(stamp), stamp.substr(std::min(stamp.find(' '), stamp.size()))};
  } catch (const nlohmann::json::exception&) {
    return Stamp();
  }
}

std::string JsonString(std::string_view text) {
  // A dump has millions of plain names, and the library's writer is slow to set up.
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) return '"' + std::string(text) + '"';
  return nlohmann::json(Printable(text)).dump();
}

std::string JsonValue(const Printed& value) {
  return value.is_number ? value.text : JsonString(value.text);
}

}  // namespace wastefs::tree
