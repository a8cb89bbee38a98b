#include "render/sky.h"

enum { DOME_VERTICES = 40 * 40 * 6, STAR_COUNT = 5000 }; // the dome is the grid in sky.vert

bool sky_init(Sky *sky, Error *error) {
    *sky = (Sky){.dome = program_build("sky.vert", "colour.frag", "", error)};
    if (sky->dome != 0) sky->stars = program_build("stars.vert", "colour.frag", "", error);
    if (sky->stars != 0) sky->sun = program_build("sun.vert", "sun.frag", "", error);
    if (sky->sun != 0) sky->air = program_build("aura.vert", "aura.frag", "", error);
    if (sky->air != 0) sky->star = program_build("aura.vert", "aura.frag", "STAR", error);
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

void sky_draw(const Sky *sky, Frame *frame) {
    glBindVertexArray(sky->array);
    // All of it is at the far plane, where rounding must not clip it.
    glEnable(GL_DEPTH_CLAMP);
    draw(frame, sky->dome, GL_TRIANGLES, DOME_VERTICES);
    blend_set(BLEND_ALPHA);
    glEnable(GL_PROGRAM_POINT_SIZE);
    if (frame->shows_sky && frame->uniforms.sun[3] > 0)
        draw(frame, sky->stars, GL_POINTS, STAR_COUNT);
    blend_set(BLEND_PREMULTIPLIED);
    // Only the flat world has a moon painted on its sky.
    if (frame->shows_sky && world_system(frame->world)->star == NO_BODY)
        draw(frame, sky->sun, GL_TRIANGLES, frame_body(frame)->space.flat ? 12 : 6);
    glDisable(GL_DEPTH_CLAMP);
}

void sky_draw_aura(const Sky *sky, Frame *frame) {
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
