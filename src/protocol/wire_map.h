// Waypoints and explored land, as bytes. Private to this module.
#pragma once

#include "protocol/wire.h"

void wire_waypoints(Wire *wire, Waypoints *waypoints, size_t most);
void wire_sheets(Wire *wire, Message *message);
