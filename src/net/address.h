// Where a server is: as people write it (HostPort), and as the network knows it (NetAddress).
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NET_DEFAULT_PORT = 46646, HOST_SIZE = 254 };

typedef struct HostPort {
    char host[HOST_SIZE]; // a name in lower case, or numbers without brackets; "" is every address
    uint16_t port;
} HostPort;

typedef struct NetAddress {
    uint8_t ip[16]; // IPv4 as ::ffff:a.b.c.d
    uint16_t port;
    uint32_t scope; // the interface of a link-local IPv6 address, or 0
} NetAddress;

NetAddress address_of_ipv4(const uint8_t ip[4], uint16_t port);
NetAddress address_any(bool ipv4, uint16_t port);

bool address_is_any(const NetAddress *address);
bool address_is_ipv4(const NetAddress *address);
bool address_is_loopback(const NetAddress *address);
bool address_equal(const NetAddress *a, const NetAddress *b);

// Whether both are one machine or household: the same IPv4 address, or the same IPv6 /64.
bool address_same_origin(const NetAddress *a, const NetAddress *b);
