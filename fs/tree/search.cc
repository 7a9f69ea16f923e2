#include "fs/tree/search.h"

#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/tree/walk.h"

namespace wastefs::tree {
namespace {

constexpr std::size_t kMostSearchWords = 31;
constexpr std::size_t kShortestPlural = 4;

// Gaps are skipped, so that "geck" and "G.E.C.K." find each other.
bool BeginsWithWord(std::string_view slug, std::string_view word) {
  for (const char letter : slug) {
    if (word.starts_with('_')) word.remove_prefix(1);
    if (word.empty() || (letter != '_' && letter != word.front())) break;
    if (letter != '_') word.remove_prefix(1);
  }
  return word.empty();
}

bool StartsAnyWord(std::string_view slug, std::string_view word) {
  for (std::size_t at = 0; (at = slug.find(word.front(), at)) != std::string_view::npos; ++at) {
    if ((at == 0 || slug[at - 1] == '_') && BeginsWithWord(slug.substr(at), word)) return true;
  }
  return false;
}

}  // namespace

Search::Search(Tree& tree, const std::vector<std::string>& words) : tree_(tree) {
  for (const std::string& typed : words) {
    for (const std::string_view word : Split(typed, ' ')) {
      if (std::string slug = Slug(word); !slug.empty()) words_.push_back(std::move(slug));
    }
  }
  if (words_.empty() || words_.size() > kMostSearchWords) {
    Fail(Code::kInvalid, "search for 1 to {} words of letters or digits", kMostSearchWords);
  }
  all_ = (std::uint32_t{1} << words_.size()) - 1;
}

Matched Search::Match(std::string_view text) const {
  const std::string slug = Slug(text);
  Matched matched;
  for (std::size_t i = 0; i < words_.size(); ++i) {
    std::string_view word = words_[i];
    if (StartsAnyWord(slug, word)) matched.starts |= 1U << i;
    if (word.size() >= kShortestPlural && word.ends_with('s')) word.remove_suffix(1);
    if (slug.find(word) != std::string::npos) matched.parts |= 1U << i;
  }
  matched.parts |= matched.starts;
  return matched;
}

void Search::Add(Matched own, Matched around, Found found) {
  const bool is_best = own.starts != 0 && (own.starts | around.starts) == all_;
  (is_best ? best_ : others_).push_back(std::move(found));
}

void Search::VisitDirectory(const Place& directory) {
  const std::shared_ptr<const OpenDirectory> open = tree_.Open(directory);
  if (open->listing().search) return open->listing().search(*this, directory);
  const Matched around = Match(open->path());
  for (std::size_t i = 0; i < open->entries().size(); ++i) {
    if (!open->entries()[i].IsInSheets()) continue;
    if (const auto damage = DamageIn([&] { VisitEntry(Place(open, i), around); }))
      NoteDamage(*damage);
  }
}

void Search::VisitEntry(const Place& place, Matched around) {
  Matched own = Match(place.entry().name);
  if (place.type() == FileType::kValue) {
    const Printed value = tree_.text().Print(place.value());
    if (!value.is_number && place.value().type.kind != Kind::kCells) own = own | Match(value.text);
    if (Wants(own, around)) Add(own, around, {place.Path(), "= " + value.text});
  } else if (place.type() == FileType::kDirectory) {
    if (Wants(own, around)) {
      const std::string summary = EntrySummary(ValuesDirectlyIn(tree_, place));
      Add(own, around, {place.Path(), summary.empty() ? "a folder" : summary});
    }
    VisitDirectory(place);
  }
}

std::vector<Found> Search::TakeResults() {
  std::vector<Found> results = std::move(best_.empty() ? others_ : best_);
  std::ranges::stable_sort(results, {}, &Found::kind);
  return results;
}

}  // namespace wastefs::tree
