// A piece: its fields, its packed cells, and the joints and marks among those.
#include "terrain/structures/reader.h"

enum { MOST_MARKS = 256 };

static const char *const FOOTING_NAMES[FOOTING_UNSAID] = {"level",  "follow", "piers",
                                                          "buried", "none",   "inside"};

static Direction joint_facing(KindReader *reader, const PieceKind *piece, Cell cell, char symbol) {
    int sides = 0;
    Direction facing = PLUS_Y;
    // A doorway's sill may be in the lowest layer, so the sides come first.
    for (int side = DIRECTION_COUNT - 1; side >= 0 && (side > MINUS_Y || sides == 0); side--) {
        int axis = direction_axis((Direction)side);
        if (cell.axis[axis] != (side % 2 == 0 ? piece->size.axis[axis] - 1 : 0)) continue;
        facing = (Direction)side;
        sides++;
    }
    if (sides != 1 || (facing == MINUS_Y && piece->size.y == 1))
        reader_refuse(reader, "the joint '%c' at %d %d %d needs a facing", symbol, cell.x, cell.y,
                      cell.z);
    return facing;
}

static void note_marks(KindReader *reader, PieceKind *piece, int first, int count) {
    char character = piece->cells[first];
    const Symbol *symbol = piece->legend.symbols[(int)character];
    if (symbol == NULL) {
        if (character != BLANK_SYMBOL) reader_refuse(reader, "no legend has '%c'", character);
        return;
    }
    bool marks = symbol->marker != NULL || symbol->creature != NULL || symbol->loot != NULL;
    for (int i = first; (marks || symbol->joint != NULL) && i < first + count && !reader->failed;
         i++) {
        Cell size = piece->size;
        PieceMark mark = {cell_at(i % size.x, i / size.x / size.z, i / size.x % size.z),
                          symbol->facing >= 0 ? (Direction)symbol->facing : PLUS_Z, symbol};
        if (symbol->joint != NULL && symbol->facing < 0)
            mark.facing = joint_facing(reader, piece, mark.cell, character);
        if (symbol->joint != NULL) ARRAY_PUSH(piece->joints, mark);
        if (marks) ARRAY_PUSH(piece->marks, mark);
        if (piece->joints.count > MAX_JOINTS || piece->marks.count > MOST_MARKS)
            reader_refuse(reader, "it may have %d joints, and %d markers, creatures and chests",
                          MAX_JOINTS, MOST_MARKS);
    }
}

static void unpack_cells(KindReader *reader, const char *packed, PieceKind *piece) {
    int total = piece->size.x * piece->size.y * piece->size.z;
    if (total > PIECE_MAX_CELLS) reader_refuse(reader, "it has over %d cells", PIECE_MAX_CELLS);
    if (reader->failed) return;
    piece->cells = reader_allocate(reader, (size_t)total, 1);
    int done = 0;
    for (const char *next = packed; next != NULL && *next != '\0' && !reader->failed; next++) {
        bool repeats = *next == REPEAT && done > 0;
        next += repeats;
        int count = repeats ? *next - BLANK_SYMBOL : 1;
        if (*next < BLANK_SYMBOL || *next > '~' || count > total - done) break;
        memset(piece->cells + done, repeats ? piece->cells[done - 1] : *next, (size_t)count);
        note_marks(reader, piece, done, count);
        done += count;
    }
    if (done != total) reader_refuse(reader, "its cells do not fill its size");
}

static void read_measures(KindReader *reader, json_t *json, PieceKind *piece) {
    for (size_t axis = 0; axis < 3; axis++)
        piece->size.axis[axis] =
            reader_whole(reader, json_array_get(json_object_get(json, "size"), axis), "size",
                         (IntRange){1, PIECE_MAX_SIDE});
    Cell last = cell_sub(piece->size, cell_at(1, 1, 1));
    piece->origin =
        cell_at(piece->size.x / 2, reader_int(reader, json, "floor", (IntRange){0, last.y}, 0),
                piece->size.z / 2);
    json_t *origin = json_object_get(json, "origin");
    if (origin != NULL) {
        piece->origin.x =
            reader_whole(reader, json_array_get(origin, 0), "origin", (IntRange){0, last.x});
        piece->origin.z =
            reader_whole(reader, json_array_get(origin, 1), "origin", (IntRange){0, last.z});
    }
    piece->stretch =
        reader_range(reader, json, "stretch", (IntRange){0, last.y}, (IntRange){0, -1});
    if (piece->stretch.most >= piece->origin.y)
        reader_refuse(reader, "the layers that stretch must be below its floor");
}

void reader_piece(KindReader *reader, json_t *json, const StructureKind *kind, PieceKind *piece) {
    reader->piece = piece->name = reader_name(reader, json_object_get(json, "name"), "name");
    reader_check_keys(reader, json, "a piece",
                      " name pool weight size cells legend floor origin ground foundation stretch "
                      "least most after lasts ");
    if (piece->name == NULL) reader_refuse(reader, "each piece needs a name");
    json_t *pools = json_object_get(json, json_object_get(json, "pool") != NULL ? "pool" : "name");
    for (size_t i = 0; i < json_array_size(pools); i++)
        piece->pools |= 1ULL << reader_pool(reader, json_array_get(pools, i), "pool");
    if (!json_is_array(pools)) piece->pools = 1ULL << reader_pool(reader, pools, "pool");
    IntRange counts = {0, MAX_PLACED_PIECES};
    piece->weight = reader_int(reader, json, "weight", (IntRange){1, 10000}, 1);
    piece->least = reader_int(reader, json, "least", counts, 0);
    piece->most =
        reader_int(reader, json, "most", (IntRange){piece->least, counts.most}, counts.most);
    piece->after = reader_int(reader, json, "after", counts, 0);
    piece->lasts = reader_flag(reader, json, "lasts");
    piece->footing = (Footing)reader_choice(reader, json_object_get(json, "ground"), "ground",
                                            FOOTING_NAMES, FOOTING_UNSAID, FOOTING_UNSAID);
    piece->legend = kind->legend;
    reader_legend(reader, json_object_get(json, "legend"), &piece->legend);
    piece->foundation = reader_symbol(reader, json_object_get(json, "foundation"), "foundation");
    if (piece->foundation != BLANK_SYMBOL && piece->legend.symbols[(int)piece->foundation] == NULL)
        reader_refuse(reader, "no legend has '%c'", piece->foundation);
    read_measures(reader, json, piece);
    unpack_cells(reader, json_string_value(json_object_get(json, "cells")), piece);
    reader->piece = NULL;
}
