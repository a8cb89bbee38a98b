// Meshes a floor with a pillar on it, digs a cell out, and makes vertex arrays.
//
//   cc mesh_chunk.c $(pkg-config --cflags --libs sixfold)
#include <sixfold/mesh.h>
#include <stdio.h>

enum { X = 40, Y = 8, Z = 24, STONE = 1, WOOD = 2 };

// With a border of one, which is left as air here.
static uint16_t cells[Z + 2][Y + 2][X + 2];

int main(void) {
    for (int i = 0; i < X * Z; i++) cells[1 + i / X][1][1 + i % X] = STONE;
    for (int y = 1; y < Y; y++) cells[1 + 10][1 + y][1 + 20] = WOOD;
    six_grid grid = {.struct_size = sizeof grid, .cells = &cells[0][0][0], .size = {X, Y, Z}};

    six_error error;
    six_mesher *mesher = six_mesher_create();
    const six_quad *quads = NULL;
    size_t count = 0;
    bool ok = six_mesher_run(mesher, &grid, &quads, &count, &error);
    if (ok) printf("merged: %zu quads\n", count);

    six_arrays *arrays = ok ? six_arrays_create(quads, count, SIX_ARRAYS_UNITY, &error) : NULL;
    if (arrays != NULL)
        printf("arrays: %zu vertices\n", 4 * six_arrays_part(arrays, 0)->quad_count);

    six_patch *patch = arrays != NULL ? six_patch_create(mesher, &grid, &error) : NULL;
    ok = patch != NULL && six_patch_set(patch, 5, 0, 5, 0, &error);
    if (ok) {
        size_t changes = 0;
        six_patch_take_changes(patch, &changes);
        six_patch_quads(patch, &count);
        printf("patched: %zu of %zu faces to upload\n", changes, count);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }

    six_patch_destroy(patch);
    six_arrays_destroy(arrays);
    six_mesher_destroy(mesher);
    return ok ? 0 : 1;
}
