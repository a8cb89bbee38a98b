#include "client/updates.h"

// Blocks round the eye, within which a client that draws nothing keeps its chunks.
#define KEPT_RADIUS 64.0

// What a server can make a client keep: chunks that were not asked for are within this many blocks,
// and the edited ones are so many, in so many cubes of a PlaceSet.
#define UNASKED_RADIUS 128.0
enum { MOST_EDITED = 1 << 22, MOST_EDITED_CUBES = 1 << 19 };

void updates_send(Client *client, Request request) {
    request.player = client->prediction.confirmed.player.id;
    if (!request_is_query(&request)) request.sequence = ++client->sequence;
    client->link.send(client->link.context, &request);
}

static void ask_chunk(void *client, int body, Cell place) {
    updates_send(client, (Request){REQUEST_CHUNK, .body = body, .place = place});
}

static void forget_chunk(void *client, int body, Cell place) {
    updates_send(client, (Request){REQUEST_FORGET, .body = body, .place = place});
}

void updates_ask_digests(void *client, int body, Box places) {
    updates_send(
        client, (Request){REQUEST_DIGESTS, .body = body, .place = places.low, .last = places.high});
}

void updates_tell(Client *client, const Notice *notice) {
    enum { KEPT = 64 };
    if (client->notices.count == KEPT) ARRAY_REMOVE(client->notices, 0);
    ARRAY_PUSH(client->notices, *notice);
}

Company updates_company(const Client *client) {
    return (Company){client_others(client), client_creatures(client)};
}

void updates_carry_mounts(Client *client) {
    Crowd others = client_others(client);
    for (size_t i = 0; i < others.count; i++)
        nearby_creatures_carry(&client->creatures, &others.players[i]->motion);
    nearby_creatures_carry(&client->creatures, &client_player(client)->motion);
}

static void welcome(Client *client, const Message *message) {
    client->own_id = message->welcome.player;
    client->universe = universe_retain(message->welcome.universe);
    replica_init(&client->replica, client->universe, client->workers,
                 (ChunkSource){client, NULL, ask_chunk, forget_chunk, updates_wait});
}

static void apply_to_far_views(Scenery *scenery, Message *message) {
    FarTree *tree = scenery_far_tree(scenery, message->body);
    if (message->kind == MESSAGE_DIGESTS)
        edit_digests_deliver(&tree->digests, message->place, &message->digests);
    for (size_t i = 0; message->kind == MESSAGE_EDITED && i < message->edited.count; i++)
        edit_digests_note(&tree->digests, message->edited.items[i].place);
}

static void add_events(Client *client, const Message *message) {
    for (size_t i = 0; i < message->events.count; i++) {
        const PlayerEvent *told = &message->events.items[i];
        if (told->player == client->own_id) {
            events_add(&client->prediction.predicted.player.events, told->event);
        } else {
            roster_add_event(&client->roster, told);
        }
    }
}

static bool is_wanted(const Client *client, const Message *chunk) {
    const Loader *loader = client->replica.loaders[chunk->body];
    const Viewer *viewer = &client->viewer;
    return volume_find(loader->volume, chunk->place) != NULL ||
           map_get(&loader->asked, cell_key(chunk->place)) != NULL ||
           (chunk->body == viewer->body &&
            box_distance(chunk_box(chunk->place), viewer->eye) < UNASKED_RADIUS);
}

static bool keeps_too_many(const Replica *replica) {
    size_t places = 0;
    size_t cubes = 0;
    for (int body = 0; body < replica->universe->system.count; body++) {
        places += replica->loaders[body]->stored.count;
        cubes += replica->loaders[body]->stored.cubes.count;
    }
    return places > MOST_EDITED || cubes > MOST_EDITED_CUBES;
}

static void apply_to_blocks(Client *client, Message *message) {
    if (message->kind == MESSAGE_CHUNK && !is_wanted(client, message)) {
        replica_pass_over(&client->replica, message->body, message->place);
        forget_chunk(client, message->body, message->place);
    } else if (message->kind != MESSAGE_DIGESTS) {
        replica_apply(&client->replica, message);
    }
    if (client->scenery != NULL) apply_to_far_views(client->scenery, message);
    if (!keeps_too_many(&client->replica)) return;
    Notice reason = notice_of("world_too_large|the server's world has more edited chunks than this "
                              "program can keep track of");
    client->link.end(client->link.context, &reason);
}

static void apply_to_map(Client *client, const Message *message) {
    if (message->kind == MESSAGE_WAYPOINTS) {
        client->waypoints.count = client->found_places.count = 0;
        ARRAY_APPEND(client->waypoints, message->marks.waypoints);
        ARRAY_APPEND(client->found_places, message->marks.places);
        return;
    }
    for (size_t i = 0; i < message->sheets.count; i++)
        explored_put(&client->explored, &message->sheets.items[i]);
}

// What it replaces goes into the message, to be freed with that.
static void apply(Client *client, Message *message) {
    Sites lost_boxes = client->lost_boxes;
    Clipboard *clipboard = client->clipboard;
    switch (message->kind) {
    case MESSAGE_WELCOME: welcome(client, message); break;
    case MESSAGE_ROSTER:
    case MESSAGE_PINGS:
    case MESSAGE_MOTIONS: roster_apply(&client->roster, message, client->link.smooths); break;
    case MESSAGE_DROPS: nearby_drops_apply(&client->drops, message, client->link.smooths); break;
    case MESSAGE_CREATURES:
    case MESSAGE_CREATURE_MOTIONS:
        nearby_creatures_apply(&client->creatures, message, client->link.smooths);
        break;
    case MESSAGE_CLIPBOARD:
        client->clipboard = message->clipboard;
        message->clipboard = clipboard;
        break;
    case MESSAGE_LOST_BOXES:
        client->lost_boxes = message->lost_boxes;
        message->lost_boxes = lost_boxes;
        break;
    case MESSAGE_WAYPOINTS:
    case MESSAGE_EXPLORED: apply_to_map(client, message); break;
    case MESSAGE_STATUS: prediction_confirm(&client->prediction, message->status); break;
    case MESSAGE_EVENTS: add_events(client, message); break;
    case MESSAGE_FORM:
        free(client->form);
        client->form = message->form;
        message->form = NULL;
        break;
    case MESSAGE_DISPLAY: client->display = *message->display; break;
    case MESSAGE_EFFECT: effects_add(&client->effects, message->effect); break;
    case MESSAGE_CHAT: chat_log_add(&client->chat, message->chat); break;
    case MESSAGE_NOTICE: updates_tell(client, message->notice); break;
    case MESSAGE_REPLY:
        if (client->replies.count < client->lines_posted)
            ARRAY_PUSH(client->replies, json_incref(message->reply));
        break;
    default: apply_to_blocks(client, message); break;
    }
}

static bool bears_on_prediction(MessageKind kind) {
    return kind == MESSAGE_STATUS || kind == MESSAGE_CHUNK || kind == MESSAGE_CELLS;
}

void updates_receive(Client *client) {
    bool any = false;
    bool replays = false;
    for (Message message; client->link.receive(client->link.context, &message); any = true) {
        if (!replays && bears_on_prediction(message.kind)) prediction_roll_back(&client->replica);
        replays |= bears_on_prediction(message.kind);
        apply(client, &message);
        message_free(&message);
    }
    if (!any || !updates_have_begun(client)) return;
    int watched = client->prediction.confirmed.player.id;
    roster_list_others(&client->roster, watched);
    if (replays)
        prediction_replay(&client->prediction, watched == client->own_id, &client->replica,
                          updates_company(client));
    if (!client->link.smooths)
        nearby_creatures_catch_up(&client->creatures, client->prediction.confirmed.world.tick);
    updates_carry_mounts(client);
    updates_follow(client);
}

bool updates_wait(void *context) {
    Client *client = context;
    client->link.wait(client->link.context);
    updates_receive(client);
    return client->link.ending(client->link.context) == NULL;
}

void updates_follow(Client *client) {
    const Status *status = &client->prediction.predicted;
    Viewer *viewer = &client->viewer;
    viewer->body = status->player.motion.body;
    viewer->eye = status->player.motion.pose.eye;
    viewer->clock = status->world.clock;
    if (client->scenery != NULL) scenery_enter_body(client->scenery);
    Replica *replica = &client->replica;
    for (int body = 0; body < client->universe->system.count; body++) {
        ChangeLog *log = &replica->volumes[body]->changes;
        if (replica->skies[body] != NULL) replica_net_changes(replica, body);
        for (size_t i = 0; replica->skies[body] != NULL && i < log->count; i++) {
            Box unseen[DIRECTION_COUNT];
            if (client->scenery != NULL && body == viewer->body) {
                scenery_apply(client->scenery, &log->items[i]);
            } else {
                sky_map_apply(replica->skies[body], &log->items[i], unseen);
            }
        }
        log->count = 0;
    }
}

void updates_trim(void *context) {
    Client *client = context;
    const Viewer *viewer = &client->viewer;
    client->trimmed_at = (Site){viewer->body, cell_of(viewer->eye)};
    // A view needs its neighbours, and is in the scene for the sake of the eight that it is one of.
    replica_trim(&client->replica, viewer->body,
                 client->scenery != NULL
                     ? (Interest){viewer->eye, viewer->view_distance + SCENE_LINGER, 2 * CHUNK_SIDE}
                     : (Interest){viewer->eye, KEPT_RADIUS, 0});
}

void updates_trim_if_moved(Client *client) {
    const Viewer *viewer = &client->viewer;
    if (viewer->body != client->trimmed_at.body ||
        vec3_length(vec3_sub(viewer->eye, cell_centre(client->trimmed_at.cell))) > CHUNK_SIDE / 2.0)
        updates_trim(client);
}
