// Four players on delayed links dig, build, share chests, throw, die, leave and come back. No item
// is made or lost, and each replica ends equal to the server. SIXFOLD_SEEDS sets how many runs.
#include "base/hash.h"
#include "protocol/codec.h"
#include "support/face_console.h"
#include "support/stock.h"

enum { PLAYERS = 4, TICKS = 1500, LONGEST_DELAY = 12 };

// Of the places of others, as bytes.
#define ROUNDING 0.01

static const char *const NAMES[PLAYERS] = {"ann", "Борис", "小明", "d.d"};

typedef struct Party {
    FaceConsole face;
    Box room; // nothing gets out of it
    Random random;
    Client *clients[PLAYERS]; // NULL while away
    Command commands[PLAYERS];
    int deaths, returns, sorts, digs, places;
    uint64_t cursors[PLAYERS];
} Party;

static Stock count_all(const Party *party) {
    return stock_count(&party->face.sitting->world->sim, &party->room, 1);
}

static Player *on_server(const Party *party, int index) {
    return sim_find_player(&party->face.sitting->world->sim, NAMES[index]);
}

static void put_in_room(Party *party, Player *player) {
    Cell cell = face_cell(&party->face, random_int(&party->random, -2, 2), 4,
                          random_int(&party->random, -2, 2));
    world_teleport(party->face.sitting->world, player, HOME, cell_centre(cell));
}

static void enter(Party *party, int index) {
    LinkOptions link = {.encodes = index % 2 == 0,
                        .delay = random_int(&party->random, 1, LONGEST_DELAY)};
    party->clients[index] =
        session_add_client(party->face.sitting->session, NAMES[index], link, &(Error){0});
    assert_non_null(party->clients[index]);
    client_see(party->clients[index]);
    client_load_surroundings(party->clients[index]);
}

static Party party_create(uint64_t seed) {
    Party party = {face_create((Region)(seed % DIRECTION_COUNT)), .random = {hash_mix(seed)}};
    const FaceConsole *face = &party.face;
    party.room = box_between(face_cell(face, -3, 0, -3), face_cell(face, 3, 6, 3));
    face_say(face, "fly on;tp (0 20 0);fill {-4 -1 -4} {4 7 4} core;fill {-3 0 -3} {3 6 3} air;"
                   "fill {-3 0 -3} {3 0 3} dirt;fill {-3 1 -3} {3 2 -3} chest;"
                   "fill {-3 1 3} {3 2 3} chest;fill {3 1 -3} {3 2 3} chest");
    face->sitting->world->sim.mode = MODE_SURVIVAL;
    for (int i = 0; i < PLAYERS; i++) {
        enter(&party, i);
        sitting_say(face->sitting, "as %s fly off", NAMES[i]);
        for (int n = 0; n < STOCK_ITEMS; n++)
            sitting_say(face->sitting, "as %s give %s 40", NAMES[i], STOCK_NAMES[n]);
        put_in_room(&party, on_server(&party, i));
    }
    return party;
}

static void play(Party *party, int index) {
    Random *random = &party->random;
    Client *client = party->clients[index];
    double luck = random_unit(random);
    if (client == NULL) {
        if (luck < 0.03) enter(party, index);
        party->returns += luck < 0.03;
    } else if (luck < 0.002) {
        session_remove_client(party->face.sitting->session, client);
        party->clients[index] = NULL;
    } else {
        if (luck < 0.003) on_server(party, index)->vitals = (Vitals){.wounds = FULL_HEALTH};
        party->sorts += stock_handle(client, random, &party->commands[index]);
        client_move(client, &party->commands[index]);
    }
}

static void step(Party *party) {
    session_tick(party->face.sitting->session, &(Command){0});
    for (int i = 0; i < PLAYERS; i++) {
        Player *player = on_server(party, i);
        for (const Event *event; (event = events_next(&player->events, &party->cursors[i]));) {
            party->deaths += event->kind == EVENT_DEATH;
            party->digs += event->kind == EVENT_DIG;
            party->places += event->kind == EVENT_PLACE;
        }
        if (!box_contains(party->room, cell_of(pose_anchor(&player->motion.pose))))
            put_in_room(party, player);
    }
}

// Each field that a tick reads is in these bytes.
static Packet bytes_of(const Player *player, const Container *container) {
    Status status = {.player = *player, .world.turn = turn_none(), .parts = ALL_PARTS};
    if (container != NULL) status.container = *container;
    return message_encode(&(Message){MESSAGE_STATUS, .status = &status});
}

static void assert_same(Packet ours, Packet theirs) {
    assert_int_equal(ours.count, theirs.count);
    assert_memory_equal(ours.items, theirs.items, ours.count);
    ARRAY_FREE(ours);
    ARRAY_FREE(theirs);
}

static void assert_replica(const Party *party, int index) {
    Client *client = party->clients[index];
    Sim *sim = &party->face.sitting->world->sim;
    Player *player = on_server(party, index);
    assert_same(bytes_of(client_player(client), client_container(client)),
                bytes_of(player, sim_view_opened(sim, player)));
    Box cells = box_grow(party->room, 2);
    Error error;
    Edit reading = client_begin_reading(client, (Progress){0}, &error);
    assert_true(edit_visit(&reading, cells, NULL, NULL));
    EACH_CELL (cell, cells) {
        assert_int_equal(volume_get(client_volume(client), cell),
                         volume_get(sim_grid(sim, HOME)->volume, cell));
    }
    const DroppedItems *drops = client_drops(client);
    assert_int_equal(drops->count, sim->entities.by_id.count);
    for (const DroppedItem *drop = drops->items; drop < drops->items + drops->count; drop++) {
        const Entity *entity = entities_find(&sim->entities, drop->id);
        assert_near(vec3_length(vec3_sub(drop->position, entity->position)), 0, ROUNDING);
        assert_int_equal(drop->stack.count, entity->drop.stack.count);
    }
    assert_int_equal(client_lost_boxes(client)->count,
                     sim_grid(sim, HOME)->containers.lost_boxes.count);
    Crowd others = client_others(client);
    assert_int_equal(others.count, PLAYERS);
    for (size_t i = 0; i < others.count; i++) {
        const Player *other = sim->players.items[others.players[i]->id];
        assert_string_equal(others.players[i]->name, other->name);
        assert_near(
            vec3_length(vec3_sub(others.players[i]->motion.pose.soles, other->motion.pose.soles)),
            0, ROUNDING);
    }
}

// All come back and stand still; then time stops until the last messages have come.
static void settle(Party *party) {
    for (int i = 0; i < PLAYERS; i++) {
        if (party->clients[i] == NULL) enter(party, i);
    }
    for (int tick = 0; tick < 4 * LONGEST_DELAY; tick++) step(party);
    server_note_change(session_server(party->face.sitting->session));
    for (int i = 0; i < PLAYERS; i++) json_decref(client_run_line(party->clients[i], "", NULL));
}

static void items_are_conserved_and_replicas_converge(void **unused) {
    (void)unused;
    uint64_t seeds = (uint64_t)test_seeds(DIRECTION_COUNT);
    Party all = {0};
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Party party = party_create(seed);
        Stock first = count_all(&party);
        for (int tick = 0; tick < TICKS; tick++) {
            for (int i = 0; i < PLAYERS; i++) play(&party, i);
            step(&party);
            if (!stock_equal(count_all(&party), first))
                fail_msg("seed %d, tick %d", (int)seed, tick);
        }
        settle(&party);
        for (int i = 0; i < PLAYERS; i++) assert_replica(&party, i);
        all.deaths += party.deaths;
        all.returns += party.returns;
        all.sorts += party.sorts;
        all.digs += party.digs;
        all.places += party.places;
        sitting_destroy(party.face.sitting);
    }
    print_message("%d digs, %d placings, %d sorts in chests, %d deaths, %d returns\n", all.digs,
                  all.places, all.sorts, all.deaths, all.returns);
    assert_true(min_int(min_int(all.digs, all.places), all.sorts) > 5 * (int)seeds);
    assert_true(min_int(all.deaths, all.returns) > 2 * (int)seeds);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(items_are_conserved_and_replicas_converge)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
