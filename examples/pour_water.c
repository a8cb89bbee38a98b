// Makes a world, pours water on a floor, lets it flow, and draws it as text: pour_water NEW.sixfold
//
//   cc pour_water.c $(pkg-config --cflags --libs sixfold)
#include <sixfold/world.h>
#include <stdio.h>

enum { SIDE = 9 };

static bool pour(six_world *world, six_error *error) {
    uint16_t cells[SIDE * SIDE];
    if (six_world_command(world, "fill -9 20 -9 9 20 9 stone", error) == NULL ||
        !six_world_set(world, 0, 21, 0, "water", error) || !six_world_tick(world, 20, error) ||
        !six_world_read(world, (int32_t[]){-4, 21, -4}, (int32_t[]){SIDE, 1, SIDE}, cells, error))
        return false;
    for (int i = 0; i < SIDE * SIDE; i++)
        printf("%c%s", cells[i] != 0 ? '~' : '.', i % SIDE == SIDE - 1 ? "\n" : "");
    printf("in the middle: %s\n", six_world_block_name(world, cells[SIDE * SIDE / 2]));
    return true;
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "pond.sixfold";
    six_world_recipe recipe = {.struct_size = sizeof recipe, .kind = "flat", .terrain = "empty"};
    six_error error;
    six_world *world =
        six_world_create(path, &recipe, &error) ? six_world_open(path, NULL, &error) : NULL;
    bool ok = world != NULL && pour(world, &error);
    ok = six_world_close(world, &error) && ok;
    if (!ok) fprintf(stderr, "%s\n", error.message);
    return ok ? 0 : 1;
}
