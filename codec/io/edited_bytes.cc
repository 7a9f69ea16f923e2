#include "codec/io/edited_bytes.h"

#include <algorithm>

namespace wastefs {

void EditedBytes::Watch(ByteView bytes) {
  const bool is_watched = Before(bytes).data() != bytes.data();
  if (!is_watched && !bytes.empty()) copies_.try_emplace(bytes.data(), ToBytes(bytes));
}

ByteView EditedBytes::Before(ByteView record) const {
  auto next = copies_.upper_bound(record.data());
  if (next == copies_.begin()) return record;
  const auto& [start, copy] = *--next;
  const std::size_t offset =
      reinterpret_cast<std::uintptr_t>(record.data()) - reinterpret_cast<std::uintptr_t>(start);
  if (offset + record.size() > copy.size()) return record;
  return ByteView(copy).subspan(offset, record.size());
}

bool EditedBytes::HasChanged(ByteView record) const {
  return AsText(Before(record)) != AsText(record);
}

std::int64_t EditedBytes::Before(ByteView record, const Field& field) const {
  return GetNumber(Before(record), field);
}

bool EditedBytes::HasChanged(ByteView record, const Field& field) const {
  return Before(record, field) != GetNumber(record, field);
}

void EditedBytes::NoteStated(ByteView record, const Field& field) {
  statements_.emplace(record.data() + field.offset, Statement{field.mask, statements_.size() + 1});
}

std::size_t EditedBytes::WhenStated(ByteView record, const Field& field) const {
  std::size_t order = 0;
  for (auto [each, end] = statements_.equal_range(record.data() + field.offset); each != end;
       ++each) {
    const Statement& stated = each->second;
    if (stated.mask == 0 || field.mask == 0 || (stated.mask & field.mask) != 0) {
      order = std::max(order, stated.order);
    }
  }
  return order;
}

void EditedBytes::Follow(ByteSpan record, const Field& field, std::int64_t number) const {
  if (!IsStated(record, field)) SetNumber(record, field, number);
}

}  // namespace wastefs
