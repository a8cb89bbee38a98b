// Worlds' names, and the files that they mean. The caller frees each result.
#pragma once

#include "base/error.h"

// The file that a bare name means, in the user's data folder; and the other way round.
char *world_path_of(const char *name, Error *error);
char *world_name_of(const char *path);

// The file that WORLD means on a command line, where it may be a path too.
char *world_path(const char *name, bool *in_data_folder, Error *error);

// The same for a world that is about to be written. It makes the data folder if that is needed.
char *world_path_to_write(const char *name, Error *error);
