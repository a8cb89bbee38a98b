// What the fuzzer and the seeded test do with any bytes: read them, and check what comes out.
#pragma once

#include <zlib.h>

#include "formats/bytes.h"
#include "formats/model.h"
#include "formats/source.h"

// Damage to packed data only ever fails its checksum, so inputs are unpacked and packed here.
// `window` is zlib's: MAX_WBITS, and 16 more for gzip.
static inline void fuzz_pack(Bytes *out, const uint8_t *data, size_t size, int window) {
    z_stream zlib = {.next_in = (uint8_t *)data, .avail_in = (uInt)size};
    if (deflateInit2(&zlib, Z_NO_COMPRESSION, Z_DEFLATED, window, 1, Z_DEFAULT_STRATEGY) != Z_OK)
        abort();
    zlib.avail_out = (uInt)(2 * size + 64);
    ARRAY_RESERVE(*out, zlib.avail_out);
    zlib.next_out = out->items + out->count;
    if (deflate(&zlib, Z_FINISH) != Z_STREAM_END) abort();
    out->count += zlib.total_out;
    deflateEnd(&zlib);
}

// A .vox is as it is. A .schem is bare NBT, and an .mts has its nodes unpacked after its names.
static inline Bytes fuzz_file(const uint8_t *data, size_t size) {
    Bytes file = {0};
    Source source;
    Cursor rest = source_of_bytes(&source, data, size);
    if (cursor_starts_with(rest, "MTSM")) {
        cursor_take(&rest, 4);
        bool has_slices = cursor_big(&rest, 2) >= 3;
        cursor_take(&rest, 2);
        uint32_t height = cursor_big(&rest, 2);
        cursor_take(&rest, 2 + (has_slices ? height : 0));
        for (uint32_t names = cursor_big(&rest, 2); names > 0 && !rest.overrun; names--)
            cursor_take(&rest, cursor_big(&rest, 2));
        bytes_put(&file, data, size - rest.left);
        fuzz_pack(&file, data + size - rest.left, rest.left, MAX_WBITS);
    } else if (cursor_starts_with(rest, "\n")) {
        fuzz_pack(&file, data, size, MAX_WBITS + 16);
    } else {
        bytes_put(&file, data, size);
    }
    return file;
}

// Aborts unless the bytes give a sound model or a message. True for a model.
static inline bool fuzz_read(const Content *content, const uint8_t *data, size_t size) {
    Error error = {0};
    Model *model = model_decode(data, size, content, &error);
    if (model == NULL && error.message[0] == '\0') abort();
    if (model == NULL) return false;
    Box box = {cell_at(0, 0, 0), cell_sub(model->size, cell_at(1, 1, 1))};
    for (size_t i = 0; i < model->cells.count; i++) {
        State state = model_state(model, i);
        if (state == STATE_AIR || state >= content->states.count ||
            !box_contains(box, model_cell(model, i)) ||
            (i > 0 && cell_compare(model_cell(model, i - 1), model_cell(model, i)) >= 0))
            abort();
    }
    ModelReport report = {0};
    report_unknown_names(&report, model);
    report_free(&report);
    model_destroy(model);
    return true;
}
