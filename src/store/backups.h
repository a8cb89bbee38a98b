// The backups of a world: whole worlds, in the folder NAME.sixfold.backups beside it. Automatic
// ones rotate; the others are kept.
#pragma once

#include "base/system.h"

// Seconds between automatic backups.
enum { BACKUP_PERIOD = 15 * 60 };

// Their paths, the newest first.
bool backups_list(const char *world, Names *paths, Error *error);

bool backup_is_automatic(const char *path);

// Makes the folder. The caller frees the path.
char *backups_new_path(const char *world, bool automatic, Error *error);

// Whether there is none from the last BACKUP_PERIOD, and the disk has room to spare for one.
bool backups_are_due(const char *world);

// Of the automatic ones, keeps the three newest and the last from each of two days before those.
void backups_rotate(const char *world);

// They follow their world's name, and go with it.
void backups_move(const char *from, const char *to);
void backups_remove(const char *world);
