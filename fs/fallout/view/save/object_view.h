#pragma once

#include "codec/fallout/map/object_set.h"
#include "fs/fallout/slot/slot.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// The values of one object, and its inventory.
void ListObject(Listing& listing, const ObjectFile& holder, Object& object);

// From the `record` that a sheet gives, with its inventory. Null if it gives none.
Object* AddFromRecord(const ObjectFile& holder, Object* owner, const NewEntry& request);

// A map's objects/.
void ListMapObjects(Listing& listing, const ObjectFile& holder);

}  // namespace wastefs::fallout
