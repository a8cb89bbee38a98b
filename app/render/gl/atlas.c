#include "render/gl/atlas.h"

#include <string.h>

#include "base/assets.h"
#include "platform/image.h"

enum { TEXTURE_SIDE_PIXELS = 16, TEXTURE_LEVELS = 5 };

enum { TEXTURE_BITS = 12 };

static bool load_layer(const Asset *asset, int layer, Error *error) {
    Image image;
    if (!image_decode(&image, asset->bytes, asset->size, error)) return false;
    bool fits = image.width == TEXTURE_SIDE_PIXELS && image.height == TEXTURE_SIDE_PIXELS;
    for (int level = 0; fits && level < TEXTURE_LEVELS; level++) {
        int side = TEXTURE_SIDE_PIXELS >> level;
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, layer, side, side, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, image.pixels);
        image_halve(&image);
    }
    free(image.pixels);
    return fits ||
           FAIL(error, "wrong_texture_size|it must be %d pixels a side", TEXTURE_SIDE_PIXELS);
}

static uint32_t fixed_point(float value) { return (uint32_t)lroundf(value * 512); }

// A block that is one thing on top and another underneath, such as grass.
static bool is_turf(const StateInfo *info) {
    const int *textures = info->guise->textures;
    return info->block->shape == SHAPE_CUBE && textures[TEXTURE_TOP] != textures[TEXTURE_BOTTOM];
}

// Four words a vertex, as block.vert reads them.
static void upload_faces(Atlas *atlas, const Content *content, const AppearanceTable *appearances) {
    // By texture: if it is the side of a turf, the texture of that block's top; else 0.
    uint32_t *covers = NEW_ARRAY(uint32_t, content->textures.count);
    for (size_t i = 0; i < content->states.count; i++) {
        const int *textures = content->states.items[i].guise->textures;
        if (is_turf(&content->states.items[i]))
            covers[textures[TEXTURE_SIDE]] = (uint32_t)textures[TEXTURE_TOP];
    }
    uint32_t(*words)[4] = memory_resize(NULL, appearances->faces.count * 4, sizeof *words);
    for (size_t i = 0; i < appearances->faces.count * 4; i++) {
        const Face *face = &appearances->faces.items[i / 4];
        const FaceVertex *vertex = &face->vertices[i % 4];
        words[i][0] = fixed_point(vertex->position[0]) | fixed_point(vertex->position[1]) << 10 |
                      fixed_point(vertex->position[2]) << 20 | (uint32_t)vertex->corner << 30;
        words[i][1] = fixed_point(vertex->uv[0]) | fixed_point(vertex->uv[1]) << 16;
        words[i][2] = face->texture | covers[face->texture] << TEXTURE_BITS |
                      (uint32_t)face->flags << 2 * TEXTURE_BITS;
        words[i][3] = face->tint;
    }
    glGenBuffers(1, &atlas->face_buffer);
    glBindBuffer(GL_TEXTURE_BUFFER, atlas->face_buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(appearances->faces.count * 4 * sizeof *words),
                 words, GL_STATIC_DRAW);
    atlas->faces = texture_create(UNIT_FACES, GL_TEXTURE_BUFFER);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, atlas->face_buffer);
    free(words);
    free(covers);
}

bool atlas_init(Atlas *atlas, const Content *content, const AppearanceTable *appearances,
                Error *error) {
    upload_faces(atlas, content, appearances);
    atlas->textures = texture_create(UNIT_TEXTURES, GL_TEXTURE_2D_ARRAY);
    for (int level = 0; level < TEXTURE_LEVELS; level++) {
        int side = TEXTURE_SIDE_PIXELS >> level;
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side, side,
                     (GLsizei)content->textures.count, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (size_t i = 0; i < content->textures.count; i++) {
        if (load_layer(content_file(content, content->textures.items[i]), (int)i, error)) continue;
        error_prefix(error, "cannot_use|cannot use %s", content->textures.items[i]);
        return false;
    }
    return true;
}

void atlas_free(Atlas *atlas) {
    glDeleteTextures(1, &atlas->textures);
    glDeleteTextures(1, &atlas->faces);
    glDeleteBuffers(1, &atlas->face_buffer);
}

void atlas_set_filtering(const Atlas *atlas, bool fine) {
    glActiveTexture(GL_TEXTURE0 + UNIT_TEXTURES);
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas->textures);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    fine ? GL_NEAREST_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
}
