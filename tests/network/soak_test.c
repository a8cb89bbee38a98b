// Real clients on bad lines dig, build, share chests, leave and come back. No item is made or lost,
// and each ends with the server's blocks. With SIXFOLD_MINUTES set, 64 play for that long, as in
// `scripts/stress crowd`.
#include <sys/resource.h>

#include "base/hash.h"
#include "base/system.h"
#include "base/text.h"
#include "support/stock.h"
#include "support/test_host.h"

enum { MOST_PLAYERS = 64, IN_A_ROOM = 8, ROOM_SIDE = 7, ROOM_SPACING = 12 };
enum { ROOM_CELLS = ROOM_SIDE * ROOM_SIDE * ROOM_SIDE };

typedef enum Phase { PHASE_GATHERING, PHASE_PLAYING, PHASE_RESTING, PHASE_OVER } Phase;

// Each has a thread, which alone uses it until that ends.
typedef struct Member {
    struct Party *party;
    pthread_t thread;
    JoinOptions options;
    Box room;
    Random random;
    Session *session;
    Command command;
    bool has_failed;
    Error failure;
    State cells[MOST_PLAYERS / IN_A_ROOM][ROOM_CELLS]; // as they saw the rooms in the end
} Member;

typedef struct Party {
    TestHost *host;
    int count, rooms;
    double stay; // seconds between two leavings of a member, on average
    _Atomic Phase phase;
    atomic_int ready; // how many have done what the phase asks, or have failed
    atomic_bool has_failed;
    atomic_int moves, digs, placings, sorts, returns, corrections;
    Member members[MOST_PLAYERS];
    uint64_t cursors[MOST_PLAYERS];
} Party;

static Box room_at(int index) {
    Cell low = cell_at(index % 4 * ROOM_SPACING - 22, 2, index / 4 * ROOM_SPACING + 8);
    return (Box){low, cell_add(low, cell_at(ROOM_SIDE - 1, ROOM_SIDE - 1, ROOM_SIDE - 1))};
}

static void fail_member(Member *member, const Error *reason) {
    member->has_failed = true;
    member->party->has_failed = true;
    member->failure = *reason;
}

// With `abruptly` the server still has the old link when the new one comes.
static void join(Member *member, bool abruptly) {
    Session *old = member->session;
    if (old != NULL) member->party->corrections += session_link_stats(old).corrections;
    if (!abruptly) session_close(old);
    Error error;
    member->options.lag_ms = random_int(&member->random, 20, 250);
    member->options.loss_percent = random_int(&member->random, 0, 8);
    member->session = session_join(&member->options, (Progress){0}, &error);
    if (abruptly) session_close(old);
    if (member->session == NULL) {
        fail_member(member, &error);
        return;
    }
    client_see(session_client(member->session));
    client_load_surroundings(session_client(member->session));
}

static void play(Member *member) {
    Random *random = &member->random;
    Client *client = session_client(member->session);
    member->party->sorts += stock_handle(client, random, &member->command);
    session_tick(member->session, &member->command);
    member->party->moves++;
    if (random_unit(random) * member->party->stay > TICK) return;
    join(member, random_unit(random) < 0.5);
    member->party->returns++;
}

static void step(Member *member, Phase phase) {
    if (phase == PHASE_PLAYING) {
        play(member);
    } else {
        session_tick(member->session, &(Command){0});
    }
    if (member->session != NULL && session_ending(member->session) != NULL)
        fail_member(member, session_ending(member->session));
}

// Before the play, frames are few, so that those who are still joining have the processor.
static void spend(Member *member, Phase phase) {
    enum { TICKS_A_FRAME = 4 };
    for (double due = system_seconds(); member->party->phase == phase && !member->has_failed;) {
        for (int i = 0; i < TICKS_A_FRAME && !member->has_failed; i++) step(member, phase);
        due = fmax(due + (phase == PHASE_GATHERING ? 0.25 : TICKS_A_FRAME * TICK),
                   system_seconds() - 0.25);
        system_sleep(fmax(due - system_seconds(), 0));
    }
}

static void read_rooms(Member *member) {
    Client *client = session_client(member->session);
    Error error;
    client_catch_up(client);
    Edit reading = client_begin_reading(client, (Progress){0}, &error);
    for (int room = 0; room < member->party->rooms; room++) {
        Box cells = room_at(room);
        if (!edit_visit(&reading, cells, NULL, NULL)) fail_member(member, &error);
        State *seen = member->cells[room];
        EACH_CELL (cell, cells) *seen++ = volume_get(client_volume(client), cell);
    }
    client_end_reading(client);
}

static void *take_part(void *context) {
    Member *member = context;
    // On Linux this is for the thread and those that it starts, so the server is not crowded out.
    if (member->party->count == MOST_PLAYERS) setpriority(PRIO_PROCESS, 0, 5);
    join(member, false);
    member->party->ready++;
    spend(member, PHASE_GATHERING);
    spend(member, PHASE_PLAYING);
    if (!member->has_failed) client_catch_up(session_client(member->session));
    member->party->ready++;
    spend(member, PHASE_RESTING);
    if (!member->has_failed) read_rooms(member);
    return NULL;
}

static void fill(const Party *party, Box box, const char *block) {
    test_host_say(party->host, "fill %d %d %d %d %d %d %s", box.low.x, box.low.y, box.low.z,
                  box.high.x, box.high.y, box.high.z, block);
}

// Nothing gets out of it. The floor is dirt, and two walls are chests.
static void build_room(const Party *party, Box room) {
    fill(party, box_grow(room, 1), "core");
    fill(party, room, "air");
    fill(party, (Box){room.low, cell_at(room.high.x, room.low.y + 2, room.low.z)}, "chest");
    fill(party, (Box){room.low, cell_at(room.low.x, room.low.y + 2, room.high.z)}, "chest");
    fill(party, (Box){room.low, cell_at(room.high.x, room.low.y, room.high.z)}, "dirt");
}

static void await_all(Party *party) {
    while (party->ready < party->count) system_sleep(0.01);
    party->ready = 0;
}

static void gather(Party *party) {
    for (int room = 0; room < party->rooms; room++) build_room(party, room_at(room));
    for (int i = 0; i < party->count; i++) {
        char *name = text_format("member%d", i);
        Member *member = &party->members[i];
        *member = (Member){party, .options = test_host_options(party->host, name),
                           .room = room_at(i / IN_A_ROOM), .random = {hash_mix((uint64_t)i)}};
        free(name);
        assert_int_equal(pthread_create(&member->thread, NULL, take_part, member), 0);
    }
    await_all(party);
    for (int i = 0; i < party->count && !party->has_failed; i++) {
        const char *name = party->members[i].options.profile.name;
        Cell low = party->members[i].room.low;
        test_host_say(party->host, "as %s fly off;as %s tp %d.5 %d %d.5", name, name,
                      low.x + 2 + i % 3, low.y + 1, low.z + 1 + i % 2);
        for (int n = 0; n < STOCK_ITEMS; n++)
            test_host_say(party->host, "as %s give %s 40", name, STOCK_NAMES[n]);
    }
}

static Player *on_server(const Party *party, int index) {
    return sim_find_player(&party->host->sitting->world->sim,
                           party->members[index].options.profile.name);
}

// It also saves, and counts what has been done since it was last called.
static Stock take_stock(Party *party) {
    pthread_mutex_lock(&party->host->lock);
    World *world = party->host->sitting->world;
    Box rooms[MOST_PLAYERS / IN_A_ROOM];
    for (int room = 0; room < party->rooms; room++) rooms[room] = room_at(room);
    Stock stock = stock_count(&world->sim, rooms, party->rooms);
    for (int i = 0; i < party->count; i++) {
        const Events *events = &on_server(party, i)->events;
        for (const Event *event; (event = events_next(events, &party->cursors[i])) != NULL;) {
            party->digs += event->kind == EVENT_DIG;
            party->placings += event->kind == EVENT_PLACE;
        }
    }
    storage_autosave(world->storage, AUTOSAVE_PERIOD);
    pthread_mutex_unlock(&party->host->lock);
    return stock;
}

static void assert_replica(const Party *party, int index) {
    const Member *member = &party->members[index];
    const Volume *volume = party->host->sitting->world->volumes[HOME];
    for (int room = 0; room < party->rooms; room++) {
        Box cells = room_at(room);
        const State *seen = member->cells[room];
        EACH_CELL (cell, cells) assert_int_equal(*seen++, volume_get(volume, cell));
    }
    const Player *own = client_player(session_client(member->session));
    const Player *real = on_server(party, index);
    for (int i = 0; i < INVENTORY_SLOTS; i++) {
        assert_int_equal(own->inventory.slots[i].item, real->inventory.slots[i].item);
        assert_int_equal(own->inventory.slots[i].count, real->inventory.slots[i].count);
    }
}

static int64_t tick_of(TestHost *host) {
    pthread_mutex_lock(&host->lock);
    int64_t tick = host->sitting->world->sim.tick;
    pthread_mutex_unlock(&host->lock);
    return tick;
}

static bool has_done_all(const Party *party) {
    return party->digs > 0 && party->placings > 0 && party->sorts > 0 && party->returns > 0;
}

// It goes on for up to a minute more, until each thing has been done. False if the stock changed at
// any time.
static bool hold(Party *party, double seconds) {
    // Seconds, in which all that was thrown comes to rest or is gathered.
    const double rest = 2;
    Stock first = take_stock(party);
    bool is_kept = true;
    party->phase = PHASE_PLAYING;
    double until = system_seconds() + seconds;
    while (system_seconds() < until + (has_done_all(party) ? 0 : 60) && is_kept &&
           !party->has_failed) {
        system_sleep(0.1);
        is_kept = stock_equal(first, take_stock(party));
    }
    party->phase = PHASE_RESTING;
    await_all(party);
    int64_t end = tick_of(party->host) + (int64_t)(rest * TICKS_PER_SECOND);
    while (tick_of(party->host) < end) system_sleep(0.05);
    return is_kept && stock_equal(first, take_stock(party));
}

static void a_crowd_on_bad_lines_keeps_its_items_and_agrees_on_the_blocks(void **unused) {
    (void)unused;
    const char *minutes = getenv("SIXFOLD_MINUTES");
    Party *party = NEW(Party);
    party->host = test_host_create(MODE_SURVIVAL, 0);
    party->count = minutes != NULL ? MOST_PLAYERS : IN_A_ROOM;
    party->rooms = (party->count + IN_A_ROOM - 1) / IN_A_ROOM;
    party->stay = minutes != NULL ? 60 : 8;
    test_host_say(party->host, "peaceful on");
    gather(party);
    bool is_kept =
        party->has_failed || hold(party, minutes != NULL ? 60 * strtod(minutes, NULL) : 3);
    party->phase = PHASE_OVER;
    for (int i = 0; i < party->count; i++) pthread_join(party->members[i].thread, NULL);
    for (const Member *member = party->members; member < party->members + party->count; member++) {
        if (member->has_failed)
            fail_msg("%s: %s", member->options.profile.name, member->failure.message);
        party->corrections += session_link_stats(member->session).corrections;
    }
    print_message(
        "%d moves, %d digs, %d placings, %d sorts in chests, %d returns, %d corrections\n",
        party->moves, party->digs, party->placings, party->sorts, party->returns,
        party->corrections);
    assert_true(is_kept);
    assert_true(has_done_all(party));
    pthread_mutex_lock(&party->host->lock);
    for (int i = 0; i < party->count; i++) assert_replica(party, i);
    pthread_mutex_unlock(&party->host->lock);
    for (int i = 0; i < party->count; i++) session_close(party->members[i].session);
    test_host_destroy(party->host);
    free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_on_bad_lines_keeps_its_items_and_agrees_on_the_blocks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
