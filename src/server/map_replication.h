// Tells a client its player's waypoints and found places and, once it has asked, what they have
// explored. Private to this module.
#pragma once

#include "server/connection.h"

void map_send(World *world, Connection *connection);
