// Content with mods, and fetching it as a client does.
#pragma once

#include "transfer/download.h"
#include "transfer/offer.h"

// A texture and a sound that are not among the built-in files.
Asset modded_texture(void);
Asset modded_sound(void);

// Loads the mod in a folder, whose last name is `name`.
void modded_load(Content *content, const char *folder, const char *name);

// The base pack, and the mod "gems" with a file of every kind, some of which the game never uses.
Content *modded_content(void);

// Gives a download all that it wants.
void modded_serve(Download *download, const Offer *offer);
