#include "net/wire.h"

#include <math.h>

#include "base/number.h"

// Like a router's, the queue of delayed packets drops what it has no room for.
enum { MOST_DELAYED_BYTES = 8 << 20 };

void wire_close(Wire *wire) {
    socket_close(&wire->socket);
    queue_clear(&wire->leaving);
    queue_clear(&wire->arriving);
}

static bool loses(Wire *wire) { return wire->loss > 0 && random_unit(&wire->random) < wire->loss; }

static void delay(Wire *wire, Queue *queue, const Packet *packet, double now) {
    if (queue->size < MOST_DELAYED_BYTES)
        queue_push(queue, piece_new(packet, sizeof *packet, now + wire->delay));
}

static double due_of(const Queue *queue) {
    return queue->first != NULL ? queue->first->time : INFINITY;
}

static bool take_due(Queue *queue, double now, Packet *packet) {
    if (due_of(queue) > now) return false;
    Piece *piece = queue_pop(queue);
    memcpy(packet, piece->bytes, sizeof *packet);
    free(piece);
    return true;
}

void wire_send(Wire *wire, const Packet *packet, double now) {
    if (loses(wire)) return;
    if (wire->delay > 0)
        delay(wire, &wire->leaving, packet, now);
    else
        socket_send(&wire->socket, packet);
}

int wire_exchange(Wire *wire, Packet packets[PACKET_BATCH], double now) {
    while (take_due(&wire->leaving, now, &packets[0])) socket_send(&wire->socket, &packets[0]);
    int count = socket_receive(&wire->socket, packets), kept = 0;
    if (count < 0 || (wire->delay == 0 && wire->loss == 0)) return count;
    for (int i = 0; i < count; i++)
        if (!loses(wire)) delay(wire, &wire->arriving, &packets[i], now);
    while (kept < PACKET_BATCH && take_due(&wire->arriving, now, &packets[kept])) kept++;
    return kept;
}

double wire_due(const Wire *wire) {
    return lesser(due_of(&wire->leaving), due_of(&wire->arriving));
}
