// Screenshots taken with a key, which go into the user's data folder.
#pragma once

#include "game/shell/shell.h"
#include "render/scene/renderer.h"

// Saves what is on the screen, less the interface, and tells the player where.
void screenshot_save(Shell *shell, Renderer *renderer, Picture picture);

// A file in a folder that is named for the present time and is not there yet. The caller frees it.
char *dated_path(const char *folder, const char *ending);
