#include "protocol/wire.h"

#include <unistr.h>

#include "base/error_json.h"

void wire_require(Wire *wire, bool holds) { wire->failed |= wire->reading && !holds; }

bool wire_conclude(const Wire *wire, Error *error) {
    return (!wire->failed && wire->at == wire->end) ||
           FAIL(error, "malformed_packet|what has arrived is malformed");
}

static uint8_t wire_byte(Wire *wire, uint8_t byte) {
    if (!wire->reading) {
        ARRAY_PUSH(wire->written, byte);
        return byte;
    }
    wire_require(wire, wire->at < wire->end);
    return wire->failed ? 0 : *wire->at++;
}

int64_t wire_integer(Wire *wire, int64_t value, int64_t least, int64_t most) {
    uint64_t bits = value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
    if (!wire->reading) {
        for (; bits >= 128; bits >>= 7) wire_byte(wire, (uint8_t)(bits | 128));
        wire_byte(wire, (uint8_t)bits);
        return value;
    }
    bits = 0;
    uint8_t byte = 128;
    for (int shift = 0; byte >= 128 && shift < 64; shift += 7) {
        byte = wire_byte(wire, 0);
        bits |= (uint64_t)(byte & 127) << shift;
    }
    value = (bits & 1) != 0 ? ~(int64_t)(bits >> 1) : (int64_t)(bits >> 1);
    wire_require(wire, byte < 128 && value >= least && value <= most);
    if (!wire->failed) return value;
    return least > 0 ? least : 0;
}

size_t wire_count(Wire *wire, size_t count, size_t most) {
    WIRE_INT(wire, count, 0, (int64_t)most);
    wire_require(wire, !wire->reading || count <= (size_t)(wire->end - wire->at));
    return wire->failed ? 0 : count;
}

bool wire_has(Wire *wire, const void *pointer) {
    return wire_integer(wire, pointer != NULL, 0, 1) != 0;
}

// How many bytes count, and those, from the top: round numbers have few.
void wire_bits(Wire *wire, uint64_t *bits) {
    int count = *bits != 0 ? 8 - lowest_bit(*bits) / 8 : 0;
    WIRE_INT(wire, count, 0, 8);
    uint64_t read = 0;
    for (int shift = 56; count-- > 0; shift -= 8)
        read |= (uint64_t)wire_byte(wire, (uint8_t)(*bits >> shift)) << shift;
    *bits = read;
}

void wire_rounded(Wire *wire, double *value, double step, double limit) {
    int64_t most = (int64_t)(limit / step);
    int64_t steps = wire_integer(
        wire, (int64_t)round(clamp(*value / step, (double)-most, (double)most)), -most, most);
    if (wire->reading) *value = (double)steps * step;
}

void wire_rounded_vector(Wire *wire, Vec3 *vector, double step, double limit) {
    for (int axis = 0; axis < 3; axis++) wire_rounded(wire, &vector->axis[axis], step, limit);
}

void wire_real(Wire *wire, double *value, double limit) {
    uint64_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    wire_bits(wire, &bits);
    memcpy(value, &bits, sizeof bits);
    wire_require(wire, fabs(*value) <= limit);
    if (wire->failed) *value = 0;
}

void wire_vector(Wire *wire, Vec3 *vector, double limit) {
    for (int axis = 0; axis < 3; axis++) wire_real(wire, &vector->axis[axis], limit);
}

const void *wire_blob(Wire *wire, const void *bytes, size_t *size, size_t most) {
    *size = wire_count(wire, *size, most);
    if (wire->reading) {
        wire->at += *size;
        return wire->at - *size;
    }
    ARRAY_RESERVE(wire->written, *size);
    memcpy(wire->written.items + wire->written.count, bytes, *size);
    wire->written.count += *size;
    return bytes;
}

void wire_text(Wire *wire, char **text, size_t most) {
    size_t length = wire->reading ? 0 : strlen(*text);
    const char *bytes = wire_blob(wire, wire->reading ? "" : *text, &length, most);
    if (!wire->reading) return;
    *text = memcpy(NEW_ARRAY(char, length + 1), bytes, length);
    wire_require(wire, strlen(*text) == length);
}

void wire_name(Wire *wire, char *name, size_t size) {
    char *text = name;
    wire_text(wire, &text, size - 1);
    if (!wire->reading) return;
    wire_require(wire, u8_check((const uint8_t *)text, strlen(text)) == NULL);
    memcpy(name, text, strlen(text) + 1);
    free(text);
}

void wire_json(Wire *wire, json_t **json) {
    char *text = wire->reading ? NULL : json_dumps(*json, JSON_COMPACT);
    size_t size = text != NULL ? strlen(text) : 0;
    const char *bytes = wire_blob(wire, text != NULL ? text : "", &size, LONGEST_JSON);
    if (wire->reading) *json = json_loadb(bytes, size, JSON_ALLOW_NUL, NULL);
    wire_require(wire, *json != NULL);
    free(text);
}

void wire_error(Wire *wire, Error **error) {
    json_t *json = wire->reading ? NULL : error_to_json(*error);
    wire_json(wire, &json);
    if (wire->reading) {
        *error = NEW(Error);
        wire_require(wire, error_from_json(json, *error));
    }
    json_decref(json);
}

void wire_cell(Wire *wire, Cell *cell) {
    for (int axis = 0; axis < 3; axis++)
        WIRE_INT(wire, cell->axis[axis], -COORDINATE_LIMIT, COORDINATE_LIMIT);
}

void wire_box(Wire *wire, Box *box) {
    wire_cell(wire, &box->low);
    wire_cell(wire, &box->high);
}

void wire_turn(Wire *wire, Turn *turn) {
    unsigned axes = 0;
    for (int axis = 0; axis < 3; axis++) {
        WIRE_ENUM(wire, turn->images[axis], DIRECTION_COUNT);
        axes |= 1U << direction_axis(turn->images[axis]);
    }
    wire_require(wire, axes == 7);
    if (wire->failed) *turn = turn_none();
}

void wire_body(Wire *wire, int *body) {
    WIRE_ENUM(wire, *body, wire->reading ? wire->universe->system.count : 0);
}

void wire_site(Wire *wire, Site *site) {
    wire_body(wire, &site->body);
    wire_cell(wire, &site->cell);
}

void wire_state(Wire *wire, State *state) {
    WIRE_ENUM(wire, *state, wire->reading ? (int64_t)wire->content->states.count : 0);
}

void wire_place(Wire *wire, int body, Cell *place) {
    wire_cell(wire, place);
    wire_require(wire, !wire->reading || universe_has_chunk(wire->universe, body, *place));
}
