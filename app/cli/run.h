// `sixfold run`: console commands in, a line of JSON out for each.
#pragma once

#include "session/session.h"

// Saves when it ends, however it ends. `script` is a path, or NULL for standard input.
// It fails if a command did, even with `keep_going`.
bool run_script(Session *session, const char *script, bool keep_going, Error *error);
