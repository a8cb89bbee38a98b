// Finds the packs' sounds. One is the file sounds/NAME, or has the takes sounds/NAME_1, NAME_2 and
// so on, of which each playing picks one.
#pragma once

#include "content/content.h"

enum { MAX_TAKES = 8 };

// Whether a path in a content is that of a sound.
bool is_sound_path(const char *path);

// Of "PACK:NAME". A mod that replaces the first take replaces them all. Without `content` they are
// the built-in ones. Returns how many there are.
int sound_takes(const Content *content, const char *full_name, const Asset *takes[MAX_TAKES]);

bool content_has_sound(const Content *content, const char *full_name);
