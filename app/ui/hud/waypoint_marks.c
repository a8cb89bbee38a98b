#include "ui/hud/waypoint_marks.h"

#include "base/hash.h"

const char *waypoint_title(const Ui *ui, const Waypoint *waypoint) {
    return waypoint->translated ? tr(ui, waypoint->name) : waypoint->name;
}

Colour waypoint_colour(const Waypoint *waypoint) {
    static const Colour colours[] = {0xff6b6bffU, 0x5fe0ffffU, 0xff8fe0ffU, 0xa6f05fffU,
                                     0xffa04fffU, 0xb79bffffU, 0x5ff0c0ffU};
    Cell cell = waypoint->site.cell;
    return waypoint->translated
               ? COLOUR_ACCENT
               : colours[hash_point(0, cell.x, cell.y, cell.z) % COUNT_OF(colours)];
}

static void draw_diamond(Canvas *canvas, double x, double y, double radius, Colour colour) {
    const Corner corners[4] = {{x, y - radius, 0, 0, colour},
                               {x + radius, y, 0, 0, colour},
                               {x, y + radius, 0, 0, colour},
                               {x - radius, y, 0, 0, colour}};
    canvas_quad(canvas, corners, LAYER_NONE);
}

void waypoint_draw(Canvas *canvas, double x, double y, double radius, Colour colour) {
    x = canvas_snap(canvas, x);
    y = canvas_snap(canvas, y);
    draw_diamond(canvas, x, y, radius + 2, 0x0a0d1900U | (colour & 255));
    draw_diamond(canvas, x, y, radius, colour);
}

const Waypoint *waypoint_of_voyage(const Client *client) {
    const Voyage *voyage = &client_player(client)->voyage;
    const Waypoints *waypoints = client_waypoints(client);
    for (size_t i = 0; voyage->leg != LEG_NONE && i < waypoints->count; i++) {
        Site site = waypoints->items[i].site;
        Vec3 up = direction_vector(
            space_owner(&client_system(client)->bodies[site.body].space, site.cell));
        Vec3 gap = vec3_sub(cell_centre(site.cell), voyage->landing.soles);
        if (site.body == voyage->landing.body && vec3_length(vec3_flatten(gap, up)) < 0.1)
            return &waypoints->items[i];
    }
    return NULL;
}
