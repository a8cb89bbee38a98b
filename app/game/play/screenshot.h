// Screenshots: those of the console, and those of the key, which go into the user's data folder.
#pragma once

#include "game/shell/shell.h"
#include "render/scene/renderer.h"
#include "session/console.h"

// What the player sees now, with other players' names. If those need a canvas and `*canvas` is NULL
// it makes one, which the caller destroys.
bool screenshot_for_console(const Client *client, Renderer *renderer, Canvas **canvas,
                            Graphics graphics, Screenshot *shot, Error *error);

// Saves what is on the screen, less the interface, and tells the player where.
void screenshot_save(Shell *shell, Renderer *renderer, Picture picture);

// A file in a folder that is named for the present time and is not there yet. The caller frees it.
char *dated_path(const char *folder, const char *ending);
