#include "session/link.h"

#include <assert.h>

#include "protocol/codec.h"

typedef struct SentRequest {
    int64_t due;
    Request request;
} SentRequest;

typedef struct SentMessage {
    int64_t due;
    Message message;
} SentMessage;

struct Link {
    Server *server;
    Connection *connection; // NULL once it has ended
    Error ending;
    LinkOptions options;
    void (*idle)(void *context);
    void *context;
    int64_t now;
    ARRAY(SentRequest) requests;
    ARRAY(SentMessage) messages;
    size_t taken;       // of those messages
    Universe *universe; // the client's, for decoding
};

static void send_message(void *context, Message *message) {
    Link *link = context;
    if (link->options.encodes) {
        Packet packet = message_encode(message);
        message_free(message);
        Error error;
        bool ok =
            message_decode(message, packet.items, packet.count,
                           server_world(link->server)->universe->content, link->universe, &error);
        ARRAY_FREE(packet);
        assert(ok);
        if (!ok) return;
        if (message->kind == MESSAGE_WELCOME)
            link->universe = universe_retain(message->welcome.universe);
    }
    ARRAY_PUSH(link->messages, (SentMessage){link->now + link->options.delay, *message});
}

static void send_request(void *context, Request *request) {
    Link *link = context;
    if (link->options.encodes) {
        Packet packet = request_encode(request);
        request_free(request);
        Error error;
        bool ok = request_decode(request, packet.items, packet.count,
                                 server_world(link->server)->universe, true, &error);
        ARRAY_FREE(packet);
        assert(ok);
        if (!ok) return;
    }
    ARRAY_PUSH(link->requests, (SentRequest){link->now + link->options.delay, *request});
}

static bool has_arrived(const Link *link) {
    return link->taken < link->messages.count && link->messages.items[link->taken].due <= link->now;
}

static bool receive(void *context, Message *message) {
    Link *link = context;
    if (has_arrived(link)) {
        *message = link->messages.items[link->taken++].message;
        return true;
    }
    link->messages.count -= link->taken;
    if (link->messages.count > 0)
        memmove(link->messages.items, link->messages.items + link->taken,
                link->messages.count * sizeof(SentMessage));
    link->taken = 0;
    return false;
}

static void wait_for_message(void *context) {
    Link *link = context;
    while (!has_arrived(link) && link->connection != NULL) link->idle(link->context);
}

static void note_ending(void *context, const Error *reason) {
    Link *link = context;
    link->ending = *reason;
    link->connection = NULL;
}

static const Error *ending(void *context) {
    Link *link = context;
    return link->connection == NULL ? &link->ending : NULL;
}

static void end(void *context, const Error *reason) {
    Link *link = context;
    if (link->connection != NULL) server_drop(link->server, link->connection, reason);
}

Link *link_open(Server *server, const char *name, ConnectionSetup rights, LinkOptions options,
                void (*idle)(void *context), void *context, Error *error) {
    Link *link = NEW(Link);
    *link = (Link){.server = server, .options = options, .idle = idle, .context = context};
    rights.send = send_message;
    rights.context = link;
    rights.dropped = note_ending;
    link->connection = server_connect(server, name, rights, error);
    if (link->connection != NULL) return link;
    free(link);
    return NULL;
}

void link_close(Link *link) {
    if (link->connection != NULL) server_disconnect(link->server, link->connection);
    for (size_t i = 0; i < link->requests.count; i++)
        request_free(&link->requests.items[i].request);
    for (size_t i = link->taken; i < link->messages.count; i++)
        message_free(&link->messages.items[i].message);
    ARRAY_FREE(link->requests);
    ARRAY_FREE(link->messages);
    universe_release(link->universe);
    free(link);
}

ClientLink link_client_end(Link *link) {
    return (ClientLink){link, send_request, receive, wait_for_message, ending, end, .sees = false};
}

void link_advance(Link *link) { link->now++; }

void link_deliver(Link *link) {
    size_t kept = 0;
    for (size_t i = 0; i < link->requests.count; i++) {
        SentRequest *sent = &link->requests.items[i];
        if (sent->due <= link->now && link->connection != NULL) {
            server_receive(link->server, link->connection, &sent->request);
        } else {
            link->requests.items[kept++] = *sent;
        }
    }
    link->requests.count = kept;
}
