#include "support/fuzz_inputs.h"

#include <unistd.h>
#include <zstd.h>

#include "base/system.h"
#include "parsing/lines.h"
#include "platform/settings_file.h"
#include "server/server.h"
#include "session/console.h"
#include "support/fuzz_content.h"
#include "support/fuzz_net.h"
#include "support/fuzz_protocol.h"
#include "support/scenery.h"
#include "support/sim_json.h"

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "not so: %s\n", #condition), abort()))

static Bytes bytes_of(const void *data, size_t size) {
    return (Bytes){memory_copy(data, size), size, size};
}

static StateNumbers *numbers(void) {
    static StateNumbers numbers;
    for (size_t i = 0; numbers.count == 0 && i < COUNT_OF(numbers.states); i++)
        numbers.states[i] = STATE_UNREADABLE;
    for (; numbers.count < 400; numbers.count++) {
        State state = test_placed_state((int)numbers.count);
        numbers.states[numbers.count] = state;
        numbers.numbers[state] = (uint16_t)(numbers.count + 1);
    }
    return &numbers;
}

static bool decode(const void *bytes, size_t size) {
    Error error = {0};
    Chunk *chunk = chunk_decode(bytes, size, numbers(), &error);
    REQUIRE(chunk != NULL || error.message[0] != '\0');
    if (chunk == NULL) return false;
    for (int i = 0; i < CHUNK_CELLS; i += 97) REQUIRE(numbers()->numbers[chunk_get(chunk, i)] != 0);
    chunk_release(chunk);
    return true;
}

// Damage to a frame only ever fails its checksum, so the bytes are also taken as what is in one,
// and then as the start of that, with the length made right.
static bool try_chunk(const uint8_t *data, size_t size) {
    static uint8_t plain[8 * CHUNK_CELLS];
    static uint8_t packed[9 * CHUNK_CELLS];
    if (size < 2 || size > sizeof plain) return decode(data, size);
    size_t count = data[0] | data[1] << 8;
    memset(plain, 0, sizeof plain);
    memcpy(plain, data, size);
    size_t lengths[] = {size, 2 + 2 * count + (count > 256 ? 2 : 1) * (size_t)CHUNK_CELLS};
    bool accepted = decode(data, size);
    for (int i = 0; i < 2; i++)
        accepted |= decode(packed, ZSTD_compress(packed, sizeof packed, plain, lengths[i], 1));
    return accepted;
}

static Bytes sample_chunk(int index) {
    if (index == 0) return bytes_of("\3\0\7\0\x2c\1\0\0\1\2\0\1\2\2", 14);
    if (index > 2) return (Bytes){0};
    Chunk *chunk = chunk_create(numbers()->states[0]);
    for (int i = 0; i < (index == 1 ? 5 : 300); i++) chunk_set(&chunk, i, numbers()->states[i]);
    Bytes bytes = chunk_encode(chunk, numbers());
    chunk_release(chunk);
    return bytes;
}

// Making one takes long, so it serves many inputs.
static Session *some_session(void) {
    static Session *session;
    static int uses;
    if (uses++ % 300 != 0) return session;
    REQUIRE(chdir(test_path("")) == 0);
    session_close(session);
    WorldRecipe recipe = {uses % 600 == 1 ? WORLD_SYSTEM : WORLD_FLAT, TERRAIN_EMPTY, 64, "fuzz"};
    session = session_open_scratch(
        test_content(), &recipe, (SessionOptions){.threads = 1, .link.encodes = true}, &(Error){0});
    return session;
}

static World *world_of(const Session *session) { return server_world(session_server(session)); }

static bool read_play(World *world, json_t *json, Sim *sim) {
    *sim = (Sim){.system = &world->universe->system, .start = world->sim.start};
    for (int body = 0; body < sim->system->count; body++)
        sim_add_grid(sim, sim_grid(&world->sim, body)->volume);
    bool ok = sim_from_json(sim, json);
    if (!ok) sim_free(sim);
    json_decref(json);
    return ok;
}

// Whatever has happened, what would be saved must open again.
static void require_readable(World *world, const Sim *played) {
    static Sim sim;
    REQUIRE(read_play(world, sim_to_json(played, test_content()), &sim));
    sim_free(&sim);
}

static bool try_player(const uint8_t *data, size_t size) {
    static Sim sim;
    World *world = world_of(some_session());
    if (!read_play(world, json_loadb((const char *)data, size, 0, NULL), &sim)) return false;
    for (unsigned i = 0; i < 3; i++) {
        sim_begin_tick(&sim);
        for (size_t id = 0; id < sim.players.count; id++)
            sim_run_player(&sim, sim.players.items[id],
                           &(Command){.held = (unsigned)size >> i & 0x1ff});
        sim_finish_tick(&sim);
    }
    require_readable(world, &sim);
    sim_free(&sim);
    sim = (Sim){0};
    return true;
}

static const char *const SCRIPTS[] = {
    "fill -3 20 -3 3 21 3 stone\nfly off\ntp 0.5 22 0.5\nlook 0 -1 1\nmode survival\ngive log 9\n"
    "craft planks 2\nset 0 22 1 chest\nstore log 2\ncontents\ntake\nthrow 1\nhold forward jump "
    "dig\n"
    "set 1 24 1 water\nwait 5\nrelease\nstatus\ninventory\ntarget\ndrops\ngoals\nrecipes\n",
    "mode creative\nbox 0 0 0 3 3 3\nhollow glass\nreplace glass paint[color=f80]\ncopy\nrotate y "
    "1\n"
    "mirror x\npaste ~ ~-5 ~2 +x\nundo\nredo\nsphere 0 9 0 3 lava\nline 0 0 0 9 4 2 log[up=+x]\n"
    "export \"a b.vox\"\nimport \"a b.vox\" 4 4 4\ncount 0 0 0 9 9 9\nhash 0 0 0 1 1 1\ncut\n",
    "\xef\xbb\xbfHELP\ttp\r\nbodies\r\n# note\r\ntime dusk\rget 1 2 3\nselect "
    "stairs\nplace\ndig\nfov 70\n"
    "blocks\npeaceful on\nrespawn\nfly on\nhorizon 2000\ngraphics low\ntravel moon\nwait 9\n"
    "tp 1e3 -2.5 ~ moon\njoin ann\nas ann give log\nrole ann builder\nplayers\nleave ann\nsave"};

static bool is_tired(void *steps) { return ++*(int *)steps > 60; }

static bool has_strength(void *steps, double share) {
    (void)share;
    return !is_tired(steps);
}

static bool run_script(Session *session, const void *data, size_t size) {
    test_write_file("script", data, size);
    Lines lines;
    REQUIRE(lines_open(&lines, "script", &(Error){0}));
    bool accepted = false;
    int steps = 0;
    Console console = {.session = session, .host = {&steps, NULL, is_tired, has_strength}};
    for (const char *line = NULL; lines_next(&lines, &line, &(Error){0}) == LINE_READY;) {
        // Files stay in the folder, and the view stays small.
        if (strchr(line, '/') != NULL) continue;
        json_t *reply = console_execute(&console, line);
        client_set_view_distance(session_client(session), VIEW_NEAREST);
        bool ok = json_is_true(json_object_get(reply, "ok"));
        REQUIRE(reply == NULL || ok || json_string_length(json_object_get(reply, "error")) > 0);
        accepted |= ok;
        json_decref(reply);
    }
    lines_close(&lines);
    require_readable(world_of(session), &world_of(session)->sim);
    return accepted;
}

static bool try_console(const uint8_t *data, size_t size) {
    return run_script(some_session(), data, size);
}

static Bytes sample_console(int index) {
    return index < (int)COUNT_OF(SCRIPTS) ? bytes_of(SCRIPTS[index], strlen(SCRIPTS[index]))
                                          : (Bytes){0};
}

static Bytes sample_player(int index) {
    if (index >= (int)COUNT_OF(SCRIPTS)) return (Bytes){0};
    Session *session = some_session();
    run_script(session, SCRIPTS[index], strlen(SCRIPTS[index]));
    json_t *json = sim_to_json(&world_of(session)->sim, test_content());
    char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(9));
    json_decref(json);
    return (Bytes){(uint8_t *)text, strlen(text), strlen(text)};
}

static const char *settings_file(void) {
    static const char *path;
    if (path == NULL) path = test_path("settings.ini");
    return path;
}

// A change must be found again, whatever else the file holds.
static bool try_settings(const uint8_t *data, size_t size) {
    test_write_file(settings_file(), data, size);
    Settings read;
    Error error = {0};
    bool ok = settings_read(&read, settings_file(), &error);
    REQUIRE(ok || error.message[0] != '\0');
    Settings changed = read;
    changed.values[SETTING_VOLUME] = read.values[SETTING_VOLUME] == 35 ? 40 : 35;
    if (!settings_write(&changed, &read, settings_file(), &error)) return false;
    settings_read(&read, settings_file(), &error);
    REQUIRE(memcmp(read.values, changed.values, sizeof read.values) == 0);
    return ok;
}

static Bytes sample_settings(int index) {
    if (index == 1) return bytes_of("\xff\xfe[\0k\0e\0y\0s\0]\0\r\0\n\0d\0i\0g\0=\0Q\0", 28);
    if (index > 1) return (Bytes){0};
    Settings settings = settings_default();
    remove(settings_file());
    REQUIRE(settings_write(&settings, &settings, settings_file(), &(Error){0}));
    Bytes bytes = {0};
    bytes.items = (uint8_t *)system_read_file(settings_file(), 1 << 20, &bytes.count, &(Error){0});
    return bytes;
}

static Bytes sample_net(int index) {
    const char *text = fuzz_net_sample(index);
    return text != NULL ? bytes_of(text, strlen(text)) : (Bytes){0};
}

const FuzzInput FUZZ_INPUTS[FUZZ_INPUT_COUNT] = {{"chunk", try_chunk, sample_chunk},
                                                 {"player", try_player, sample_player},
                                                 {"settings", try_settings, sample_settings},
                                                 {"console", try_console, sample_console},
                                                 {"request", fuzz_try_request, fuzz_sample_request},
                                                 {"message", fuzz_try_message, fuzz_sample_message},
                                                 {"content", fuzz_try_content, fuzz_sample_content},
                                                 {"terrain", fuzz_try_terrain, fuzz_sample_terrain},
                                                 {"net", fuzz_try_net, sample_net}};
