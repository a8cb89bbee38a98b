// Paths that begin at the user's home folder, for where no shell has expanded them.
#pragma once

#include "base/error.h"

// A copy of `path`, with the home folder in place of the ~ of a leading ~/. The caller frees it.
char *system_expand_home(const char *path, Error *error);
