#include "support/fuzz_protocol.h"

#include "client/client.h"
#include "protocol/greeting.h"
#include "server/server.h"
#include "support/lone_player.h"

enum { HOLD_ALL = (1 << ACTION_COUNT) - 1 };

// A server, and one client that is a builder. All that the client is sent is kept as samples.
typedef struct Pair {
    Server *server;
    Connection *connection;
    Client *client;
    ARRAY(Message) inbox;
    Bytes samples[MESSAGE_KINDS];
    int steps;
} Pair;

static Bytes bytes_of(Packet packet) {
    return (Bytes){packet.items, packet.count, packet.capacity};
}

static void to_client(void *context, Message *message) {
    Pair *pair = context;
    ARRAY_FREE(pair->samples[message->kind]);
    pair->samples[message->kind] = bytes_of(message_encode(message));
    ARRAY_PUSH(pair->inbox, *message);
}

static void to_server(void *context, Request *request) {
    Pair *pair = context;
    server_receive(pair->server, pair->connection, request);
}

static bool receive(void *context, Message *message) {
    Pair *pair = context;
    if (pair->inbox.count == 0) return false;
    *message = pair->inbox.items[0];
    ARRAY_REMOVE(pair->inbox, 0);
    return true;
}

static void serve(void *context) {
    Pair *pair = context;
    server_tick(pair->server);
    workers_finish_all(&server_world(pair->server)->workers);
    server_serve(pair->server);
}

static const Error *ending(void *context) {
    (void)context;
    return NULL;
}

static void end(void *context, const Error *reason) { (void)context, (void)reason; }

static bool has_strength(void *pair, double share) {
    (void)share;
    return ++((Pair *)pair)->steps < 60;
}

static void play_a_little(Pair *pair) {
    static const char *const lines[] = {"fill -3 0 -3 3 0 3 stone",
                                        "tp 0.5 1 0.5",
                                        "set 2 1 0 chest",
                                        "look 2 -1.2 0",
                                        "give log 9",
                                        "select log",
                                        "throw",
                                        "place",
                                        "box 0 0 0 2 1 2",
                                        "copy",
                                        "set 900 0 0 sand",
                                        "set 1 1 1 sand",
                                        "waypoint add camp",
                                        "spawn tuffet -2 1 -2"};
    assert_true(client_start_drawing(pair->client, &(Error){0}));
    client_set_view_distance(pair->client, VIEW_NEAREST);
    client_set_horizon(pair->client, HORIZON_NEAREST);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        json_decref(client_run_line(pair->client, lines[i], NULL));
    client_set_rules(pair->client, true, true, true);
    client_say(pair->client, "hello", &(Error){0});
    Message pings = message_of(MESSAGE_PINGS);
    ARRAY_PUSH(pings.pings, (Ping){1, 30});
    to_client(pair, &pings);
    Message boxes = message_of(MESSAGE_LOST_BOXES);
    ARRAY_PUSH(boxes.lost_boxes, (Site){HOME, {{1, 2, 3}}});
    to_client(pair, &boxes);
    Message explored = message_of(MESSAGE_EXPLORED);
    ARRAY_PUSH(explored.sheets, (MapSheet){3, HOME, {PLUS_Y, -1, 2}, .rows = {0xff0, 0x7e0}});
    to_client(pair, &explored);
    Message steps = message_of(MESSAGE_CREATURE_MOTIONS);
    ARRAY_APPEND(steps.creatures.changed, *client_creatures(pair->client));
    to_client(pair, &steps);
    Form form = {
        1, "Title", 2, {{ELEMENT_FIELD, "a", "b", "c"}, {ELEMENT_SLOTS, .first = 1, .count = 9}}};
    to_client(pair, &(Message){MESSAGE_FORM, .form = memory_copy(&form, sizeof form)});
    Display display = {1, {"line"}, "bar", 0.5, "caption", true, "base:loop_lava", 0.5};
    to_client(pair, &(Message){MESSAGE_DISPLAY, .display = memory_copy(&display, sizeof display)});
    Effect effect = {true, .count = 9, .life = 1};
    to_client(pair, &(Message){MESSAGE_EFFECT, .effect = memory_copy(&effect, sizeof effect)});
    to_server(pair, &(Request){REQUEST_DIGESTS, 1, .last = {{1, 1, 1}}});
    serve(pair);
    client_poll(pair->client);
}

// Making one takes long, so it serves many inputs.
static Pair *some_pair(void) {
    static Pair pair;
    static int uses;
    pair.steps = 0;
    if (uses++ % 300 != 0) return &pair;
    client_destroy(pair.client);
    server_destroy(pair.server);
    for (Message message; receive(&pair, &message);) message_free(&message);
    World *world =
        lone_open_scratch(&(WorldRecipe){WORLD_FLAT, TERRAIN_EMPTY, 64, "fuzz"}, &(Error){0});
    pair.server = server_create(world);
    server_set_host(pair.server, (ServerHost){&pair, .progress = has_strength});
    pair.connection = server_connect(
        pair.server, "guest", (ConnectionSetup){.send = to_client, .context = &pair}, &(Error){0});
    world->sim.players.items[1]->role = ROLE_BUILDER;
    pair.client =
        client_create((ClientLink){&pair, to_server, receive, serve, ending, end, .smooths = true},
                      &world->workers);
    client_poll(pair.client);
    play_a_little(&pair);
    return &pair;
}

// What is read must be fit to write and to read again.
static bool try_greeting(const uint8_t *data, size_t size) {
    Greeting greeting;
    if (!greeting_decode(&greeting, data, size, &(Error){0})) return false;
    Packet again = greeting_encode(greeting);
    if (!greeting_decode(&greeting, again.items, again.count, &(Error){0})) abort();
    ARRAY_FREE(again);
    return true;
}

static bool try_announcement(const uint8_t *data, size_t size) {
    Announcement announcement;
    if (!announcement_decode(&announcement, data, size)) return false;
    Packet again = announcement_encode(announcement);
    if (!announcement_decode(&announcement, again.items, again.count)) abort();
    ARRAY_FREE(again);
    return true;
}

// Each packet has memory of its own, so that reading past its end is caught.
static bool try_batch(const uint8_t *data, size_t size, bool (*try)(const uint8_t *, size_t)) {
    enum { MOST_PACKETS = 8 };
    const uint8_t *at = data;
    const uint8_t *packet = NULL;
    size_t length = 0;
    bool ok = size > 0;
    for (int i = 0; ok && i < MOST_PACKETS && batch_next(&at, data + size, &packet, &length); i++) {
        uint8_t *copy = memory_copy(packet, length);
        ok = try(copy, length);
        free(copy);
    }
    return ok && at == data + size;
}

static bool try_request(const uint8_t *data, size_t size) {
    Pair *pair = some_pair();
    const World *world = server_world(pair->server);
    Request request;
    if (!request_decode(&request, data, size, world->universe, true, &(Error){0})) return false;
    to_server(pair, &request);
    serve(pair);
    client_poll(pair->client);
    // What the server has become must still be fit to send.
    Message status;
    const Bytes *bytes = &pair->samples[MESSAGE_STATUS];
    if (!message_decode(&status, bytes->items, bytes->count, test_content(), world->universe,
                        &(Error){0}))
        abort();
    message_free(&status);
    return true;
}

bool fuzz_try_request(const uint8_t *data, size_t size) {
    bool greets = try_greeting(data, size);
    bool is_batch = try_batch(data, size, try_request);
    return try_request(data, size) || greets || is_batch;
}

Bytes fuzz_sample_request(int index) {
    static const uint8_t hashes[2 * HASH_SIZE] = {1};
    Clipboard *model = clipboard_create();
    pieces_set(&model->pieces, cell_at(1, 2, 3), test_state("stairs"));
    Request requests[] = {
        {REQUEST_ACT,
         1,
         1,
         {ACT_MOVE,
          {HOLD_ALL, 0.5, 0.5, true, 9, true, {{{1, 0, 0}}, 1, 0}, {TARGET_CREATURE, 2, 3, true}}}},
        {REQUEST_ACT, 1, 2, {ACT_SORT, .sort = {SORT_SWAP, SLOT_CONTAINER, 2}}},
        {REQUEST_ACT, 1, 3, {ACT_CRAFT, .recipe = 1, .count = 2}},
        {REQUEST_LINE, 1, .text = "import - 4 5 6", .model = model},
        {REQUEST_ANSWER, 1, .answer = &(FormAnswer){1, 2, {{"text", true}}}},
        {REQUEST_SAY, 1, .text = "hello"},
        {REQUEST_PROFILE, 1, .profile = {"ann", {COLOUR_IS_SET | 0x123456}}},
        {REQUEST_CHUNK, 1, .place = {{28, 0, 0}}}};
    Greeting greetings[] = {{GREETING_WANT, hashes, .size = sizeof hashes},
                            {GREETING_HELLO, .profile = {"ann", {COLOUR_IS_SET}}, .sees = true}};
    size_t greeting = (size_t)index - COUNT_OF(requests);
    Packet packet = {0};
    if (index < (int)COUNT_OF(requests)) {
        packet = request_encode(&requests[index]);
    } else if (greeting < COUNT_OF(greetings)) {
        packet = greeting_encode(greetings[greeting]);
    } else if (greeting == COUNT_OF(greetings)) {
        for (size_t i = 0; i < COUNT_OF(requests); i++)
            batch_add(&packet, request_encode(&requests[i]));
    }
    clipboard_release(model);
    return bytes_of(packet);
}

static bool try_message(const uint8_t *data, size_t size) {
    Pair *pair = some_pair();
    Message message;
    bool welcome = size > 0 && data[0] == 0;
    if (!message_decode(&message, data, size, test_content(),
                        welcome ? NULL : client_universe(pair->client), &(Error){0}))
        return false;
    if (welcome) {
        message_free(&message);
        return true;
    }
    ARRAY_PUSH(pair->inbox, message);
    client_poll(pair->client);
    client_move(pair->client, &(Command){.held = HOLD_ALL});
    scenery_stream(client_scenery(pair->client), 0);
    serve(pair);
    client_poll(pair->client);
    return true;
}

bool fuzz_try_message(const uint8_t *data, size_t size) {
    bool greets = try_greeting(data, size);
    bool announces = try_announcement(data, size);
    bool is_batch = try_batch(data, size, try_message);
    return try_message(data, size) || greets || announces || is_batch;
}

static Packet sample_of_kind(int kind) {
    Packet copy = {0};
    const Pair *pair = some_pair();
    ARRAY_APPEND(copy, pair->samples[kind]);
    assert_true(copy.count > 0);
    return copy;
}

Bytes fuzz_sample_message(int index) {
    static const uint8_t bytes[HASH_SIZE + 4] = {1};
    static const MessageKind together[] = {MESSAGE_CELLS, MESSAGE_MOTIONS, MESSAGE_STATUS};
    Packet packet = {0};
    if (index < MESSAGE_KINDS) {
        packet = sample_of_kind(index);
    } else if (index == MESSAGE_KINDS) {
        packet = greeting_encode((Greeting){GREETING_MANIFEST, bytes, 4, .fingerprint = 99});
    } else if (index == MESSAGE_KINDS + 1) {
        packet = greeting_encode((Greeting){GREETING_PIECE, bytes, .size = sizeof bytes});
    } else if (index == MESSAGE_KINDS + 2) {
        packet = announcement_encode((Announcement){"Our world", 3, 256, true});
    } else if (index == MESSAGE_KINDS + 3) {
        for (size_t i = 0; i < COUNT_OF(together); i++)
            batch_add(&packet, sample_of_kind((int)together[i]));
    }
    return bytes_of(packet);
}
