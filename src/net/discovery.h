// Finding servers on the local network, over IPv4 and IPv6. A server multicasts a short notice
// every second and reads nothing; a browser listens and sends nothing, so neither can be made to
// answer a forged packet. Notices are not signed: anybody nearby can claim any key and payload.
// Neither has a thread, and no call waits.
#pragma once

#include <stddef.h>

#include "net/address_text.h"
#include "net/key.h"

enum { ANNOUNCEMENT_MOST_BYTES = 200, BROWSER_MOST_SERVERS = 64 };

typedef struct Announcer Announcer;

// For the server that listens at `address`. One on loopback is announced to nobody.
Announcer *announcer_new(const NetAddress *address, const PublicKey *key);
void announcer_free(Announcer *announcer);

// Call it at least once a second; it sends when that is due.
void announcer_update(Announcer *announcer, const void *payload, size_t size);

typedef struct AnnouncedServer {
    NetAddress address;
    PublicKey key;
    uint8_t payload[ANNOUNCEMENT_MOST_BYTES];
    size_t size;
} AnnouncedServer;

typedef struct Browser Browser;

Browser *browser_new(Error *error);
void browser_free(Browser *browser);

// Those heard in the last five seconds, each once, in the order of first hearing. They last until
// the next call.
const AnnouncedServer *browser_list(Browser *browser, size_t *count);
