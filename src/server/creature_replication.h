// What a client is told of the creatures near its player. Private to this module.
//
// Their coming and going, each change in what they do, and where they come to rest travel reliably.
// Only the steps in between may be lost, so no loss leaves a creature missing, lingering or astray.
#pragma once

#include "server/connection.h"

// One round of it. A remote client is told of far ones' steps less often.
void creatures_send(World *world, Connection *connection);
