#include "net/address.h"

#include <string.h>

static const uint8_t IPV4_PREFIX[12] = {[10] = 0xff, [11] = 0xff};

NetAddress address_of_ipv4(const uint8_t ip[4], uint16_t port) {
    NetAddress address = {.port = port};
    memcpy(address.ip, IPV4_PREFIX, sizeof IPV4_PREFIX);
    memcpy(address.ip + sizeof IPV4_PREFIX, ip, 4);
    return address;
}

NetAddress address_any(bool ipv4, uint16_t port) {
    return ipv4 ? address_of_ipv4((const uint8_t[4]){0}, port) : (NetAddress){.port = port};
}

bool address_is_any(const NetAddress *address) {
    NetAddress any = address_any(address_is_ipv4(address), 0);
    return memcmp(address->ip, any.ip, sizeof any.ip) == 0;
}

bool address_is_ipv4(const NetAddress *address) {
    return memcmp(address->ip, IPV4_PREFIX, sizeof IPV4_PREFIX) == 0;
}

bool address_is_loopback(const NetAddress *address) {
    if (address_is_ipv4(address)) return address->ip[12] == 127;
    return memcmp(address->ip, (const uint8_t[16]){[15] = 1}, sizeof address->ip) == 0;
}

bool address_equal(const NetAddress *a, const NetAddress *b) {
    return memcmp(a->ip, b->ip, sizeof a->ip) == 0 && a->port == b->port && a->scope == b->scope;
}

bool address_same_origin(const NetAddress *a, const NetAddress *b) {
    return memcmp(a->ip, b->ip, address_is_ipv4(a) || address_is_ipv4(b) ? 16 : 8) == 0;
}
