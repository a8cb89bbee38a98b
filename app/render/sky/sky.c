#include "render/sky/sky.h"

enum { DOME_COLUMNS = 20, DOME_ROWS = 30, STAR_COUNT = 5000 }; // the dome is the grid in sky.vert

bool sky_init(Sky *sky, Error *error) {
    *sky = (Sky){.dome = program_build("sky.vert", "colour.frag", "", error)};
    if (sky->dome != 0) sky->stars = program_build("stars.vert", "colour.frag", "", error);
    if (sky->stars != 0) sky->sun = program_build("sun.vert", "sun.frag", "", error);
    if (sky->sun != 0) sky->air = program_build("halo.vert", "halo.frag", "", error);
    if (sky->air != 0) sky->star = program_build("halo.vert", "halo.frag", "STAR", error);
    glGenVertexArrays(1, &sky->array);
    return sky->star != 0;
}

void sky_free(Sky *sky) {
    glDeleteProgram(sky->dome);
    glDeleteProgram(sky->stars);
    glDeleteProgram(sky->sun);
    glDeleteProgram(sky->air);
    glDeleteProgram(sky->star);
    glDeleteVertexArrays(1, &sky->array);
}

static void draw(Frame *frame, GLuint program, GLenum mode, GLsizei count) {
    glUseProgram(program);
    glDrawArrays(mode, 0, count);
    frame->counts->draw_calls++;
}

// Leaves out the squares that the land is known to cover.
static void draw_dome(const Sky *sky, const Occlusion *occlusion, Frame *frame) {
    GLint firsts[DOME_COLUMNS * DOME_ROWS];
    GLsizei lengths[DOME_COLUMNS * DOME_ROWS];
    int runs = 0;
    for (int square = 0; square < DOME_COLUMNS * DOME_ROWS; square++) {
        int column = square % DOME_COLUMNS;
        int row = square / DOME_COLUMNS;
        const int low[2] = {column * frame->width / DOME_COLUMNS, row * frame->height / DOME_ROWS};
        const int high[2] = {min_int((column + 1) * frame->width / DOME_COLUMNS, frame->width - 1),
                             min_int((row + 1) * frame->height / DOME_ROWS, frame->height - 1)};
        if (!occlusion_passes_sky(occlusion, low, high)) continue;
        if (runs == 0 || firsts[runs - 1] + lengths[runs - 1] != 6 * square) {
            firsts[runs] = 6 * square;
            lengths[runs++] = 0;
        }
        lengths[runs - 1] += 6;
    }
    glUseProgram(sky->dome);
    glMultiDrawArrays(GL_TRIANGLES, firsts, lengths, runs);
    frame->counts->draw_calls++;
}

void sky_draw(const Sky *sky, const Occlusion *occlusion, Frame *frame) {
    glBindVertexArray(sky->array);
    // All of it is at the far plane, where rounding must not clip it.
    glEnable(GL_DEPTH_CLAMP);
    draw_dome(sky, occlusion, frame);
    blend_set(BLEND_ALPHA);
    glEnable(GL_PROGRAM_POINT_SIZE);
    if (frame->shows_sky && frame->uniforms.sun[3] > 0)
        draw(frame, sky->stars, GL_POINTS, STAR_COUNT);
    blend_set(BLEND_PREMULTIPLIED);
    // Only the flat world has a moon painted on its sky.
    if (frame->shows_sky && client_system(frame->client)->star == NO_BODY)
        draw(frame, sky->sun, GL_TRIANGLES, frame_body(frame)->space.flat ? 12 : 6);
    glDisable(GL_DEPTH_CLAMP);
}

void sky_draw_halo(const Sky *sky, Frame *frame) {
    bool star = frame_body(frame)->kind == BODY_STAR;
    // From within, the air is the sky itself.
    bool has_glow = frame->uniforms.body[2] > 0 && frame->uniforms.up[3] < 1;
    if (!frame->shows_sky || (!star && !has_glow)) return;
    glBindVertexArray(sky->array);
    blend_set(BLEND_PREMULTIPLIED);
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_CULL_FACE);
    draw(frame, star ? sky->star : sky->air, GL_TRIANGLES, 36);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_CLAMP);
}
