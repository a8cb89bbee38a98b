// Hosting and joining in the window. The other side is a session of this process, on loopback.
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/system.h"
#include "base/text.h"
#include "server/world/making.h"
#include "support/seat.h"

// A server on a thread of its own, as a window that joins waits for its answers.
typedef struct Remote {
    Session *session;
    Host *host;
    pthread_t thread;
    pthread_mutex_t lock;
    atomic_bool stops;
    char address[ADDRESS_TEXT_SIZE];
} Remote;

static void *serve(void *context) {
    Remote *remote = context;
    while (!atomic_load(&remote->stops)) {
        pthread_mutex_lock(&remote->lock);
        session_tick(remote->session, &(Command){0});
        pthread_mutex_unlock(&remote->lock);
        system_sleep(TICK);
    }
    return NULL;
}

static Remote *remote_open(const char *world, KeyPair identity, uint16_t port) {
    Error error;
    Remote *remote = NEW(Remote);
    char *path = world_path_of(world, &error);
    remote->session = session_open(path, &(ExtraMods){0}, (SessionOptions){.threads = 1}, &error);
    free(path);
    HostOptions options = {
        .place = {"127.0.0.1", port}, .identity = identity, .password = "sesame"};
    remote->host = host_open(session_server(remote->session), &options, &error);
    if (remote->host == NULL) fail_msg("%s", error.message);
    NetAddress address = host_address(remote->host);
    address_to_text(&address, remote->address);
    pthread_mutex_init(&remote->lock, NULL);
    pthread_create(&remote->thread, NULL, serve, remote);
    return remote;
}

// Returns its port.
static uint16_t remote_close(Remote *remote) {
    uint16_t port = host_address(remote->host).port;
    atomic_store(&remote->stops, true);
    pthread_join(remote->thread, NULL);
    host_close(remote->host);
    session_close(remote->session);
    free(remote);
    return port;
}

// Whether the reply to a line has some text in it.
static bool remote_says(Remote *remote, const char *line, const char *part) {
    pthread_mutex_lock(&remote->lock);
    json_t *reply = console_execute(&(Console){.session = remote->session}, line);
    pthread_mutex_unlock(&remote->lock);
    char *text = reply_to_text(reply);
    bool found = strstr(text, part) != NULL;
    free(text);
    json_decref(reply);
    return found;
}

static Screen screen_of(const Seat *seat) { return shell_screen(&seat->game->shell); }

static Seat seat_at_title(const char *home) {
    seat_move_in(home, 480, 320);
    seat_make_world("w", MODE_CREATIVE);
    Seat seat = seat_open();
    Settings *settings = &seat.game->shell.settings;
    strcpy(settings->listen, "127.0.0.1:0");
    settings->values[SETTING_ANNOUNCE] = 0;
    return seat;
}

static void enter(Seat *seat, const char *text) {
    seat_type(seat, text);
    seat_tap(seat, KEY(RETURN));
}

static void join_by_address(Seat *seat, const Remote *remote) {
    seat_click(seat, "Join friends");
    enter(seat, remote->address);
    SEAT_UNTIL(seat, screen_of(seat) == SCREEN_PASSWORD);
    enter(seat, "sesame");
    SEAT_UNTIL(seat, screen_of(seat) == SCREEN_PLAY);
}

static void a_player_joins_chats_builds_and_is_kicked(void **state) {
    (void)state;
    Seat seat = seat_at_title("join");
    Remote *remote = remote_open("w", key_pair_make(), 0);
    Game *game = seat.game;
    seat_click(&seat, "Join friends");
    enter(&seat, "what: is: this");
    assert_string_equal(game->menus.servers.problem.code, "bad_address");
    seat_click(&seat, "Name and colours");
    seat_type(&seat, "Борис");
    seat_tap(&seat, KEY(DOWN));
    seat_tap(&seat, KEY(RIGHT));
    seat_click(&seat, "Done");
    seat_click(&seat, "Back");
    seat_click(&seat, "Join friends");
    enter(&seat, remote->address);
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_PASSWORD);
    enter(&seat, "barley");
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_PASSWORD);
    assert_true(game->menus.join.password_refused);
    enter(&seat, "sesame");
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_PLAY);
    const Client *client = game->active.client;
    assert_string_equal(client_player(client)->name, "Борис");
    assert_int_equal(client_player(client)->colours[0], COLOUR_VALUES[1]);

    seat_tap(&seat, KEY(RETURN));
    enter(&seat, "привет %s%n");
    SEAT_UNTIL(&seat, remote_says(remote, "chat", "привет %s%n"));
    assert_true(remote_says(remote, "as Борис tp 0.5 21 -1", "true"));
    assert_true(remote_says(remote, "as Борис look 0 0 -1", "true"));
    SEAT_UNTIL(&seat, client_player(client)->motion.pose.soles.z == -1 &&
                          seat_has(&seat, 0, 22, -3, "dirt") &&
                          pose_forward(&client_player(client)->motion.pose).z < -0.99);
    seat_tap(&seat, LEFT_CLICK);
    SEAT_UNTIL(&seat, remote_says(remote, "get 0 22 -3", "air"));

    // The console's reply comes later, and a refusal stays up.
    seat_tap(&seat, KEY(SLASH));
    enter(&seat, "fill 0 0 0 1 1 1 stone");
    SEAT_UNTIL(&seat, game->active.play->console_screen.output.count >= 2 &&
                          game->active.play->queue.sent.count == 0);
    assert_int_equal(screen_of(&seat), SCREEN_CONSOLE);

    assert_true(remote_says(remote, "kick Борис", "true"));
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_NOTICE);
    assert_string_equal(game->shell.notice.code, "kicked");
    assert_null(game->active.play);

    // It is remembered with its password, and a gamepad can go back to it.
    seat_choose(&seat, "OK");
    seat_choose(&seat, "Join friends");
    seat_choose(&seat, remote->address);
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_PLAY);
    seat_tap(&seat, PAD(START));
    seat_choose(&seat, "Leave the server");
    seat_choose(&seat, "Join friends");
    seat_choose(&seat, "Forget");
    assert_int_equal(game->menus.servers.saved.count, 0);
    seat_close(&seat);
    remote_close(remote);
}

static void a_server_that_comes_back_is_rejoined_unless_its_key_has_changed(void **state) {
    (void)state;
    Seat seat = seat_at_title("rejoin");
    KeyPair identity = key_pair_make();
    Remote *remote = remote_open("w", identity, 0);
    join_by_address(&seat, remote);
    uint16_t port = remote_close(remote);
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_JOINING);
    remote = remote_open("w", identity, port);
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_PLAY);
    remote_close(remote);
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_JOINING);
    seat_click(&seat, "Cancel");
    assert_int_equal(screen_of(&seat), SCREEN_TITLE);

    remote = remote_open("w", key_pair_make(), port);
    seat_click(&seat, "Join friends");
    for (int trusts = 0; trusts < 2; trusts++) {
        seat_click(&seat, remote->address);
        SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_NEW_KEY);
        assert_int_equal(host_peer_count(remote->host), 0);
        seat_click(&seat, trusts ? "Trust the new key" : "Cancel");
    }
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_PASSWORD);
    enter(&seat, "sesame");
    SEAT_UNTIL(&seat, screen_of(&seat) == SCREEN_PLAY);
    assert_int_equal(seat.game->menus.servers.saved.count, 1);
    seat_close(&seat);
    remote_close(remote);
}

typedef struct Guest {
    JoinOptions options;
    atomic_bool ended;
    Error reason;
} Guest;

static void *visit(void *context) {
    Guest *guest = context;
    Session *session = session_join(&guest->options, (Progress){0}, &guest->reason);
    if (session != NULL)
        client_say(session_client(session), "hello\u202eolleh\u202c", &guest->reason);
    while (session != NULL && session_ending(session) == NULL) {
        session_keep_up(session);
        system_sleep(TICK);
    }
    if (session != NULL) guest->reason = *session_ending(session);
    session_close(session);
    atomic_store(&guest->ended, true);
    return NULL;
}

static void a_world_is_opened_to_friends_and_runs_under_the_menus(void **state) {
    (void)state;
    Seat seat = seat_at_title("host");
    Game *game = seat.game;
    seat_click(&seat, "Continue");
    const Client *client = game->active.client;
    assert_null(game->active.hosting.host);
    seat_tap(&seat, PAD(START));
    seat_choose(&seat, "Open to friends");
    seat_choose(&seat, "Copy the invitation");
    Guest guest = {.options = {.identity = key_pair_make(), .profile.name = "Ann", .threads = 1}};
    char *pasted = input_pasted_text();
    assert_true(invitation_from_text(pasted, &guest.options.server, &guest.reason));
    free(pasted);
    pthread_t thread;
    pthread_create(&thread, NULL, visit, &guest);
    int64_t tick = client_state(client)->tick;
    SEAT_UNTIL(&seat, client_chat(client)->total == 1 && client_state(client)->tick > tick + 5);
    assert_int_equal(screen_of(&seat), SCREEN_INVITE);
    assert_string_equal(client_chat(client)->lines.items[0].from, "Ann");
    seat_tap(&seat, PAD(B));
    seat_choose(&seat, "Players");
    seat_choose(&seat, "Player");
    SEAT_UNTIL(&seat, client_roster(client).players[1]->role == ROLE_BUILDER);
    seat_choose(&seat, "Kick");
    SEAT_UNTIL(&seat, atomic_load(&guest.ended));
    pthread_join(thread, NULL);
    assert_string_equal(guest.reason.code, "kicked");
    seat_tap(&seat, PAD(B));
    seat_tap(&seat, PAD(START));
    seat_choose(&seat, "Invitation");
    seat_choose(&seat, "Close to friends");
    tick = client_state(client)->tick;
    system_sleep(3 * TICK);
    seat_frame(&seat);
    assert_int_equal(client_state(client)->tick, tick);
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_joins_chats_builds_and_is_kicked),
        cmocka_unit_test(a_server_that_comes_back_is_rejoined_unless_its_key_has_changed),
        cmocka_unit_test(a_world_is_opened_to_friends_and_runs_under_the_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
