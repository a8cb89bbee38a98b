#include "server/world/body_light.h"

void body_light_free(BodyLight *light) {
    sky_map_destroy(light->sky);
    light_probe_free(&light->probe);
    *light = (BodyLight){0};
}

static SkyMap *map_sky(const Loader *loader) {
    SkyMap *sky = sky_map_create(
        loader->volume, loader->generator != NULL ? generator_ceiling(loader->generator) : -1);
    Cell place;
    for (size_t cursor = 0; place_set_next(&loader->stored, &cursor, &place);)
        sky_map_include(sky, place);
    MAP_EACH (const Resident, resident, &loader->volume->residents) {
        if (resident->revision != resident->saved_revision) sky_map_include(sky, resident->place);
    }
    return sky;
}

static void follow(BodyLight *light, const Volume *volume) {
    Box changed[DIRECTION_COUNT];
    for (; light->followed < volume->changes.count; light->followed++)
        sky_map_apply(light->sky, &volume->changes.items[light->followed], changed);
}

static void update(BodyLight *light, const Loader *loader) {
    if (light->sky == NULL)
        *light = (BodyLight){map_sky(loader), .followed = loader->volume->changes.count};
    follow(light, loader->volume);
}

bool body_light_is_ready(BodyLight *light, const Loader *loader, Cell cell) {
    const Volume *volume = loader->volume;
    if (volume->defer == NULL) return true;
    update(light, loader);
    Box cells = box_grow(box_of_cell(cell), LIGHT_REACH);
    bool has_sky = sky_map_prepare(light->sky, cells, volume->defer, volume->context);
    return volume_is_ready(volume, cells) && has_sky;
}

Light body_light_at(BodyLight *light, const Loader *loader, Cell cell) {
    update(light, loader);
    return light_probe(&light->probe, loader->volume, light->sky, cell);
}

void body_light_take_changes(BodyLight *light, const Volume *volume) {
    if (light->sky != NULL) follow(light, volume);
    light->followed = 0;
}
