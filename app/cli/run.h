// `sixfold run`: console commands in, a line of JSON out for each.
#pragma once

#include "session/session.h"

// Saves a local world, however it ends. `script` is a path, or NULL for standard input.
// It fails if a command did, even with `keep_going`, and if the link to a server ends.
bool run_script(Session *session, const char *script, bool keep_going, Error *error);
