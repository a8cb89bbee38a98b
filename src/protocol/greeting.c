#include "protocol/greeting.h"

#include "protocol/wire_player.h"

static void wire_greeting(Wire *wire, Greeting *greeting) {
    if (WIRE_ENUM(wire, greeting->kind, GREETING_KINDS) == GREETING_HELLO) {
        wire_profile(wire, &greeting->profile);
        WIRE_BOOL(wire, greeting->sees);
        return;
    }
    if (greeting->kind == GREETING_MANIFEST) wire_bits(wire, &greeting->fingerprint);
    greeting->bytes = wire_blob(wire, greeting->bytes, &greeting->size, INT32_MAX);
    wire_require(wire, greeting->kind != GREETING_WANT || greeting->size % HASH_SIZE == 0);
    wire_require(wire, greeting->kind != GREETING_PIECE || greeting->size > HASH_SIZE);
}

Packet greeting_encode(Greeting greeting) {
    Wire wire = {0};
    wire_greeting(&wire, &greeting);
    return wire.written;
}

bool greeting_decode(Greeting *greeting, const void *bytes, size_t size, Error *error) {
    Wire wire = {.reading = true, .at = bytes, .end = (const uint8_t *)bytes + size};
    *greeting = (Greeting){0};
    wire_greeting(&wire, greeting);
    return wire_conclude(&wire, error);
}

static void wire_announcement(Wire *wire, Announcement *announcement) {
    wire_name(wire, announcement->title, sizeof announcement->title);
    WIRE_INT(wire, announcement->players, 0, MAX_PLAYERS);
    WIRE_INT(wire, announcement->max_players, 0, MAX_PLAYERS);
    WIRE_BOOL(wire, announcement->has_password);
}

Packet announcement_encode(Announcement announcement) {
    Wire wire = {0};
    wire_announcement(&wire, &announcement);
    return wire.written;
}

bool announcement_decode(Announcement *announcement, const void *bytes, size_t size) {
    Wire wire = {.reading = true, .at = bytes, .end = (const uint8_t *)bytes + size};
    *announcement = (Announcement){0};
    wire_announcement(&wire, announcement);
    return wire_conclude(&wire, &(Error){0});
}
