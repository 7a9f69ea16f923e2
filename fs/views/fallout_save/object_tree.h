#pragma once

#include "codec/fallout/map/object_set.h"
#include "fs/views/fallout_save/nodes.h"
#include "fs/views/fallout_save/save_folder.h"

namespace wastefs::views::saves {

// Where some objects are. It must outlive their nodes.
struct Scene {
  SaveFolder& folder;
  StoredFile& file;
  fallout::ObjectSet& objects;
  fallout::MapFile* map = nullptr;  // Null for the player.
};

// The values of one object, and its inventory.
void ListObject(Listing& listing, const Scene& scene, fallout::Object& object);

// A map's objects/.
void ListMapObjects(Listing& listing, const Scene& scene);

}  // namespace wastefs::views::saves
