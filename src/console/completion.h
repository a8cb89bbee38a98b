// What could come next on a half-typed line, worked out from the command's usage.
#pragma once

#include "console/commands.h"
#include "terrain/universe.h"

// An array of the words that the last one of a line could become. The caller releases it.
json_t *console_complete(const char *line, const Content *content, const Universe *universe,
                         Crowd players);
