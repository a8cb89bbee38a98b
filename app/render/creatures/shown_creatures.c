#include "render/creatures/shown_creatures.h"

#include "base/easing.h"
#include "render/effects/emitters.h"
#include "render/players/player_light.h"

enum { MOST_SHOWN = 400, PUFF_PARTICLES = 14 };

// Pixels: how large a creature must be to be drawn.
#define LEAST_SIZE 3.0

// Blocks: how far off they give off particles.
#define PARTICLE_SIGHT 32.0

// Seconds between looks at the light, for each block of distance.
#define LIGHT_EVERY 0.015

static MapKey key_of(uint64_t id) { return (MapKey){(int32_t)id, (int32_t)(id >> 32), 0, 0}; }

void shown_creatures_free(ShownCreatures *shown) {
    for (size_t i = 0; i < shown->order.count; i++) free(shown->order.items[i]);
    ARRAY_FREE(shown->order);
    map_free(&shown->by_id);
    for (int i = 0; i < MAX_SPECIES; i++) free(shown->rigs[i]);
}

static const CreatureRig *rig_of(ShownCreatures *shown, const Species *species) {
    CreatureRig **rig = &shown->rigs[species->index];
    if (*rig == NULL) {
        *rig = NEW(CreatureRig);
        creature_rig_init(*rig, species->model);
    }
    return *rig;
}

static ShownCreature *creature_of(ShownCreatures *shown, const Sighting *sighting) {
    ShownCreature *creature = map_get(&shown->by_id, key_of(sighting->id));
    if (creature == NULL) {
        creature = NEW(ShownCreature);
        map_put(&shown->by_id, key_of(sighting->id), creature);
        ARRAY_PUSH(shown->order, creature);
    }
    if (creature->sighting.species != sighting->species) *creature = (ShownCreature){0};
    return creature;
}

static void follow_light(ShownCreature *creature, const Frame *frame) {
    double step = creature->animator.step;
    if (step == 0 || frame->seconds - creature->light_found_at > LIGHT_EVERY * creature->distance) {
        creature->light_found = light_on_player(frame->client, creature->sighting.soles,
                                                direction_nearest(creature->sighting.up));
        creature->light_found_at = frame->seconds;
    }
    double share = step == 0 ? 1 : ease_share(step, 0.12);
    creature->lighting.sky = lerp(creature->lighting.sky, creature->light_found.sky, share);
    creature->lighting.lamp = lerp(creature->lighting.lamp, creature->light_found.lamp, share);
}

static bool is_dry(const Volume *volume, const Sighting *sighting) {
    Cell cell = cell_of(vec3_step(sighting->soles, sighting->up, 0.1));
    return sighting->species->moves == SWIMS && volume_has(volume, box_of_cell(cell)) &&
           volume_medium(volume, cell)->block->shape != SHAPE_LIQUID;
}

static void follow_creature(ShownCreatures *shown, const Sighting *sighting, const Frame *frame,
                            const Frustum *frustum) {
    const CreatureRig *rig = rig_of(shown, sighting->species);
    double pixel = creature_pixel_size(sighting);
    double size = vec3_length(vec3_sub(rig->bounds.high, rig->bounds.low)) * pixel;
    Vec3 middle = vec3_sub(vec3_step(sighting->soles, sighting->up, rig->bounds.high.y * pixel / 2),
                           frame->camera.eye);
    double distance = vec3_length(middle);
    double pixels = frame->height / (2 * tan(frame->field_of_view * M_PI / 360) * distance);
    if (!(size * pixels >= LEAST_SIZE)) return;
    ShownCreature *creature = creature_of(shown, sighting);
    creature->sighting = *sighting;
    creature->rig = rig;
    creature->frame = shown->frame;
    creature->distance = distance;
    creature->pixels = pixels;
    // With room for what its clips do.
    Vec3 reach = vec3_scale(vec3_of(1, 1, 1), 0.8 * size);
    creature->bounds = (Bounds){vec3_sub(middle, reach), vec3_add(middle, reach)};
    creature->in_view = frustum_meets(frustum, creature->bounds);
    creature_animator_update(&creature->animator, rig, sighting,
                             is_dry(client_volume(frame->client), sighting), frame->seconds);
    if (creature->in_view || creature->animator.step == 0) follow_light(creature, frame);
}

static int by_distance(const void *a, const void *b) {
    const ShownCreature *first = *(ShownCreature *const *)a;
    const ShownCreature *second = *(ShownCreature *const *)b;
    return (first->distance > second->distance) - (first->distance < second->distance);
}

void shown_creatures_update(ShownCreatures *shown, const Sightings *sightings, double early,
                            const Frame *frame) {
    Frustum frustum = frame_frustum(frame);
    shown->frame++;
    for (size_t i = 0; i < sightings->count; i++) {
        Sighting sighting = sightings->items[i];
        sighting.soles = vec3_step(sighting.soles, sighting.stride, -early);
        follow_creature(shown, &sighting, frame, &frustum);
    }
    ARRAY_SORT(shown->order, by_distance);
    size_t kept = 0;
    for (size_t i = 0, in_view = 0; i < shown->order.count; i++) {
        ShownCreature *creature = shown->order.items[i];
        if (creature->frame == shown->frame) {
            creature->in_view = creature->in_view && in_view++ < MOST_SHOWN;
            shown->order.items[kept++] = creature;
        } else {
            map_remove(&shown->by_id, key_of(creature->sighting.id));
            free(creature);
        }
    }
    shown->order.count = kept;
}

static void emit_plume(const ShownCreature *creature, int kind, Particles *particles,
                       const Volume *volume) {
    const CreatureAnimator *animator = &creature->animator;
    const CreatureClip *clip = &creature->rig->model->clips[kind];
    const Plume *plume = &clip->plume;
    double share = creature_clip_share(clip, animator->posture.cycles[kind]);
    if (plume->rate == 0 || share < of_hundredths(plume->during[0]) ||
        share > of_hundredths(plume->during[1]))
        return;
    int count =
        (int)(of_hundredths(plume->rate) * animator->posture.weights[kind] * animator->step +
              random_unit(&particles->random));
    if (count == 0) return;
    CreaturePose pose;
    creature_pose(&pose, creature->rig, &animator->posture);
    Affine place = affine_then(pose.parts[plume->part], animator->place);
    Vec3 at = affine_point(place, vec3_of_hundredths(plume->at));
    Vec3 drift = affine_vector(place, vec3_of_hundredths(plume->velocity));
    // Parts that swell within parts can reach anywhere, even outside the range of cells.
    if (!(vec3_length(vec3_sub(at, creature->sighting.soles)) + vec3_length(drift) < 100)) return;
    double pixel = creature_pixel_size(&creature->sighting);
    Effect effect = {.count = count,
                     .position = at,
                     .spread = pixel,
                     .speed = of_hundredths(plume->spread) * pixel,
                     .size = of_hundredths(plume->size) * pixel,
                     .life = of_hundredths(plume->life),
                     .colour = (uint32_t)plume->colour,
                     .glows = plume->glows,
                     .falls = plume->falls};
    emit_for_effect(particles, volume, &effect, drift);
}

static void emit_puff(const ShownCreature *creature, Particles *particles, const Volume *volume) {
    const Bounds *bounds = &creature->rig->bounds;
    double size =
        vec3_length(vec3_sub(bounds->high, bounds->low)) * creature_pixel_size(&creature->sighting);
    Effect effect = {.count = PUFF_PARTICLES,
                     .position = vec3_step(creature->sighting.soles, creature->sighting.up, 0.3),
                     .spread = 0.22 * size,
                     .speed = 0.9,
                     .size = 0.1 + 0.07 * size,
                     .life = 0.7,
                     .colour = 0xe6e4e0};
    emit_for_effect(particles, volume, &effect, creature->sighting.up);
}

void shown_creatures_emit(ShownCreatures *shown, Particles *particles, const Volume *volume) {
    for (size_t i = 0; i < shown->order.count; i++) {
        ShownCreature *creature = shown->order.items[i];
        if (creature->distance > PARTICLE_SIGHT) break;
        for (int kind = 0; creature->in_view && kind < CLIP_KINDS; kind++)
            emit_plume(creature, kind, particles, volume);
        bool puffs = creature->sighting.activity == ACTIVITY_DIE &&
                     creature->sighting.activity_ticks >= PUFF_TICKS;
        if (puffs && !creature->puffed) emit_puff(creature, particles, volume);
        creature->puffed = puffs;
    }
}
