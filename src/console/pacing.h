// How commands keep pace with saving. Private to this module.
#pragma once

#include "console/call.h"

// Whether it is sure to end so soon that a snapshot can wait until after it. Its name must be set.
bool call_is_brief(Call *call);

// The host's, for a save that the reply waits for.
Progress call_saving_progress(const Call *call);
