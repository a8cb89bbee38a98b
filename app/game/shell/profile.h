// How the player is seen by others, from the settings.
#pragma once

#include "platform/settings.h"
#include "protocol/greeting.h"

// The name is empty if they have none yet.
Profile profile_of(const Settings *settings);

// Makes up a name, unless they have one. It is not the system's user name, which is private.
void profile_require_name(Settings *settings);
