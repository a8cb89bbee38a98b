// What a client is told of the other players, the creatures, the dropped items and the lost boxes.
// Private to this module.
#pragma once

#include "server/connection.h"

// Blocks, within which dropped items and other players' events are told.
enum { NEARBY_RADIUS = 48 };

// One round of it. A remote client is told of far players less often.
void nearby_send(World *world, Connection *connection);
