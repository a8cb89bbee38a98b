// The messages' half of codec.h.
#include "protocol/wire_blocks.h"
#include "protocol/wire_player.h"

// Of any list whose length the game does not limit.
enum { LONGEST_LIST = 1 << 24 };

static void wire_welcome(Wire *wire, Message *message) {
    const Universe *universe = message->welcome.universe;
    json_t *recipe = wire->reading ? NULL : recipe_to_json(&universe->recipe);
    json_t *tables = wire->reading ? NULL : json_incref(universe->tables);
    wire_player_id(wire, &message->welcome.player);
    wire_json(wire, &recipe);
    wire_json(wire, &tables);
    WorldRecipe read;
    Error error;
    if (wire->reading && !wire->failed && recipe_from_json(&read, recipe, &error))
        message->welcome.universe = universe_create(&read, tables, wire->content, &error);
    wire_require(wire, message->welcome.universe != NULL);
    json_decref(recipe);
    json_decref(tables);
}

static void wire_roster(Wire *wire, Message *message) {
    WIRE_ARRAY(wire, message->roster, MAX_PLAYERS);
    for (size_t i = 0; i < message->roster.count; i++) {
        RosterEntry *entry = &message->roster.items[i];
        wire_name(wire, entry->name, sizeof entry->name);
        wire_require(wire, player_check_name(entry->name, &(Error){0}));
        WIRE_ENUM(wire, entry->role, ROLE_COUNT);
        WIRE_BOOL(wire, entry->online);
    }
}

static void wire_one_chunk(Wire *wire, Message *message) {
    wire_body(wire, &message->body);
    wire_place(wire, message->body, &message->place);
    if (message->kind == MESSAGE_DIGESTS) {
        wire_digests(wire, message->body, &message->digests);
    } else if (message->kind == MESSAGE_CELLS) {
        WIRE_ARRAY(wire, message->cells, CHUNK_CELLS);
        for (size_t i = 0; i < message->cells.count; i++) {
            WIRE_ENUM(wire, message->cells.items[i].index, CHUNK_CELLS);
            wire_state(wire, &message->cells.items[i].state);
        }
    } else {
        WIRE_BOOL(wire, message->chunk.changed);
        if (wire_has(wire, message->chunk.cells)) {
            wire_chunk(wire, &message->chunk.cells);
        } else {
            wire_error(wire, &message->chunk.fault);
        }
    }
}

static void wire_edited(Wire *wire, Message *message) {
    wire_body(wire, &message->body);
    WIRE_ARRAY(wire, message->edited, LONGEST_LIST);
    for (size_t i = 0; i < message->edited.count; i++) {
        wire_place(wire, message->body, &message->edited.items[i].place);
        WIRE_BOOL(wire, message->edited.items[i].held);
    }
}

static void wire_nearby(Wire *wire, Nearby *nearby) {
    WIRE_ARRAY(wire, nearby->players, MAX_PLAYERS);
    for (size_t i = 0; i < nearby->players.count; i++)
        wire_other_player(wire, &nearby->players.items[i]);
    WIRE_ARRAY(wire, nearby->drops, LONGEST_LIST);
    for (size_t i = 0; i < nearby->drops.count; i++) {
        DroppedItem *drop = &nearby->drops.items[i];
        WIRE_INT(wire, drop->id, 1, INT64_MAX);
        wire_vector(wire, &drop->position, FARTHEST_POSITION);
        wire_slot(wire, &drop->stack);
    }
    WIRE_ARRAY(wire, nearby->lost_boxes, LONGEST_LIST);
    for (size_t i = 0; i < nearby->lost_boxes.count; i++)
        wire_site(wire, &nearby->lost_boxes.items[i]);
}

static void wire_status(Wire *wire, Status *status) {
    WorldState *world = &status->world;
    WIRE_INT(wire, status->acknowledged, 0, UINT32_MAX);
    WIRE_INT(wire, world->tick, 0, INT64_MAX / 4 * 3);
    WIRE_INT(wire, world->clock, 0, INT64_MAX / 4 * 3);
    WIRE_BOOL(wire, world->cheats);
    WIRE_BOOL(wire, world->peaceful);
    WIRE_ENUM(wire, world->held, 1 << ACTION_COUNT);
    if (WIRE_BOOL(wire, world->selection.active)) {
        wire_body(wire, &world->selection.body);
        wire_box(wire, &world->selection.box);
        wire_require(wire, !box_is_empty(world->selection.box) &&
                               edit_check_size(world->selection.box, &(Error){0}));
    }
    wire_turn(wire, &world->turn);
    WIRE_INT(wire, world->clipboard_revision, 0, UINT32_MAX);
    WIRE_BOOL(wire, world->can_undo);
    WIRE_BOOL(wire, world->can_redo);
    wire_player(wire, &status->player);
    if (status->player.has_opened) wire_container(wire, &status->container);
}

static void wire_events(Wire *wire, Message *message) {
    WIRE_ARRAY(wire, message->events, LONGEST_LIST);
    for (size_t i = 0; i < message->events.count; i++) {
        wire_player_id(wire, &message->events.items[i].player);
        wire_event(wire, &message->events.items[i].event);
    }
}

static void wire_message(Wire *wire, Message *message) {
    WIRE_ENUM(wire, message->kind, MESSAGE_KINDS);
    wire_require(wire, (message->kind == MESSAGE_WELCOME) == (wire->universe == NULL));
    if (wire->failed) return;
    switch (message->kind) {
    case MESSAGE_WELCOME: wire_welcome(wire, message); break;
    case MESSAGE_ROSTER: wire_roster(wire, message); break;
    case MESSAGE_EDITED: wire_edited(wire, message); break;
    case MESSAGE_CLIPBOARD:
        if (wire_has(wire, message->clipboard)) wire_clipboard(wire, &message->clipboard);
        break;
    case MESSAGE_NEARBY: wire_nearby(wire, &message->nearby); break;
    case MESSAGE_STATUS:
        if (wire->reading) message->status = NEW(Status);
        wire_status(wire, message->status);
        break;
    case MESSAGE_EVENTS: wire_events(wire, message); break;
    case MESSAGE_NOTICE: wire_error(wire, &message->notice); break;
    case MESSAGE_REPLY:
        wire_json(wire, &message->reply);
        wire_require(wire, json_is_boolean(json_object_get(message->reply, "ok")));
        break;
    default: wire_one_chunk(wire, message); break;
    }
}

Packet message_encode(Message *message) {
    Wire wire = {0};
    wire_message(&wire, message);
    return wire.written;
}

bool message_decode(Message *message, const void *bytes, size_t size, const Content *content,
                    const Universe *universe, Error *error) {
    Wire wire = {.reading = true,
                 .at = bytes,
                 .end = (const uint8_t *)bytes + size,
                 .content = content,
                 .universe = universe};
    *message = message_of(MESSAGE_WELCOME);
    wire_message(&wire, message);
    if (wire_conclude(&wire, error)) return true;
    message_free(message);
    return false;
}
