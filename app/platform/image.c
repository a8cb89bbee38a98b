#include "platform/image.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/system.h"

bool image_decode(Image *image, const void *bytes, size_t size, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, bytes, size)) return FAIL(error, "%s", png.message);
    png.format = PNG_FORMAT_RGBA;
    *image =
        (Image){(int)png.width, (int)png.height, memory_zeroed((size_t)png.width * png.height, 4)};
    if (png_image_finish_read(&png, NULL, image->pixels, 0, NULL)) return true;
    free(image->pixels);
    return FAIL(error, "%s", png.message);
}

bool image_write(const Image *image, const char *path, Error *error) {
    size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *colours = memory_resize(NULL, count, 3);
    for (size_t i = 0; i < count; i++) memcpy(&colours[3 * i], &image->pixels[4 * i], 3);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB};
    char *draft = system_draft_path(path);
    bool ok = png_image_write_to_file(&png, draft, false, colours, 0, NULL)
                  ? system_publish(draft, path, true, error)
                  : FAIL(error, "cannot write %s: %s", path, png.message);
    free(draft);
    free(colours);
    return ok;
}
