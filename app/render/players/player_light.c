#include "render/players/player_light.h"

// The highest face that is turned up, in the column of cells under `from`.
typedef struct FloorSearch {
    Cell from;
    Direction up;
    const Quad *found;
    int depth; // of that, in cells
} FloorSearch;

static void search_quads(FloorSearch *search, Cell origin, const Quad *quads, size_t count) {
    int axis = direction_axis(search->up);
    Cell from = cell_sub(search->from, origin);
    for (size_t i = 0; i < count; i++) {
        if (quad_direction(&quads[i]) != search->up) continue;
        Box cells = quad_cells(&quads[i]);
        Cell under = from;
        under.axis[axis] = cells.low.axis[axis];
        int depth = (from.axis[axis] - under.axis[axis]) * direction_sign(search->up);
        if (depth < 0 || !box_contains(cells, under) ||
            (search->found != NULL && depth >= search->depth))
            continue;
        search->found = &quads[i];
        search->depth = depth;
    }
}

static void search_view(FloorSearch *search, const View *view) {
    Cell origin = chunk_origin(view->place);
    if (view->patch == NULL)
        search_quads(search, origin, view->mesh.quads, mesh_quad_count(&view->mesh));
    for (int pass = 0; view->patch != NULL && pass < PASS_COUNT; pass++) {
        const QuadList *quads = &view->patch->passes[pass].quads;
        search_quads(search, origin, quads->items, quads->count);
    }
}

Lighting light_on_player(const Client *client, Vec3 soles, Direction up) {
    Cell feet = cell_of(vec3_step(soles, direction_vector(up), PLAYER_HALF_WIDTH));
    Light exact = scenery_light_nearby(client_scenery(client), feet, 0);
    if (exact == scenery_light_nearby(client_scenery(client), feet, LIGHT_MAX))
        return lighting_of(exact);
    FloorSearch search = {.from = feet, .up = up};
    Box places =
        box_between(chunk_place(feet), cell_step(chunk_place(feet), direction_opposite(up)));
    size_t count = 0;
    View *const *views = scenery_views(client_scenery(client), &count);
    for (size_t i = 0; i < count; i++) {
        if (box_contains(places, views[i]->place)) search_view(&search, views[i]);
    }
    if (search.found == NULL) return (Lighting){1, 0};
    Lighting lighting = {0, 0};
    for (int corner = 0; corner < 4; corner++) {
        lighting.sky += quad_sky(search.found, corner) / (4.0 * CORNER_DAYLIGHT);
        lighting.lamp += quad_block_light(search.found, corner) / (4.0 * CORNER_DAYLIGHT);
    }
    return lighting;
}
