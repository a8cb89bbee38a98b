// Every kind of creature in every clip, as the renderer really draws it. With SIXFOLD_PICTURES set
// to a folder, the pictures are left there as contact sheets.
#include <stdio.h>

#include "base/text.h"
#include "render/creatures/creature_animator.h"
#include "support/studio.h"

enum { GROUND = 24, CELL = 200, COLUMNS = 9, KINDS_A_SHEET = 4 };

typedef struct Study {
    int clip;
    double share;   // of the clip
    double bearing; // of the camera, in turns from straight ahead
    unsigned marks;
} Study;

static const Study STUDIES[] = {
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

static Sighting sighting_for(const Species *species, const Study *study, uint64_t id) {
    const CreatureClip *clip = &species->model->clips[study->clip];
    Sighting seen = {.id = id,
                     .species = species,
                     .soles = vec3_of(0, GROUND + (study->clip == CLIP_AIR ? 0.15 : 0), 0),
                     .up = vec3_of(0, 1, 0),
                     .heading = vec3_of(0, 0, 1),
                     .on_ground = study->clip != CLIP_AIR && species->moves != SWIMS,
                     .marks = study->marks};
    if (study->clip == CLIP_AIR) seen.velocity.y = 0.01;
    if (species->moves == SWIMS) seen.soles.y += 0.2;
    if (study->clip < ACTIVITY_COUNT) {
        seen.activity = (Activity)study->clip;
        seen.activity_ticks = (int)(study->share * of_hundredths(clip->time) * TICKS_PER_SECOND);
        if (seen.activity == ACTIVITY_DIE) seen.activity_ticks = DYING_TICKS / 2;
    } else if (clip_is_gait(study->clip)) {
        seen.soles.z = study->share * of_hundredths(clip->stride) * creature_pixel_size(&seen);
        seen.velocity.z = study->clip == CLIP_RUN ? 20 : species->walk_speed / (double)SIXTEENTHS;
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
    for (const Study *study = STUDIES; study < STUDIES + COUNT_OF(STUDIES); study++) {
        bool plain = study->clip == ACTIVITY_IDLE;
        if (!plain && study->clip != ACTIVITY_DIE && !species->model->clips[study->clip].given)
            continue;
        Sighting seen = sighting_for(species, study, ++*id);
        Sighting still = sighting_for(species, STUDIES, ++*id);
        still.soles = seen.soles;
        still.on_ground = still.on_ground || study->clip == CLIP_AIR;
        aim_at(studio, &seen, study->bearing);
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
            fail_msg("%s shows nothing of %s", species->name, clip_name(study->clip));
        free(before.pixels);
        paste(sheet, &studio->image, column % COLUMNS,
              2 * (species->index % KINDS_A_SHEET) + column / COLUMNS);
        column++;
    }
}

static Studio open_lawn(const char *name) {
    Studio studio = studio_open(
        name, &(WorldRecipe){.kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 256});
    run(&studio, "view 32");
    run(&studio, "fill -20 23 -20 20 23 20 grass");
    studio_aim(&studio, vec3_of(3, GROUND + 2, 3), vec3_of(-1, 0, 0));
    return studio;
}

static void keep_picture(const Image *image, const char *name, size_t number) {
    const char *folder = getenv("SIXFOLD_PICTURES");
    if (folder == NULL) return;
    char *path = text_format("%s/%s_%zu.png", folder, name, number);
    assert_true(image_write(image, path, &(Error){0}));
    free(path);
}

static void every_kind_shows_in_every_clip(void **unused) {
    (void)unused;
    Studio studio = open_lawn("sheets");
    studio.picture.width = studio.picture.height = CELL;
    studio.picture.field_of_view = 30;
    const Content *content = client_content(studio.client);
    Image sheet = {COLUMNS * CELL, 2 * KINDS_A_SHEET * CELL, NULL};
    uint64_t id = 0;
    for (size_t i = 0; i < content->species.count; i += KINDS_A_SHEET) {
        sheet.pixels = NEW_ARRAY(uint8_t, 4 * (size_t)sheet.width * (size_t)sheet.height);
        for (size_t n = i; n < i + KINDS_A_SHEET && n < content->species.count; n++)
            shoot_kind(&studio, content->species.items[n], &sheet, &id);
        keep_picture(&sheet, "creatures", i / KINDS_A_SHEET);
        free(sheet.pixels);
    }
    studio_close(&studio);
}

// It is the manual's picture.
static void all_kinds_show_together(void **unused) {
    (void)unused;
    static const char *const rows[][7] = {
        {"pipwing", "dabbit", "fennick", "puffcap", "moonhop", "pebbleback"},
        {"snuffler", "tuffet", "duneroller", "thornspit", "clinger", "cindermaw"},
        {"glimmoth", "skitter", "loper", "ashback", "gloamer", "bellfloat", "ribbonfin"},
        {"wickling_farmer", "wickling_smith", NULL, "warden", NULL, "wickling_weaver",
         "wickling_stargazer"}};
    Studio studio = open_lawn("together");
    Sightings all = {0};
    for (int i = 0; i < 28; i++) {
        int row = i / 7;
        if (rows[row][i % 7] == NULL) continue;
        const Species *species =
            content_find_species(client_content(studio.client), rows[row][i % 7], &(Error){0});
        Sighting seen = sighting_for(species, STUDIES, (uint64_t)i);
        double along = (i % 7 - (row < 2 ? 2.5 : 3)) * (row == 0 ? 1.45 : 1.85);
        seen.on_ground = row < 2 || species->moves == WALKS;
        seen.soles = vec3_of(along, GROUND + (seen.on_ground ? 0 : 0.6), 2.7 * row);
        seen.heading = vec3_unit(vec3_of(along < 0 ? -0.6 : 0.6, 0, -1));
        ARRAY_PUSH(all, seen);
    }
    studio_aim(&studio, vec3_of(0, GROUND + 5.8, -7.6), vec3_of(0, -0.47, 1));
    studio.picture.width = 1280;
    studio.picture.height = 700;
    studio.picture.field_of_view = 31;
    studio.picture.graphics = GRAPHICS_HIGH;
    studio.picture.creatures = &all;
    studio_shoot(&studio);
    assert_int_equal(studio.picture.creatures_drawn, client_content(studio.client)->species.count);
    keep_picture(&studio.image, "together", 0);
    ARRAY_FREE(all);
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_shows_in_every_clip),
                                       cmocka_unit_test(all_kinds_show_together)};
    return RUN_PICTURE_TESTS(tests);
}
