// A stream of bytes that is being written or read. Each function here writes a value or reads it,
// so one description of a struct serves both ways. Private to this module.
//
// A value that is read is within the given limits. If it is not, or the bytes have run out, the
// stream has failed, and all that is read from then on is the value within its limits nearest zero.
#pragma once

#include "protocol/codec.h"

typedef struct Wire {
    bool reading, failed;
    Packet written;
    const uint8_t *at, *end;
    const Content *content;   // these two are for reading
    const Universe *universe; // NULL before a welcome
} Wire;

// Fails a stream that is being read, unless something holds.
void wire_require(Wire *wire, bool holds);

// Whether a stream was read well and to its end.
bool wire_conclude(const Wire *wire, Error *error);

// As a zigzag varint. It returns the value, which WIRE_INT puts back in a field of any integer
// type.
int64_t wire_integer(Wire *wire, int64_t value, int64_t least, int64_t most);

#define WIRE_INT(wire, field, least, most)                                                         \
    ((field) = (__typeof__(field))wire_integer(wire, (int64_t)(field), least, most))
#define WIRE_BOOL(wire, field) WIRE_INT(wire, field, 0, 1)
#define WIRE_ENUM(wire, field, count) WIRE_INT(wire, field, 0, (count)-1)

// The count of an ARRAY, for which it makes zeroed room. No item may take less than a byte.
size_t wire_count(Wire *wire, size_t count, size_t most);

#define WIRE_ARRAY(wire, array, most)                                                              \
    ((array).count = wire_count(wire, (array).count, most),                                        \
     (wire)->reading ? (void)((array).items = memory_zeroed((array).capacity = (array).count + 1,  \
                                                            sizeof *(array).items))                \
                     : (void)0)

// Whether a pointer is there.
bool wire_has(Wire *wire, const void *pointer);

// Bit for bit, and no farther from zero than `limit`.
void wire_bits(Wire *wire, uint64_t *bits);
void wire_real(Wire *wire, double *value, double limit);
void wire_vector(Wire *wire, Vec3 *vector, double limit);

// To the nearest multiple of `step`. What is written is left as it was.
void wire_rounded(Wire *wire, double *value, double step, double limit);
void wire_rounded_vector(Wire *wire, Vec3 *vector, double step, double limit);

// A length and that many bytes. When reading it returns them, in the stream.
const void *wire_blob(Wire *wire, const void *bytes, size_t *size, size_t most);

// Text with no zero in it. The first is allocated when read; the second is valid UTF-8.
void wire_text(Wire *wire, char **text, size_t most);
void wire_name(Wire *wire, char *name, size_t size);

// An object or an array.
void wire_json(Wire *wire, json_t **json);

// It is allocated when read.
void wire_error(Wire *wire, Error **error);

void wire_cell(Wire *wire, Cell *cell);
void wire_box(Wire *wire, Box *box);
void wire_turn(Wire *wire, Turn *turn);
void wire_body(Wire *wire, int *body);
void wire_site(Wire *wire, Site *site);
void wire_state(Wire *wire, State *state);

// Of a chunk in a body's buildable space.
void wire_place(Wire *wire, int body, Cell *place);
