#include "ui/hud/name_tags.h"

#include "ui/toolkit/text.h"

// Blocks: from the eyes to just clear of the head, and beyond which the text is small.
#define OVER_HEAD 0.42
#define LARGE_WITHIN 14.0

// The point of the screen at which something is, given from the eye.
static Rect project(const Canvas *canvas, const Picture *picture, Vec3 at) {
    const Camera *camera = &picture->camera;
    double scale = canvas->screen.height / 2 / tan(picture_field_of_view(picture) * M_PI / 360) /
                   vec3_dot(at, camera->forward);
    return rect_move(rect_centred(canvas->screen, 0, 0),
                     scale * vec3_dot(at, vec3_cross(camera->forward, camera->up)),
                     -scale * vec3_dot(at, camera->up));
}

// It is moved on along their up until it no longer covers the head.
static Rect place_tag(Canvas *canvas, const Picture *picture, const NameTag *tag, double size) {
    Rect head = project(canvas, picture, tag->head);
    Rect top = project(canvas, picture, vec3_step(tag->head, tag->up, OVER_HEAD));
    Rect box = rect_centred(top, text_width(canvas, tag->name, size) + 12, size * LINE_SPACING);
    // Seen from straight above or below, it goes toward the top of the screen.
    Vec3 way = vec3_unit(vec3_of(top.x - head.x, top.y - head.y - 0.01, 0));
    return rect_move(box, way.x * box.width / 2, way.y * box.height / 2);
}

void name_tags_draw(Canvas *canvas, const Picture *picture) {
    Rect taken[MAX_NAME_TAGS];
    int drawn = 0;
    for (int i = 0; i < picture->names.count; i++) {
        const NameTag *tag = &picture->names.items[i];
        if (vec3_dot(tag->head, picture->camera.forward) < OVER_HEAD + NEAR_PLANE) continue;
        double size = vec3_length(tag->head) < LARGE_WITHIN ? TEXT_PLAIN : TEXT_SMALL;
        Rect box = place_tag(canvas, picture, tag, size);
        bool clear = true;
        for (int n = 0; n < drawn; n++) clear = clear && !rects_overlap(box, taken[n]);
        if (!clear) continue;
        taken[drawn++] = box;
        canvas_box(canvas, box, colour_faded(COLOUR_GLASS, tag->opacity));
        text_line(canvas, box,
                  (TextStyle){size, colour_faded(COLOUR_TEXT, tag->opacity), ALIGN_CENTRE, true},
                  tag->name);
    }
}
