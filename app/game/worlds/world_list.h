// The worlds in the user's data folder, the last played first. A file is read when it is first
// shown.
#pragma once

#include "program/world_paths.h"
#include "store/world_files.h"
#include "ui/toolkit/canvas.h"

// Bytes; a file's name has room for these, the ending and that of a draft.
enum { WORLD_NAME_LIMIT = 200 };

typedef struct ListedWorld {
    char *name, *path;
    int64_t size, changed; // bytes; seconds since 1970
    bool read, readable;
    WorldSummary summary;
    Error fault;
} ListedWorld;

// All zero is empty.
typedef struct WorldList {
    ARRAY(ListedWorld) worlds;
    size_t chosen;
    int first_row;
    const ListedWorld *pictured[THUMBNAIL_SLOTS]; // whose picture the canvas has in each slot
} WorldList;

// Starts afresh, with the world called `chosen`, or else the first, chosen and in sight.
bool world_list_read(WorldList *list, const char *chosen, Error *error);
void world_list_free(WorldList *list);

// With its summary read.
const ListedWorld *world_list_at(WorldList *list, size_t index);

static inline const ListedWorld *world_list_chosen(WorldList *list) {
    return world_list_at(list, list->chosen);
}

// False if the world has no picture.
bool world_list_draw_picture(WorldList *list, size_t index, Canvas *canvas, Rect rect);

// Why a new world cannot be called that, untranslated; NULL if it can.
const char *world_list_name_problem(const WorldList *list, const char *name);

// `stem`, with a number after it if that is taken.
void world_list_free_name(const WorldList *list, const char *stem, char name[WORLD_NAME_LIMIT + 1]);
