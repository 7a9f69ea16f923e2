#pragma once

#include "codec/fallout/map/object_set.h"
#include "fs/fallout/slot/save_folder.h"
#include "fs/fallout/view/save/nodes.h"

namespace wastefs::fallout {

// Where some objects are. It must outlive their nodes.
struct Scene {
  SaveFolder& folder;
  StoredFile& file;
  ObjectSet& objects;
  MapFile* map = nullptr;  // Null for the player.
};

// The values of one object, and its inventory.
void ListObject(Listing& listing, const Scene& scene, Object& object);

// A map's objects/.
void ListMapObjects(Listing& listing, const Scene& scene);

}  // namespace wastefs::fallout
