// The settings as an INI file. A save rewrites only the lines of what was changed in the game, so
// comments, unknown keys and mistakes stay as they were typed.
#pragma once

#include "base/error.h"
#include "platform/settings.h"

// In the user's config folder (XDG_CONFIG_HOME). The caller frees it.
char *settings_path(Error *error);

// A missing file is no error. Otherwise it takes all that it can, the rest stays standard, and the
// message names the first line that it could not use.
bool settings_read(Settings *settings, const char *path, Error *error);

// Stores how `settings` differs from `before`, and whatever the file lacks. A file that cannot be
// read is left alone.
bool settings_write(const Settings *settings, const Settings *before, const char *path,
                    Error *error);
