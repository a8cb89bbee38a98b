// Every kind of creature in every clip, as the renderer really draws it. With SIXFOLD_PICTURES set
// to a folder, the pictures are left there as contact sheets.
#include <stdio.h>

#include "base/text.h"
#include "render/creatures/creature_animator.h"
#include "support/studio.h"

enum { GROUND = 24, CELL = 200, COLUMNS = 9, KINDS_A_SHEET = 4 };

typedef struct Shot {
    int clip;
    double share;   // of the clip
    double bearing; // of the camera, in turns from straight ahead
    unsigned marks;
} Shot;

static const Shot SHOTS[] = {
    {ACTIVITY_IDLE, 0, 0.09, 0},     {ACTIVITY_IDLE, 0, 0.38, 1 << MARK_BARE | 1 << MARK_TAME},
    {CLIP_WALK, 0.05, 0.25, 0},      {CLIP_WALK, 0.3, 0.25, 0},
    {CLIP_WALK, 0.55, 0.25, 0},      {CLIP_RUN, 0.15, 0.25, 0},
    {CLIP_RUN, 0.65, 0.25, 0},       {CLIP_AIR, 0, 0.12, 0},
    {ACTIVITY_GRAZE, 0.3, 0.2, 0},   {ACTIVITY_SLEEP, 0, 0.15, 0},
    {ACTIVITY_SIT, 0, 0.15, 0},      {ACTIVITY_HIDE, 0, 0.15, 0},
    {ACTIVITY_HABIT, 0.25, 0.17, 0}, {ACTIVITY_HABIT, 0.55, 0.17, 0},
    {ACTIVITY_WARN, 1, 0.09, 0},     {ACTIVITY_STRIKE, 0.4, 0.2, 0},
    {ACTIVITY_DIE, 0.5, 0.12, 0},    {ACTIVITY_IDLE, 0, 0.03, 1 << MARK_YOUNG},
};

static Sighting sighting_for(const Species *species, const Shot *shot, uint64_t id) {
    const CreatureClip *clip = &species->model->clips[shot->clip];
    Sighting seen = {.id = id,
                     .species = species,
                     .soles = vec3_of(0, GROUND + (shot->clip == CLIP_AIR ? 0.15 : 0), 0),
                     .up = vec3_of(0, 1, 0),
                     .heading = vec3_of(0, 0, 1),
                     .on_ground = shot->clip != CLIP_AIR && species->moves != SWIMS,
                     .marks = shot->marks};
    if (species->moves == SWIMS) seen.soles.y += 0.2;
    if (shot->clip < ACTIVITY_COUNT) {
        seen.activity = (Activity)shot->clip;
        seen.activity_ticks = (int)(shot->share * of_hundredths(clip->time) * TICKS_PER_SECOND);
        if (seen.activity == ACTIVITY_DIE) seen.activity_ticks = DYING_TICKS / 2;
    } else if (clip_is_gait(shot->clip)) {
        seen.soles.z = shot->share * of_hundredths(clip->stride) * creature_pixel_size(&seen);
        seen.velocity.z = shot->clip == CLIP_RUN ? 20 : species->walk_speed / (double)SIXTEENTHS;
    }
    return seen;
}

static void aim_at(Studio *studio, const Sighting *seen, double bearing) {
    CreatureRig rig;
    creature_rig_init(&rig, seen->species->model);
    double pixel = of_hundredths(rig.model->scale) / SIXTEENTHS;
    double size = vec3_length(vec3_sub(rig.bounds.high, rig.bounds.low)) * pixel;
    Vec3 back = vec3_unit(vec3_of(angle_sine(bearing), 0.3, angle_cosine(bearing)));
    Vec3 middle =
        vec3_add(seen->soles, vec3_scale(vec3_add(rig.bounds.low, rig.bounds.high), pixel / 2));
    Vec3 up = vec3_of(0, 1, 0);
    studio->picture.camera = (Camera){vec3_step(middle, back, 1.95 * size), vec3_scale(back, -1),
                                      vec3_unit(vec3_flatten(up, back)), up};
}

static void paste(Image *sheet, const Image *cell, int column, int row) {
    for (size_t y = 0; y < CELL; y++) {
        size_t at = ((size_t)row * CELL + y) * (size_t)sheet->width + (size_t)column * CELL;
        memcpy(sheet->pixels + 4 * at, cell->pixels + 4 * y * CELL, (size_t)4 * CELL);
    }
}

static int count_differing(const Image *a, const Image *b) {
    int count = 0;
    for (size_t i = 0; i < (size_t)CELL * CELL; i++)
        count += memcmp(a->pixels + 4 * i, b->pixels + 4 * i, 3) != 0;
    return count;
}

// Each is seen, and each clip changes what is seen.
static void shoot_kind(Studio *studio, const Species *species, Image *sheet, uint64_t *id) {
    int column = 0;
    for (const Shot *shot = SHOTS; shot < SHOTS + COUNT_OF(SHOTS); shot++) {
        bool plain = shot->clip == ACTIVITY_IDLE;
        if (!plain && shot->clip != ACTIVITY_DIE && !species->model->clips[shot->clip].given)
            continue;
        Sighting seen = sighting_for(species, shot, ++*id);
        Sighting still = sighting_for(species, SHOTS, ++*id);
        still.soles = seen.soles;
        still.on_ground = still.on_ground || shot->clip == CLIP_AIR;
        aim_at(studio, &seen, shot->bearing);
        Sightings sightings = {&still, !plain, 1};
        studio->picture.creatures = &sightings;
        studio_shoot(studio);
        Image before = studio->image;
        studio->image.pixels = NULL;
        sightings = (Sightings){&seen, 1, 1};
        studio_shoot(studio);
        studio->picture.creatures = NULL;
        assert_int_equal(studio->picture.creatures_drawn, 1);
        if (count_differing(&before, &studio->image) < 100)
            fail_msg("%s shows nothing of %s", species->name, clip_name(shot->clip));
        free(before.pixels);
        paste(sheet, &studio->image, column % COLUMNS,
              2 * (species->index % KINDS_A_SHEET) + column / COLUMNS);
        column++;
    }
}

static void every_kind_shows_in_every_clip(void **unused) {
    (void)unused;
    Studio studio = studio_open(
        "sheets", &(WorldRecipe){.kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 256});
    run(&studio, "view 32");
    run(&studio, "fill -12 23 -12 12 23 12 grass");
    studio_aim(&studio, vec3_of(3, GROUND + 2, 3), vec3_of(-1, 0, 0));
    studio.picture.width = studio.picture.height = CELL;
    studio.picture.field_of_view = 30;
    const Content *content = client_content(studio.client);
    const char *folder = getenv("SIXFOLD_PICTURES");
    Image sheet = {COLUMNS * CELL, 2 * KINDS_A_SHEET * CELL, NULL};
    uint64_t id = 0;
    for (size_t i = 0; i < content->species.count; i += KINDS_A_SHEET) {
        sheet.pixels = NEW_ARRAY(uint8_t, 4 * (size_t)sheet.width * (size_t)sheet.height);
        for (size_t n = i; n < i + KINDS_A_SHEET && n < content->species.count; n++)
            shoot_kind(&studio, content->species.items[n], &sheet, &id);
        char *path =
            text_format("%s/creatures_%zu.png", folder != NULL ? folder : "", i / KINDS_A_SHEET);
        assert_true(folder == NULL || image_write(&sheet, path, &(Error){0}));
        free(path);
        free(sheet.pixels);
    }
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_shows_in_every_clip)};
    return RUN_PICTURE_TESTS(tests);
}
