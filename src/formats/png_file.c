// libpng's simplified interface is not used to read: it takes 16 bits for linear light, and some
// releases scramble the rows of such a picture if it is interlaced.
#include "formats/png_file.h"

#include <png.h>
#include <string.h>

#include "base/memory.h"

enum { SIDE_LIMIT = 8192 };

typedef struct Decoder {
    const uint8_t *next;
    size_t left;
    uint8_t *pixels;
    Error *error;
} Decoder;

static void give_bytes(png_structp png, png_bytep bytes, size_t count) {
    Decoder *decoder = png_get_io_ptr(png);
    if (count > decoder->left) png_error(png, "it is cut short");
    memcpy(bytes, decoder->next, count);
    decoder->next += count;
    decoder->left -= count;
}

static void on_error(png_structp png, png_const_charp message) {
    error_set(((Decoder *)png_get_error_ptr(png))->error, "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static bool read_pixels(png_structp png, png_infop info, Decoder *decoder) {
    png_read_info(png, info);
    size_t width = png_get_image_width(png, info);
    size_t height = png_get_image_height(png, info);
    if (width > SIDE_LIMIT || height > SIDE_LIMIT)
        return FAIL(decoder->error, "picture_too_wide|it is more than %d pixels a side",
                    SIDE_LIMIT);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    // A picture that states no gamma is taken to be sRGB already.
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    size_t passes = (size_t)png_set_interlace_handling(png);
    png_read_update_info(png, info);
    decoder->pixels = memory_zeroed(width * height, 4);
    for (size_t row = 0; row < passes * height; row++)
        png_read_row(png, &decoder->pixels[row % height * width * 4], NULL);
    return true;
}

static bool try_reading(png_structp png, png_infop info, Decoder *decoder) {
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    return read_pixels(png, info, decoder);
}

uint8_t *png_file_decode(const void *bytes, size_t size, int *width, int *height, Error *error) {
    Decoder decoder = {bytes, size, NULL, error};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &decoder, give_bytes);
    bool ok = info != NULL ? try_reading(png, info, &decoder)
                           : FAIL(error, "out_of_memory|out of memory");
    *width = (int)png_get_image_width(png, info);
    *height = (int)png_get_image_height(png, info);
    png_destroy_read_struct(&png, &info, NULL);
    if (!ok) free(decoder.pixels);
    return ok ? decoder.pixels : NULL;
}

void *png_file_encode(const uint8_t *pixels, int width, int height, size_t *size) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)width,
                     .height = (png_uint_32)height,
                     .format = PNG_FORMAT_RGBA};
    *size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *bytes = memory_resize(NULL, *size, 1);
    if (!png_image_write_to_memory(&png, bytes, size, false, pixels, 0, NULL)) abort();
    return bytes;
}
