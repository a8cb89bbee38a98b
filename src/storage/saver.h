// The saving thread. It keeps its own time, so what it has been given becomes durable whatever the
// world's own thread, the owner, goes on to do. Private to this module.
//
// It is given snapshots. After a small change the owner may put the snapshot off, provided that it
// then does only brief work, or lends the world so that this thread can take the snapshot itself.
#pragma once

#include "storage/snapshot.h"

typedef struct Saver Saver;

// `loaders` has MAX_BODIES places, and is NULL past the last body.
Saver *saver_create(Store *store, const Universe *universe, Sim *sim, Loader *const *loaders,
                    Error *error);

// Waits for a save that is under way, and drops the rest.
void saver_destroy(Saver *saver);

// Each takes it over, for the next snapshot.
void saver_set_thumbnail(Saver *saver, void *jpeg, size_t size);
void saver_keep_digest(Saver *saver, SavedDigest digest);

// Says that the world has changed, and puts the snapshot off if the change is small.
void saver_note_change(Saver *saver);

// Each is for a moment when no command or tick is half done. The first takes a snapshot, which with
// `at_once` is saved without the usual delay. The others take one if one has been put off, and if
// the last is `period` seconds old.
void saver_snapshot(Saver *saver, bool at_once);
void saver_catch_up(Saver *saver);
void saver_snapshot_every(Saver *saver, double period);

// While the world is lent, the owner changes nothing in it.
void saver_lend(Saver *saver, bool lent);

// Waits until what is unsaved can be durable in time, or saving fails.
void saver_wait_for_backlog(Saver *saver, Progress progress);

// Takes a snapshot, and waits until it is durable or a try has failed.
void saver_flush(Saver *saver, Progress progress);

// Takes note of the saves that have ended. False if the last failed; what it held is tried again.
bool saver_collect(Saver *saver, Error *error);

// As store_commit_elsewhere, with every edited chunk that is in memory.
bool saver_save_elsewhere(Saver *saver, const char *path, Progress progress, bool *whole,
                          Error *error);

// Any thread may call these.

bool saver_is_writing(Saver *saver);

// Waits until every change that it knows of is durable. From then on an owner that has another to
// report waits for ever. False, and no such end, if saving fails.
bool saver_shut(Saver *saver, Error *error);
