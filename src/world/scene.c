#include "world/scene.h"

#include "base/system.h"

// The set of views is worked out again each time the eye has moved this far.
#define REFOCUS_DISTANCE 4.0

// A view keeps its patch, and its place in the scene, this much beyond where it would get one.
#define LINGER 12.0

// Chunks far under the surface are shown only this near, as no cave runs straight for longer.
#define UNDERGROUND_RADIUS 80.0

// The most views that one call finds unready before it stops looking.
enum { SCHEDULE_WINDOW = 192 };

static Volume *volume_of(const Scene *scene) { return scene->builder.loader->volume; }

void scene_free(Scene *scene) {
    for (size_t i = 0; i < scene->order.count; i++) view_destroy(scene->order.items[i]);
    ARRAY_FREE(scene->order);
    map_free(&scene->views);
    builder_free(&scene->builder);
}

Focus scene_focus_of(const Scene *scene, Vec3 eye) {
    return (Focus){eye, space_bring_down(&volume_of(scene)->space, eye, scene->surface)};
}

static bool is_wanted(const Scene *scene, Cell place, double slack) {
    const Space *space = &volume_of(scene)->space;
    Box box = chunk_box(place);
    if (focus_distance(&scene->focus, box) > scene->radius + slack) return false;
    int highest = max_int(space_shell(space, box.low), space_shell(space, box.high));
    return highest >= scene->underground ||
           box_distance(box, scene->focus.eye) <= UNDERGROUND_RADIUS + slack ||
           loader_is_edited(scene->builder.loader, place);
}

static void add_views_around(Scene *scene, Vec3 centre) {
    Box reach = box_grow(box_of_cell(cell_of(centre)), (int)(scene->radius + REFOCUS_DISTANCE) + 1);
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
        vec3_length(vec3_sub(eye, scene->focus.eye)) < REFOCUS_DISTANCE)
        return false;
    scene->focused = true;
    scene->focus = scene_focus_of(scene, eye);
    scene->radius = radius;
    add_views_around(scene, eye);
    if (vec3_length(vec3_sub(scene->focus.ground, eye)) > 0)
        add_views_around(scene, scene->focus.ground);
    size_t kept = 0;
    for (size_t i = 0; i < scene->order.count; i++) {
        View *view = scene->order.items[i];
        view->distance = focus_distance(&scene->focus, chunk_box(view->place));
        if (is_wanted(scene, view->place, LINGER)) {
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

static bool wants_patch(const Scene *scene, const View *view) {
    double radius = PATCH_RADIUS + (view->patch != NULL ? LINGER : 0);
    return view->distance <= radius &&
           box_distance(chunk_box(view->place), scene->focus.eye) <= radius;
}

static bool needs_building(const Scene *scene, const View *view) {
    return view->stale || wants_patch(scene, view) != (view->patch != NULL);
}

int scene_schedule(Scene *scene, double radius, int limit) {
    JobPool *pool = scene->builder.loader->pool;
    int behind = 0;
    int unready = 0;
    for (size_t i = 0; i < scene->order.count && scene->order.items[i]->distance <= radius; i++) {
        View *view = scene->order.items[i];
        if (view->job == NULL && needs_building(scene, view) &&
            job_pool_outstanding(pool) < limit && unready < SCHEDULE_WINDOW) {
            builder_start(&scene->builder, view, wants_patch(scene, view));
            unready += view->job == NULL && view->stale;
        }
        behind += view->job != NULL || needs_building(scene, view);
    }
    return behind;
}

bool scene_has_patches(const Scene *scene) {
    for (size_t i = 0; i < scene->order.count && scene->order.items[i]->distance <= PATCH_RADIUS;
         i++) {
        if (scene->order.items[i]->patch == NULL && wants_patch(scene, scene->order.items[i]))
            return false;
    }
    return true;
}

void scene_relight(Scene *scene, double deadline) {
    for (size_t i = 0; i < scene->order.count; i++) {
        View *view = scene->order.items[i];
        if (view->stale || box_is_empty(view->dim)) continue;
        builder_relight(&scene->builder, view);
        if (system_seconds() > deadline) return;
    }
}

static void change_view(Scene *scene, View *view, Box cells, bool light) {
    if (light) {
        builder_change_light(view, cells);
    } else if (view->patch == NULL && view->version != 0 && box_volume(cells) == 1 &&
               wants_patch(scene, view)) {
        // The player has outrun the worker that prepares this patch, and must not see the lag.
        builder_build_now(&scene->builder, view);
    } else {
        builder_change_cells(&scene->builder, view, cells);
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
