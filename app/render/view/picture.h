// What a picture of the world is to show, and what it cost to draw.
#pragma once

#include "console/commands.h"
#include "render/view/frame.h"

typedef enum Perspective {
    PERSPECTIVE_NONE, // no hand, no model and no particles
    PERSPECTIVE_FIRST,
    PERSPECTIVE_BEHIND,
    PERSPECTIVE_FRONT,
} Perspective;

// The name of another player or a creature in the picture.
typedef struct NameTag {
    char name[PLAYER_NAME_SIZE];
    Vec3 head, up; // the first from the eye
    double opacity;
} NameTag;

enum { MAX_NAME_TAGS = 32 };

typedef struct NameTags {
    int count;
    NameTag items[MAX_NAME_TAGS]; // nearest first
} NameTags;

typedef struct Picture {
    Camera camera;
    double early; // ticks, 0 to 2, before the world's present
    int width, height;
    int field_of_view; // degrees from top to bottom; 0 for FIELD_OF_VIEW
    Graphics graphics;
    Perspective perspective;
    bool hides_hand;
    bool bobs; // the head, while walking
    bool hides_lightning;
    bool outlines_target;
    const Box *selection, *tool_box; // a builder's; each may be NULL
    const struct Ghost *ghost;       // in `tool_box`; it needs a perspective
    const Sightings *creatures;      // in place of those that the client knows of; may be NULL
    bool magenta;                    // in place of the sky, so that cracks show
    bool draws_hidden;               // quads too, which occlusion culling would take out

    // Draws over a picture that is taken off screen, before it is read; may be NULL.
    bool (*overlay)(void *context, const struct Picture *picture, Error *error);
    void *overlay_context;

    // Filled in by drawing.
    Graphics preset; // which may be lower than was asked for
    int quads, draw_calls;
    size_t quads_uploaded;
    int players; // other than the one whose view it is
    int creatures_drawn;
    NameTags names;
} Picture;

static inline int picture_field_of_view(const Picture *picture) {
    return picture->field_of_view != 0 ? picture->field_of_view : FIELD_OF_VIEW;
}
