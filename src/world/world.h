// An open world: its file, blocks, simulation, light and meshes, joined up. One thread uses it.
//
// A game calls world_stream once a frame and world_tick sixty times a second, and never waits for a
// chunk. A script calls world_load_surroundings before each tick, and so always gets the same
// result.
#pragma once

#include "base/progress.h"
#include "sim/tick/tick.h"
#include "store/salvage.h"
#include "terrain/home.h"
#include "world/view.h"

enum { MAX_THREADS = 64 };

// In blocks: how far each block is drawn by itself, and how far the flat world is drawn at all.
enum { VIEW_NEAREST = 32, VIEW_FARTHEST = 640, VIEW_DEFAULT = 160 };
enum { HORIZON_NEAREST = 128, HORIZON_FARTHEST = 32768, HORIZON_DEFAULT = 4608 };

// While time passes, a snapshot for saving is taken this often, in seconds.
#define AUTOSAVE_PERIOD 0.25

typedef struct World World;

// Makes a world file; `recipe->generator` is ignored.
bool world_create(const char *path, const Content *content, const WorldRecipe *recipe, Mode mode,
                  Error *error);

// As salvage_repair. What is lost for good is as it would be in a new world.
bool world_repair(const char *path, const char *to, const Content *content, Report report,
                  Error *error);

typedef struct Opening {
    int threads;    // 0 for a worker for each processor but one
    bool read_only; // a file that cannot be written is opened so anyway
} Opening;

// `content` must outlive the world.
World *world_open(const char *path, const Content *content, Opening opening, Error *error);

// A new world that has no file, and is gone when it is closed.
World *world_open_scratch(const Content *content, const WorldRecipe *recipe, int threads,
                          Error *error);

// The world's content is destroyed with it.
void world_own_content(World *world, Content *content);

// Does not save.
void world_close(World *world);

const WorldRecipe *world_recipe(const World *world);
const StarSystem *world_system(const World *world);
Start world_start(const World *world);
const LookTable *world_looks(const World *world);
Sim *world_sim(World *world);

// NULL for the star.
const Land *world_land(const World *world, int body);

// The player at this machine, and their body. Cells and positions below are in its frame.
Player *world_player(World *world);
int world_body(const World *world);

// The blocks of the player's body, or of any. After changing some, call world_follow_changes.
Volume *world_volume(World *world);
Volume *world_volume_of(World *world, int body);

// Passes the volumes' logs of changes on to the simulation, the light and the meshes, and empties
// them. Then the scripts hear what has happened, and their changes are passed on too.
void world_follow_changes(World *world);

void world_tick(World *world, const Command *command);

// Puts the player's soles at a place in a body's frame, at rest and upright, and ends any voyage.
void world_teleport(World *world, int body, Vec3 soles);

// Back at the start, as after a death.
void world_respawn(World *world);

// A line for the player from a script, or about one. The second gives the oldest, which the caller
// frees, or NULL.
void world_tell(World *world, const char *text);
char *world_take_news(World *world);

// Takes in finished work and hands out more, for about `seconds`. Returns how many views are not
// yet up to date.
int world_stream(World *world, double seconds);

// Waits until the player can move, and until the chunks in reach can be patched.
void world_load_surroundings(World *world);

// Waits until the views of the chunks within `radius` blocks are up to date.
void world_settle(World *world, double radius);

// Waits until all bodies are shown whole, and in full detail within `radius` blocks.
void world_settle_picture(World *world, double radius);

// The same for all that is in sight, which can take long enough to want cancelling.
bool world_settle_all(World *world, Progress progress, Error *error);

// Loads the chunks of some cells on all threads. It fails if one of them is unreadable.
bool world_load_cells(World *world, Box cells, Error *error);

// Drops the saved chunks that the player has no use for.
void world_trim(World *world);

// For a script, which may work its way across the world without moving the player.
void world_trim_if_crowded(World *world);

int world_view_distance(const World *world);
void world_set_view_distance(World *world, int blocks);

int world_horizon(const World *world);
void world_set_horizon(World *world, int blocks);

// Nearest first; valid until the world is next used. What is shown is chosen by world_stream and
// world_settle_picture.
View *const *world_views(const World *world, size_t *count);
FarView *const *world_far_views(const World *world, int body, size_t *count);

Light world_light(World *world, Cell cell);

// The light where the player is, without loading anything; `otherwise` if it is not known yet.
Light world_light_nearby(const World *world, Cell cell, Light otherwise);

// Compares each view that has been built with a rebuild from nothing.
void world_verify(World *world, int *compared, int *mismatches);

// Saving. A thread makes each snapshot of the world durable within five seconds, whatever this one
// does meanwhile. Call these only while no command or tick is half done.

// Takes a snapshot, of a change that the player is about to see. It never waits for the disk.
void world_snapshot(World *world);

// The same if the last is `period` seconds old. It also starts a backup if the world has been open
// for BACKUP_PERIOD and one is due.
void world_autosave(World *world, double period);

// To be called before a reply. It waits until all that is unsaved can be durable in time, and
// cannot be cancelled. After a small change it puts the snapshot off, so the caller must go on to
// brief work, or else call world_catch_up or world_lend first.
void world_acknowledge(World *world, Progress progress);

// Takes a snapshot that has been put off.
void world_catch_up(World *world);

// Between these the caller leaves the world alone, and the saving thread takes such a snapshot.
void world_lend(World *world);
void world_reclaim(World *world);

// Each makes the next call of world_autosave start one; a backup, if it is due.
void world_save_soon(World *world);
void world_back_up_soon(World *world);

// Takes over a picture for lists of worlds, which goes into the next save.
void world_set_thumbnail(World *world, void *jpeg, size_t size);

// Returns once everything is durable.
bool world_save(World *world, Error *error);

// The same, for a save that may be long. It cannot be cancelled.
bool world_save_with_progress(World *world, Progress progress, Error *error);

// The same, but a read-only world in which no block has changed may be left as it is.
bool world_save_to_leave(World *world, Progress progress, Error *error);

// Writes all of the world as it is now to a new file. Later saves still go to the old one.
// `warning` is NULL, or what the player must be told of the copy.
bool world_save_elsewhere(World *world, const char *path, Progress progress, const char **warning,
                          Error *error);

// For a thread that ends the program while the world's own is stuck. The second waits until all
// that was acknowledged is durable, and closes the file; the world's thread then acknowledges
// nothing more. If saving fails it is false, and the world stays open.
bool world_is_saving(World *world);
bool world_shut(World *world, Error *error);

// What the player must be told on opening, of a log that was damaged or another file's; or NULL.
const char *world_log_notice(const World *world);

bool world_is_read_only(const World *world);

// NULL if it has none.
const char *world_file(const World *world);

// Fails for a path that a command must neither read nor write, being this world's or another's.
bool world_spares_file(const World *world, const char *path, Error *error);

// What the player must be told: that nothing is saved, or that a chunk is unreadable; or NULL.
const char *world_trouble(const World *world);

// Reads each stored chunk, and reports those that cannot be used. Returns how many there are.
size_t world_check(World *world, Report faults);

// Whether the chunk at a place differs from what the generator makes.
bool world_is_edited(World *world, Cell place);

size_t world_stored_chunks(const World *world);
