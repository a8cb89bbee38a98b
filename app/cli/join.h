// Joins a server for `sixfold run --join`.
#pragma once

#include "cli/options.h"
#include "session/session.h"

// NULL after a refusal or a signal. The message says which flag would help.
Session *join_server(const Options *options, Error *error);
