#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "fs/store/folder.h"

namespace wastefs::store {

inline constexpr std::size_t kCacheSize = std::size_t{32} << 20;

// Keeps the most recently used documents, by path. One that is still in use elsewhere is found
// again even after it was dropped, so a file never has two.
class DocumentCache {
 public:
  std::shared_ptr<Document> Find(const std::string& path);
  void Add(const std::string& path, const std::shared_ptr<Document>& document);

 private:
  struct Entry {
    std::weak_ptr<Document> known;
    std::shared_ptr<Document> kept;
    std::list<Entry*>::iterator position;  // In `by_age_`, while kept.
    std::size_t footprint = 0;
    bool may_grow = false;
  };

  void Touch(Entry& entry);
  void Shrink();

  std::unordered_map<std::string, Entry> entries_;
  std::list<Entry*> by_age_;
  std::vector<Entry*> growing_;  // Documents parse lazily, so those in use are measured again.
  std::size_t total_ = 0;
};

}  // namespace wastefs::store
