// Writes binary glTF 2.0: one mesh, with a primitive for each texture and tint, and one whose
// vertices carry the plain colours.
#include <float.h>
#include <string.h>

#include "base/headroom.h"
#include "base/map.h"
#include "content/texture.h"
#include "formats/codecs.h"
#include "formats/colour.h"
#include "formats/png_file.h"
#include "formats/surface.h"

// glTF's numbers, which are OpenGL's.
enum { UNSIGNED_INT = 5125, FLOAT = 5126, VERTICES = 34962, INDICES = 34963, NEAREST = 9728 };

enum { PLAIN = -1 };

typedef struct Vertex {
    float position[3], normal[3];
    float paint[3]; // a linear colour, or u and v
} Vertex;

// The faces that one material draws.
typedef struct Batch {
    int texture; // or PLAIN
    uint32_t tint;
    Pass pass;
    bool glows;
    ARRAY(uint32_t) faces;
} Batch;

typedef struct Glb {
    const Content *content;
    Surface surface;
    json_t *root;
    Bytes data;
    int *textures; // by the content's number: the file's + 1
    Progress progress;
    size_t faces_done;
    bool cancelled; // no more faces are added
    Error *error;
} Glb;

typedef ARRAY(Batch *) Batches;

static Batches sort_into_batches(const Surface *surface) {
    Batches batches = {0};
    Map known = {0};
    for (size_t i = 0; i < surface->faces.count; i++) {
        const SurfaceSkin *skin = &surface->skins.items[surface->faces.items[i].skin];
        const Face *face = &skin->faces[surface->faces.items[i].face];
        Batch like = {.texture = PLAIN, .tint = 0xffffff};
        if (!skin->is_plain) {
            like = (Batch){.texture = face->texture,
                           .tint = face->tint,
                           .pass = skin->is_opaque ? PASS_OPAQUE : skin->info->block->pass,
                           .glows = (face->flags & FACE_GLOWS) != 0};
        }
        MapKey key = {like.texture, (int32_t)like.tint, (int32_t)like.pass, like.glows};
        Batch *batch = map_get(&known, key);
        if (batch == NULL) {
            batch = memory_copy(&like, sizeof like);
            map_put(&known, key, batch);
            ARRAY_PUSH(batches, batch);
        }
        ARRAY_PUSH(batch->faces, (uint32_t)i);
    }
    map_free(&known);
    return batches;
}

// Appends to one of the document's lists, and returns the new item's index.
static int add(Glb *glb, const char *list, json_t *item) {
    if (json_object_get(glb->root, list) == NULL)
        json_object_set_new(glb->root, list, json_array());
    json_array_append_new(json_object_get(glb->root, list), item);
    return (int)json_array_size(json_object_get(glb->root, list)) - 1;
}

// Of the data from `start` on. `target` is 0 for an image.
static int add_view(Glb *glb, size_t start, int target) {
    json_t *view = json_pack("{s:i,s:I,s:I}", "buffer", 0, "byteOffset", (json_int_t)start,
                             "byteLength", (json_int_t)(glb->data.count - start));
    if (target != 0) json_object_set_new(view, "target", json_integer(target));
    if (target == VERTICES) json_object_set_new(view, "byteStride", json_integer(sizeof(Vertex)));
    while (glb->data.count % 4 != 0) ARRAY_PUSH(glb->data, 0);
    return add(glb, "bufferViews", view);
}

static json_t *accessor(int view, size_t offset, int component, const char *type, size_t count) {
    return json_pack("{s:i,s:i,s:i,s:s,s:I}", "bufferView", view, "byteOffset", (int)offset,
                     "componentType", component, "type", type, "count", (json_int_t)count);
}

static double linear(uint32_t colour, int channel) {
    double level = colour_channel(colour, channel) / 255.0;
    return level <= 0.04045 ? level / 12.92 : fmin(pow((level + 0.055) / 1.055, 2.4), 1);
}

// Of an animation, the first frame.
static void put_picture(Glb *glb, const Asset *png) {
    int side = 0;
    uint8_t *pixels = texture_size(png).frames > 1
                          ? png_file_decode(png->bytes, png->size, &side, &(int){0}, &(Error){0})
                          : NULL;
    size_t size = png->size;
    void *first = pixels != NULL ? png_file_encode(pixels, side, side, &size) : NULL;
    bytes_put(&glb->data, first != NULL ? first : png->bytes, size);
    free(first);
    free(pixels);
}

static int add_texture(Glb *glb, int texture) {
    if (glb->textures[texture] != 0) return glb->textures[texture] - 1;
    if (json_object_get(glb->root, "samplers") == NULL)
        add(glb, "samplers", json_pack("{s:i,s:i}", "magFilter", NEAREST, "minFilter", NEAREST));
    size_t start = glb->data.count;
    put_picture(glb, texture_file(glb->content, texture));
    int image =
        add(glb, "images",
            json_pack("{s:i,s:s}", "bufferView", add_view(glb, start, 0), "mimeType", "image/png"));
    int number = add(glb, "textures", json_pack("{s:i,s:i}", "source", image, "sampler", 0));
    glb->textures[texture] = number + 1;
    return number;
}

// After its texture's file.
static json_t *material_name(const Content *content, int texture) {
    if (texture == PLAIN) return json_string("paint");
    const char *path = content->textures.items[texture];
    const char *name = strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
    return json_stringn(name, strcspn(name, "."));
}

static int add_material(Glb *glb, const Batch *batch) {
    static const char *const modes[PASS_COUNT] = {"OPAQUE", "MASK", "MASK", "BLEND"};
    json_t *surface =
        json_pack("{s:i,s:[f,f,f,i]}", "metallicFactor", 0, "baseColorFactor",
                  linear(batch->tint, 0), linear(batch->tint, 1), linear(batch->tint, 2), 1);
    json_t *material =
        json_pack("{s:o*,s:o,s:s,s:b}", "name", material_name(glb->content, batch->texture),
                  "pbrMetallicRoughness", surface, "alphaMode", modes[batch->pass], "doubleSided",
                  batch->pass == PASS_PLANTS);
    if (batch->texture != PLAIN) {
        json_t *texture = json_pack("{s:i}", "index", add_texture(glb, batch->texture));
        json_object_set_new(surface, "baseColorTexture", texture);
        if (batch->glows) {
            json_object_set(material, "emissiveTexture", texture);
            json_object_set_new(material, "emissiveFactor", json_pack("[i,i,i]", 1, 1, 1));
        }
    }
    return add(glb, "materials", material);
}

static void expand_face(const Surface *surface, const SurfaceFace *placed, Vertex vertices[4]) {
    const SurfaceSkin *skin = &surface->skins.items[placed->skin];
    const Face *face = &skin->faces[placed->face];
    Vec3 points[4];
    for (int i = 0; i < 4; i++) {
        const float *at = face->vertices[i].position;
        points[i] = vec3_of(at[0], at[1], at[2]);
        points[i].axis[plane_u_axis(direction_axis(face->direction))] *= placed->width;
        points[i].axis[plane_v_axis(direction_axis(face->direction))] *= placed->height;
    }
    Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(points[2], points[0]), vec3_sub(points[3], points[1])));
    bool swapped = (face->flags & FACE_SWAPPED) != 0;
    const int repeats[2] = {swapped ? placed->height : placed->width,
                            swapped ? placed->width : placed->height};
    for (int axis = 0; axis < 3; axis++) {
        float colour = skin->is_plain ? (float)linear(face->tint, axis) : 0;
        for (int i = 0; i < 4; i++) {
            vertices[i].position[axis] = (float)(points[i].axis[axis] + placed->cell.axis[axis]);
            vertices[i].normal[axis] = (float)normal.axis[axis];
            vertices[i].paint[axis] = skin->is_plain || axis == 2
                                          ? colour
                                          : face->vertices[i].uv[axis] * (float)repeats[axis];
        }
    }
}

// glTF is little-endian, as is every processor that the game runs on.
static json_t *add_vertices(Glb *glb, const Batch *batch) {
    size_t start = glb->data.count;
    float low[3] = {FLT_MAX, FLT_MAX, FLT_MAX};
    float high[3] = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (size_t i = 0; i < batch->faces.count && !glb->cancelled; i++) {
        glb->cancelled =
            !progress_count(glb->progress, glb->faces_done++, glb->surface.faces.count, glb->error);
        Vertex vertices[4];
        expand_face(&glb->surface, &glb->surface.faces.items[batch->faces.items[i]], vertices);
        bytes_put(&glb->data, vertices, sizeof vertices);
        for (int n = 0; n < 4 * 3; n++) {
            low[n % 3] = fminf(low[n % 3], vertices[n / 3].position[n % 3]);
            high[n % 3] = fmaxf(high[n % 3], vertices[n / 3].position[n % 3]);
        }
    }
    int view = add_view(glb, start, VERTICES);
    size_t count = 4 * batch->faces.count;
    json_t *positions = accessor(view, offsetof(Vertex, position), FLOAT, "VEC3", count);
    json_object_set_new(positions, "min", json_pack("[f,f,f]", low[0], low[1], low[2]));
    json_object_set_new(positions, "max", json_pack("[f,f,f]", high[0], high[1], high[2]));
    bool plain = batch->texture == PLAIN;
    int position = add(glb, "accessors", positions);
    int normal =
        add(glb, "accessors", accessor(view, offsetof(Vertex, normal), FLOAT, "VEC3", count));
    int paint = add(glb, "accessors",
                    accessor(view, offsetof(Vertex, paint), FLOAT, plain ? "VEC3" : "VEC2", count));
    return json_pack("{s:i,s:i,s:i}", "POSITION", position, "NORMAL", normal,
                     plain ? "COLOR_0" : "TEXCOORD_0", paint);
}

static json_t *add_primitive(Glb *glb, const Batch *batch) {
    json_t *attributes = add_vertices(glb, batch);
    size_t start = glb->data.count;
    for (uint32_t first = 0; first < 4 * batch->faces.count && !glb->cancelled; first += 4) {
        const uint32_t corners[6] = {first, first + 1, first + 2, first, first + 2, first + 3};
        bytes_put(&glb->data, corners, sizeof corners);
    }
    int view = add_view(glb, start, INDICES);
    int indices =
        add(glb, "accessors", accessor(view, 0, UNSIGNED_INT, "SCALAR", 6 * batch->faces.count));
    return json_pack("{s:o,s:i,s:i}", "attributes", attributes, "indices", indices, "material",
                     add_material(glb, batch));
}

static void add_mesh(Glb *glb) {
    Batches batches = sort_into_batches(&glb->surface);
    json_t *primitives = json_array();
    for (size_t i = 0; i < batches.count; i++) {
        json_array_append_new(primitives, add_primitive(glb, batches.items[i]));
        ARRAY_FREE(batches.items[i]->faces);
        free(batches.items[i]);
    }
    ARRAY_FREE(batches);
    add(glb, "meshes", json_pack("{s:o}", "primitives", primitives));
    add(glb, "buffers", json_pack("{s:I}", "byteLength", (json_int_t)glb->data.count));
}

static void put_container(const Glb *glb, Bytes *out) {
    char *text = json_dumps(glb->root, JSON_COMPACT);
    size_t padded = (strlen(text) + 3) / 4 * 4;
    bytes_put(out, "glTF", 4);
    bytes_little(out, 2, 4);
    bytes_little(out, (uint32_t)(12 + 8 + padded + 8 + glb->data.count), 4);
    bytes_little(out, (uint32_t)padded, 4);
    bytes_put(out, "JSON", 4);
    bytes_put(out, text, strlen(text));
    bytes_put(out, "   ", padded - strlen(text));
    bytes_little(out, (uint32_t)glb->data.count, 4);
    bytes_put(out, "BIN", 4);
    bytes_put(out, glb->data.items, glb->data.count);
    free(text);
}

bool glb_write(const Writing *writing, Bytes *out, Error *error) {
    Glb glb = {.content = writing->content,
               .progress = progress_part(writing->progress, 0.5, 1),
               .error = error};
    // A face is in the data, which grows by doubling, and then in the file.
    bool ok =
        surface_make(&glb.surface, writing, progress_part(writing->progress, 0, 0.5), error) &&
        headroom_check_whole(glb.surface.faces.count * 3 * SURFACE_FACE_BYTES, error);
    if (ok) {
        glb.textures = NEW_ARRAY(int, writing->content->textures.count);
        glb.root = json_pack("{s:{s:s,s:s},s:i,s:[{s:[i]}],s:[{s:s,s:i}]}", "asset", "version",
                             "2.0", "generator", "Sixfold " SIXFOLD_VERSION, "scene", 0, "scenes",
                             "nodes", 0, "nodes", "name", "Model", "mesh", 0);
        add_mesh(&glb);
        ok = !glb.cancelled;
        if (ok) put_container(&glb, out);
    }
    json_decref(glb.root);
    free(glb.textures);
    ARRAY_FREE(glb.data);
    surface_free(&glb.surface);
    return ok;
}
