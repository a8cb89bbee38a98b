#include "support/face_console.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { SIZE = 256, FLOOR = 64, LINES_SIZE = 2048 };

FaceConsole face_create(Region region) {
    FaceConsole face = {sitting_create(SIZE, TERRAIN_EMPTY, 1), region};
    face_say(&face, "fill {-9 -1 -9} {9 -1 9} dirt;tp (0.5 0 0.5);fly off");
    return face;
}

static void translate(Region region, const char *text, char out[LINES_SIZE]) {
    Orientation upright = orientation_upright(region);
    for (out[0] = '\0'; *text != '\0'; text++) {
        char mark = *text;
        if (mark == '@') {
            Direction way = direction_along(text[2] - 'x', text[1] == '-');
            text_append(out, LINES_SIZE, "%s",
                        DIRECTION_NAMES[orientation_turn_direction(upright, way)]);
            text += 2;
        } else if (strchr("{(<", mark) != NULL && strchr("-0123456789", text[1]) != NULL) {
            Vec3 at;
            for (int axis = 0; axis < 3; axis++)
                at.axis[axis] = strtod(text + 1, (char **)&text) + (mark == '{' ? 0.5 : 0);
            at.y += mark != '<' ? FLOOR : 0;
            at = orientation_turn(upright, at);
            if (mark == '{') at = cell_corner(cell_of(at));
            text_append(out, LINES_SIZE, "%.10g %.10g %.10g", at.x + 0.0, at.y + 0.0, at.z + 0.0);
        } else {
            text_append(out, LINES_SIZE, "%c", mark);
        }
    }
}

json_t *face_say(const FaceConsole *face, const char *format, ...) {
    char local[LINES_SIZE];
    char lines[LINES_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(local, sizeof local, format, arguments);
    va_end(arguments);
    translate(face->region, local, lines);
    char *rest = NULL;
    for (char *line = strtok_r(lines, ";", &rest); line != NULL; line = strtok_r(NULL, ";", &rest))
        sitting_say(face->sitting, "%s", line);
    return face->sitting->reply;
}

void face_expect(const FaceConsole *face, const char *lines, const char *fields) {
    char turned[LINES_SIZE];
    translate(face->region, fields, turned);
    assert_fields(face_say(face, "%s", lines), turned);
}

Cell face_cell(const FaceConsole *face, int x, int y, int z) {
    return cell_of(
        orientation_turn(orientation_upright(face->region), cell_centre(cell_at(x, y + FLOOR, z))));
}

Vec3 face_local(const FaceConsole *face, Vec3 point) {
    Vec3 local;
    for (int axis = 0; axis < 3; axis++) {
        Direction way = orientation_turn_direction(orientation_upright(face->region),
                                                   direction_along(axis, false));
        local.axis[axis] = vec3_dot(point, direction_vector(way)) - (axis == 1 ? FLOOR : 0);
    }
    return local;
}

Vec3 face_soles(const FaceConsole *face) {
    return face_local(face, lone_player(face->sitting->world)->motion.pose.soles);
}

int face_dropped(const FaceConsole *face, const char *item) {
    json_t *drops = json_object_get(face_say(face, "drops"), "drops");
    int count = 0;
    for (size_t i = 0; i < json_array_size(drops); i++) {
        json_t *drop = json_array_get(drops, i);
        if (strcmp(json_string_value(json_object_get(drop, "name")) + strlen("base:"), item) == 0)
            count += (int)json_integer_value(json_object_get(drop, "count"));
    }
    return count;
}

void face_each(void (*play)(const FaceConsole *face)) {
    EACH_DIRECTION (region) {
        FaceConsole face = face_create(region);
        play(&face);
        sitting_destroy(face.sitting);
    }
}
