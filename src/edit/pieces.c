#include "edit/pieces.h"

void pieces_free(Pieces *pieces) {
    for (size_t i = 0; i < pieces->list.count; i++) {
        sparse_chunk_free(&pieces->list.items[i]->cells);
        free(pieces->list.items[i]);
    }
    ARRAY_FREE(pieces->list);
    map_free(&pieces->by_place);
}

const Piece *pieces_find(const Pieces *pieces, Cell place) {
    return map_get(&pieces->by_place, cell_key(place));
}

State pieces_get(const Pieces *pieces, Cell cell) {
    const Piece *piece = pieces_find(pieces, chunk_place(cell));
    return piece != NULL ? sparse_chunk_get(&piece->cells, chunk_index(cell)) : STATE_NONE;
}

void pieces_add(Pieces *pieces, Box box, SparseChunk cells) {
    Piece *piece = NEW(Piece);
    *piece = (Piece){chunk_place(box.low), box, cells};
    if (cells.many != NULL && pieces->list.count > 0)
        piece->cells.many =
            chunk_share(cells.many, pieces->list.items[pieces->list.count - 1]->cells.many);
    pieces->box = pieces->list.count > 0 ? box_join(pieces->box, box) : box;
    map_put(&pieces->by_place, cell_key(piece->place), piece);
    ARRAY_PUSH(pieces->list, piece);
}

void pieces_set(Pieces *pieces, Cell cell, State state) {
    Piece *piece = map_get(&pieces->by_place, cell_key(chunk_place(cell)));
    if (piece == NULL) {
        pieces_add(pieces, box_of_cell(cell), (SparseChunk){0});
        piece = pieces->list.items[pieces->list.count - 1];
    }
    sparse_chunk_set(&piece->cells, chunk_index(cell), state);
    if (box_contains(piece->box, cell)) return;
    piece->box = box_join(piece->box, box_of_cell(cell));
    pieces->box = box_join(pieces->box, piece->box);
}
