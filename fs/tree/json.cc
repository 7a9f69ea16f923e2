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

// A dump has millions of plain names, and the library's writer is slow to set up.
void AppendJsonString(std::string& out, std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) {
    ((out += '"') += text) += '"';
  } else {
    out += nlohmann::json(Printable(text)).dump();
  }
}

// Prints paths, which come in the order of a walk, as the members of nested objects.
class JsonPrinter final : public Printer {
 public:
  // All paths of the walk go on from `prefix`. Without a sink it keeps all its text.
  JsonPrinter(const ValueText& values, const std::string& prefix, bool is_stamped, const Sink* sink)
      : values_(values), prefix_(prefix), is_stamped_(is_stamped), sink_(sink), path_(prefix) {}

  void PrintValue(std::string_view below, const Type& type, const Datum& datum,
                  bool is_writable) override {
    printed_.clear();
    const bool is_number = values_.Append(printed_, type, datum);
    PrintKey(FromRoot(below), !is_writable);
    is_number ? void(text_ += printed_) : AppendJsonString(text_, printed_);
    if (is_stamped_) baseline_.Add(path_, printed_);
    FlushIfFull();
  }

  void PrintDamage(std::string_view below, const Error& error) override {
    PrintKey(FromRoot(below), true);
    AppendJsonString(text_, fmt::format("cannot be read: {}", error.what()));
  }

  std::unique_ptr<Printer> NewPart(std::string_view directory) const override {
    auto part = std::make_unique<JsonPrinter>(values_, prefix_, is_stamped_, nullptr);
    part->text_.reserve(kPartSize);
    part->open_ = part->home_ = prefix_ + std::string(directory);
    part->line_start_.append(2 * static_cast<std::size_t>(std::ranges::count(part->home_, '/')),
                             ' ');
    return part;
  }

  void Join(Printer& printer) override {
    auto& part = static_cast<JsonPrinter&>(printer);
    if (part.text_.empty()) return;
    part.MoveTo(part.home_);
    MoveTo(part.home_);
    if (!std::exchange(is_first_, false)) text_ += ',';
    text_ += part.text_;
    baseline_.Join(part.baseline_);
    FlushIfFull();
  }

  void Finish(Baselines* baselines, const Place& place) {
    if (!baseline_.empty()) {
      baselines->NoteRead(baselines->LocationOf(place), baseline_);
      PrintKey(kStampKey, false);
      AppendJsonString(text_, Trim(StampCode(baseline_.digest()) + ' ' + place.Path()));
    }
    MoveTo("");
    (*sink_)(text_ += "\n}\n");
  }

 private:
  const std::string& FromRoot(std::string_view below) {
    return path_.erase(prefix_.size()).append(below);
  }

  void FlushIfFull() {
    if (sink_ == nullptr || text_.size() < kPieceSize) return;
    (*sink_)(text_);
    text_.clear();
  }

  void PrintName(std::string_view name) {
    if (!std::exchange(is_first_, false)) text_ += ',';
    AppendJsonString(text_ += line_start_, name);
    (text_ += ':') += ' ';
  }

  void PrintKey(std::string_view path, bool is_comment) {
    const std::size_t name = path.rfind('/') + 1;
    MoveTo(path.substr(0, name));
    is_comment ? PrintName('#' + std::string(path.substr(name))) : PrintName(path.substr(name));
  }

  // Closes and opens objects until this one, with a final slash, is the innermost.
  void MoveTo(std::string_view directory) {
    while (!directory.starts_with(open_)) {
      open_.erase(open_.rfind('/', open_.size() - 2) + 1);
      (text_ += line_start_.erase(line_start_.size() - 2)) += '}';
    }
    while (open_.size() < directory.size()) {
      const std::string_view rest = directory.substr(open_.size());
      const std::string_view name = rest.substr(0, rest.find('/'));
      PrintName(name);
      text_ += '{';
      (open_ += name) += '/';
      line_start_ += "  ";
      is_first_ = true;
    }
  }

  const ValueText& values_;
  const std::string& prefix_;
  bool is_stamped_;
  const Sink* sink_;
  std::string text_ = sink_ != nullptr ? "{" : "";
  BaselineRecorder baseline_;
  std::string home_;  // The object that a part's members are in.
  std::string open_;  // The innermost open object.
  std::string line_start_ = "\n  ";
  bool is_first_ = true;
  std::string path_;  // These two are kept for their capacity.
  std::string printed_;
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
  const std::string prefix = WithSlash(is_value ? place.parent()->path() : place.Path());
  JsonPrinter printer(tree.text(), prefix, baselines != nullptr, &sink);
  Walk(tree, place, printer);
  printer.Finish(baselines, place);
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
  std::string json;
  AppendJsonString(json, text);
  return json;
}

std::string JsonValue(const Printed& value) {
  return value.is_number ? value.text : JsonString(value.text);
}

}  // namespace wastefs::tree
