// What a client shows before the server has answered, and what the server makes of its requests.
#include "sim/tick/hits.h"
#include "support/face_console.h"

enum { DELAY = 6 };

// A survival player who stands on the floor, three cells from the first.
static Client *add_guest(const FaceConsole *face, int delay) {
    Client *guest = session_add_client(face->sitting->session, "guest",
                                       (LinkOptions){.delay = delay}, &(Error){0});
    face_say(face, "as guest mode survival;as guest tp (0.5 0 3.5);as guest fly off;"
                   "as guest give planks 5;as guest select planks;as guest look <1 -1 0>;wait 2");
    client_see(guest);
    client_load_surroundings(guest);
    return guest;
}

static void tick(const FaceConsole *face, Client *guest, unsigned held, int count) {
    for (; count > 0; count--) {
        client_move(guest, &(Command){.held = held});
        session_tick(face->sitting->session, &(Command){0});
    }
}

static int count_events(const Player *player, uint64_t cursor, EventKind kind) {
    int count = 0;
    for (const Event *event; (event = events_next(&player->events, &cursor)) != NULL;)
        count += event->kind == kind;
    return count;
}

static Player *on_server(const FaceConsole *face) {
    return sim_find_player(&face->sitting->world->sim, "guest");
}

ON_EACH_FACE(a_placing_shows_at_once_never_flickers_and_sounds_once) {
    Client *guest = add_guest(face, DELAY);
    client_see(face->sitting->client);
    Cell cell = face_cell(face, 2, 0, 3);
    uint64_t cursor = client_player(guest)->events.count;
    client_move(guest, &(Command){.held = HOLD(PLACE)});
    assert_int_equal(volume_get(lone_volume(face->sitting->world), cell), STATE_AIR);
    for (int i = 0; i < 4 * DELAY; i++) {
        assert_int_not_equal(volume_get(client_volume(guest), cell), STATE_AIR);
        assert_int_equal(inventory_hand(&client_player(guest)->inventory)->count, 4);
        session_tick(face->sitting->session, &(Command){0});
        client_move(guest, &(Command){0});
    }
    assert_int_equal(count_events(client_player(guest), cursor, EVENT_PLACE), 1);
    assert_int_equal(count_events(client_others(face->sitting->client).players[0], 0, EVENT_PLACE),
                     1);
    face_expect(face, "get {2 0 3}", "'block':'base:planks'");
}

// As after a loading screen.
ON_EACH_FACE(a_pause_at_rest_is_not_held_against_uneven_moves) {
    enum { BURST = 10 };
    Client *guest = add_guest(face, DELAY);
    tick(face, guest, 0, 4 * DELAY);
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++)
        session_tick(face->sitting->session, &(Command){0});
    int before = client_correction_count(guest);
    Vec3 start = on_server(face)->motion.pose.soles;
    for (int i = 0; i < 6 * BURST; i++) {
        for (int n = 0; i % BURST == 0 && n < (i == 0 ? 1 : BURST); n++)
            client_move(guest, &(Command){.held = HOLD(FORWARD) | HOLD(JUMP)});
        session_tick(face->sitting->session, &(Command){0});
    }
    assert_int_equal(client_correction_count(guest), before);
    assert_between(vec3_length(vec3_sub(on_server(face)->motion.pose.soles, start)), 2, 5);
}

ON_EACH_FACE(a_placing_that_another_forestalls_is_taken_back) {
    Client *guest = add_guest(face, DELAY);
    client_move(guest, &(Command){.held = HOLD(PLACE)});
    volume_set(lone_volume(face->sitting->world), face_cell(face, 2, -1, 3), STATE_AIR);
    world_teleport(face->sitting->world, face->sitting->player, HOME,
                   cell_centre(face_cell(face, 2, 0, 3)));
    volume_set(lone_volume(face->sitting->world), face_cell(face, 2, -1, 3), test_state("stone"));
    sitting_sync(face->sitting);
    tick(face, guest, 0, 4 * DELAY);
    assert_int_equal(volume_get(client_volume(guest), face_cell(face, 2, 0, 3)), STATE_AIR);
    assert_int_equal(inventory_hand(&client_player(guest)->inventory)->count, 5);
}

ON_EACH_FACE(delay_alone_never_corrects_a_walk) {
    Client *guest = add_guest(face, DELAY);
    tick(face, guest, 0, 3 * DELAY);
    for (int i = 0; i < 60; i++) {
        client_move(guest, &(Command){.held = HOLD(FORWARD) | (i % 25 == 0 ? HOLD(JUMP) : 0)});
        Vec3 predicted = client_player(guest)->motion.pose.soles;
        session_tick(face->sitting->session, &(Command){0});
        assert_memory_equal(&predicted, &client_player(guest)->motion.pose.soles, sizeof(Vec3));
    }
    assert_true(vec3_length(vec3_sub(client_player(guest)->motion.pose.soles,
                                     on_server(face)->motion.pose.soles)) > 0.2);
}

ON_EACH_FACE(a_knock_back_is_one_correction_and_a_shot_is_none) {
    Client *guest = add_guest(face, DELAY);
    client_see(face->sitting->client);
    face_say(face,
             "as guest give bow;as guest give arrow 2;as guest select bow;as guest look <1 0 0>;"
             "as guest give iron_helmet;as guest equip iron_helmet");
    tick(face, guest, 0, 4 * DELAY);
    int before = client_correction_count(guest);
    tick(face, guest, HOLD(PLACE) | HOLD(FORWARD) | HOLD(SPRINT), 40);
    const Player *seen = client_others(face->sitting->client).players[0];
    assert_true(seen->drawn > 0 &&
                seen->inventory.slots[SLOT_ARMOUR + ON_HEAD].item == test_item("iron_helmet"));
    tick(face, guest, 0, 1);
    assert_int_equal(inventory_stock(&client_player(guest)->inventory, client_content(guest),
                                     test_item("arrow")),
                     1);
    tick(face, guest, 0, 6 * DELAY);
    assert_int_equal(client_correction_count(guest), before);

    Motion *motion = &on_server(face)->motion;
    Vec3 start = motion->pose.soles;
    assert_true(
        sim_hit_player(&face->sitting->world->sim, on_server(face),
                       (Hit){2, HARM_CREATURE, .along = vec3_scale(motion->pose.aim.heading, -1)}));
    tick(face, guest, 0, 60);
    assert_int_equal(client_correction_count(guest), before + 1);
    assert_between(vec3_length(vec3_sub(motion->pose.soles, start)), 1, 2);
    assert_memory_equal(&motion->pose.soles, &client_player(guest)->motion.pose.soles,
                        sizeof(Vec3));
    assert_int_equal(count_events(client_player(guest), 0, EVENT_HIT), 1);
    assert_int_equal(count_events(client_player(guest), 0, EVENT_SHOOT), 1);
}

static void more_moves_gain_no_speed_and_silence_stops_no_fall(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_Y);
    Client *guest = add_guest(&face, 0);
    Vec3 start = on_server(&face)->motion.pose.soles;
    for (int i = 0; i < 200; i++) client_move(guest, &(Command){.held = HOLD(FORWARD)});
    for (int i = 0; i < 30; i++) session_tick(face.sitting->session, &(Command){0});
    double walked = vec3_length(vec3_sub(on_server(&face)->motion.pose.soles, start));
    assert_true(walked > 1 && walked < 2.5);
    for (int i = 0; i < 170; i++) session_tick(face.sitting->session, &(Command){0});
    face_say(&face, "as guest tp (0.5 2 3.5)");
    for (int i = 0; i < 200; i++) session_tick(face.sitting->session, &(Command){0});
    assert_true(on_server(&face)->motion.on_ground);
    sitting_destroy(face.sitting);
}

static void drop_message(void *unused, Message *message) {
    (void)unused;
    message_free(message);
}

static void send(Sitting *sitting, Connection *connection, Request request) {
    server_receive(session_server(sitting->session), connection, &request);
    session_tick(sitting->session, &(Command){0});
}

static void no_field_of_a_request_is_trusted(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_Y);
    Sitting *sitting = face.sitting;
    Server *server = session_server(sitting->session);
    Connection *guest =
        server_connect(server, "guest", (ConnectionSetup){.send = drop_message}, &(Error){0});
    face_say(&face, "as guest mode survival;as guest tp (0.5 0 3.5);as guest fly off;give log 9");
    const Aim aims[] = {{{{3, 0, 0}}, 1, 0},
                        {{{0, 1, 0}}, 1, 0},
                        {{{NAN, 0, 0}}, 1, 0},
                        {{{1, 0, 0}}, 1, 1},
                        {{{1, 0, 0}}, 1, 0, {{0, NAN, 0}}}};
    for (size_t i = 0; i < COUNT_OF(aims); i++) {
        Command command = {.aims = true,
                           .aim = aims[i],
                           .ahead = 50,
                           .aside = NAN,
                           .turn_ticks = -7,
                           .steers = true,
                           .thrust = {{0, 9, 0}}};
        send(sitting, guest, (Request){REQUEST_ACT, 1, .act = {ACT_MOVE, command}});
        assert_true(aim_is_sound(&on_server(&face)->motion.pose.aim, PLUS_Y));
    }
    const Act acts[] = {{ACT_FLY, .on = true},
                        {ACT_THROW, .slot = 9999, .count = 1},
                        {ACT_THROW, .count = -5},
                        {ACT_CRAFT, .recipe = -1, .count = 1},
                        {ACT_SORT, .sort = {SORT_CONJURE, .item = test_state("stone")}},
                        {ACT_SORT, .sort = {SORT_SELECT, .number = 99}},
                        {(ActKind)77}};
    for (size_t i = 0; i < COUNT_OF(acts); i++)
        send(sitting, guest, (Request){REQUEST_ACT, 1, .act = acts[i]});
    send(sitting, guest, (Request){REQUEST_ACT, 0, .act = {ACT_THROW, .count = 9}});
    send(sitting, guest, (Request){REQUEST_RESPAWN, 0});
    send(sitting, guest, (Request){REQUEST_LINE, 0, .text = memory_copy_text("throw 9")});
    send(sitting, guest, (Request){REQUEST_RULES, 1, .peaceful = true});
    send(sitting, guest, (Request){REQUEST_TRAVEL, 1, .body = 99});
    send(sitting, guest, (Request){REQUEST_CHUNK, 1, .body = -3});
    send(sitting, guest, (Request){REQUEST_DIGESTS, 1, .place = {{1 << 30, 0, 0}}});
    assert_false(sitting->world->sim.peaceful);
    server_disconnect(server, guest);
    sitting_reopen(sitting);
    face_expect(&face, "inventory", "'items':{'base:log':9}");
    face_expect(&face, "join guest;as guest inventory", "'items':{}");
    face_expect(&face, "as guest status", "'flying':false, 'on_ground':true");
    assert_true(cell_equal(cell_of(pose_anchor(&on_server(&face)->motion.pose)),
                           face_cell(&face, 0, 0, 3)));
    sitting_destroy(sitting);
}

static void expect(Client *client, const char *line, const char *code) {
    json_t *reply = client_run_line(client, line, NULL);
    Error error = {0};
    reply_is_ok(reply, &error);
    if (strcmp(error.code, code) != 0) fail_msg("%s: %s", line, error.message);
    json_decref(reply);
}

static void each_role_has_its_rights(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_Y);
    Client *guest = add_guest(&face, 0);
    static const struct {
        const char *line;
        Role least;
    } lines[] = {{"status", ROLE_VISITOR},     {"players", ROLE_VISITOR},
                 {"time", ROLE_VISITOR},       {"place", ROLE_PLAYER},
                 {"dig", ROLE_PLAYER},         {"set 0 90 0 stone", ROLE_BUILDER},
                 {"give log", ROLE_BUILDER},   {"time noon", ROLE_BUILDER},
                 {"undo", ROLE_BUILDER},       {"as player status", ROLE_ADMIN},
                 {"peaceful off", ROLE_ADMIN}, {"role player admin", ROLE_ADMIN}};
    static const char *const codes[] = {"", "visitor", "needs_builder", "needs_admin"};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        face_say(&face, "role guest %s", ROLE_NAMES[role]);
        for (size_t i = 0; i < COUNT_OF(lines); i++)
            expect(guest, lines[i].line, role >= lines[i].least ? "" : codes[lines[i].least]);
    }
    static const char *const local[] = {"save copy.sixfold", "wait 1", "join bob", "leave player"};
    for (size_t i = 0; i < COUNT_OF(local); i++) expect(guest, local[i], "needs_host");
    expect(guest, "export a.vox 0 0 0 1 1 1", "needs_client");
    expect(guest, "load a.vox", "needs_client");
    face_say(&face, "role guest visitor");
    tick(&face, guest, HOLD(DIG) | HOLD(THROW), 200);
    face_expect(&face, "count {-9 -1 -9} {9 -1 9}", "'blocks':{'base:dirt':361}");
    assert_int_equal(face_dropped(&face, "planks"), 0);
    sitting_destroy(face.sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_placing_shows_at_once_never_flickers_and_sounds_once),
        cmocka_unit_test(a_placing_that_another_forestalls_is_taken_back),
        cmocka_unit_test(delay_alone_never_corrects_a_walk),
        cmocka_unit_test(a_pause_at_rest_is_not_held_against_uneven_moves),
        cmocka_unit_test(a_knock_back_is_one_correction_and_a_shot_is_none),
        cmocka_unit_test(more_moves_gain_no_speed_and_silence_stops_no_fall),
        cmocka_unit_test(no_field_of_a_request_is_trusted),
        cmocka_unit_test(each_role_has_its_rights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
