// Keeps an open world in its file. A thread makes each snapshot of the world durable within five
// seconds, whatever the world's own thread does meanwhile. That thread calls these, and only while
// no command or tick is half done.
#pragma once

#include "base/progress.h"
#include "content/content.h"
#include "store/salvage.h"

// While time passes, a snapshot for saving is taken this often, in seconds.
#define AUTOSAVE_PERIOD 0.25

typedef struct Storage Storage;

// Takes a snapshot, of a change that the player is about to see. It never waits for the disk.
void storage_snapshot(Storage *storage);

// The same if the last is `period` seconds old. It also starts a backup if the world has been open
// for BACKUP_PERIOD and one is due.
void storage_autosave(Storage *storage, double period);

// To be called before a reply. It waits until all that is unsaved can be durable in time, and
// cannot be cancelled. After a small change it puts the snapshot off, so the caller must go on to
// brief work, or else call storage_catch_up or storage_lend first.
void storage_acknowledge(Storage *storage, Progress progress);

// Takes a snapshot that has been put off.
void storage_catch_up(Storage *storage);

// Between these the caller leaves the world alone, and the saving thread takes such a snapshot.
void storage_lend(Storage *storage);
void storage_reclaim(Storage *storage);

// Each makes the next call of storage_autosave start one; a backup, if it is due.
void storage_save_soon(Storage *storage);
void storage_back_up_soon(Storage *storage);

// Takes over a picture for lists of worlds, which goes into the next save.
void storage_set_thumbnail(Storage *storage, void *jpeg, size_t size);

// Returns once everything is durable. It cannot be cancelled.
bool storage_save(Storage *storage, Progress progress, Error *error);

// The same, but a read-only world in which no block has changed may be left as it is.
bool storage_save_to_leave(Storage *storage, Progress progress, Error *error);

// Writes all of the world as it is now to a new file. Later saves still go to the old one.
// `warning` is empty, or what the player must be told of the copy.
bool storage_save_elsewhere(Storage *storage, const char *path, Progress progress, Notice *warning,
                            Error *error);

// For a thread that ends the program while the world's own is stuck. The second waits until all
// that was acknowledged is durable, and closes the file; the world's thread then acknowledges
// nothing more. If saving fails it is false, and the world stays open.
bool storage_is_saving(Storage *storage);
bool storage_shut(Storage *storage, Error *error);

// What the player must be told on opening, of a log that was damaged or another file's; or NULL.
const Notice *storage_log_notice(const Storage *storage);

// The same, of records that are damaged and so were left out.
const Notice *storage_damage_notice(const Storage *storage);

// What they must be told for as long as it lasts: that nothing is saved, or that a chunk of a body
// is unreadable; or NULL.
const Notice *storage_trouble(const Storage *storage, int body);

bool storage_is_read_only(const Storage *storage);

// NULL if it has none.
const char *storage_file(const Storage *storage);

// Fails for a path that a command must neither read nor write, being this world's or another's.
// It takes NULL, for a world that is elsewhere.
bool storage_spares_file(const Storage *storage, const char *path, Error *error);

// Reads each stored chunk, and reports those that cannot be used. Returns how many there are.
size_t storage_check(Storage *storage, Report faults);

size_t storage_chunk_count(const Storage *storage);

// As salvage_repair, for a world that is not open. What is lost for good is as it would be in a new
// world.
bool storage_repair(const char *path, const char *to, const Content *content, Report report,
                    Error *error);
