#include "render/gl/atlas.h"

enum { TEXTURE_BITS = 12 };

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
    return layers_init(&atlas->layers, content, error);
}

void atlas_free(Atlas *atlas) {
    layers_free(&atlas->layers);
    glDeleteTextures(1, &atlas->faces);
    glDeleteBuffers(1, &atlas->face_buffer);
}
