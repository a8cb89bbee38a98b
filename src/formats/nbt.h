// NBT, the tagged big-endian tree that .schem files hold. Reading is a walk over a stream, which
// keeps nothing that it is not asked for; faults are left in the stream.
#pragma once

#include "formats/bytes.h"
#include "formats/stream.h"

typedef enum NbtType {
    NBT_END,
    NBT_BYTE,
    NBT_SHORT,
    NBT_INT,
    NBT_LONG,
    NBT_FLOAT,
    NBT_DOUBLE,
    NBT_BYTES,
    NBT_STRING,
    NBT_LIST,
    NBT_COMPOUND,
    NBT_INTS,
    NBT_LONGS,
} NbtType;

enum { NBT_NAME_SIZE = 512 };

typedef struct Nbt {
    Stream *stream;
    size_t tags; // met so far
    // Of the tag whose value is next in the stream:
    NbtType type;
    char name[NBT_NAME_SIZE]; // cut to fit; a zero byte becomes '?'
} Nbt;

// Reads the type and name of a compound's next tag. False at its end, and after a fault.
bool nbt_next(Nbt *nbt);

bool nbt_is(const Nbt *nbt, NbtType type, const char *name);

// Each of these takes the value of the tag that nbt_next found.
void nbt_skip(Nbt *nbt);
uint32_t nbt_number(Nbt *nbt); // a byte, short or int, as unsigned
void nbt_string(Nbt *nbt, char text[NBT_NAME_SIZE]);

// The type and name of a tag, whose value the caller puts next.
void nbt_put_tag(Bytes *out, NbtType type, const char *name);
void nbt_put_number(Bytes *out, NbtType type, const char *name, uint32_t value);
void nbt_put_string(Bytes *out, const char *name, const char *value);
void nbt_put_end(Bytes *out);
