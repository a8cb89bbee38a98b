// Reads mods' files into the content, so that their scripts never have to reach the disk. Private
// to this module. Each function is for the mods that are on, and after a failure one is broken.
#pragma once

#include "content/content.h"
#include "script/mod.h"

// A mod's files become those of packs/NAME/. Those in textures/OTHER/ and sounds/OTHER/ hide the
// pack OTHER's, and those in locale/ add to the translations.
bool mod_files_read(Content *content, const Mods *mods);

// Once the scripts have run, and it is known which textures are used.
bool mod_files_check(const Content *content, const Mods *mods);
