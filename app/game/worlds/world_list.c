#include "game/worlds/world_list.h"

#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "platform/jpeg.h"
#include "platform/language.h"

static void note_file(WorldList *list, const char *folder, const char *file) {
    ListedWorld world = {.path = text_format("%s/%s", folder, file)};
    if (!text_ends_with(file, WORLD_ENDING) || system_path_kind(world.path) != PATH_FILE ||
        !system_file_facts(world.path, &world.size, &world.changed)) {
        free(world.path);
        return;
    }
    world.name = world_name_of(file);
    ARRAY_PUSH(list->worlds, world);
}

static int by_last_played(const void *first, const void *second) {
    const ListedWorld *a = first;
    const ListedWorld *b = second;
    return a->changed != b->changed ? COMPARE(b->changed, a->changed) : strcmp(a->name, b->name);
}

bool world_list_read(WorldList *list, const char *chosen, Error *error) {
    world_list_free(list);
    char *folder = world_path_of("", error);
    if (folder == NULL) return false;
    *strrchr(folder, '/') = '\0';
    Names files = {0};
    bool ok = system_list_names(folder, &files, error);
    for (size_t i = 0; i < files.count; i++) note_file(list, folder, files.items[i]);
    names_free(&files);
    free(folder);
    ARRAY_SORT(list->worlds, by_last_played);
    for (size_t i = 0; chosen != NULL && i < list->worlds.count; i++) {
        if (strcmp(list->worlds.items[i].name, chosen) == 0) list->chosen = i;
    }
    list->first_row = (int)list->chosen;
    return ok;
}

void world_list_free(WorldList *list) {
    for (size_t i = 0; i < list->worlds.count; i++) {
        free(list->worlds.items[i].name);
        free(list->worlds.items[i].path);
        free(list->worlds.items[i].summary.thumbnail);
    }
    ARRAY_FREE(list->worlds);
    *list = (WorldList){0};
}

const ListedWorld *world_list_at(WorldList *list, size_t index) {
    ListedWorld *world = &list->worlds.items[index];
    if (!world->read)
        world->readable = world_files_summarise(world->path, &world->summary, &world->fault);
    world->read = true;
    return world;
}

bool world_list_draw_picture(WorldList *list, size_t index, Canvas *canvas, Rect rect) {
    const ListedWorld *world = world_list_at(list, index);
    WorldSummary *summary = &list->worlds.items[index].summary;
    int slot = (int)(index % THUMBNAIL_SLOTS);
    if (summary->thumbnail != NULL && list->pictured[slot] != world) {
        Image image = {0};
        Error ignored;
        if (jpeg_decode(&image, summary->thumbnail, summary->thumbnail_size, THUMBNAIL_WIDTH,
                        &ignored) &&
            image.width == THUMBNAIL_WIDTH && image.height == THUMBNAIL_HEIGHT) {
            canvas_keep_thumbnail(canvas, slot, &image);
            list->pictured[slot] = world;
        } else {
            free(summary->thumbnail);
            summary->thumbnail = NULL;
        }
        free(image.pixels);
    }
    if (summary->thumbnail != NULL) canvas_thumbnail(canvas, rect, slot);
    return summary->thumbnail != NULL;
}

const char *world_list_name_problem(const WorldList *list, const char *name) {
    if (name[0] == '\0') return N_("A world needs a name");
    if (strchr(name, '/') != NULL) return N_("A name cannot have a / in it");
    for (size_t i = 0; i < list->worlds.count; i++) {
        if (strcmp(list->worlds.items[i].name, name) == 0) return N_("Another world has that name");
    }
    return NULL;
}

void world_list_free_name(const WorldList *list, const char *stem,
                          char name[WORLD_NAME_LIMIT + 1]) {
    int length = min_int((int)strlen(stem), WORLD_NAME_LIMIT - 12);
    length = (int)text_fitting_length(stem, (size_t)length);
    snprintf(name, WORLD_NAME_LIMIT + 1, "%.*s", length, stem);
    for (int number = 2;
         world_list_name_problem(list, name) != NULL && number <= (int)list->worlds.count + 1;
         number++)
        snprintf(name, WORLD_NAME_LIMIT + 1, "%.*s %d", length, stem, number);
}
