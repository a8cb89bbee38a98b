#include "net/reasons.h"

#include <stdio.h>

#include "base/error_json.h"
#include "base/text.h"

Error reason_closed(void) { return notice_of("connection_closed|the connection was closed"); }

Error reason_link_lost(void) {
    return notice_of("link_lost|the connection was lost: the other side stopped answering");
}

Error reason_bad_peer(void) {
    return notice_of("bad_peer|the connection broke: something arrived that makes no sense");
}

Error reason_flooding(void) { return notice_of("flooding|too much was sent too quickly"); }

Error reason_too_slow(void) { return notice_of("too_slow|the connection is too slow to keep up"); }

Error reason_too_large(size_t size, size_t limit) {
    return notice_of("message_too_large|a message is too large: its size is %zu, and the limit "
                     "is %zu",
                     size, limit);
}

Error reason_server_full(void) {
    return notice_of("server_full|the server is full: try again when somebody has left");
}

Error reason_server_busy(void) {
    return notice_of("server_busy|too many are joining the server at once: try again in a moment");
}

Error reason_password_needed(void) {
    return notice_of("password_needed|the server needs a password: ask its owner for it");
}

Error reason_wrong_password(void) {
    return notice_of("wrong_password|the password is wrong: check it, or ask the server's owner");
}

Error reason_too_many_tries(void) {
    return notice_of("too_many_tries|too many wrong passwords were tried: wait a minute, and try "
                     "again");
}

Error reason_wrong_key(void) {
    return notice_of("wrong_key|the server's key is not the expected one, so it may be an "
                     "impostor: ask its owner for a new invitation");
}

Error reason_wrong_version(const char *theirs, const char *ours) {
    return notice_of("wrong_version|the server speaks %s, and this game speaks %s: update the "
                     "older of the two",
                     theirs, ours);
}

Error reason_other_version(void) {
    return notice_of("peer_version|their game is of another version");
}

Error reason_no_answer(const HostPort *place) {
    char text[ADDRESS_TEXT_SIZE];
    host_port_to_text(place, text);
    return notice_of("no_answer|nobody answers at %s: check the address, that the server is "
                     "running, and that its firewall and router let UDP port %u through",
                     text, (unsigned)place->port);
}

Error reason_unknown_host(const HostPort *place) {
    return notice_of("unknown_host|no computer called %s was found: check the spelling, and that "
                     "this one is online",
                     place->host);
}

static bool append_if_fitting(const Error *reason, size_t room, Bytes *bytes) {
    json_t *json = error_to_json(reason);
    char *text = json_dumps(json, JSON_COMPACT);
    bool fits = text != NULL && strlen(text) <= room;
    if (fits) bytes_append(bytes, text, strlen(text));
    free(text);
    json_decref(json);
    return fits;
}

void reason_write(const Error *reason, size_t room, Bytes *bytes) {
    if (append_if_fitting(reason, room, bytes)) return;
    for (size_t limit = ERROR_MESSAGE_SIZE; limit > 0; limit /= 2) {
        Error cut;
        error_set(&cut, "%.*s", (int)text_fitting_length(reason->message, limit), reason->message);
        memcpy(cut.code, reason->code, sizeof cut.code);
        cut.cause = reason->cause;
        if (append_if_fitting(&cut, room, bytes)) return;
    }
}

Error reason_read(const uint8_t *bytes, size_t size) {
    json_t *json = size > 0 ? json_loadb((const char *)bytes, size, 0, NULL) : NULL;
    Error reason;
    if (!error_from_json(json, &reason)) reason = reason_closed();
    json_decref(json);
    return reason;
}
