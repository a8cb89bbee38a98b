#include "formats/nbt.h"

#include <string.h>

#include "formats/model.h"

// Bytes in a number, or in one item of an array.
static const uint8_t SIZES[NBT_LONGS + 1] = {
    [NBT_BYTE] = 1,   [NBT_SHORT] = 2, [NBT_INT] = 4,  [NBT_LONG] = 8, [NBT_FLOAT] = 4,
    [NBT_DOUBLE] = 8, [NBT_BYTES] = 1, [NBT_INTS] = 4, [NBT_LONGS] = 8};

static NbtType read_type(Nbt *nbt) {
    uint8_t type = stream_byte(nbt->stream);
    if (type <= NBT_LONGS) return (NbtType)type;
    stream_fail(nbt->stream, "nbt_bad_type|it is damaged: a tag has the unknown type %d", type);
    return NBT_END;
}

static void count_tags(Nbt *nbt, size_t count) {
    nbt->tags += count;
    if (nbt->tags > MODEL_MAX_TAGS)
        stream_fail(nbt->stream, "nbt_too_many_tags|it has more than the limit of %d tags",
                    MODEL_MAX_TAGS);
}

void nbt_string(Nbt *nbt, char text[NBT_NAME_SIZE]) {
    int length = (int)stream_big(nbt->stream, 2);
    int kept = min_int(length, NBT_NAME_SIZE - 1);
    for (int i = 0; i < kept; i++) {
        uint8_t byte = stream_byte(nbt->stream);
        text[i] = (char)(byte != 0 ? byte : '?');
    }
    text[kept] = '\0';
    stream_skip(nbt->stream, (uint64_t)(length - kept));
}

bool nbt_next(Nbt *nbt) {
    nbt->type = read_type(nbt);
    if (nbt->type == NBT_END) return false;
    count_tags(nbt, 1);
    nbt_string(nbt, nbt->name);
    return !nbt->stream->failed;
}

bool nbt_is(const Nbt *nbt, NbtType type, const char *name) {
    return nbt->type == type && strcmp(nbt->name, name) == 0;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by depth
static void skip_value(Nbt *nbt, NbtType type, int depth) {
    Stream *stream = nbt->stream;
    if (depth > MODEL_MAX_NESTING) {
        stream_fail(stream, "nbt_too_deep|its tags are nested deeper than the limit of %d",
                    MODEL_MAX_NESTING);
    } else if (type == NBT_COMPOUND) {
        for (NbtType inner; (inner = read_type(nbt)) != NBT_END;) {
            count_tags(nbt, 1);
            stream_skip(stream, stream_big(stream, 2));
            skip_value(nbt, inner, depth + 1);
        }
    } else if (type == NBT_LIST) {
        NbtType inner = read_type(nbt);
        int32_t count = (int32_t)stream_big(stream, 4);
        if (count <= 0) return;
        count_tags(nbt, (size_t)count);
        if (inner == NBT_END)
            stream_fail(stream, "nbt_untyped_list|it is damaged: a list's items have no type");
        for (int32_t i = 0; i < count && !stream->failed; i++) skip_value(nbt, inner, depth + 1);
    } else if (type == NBT_STRING) {
        stream_skip(stream, stream_big(stream, 2));
    } else {
        stream_skip(stream,
                    (uint64_t)SIZES[type] * (type >= NBT_BYTES ? stream_big(stream, 4) : 1));
    }
}

void nbt_skip(Nbt *nbt) { skip_value(nbt, nbt->type, 1); }

uint32_t nbt_number(Nbt *nbt) {
    if (nbt->type <= NBT_INT) return stream_big(nbt->stream, SIZES[nbt->type]);
    stream_fail(nbt->stream,
                "nbt_not_whole|it is damaged: a tag that must be a whole number is not");
    return 0;
}

static void put_text(Bytes *out, const char *text) {
    bytes_big(out, (uint32_t)strlen(text), 2);
    bytes_put(out, text, strlen(text));
}

void nbt_put_tag(Bytes *out, NbtType type, const char *name) {
    bytes_big(out, type, 1);
    put_text(out, name);
}

void nbt_put_number(Bytes *out, NbtType type, const char *name, uint32_t value) {
    nbt_put_tag(out, type, name);
    bytes_big(out, value, SIZES[type]);
}

void nbt_put_string(Bytes *out, const char *name, const char *value) {
    nbt_put_tag(out, NBT_STRING, name);
    put_text(out, value);
}

void nbt_put_end(Bytes *out) { bytes_big(out, NBT_END, 1); }
