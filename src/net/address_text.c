#include "net/address_text.h"

#include <stdio.h>

#include "net/system_socket.h"

HostPort address_to_host_port(const NetAddress *address) {
    HostPort place = {.port = address->port};
    system_write_ip(address, place.host);
    return place;
}

void address_to_text(const NetAddress *address, char text[ADDRESS_TEXT_SIZE]) {
    HostPort place = address_to_host_port(address);
    host_port_to_text(&place, text);
}

void host_port_to_text(const HostPort *place, char text[ADDRESS_TEXT_SIZE]) {
    snprintf(text, ADDRESS_TEXT_SIZE, strchr(place->host, ':') != NULL ? "[%s]:%u" : "%s:%u",
             place->host, place->port);
}

// Lowers its letters. Digits and dots alone are a mistyped IPv4 address, not a name.
static bool read_name(char *name) {
    for (char *at = name; *at != '\0'; at++)
        if (*at >= 'A' && *at <= 'Z') *at = (char)(*at - 'A' + 'a');
    return name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_.")] == '\0' &&
           name[strspn(name, "0123456789.")] != '\0' && name[0] != '.' &&
           strstr(name, "..") == NULL;
}

static bool read_host(const char *text, size_t length, bool bracketed, char host[HOST_SIZE]) {
    if (length >= HOST_SIZE) return false;
    memcpy(host, text, length);
    host[length] = '\0';
    NetAddress address;
    if (!system_read_ip(host, &address)) return !bracketed && (length == 0 || read_name(host));
    system_write_ip(&address, host);
    return true;
}

static bool read_port(const char *text, uint16_t *port) {
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > 5 || text[digits] != '\0') return false;
    long number = strtol(text, NULL, 10);
    *port = (uint16_t)number;
    return number <= UINT16_MAX;
}

bool host_port_from_text(const char *text, bool listening, HostPort *place, Error *error) {
    *place = (HostPort){.port = NET_DEFAULT_PORT};
    const char *bracket = text[0] == '[' ? strchr(text, ']') : NULL;
    const char *colon = strchr(text, ':');
    const char *host = text, *end = text + strlen(text), *rest = end;
    if (bracket != NULL) {
        host = text + 1;
        end = bracket;
        rest = bracket + 1;
    } else if (colon != NULL && colon == strrchr(text, ':')) {
        end = rest = colon;
    }
    bool ok = text[0] != '\0' &&
              read_host(host, (size_t)(end - host), bracket != NULL, place->host) &&
              (rest[0] == '\0' || (rest[0] == ':' && read_port(rest + 1, &place->port))) &&
              (listening || (place->host[0] != '\0' && place->port != 0));
    return ok || FAIL(error,
                      "bad_address|\"%.80s\" is not an address: write it like example.org:46646, "
                      "192.168.1.5:46646 or [2001:db8::5]:46646",
                      text);
}
