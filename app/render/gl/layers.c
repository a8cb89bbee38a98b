#include "render/gl/layers.h"

#include "content/media.h"
#include "content/texture.h"
#include "platform/image.h"

enum { PIXEL_SIZE = 4 };

static int power_of_two_from(int side) {
    int power = LEAST_TEXTURE_SIDE;
    while (power < side) power *= 2;
    return power;
}

static size_t level_size(int side) { return (size_t)side * (size_t)side * PIXEL_SIZE; }

// With all its mipmaps.
static size_t frame_size(int side) { return (4 * level_size(side) - PIXEL_SIZE) / 3; }

// Pixels are repeated and never blended, so a texture looks as it does in a layer of its own size.
static void enlarge(const uint8_t *from, int from_side, uint8_t *to, int side) {
    for (int y = 0; y < side; y++) {
        const uint8_t *row =
            from + (size_t)((2 * y + 1) * from_side / (2 * side) * from_side) * PIXEL_SIZE;
        for (int x = 0; x < side; x++, to += PIXEL_SIZE)
            memcpy(to, row + (size_t)((2 * x + 1) * from_side / (2 * side)) * PIXEL_SIZE,
                   PIXEL_SIZE);
    }
}

static void make_levels(const uint8_t *pixels, int own_side, uint8_t *to, int side) {
    for (; side >= power_of_two_from(own_side); to += level_size(side), side /= 2)
        enlarge(pixels, own_side, to, side);
    Image image = {.width = 2 * side, .height = 2 * side};
    image.pixels = memory_copy(to - level_size(2 * side), level_size(2 * side));
    for (; side > 0; to += level_size(side), side /= 2) {
        image_halve(&image);
        memcpy(to, image.pixels, level_size(side));
    }
    free(image.pixels);
}

static void bind(const Layers *layers) {
    glActiveTexture(GL_TEXTURE0 + UNIT_TEXTURES);
    glBindTexture(GL_TEXTURE_2D_ARRAY, layers->array);
}

static void upload(const Layers *layers, int layer, const uint8_t *levels) {
    for (int side = layers->side, level = 0; side > 0; levels += level_size(side), side /= 2)
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level++, 0, 0, layer, side, side, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, levels);
    glBindBuffer(GL_TEXTURE_BUFFER, layers->mean_buffer);
    glBufferSubData(GL_TEXTURE_BUFFER, (GLintptr)layer * PIXEL_SIZE, PIXEL_SIZE,
                    levels - PIXEL_SIZE);
}

static bool load_layer(Layers *layers, const Content *content, int layer, Error *error) {
    const Asset *file = content_file(content, content->textures.items[layer]);
    Image image;
    if (!texture_check(file, error)) return false;
    if (!image_decode(&image, file->bytes, file->size, error)) {
        error_prefix(error, "cannot_use|cannot use %s", file->path);
        return false;
    }
    size_t frames = (size_t)(image.height / image.width);
    uint8_t *pixels = memory_resize(NULL, frames, frame_size(layers->side));
    for (size_t i = 0; i < frames; i++)
        make_levels(image.pixels + i * level_size(image.width), image.width,
                    pixels + i * frame_size(layers->side), layers->side);
    free(image.pixels);
    upload(layers, layer, pixels);
    if (frames == 1) {
        free(pixels);
    } else {
        ARRAY_PUSH(
            layers->animated,
            (AnimatedLayer){layer, (int)frames, content_frame_ticks(content, layer), 0, pixels});
    }
    return true;
}

// In Mesa, a vertex shader that samples the array itself makes the others compile a second time.
static void create_means(Layers *layers, size_t count) {
    glGenBuffers(1, &layers->mean_buffer);
    glBindBuffer(GL_TEXTURE_BUFFER, layers->mean_buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(count * PIXEL_SIZE), NULL, GL_DYNAMIC_DRAW);
    layers->means = texture_create(UNIT_MEANS, GL_TEXTURE_BUFFER);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA8, layers->mean_buffer);
}

bool layers_init(Layers *layers, const Content *content, Error *error) {
    for (size_t i = 0; i < content->textures.count; i++) {
        int side = texture_size(content_file(content, content->textures.items[i])).side;
        layers->side = max_int(layers->side, power_of_two_from(side));
    }
    create_means(layers, content->textures.count);
    layers->array = texture_create(UNIT_TEXTURES, GL_TEXTURE_2D_ARRAY);
    for (int side = layers->side, level = 0; side > 0; side /= 2)
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level++, GL_RGBA8, side, side,
                     (GLsizei)content->textures.count, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (size_t i = 0; i < content->textures.count; i++) {
        if (!load_layer(layers, content, (int)i, error)) return false;
    }
    return true;
}

void layers_free(Layers *layers) {
    glDeleteTextures(1, &layers->array);
    glDeleteTextures(1, &layers->means);
    glDeleteBuffers(1, &layers->mean_buffer);
    for (size_t i = 0; i < layers->animated.count; i++) free(layers->animated.items[i].pixels);
    ARRAY_FREE(layers->animated);
}

void layers_animate(Layers *layers, int64_t tick) {
    for (size_t i = 0; i < layers->animated.count; i++) {
        AnimatedLayer *one = &layers->animated.items[i];
        int due = (int)((uint64_t)tick / (uint64_t)one->ticks % (uint64_t)one->frames);
        if (due == one->shown) continue;
        one->shown = due;
        bind(layers);
        upload(layers, one->layer, one->pixels + (size_t)due * frame_size(layers->side));
    }
}

void layers_set_filtering(const Layers *layers, bool fine) {
    bind(layers);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    fine ? GL_NEAREST_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
}
