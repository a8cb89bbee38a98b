// One picture, saved as every kind of PNG, is always read as the same colours.
#include <math.h>
#include <png.h>
#include <stdio.h>

#include "platform/image.h"
#include "support/testing.h"

enum { SIDE = 16 };

typedef struct Kind {
    int type, depth, interlace;
    double gamma; // 0 for none stated
} Kind;

// As it should be read. A grey or a palette has the levels that its depth allows.
static int shade(Kind kind, int pixel, int channel) {
    int levels = 1 << (kind.depth < 8 ? kind.depth : 8);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) return (pixel % levels * 37 + channel * 80) % 256;
    if (channel == 3) return (kind.type & PNG_COLOR_MASK_ALPHA) != 0 ? 255 - pixel : 255;
    if ((kind.type & PNG_COLOR_MASK_COLOR) == 0) return pixel % levels * 255 / (levels - 1);
    return (pixel + channel * 80) % 256;
}

static int sample(Kind kind, int pixel, int channel) {
    if (kind.type == PNG_COLOR_TYPE_PALETTE) return pixel % (1 << kind.depth);
    double share = shade(kind, pixel, channel) / 255.0;
    if (kind.gamma == 1 && channel < 3) share = pow(share, 2.2);
    return (int)lround(share * ((1 << kind.depth) - 1));
}

static void set_palette(png_structp png, png_infop info, Kind kind) {
    png_color colours[256];
    png_byte alphas[256];
    for (int i = 0; i < 1 << kind.depth; i++) {
        colours[i] = (png_color){shade(kind, i, 0), shade(kind, i, 1), shade(kind, i, 2)};
        alphas[i] = shade(kind, i, 3);
    }
    png_set_PLTE(png, info, colours, 1 << kind.depth);
    png_set_tRNS(png, info, alphas, 1 << kind.depth, NULL);
}

static void write_picture(Kind kind, FILE *file) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, SIDE, kind.depth, kind.type, kind.interlace, 0, 0);
    if (kind.gamma != 0) png_set_gAMA(png, info, kind.gamma);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) set_palette(png, info, kind);
    int channels = png_get_channels(png, info);
    png_byte samples[SIDE][SIDE * 8];
    png_bytep rows[SIDE];
    for (int y = 0; y < SIDE; y++) {
        png_bytep at = rows[y] = samples[y];
        for (int i = 0; i < SIDE * channels; i++) {
            int channel = channels == 2 && i % 2 == 1 ? 3 : i % channels;
            int value = sample(kind, y * SIDE + i / channels, channel);
            if (kind.depth == 16) *at++ = value >> 8;
            *at++ = value & 255;
        }
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
}

static void check(Kind kind) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&bytes, &size);
    write_picture(kind, file);
    fclose(file);
    Image image;
    Error error;
    if (!image_decode(&image, bytes, size, &error)) fail_msg("%s", error.message);
    for (int i = 0; i < 4 * SIDE * SIDE; i++) {
        int wanted = shade(kind, i / 4, i % 4);
        // libpng's tables are coarse in the darkest of linear light.
        int slack = kind.gamma != 1 ? 0 : wanted < 32 ? 8 : 1;
        if (abs(image.pixels[i] - wanted) > slack) {
            fail_msg("type %d, %d bits, interlace %d, gamma %g: byte %d is %d, not %d", kind.type,
                     kind.depth, kind.interlace, kind.gamma, i, image.pixels[i], wanted);
        }
    }
    free(image.pixels);
    assert_false(image_decode(&image, bytes, size / 2, &error));
    free(bytes);
}

static void every_kind_of_png_gives_the_same_colours(void **unused) {
    (void)unused;
    static const struct {
        int type, least, most;
    } types[] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                 {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
                 {PNG_COLOR_TYPE_PALETTE, 1, 8},
                 {PNG_COLOR_TYPE_RGB, 8, 16},
                 {PNG_COLOR_TYPE_RGBA, 8, 16}};
    for (size_t i = 0; i < 2 * COUNT_OF(types); i++) {
        for (int depth = types[i / 2].least; depth <= types[i / 2].most; depth *= 2) {
            check((Kind){types[i / 2].type, depth, (int)i % 2, 0});
            check((Kind){types[i / 2].type, depth, (int)i % 2, 0.45455});
            if (depth == 16) check((Kind){types[i / 2].type, depth, (int)i % 2, 1});
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_of_png_gives_the_same_colours)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
