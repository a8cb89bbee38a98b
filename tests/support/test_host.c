#include "support/test_host.h"

#include "base/system.h"
#include "base/text.h"

enum { LINES_SIZE = 1024 };

static void *serve(void *context) {
    TestHost *host = context;
    for (double due = system_seconds(); !host->stops;) {
        pthread_mutex_lock(&host->lock);
        if (system_seconds() >= due) {
            session_tick(host->sitting->session, &(Command){0});
            due = fmax(due + TICK, system_seconds() - 1);
        } else {
            session_exchange(host->sitting->session);
        }
        pthread_mutex_unlock(&host->lock);
        system_sleep(0.002);
    }
    return NULL;
}

TestHost *test_host_create(Mode mode, int max_players) {
    TestHost *host = NEW(TestHost);
    host->sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    host->sitting->world->sim.mode = mode;
    sitting_say(host->sitting, "fill -40 -1 -40 40 -1 40 stone");
    sitting_say(host->sitting, "tp 0 500 0");
    Error error;
    HostOptions options = {{"127.0.0.1", 0}, key_pair_make(), .max_players = max_players};
    host->host = host_open(session_server(host->sitting->session), &options, &error);
    if (host->host == NULL) fail_msg("%s", error.message);
    pthread_mutex_init(&host->lock, NULL);
    assert_int_equal(pthread_create(&host->thread, NULL, serve, host), 0);
    return host;
}

void test_host_destroy(TestHost *host) {
    host->stops = true;
    pthread_join(host->thread, NULL);
    pthread_mutex_destroy(&host->lock);
    host_close(host->host);
    sitting_destroy(host->sitting);
    free(host);
}

static json_t *say_all(Console *console, const char *format, va_list arguments) {
    static json_t *reply;
    char lines[LINES_SIZE];
    vsnprintf(lines, sizeof lines, format, arguments);
    char *rest = NULL;
    for (char *line = strtok_r(lines, ";", &rest); line != NULL;
         line = strtok_r(NULL, ";", &rest)) {
        json_decref(reply);
        reply = console_execute(console, line);
        Error error;
        if (!reply_is_ok(reply, &error)) fail_msg("%s: %s", line, error.message);
    }
    return reply;
}

json_t *test_host_say(TestHost *host, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pthread_mutex_lock(&host->lock);
    json_t *reply = say_all(&host->sitting->console, format, arguments);
    pthread_mutex_unlock(&host->lock);
    va_end(arguments);
    return reply;
}

json_t *joined_say(Console *console, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *reply = say_all(console, format, arguments);
    va_end(arguments);
    return reply;
}

JoinOptions test_host_options(TestHost *host, const char *name) {
    JoinOptions options = {host_invitation(host->host), .threads = 1};
    text_append(options.profile.name, sizeof options.profile.name, "%s", name);
    assert_true(key_pair_load(test_path(name), &options.identity, &(Error){0}));
    return options;
}

Console test_host_join(TestHost *host, const JoinOptions *options) {
    Error error;
    Console console = {.session = session_join(options, (Progress){0}, &error)};
    if (console.session == NULL) fail_msg("%s", error.message);
    test_host_say(host, "as %s tp 0.5 0 0.5;as %s fly off", options->profile.name,
                  options->profile.name);
    client_catch_up(session_client(console.session));
    return console;
}

Endpoint *test_host_join_raw(TestHost *host, const char *name, const char *protocol) {
    JoinOptions options = test_host_options(host, name);
    Endpoint *endpoint =
        endpoint_connect(&(ConnectOptions){options.server, options.identity,
                                           protocol != NULL ? protocol : PROTOCOL_NAME},
                         &(Error){0});
    // It is connected, is sent the manifest, says hello, and is sent the welcome.
    for (int events = 0; protocol == NULL && events < 3;) {
        NetEvent event;
        endpoint_wait(endpoint, 0.1);
        if (!endpoint_poll(endpoint, &event)) continue;
        assert_int_not_equal(event.kind, NET_CLOSED);
        if (++events != 2) continue;
        Packet hello = greeting_encode((Greeting){GREETING_HELLO, .profile = options.profile});
        endpoint_send(endpoint, NET_SERVER, NET_EVENTS, hello.items, hello.count);
        endpoint_flush(endpoint);
        ARRAY_FREE(hello);
    }
    return endpoint;
}

Error raw_await_closing(Endpoint *endpoint) {
    for (;; endpoint_wait(endpoint, 0.1)) {
        for (NetEvent event; endpoint_poll(endpoint, &event);) {
            if (event.kind != NET_CLOSED) continue;
            Error reason = *event.reason;
            endpoint_free(endpoint);
            return reason;
        }
    }
}
