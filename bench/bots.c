#include "bots.h"

#include "client/client.h"
#include "protocol/codec.h"
#include "server/world/players.h"

// Blocks from their spot, past which one turns back.
#define LEASH 12.0

// A real client's move arrives in four datagrams and then reliably, and each copy is decoded.
enum { COPIES_OF_A_MOVE = 5 };

// Bytes that a link takes in a tick before it has no room, as in hosting/peer.c.
enum { ROOM = 24 << 10 };

typedef struct Bot {
    Bots *bots;
    Connection *connection; // NULL once it has been dropped
    Player *player;
    Habits habits;
    Packet heard, said;
    size_t received; // bytes, in this tick
    uint32_t sequence, passed_on;
    uint64_t cursor; // in the player's events
} Bot;

Command habits_next(Habits *habits, const Motion *motion) {
    static const unsigned doings[] = {HOLD(FORWARD),
                                      HOLD(FORWARD) | HOLD(JUMP) | HOLD(SPRINT),
                                      HOLD(FORWARD) | HOLD(DIG),
                                      HOLD(DIG),
                                      HOLD(PLACE),
                                      HOLD(BACK) | HOLD(PLACE)};
    Random *random = &habits->random;
    Orientation upright = orientation_upright(motion->pose.region);
    Vec3 first = orientation_turn(upright, vec3_of(1, 0, 0));
    Vec3 second = orientation_turn(upright, vec3_of(0, 0, 1));
    if (habits->ticks_left-- <= 0) {
        habits->ticks_left = random_int(random, TICKS_PER_SECOND / 2, 2 * TICKS_PER_SECOND);
        habits->held = doings[random_int(random, 0, COUNT_OF(doings) - 1)];
        habits->turning = 0.02 * (random_unit(random) - 0.5);
        habits->pitch = -0.4 - 0.4 * random_unit(random);
        Vec3 back = vec3_sub(habits->spot, motion->pose.soles);
        habits->yaw = vec3_length(back) > LEASH
                          ? atan2(vec3_dot(back, second), vec3_dot(back, first))
                          : 2 * M_PI * random_unit(random);
    }
    habits->yaw += habits->turning;
    return (Command){
        .held = habits->held,
        .auto_jump = true,
        .aims = true,
        .aim = {vec3_step(vec3_scale(first, cos(habits->yaw)), second, sin(habits->yaw)),
                .level = cos(habits->pitch), .rise = sin(habits->pitch)}};
}

static void fail(Bots *bots, const Error *reason) {
    bots->has_failed = true;
    bots->failure = *reason;
}

// Unpacking blocks for all of them would hold up the server, whose thread they share.
static bool reads(const Bot *bot, MessageKind kind) {
    return kind != MESSAGE_WELCOME && (kind != MESSAGE_CHUNK || bot == bot->bots->all.items[0]);
}

static void send_message(void *context, Message *message) {
    Bot *bot = context;
    Packet packet = message_encode(message);
    bot->received += packet.count;
    if (reads(bot, message->kind)) {
        batch_add(&bot->heard, packet);
    } else {
        ARRAY_FREE(packet);
    }
    message_free(message);
}

static void dropped(void *context, const Error *reason) {
    Bot *bot = context;
    bot->connection = NULL;
    fail(bot->bots, reason);
}

static void end_batch(void *context) { (void)context; }

static bool has_room(void *context, MessageKind kind) {
    (void)kind;
    return ((Bot *)context)->received < ROOM;
}

bool bots_add(Bots *bots, int body, Vec3 soles, Error *error) {
    World *world = server_world(bots->server);
    const Content *content = world->universe->content;
    StateChoice planks;
    if (!state_from_text(content, "planks", &planks, error)) return false;
    Bot *bot = NEW(Bot);
    *bot = (Bot){bots, .habits = {soles, .random = {hash_mix(bots->all.count)}}};
    char name[PLAYER_NAME_SIZE];
    snprintf(name, sizeof name, "bot%zu", bots->all.count);
    ARRAY_PUSH(bots->all, bot);
    bot->connection = server_connect(bots->server, name,
                                     (ConnectionSetup){.sees = true,
                                                       .context = bot,
                                                       .send = send_message,
                                                       .dropped = dropped,
                                                       .end_batch = end_batch,
                                                       .has_room = has_room},
                                     error);
    if (bot->connection == NULL) return false;
    Player *player = bot->player = connection_player(bot->connection);
    player->mode = bots->all.count % 2 == 0 ? MODE_SURVIVAL : MODE_CREATIVE;
    player->inventory = (Inventory){
        .slots = {slot_of(content, item_of(content, planks.in_region[PLUS_Y]), STACK_LIMIT)}};
    world_teleport(world, player, body, soles);
    return true;
}

void bots_free(Bots *bots) {
    for (size_t i = 0; i < bots->all.count; i++) {
        ARRAY_FREE(bots->all.items[i]->heard);
        ARRAY_FREE(bots->all.items[i]->said);
        free(bots->all.items[i]);
    }
    ARRAY_FREE(bots->all);
}

static void say(Bot *bot, Request request) {
    request.player = bot->player->id;
    batch_add(&bot->said, request_encode(&request));
}

static void ask_for_edits(Bot *bot, const Message *message) {
    const Motion *motion = &bot->player->motion;
    Map boxes = {0}; // by sector
    for (size_t i = 0; i < message->edited.count; i++) {
        Cell place = message->edited.items[i].place;
        double distance = message->body == motion->body
                              ? box_distance(chunk_box(place), motion->pose.eye)
                              : INFINITY;
        if (distance < VIEW_DEFAULT && !message->edited.items[i].held)
            say(bot, (Request){REQUEST_CHUNK, .body = message->body, .place = place});
        if (distance < VIEW_DEFAULT / 2.0) continue;
        Box *box = map_get(&boxes, cell_key(sector_of(place)));
        if (box == NULL) {
            *(box = NEW(Box)) = box_of_cell(place);
            map_put(&boxes, cell_key(sector_of(place)), box);
        }
        *box = box_join(*box, box_of_cell(place));
    }
    MAP_EACH (Box, box, &boxes) {
        say(bot, (Request){REQUEST_DIGESTS, .body = message->body, .place = box->low,
                           .last = box->high});
        free(box);
    }
    map_free(&boxes);
}

static void listen(Bot *bot, const Universe *universe) {
    const uint8_t *at = bot->heard.items;
    const uint8_t *packet = NULL;
    size_t size = 0;
    while (bot->heard.count > 0 &&
           batch_next(&at, bot->heard.items + bot->heard.count, &packet, &size)) {
        Message message;
        Error error;
        if (!message_decode(&message, packet, size, universe->content, universe, &error)) {
            fail(bot->bots, &error);
            break;
        }
        if (message.kind == MESSAGE_EDITED) ask_for_edits(bot, &message);
        message_free(&message);
    }
    bot->heard.count = bot->received = 0;
}

void bots_play(Bots *bots) {
    const World *world = server_world(bots->server);
    for (size_t i = 0; i < bots->all.count; i++) {
        Bot *bot = bots->all.items[i];
        const Player *player = bot->player;
        listen(bot, world->universe);
        for (const Event *event; (event = events_next(&player->events, &bot->cursor)) != NULL;) {
            bots->digs += event->kind == EVENT_DIG;
            bots->placings += event->kind == EVENT_PLACE;
        }
        bool moves = volume_has(sim_volume(&world->sim, player), player_surroundings(player));
        if (!moves) continue;
        Request move = {REQUEST_ACT, .sequence = ++bot->sequence,
                        .act = {ACT_MOVE, habits_next(&bot->habits, &player->motion),
                                .clock = world->sim.clock}};
        for (int copy = 0; copy < COPIES_OF_A_MOVE; copy++) say(bot, move);
    }
}

static void deliver(Server *server, Bot *bot) {
    const uint8_t *at = bot->said.items;
    const uint8_t *packet = NULL;
    size_t size = 0;
    while (batch_next(&at, bot->said.items + bot->said.count, &packet, &size)) {
        Request request;
        Error error;
        if (!request_decode(&request, packet, size, server_world(server)->universe, false,
                            &error)) {
            fail(bot->bots, &error);
        } else if (request_is_query(&request) || request.sequence == bot->passed_on + 1) {
            bot->passed_on += !request_is_query(&request);
            server_receive(server, bot->connection, &request);
        } else {
            request_free(&request);
        }
    }
}

void bots_deliver(Bots *bots) {
    for (size_t i = 0; i < bots->all.count; i++) {
        Bot *bot = bots->all.items[i];
        if (bot->connection != NULL && bot->said.count > 0) deliver(bots->server, bot);
        bot->said.count = 0;
    }
}
