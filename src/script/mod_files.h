// Reads a mod's folder into the content, so that its script never has to reach the disk. Private to
// this module.
#pragma once

#include "content/content.h"

// Its files become those of packs/NAME/. Those in textures/OTHER/ and sounds/OTHER/ hide the pack
// OTHER's, and those in locale/ add to the translations.
bool mod_files_read(Content *content, const char *folder, const char *name, Error *error);
