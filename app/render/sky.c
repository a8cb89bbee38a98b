#include "render/sky.h"

enum { DOME_VERTICES = 40 * 40 * 6, STAR_COUNT = 5000 }; // the dome is the grid in sky.vert

bool sky_init(Sky *sky, Error *error) {
    *sky = (Sky){.dome = program_build("sky.vert", "colour.frag", "", error)};
    if (sky->dome != 0) sky->stars = program_build("stars.vert", "colour.frag", "", error);
    if (sky->stars != 0) sky->sun = program_build("sun.vert", "sun.frag", "", error);
    glGenVertexArrays(1, &sky->array);
    return sky->sun != 0;
}

void sky_free(Sky *sky) {
    glDeleteProgram(sky->dome);
    glDeleteProgram(sky->stars);
    glDeleteProgram(sky->sun);
    glDeleteVertexArrays(1, &sky->array);
}

static void draw(Frame *frame, GLuint program, GLenum mode, GLsizei count) {
    glUseProgram(program);
    glDrawArrays(mode, 0, count);
    frame->draw_calls++;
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
    if (frame->shows_sky)
        draw(frame, sky->sun, GL_TRIANGLES, world_volume(frame->world)->space.flat ? 12 : 6);
    glDisable(GL_DEPTH_CLAMP);
}
