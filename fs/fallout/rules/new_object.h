#pragma once

#include <cstdint>

#include "fs/fallout/view/save/object_view.h"

// The size and art of a new object do not follow from its pid. They come from its `record` in a
// sheet, from another object with that pid, or from what is known of the game; never from a guess.
namespace wastefs::fallout {

inline constexpr std::string_view kRecordName = "record";

// A request is named by a pid or by the name of an item.
std::int32_t PidOfNewItem(const Scene& scene, const NewEntry& request);
Object& AddItem(const Scene& scene, Object& owner, std::int32_t pid, const NewEntry& request);

// A request is named by an id and gives a pid, or expressly asks for a prototype by its name.
Object& AddToMap(const Scene& scene, ObjectType type, const NewEntry& request);

// From the `record` that a sheet gives, with its inventory. Null if it gives none.
Object* AddFromRecord(ObjectSet& objects, Object* owner, const NewEntry& request);

}  // namespace wastefs::fallout
