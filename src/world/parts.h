// What a world is made of, for the files that implement world.h. Private to this module.
#pragma once

#include "world/backup_thread.h"
#include "world/editing.h"
#include "world/far_tree.h"
#include "world/saver.h"
#include "world/world.h"

// The blocks of one body and what is derived from them. The star has no generator, sky or tree.
typedef struct LiveBody {
    Loader loader;
    SkyMap *sky;
    FarTree far;
} LiveBody;

struct World {
    const Content *content;
    Content *own_content; // the same, if it goes with the world
    ARRAY(char *) news;   // for the player, the oldest first
    Store *store;
    JobPool *pool;
    int threads; // of the pool, and the world's own
    LookTable *looks;
    StarSystem system;
    LiveBody bodies[MAX_BODIES];
    Volume *volumes[MAX_BODIES];
    Scene scene; // of the player's body
    Foundry foundry;
    Loader *loaders[MAX_BODIES]; // NULL past the last body
    Saver *saver;
    bool saves_soon, save_failed;
    Error save_failure;
    BackupThread backups;
    Sim sim;
    Workshop workshop;
    int view_distance, horizon;
    Vec3 trimmed_at;
    double returned_at;
    double backup_at; // when to ask whether one is due
};

// Of one body of a system that is laid out.
Generator *world_make_generator(const WorldRecipe *recipe, json_t *tables, const Content *content,
                                const StarSystem *system, int body, Error *error);

// Returns home's generator, since the start that it finds decides where the moon is.
Generator *world_lay_out(StarSystem *system, const WorldRecipe *recipe, json_t *tables,
                         const Content *content, Error *error);

// The "play" document of a new world.
json_t *world_first_play(const Content *content, Mode mode);

Player world_new_player(const Content *content, const WorldRecipe *recipe, Start start, Mode mode);

// Gives the scene to the player's body, if another has it.
void world_enter_body(World *world);

// Takes one finished job from the pool. With `wait`, false means that none is left.
bool world_finish_job(World *world, bool wait);
