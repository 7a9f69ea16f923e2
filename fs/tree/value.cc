#include "fs/tree/value.h"

#include <bit>

#include "codec/io/error.h"

namespace wastefs::tree {
namespace {

void StoreField(ByteSpan record, const Field& field, const Datum& datum) {
  if (field.text_size != 0) {
    SetText(record, field, std::get<std::string>(datum));
  } else if (field.storage.is_float) {
    SetNumber(record, field, std::bit_cast<std::uint32_t>(std::get<float>(datum)));
  } else {
    SetNumber(record, field, std::get<std::int64_t>(datum));
  }
}

Origin OriginOfPart(const Record& record, std::size_t offset, std::size_t size) {
  const Origin& whole = record.origin;
  if (offset > record.bytes.size() || size > record.bytes.size() - offset) {
    FailIn(whole.file, Code::kDamaged, "a record of {} bytes is too short", record.bytes.size());
  }
  return {whole.file, whole.offset ? std::optional(*whole.offset + offset) : std::nullopt,
          whole.line};
}

std::function<void(const Datum&)> SetterOf(const Record& record, const Field& field) {
  if (field.read_only) return nullptr;
  if (record.edit == nullptr) {
    return [at = record.bytes.data(), &field](const Datum& datum) {
      StoreField({at, field.offset + field.size()}, field, datum);
    };
  }
  return [bytes = record.bytes, edit = record.edit, &field](const Datum& datum) {
    StoreField(bytes, field, datum);
    edit->NoteStated(bytes, field);
  };
}

}  // namespace

bool IsSame(const Datum& left, const Datum& right) {
  const auto* a = std::get_if<float>(&left);
  const auto* b = std::get_if<float>(&right);
  if (a == nullptr || b == nullptr) return left == right;
  return std::bit_cast<std::uint32_t>(*a) == std::bit_cast<std::uint32_t>(*b);
}

Record Record::Part(std::size_t offset, std::size_t size) const {
  const Origin start = OriginOfPart(*this, offset, size == std::dynamic_extent ? 0 : size);
  return {bytes.subspan(offset, size), start, edit};
}

Type TypeOfField(const Field& field) {
  if (field.text_size != 0) {
    const Range fits{0, static_cast<std::int64_t>(field.text_size) - 1};
    return {Kind::kText, field.range.value_or(fits)};
  }
  if (field.storage.is_float) return {Kind::kReal, field.range};
  if (field.range || !field.words.empty()) return {Kind::kInteger, field.range, field.words};
  return {Kind::kInteger, StorableRange(field), {}, field.holds_bits};
}

Datum LoadField(const std::uint8_t* record, const Field& field) {
  if (field.text_size != 0)
    return std::string(GetText({record, field.offset + field.size()}, field));
  const std::int64_t number = field.Extract(LoadNumber(record + field.offset, field.storage));
  if (field.storage.is_float) return std::bit_cast<float>(static_cast<std::uint32_t>(number));
  return number;
}

Value FieldValue(const Record& record, const Field& field) {
  return {.type = TypeOfField(field),
          .origin = OriginOfPart(record, field.offset, field.size()),
          // Two pointers fit in a std::function without an allocation, and a dump makes millions.
          .get = [at = record.bytes.data(), &field] { return LoadField(at, field); },
          .set = SetterOf(record, field),
          .defines_entry = false,
          .remove = nullptr};
}

Value ConstantNumber(std::int64_t number, std::span<const Word> words) {
  return {.type = {.words = words}, .get = [number] { return Datum(number); }};
}

Value ConstantText(std::string bytes, Kind kind) {
  return {.type = {kind}, .get = [bytes = std::move(bytes)] { return Datum(bytes); }};
}

}  // namespace wastefs::tree
