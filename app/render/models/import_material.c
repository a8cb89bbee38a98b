// From assimp's materials to a model's colours and textures.
#include <assimp/GltfMaterial.h>
#include <string.h>

#include "platform/jpeg.h"
#include "render/models/import.h"

enum { FILTER_NEAREST = 9728, PNG_SIZE_AT = 16, PIXEL_ART_SIDE = 128 };

static bool png_fits(const uint8_t *bytes) {
    bool fits = true;
    for (const uint8_t *side = bytes + PNG_SIZE_AT; side < bytes + PNG_SIZE_AT + 8; side += 4)
        fits &= side[0] == 0 && side[1] == 0 && (side[2] << 8 | side[3]) <= MODEL_MAX_TEXTURE_SIDE;
    return fits;
}

static bool decode(Image *image, const uint8_t *bytes, size_t size, Error *error) {
    bool has_header = size >= PNG_SIZE_AT + 8;
    if (has_header && memcmp(bytes, "\xff\xd8", 2) == 0)
        return jpeg_decode(image, bytes, size, MODEL_MAX_TEXTURE_SIDE, error);
    if (!has_header || memcmp(bytes, "\x89PNG", 4) != 0)
        return FAIL(error, "not_a_picture|it is neither PNG nor JPEG");
    if (!png_fits(bytes))
        return FAIL(error, "picture_too_wide|it is more than %d pixels a side",
                    MODEL_MAX_TEXTURE_SIDE);
    return image_decode(image, bytes, size, error);
}

static bool load_image(const Import *import, const char *name, Image *image, Error *error) {
    // Assimp names those that are within the file "*0", "*1" and so on.
    unsigned long index = name[0] == '*' ? strtoul(name + 1, NULL, 10) : UINT32_MAX;
    if (index < import->scene->mNumTextures) {
        const struct aiTexture *texture = import->scene->mTextures[index];
        return decode(image, (const uint8_t *)texture->pcData, texture->mWidth, error);
    }
    size_t size = 0;
    uint8_t *bytes = import_read_beside(import, name, &size, error);
    bool ok = bytes != NULL && decode(image, bytes, size, error);
    free(bytes);
    return ok;
}

static bool find_texture(Import *import, const struct aiMaterial *material, enum aiTextureType type,
                         int *index, Error *error) {
    SkinnedModel *model = import->model;
    struct aiString name;
    *index = NO_MODEL_TEXTURE;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE(type, 0), &name) != aiReturn_SUCCESS)
        return true;
    for (*index = 0; *index < (int)model->textures.count; ++*index) {
        if (strcmp(model->textures.items[*index].name, name.data) == 0) return true;
    }
    if (*index == MODEL_MAX_TEXTURES)
        return FAIL(error, "gltf_too_many_textures|it has more than %d textures",
                    MODEL_MAX_TEXTURES);
    Image image;
    if (!load_image(import, name.data, &image, error)) {
        error_prefix(error, "its_texture|its texture %s", name.data + (name.data[0] == '*'));
        return false;
    }
    int filter = image.width <= PIXEL_ART_SIDE ? FILTER_NEAREST : 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0), &filter, NULL);
    ARRAY_PUSH(model->textures,
               (ModelTexture){memory_copy_text(name.data), image, filter == FILTER_NEAREST});
    return true;
}

bool import_material(Import *import, const struct aiMaterial *material, Surface *surface,
                     Error *error) {
    struct aiColor4D colour = {1, 1, 1, 1};
    struct aiColor4D glow = {0, 0, 0, 1};
    struct aiString mode = {0};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &glow);
    aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    surface->colour = colour_displayed(colour);
    surface->glow = colour_displayed(glow);
    surface->cutoff = strcmp(mode.data, "MASK") == 0 || strcmp(mode.data, "BLEND") == 0 ? 0.5 : 0;
    return find_texture(import, material, aiTextureType_DIFFUSE, &surface->colour_map, error) &&
           find_texture(import, material, aiTextureType_EMISSIVE, &surface->glow_map, error);
}
