#include "ui/screens/map_symbols.h"

#include "ui/hud/body_text.h"
#include "ui/hud/icons.h"
#include "ui/hud/waypoint_marks.h"

// Points.
enum { SYMBOL_RADIUS = 9, LABEL_HEIGHT = 17, WIDEST_LABEL = 170 };

#define COLOUR_OUTLINE 0x0a0d19ffU

typedef struct Overlay {
    const MapView *view;
    Ui *ui;
    const Client *client;
    ARRAY(Rect) taken; // by labels
} Overlay;

static PlanePoint on_screen(const MapView *view, Vec3 position) {
    return map_window_to_screen(&view->window, unfolding_point(&view->unfolding, position));
}

// False if it is out of view.
static bool place(const Overlay *overlay, int body, Vec3 position, Rect *point) {
    if (body != overlay->view->body) return false;
    PlanePoint at = on_screen(overlay->view, position);
    *point = (Rect){at.x, at.y, 0, 0};
    return rect_contains(rect_grow(overlay->view->window.rect, -SYMBOL_RADIUS), at.x, at.y);
}

// Under a symbol or else over it, unless other labels are there.
static void draw_label(Overlay *overlay, Rect point, Colour colour, const char *text) {
    Canvas *canvas = overlay->ui->canvas;
    Rect room = overlay->view->window.rect;
    double width = fmin(text_width(canvas, text, TEXT_SMALL), WIDEST_LABEL) + 10;
    for (int side = 1; side >= -1; side -= 2) {
        Rect box =
            rect_move(rect_centred(point, width, LABEL_HEIGHT), 0, side * (SYMBOL_RADIUS + 11));
        box.x = clamp(box.x, room.x, rect_right(room) - width);
        bool clear = box.y >= room.y && rect_bottom(box) <= rect_bottom(room);
        for (size_t i = 0; clear && i < overlay->taken.count; i++)
            clear = !rects_overlap(box, overlay->taken.items[i]);
        if (!clear) continue;
        ARRAY_PUSH(overlay->taken, box);
        canvas_box(canvas, box, 0x0a0d19b8U);
        text_line(canvas, rect_inset(box, 4, 0), STYLE(TEXT_SMALL, colour, ALIGN_CENTRE), text);
        return;
    }
}

static void draw_face(Overlay *overlay, const UnfoldedFace *face) {
    const MapWindow *window = &overlay->view->window;
    Canvas *canvas = overlay->ui->canvas;
    PlanePoint centre = map_window_to_screen(window, face->centre);
    Rect whole =
        rect_grow((Rect){centre.x, centre.y, 0, 0}, overlay->view->unfolding.half * window->scale);
    for (int i = 0; i < 4; i++) {
        Rect edge = i < 2 ? (Rect){whole.x, whole.y + i * whole.height - 0.5, whole.width, 1}
                          : (Rect){whole.x + (i - 2) * whole.width - 0.5, whole.y, 1, whole.height};
        edge = rect_within(edge, window->rect);
        if (edge.width > 0 && edge.height > 0) canvas_fill(canvas, edge, 0xdfe6ff60U);
    }
    const char *title = face_title(overlay->ui, face->region);
    Rect shown = rect_within(whole, window->rect);
    Rect box = {shown.x + 4, shown.y + 4, text_width(canvas, title, TEXT_SMALL) + 10, LABEL_HEIGHT};
    if (shown.width < box.width + 8 || shown.height < box.height + 8) return;
    ARRAY_PUSH(overlay->taken, box);
    canvas_box(canvas, box, 0x0a0d19c8U);
    text_line(canvas, box, STYLE(TEXT_SMALL, 0xcdd6f4ffU, ALIGN_CENTRE), title);
}

// A bar as long as 1, 2 or 5 times a power of ten.
static void draw_scale(Overlay *overlay) {
    const MapWindow *window = &overlay->view->window;
    Canvas *canvas = overlay->ui->canvas;
    double most = 110 / window->scale;
    double blocks = pow(10, floor(log10(most)));
    blocks *= most >= 5 * blocks ? 5 : most >= 2 * blocks ? 2 : 1;
    char text[BODY_TEXT_SIZE];
    distance_text(overlay->ui, blocks, text);
    Rect bar = {window->rect.x + 10, rect_bottom(window->rect) - 12, blocks * window->scale, 3};
    Rect label = {bar.x, bar.y - LABEL_HEIGHT - 1, 110, LABEL_HEIGHT};
    ARRAY_PUSH(overlay->taken, label);
    canvas_box(canvas,
               (Rect){bar.x - 5, label.y - 1,
                      fmax(bar.width, text_width(canvas, text, TEXT_SMALL)) + 10,
                      LABEL_HEIGHT + 10},
               0x0a0d19b8U);
    canvas_fill(canvas, bar, COLOUR_TEXT);
    text_line(canvas, label, STYLE(TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT), text);
}

// An arrowhead along a unit vector.
static void draw_arrow(Canvas *canvas, Rect point, PlanePoint way, double size, Colour colour) {
    static const PlanePoint shape[4] = {{0, -0.45}, {0.8, -0.9}, {0, 1.15}, {-0.8, -0.9}};
    Corner corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            (Corner){point.x + size * (shape[i].y * way.x - shape[i].x * way.y),
                     point.y + size * (shape[i].y * way.y + shape[i].x * way.x), 0, 0, colour};
    canvas_quad(canvas, corners, LAYER_NONE);
}

static void draw_player(Overlay *overlay, const Player *player, bool is_own) {
    const Pose *pose = &player->motion.pose;
    Rect point;
    if (!place(overlay, player->motion.body, pose->soles, &point)) return;
    const UnfoldedFace *face = unfolding_face_of(&overlay->view->unfolding, pose->soles);
    Vec3 heading =
        rotation_apply(region_turn(pose->region, face->region, face->right), pose->aim.heading);
    double angle = atan2(vec3_dot(heading, face->down), vec3_dot(heading, face->right));
    PlanePoint way = {cos(angle), sin(angle)};
    double size = is_own ? 8 : 6;
    draw_arrow(overlay->ui->canvas, point, way, size + 3.5, COLOUR_OUTLINE);
    draw_arrow(overlay->ui->canvas, point, way, size, is_own ? ~0U : player_colour(player));
    if (!is_own) draw_label(overlay, point, COLOUR_TEXT, player_shown_name(player));
}

static void draw_block(Overlay *overlay, Site site, const char *name) {
    const Block *block = content_find_block(client_content(overlay->client), name, &(Error){0});
    Rect point;
    if (block == NULL || !place(overlay, site.body, cell_centre(site.cell), &point)) return;
    canvas_box(overlay->ui->canvas, rect_grow(point, SYMBOL_RADIUS + 2), 0x0a0d19b8U);
    icon_draw(overlay->ui->canvas, overlay->client, rect_grow(point, SYMBOL_RADIUS),
              block_plain_state(block));
    draw_label(overlay, point, COLOUR_QUIET, tr(overlay->ui, block->title));
}

static void draw_waypoint(Overlay *overlay, const Waypoint *waypoint, bool selected) {
    Rect point;
    if (!place(overlay, waypoint->site.body, cell_centre(waypoint->site.cell), &point)) return;
    if (selected) waypoint_draw(overlay->ui->canvas, point.x, point.y, 11, ~0U);
    waypoint_draw(overlay->ui->canvas, point.x, point.y, 6, waypoint_colour(waypoint));
    draw_label(overlay, point, selected ? COLOUR_ACCENT : COLOUR_TEXT,
               waypoint_title(overlay->ui, waypoint));
}

// A little tower.
static void draw_place(Overlay *overlay, const Waypoint *found) {
    static const Rect parts[] = {{-5, -2, 10, 7}, {-5, -6, 2, 4}, {-1, -6, 2, 4}, {3, -6, 2, 4}};
    Canvas *canvas = overlay->ui->canvas;
    Rect point;
    if (!place(overlay, found->site.body, cell_centre(found->site.cell), &point)) return;
    for (size_t i = 0; i < 2 * COUNT_OF(parts); i++) {
        Rect part = rect_move(parts[i % COUNT_OF(parts)], canvas_snap(canvas, point.x),
                              canvas_snap(canvas, point.y));
        bool is_rim = i < COUNT_OF(parts);
        canvas_fill(canvas, rect_grow(part, is_rim ? 2 : 0), is_rim ? COLOUR_OUTLINE : 0xf0dcb0ffU);
    }
    draw_label(overlay, point, 0xf0dcb0ffU, waypoint_title(overlay->ui, found));
}

static void draw_crosshair(Canvas *canvas, Rect window) {
    Rect bars[2] = {rect_centred(window, 18, 2), rect_centred(window, 2, 18)};
    for (int i = 0; i < 4; i++)
        canvas_fill(canvas, rect_grow(bars[i % 2], i < 2), i < 2 ? 0x000000a0U : ~0U);
}

void map_symbols_draw(const MapView *view, Ui *ui, const Client *client, const Waypoint *selected) {
    Overlay overlay = {view, ui, .client = client};
    const Player *player = client_player(client);
    Rect own;
    if (place(&overlay, player->motion.body, player->motion.pose.soles, &own))
        ARRAY_PUSH(overlay.taken, rect_grow(own, SYMBOL_RADIUS));
    for (int i = 0; !view->unfolding.space.flat && i < view->unfolding.count; i++)
        draw_face(&overlay, &view->unfolding.faces[i]);
    draw_scale(&overlay);
    if (selected != NULL) draw_waypoint(&overlay, selected, true);
    const Waypoints *waypoints = client_waypoints(client);
    for (size_t i = 0; i < waypoints->count; i++) {
        if (&waypoints->items[i] != selected) draw_waypoint(&overlay, &waypoints->items[i], false);
    }
    Crowd others = client_others(client);
    for (size_t i = 0; i < others.count; i++) draw_player(&overlay, others.players[i], false);
    const Sites *boxes = client_lost_boxes(client);
    for (size_t i = 0; i < boxes->count; i++) draw_block(&overlay, boxes->items[i], "lost_box");
    if (player->has_bed) draw_block(&overlay, player->bed, "bed");
    const Waypoints *places = client_found_places(client);
    for (size_t i = 0; i < places->count; i++) draw_place(&overlay, &places->items[i]);
    draw_player(&overlay, player, true);
    if (!view->follows && !ui->pointing && selected == NULL)
        draw_crosshair(ui->canvas, view->window.rect);
    ARRAY_FREE(overlay.taken);
}

const Waypoint *map_symbol_at(const MapView *view, const Waypoints *waypoints, PlanePoint point) {
    const Waypoint *nearest = NULL;
    double least = (SYMBOL_RADIUS + 3) / view->window.scale;
    for (size_t i = 0; i < waypoints->count; i++) {
        Site site = waypoints->items[i].site;
        if (site.body != view->body) continue;
        PlanePoint at = unfolding_point(&view->unfolding, cell_centre(site.cell));
        double apart = hypot(at.x - point.x, at.y - point.y);
        if (apart >= least) continue;
        least = apart;
        nearest = &waypoints->items[i];
    }
    return nearest;
}
