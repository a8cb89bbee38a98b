#include "ui/screens/map_view.h"

// Points to a block: at first, at most, and at least in the flat world.
#define FIRST_SCALE 1.25
#define GREATEST_SCALE 10.0
#define LEAST_FLAT_SCALE (1.0 / 64)

// Points: for a key, in a second for a stick, and that a click may slip.
#define KEY_STEP 60.0
#define STICK_SPEED 600.0
#define SLIP 5.0

#define ZOOM_STEP 1.4
#define EASING_RATE 14.0 // a second

// Painting may take this share of a frame's time, within these limits in seconds.
#define PAINT_SHARE 0.15
#define LEAST_PAINT 0.002
#define MOST_PAINT 0.02

// The gamepad's axes, as the keys of their halves.
enum {
    STICK_LEFT = KEY_PAD_AXIS,
    STICK_RIGHT,
    STICK_UP,
    STICK_DOWN,
    LEFT_TRIGGER = KEY_PAD_AXIS + 9,
    RIGHT_TRIGGER = KEY_PAD_AXIS + 11
};

void map_view_close(MapView *view) {
    map_tiles_destroy(view->tiles);
    *view = (MapView){0};
}

// Zoomed right out, the whole cross is in view and in the middle.
static void keep_in_bounds(MapView *view) {
    const Unfolding *unfolding = &view->unfolding;
    Rect rect = view->window.rect;
    double half = unfolding->half;
    bool flat = unfolding->space.flat;
    double least = flat ? LEAST_FLAT_SCALE : fmin(rect.width / 8.3, rect.height / 6.3) / half;
    view->goal_scale = clamp(view->goal_scale, least, GREATEST_SCALE);
    double room = flat ? half : half * fmin((view->goal_scale / least - 1) * 4, 1);
    view->goal_centre.x = flat ? clamp(view->goal_centre.x, -room, room)
                               : clamp(view->goal_centre.x, half - 4 * room, half + 4 * room);
    view->goal_centre.y =
        clamp(view->goal_centre.y, (flat ? -1 : -3) * room, (flat ? 1 : 3) * room);
}

static void look_at(MapView *view, const Client *client, int body, Vec3 position) {
    const Body *of = &client_system(client)->bodies[body];
    Region region = space_region_at(&of->space, position);
    bool is_new = view->tiles == NULL || view->body != body;
    bool unfolds = is_new || view->unfolding.faces[0].region != region;
    if (unfolds) {
        map_tiles_destroy(view->tiles);
        view->body = body;
        view->unfolding = unfolding_of(of, region);
        view->tiles = map_tiles_create(client, body, &view->unfolding);
    }
    if (is_new)
        view->window.scale = view->goal_scale = fmax(FIRST_SCALE, 100 / view->unfolding.half);
    view->goal_centre = unfolding_point(&view->unfolding, position);
    if (unfolds) view->window.centre = view->goal_centre;
}

void map_view_follow(MapView *view, const Client *client) {
    const Motion *motion = &client_player(client)->motion;
    view->follows = motion->body != client_system(client)->star;
    if (view->follows) {
        look_at(view, client, motion->body, motion->pose.soles);
    } else {
        look_at(view, client, HOME, universe_start(client_universe(client)).soles);
    }
}

void map_view_show(MapView *view, const Client *client, Site site) {
    view->follows = false;
    Vec3 position = cell_centre(site.cell);
    if (view->tiles == NULL || site.body != view->body) look_at(view, client, site.body, position);
    view->goal_centre = unfolding_point(&view->unfolding, position);
}

void map_view_zoom(MapView *view, double factor) {
    view->goal_scale *= factor;
    if (view->window.rect.width > 0) keep_in_bounds(view);
}

// By points of the screen.
static void pan(MapView *view, double across, double down) {
    if (across == 0 && down == 0) return;
    view->follows = false;
    view->goal_centre.x += across / view->goal_scale;
    view->goal_centre.y += down / view->goal_scale;
}

void map_view_advance(MapView *view, const Client *client, const Devices *devices, double seconds) {
    MapWindow *window = &view->window;
    if (view->tiles == NULL || window->rect.width <= 0) return;
    double reach = STICK_SPEED * seconds;
    pan(view, reach * (input_tilt(devices, STICK_RIGHT) - input_tilt(devices, STICK_LEFT)),
        reach * (input_tilt(devices, STICK_DOWN) - input_tilt(devices, STICK_UP)));
    if (view->follows) map_view_follow(view, client);
    map_view_zoom(view,
                  exp(2 * seconds *
                      (input_tilt(devices, RIGHT_TRIGGER) - input_tilt(devices, LEFT_TRIGGER))));
    // The width of the view eases as its centre does, so the point of a zoom holds still.
    double share = 1 - exp(-EASING_RATE * seconds);
    window->scale = 1 / lerp(1 / window->scale, 1 / view->goal_scale, share);
    window->centre = (PlanePoint){lerp(window->centre.x, view->goal_centre.x, share),
                                  lerp(window->centre.y, view->goal_centre.y, share)};
    view->unpainted =
        map_tiles_paint(view->tiles, window, clamp(PAINT_SHARE * seconds, LEAST_PAINT, MOST_PAINT));
}

static void zoom_at_pointer(MapView *view, const Ui *ui, double factor) {
    Rect middle = rect_centred(view->window.rect, 0, 0);
    double before = view->goal_scale;
    map_view_zoom(view, factor);
    double share = view->goal_scale / before - 1;
    pan(view, (ui->x - middle.x) * share, (ui->y - middle.y) * share);
}

static bool is_called(Key key, const char *name, const char *other) {
    return strcmp(key_name(key), name) == 0 || strcmp(key_name(key), other) == 0;
}

// The keys for walking always pan, and so does the left stick. The arrows do while the map has the
// focus; the D-pad never does, so that it can lead to the buttons.
static void take_keys(MapView *view, Ui *ui, bool focused) {
    Input *input = &ui->input;
    if (input->kind != INPUT_PRESS && input->kind != INPUT_REPEAT) return;
    Key key = input->key;
    int control = key_is_on_pad(key) ? NO_CONTROL : settings_control(ui->settings, key);
    Intent arrow = focused && !key_is_on_pad(key) ? input->intent : INTENT_NONE;
    int across = (control == ACTION_RIGHT || arrow == INTENT_RIGHT) -
                 (control == ACTION_LEFT || arrow == INTENT_LEFT);
    int down = (control == ACTION_BACK || arrow == INTENT_DOWN) -
               (control == ACTION_FORWARD || arrow == INTENT_UP);
    int zoom = is_called(key, "=", "Keypad +") - is_called(key, "-", "Keypad -");
    int wheel = (key == KEY_WHEEL_UP) - (key == KEY_WHEEL_DOWN);
    if (wheel != 0 && rect_contains(view->window.rect, ui->x, ui->y)) {
        zoom_at_pointer(view, ui, pow(ZOOM_STEP, wheel));
    } else if (across == 0 && down == 0 && zoom == 0 && (key < STICK_LEFT || key > STICK_DOWN)) {
        return;
    }
    pan(view, across * KEY_STEP, down * KEY_STEP);
    map_view_zoom(view, pow(ZOOM_STEP, zoom));
    input->kind = INPUT_NONE;
}

static void drag(MapView *view, const Ui *ui, bool begins) {
    if (begins) {
        view->dragged = 0;
    } else {
        view->dragged += hypot(view->grip.x - ui->x, view->grip.y - ui->y);
    }
    if (view->dragged > SLIP) {
        pan(view, view->grip.x - ui->x, view->grip.y - ui->y);
        keep_in_bounds(view);
        view->window.centre = view->goal_centre;
    }
    view->grip = (PlanePoint){ui->x, ui->y};
}

bool map_view_run(MapView *view, Ui *ui, Rect rect, PlanePoint *picked) {
    view->window.rect = rect;
    Interaction use = ui_interact(ui, rect, tr(ui, "Land"));
    take_keys(view, ui, use.focused);
    if (use.held) drag(view, ui, use.press != INTENT_NONE);
    map_tiles_draw(view->tiles, ui->canvas, &view->window);
    bool lit = use.focused && !ui->pointing;
    canvas_frame(ui->canvas, rect_grow(rect, 2), 2, lit ? COLOUR_ACCENT : 0x3a4670ffU);
    *picked = use.dropped ? map_window_to_plane(&view->window, ui->x, ui->y) : view->goal_centre;
    return use.activated && (!use.dropped || view->dragged <= SLIP);
}

bool map_view_site(const MapView *view, const Client *client, PlanePoint point, Site *site) {
    const UnfoldedFace *face = unfolding_face_at(&view->unfolding, point);
    if (face == NULL) return false;
    const Land *land = client_land(client, view->body);
    Column column = unfolded_column(face, point);
    double altitude = land_altitude(land, land_point(land, column));
    int height = land_ground(land, land_has_sea(land) ? fmax(altitude, 0) : altitude) + 1;
    *site = (Site){view->body, column_cell(column, height)};
    return box_contains(view->unfolding.space.buildable, site->cell);
}
