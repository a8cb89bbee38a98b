// The requests' half of codec.h.
#include "protocol/wire_blocks.h"
#include "protocol/wire_display.h"
#include "protocol/wire_player.h"

static void wire_target(Wire *wire, Aimed *target) {
    if (WIRE_ENUM(wire, target->kind, TARGET_KINDS) <= TARGET_NONE) return;
    WIRE_INT(wire, target->id, 0, INT64_MAX);
    WIRE_INT(wire, target->moment, 0, LATEST_CLOCK);
    WIRE_BOOL(wire, target->has_use);
}

static void wire_command(Wire *wire, Command *command) {
    WIRE_ENUM(wire, command->held, 1 << ACTION_COUNT);
    wire_real(wire, &command->ahead, 1);
    wire_real(wire, &command->aside, 1);
    WIRE_BOOL(wire, command->auto_jump);
    WIRE_INT(wire, command->turn_ticks, 0, LONGEST_TURN);
    if (WIRE_BOOL(wire, command->aims)) wire_aim(wire, &command->aim);
    wire_target(wire, &command->target);
}

static void wire_slot_number(Wire *wire, int *slot) {
    WIRE_INT(wire, *slot, SLOT_LIFTED, SLOT_CONTAINER + CONTAINER_SLOTS - 1);
}

static void wire_act(Wire *wire, Act *act) {
    switch (WIRE_ENUM(wire, act->kind, ACT_KINDS)) {
    case ACT_MOVE:
    case ACT_LOOK:
        wire_command(wire, &act->command);
        WIRE_INT(wire, act->clock, 0, LATEST_CLOCK);
        break;
    case ACT_SORT:
        WIRE_ENUM(wire, act->sort.kind, SORT_KINDS);
        wire_slot_number(wire, &act->sort.slot);
        WIRE_ENUM(wire, act->sort.number, HOTBAR_SLOTS);
        wire_state(wire, &act->sort.item);
        break;
    case ACT_THROW:
        wire_slot_number(wire, &act->slot);
        WIRE_INT(wire, act->count, 1, INT32_MAX);
        break;
    case ACT_CRAFT:
        WIRE_INT(wire, act->recipe, 0, INT32_MAX);
        WIRE_INT(wire, act->count, 1, INT32_MAX);
        break;
    case ACT_LINGER:
    case ACT_FLY: WIRE_BOOL(wire, act->on); break;
    default: break;
    }
}

static void wire_request(Wire *wire, Request *request, bool with_models) {
    WIRE_ENUM(wire, request->kind, REQUEST_KINDS);
    wire_player_id(wire, &request->player);
    if (!request_is_query(request)) WIRE_INT(wire, request->sequence, 0, UINT32_MAX);
    switch (request->kind) {
    case REQUEST_ACT: wire_act(wire, &request->act); break;
    case REQUEST_SAY: wire_text(wire, &request->text, LONGEST_CHAT); break;
    case REQUEST_PROFILE: wire_profile(wire, &request->profile); break;
    case REQUEST_LINE:
        wire_text(wire, &request->text, CONSOLE_LINE_LIMIT);
        if (!wire_has(wire, request->model)) break;
        wire_require(wire, with_models);
        if (!wire->failed) wire_clipboard(wire, &request->model);
        break;
    case REQUEST_ANSWER: wire_form_answer(wire, &request->answer); break;
    case REQUEST_TRAVEL:
    case REQUEST_MARK:
    case REQUEST_RENAME:
    case REQUEST_UNMARK:
        wire_name(wire, request->waypoint, sizeof request->waypoint);
        wire_body(wire, &request->body);
        if (request->kind == REQUEST_MARK) wire_cell(wire, &request->place);
        if (request->kind == REQUEST_RENAME) wire_text(wire, &request->text, WAYPOINT_NAME_SIZE);
        break;
    case REQUEST_RULES:
        WIRE_BOOL(wire, request->cheats);
        WIRE_BOOL(wire, request->peaceful);
        WIRE_BOOL(wire, request->pvp);
        break;
    case REQUEST_WATCH: WIRE_BOOL(wire, request->sees); break;
    case REQUEST_CHUNK:
    case REQUEST_FORGET:
    case REQUEST_DIGESTS:
        wire_body(wire, &request->body);
        wire_place(wire, request->body, &request->place);
        if (request->kind == REQUEST_DIGESTS) wire_place(wire, request->body, &request->last);
        break;
    default: break;
    }
}

Packet request_encode(Request *request) {
    Wire wire = {0};
    wire_request(&wire, request, true);
    return wire.written;
}

bool request_decode(Request *request, const void *bytes, size_t size, const Universe *universe,
                    bool with_models, Error *error) {
    Wire wire = {.reading = true,
                 .at = bytes,
                 .end = (const uint8_t *)bytes + size,
                 .content = universe->content,
                 .universe = universe};
    *request = (Request){0};
    wire_request(&wire, request, with_models);
    if (wire_conclude(&wire, error)) return true;
    request_free(request);
    return false;
}
