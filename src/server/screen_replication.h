// Sends a client what mods show and play to its player. Private to this module.
#pragma once

#include "server/connection.h"

// The form, the lines and the ambience, if they are new.
void screen_send(World *world, Connection *connection);

void screen_send_effects(const World *world, Connection *connection);
