#include "store/digest_codec.h"

#include <zstd.h>

// In numbers of 16 bits.
enum { HEAD_LENGTH = 7, RUN_LENGTH = 4, LONGEST = HEAD_LENGTH + RUN_LENGTH * (CHUNK_CELLS / 7) };

enum { COMPRESSION_LEVEL = 1, WORKS = WORK_BUILT + 1 };

struct DigestCodec {
    ZSTD_CCtx *packer;
    ZSTD_DCtx *unpacker;
    Bytes plain, packed; // of the last digest
    Digest *decoded;
};

DigestCodec *digest_codec_create(void) { return NEW(DigestCodec); }

void digest_codec_destroy(DigestCodec *codec) {
    ZSTD_freeCCtx(codec->packer);
    ZSTD_freeDCtx(codec->unpacker);
    ARRAY_FREE(codec->plain);
    ARRAY_FREE(codec->packed);
    digest_release(codec->decoded);
    free(codec);
}

static bool bytes_equal(const Bytes *own, const void *bytes, size_t size) {
    return size > 0 && own->count == size && memcmp(own->items, bytes, size) == 0;
}

static void put(Bytes *bytes, int64_t number) {
    ARRAY_PUSH(*bytes, (uint8_t)number);
    ARRAY_PUSH(*bytes, (uint8_t)(number >> 8));
}

static Bytes lay_out(const Digest *digest, StateNumbers *numbers) {
    Bytes plain = {0};
    const DigestTally *whole = &digest->whole;
    put(&plain, whole->built);
    put(&plain, whole->removed);
    put(&plain, whole->left);
    put(&plain, state_number(numbers, whole->material.leader));
    put(&plain, whole->material.lead);
    put(&plain, state_number(numbers, whole->scar.leader));
    put(&plain, whole->scar.lead);
    int ends[CHUNK_SHIFT + 1] = {0};
    for (size_t i = 0; i < digest->runs.count; i++) {
        const DigestRun *run = &digest->runs.items[i];
        put(&plain, WORKS * run->level + run->work);
        put(&plain, run->first - ends[run->level]);
        put(&plain, run->count);
        put(&plain, state_number(numbers, run->material));
        ends[run->level] = run->first + run->count;
    }
    return plain;
}

const Bytes *digest_encode(DigestCodec *codec, const Digest *digest, StateNumbers *numbers) {
    Bytes plain = lay_out(digest, numbers);
    Bytes *packed = &codec->packed;
    if (!bytes_equal(&codec->plain, plain.items, plain.count)) {
        if (codec->packer == NULL) codec->packer = ZSTD_createCCtx();
        packed->count = 0;
        ARRAY_RESERVE(*packed, ZSTD_compressBound(plain.count));
        if (codec->packer == NULL) abort();
        packed->count = ZSTD_compressCCtx(codec->packer, packed->items, packed->capacity,
                                          plain.items, plain.count, COMPRESSION_LEVEL);
        if (ZSTD_isError(packed->count)) abort(); // only for want of memory
    }
    ARRAY_FREE(codec->plain);
    codec->plain = plain;
    return packed;
}

typedef struct Cursor {
    const uint8_t *at;
    const StateNumbers *numbers;
    bool failed;
} Cursor;

static int take(Cursor *cursor, int least, int most) {
    int number = cursor->at[0] | cursor->at[1] << 8;
    cursor->at += 2;
    cursor->failed |= number < least || number > most;
    return cursor->failed ? least : number;
}

static State take_state(Cursor *cursor) {
    State state = cursor->numbers->states[take(cursor, 0, UINT16_MAX)];
    cursor->failed |= state == STATE_UNREADABLE;
    return state;
}

static DigestVote take_vote(Cursor *cursor) {
    State leader = take_state(cursor);
    return (DigestVote){leader, take(cursor, 0, CHUNK_CELLS)};
}

static Digest *parse(const uint8_t *plain, size_t size, const StateNumbers *numbers) {
    size_t length = size / 2;
    if (length < HEAD_LENGTH || (length - HEAD_LENGTH) % RUN_LENGTH != 0) return NULL;
    Cursor cursor = {plain, numbers, false};
    Digest *digest = NEW(Digest);
    digest->references = 1;
    digest->whole.built = take(&cursor, 0, CHUNK_CELLS);
    digest->whole.removed = take(&cursor, 0, CHUNK_CELLS);
    digest->whole.left = take(&cursor, 0, CHUNK_CELLS);
    digest->whole.material = take_vote(&cursor);
    digest->whole.scar = take_vote(&cursor);
    size_t count = (length - HEAD_LENGTH) / RUN_LENGTH;
    digest->runs.items = NEW_ARRAY(DigestRun, digest->runs.capacity = count + 1);
    int ends[CHUNK_SHIFT + 1] = {0};
    while (digest->runs.count < count && !cursor.failed) {
        int kind = take(&cursor, WORKS, WORKS * (CHUNK_SHIFT + 1) - 1);
        int level = kind / WORKS;
        int cells = CHUNK_CELLS >> 3 * level;
        int first = ends[level] + take(&cursor, 0, cells - ends[level] - 1);
        ends[level] = first + take(&cursor, 1, cells - first);
        cursor.failed |= kind % WORKS == WORK_NONE;
        digest->runs.items[digest->runs.count++] =
            (DigestRun){(uint16_t)first, (uint16_t)(ends[level] - first), take_state(&cursor),
                        (uint8_t)level, (uint8_t)(kind % WORKS)};
    }
    if (!cursor.failed) return digest;
    digest_release(digest);
    return NULL;
}

Digest *digest_decode(DigestCodec *codec, const void *bytes, size_t size,
                      const StateNumbers *numbers) {
    if (size == 0) return NULL;
    if (!bytes_equal(&codec->packed, bytes, size)) {
        if (codec->unpacker == NULL) codec->unpacker = ZSTD_createDCtx();
        if (codec->unpacker == NULL) abort();
        uint8_t plain[2 * LONGEST];
        size_t plain_size = ZSTD_decompressDCtx(codec->unpacker, plain, sizeof plain, bytes, size);
        digest_release(codec->decoded);
        codec->decoded = ZSTD_isError(plain_size) ? NULL : parse(plain, plain_size, numbers);
        ARRAY_FREE(codec->packed);
        codec->packed = (Bytes){memory_copy(bytes, size), size, size};
    }
    return codec->decoded != NULL ? digest_retain(codec->decoded) : NULL;
}

void digest_codec_forget(DigestCodec *codec) {
    digest_release(codec->decoded);
    codec->decoded = NULL;
    codec->packed.count = 0;
}
