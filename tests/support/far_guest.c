#include "support/far_guest.h"

#include "net/endpoint.h"
#include "server/world/residency.h"

// Ticks by which a motion may be late.
enum { JITTER = 4 };

static void to_client(void *context, Message *message) {
    FarGuest *guest = context;
    Parcel parcel = {guest->now + GUEST_DELAY, message_encode(message)};
    bool is_motion = message->kind == MESSAGE_MOTIONS || message->kind == MESSAGE_CREATURE_MOTIONS;
    if (message->kind == MESSAGE_CREATURES || message->kind == MESSAGE_CREATURE_MOTIONS)
        guest->creature_bytes += parcel.packet.count;
    message_free(message);
    if (is_motion) {
        assert_in_range(parcel.packet.count, 1, NET_MOST_DATAGRAM - 4);
        parcel.due += random_int(&guest->random, 0, JITTER);
    }
    if (is_motion && random_unit(&guest->random) < guest->loss) {
        ARRAY_FREE(parcel.packet);
    } else {
        ARRAY_PUSH(guest->messages, parcel);
    }
}

static void to_server(void *context, Request *request) {
    FarGuest *guest = context;
    ARRAY_PUSH(guest->requests, (Parcel){guest->now + GUEST_DELAY, request_encode(request)});
    request_free(request);
}

static bool take_due(Parcels *parcels, int64_t now, Packet *packet) {
    for (size_t i = 0; i < parcels->count; i++) {
        if (parcels->items[i].due > now) continue;
        *packet = parcels->items[i].packet;
        ARRAY_REMOVE(*parcels, i);
        return true;
    }
    return false;
}

static bool receive(void *context, Message *message) {
    FarGuest *guest = context;
    Packet packet;
    if (!take_due(&guest->messages, guest->now, &packet)) return false;
    assert_true(message_decode(message, packet.items, packet.count,
                               guest->face->sitting->world->universe->content, guest->universe,
                               &(Error){0}));
    ARRAY_FREE(packet);
    if (message->kind == MESSAGE_WELCOME)
        guest->universe = universe_retain(message->welcome.universe);
    return true;
}

static void tick_world(void *context) {
    FarGuest *guest = context;
    Sitting *sitting = guest->face->sitting;
    guest->now++;
    for (Packet packet; take_due(&guest->requests, guest->now, &packet);) {
        Request request;
        assert_true(request_decode(&request, packet.items, packet.count, sitting->world->universe,
                                   false, &(Error){0}));
        ARRAY_FREE(packet);
        server_receive(session_server(sitting->session), guest->connection, &request);
    }
    session_load_surroundings(sitting->session);
    world_load_surroundings(sitting->world, guest->player);
    session_tick(sitting->session, &(Command){0});
}

static const Error *ending(void *unused) {
    (void)unused;
    return NULL;
}

static void end(void *unused, const Error *reason) {
    (void)unused;
    fail_msg("%s", reason->message);
}

static void end_batch(void *unused) { (void)unused; }

static bool has_room(void *guest, MessageKind kind) {
    (void)kind;
    return !((FarGuest *)guest)->is_choked;
}

FarGuest *far_guest_join(const FaceConsole *face) {
    FarGuest *guest = NEW(FarGuest);
    guest->face = face;
    ConnectionSetup setup = {.sees = true,
                             .context = guest,
                             .send = to_client,
                             .dropped = end,
                             .end_batch = end_batch,
                             .has_room = has_room};
    guest->connection =
        server_connect(session_server(face->sitting->session), "guest", setup, &(Error){0});
    guest->player = connection_player(guest->connection);
    guest->client = client_create(
        (ClientLink){guest, to_server, receive, tick_world, ending, end, true, .smooths = true},
        &face->sitting->world->workers);
    face_say(face, "as guest mode survival;as guest tp (0.5 0 3.5);as guest fly off");
    while (!client_is_ready(guest->client)) client_wait(guest->client);
    client_catch_up(guest->client);
    client_load_surroundings(guest->client);
    far_guest_run(guest, 0, 4 * GUEST_DELAY);
    return guest;
}

void far_guest_leave(FarGuest *guest) {
    server_disconnect(session_server(guest->face->sitting->session), guest->connection);
    client_destroy(guest->client);
    for (Packet packet; take_due(&guest->requests, INT64_MAX, &packet) ||
                        take_due(&guest->messages, INT64_MAX, &packet);)
        ARRAY_FREE(packet);
    ARRAY_FREE(guest->requests);
    ARRAY_FREE(guest->messages);
    universe_release(guest->universe);
    free(guest);
}

void far_guest_tick(FarGuest *guest, const Command *command) {
    client_load_surroundings(guest->client);
    client_move(guest->client, command);
    tick_world(guest);
    client_poll(guest->client);
}

void far_guest_run(FarGuest *guest, unsigned held, int ticks) {
    for (; ticks > 0; ticks--) far_guest_tick(guest, &(Command){.held = held});
}

Command far_guest_aim(const FarGuest *guest, Vec3 point, unsigned held) {
    Pose pose = client_player(guest->client)->motion.pose;
    pose_look(&pose, vec3_sub(point, pose.eye));
    return (Command){.held = held, .aims = true, .aim = pose.aim};
}
