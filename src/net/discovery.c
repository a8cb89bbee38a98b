// A notice is a magic word, the server's port, its key and the payload. Its address is the
// sender's.
#include "net/discovery.h"

#include "base/system.h"
#include "net/system_socket.h"

enum { DISCOVERY_PORT = NET_DEFAULT_PORT + 1, FAMILIES = 2, MOST_BATCHES = 8 };
enum { MAGIC_SIZE = 8, PORT_AT = MAGIC_SIZE, KEY_AT = PORT_AT + 2, PAYLOAD_AT = KEY_AT + KEY_SIZE };

static const char MAGIC[MAGIC_SIZE] = "sixfold1";
static const double INTERVAL = 0.9, LIFETIME = 5, JOIN_INTERVAL = 2;

// 239.255.66.46 and ff12::6646. Routers pass on neither.
static NetAddress group_of(bool ipv4) {
    if (ipv4) return address_of_ipv4((const uint8_t[]){239, 255, 66, 46}, DISCOVERY_PORT);
    return (NetAddress){{0xff, 0x12, [14] = 0x66, [15] = 0x46}, DISCOVERY_PORT, 0};
}

struct Announcer {
    NetAddress address;
    PublicKey key;
    double due;
};

Announcer *announcer_new(const NetAddress *address, const PublicKey *key) {
    return memory_copy(&(Announcer){.address = *address, .key = *key}, sizeof(Announcer));
}

void announcer_free(Announcer *announcer) { free(announcer); }

// Whether a server at `listening` is announced from the interface's address: from each IPv4 one,
// and from the link-local IPv6 one, which every interface has.
static bool announces_from(const NetAddress *listening, const Interface *interface) {
    const NetAddress *own = &interface->address;
    if (!interface->multicast || address_is_loopback(own)) return false;
    if (!address_is_any(listening)) return memcmp(own->ip, listening->ip, sizeof own->ip) == 0;
    return address_is_ipv4(own) || (own->scope != 0 && !address_is_ipv4(listening));
}

void announcer_update(Announcer *announcer, const void *payload, size_t size) {
    double now = system_seconds();
    if (now < announcer->due || address_is_loopback(&announcer->address)) return;
    announcer->due = now + INTERVAL;
    if (size > ANNOUNCEMENT_MOST_BYTES) size = ANNOUNCEMENT_MOST_BYTES;
    Packet packet = {.size = PAYLOAD_AT + size};
    memcpy(packet.bytes, MAGIC, MAGIC_SIZE);
    packet.bytes[PORT_AT] = (uint8_t)(announcer->address.port >> 8);
    packet.bytes[PORT_AT + 1] = (uint8_t)announcer->address.port;
    memcpy(packet.bytes + KEY_AT, announcer->key.bytes, KEY_SIZE);
    if (size > 0) memcpy(packet.bytes + PAYLOAD_AT, payload, size);
    // Interfaces come and go, so each round looks at them afresh.
    Interfaces interfaces = system_interfaces();
    for (size_t i = 0; i < interfaces.count; i++) {
        const Interface *interface = &interfaces.items[i];
        Socket socket;
        if (!announces_from(&announcer->address, interface) ||
            !socket_bind(&socket, &interface->address, &(Error){0}))
            continue;
        packet.route = (Route){interface->address, group_of(socket.ipv4)};
        packet.route.local.scope = interface->index;
        socket_send(&socket, &packet);
        socket_close(&socket);
    }
    ARRAY_FREE(interfaces);
}

struct Browser {
    Socket sockets[FAMILIES];
    int socket_count;
    double join_due;
    AnnouncedServer servers[BROWSER_MOST_SERVERS];
    double heard[BROWSER_MOST_SERVERS];
    size_t count;
    Packet packets[PACKET_BATCH];
};

static void join_groups(Browser *browser, double now) {
    if (now < browser->join_due) return;
    browser->join_due = now + JOIN_INTERVAL;
    Interfaces interfaces = system_interfaces();
    for (int s = 0; s < browser->socket_count; s++) {
        NetAddress group = group_of(browser->sockets[s].ipv4);
        for (size_t i = 0; i < interfaces.count; i++)
            if (interfaces.items[i].multicast)
                socket_join_group(&browser->sockets[s], &group, interfaces.items[i].index);
    }
    ARRAY_FREE(interfaces);
}

Browser *browser_new(Error *error) {
    Browser *browser = NEW(Browser);
    for (int family = 0; family < FAMILIES; family++)
        browser->socket_count += socket_bind_shared(&browser->sockets[browser->socket_count],
                                                    family == 0, DISCOVERY_PORT, error);
    if (browser->socket_count == 0) {
        error_prefix(error, "cannot_browse|cannot look for servers on the local network");
        free(browser);
        return NULL;
    }
    join_groups(browser, system_seconds());
    return browser;
}

void browser_free(Browser *browser) {
    if (browser == NULL) return;
    for (int s = 0; s < browser->socket_count; s++) socket_close(&browser->sockets[s]);
    free(browser);
}

// Only what was sent to the group is from the local network.
static bool read_notice(const Packet *packet, AnnouncedServer *server) {
    NetAddress group = group_of(address_is_ipv4(&packet->route.remote));
    if (packet->size < PAYLOAD_AT || packet->size > PAYLOAD_AT + ANNOUNCEMENT_MOST_BYTES ||
        memcmp(packet->bytes, MAGIC, MAGIC_SIZE) != 0 ||
        !address_equal(&packet->route.local, &group))
        return false;
    *server = (AnnouncedServer){packet->route.remote, .size = packet->size - PAYLOAD_AT};
    server->address.port = (uint16_t)(packet->bytes[PORT_AT] << 8 | packet->bytes[PORT_AT + 1]);
    memcpy(server->key.bytes, packet->bytes + KEY_AT, KEY_SIZE);
    memcpy(server->payload, packet->bytes + PAYLOAD_AT, server->size);
    return server->address.port != 0;
}

// A server keeps the address at which it was first heard, unless an IPv4 one is heard later.
static void note_server(Browser *browser, const AnnouncedServer *server, double now) {
    size_t at = 0;
    for (; at < browser->count; at++) {
        const AnnouncedServer *known = &browser->servers[at];
        if (!key_equal(&known->key, &server->key) || known->address.port != server->address.port)
            continue;
        bool is_better = address_is_ipv4(&server->address) && !address_is_ipv4(&known->address);
        if (!is_better && !address_equal(&known->address, &server->address)) return;
        break;
    }
    if (at == BROWSER_MOST_SERVERS) return;
    browser->count += at == browser->count;
    browser->servers[at] = *server;
    browser->heard[at] = now;
}

static void forget_silent(Browser *browser, double now) {
    size_t kept = 0;
    for (size_t i = 0; i < browser->count; i++) {
        if (now - browser->heard[i] > LIFETIME) continue;
        browser->servers[kept] = browser->servers[i];
        browser->heard[kept++] = browser->heard[i];
    }
    browser->count = kept;
}

const AnnouncedServer *browser_list(Browser *browser, size_t *count) {
    double now = system_seconds();
    join_groups(browser, now);
    for (int s = 0; s < browser->socket_count; s++) {
        int got = PACKET_BATCH;
        for (int batch = 0; batch < MOST_BATCHES && got == PACKET_BATCH; batch++) {
            got = socket_receive(&browser->sockets[s], browser->packets);
            AnnouncedServer server;
            for (int i = 0; i < got; i++)
                if (read_notice(&browser->packets[i], &server)) note_server(browser, &server, now);
        }
    }
    forget_silent(browser, now);
    *count = browser->count;
    return browser->servers;
}
