#include "joining/joining.h"

#include "base/system.h"
#include "base/text.h"
#include "joining/remote_link.h"
#include "net/known_servers.h"
#include "terrain/fingerprint.h"
#include "transfer/cache.h"
#include "transfer/download.h"

// Seconds for which a server that has been reached may say nothing.
#define PATIENCE 30.0

struct Joining {
    JoinOptions options; // with texts of its own
    JoiningStage stage;
    Error failure;
    double deadline;
    Endpoint *endpoint; // the link's, once there is one
    PublicKey key;
    uint64_t fingerprint;
    Download *download;
    NetLink *link;
};

bool joining_options_fill(JoinOptions *options, Error *error) {
    char *data = system_data_folder(error);
    if (data == NULL) return false;
    char *key = text_format("%s/player.key", data);
    bool ok = key_pair_load(key, &options->identity, error);
    options->known_servers = ok ? text_format("%s/known_servers.txt", data) : NULL;
    options->cache = ok ? cache_default_folder() : NULL;
    free(key);
    free(data);
    return ok;
}

void joining_options_free(JoinOptions *options) {
    free((char *)options->known_servers);
    free((char *)options->cache);
    options->known_servers = options->cache = NULL;
}

static char *copy_of(const char *text) { return text != NULL ? memory_copy_text(text) : NULL; }

Joining *joining_start(const JoinOptions *options, Error *error) {
    ConnectOptions connect = {options->server, options->identity,    PROTOCOL_NAME, NULL,
                              options->lag_ms, options->loss_percent};
    if (!player_check_name(options->profile.name, error) ||
        (options->known_servers != NULL &&
         !known_servers_fill(options->known_servers, &connect.server, error)))
        return NULL;
    Endpoint *endpoint = endpoint_connect(&connect, error);
    if (endpoint == NULL) return NULL;
    Joining *joining = NEW(Joining);
    *joining = (Joining){*options, .endpoint = endpoint, .deadline = INFINITY};
    joining->options.known_servers =
        connect.server.has_key ? NULL : copy_of(options->known_servers);
    joining->options.cache = copy_of(options->cache);
    return joining;
}

static void send_greeting(const Joining *joining, Greeting greeting) {
    Packet packet = greeting_encode(greeting);
    endpoint_send(joining->endpoint, NET_SERVER, NET_EVENTS, packet.items, packet.count);
    endpoint_flush(joining->endpoint);
    ARRAY_FREE(packet);
}

static bool begin_download(Joining *joining, const Greeting *manifest, Error *error) {
    enum { HASHES_AT_ONCE = 1024 };
    joining->fingerprint = manifest->fingerprint;
    joining->download =
        download_create((Blob){manifest->bytes, manifest->size}, joining->options.cache, error);
    if (joining->download == NULL) return false;
    joining->stage = JOINING_DOWNLOADING;
    size_t count = 0;
    const BlobHash *wanted = download_wanted(joining->download, &count);
    for (size_t at = 0; at < count; at += HASHES_AT_ONCE) {
        size_t some = count - at < HASHES_AT_ONCE ? count - at : HASHES_AT_ONCE;
        send_greeting(joining, (Greeting){GREETING_WANT, (const uint8_t *)(wanted + at),
                                          .size = some * HASH_SIZE});
    }
    return true;
}

static bool take_greeting(Joining *joining, const NetEvent *event, Error *error) {
    Greeting greeting;
    if (!greeting_decode(&greeting, event->bytes, event->size, error)) return false;
    if (greeting.kind != (joining->download == NULL ? GREETING_MANIFEST : GREETING_PIECE))
        return FAIL(error, "malformed_packet|what has arrived is malformed");
    if (joining->download == NULL) return begin_download(joining, &greeting, error);
    BlobHash hash;
    memcpy(hash.bytes, greeting.bytes, HASH_SIZE);
    return download_take(joining->download, &hash,
                         (Blob){greeting.bytes + HASH_SIZE, greeting.size - HASH_SIZE}, error);
}

static bool say_hello(Joining *joining, Error *error) {
    const JoinOptions *options = &joining->options;
    send_greeting(joining, (Greeting){GREETING_HELLO, .profile = options->profile,
                                      .sees = options->interactive});
    Content *content = download_finish(joining->download, error);
    if (content == NULL) return false;
    joining->link =
        net_link_create(joining->endpoint, content, options->threads, options->interactive);
    joining->stage = JOINING_ENTERING;
    return true;
}

static bool greet(Joining *joining, Error *error) {
    const JoinOptions *options = &joining->options;
    for (NetEvent event; joining->link == NULL && endpoint_poll(joining->endpoint, &event);) {
        joining->deadline = system_seconds() + PATIENCE;
        if (event.kind != NET_MESSAGE) joining->key = event.key;
        if (event.kind == NET_CLOSED) return FAIL_WITH(error, event.reason);
        if (event.kind == NET_CONNECTED && options->known_servers != NULL &&
            !known_servers_remember(options->known_servers, &options->server.places[0], &event.key,
                                    error))
            return false;
        if (event.kind == NET_MESSAGE &&
            (!take_greeting(joining, &event, error) ||
             (download_is_complete(joining->download) && !say_hello(joining, error))))
            return false;
    }
    return true;
}

static bool enter(Joining *joining, Error *error) {
    Client *client = net_link_client(joining->link);
    client_poll(client);
    if (client_ending(client) != NULL) return FAIL_WITH(error, client_ending(client));
    if (!client_is_ready(client)) return true;
    if (universe_fingerprint(client_universe(client)) != joining->fingerprint)
        return FAIL(error, "other_terrain|this program makes other ground than the server's does; "
                           "both need the same version of Sixfold");
    joining->stage = JOINING_READY;
    return !joining->options.interactive || client_start_drawing(client, error);
}

JoiningStage joining_advance(Joining *joining, double seconds, Error *error) {
    if (joining->stage < JOINING_READY) {
        if (seconds > 0) endpoint_wait(joining->endpoint, seconds);
        Error *failure = &joining->failure;
        if (!greet(joining, failure) || (joining->link != NULL && !enter(joining, failure)) ||
            !(system_seconds() < joining->deadline ||
              FAIL(failure, "server_silent|the server does not answer")))
            joining->stage = JOINING_FAILED;
    }
    if (joining->stage == JOINING_FAILED) *error = joining->failure;
    return joining->stage;
}

double joining_share(const Joining *joining) {
    if (joining->download == NULL) return 0;
    DownloadProgress progress = download_progress(joining->download);
    return progress.total > 0 ? (double)progress.received / (double)progress.total : 1;
}

PublicKey joining_server_key(const Joining *joining) { return joining->key; }

Session *joining_finish(Joining *joining) {
    Session *session = NULL;
    if (joining->stage == JOINING_READY) {
        session =
            session_open_remote(net_link_client(joining->link), net_link_remote(joining->link));
    } else if (joining->link != NULL) {
        net_link_remote(joining->link).close(joining->link);
    } else {
        endpoint_free(joining->endpoint);
    }
    if (joining->download != NULL) download_destroy(joining->download);
    joining_options_free(&joining->options);
    free(joining);
    return session;
}

Session *session_join(const JoinOptions *options, Progress progress, Error *error) {
    Joining *joining = joining_start(options, error);
    if (joining == NULL) return NULL;
    while (joining_advance(joining, 0.05, error) < JOINING_READY &&
           progress_report(progress, joining_share(joining), error)) {}
    return joining_finish(joining);
}

bool joining_may_retry(const Error *reason) {
    static const char *const codes[] = {"link_lost",     "no_answer",   "server_stopped",
                                        "server_silent", "server_busy", "many_joining",
                                        "too_slow"};
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        if (strcmp(reason->code, codes[i]) == 0) return true;
    }
    return false;
}
