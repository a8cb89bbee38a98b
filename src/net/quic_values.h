// Times, addresses and connection ids as ngtcp2 takes them.
#pragma once

#include "base/map.h"
#include "net/quic.h"
#include "net/system_socket.h"

// Of a server's ids, which are in each packet to it. A client's are empty.
enum { QUIC_ID_SIZE = 6 };

// The bit that marks the packets of a handshake, in their first byte.
enum { QUIC_LONG_HEADER = 0x80 };

static inline ngtcp2_tstamp quic_time(double seconds) { return (ngtcp2_tstamp)(seconds * 1e9); }

// ngtcp2 only copies and compares these, so all are IPv6, with the port as the host has it.
static inline ngtcp2_sockaddr_in6 quic_address(const NetAddress *address) {
    ngtcp2_sockaddr_in6 six = {.sin6_family = NGTCP2_AF_INET6,
                               .sin6_port = address->port,
                               .sin6_scope_id = address->scope};
    memcpy(&six.sin6_addr, address->ip, sizeof address->ip);
    return six;
}

static inline NetAddress address_of_quic(const ngtcp2_addr *from) {
    ngtcp2_sockaddr_in6 six;
    memcpy(&six, from->addr, sizeof six);
    NetAddress address = {.port = six.sin6_port, .scope = six.sin6_scope_id};
    memcpy(address.ip, &six.sin6_addr, sizeof address.ip);
    return address;
}

static inline void quic_path_init(ngtcp2_path_storage *storage, const Route *route) {
    ngtcp2_sockaddr_in6 local = quic_address(&route->local), remote = quic_address(&route->remote);
    ngtcp2_path_storage_init(storage, (ngtcp2_sockaddr *)&local, sizeof local,
                             (ngtcp2_sockaddr *)&remote, sizeof remote, NULL);
}

static inline Route route_of_quic(const ngtcp2_path *path) {
    return (Route){address_of_quic(&path->local), address_of_quic(&path->remote)};
}

// Of a long id, only the start tells it from others.
static inline MapKey quic_id_key(const uint8_t *id, size_t size) {
    uint8_t bytes[sizeof(MapKey)] = {(uint8_t)size};
    memcpy(bytes + 1, id, size < sizeof bytes ? size : sizeof bytes - 1);
    MapKey key;
    memcpy(&key, bytes, sizeof key);
    return key;
}
