// Creatures on the wire, rounded. Private to this module.
#pragma once

#include "protocol/wire.h"

// A MESSAGE_CREATURES or a MESSAGE_CREATURE_MOTIONS, after its kind.
void wire_creatures(Wire *wire, Message *message);
