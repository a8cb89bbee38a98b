// A socket, with the lag and loss that may be simulated on it.
#pragma once

#include "base/hash.h"
#include "net/queue.h"
#include "net/system_socket.h"

typedef struct Wire {
    Socket socket;
    double delay, loss; // each way: seconds, and a share of the packets
    Random random;
    Queue leaving, arriving;
} Wire;

void wire_close(Wire *wire);
void wire_send(Wire *wire, const Packet *packet, double now);

// As socket_receive. It also sends what has waited long enough.
int wire_exchange(Wire *wire, Packet packets[PACKET_BATCH], double now);

// When a delayed packet is next due; infinity if there is none.
double wire_due(const Wire *wire);
