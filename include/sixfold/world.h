/* Opens, ticks, reads and edits a Sixfold world, with no window. It has worker threads of its own.
 * Paths are taken as they are written; a bare name does not mean the user's data folder.
 *
 * Cells are those of the body that the player is at. Time passes only in six_world_tick, and each
 * call waits for the chunks that it needs, so the same calls always give the same results. */
#ifndef SIXFOLD_WORLD_H
#define SIXFOLD_WORLD_H

#include "sixfold/common.h"

typedef struct six_world six_world;

enum {
    SIX_WORLD_NO_MODS = 1, /* leaves out the user's installed mods, which are otherwise loaded */
    /* For opening. Other programs may read it meanwhile, and none write. It can still be changed in
     * memory, but saving fails. A file that cannot be written is opened so in any case. */
    SIX_WORLD_READ_ONLY = 2
};

/* As the options of `sixfold new`. */
typedef struct six_world_recipe {
    size_t struct_size;
    const char *kind;    /* "system" (or NULL), "planet", "flat" */
    const char *terrain; /* "natural" (or NULL), "empty" */
    const char *mode;    /* "creative" (or NULL), "survival" */
    const char *seed;    /* NULL for a random one */
    int32_t size;        /* 0 for 512 */
    uint32_t flags;      /* SIX_WORLD_ flags */
    int64_t generator;   /* its version; 0 for the newest, 1 for the ground of Sixfold 1.0.0 */
} six_world_recipe;

/* Makes a world file, and never replaces one. `recipe` may be NULL. */
SIX_API bool six_world_create(const char *path, const six_world_recipe *recipe, six_error *error);

typedef struct six_world_options {
    size_t struct_size;
    int32_t threads; /* workers, up to 64; 0 for one for each processor but one */
    uint32_t flags;  /* SIX_WORLD_ flags */
} six_world_options;

/* `options` may be NULL. Until it is closed, nothing else can open it as a world. */
SIX_API six_world *six_world_open(const char *path, const six_world_options *options,
                                  six_error *error);

/* Returns once all is durable. Without it, what a call has changed is durable within five seconds,
 * whatever the program does next. After a failure the changes are still in memory. */
SIX_API bool six_world_save(six_world *world, six_error *error);

/* Saves, unless it is read-only and no block has changed. The world is gone even if that fails. */
SIX_API bool six_world_close(six_world *world, six_error *error);

/* Sixty ticks are a second, and one call runs at most ten million. */
SIX_API bool six_world_tick(six_world *world, int32_t ticks, six_error *error);

/* Reads a box of at most 2^27 cells across 65,536 chunks of 32^3, from the cell `least` on: x runs
 * fastest, then y, then z, as in a six_grid. Each gets a number that stands for a block and its
 * state until the world is closed; air is 0. */
SIX_API bool six_world_read(six_world *world, const int32_t least[3], const int32_t size[3],
                            uint16_t *cells, six_error *error);

/* Such as "base:stairs[facing=+x,up=+y]", or NULL for a number that stands for nothing. It lasts
 * until the world is next used. */
SIX_API const char *six_world_block_name(six_world *world, uint16_t number);

/* `block` is a name and state, as the console takes them. */
SIX_API bool six_world_set(six_world *world, int32_t x, int32_t y, int32_t z, const char *block,
                           six_error *error);

/* Runs any line of the console but `screenshot`, and returns its reply: an object in JSON, or ""
 * for a blank line or a comment. NULL if it is refused. It lasts until the world is next used. */
SIX_API const char *six_world_command(six_world *world, const char *line, six_error *error);

#endif
