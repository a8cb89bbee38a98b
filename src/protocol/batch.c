// The batches of codec.h.
#include "protocol/wire.h"

void batch_add(Packet *batch, Packet packet) {
    Wire wire = {.written = *batch};
    wire_blob(&wire, packet.items, &packet.count, SIZE_MAX / 2);
    *batch = wire.written;
    ARRAY_FREE(packet);
}

bool batch_next(const uint8_t **at, const uint8_t *end, const uint8_t **packet, size_t *size) {
    Wire wire = {.reading = true, .at = *at, .end = end};
    *size = 0;
    *packet = wire_blob(&wire, NULL, size, SIZE_MAX / 2);
    if (!wire.failed) *at = wire.at;
    return !wire.failed;
}
