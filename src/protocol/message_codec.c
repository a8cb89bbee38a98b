// The messages' half of codec.h.
#include "protocol/wire_blocks.h"
#include "protocol/wire_creatures.h"
#include "protocol/wire_display.h"
#include "protocol/wire_map.h"
#include "protocol/wire_others.h"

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
        wire_player_id(wire, &entry->id);
        wire_name(wire, entry->name, sizeof entry->name);
        wire_colours(wire, entry->colours);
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
    WIRE_ARRAY(wire, message->edited, MOST_EDITS_TOLD);
    for (size_t i = 0; i < message->edited.count; i++) {
        wire_place(wire, message->body, &message->edited.items[i].place);
        WIRE_BOOL(wire, message->edited.items[i].held);
    }
}

static void wire_motions(Wire *wire, Message *message) {
    WIRE_ARRAY(wire, message->motions, MAX_PLAYERS);
    int64_t clock = message->motions.count > 0 ? message->motions.items[0].clock : 0;
    WIRE_INT(wire, clock, 0, LATEST_CLOCK);
    for (size_t i = 0; i < message->motions.count; i++)
        wire_other_player(wire, &message->motions.items[i], clock);
}

static void wire_drops(Wire *wire, Message *message) {
    WIRE_ARRAY(wire, message->drops.changed, MOST_DROPS_TOLD);
    for (size_t i = 0; i < message->drops.changed.count; i++)
        wire_drop(wire, &message->drops.changed.items[i]);
    WIRE_ARRAY(wire, message->drops.gone, MOST_DROPS_TOLD);
    for (size_t i = 0; i < message->drops.gone.count; i++)
        WIRE_INT(wire, message->drops.gone.items[i], 1, INT64_MAX);
}

static void wire_lost_boxes(Wire *wire, Message *message) {
    WIRE_ARRAY(wire, message->lost_boxes, MOST_BOXES_TOLD);
    for (size_t i = 0; i < message->lost_boxes.count; i++)
        wire_site(wire, &message->lost_boxes.items[i]);
}

static void wire_pings(Wire *wire, Message *message) {
    WIRE_ARRAY(wire, message->pings, MAX_PLAYERS);
    for (size_t i = 0; i < message->pings.count; i++) {
        wire_player_id(wire, &message->pings.items[i].player);
        WIRE_INT(wire, message->pings.items[i].milliseconds, 0, INT32_MAX);
    }
}

static void wire_chat(Wire *wire, Message *message) {
    if (wire->reading) message->chat = NEW(ChatLine);
    wire_name(wire, message->chat->from, sizeof message->chat->from);
    wire_name(wire, message->chat->text, sizeof message->chat->text);
    wire_require(wire, chat_check(message->chat->text, &(Error){0}));
}

static void wire_world(Wire *wire, WorldState *world) {
    WIRE_BOOL(wire, world->cheats);
    WIRE_BOOL(wire, world->peaceful);
    WIRE_BOOL(wire, world->pvp);
    WIRE_ENUM(wire, world->weather_body, MAX_BODIES);
    EACH_DIRECTION (face) {
        WeatherOverride *set = &world->weather.faces[face];
        if (WIRE_INT(wire, set->until, 0, INT64_MAX / 2) == 0) continue;
        WIRE_INT(wire, set->kind, WEATHER_CLEAR,
                 wire->reading ? (int)wire->content->weathers.count - 1 : MAX_WEATHER_KINDS);
    }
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
}

static void wire_status(Wire *wire, Status *status) {
    WIRE_INT(wire, status->acknowledged, 0, UINT32_MAX);
    WIRE_INT(wire, status->backlog, 0, INT32_MAX);
    WIRE_INT(wire, status->world.tick, 0, LATEST_CLOCK);
    WIRE_INT(wire, status->world.clock, 0, LATEST_CLOCK);
    WIRE_INT(wire, status->parts, 0, ALL_PARTS);
    if ((status->parts & PART_WORLD) != 0) wire_world(wire, &status->world);
    wire_player(wire, &status->player, status->parts);
    if ((status->parts & PART_CONTAINER) != 0) wire_container(wire, &status->container);
}

static void wire_events(Wire *wire, Message *message) {
    WIRE_ARRAY(wire, message->events, MOST_EVENTS_TOLD);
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
    case MESSAGE_MOTIONS: wire_motions(wire, message); break;
    case MESSAGE_DROPS: wire_drops(wire, message); break;
    case MESSAGE_CREATURES:
    case MESSAGE_CREATURE_MOTIONS: wire_creatures(wire, message); break;
    case MESSAGE_LOST_BOXES: wire_lost_boxes(wire, message); break;
    case MESSAGE_WAYPOINTS:
        wire_waypoints(wire, &message->marks.waypoints, MOST_WAYPOINTS);
        wire_waypoints(wire, &message->marks.places, MOST_FOUND_PLACES);
        break;
    case MESSAGE_EXPLORED: wire_sheets(wire, message); break;
    case MESSAGE_PINGS: wire_pings(wire, message); break;
    case MESSAGE_FORM:
        if (wire_has(wire, message->form)) wire_form(wire, &message->form);
        break;
    case MESSAGE_DISPLAY: wire_display(wire, &message->display); break;
    case MESSAGE_EFFECT: wire_effect(wire, &message->effect); break;
    case MESSAGE_CHAT: wire_chat(wire, message); break;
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
