#include "render/gl/render_target.h"

#include "base/headroom.h"

bool render_target_prepare(RenderTarget *target, int width, int height, int samples, Error *error) {
    static const GLenum formats[2][2] = {{GL_RGBA8, GL_COLOR_ATTACHMENT0},
                                         {GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT}};
    if (target->width == width && target->height == height && target->samples == samples)
        return true;
    render_target_free(target);
    // An emulated OpenGL keeps it in the program's own memory, and crashes if that runs out later.
    size_t count = (size_t)width * (size_t)height * (size_t)(samples > 1 ? samples : 1);
    if (!headroom_check_whole(count * sizeof(uint32_t) * COUNT_OF(formats), error)) return false;
    *target = (RenderTarget){.width = width, .height = height, .samples = samples};
    driver_refused();
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glGenRenderbuffers(2, target->buffers);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, target->buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, formats[i][0], width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, formats[i][1], GL_RENDERBUFFER,
                                  target->buffers[i]);
    }
    if (!driver_refused() && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    render_target_free(target);
    return FAIL(error, "picture_refused|the graphics driver cannot draw a picture of %d by %d",
                width, height);
}

void render_target_free(RenderTarget *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(2, target->buffers);
    *target = (RenderTarget){0};
}

Image render_target_read(const RenderTarget *target) {
    size_t row_size = 4 * (size_t)target->width;
    Image image = {target->width, target->height, memory_zeroed((size_t)target->height, row_size)};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    // OpenGL's rows run from the bottom up.
    for (int row = 0; row < image.height; row++) {
        glReadPixels(0, image.height - 1 - row, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &image.pixels[(size_t)row * row_size]);
    }
    return image;
}
