#include "platform/image.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

#include "base/headroom.h"
#include "base/system.h"
#include "formats/png_file.h"

bool image_decode(Image *image, const void *bytes, size_t size, Error *error) {
    image->pixels = png_file_decode(bytes, size, &image->width, &image->height, error);
    return image->pixels != NULL;
}

static void *image_encode(const Image *image, size_t *size) {
    size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *colours = memory_resize(NULL, count, 3);
    for (size_t i = 0; i < count; i++) memcpy(&colours[3 * i], &image->pixels[4 * i], 3);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB};
    *size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *bytes = memory_resize(NULL, *size, 1);
    if (!png_image_write_to_memory(&png, bytes, size, false, colours, 0, NULL)) abort();
    free(colours);
    return bytes;
}

bool image_write(const Image *image, const char *path, Error *error) {
    // It is held twice more at 3 bytes a pixel: without alpha, and encoded.
    if (!headroom_check_whole(6 * (size_t)image->width * (size_t)image->height, error))
        return false;
    size_t size = 0;
    void *bytes = image_encode(image, &size);
    bool ok = system_write_file(path, bytes, size, error);
    free(bytes);
    return ok;
}

void image_halve(Image *image) {
    size_t stride = (size_t)image->width;
    image->width /= 2;
    image->height /= 2;
    size_t width = (size_t)image->width;
    for (size_t i = 0; i < width * (size_t)image->height; i++) {
        size_t first = i / width * 2 * stride + i % width * 2;
        int sums[4] = {0};
        for (size_t n = 0; n < 4; n++) {
            const uint8_t *pixel = &image->pixels[4 * (first + n / 2 * stride + n % 2)];
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += pixel[channel] * (pixel[3] + 1);
            sums[3] += pixel[3] + 1;
        }
        for (size_t channel = 0; channel < 3; channel++)
            image->pixels[4 * i + channel] = (uint8_t)((sums[channel] + sums[3] / 2) / sums[3]);
        image->pixels[4 * i + 3] = (uint8_t)((sums[3] - 2) / 4);
    }
}
