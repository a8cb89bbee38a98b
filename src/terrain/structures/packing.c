// Draws a piece's fills and layers into its cells, and packs those.
#include "terrain/structures/reader.h"

enum { MOST_FILLS = 20000, MOST_DRAWN = 64 * PIECE_MAX_CELLS };

// It is drawn twice: with no `cells`, to find its size, and then into them.
typedef struct Canvas {
    KindReader *reader;
    PieceKind piece;
    double drawn; // cells, by the fills
} Canvas;

static void draw_box(Canvas *canvas, Box box, char symbol) {
    PieceKind *piece = &canvas->piece;
    for (int axis = 0; axis < 3; axis++) {
        if (box.low.axis[axis] < 0 || box.high.axis[axis] >= PIECE_MAX_SIDE)
            reader_refuse(canvas->reader, "its cells must be from 0 to %d", PIECE_MAX_SIDE - 1);
        if (canvas->reader->failed) return;
        piece->size.axis[axis] = max_int(piece->size.axis[axis], box.high.axis[axis] + 1);
    }
    if (piece->cells == NULL) return;
    EACH_CELL (cell, box) {
        piece->cells[piece_index(piece, cell)] = symbol;
    }
}

static void draw_fill(Canvas *canvas, json_t *fill) {
    Cell a = {0};
    Cell b = {0};
    json_t *symbol = json_array_get(fill, 6);
    bool sound = json_array_size(fill) == 7;
    for (size_t i = 0; sound && i < 6; i++) {
        json_t *number = json_array_get(fill, i);
        sound = json_is_integer(number);
        (i < 3 ? &a : &b)->axis[i % 3] = (int)clamp(json_number_value(number), -1, PIECE_MAX_SIDE);
    }
    if (!sound) {
        reader_refuse(canvas->reader, "a fill is six integers and a symbol");
        return;
    }
    canvas->drawn += box_volume(box_between(a, b));
    draw_box(canvas, box_between(a, b), reader_symbol(canvas->reader, symbol, "a fill's symbol"));
    if (canvas->drawn > MOST_DRAWN) reader_refuse(canvas->reader, "its fills cover too much");
}

// Draws the lines of a text from the row `start.z` on, and returns the row after them.
static int draw_rows(Canvas *canvas, json_t *rows, Cell start) {
    const char *text = json_string_value(rows);
    if (text == NULL) reader_refuse(canvas->reader, "a layer is a text, or a list of texts");
    Cell cell = start;
    for (; text != NULL && *text != '\0' && !canvas->reader->failed; text++) {
        if (*text == '\n') {
            cell = cell_at(0, cell.y, cell.z + (text[1] != '\0'));
            continue;
        }
        if (*text < BLANK_SYMBOL || *text > '~')
            reader_refuse(canvas->reader, "its layers may hold only ASCII characters");
        if (*text != BLANK_SYMBOL || canvas->piece.cells == NULL)
            draw_box(canvas, box_of_cell(cell), *text);
        cell.x++;
    }
    return cell.z + 1;
}

static void draw(Canvas *canvas, json_t *json) {
    KindReader *reader = canvas->reader;
    json_t *fills = json_object_get(json, "fills");
    for (int i = 0, count = reader_length(reader, fills, "fills", MOST_FILLS); i < count; i++)
        draw_fill(canvas, json_array_get(fills, (size_t)i));
    json_t *layers = json_object_get(json, "layers");
    for (int y = 0, count = reader_length(reader, layers, "layers", PIECE_MAX_SIDE); y < count;
         y++) {
        json_t *layer = json_array_get(layers, (size_t)y);
        if (json_is_string(layer)) {
            draw_rows(canvas, layer, cell_at(0, y, 0));
            continue;
        }
        int rows = reader_length(reader, layer, "a layer", PIECE_MAX_SIDE);
        for (int i = 0, z = 0; i < rows; i++)
            z = draw_rows(canvas, json_array_get(layer, (size_t)i), cell_at(0, y, z));
    }
}

static json_t *pack_cells(const char *cells, int total) {
    char *packed = NEW_ARRAY(char, (size_t)total);
    size_t length = 0;
    for (int i = 0; i < total;) {
        int repeats = 0;
        while (i > 0 && i + repeats < total && repeats < LONGEST_REPEAT &&
               cells[i + repeats] == cells[i - 1])
            repeats++;
        if (repeats > 2) packed[length++] = REPEAT;
        packed[length++] = (char)(repeats > 2 ? BLANK_SYMBOL + repeats : cells[i]);
        i += repeats > 2 ? repeats : 1;
    }
    json_t *text = json_stringn(packed, length);
    free(packed);
    return text;
}

static void pack_piece(KindReader *reader, json_t *json) {
    reader->piece = json_string_value(json_object_get(json, "name"));
    Canvas canvas = {.reader = reader};
    draw(&canvas, json);
    Cell size = canvas.piece.size;
    int total = size.x * size.y * size.z;
    if (total == 0) reader_refuse(reader, "a piece needs layers or fills");
    if (reader->failed) return;
    canvas.piece.cells = NEW_ARRAY(char, (size_t)total);
    memset(canvas.piece.cells, BLANK_SYMBOL, (size_t)total);
    canvas.drawn = 0;
    draw(&canvas, json);
    json_object_del(json, "layers");
    json_object_del(json, "fills");
    json_object_set_new(json, "size", json_pack("[iii]", size.x, size.y, size.z));
    json_object_set_new(json, "cells", pack_cells(canvas.piece.cells, total));
    free(canvas.piece.cells);
}

// The first list of variants need not repeat what the kind's legend says.
static void drop_repeats(json_t *kind) {
    json_t *variants = json_array_get(json_object_get(kind, "variants"), 0);
    const char *symbol = NULL;
    json_t *usual = NULL;
    json_object_foreach(json_object_get(kind, "legend"), symbol, usual) {
        for (size_t i = 0; i < json_array_size(variants); i++) {
            json_t *variant = json_array_get(variants, i);
            if (json_equal(json_object_get(variant, symbol), usual))
                json_object_del(variant, symbol);
        }
    }
}

bool structure_kind_pack(json_t *kind, Error *error) {
    KindReader reader = {.error = error, .name = json_string_value(json_object_get(kind, "name"))};
    drop_repeats(kind);
    json_t *pieces = json_object_get(kind, "pieces");
    int count = reader_length(&reader, pieces, "pieces", MAX_KIND_PIECES);
    for (int i = 0; i < count && !reader.failed; i++)
        pack_piece(&reader, json_array_get(pieces, (size_t)i));
    return !reader.failed;
}
