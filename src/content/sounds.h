// Finds the packs' sounds. One is the file sounds/NAME, or has the takes sounds/NAME_1, NAME_2 and
// so on, of which each playing picks one.
#pragma once

#include "content/content.h"

// Counted from 1; NULL if there is none. Without `content` it is the built-in take.
const Asset *sound_take(const Content *content, const char *pack, const char *name, int number);

// Parts "PACK:NAME". Returns the name, or NULL if it has no such form.
const char *sound_split(const char *full_name, char pack[NAME_SIZE]);

bool content_has_sound(const Content *content, const char *full_name);
