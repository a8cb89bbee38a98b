// After the prefix comes base32 of: a version, the key, the number of places, each place (its kind,
// its port, and its address or counted name), the counted password, and three bytes of the SHA-256
// of all that.
#include "net/invitation.h"

#include <nettle/sha2.h>

#include "base/text.h"
#include "net/bytes.h"
#include "net/scram.h"
#include "net/system_socket.h"

#define PREFIX "sixfold-"

// Crockford's, which has no letters that look like digits.
static const char DIGITS[] = "0123456789abcdefghjkmnpqrstvwxyz";

enum { VERSION = 1, CHECKSUM_SIZE = 3, LEAST_DIGITS = 16, MOST_TEXT = 4096 };
enum { PLACE_NAME = 0, PLACE_IPV4 = 4, PLACE_IPV6 = 6 };

typedef enum Reach { REACH_PUBLIC, REACH_PRIVATE, REACH_NONE } Reach;

static Reach reach_of(const NetAddress *address) {
    const uint8_t *ip = address->ip;
    if (address_is_loopback(address)) return REACH_NONE;
    if (!address_is_ipv4(address)) {
        if (ip[0] == 0xfe) return REACH_NONE; // link-local: it needs the guest's own interface
        return (ip[0] & 0xfe) == 0xfc ? REACH_PRIVATE : REACH_PUBLIC;
    }
    ip += 12;
    bool private = ip[0] == 10 || (ip[0] == 172 && (ip[1] & 0xf0) == 16) ||
                   (ip[0] == 192 && ip[1] == 168) || (ip[0] == 169 && ip[1] == 254) ||
                   (ip[0] == 100 && (ip[1] & 0xc0) == 64);
    return private ? REACH_PRIVATE : REACH_PUBLIC;
}

// A machine often has many public IPv6 addresses, which must not crowd out the others.
static void add_own_places(Invitation *invitation, const NetAddress *listening) {
    const struct {
        Reach reach;
        bool ipv4;
        int most;
    } kinds[] = {{REACH_PUBLIC, true, 1},
                 {REACH_PUBLIC, false, 1},
                 {REACH_PRIVATE, true, 3},
                 {REACH_PRIVATE, false, 1}};
    Interfaces interfaces = system_interfaces();
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        if (!kinds[k].ipv4 && address_is_ipv4(listening)) continue;
        int end = invitation->count + kinds[k].most;
        if (end > INVITATION_MOST_PLACES) end = INVITATION_MOST_PLACES;
        for (size_t i = 0; i < interfaces.count && invitation->count < end; i++) {
            NetAddress own = interfaces.items[i].address;
            own.port = listening->port;
            if (reach_of(&own) == kinds[k].reach && address_is_ipv4(&own) == kinds[k].ipv4)
                invitation->places[invitation->count++] = address_to_host_port(&own);
        }
    }
    ARRAY_FREE(interfaces);
}

Invitation invitation_make(const NetAddress *address, const PublicKey *key) {
    Invitation invitation = {.has_key = true, .key = *key};
    if (address_is_any(address))
        add_own_places(&invitation, address);
    else
        invitation.places[invitation.count++] = address_to_host_port(address);
    if (invitation.count == 0)
        invitation.places[invitation.count++] = (HostPort){"127.0.0.1", address->port};
    return invitation;
}

static void checksum_of(const uint8_t *bytes, size_t size, uint8_t checksum[CHECKSUM_SIZE]) {
    struct sha256_ctx hash;
    sha256_init(&hash);
    sha256_update(&hash, size, bytes);
    sha256_digest(&hash, CHECKSUM_SIZE, checksum);
}

static void put_counted(Bytes *bytes, const char *text) {
    ARRAY_PUSH(*bytes, (uint8_t)strlen(text));
    bytes_append(bytes, text, strlen(text));
}

static void put_place(Bytes *bytes, const HostPort *place) {
    NetAddress address;
    uint8_t kind = PLACE_NAME;
    if (system_read_ip(place->host, &address) && address.scope == 0)
        kind = address_is_ipv4(&address) ? PLACE_IPV4 : PLACE_IPV6;
    bytes_append(bytes, (uint8_t[]){kind, (uint8_t)(place->port >> 8), (uint8_t)place->port}, 3);
    if (kind == PLACE_NAME) put_counted(bytes, place->host);
    if (kind == PLACE_IPV4) bytes_append(bytes, address.ip + 12, 4);
    if (kind == PLACE_IPV6) bytes_append(bytes, address.ip, 16);
}

char *invitation_to_text(const Invitation *invitation) {
    Bytes bytes = {0}, text = {0};
    ARRAY_PUSH(bytes, VERSION);
    bytes_append(&bytes, invitation->key.bytes, KEY_SIZE);
    ARRAY_PUSH(bytes, (uint8_t)invitation->count);
    for (int i = 0; i < invitation->count; i++) put_place(&bytes, &invitation->places[i]);
    put_counted(&bytes, invitation->password);
    uint8_t checksum[CHECKSUM_SIZE];
    checksum_of(bytes.items, bytes.count, checksum);
    bytes_append(&bytes, checksum, sizeof checksum);

    bytes_append(&text, PREFIX, strlen(PREFIX));
    size_t bits = bytes.count * 8;
    ARRAY_PUSH(bytes, 0);
    for (size_t bit = 0; bit < bits; bit += 5) {
        int pair = bytes.items[bit / 8] << 8 | bytes.items[bit / 8 + 1];
        ARRAY_PUSH(text, (uint8_t)DIGITS[pair >> (11 - bit % 8) & 31]);
    }
    ARRAY_PUSH(text, 0);
    ARRAY_FREE(bytes);
    return (char *)text.items;
}

typedef struct Reader {
    uint8_t bytes[MOST_TEXT];
    size_t size, at;
} Reader;

static void decode(const char *digits, size_t count, Reader *reader) {
    unsigned held = 0, bits = 0;
    for (size_t i = 0; i < count; i++) {
        held = held << 5 | (unsigned)(strchr(DIGITS, digits[i]) - DIGITS);
        bits += 5;
        if (bits < 8) continue;
        bits -= 8;
        reader->bytes[reader->size++] = (uint8_t)(held >> bits);
    }
}

static bool take(Reader *reader, void *bytes, size_t size) {
    if (size > reader->size - reader->at) return false;
    memcpy(bytes, reader->bytes + reader->at, size);
    reader->at += size;
    return true;
}

static bool take_counted(Reader *reader, char *text, size_t room) {
    uint8_t length;
    if (!take(reader, &length, 1) || length >= room || !take(reader, text, length)) return false;
    text[length] = '\0';
    return strlen(text) == length;
}

static bool take_place(Reader *reader, HostPort *place) {
    uint8_t head[3];
    if (!take(reader, head, sizeof head)) return false;
    NetAddress address = address_any(head[0] == PLACE_IPV4, 0);
    HostPort found;
    if (head[0] == PLACE_NAME) {
        if (!take_counted(reader, found.host, HOST_SIZE)) return false;
    } else {
        size_t size = head[0] == PLACE_IPV4 ? 4 : 16;
        if (!take(reader, address.ip + 16 - size, size)) return false;
        found = address_to_host_port(&address);
    }
    found.port = (uint16_t)(head[1] << 8 | head[2]);
    // It must be one that could have been typed.
    char text[ADDRESS_TEXT_SIZE];
    host_port_to_text(&found, text);
    return host_port_from_text(text, false, place, &(Error){0});
}

// What follows the checksum is left, as it may be the rest of a sentence.
static bool take_invitation(Reader *reader, Invitation *invitation) {
    uint8_t version, count, stated[CHECKSUM_SIZE], checksum[CHECKSUM_SIZE];
    if (!take(reader, &version, 1) || version != VERSION ||
        !take(reader, invitation->key.bytes, KEY_SIZE) || !take(reader, &count, 1) || count == 0 ||
        count > INVITATION_MOST_PLACES)
        return false;
    invitation->has_key = true;
    invitation->count = count;
    for (int i = 0; i < count; i++)
        if (!take_place(reader, &invitation->places[i])) return false;
    if (!take_counted(reader, invitation->password, PASSWORD_SIZE)) return false;
    checksum_of(reader->bytes, reader->at, checksum);
    return take(reader, stated, sizeof stated) && memcmp(stated, checksum, sizeof stated) == 0 &&
           password_check(invitation->password, &(Error){0});
}

// Spaces, quotes, marks of emphasis, and what is not seen at all.
static bool is_decoration(uint32_t character) {
    if (character < 0x80) return character <= ' ' || strchr("\"'`<>()*", (int)character) != NULL;
    return character == 0xa0 || character == 0xab || character == 0xad || character == 0xbb ||
           (character >= 0x2000 && character <= 0x206f) ||
           (character >= 0x3000 && character <= 0x300f) || character == 0xfeff;
}

// Decoration is dropped at the ends, and inside it becomes `inside`.
static void tidy(const char *text, const char *inside, char tidied[MOST_TEXT]) {
    size_t length = 0;
    bool gap = false;
    while (*text != '\0' && length + 6 < MOST_TEXT) {
        uint32_t character = text_next_character(&text);
        if (character == 0x2010 || character == 0x2011) character = '-';
        if (is_decoration(character)) {
            gap = length > 0;
            continue;
        }
        if (gap && *inside != '\0') tidied[length++] = *inside;
        gap = false;
        length += text_put_character(tidied + length, character);
    }
    tidied[length] = '\0';
}

bool invitation_from_text(const char *text, Invitation *invitation, Error *error) {
    *invitation = (Invitation){0};
    char tidied[MOST_TEXT];
    tidy(text, "", tidied);
    for (char *at = tidied; *at != '\0'; at++)
        if (*at >= 'A' && *at <= 'Z') *at = (char)(*at - 'A' + 'a');
    for (const char *at = tidied; (at = strstr(at, PREFIX)) != NULL;) {
        at += strlen(PREFIX);
        size_t count = strspn(at, DIGITS);
        if (count < LEAST_DIGITS) continue; // a host's name may have the prefix too
        Reader reader = {0};
        decode(at, count, &reader);
        return take_invitation(&reader, invitation) ||
               FAIL(error, "bad_invitation|the invitation is cut short or changed: copy all of it "
                           "again, or ask for a new one");
    }
    tidy(text, " ", tidied);
    invitation->count = 1;
    return host_port_from_text(tidied, false, &invitation->places[0], error);
}

void password_make(char password[PASSWORD_SIZE]) {
    uint8_t random[19];
    bytes_randomise(random, sizeof random);
    for (size_t i = 0; i < sizeof random; i++)
        password[i] = (char)(i % 5 == 4 ? '-' : DIGITS[random[i] & 31]);
    password[sizeof random] = '\0';
}

bool password_check(const char *password, Error *error) {
    return (strlen(password) < PASSWORD_SIZE && scram_takes_password(password)) ||
           FAIL(error, "bad_password|a password may have up to %d bytes, and no control characters",
                PASSWORD_SIZE - 1);
}
