#include "codec/fallout/data/messages.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"

namespace wastefs::fallout {
namespace {

constexpr std::size_t kLongestMessageField = 1023;

// Walks over the {fields} of a file, and notes the first thing that the engine would refuse.
class MessageScanner {
 public:
  explicit MessageScanner(std::string_view file) : file_(file) {}

  std::optional<std::string_view> NextField() {
    const std::size_t open = file_.find('{', at_);
    const std::size_t stray = file_.substr(0, open).find('}', at_);
    if (stray != std::string_view::npos) Refuse(stray, "a } that closes nothing");
    if (open == std::string_view::npos) return std::nullopt;
    const std::size_t close = file_.find('}', open);
    if (close == std::string_view::npos) {
      Refuse(open, "a { that is never closed");
      return std::nullopt;
    }
    at_ = close + 1;
    return file_.substr(open + 1, close - open - 1);
  }

  void RefuseField(std::string_view field, std::string_view why) {
    Refuse(static_cast<std::size_t>(field.data() - file_.data()), why);
  }

  const std::optional<Problem>& fault() const { return fault_; }

 private:
  void Refuse(std::size_t offset, std::string_view why) {
    if (fault_) return;
    const auto breaks = std::count(file_.data(), file_.data() + offset, '\n');
    fault_ = Problem{.line = static_cast<std::size_t>(breaks) + 1, .cause = std::string(why)};
  }

  std::string_view file_;
  std::size_t at_ = 0;
  std::optional<Problem> fault_;
};

void AppendWithoutLineEnds(std::string& out, std::string_view field) {
  for (std::size_t end = 0; (end = field.find('\n')) != std::string_view::npos;) {
    out += field.substr(0, end > 0 && field[end - 1] == '\r' ? end - 1 : end);
    field.remove_prefix(end + 1);
  }
  out += field;
}

std::optional<std::int64_t> ParseMessageId(std::string_view field) {
  std::string digits;
  AppendWithoutLineEnds(digits, field);
  return ParseDecimal(std::string_view(digits).substr(digits.starts_with('+') ? 1 : 0));
}

}  // namespace

Messages::Messages(std::string_view file) {
  MessageScanner scanner(file);
  texts_.reserve(file.size());
  while (const auto number = scanner.NextField()) {
    const auto text = scanner.NextField() ? scanner.NextField() : std::nullopt;
    if (!text) {
      scanner.RefuseField(*number, "a message that lacks one of {id}{sound}{text}");
      break;
    }
    const auto id = ParseMessageId(*number);
    if (!id) {
      // The fields may be out of step from here on, which would put texts under the wrong ids.
      scanner.RefuseField(*number, "a message id that is not a number");
      break;
    }
    const std::size_t offset = texts_.size();
    AppendWithoutLineEnds(texts_, *text);
    spans_.push_back({*id, offset, texts_.size() - offset, *text});
    if (spans_.back().size > kLongestMessageField) {
      scanner.RefuseField(*text, "a text of more than 1023 bytes");
    }
  }
  if (!std::ranges::is_sorted(spans_, {}, &Span::id))
    std::ranges::stable_sort(spans_, {}, &Span::id);
  fault_ = scanner.fault();
}

const Messages::Span* Messages::FindSpan(std::int64_t id) const {
  const auto after = std::ranges::upper_bound(spans_, id, {}, &Span::id);
  return after != spans_.begin() && after[-1].id == id ? &after[-1] : nullptr;
}

std::optional<std::string_view> Messages::Find(std::int64_t id) const {
  const Span* const span = FindSpan(id);
  if (span == nullptr) return std::nullopt;
  return std::string_view(texts_).substr(span->offset, span->size);
}

std::vector<std::int64_t> Messages::Ids() const {
  std::vector<std::int64_t> ids;
  for (const Span& span : spans_) {
    if (ids.empty() || ids.back() != span.id) ids.push_back(span.id);
  }
  return ids;
}

void Messages::Set(TextEdit& file, std::int64_t id, std::string_view text) const {
  using namespace std::string_view_literals;
  if (text.find_first_of("{}\r\n\0\x1A"sv) != std::string_view::npos) {
    Fail(Code::kInvalid, "a message cannot hold a brace or a line end");
  }
  if (text.size() > kLongestMessageField) {
    Fail(Code::kOutOfRange, "a message has at most {} bytes", kLongestMessageField);
  }
  if (const Span* const span = FindSpan(id)) return file.Replace(span->field, std::string(text));
  if (fault_) throw Error(*fault_).As(Code::kInvalid, "the game would not reach a new message");
  // On Windows the game stops reading at a Ctrl-Z.
  const std::size_t stop = file.text().find('\x1A', file.text().rfind('}') + 1);
  const std::string record = fmt::format("{{{}}}{{}}{{{}}}", id, text);
  if (stop == std::string_view::npos) {
    file.AddLinesAfter(file.End(), record);
  } else {
    file.InsertAfter(file.text().substr(stop, 0), record + "\r\n", TextEdit::kLineRank);
  }
}

}  // namespace wastefs::fallout
