// All that the network asks of the operating system: UDP sockets, waiting, names and interfaces.
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/memory.h"
#include "net/address.h"

enum { PACKET_MOST_BYTES = 1200, PACKET_BATCH = 32 };

typedef struct Route {
    NetAddress local, remote;
} Route;

typedef struct Packet {
    Route route;
    size_t size;
    uint8_t bytes[PACKET_MOST_BYTES];
} Packet;

// No call on one waits.
typedef struct Socket {
    int descriptor;
    bool ipv4, connected;
    NetAddress address;
} Socket;

// At [::] it serves both families. A port that is taken is CAUSE_IN_USE. Messages give the cause
// alone.
bool socket_bind(Socket *socket, const NetAddress *address, Error *error);
bool socket_connect(Socket *socket, const NetAddress *remote, Error *error);

// On every address of one family, at a port that other programs may share.
bool socket_bind_shared(Socket *socket, bool ipv4, uint16_t port, Error *error);
void socket_join_group(const Socket *socket, const NetAddress *group, uint32_t interface);

void socket_close(Socket *socket);

// From the route's local address, and by the interface that is its scope. A packet that cannot be
// sent is lost like any other.
void socket_send(const Socket *socket, const Packet *packet);

enum { SOCKET_REFUSED = -1 };

// How many came; one that was too large has the size 0. SOCKET_REFUSED means that nothing listens
// where a connected socket sends.
int socket_receive(const Socket *socket, Packet packets[PACKET_BATCH]);

// Ends another thread's wait, or else its next one.
typedef struct Waker {
    int descriptor;
} Waker;

bool waker_open(Waker *waker, Error *error);
void waker_close(Waker waker);
void waker_wake(Waker waker);

enum { WAIT_MOST_SOCKETS = 8 };

// Until it is woken, a socket has a packet, or the time is up. True if it was woken.
bool waker_wait(Waker waker, const Socket *const *sockets, int count, double seconds);

typedef ARRAY(NetAddress) Addresses;

// Appends the addresses of a name or of numbers, the best first. It may wait for many seconds.
void system_resolve(const HostPort *place, Addresses *addresses);

// An address as numbers, with no port. These never wait.
bool system_read_ip(const char *text, NetAddress *address);
void system_write_ip(const NetAddress *address, char text[HOST_SIZE]);

typedef struct Interface {
    NetAddress address;
    uint32_t index;
    bool multicast;
} Interface;

typedef ARRAY(Interface) Interfaces;

// An entry for each address of each interface that is running. The caller frees the array.
Interfaces system_interfaces(void);
