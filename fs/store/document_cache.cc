#include "fs/store/document_cache.h"

#include <utility>

namespace wastefs::store {

std::shared_ptr<Document> DocumentCache::Find(const std::string& path) {
  const auto found = entries_.find(path);
  if (found == entries_.end()) return nullptr;
  std::shared_ptr<Document> document = found->second.known.lock();
  if (document) Touch(found->second);
  return document;
}

void DocumentCache::Add(const std::string& path, const std::shared_ptr<Document>& document) {
  Entry& entry = entries_[path];
  entry.known = document;
  Touch(entry);
}

void DocumentCache::Touch(Entry& entry) {
  const bool was_kept = entry.kept != nullptr;
  if (was_kept) {
    by_age_.splice(by_age_.end(), by_age_, entry.position);
  } else {
    entry.position = by_age_.insert(by_age_.end(), &entry);
  }
  entry.kept = entry.known.lock();
  const bool was_growing = std::exchange(entry.may_grow, true);
  if (!was_growing) growing_.push_back(&entry);
  if (!was_kept || !was_growing) Shrink();
}

void DocumentCache::Shrink() {
  std::erase_if(growing_, [&](Entry* entry) {
    total_ -= entry->footprint;
    entry->footprint = entry->kept ? entry->kept->Footprint() : 0;
    total_ += entry->footprint;
    entry->may_grow = entry->kept.use_count() > 1;
    return !entry->may_grow;
  });
  while (total_ > kCacheSize && by_age_.size() > 1) {
    Entry& oldest = *by_age_.front();
    by_age_.pop_front();
    total_ -= std::exchange(oldest.footprint, 0);
    oldest.kept.reset();
  }
}

}  // namespace wastefs::store
