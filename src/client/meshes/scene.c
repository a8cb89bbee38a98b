#include "client/meshes/scene.h"

#include "base/system.h"

// The set of views is worked out again each time the eye has moved this far.
#define REFOCUS_DISTANCE 4.0

// Chunks far under the surface are shown only this near, as no cave runs straight for longer.
#define UNDERGROUND_RADIUS 80.0

// The most views that one call finds unready before it stops looking.
enum { SCHEDULE_WINDOW = 192 };

static Volume *volume_of(const Scene *scene) { return scene->builder.loader->volume; }

void scene_move(Scene *scene, Loader *loader, SkyMap *sky, int underground) {
    for (size_t i = 0; i < scene->order.count; i++) view_destroy(scene->order.items[i]);
    ARRAY_FREE(scene->order);
    map_free(&scene->views);
    *scene = (Scene){.builder = scene->builder, .underground = underground};
    scene->builder.loader = loader;
    scene->builder.sky = sky;
}

void scene_free(Scene *scene) {
    scene_move(scene, NULL, NULL, 0);
    mesh_builder_free(&scene->builder);
}

static bool is_underground(const Scene *scene, Cell place) {
    int lowest = 0;
    int highest = 0;
    space_shells(&volume_of(scene)->space, chunk_box(place), &lowest, &highest);
    return highest < scene->underground;
}

// Chunks come eight at a time, in place of a far view.
static bool is_wanted(const Scene *scene, Cell place, double slack) {
    Box eight = coarse_blocks(chunk_box(cell_at(place.x >> 1, place.y >> 1, place.z >> 1)), 1);
    if (box_distance(eight, scene->eye) > scene->radius + slack) return false;
    return !is_underground(scene, place) ||
           box_distance(chunk_box(place), scene->eye) <= UNDERGROUND_RADIUS + slack ||
           loader_is_edited(scene->builder.loader, place);
}

void scene_hide(Scene *scene) {
    for (size_t i = 0; i < scene->order.count; i++) scene->order.items[i]->shown = false;
}

bool scene_show(Scene *scene, Cell place) {
    Box eight = box_intersect(coarse_blocks(box_of_cell(place), 1),
                              chunk_places(volume_of(scene)->space.buildable));
    View *views[8];
    int count = 0;
    EACH_CELL (chunk, eight) {
        View *view = map_get(&scene->views, cell_key(chunk));
        if ((view == NULL || view->version == 0) && !is_underground(scene, chunk)) return false;
        if (view != NULL) views[count++] = view;
    }
    for (int i = 0; i < count; i++) views[i]->shown = true;
    return true;
}

static void add_views(Scene *scene) {
    Box reach = box_grow(box_of_cell(cell_of(scene->eye)),
                         (int)(scene->radius + REFOCUS_DISTANCE) + CHUNK_SIDE + 1);
    Box places =
        box_intersect(chunk_places(reach), chunk_places(volume_of(scene)->space.buildable));
    EACH_CELL (place, places) {
        if (map_get(&scene->views, cell_key(place)) != NULL ||
            !is_wanted(scene, place, REFOCUS_DISTANCE))
            continue;
        View *view = NEW(View);
        *view = (View){.place = place, .stale = true, .dim = box_empty()};
        map_put(&scene->views, cell_key(place), view);
        ARRAY_PUSH(scene->order, view);
    }
}

static int compare_views(const void *a, const void *b) {
    const View *first = *(View *const *)a;
    const View *second = *(View *const *)b;
    return first->distance != second->distance ? COMPARE(first->distance, second->distance)
                                               : cell_compare(first->place, second->place);
}

bool scene_follow(Scene *scene, Vec3 eye, double radius) {
    if (scene->focused && radius == scene->radius &&
        vec3_length(vec3_sub(eye, scene->eye)) < REFOCUS_DISTANCE)
        return false;
    scene->focused = true;
    scene->eye = eye;
    scene->radius = radius;
    add_views(scene);
    size_t kept = 0;
    for (size_t i = 0; i < scene->order.count; i++) {
        View *view = scene->order.items[i];
        view->distance = box_distance(chunk_box(view->place), eye);
        if (is_wanted(scene, view->place, SCENE_LINGER)) {
            scene->order.items[kept++] = view;
        } else {
            map_remove(&scene->views, cell_key(view->place));
            view_destroy(view);
        }
    }
    scene->order.count = kept;
    ARRAY_SORT(scene->order, compare_views);
    return true;
}

static bool wants_patch(const View *view) {
    return view->distance <= PATCH_RADIUS + (view->patch != NULL ? SCENE_LINGER : 0);
}

static bool needs_building(const View *view) {
    return view->stale || wants_patch(view) != (view->patch != NULL);
}

int scene_schedule(Scene *scene, double radius) {
    const Workers *workers = scene->builder.loader->workers;
    int behind = 0;
    int unready = 0;
    for (size_t i = 0; i < scene->order.count && scene->order.items[i]->distance <= radius; i++) {
        View *view = scene->order.items[i];
        if (view->job == NULL && needs_building(view) && !workers_are_busy(workers) &&
            unready < SCHEDULE_WINDOW) {
            mesh_builder_start(&scene->builder, view, wants_patch(view));
            unready += view->job == NULL && view->stale;
        }
        behind += view->job != NULL || needs_building(view);
    }
    return behind;
}

void scene_relight(Scene *scene, double deadline) {
    for (size_t i = 0; i < scene->order.count; i++) {
        View *view = scene->order.items[i];
        if (view->stale || box_is_empty(view->dim)) continue;
        mesh_builder_relight(&scene->builder, view);
        if (system_seconds() > deadline) return;
    }
}

static void change_view(Scene *scene, View *view, Box cells, bool light) {
    if (light) {
        mesh_builder_change_light(view, cells);
    } else if (view->patch == NULL && view->version != 0 && box_volume(cells) == 1 &&
               wants_patch(view)) {
        // The player has outrun the worker that prepares this patch, and must not see the lag.
        mesh_builder_build_now(&scene->builder, view);
    } else {
        mesh_builder_change_cells(&scene->builder, view, cells);
    }
}

static void change_views(Scene *scene, Box cells, bool light) {
    Box places = chunk_places(box_grow(cells, 1));
    if (box_volume(places) > (double)scene->order.count) {
        for (size_t i = 0; i < scene->order.count; i++) {
            if (box_contains(places, scene->order.items[i]->place))
                change_view(scene, scene->order.items[i], cells, light);
        }
        return;
    }
    EACH_CELL (place, places) {
        View *view = map_get(&scene->views, cell_key(place));
        if (view != NULL) change_view(scene, view, cells, light);
    }
}

void scene_apply(Scene *scene, const Change *change) {
    Box skies[DIRECTION_COUNT];
    int count = sky_map_apply(scene->builder.sky, change, skies);
    change_views(scene, change->box, false);
    // A large edit may bring deep chunks into sight.
    scene->focused = scene->focused && change->single;
    if (!light_follows(volume_of(scene)->content, change)) return;
    change_views(scene, box_grow(change->box, LIGHT_REACH), true);
    for (int i = 0; i < count; i++) change_views(scene, box_grow(skies[i], LIGHT_REACH), true);
}
