#include "render/view/shadow_map.h"

enum { MAP_SIDE = 4096 };

// In blocks: from the middle of the map to its side, and along the sun's rays to either end.
#define HALF_WIDTH 128.0
#define HALF_DEPTH 400.0

// The shadows move in steps of this many ticks, since edges that creep every frame shimmer.
#define SUN_STEP 20.0

bool shadow_map_init(ShadowMap *shadows) {
    driver_refused();
    shadows->texture = texture_create(UNIT_SHADOWS, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, MAP_SIDE, MAP_SIDE, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &shadows->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadows->texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return !driver_refused();
}

void shadow_map_free(ShadowMap *shadows) {
    glDeleteFramebuffers(1, &shadows->framebuffer);
    glDeleteTextures(1, &shadows->texture);
    *shadows = (ShadowMap){0};
}

void shadow_map_aim(Frame *frame) {
    Vec3 sun = system_sun(client_system(frame->client), frame->body, vec3_of(0, 0, 0),
                          floor(frame->clock / SUN_STEP) * SUN_STEP);
    Vec3 pole = vec3_unit(vec3_flatten(sun_axis(), sun));
    const Vec3 axes[3] = {pole, vec3_cross(sun, pole), vec3_scale(sun, -1)};
    const Camera *camera = &frame->camera;
    // Most of the map lies ahead of the eye.
    Vec3 middle = vec3_step(camera->eye, camera->forward, HALF_WIDTH * 0.4);
    vec4 *matrix = frame->uniforms.shadow_from_eye;
    glm_mat4_identity(matrix);
    for (int row = 0; row < 3; row++) {
        double half = row < 2 ? HALF_WIDTH : HALF_DEPTH;
        // Its texels keep to a grid that is fixed in the world, or they would crawl as the eye
        // moves.
        double texel = 2 * half / MAP_SIDE;
        double snapped = floor(vec3_dot(middle, axes[row]) / texel) * texel;
        for (int axis = 0; axis < 3; axis++)
            matrix[axis][row] = (float)(axes[row].axis[axis] / half);
        matrix[3][row] = (float)((vec3_dot(camera->eye, axes[row]) - snapped) / half);
    }
}

void shadow_map_begin(const ShadowMap *shadows) {
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffer);
    glViewport(0, 0, MAP_SIDE, MAP_SIDE);
    glClear(GL_DEPTH_BUFFER_BIT);
}
