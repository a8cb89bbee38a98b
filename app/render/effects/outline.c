#include "render/effects/outline.h"

// Half the width of a line, for each block of distance. Core OpenGL has no wide lines.
#define HALF_WIDTH 0.0017

enum { BOX_VERTICES = 12 * 6 };

bool outline_init(Outline *outline, Error *error) {
    *outline = (Outline){program_build("outline.vert", "colour.frag", "", error),
                         vertex_stream_create((const int[]){3, 0})};
    return outline->program != 0;
}

void outline_free(Outline *outline) {
    glDeleteProgram(outline->program);
    vertex_stream_destroy(&outline->stream);
}

// A ribbon for each edge, turned toward the eye.
static void add_box(Bounds box, float (*vertices)[3]) {
    static const int corners[6] = {0, 1, 3, 0, 3, 2};
    for (int edge = 0; edge < 12; edge++) {
        int axis = edge / 4;
        Vec3 ends[2] = {box.low, box.high};
        for (int i = 1; i < 3; i++) {
            int other = (axis + i) % 3;
            ends[0].axis[other] = ends[1].axis[other] =
                ((edge & i) != 0 ? box.high : box.low).axis[other];
        }
        Vec3 aside = vec3_unit(vec3_cross(ends[0], ends[1]));
        for (int i = 0; i < 6; i++) {
            Vec3 end = ends[corners[i] & 1];
            Vec3 at = vec3_step(
                end, aside, vec3_length(end) * ((corners[i] & 2) != 0 ? HALF_WIDTH : -HALF_WIDTH));
            for (int n = 0; n < 3; n++) vertices[6 * edge + i][n] = (float)at.axis[n];
        }
    }
}

static void draw(const Outline *outline, const void *vertices, int boxes, Vec3 colour,
                 double opacity, Frame *frame) {
    blend_set(BLEND_ALPHA);
    glUseProgram(outline->program);
    glUniform4f(glGetUniformLocation(outline->program, "u_colour"), (float)colour.x,
                (float)colour.y, (float)colour.z, (float)opacity);
    vertex_stream_draw(&outline->stream, vertices, (size_t)boxes * BOX_VERTICES, 3 * sizeof(float));
    frame->counts->draw_calls++;
}

void outline_draw_box(const Outline *outline, Box box, Vec3 colour, Frame *frame) {
    float vertices[BOX_VERTICES][3];
    Bounds bounds = {cell_corner(box.low), vec3_add(cell_corner(box.high), vec3_of(1, 1, 1))};
    add_box(bounds_move(bounds, vec3_scale(frame->camera.eye, -1)), vertices);
    draw(outline, vertices, 1, colour, 1, frame);
    glDisable(GL_DEPTH_TEST);
    draw(outline, vertices, 1, colour, 0.3, frame);
    glEnable(GL_DEPTH_TEST);
}

void outline_draw(const Outline *outline, const Camera *sight, Frame *frame) {
    const Volume *volume = client_volume(frame->client);
    RayHit hit;
    if (!volume_has(volume, player_surroundings(client_player(frame->client))) ||
        !ray_cast(volume, sight->eye, sight->forward, PLAYER_REACH, RAY_MEETS_BLOCKS, &hit)) {
        return;
    }
    Bounds bounds[SHAPE_MAX_PARTS];
    float vertices[SHAPE_MAX_PARTS][BOX_VERTICES][3];
    int count = volume_bounds(volume, hit.cell, bounds);
    for (int i = 0; i < count; i++)
        add_box(bounds_move(bounds[i], vec3_scale(frame->camera.eye, -1)), vertices[i]);
    draw(outline, vertices, count, vec3_of(0.03, 0.03, 0.05), 0.75, frame);
}
