#include "render/creatures/creature_drawer.h"

#include "content/texture.h"
#include "platform/image.h"
#include "render/effects/blob_shadow.h"

// Only the three sides of a box that face the eye are drawn.
enum { BOX_INDICES = 18, ATTRIBUTES = sizeof(BoxInstance) / sizeof(vec4) };

// Pixels: the least area of a box's largest side, and the least radius of a blob shadow.
#define LEAST_AREA 4.0
#define LEAST_BLOB 18.0

// Pixels of a skin. However far off, a box with a side as large as that is drawn.
enum { BULKY_AREA = 40 };

// Blocks, within which a creature casts a shadow from outside the picture.
#define SHADOW_REACH 24.0

void creature_drawer_free(CreatureDrawer *drawer) {
    for (int i = 0; i < MODEL_PASSES; i++) glDeleteProgram(drawer->programs[i]);
    vertex_stream_destroy(&drawer->boxes);
    glDeleteBuffers(1, &drawer->indices);
    glDeleteTextures(1, &drawer->skins);
    ARRAY_FREE(drawer->instances);
}

static void create_buffers(CreatureDrawer *drawer, const Content *content) {
    static const uint8_t indices[BOX_INDICES] = {0, 1, 3, 0, 3, 2,  4, 5,  7,
                                                 4, 7, 6, 8, 9, 11, 8, 11, 10};
    drawer->boxes = vertex_stream_create((const int[ATTRIBUTES + 1]){4, 4, 4, 4, 4, 4, 4, 0});
    for (GLuint i = 0; i < ATTRIBUTES; i++) glVertexAttribDivisor(i, 1);
    glGenBuffers(1, &drawer->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, drawer->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    for (size_t i = 0; i < content->species.count; i++) {
        const Asset *file = content_file(content, content->species.items[i]->model->skin);
        drawer->skin_side = max_int(drawer->skin_side, texture_size(file).side);
    }
    drawer->skins = texture_create(UNIT_SKINS, GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, drawer->skin_side, drawer->skin_side,
                 (GLsizei)content->species.count, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
}

static void bind_skins(const CreatureDrawer *drawer) {
    glActiveTexture(GL_TEXTURE0 + UNIT_SKINS);
    glBindTexture(GL_TEXTURE_2D_ARRAY, drawer->skins);
}

// A skin whose pixels are damaged is drawn white: that is found out only in the middle of play.
static void upload_skin(CreatureDrawer *drawer, const Content *content, const Species *species) {
    const Asset *file = content_file(content, species->model->skin);
    Image image;
    if (!image_decode(&image, file->bytes, file->size, &(Error){0})) {
        size_t size = 4 * (size_t)drawer->skin_side * (size_t)drawer->skin_side;
        image = (Image){drawer->skin_side, drawer->skin_side,
                        memset(NEW_ARRAY(uint8_t, size), UINT8_MAX, size)};
    }
    bind_skins(drawer);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, species->index, image.width, image.height, 1,
                    GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    free(image.pixels);
    drawer->skin_sides[species->index] = image.width;
}

static bool prepare_pass(CreatureDrawer *drawer, ModelPass pass, Error *error) {
    static const char *const variants[MODEL_PASSES] = {"", "SHADOWS SAMPLES", "CASTER"};
    if (drawer->programs[pass] == 0)
        drawer->programs[pass] =
            program_build("creature.vert", "creature.frag", variants[pass], error);
    return drawer->programs[pass] != 0;
}

bool creature_drawer_prepare(CreatureDrawer *drawer, const ShownCreatures *shown,
                             const Content *content, bool fine, Error *error) {
    if (drawer->skins == 0) create_buffers(drawer, content);
    for (size_t i = 0; i < shown->order.count; i++) {
        const Species *species = shown->order.items[i]->sighting.species;
        if (drawer->skin_sides[species->index] == 0) upload_skin(drawer, content, species);
    }
    return prepare_pass(drawer, fine ? MODELS_FINE : MODELS_PLAIN, error) &&
           (!fine || prepare_pass(drawer, MODELS_CASTER, error));
}

static void add_box(CreatureDrawer *drawer, const ShownCreature *creature, const CreaturePart *part,
                    Affine place) {
    const CreatureAnimator *animator = &creature->animator;
    const Species *species = creature->sighting.species;
    const int *corner = animator->eyes_closed ? part->closed : part->uv;
    Vec3 centre = affine_point(place, part_centre(part));
    BoxInstance box;
    for (int axis = 0; axis < 3; axis++)
        vec4_set(box.axes[axis], place.axes[axis], centre.axis[axis]);
    vec4_set(box.size, part_size(part), of_hundredths(part->grow));
    vec4_set(box.skin, vec3_of(corner[0], corner[1], species->index), part->mirrored ? -1 : 1);
    vec4_set(box.light, vec3_of(creature->lighting.sky, creature->lighting.lamp, part->glows),
             (double)drawer->skin_sides[species->index] / species->model->skin_size);
    if (animator->hurt > 0) {
        vec4_set(box.flash, vec3_of(1, 0.05, 0.05), 0.62 * animator->hurt);
    } else {
        vec4_set(box.flash, vec3_of(1, 0.6, 0), animator->warning);
    }
    ARRAY_PUSH(drawer->instances, box);
}

static void add_boxes(CreatureDrawer *drawer, const ShownCreature *creature, const Frame *frame) {
    CreaturePose pose;
    creature_pose(&pose, creature->rig, &creature->animator.posture);
    Affine place = creature->animator.place;
    place.origin = vec3_sub(place.origin, frame->camera.eye);
    double scale = creature->pixels * creature_pixel_size(&creature->sighting);
    uint64_t parts = creature_shown_parts(creature->rig, creature->sighting.marks);
    for (; parts != 0; parts &= parts - 1) {
        const CreaturePart *part = &creature->rig->model->parts[lowest_bit(parts)];
        const int *size = part->size;
        int area = max_int(size[0] * max_int(size[1], size[2]), size[1] * size[2]);
        if (area * scale * scale >= LEAST_AREA || area >= BULKY_AREA)
            add_box(drawer, creature, part, affine_then(pose.parts[lowest_bit(parts)], place));
    }
}

static bool is_drawn(const ShownCreature *creature, CreaturePass pass, const Frame *frame) {
    if (creature->distance < pass.nearest || creature->distance >= pass.farthest) return false;
    if (pass.pass == MODELS_CASTER) return creature->in_view || creature->distance < SHADOW_REACH;
    return creature->in_view && (pass.occlusion == NULL ||
                                 occlusion_passes_box(pass.occlusion, frame, creature->bounds));
}

void creature_blobs_draw(ModelDrawer *models, const ShownCreatures *shown, CreaturePass pass,
                         Frame *frame) {
    const ModelStyle style = {.pass = pass.pass, .presence = 1, .translucent = true};
    for (size_t i = 0; i < shown->order.count; i++) {
        const ShownCreature *creature = shown->order.items[i];
        const Sighting *seen = &creature->sighting;
        double radius =
            fmin(0.29 * (seen->species->width + seen->species->length) * sighting_unit(seen), 1);
        radius *= smoothstep(LEAST_BLOB, 1.4 * LEAST_BLOB, radius * creature->pixels);
        if (radius == 0 || !is_drawn(creature, pass, frame)) continue;
        model_drawer_make_room(models, MAX_BLOB_TILES, &style, frame);
        blob_shadow_add(models, seen->soles, direction_nearest(seen->up), radius,
                        creature->lighting.sky, frame);
    }
    model_drawer_draw_tiles(models, &style, frame);
}

int creature_drawer_draw(CreatureDrawer *drawer, const ShownCreatures *shown, CreaturePass pass,
                         Frame *frame) {
    int drawn = 0;
    drawer->instances.count = 0;
    for (size_t i = 0; i < shown->order.count; i++) {
        if (!is_drawn(shown->order.items[i], pass, frame)) continue;
        drawn++;
        add_boxes(drawer, shown->order.items[i], frame);
    }
    if (drawer->instances.count == 0) return drawn;
    blend_set(BLEND_NONE);
    glUseProgram(drawer->programs[pass.pass]);
    bind_skins(drawer);
    glBindVertexArray(drawer->boxes.array);
    glBindBuffer(GL_ARRAY_BUFFER, drawer->boxes.buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(drawer->instances.count * sizeof(BoxInstance)),
                 drawer->instances.items, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, BOX_INDICES, GL_UNSIGNED_BYTE, NULL,
                            (GLsizei)drawer->instances.count);
    frame->counts->draw_calls++;
    return drawn;
}
