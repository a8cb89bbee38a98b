// Console lines that are written once and played on each face of a planet.
#pragma once

#include "support/player_console.h"

typedef struct FaceConsole {
    Sitting *sitting;
    Region region;
} FaceConsole;

// A floor of dirt whose top is y = 0, out to 9 cells each way, on a face of an empty planet. The
// player stands at (0.5, 0, 0.5).
FaceConsole face_create(Region region);

// Runs lines that are parted by ';' and must succeed, and gives the last reply. In the face's own
// frame, {X Y Z} is a cell, (X Y Z) a point, <X Y Z> a vector and @+x a direction.
json_t *face_say(const FaceConsole *face, const char *format, ...) PRINTF_LIKE(2, 3);

// As assert_fields on the reply to the last line; the fields are in the face's frame too.
void face_expect(const FaceConsole *face, const char *lines, const char *fields);

Cell face_cell(const FaceConsole *face, int x, int y, int z);

// A point, and the player's soles, in the face's frame.
Vec3 face_local(const FaceConsole *face, Vec3 point);
Vec3 face_soles(const FaceConsole *face);

// How many of an item lie about.
int face_dropped(const FaceConsole *face, const char *item);

void face_each(void (*play)(const FaceConsole *face));

// Defines a test whose body is played on each face, with `face` in scope.
#define ON_EACH_FACE(name)                                                                         \
    static void play_##name(const FaceConsole *face);                                              \
    static void name(void **unused) {                                                              \
        (void)unused;                                                                              \
        face_each(play_##name);                                                                    \
    }                                                                                              \
    static void play_##name(const FaceConsole *face)
