#include "ui/screens/land_map.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/hud/body_text.h"
#include "ui/hud/waypoint_marks.h"
#include "ui/screens/map_symbols.h"
#include "ui/toolkit/widgets.h"

enum { PANEL_WIDTH = 236, LIST_ROW = 28, SMALL_BUTTON = 34 };

static void begin_naming(LandMap *map, Ui *ui, Naming naming, const char *name) {
    map->naming = naming;
    map->name = (TextField){.limit = WAYPOINT_NAME_SIZE - 1};
    field_insert(&map->name, name);
    map->name.selected = true;
    ui_reset(ui);
}

// It is called after the place, if there is one, and numbered if need be.
static void begin_new(LandMap *map, Ui *ui, const Client *client, Site site,
                      const Waypoint *place) {
    const char *word = place != NULL ? waypoint_title(ui, place) : tr(ui, "Waypoint");
    int length = (int)text_fitting_length(word, WAYPOINT_NAME_SIZE - 8);
    char name[WAYPOINT_NAME_SIZE] = "";
    for (int number = 1;
         number == 1 || waypoints_find(client_waypoints(client), name, &(Error){0}) != NULL;
         number++) {
        snprintf(name, sizeof name, "%.*s", length, word);
        if (place == NULL || number > 1) text_append(name, sizeof name, " %d", number);
    }
    map->site = site;
    begin_naming(map, ui, NAMING_NEW, name);
}

static void pick(LandMap *map, Ui *ui, const Client *client, PlanePoint point) {
    const Waypoint *waypoint = map_symbol_at(&map->view, client_waypoints(client), point);
    const Waypoint *place = map_symbol_at(&map->view, client_found_places(client), point);
    Site site;
    ui->cue = CUE_CLICK;
    if (waypoint != NULL) {
        strcpy(map->selected, waypoint->name);
        map->first_row = (int)(waypoint - client_waypoints(client)->items);
    } else if (place != NULL) {
        begin_new(map, ui, client, place->site, place);
    } else if (map_view_site(&map->view, client, point, &site)) {
        begin_new(map, ui, client, site, NULL);
    } else {
        ui->cue = CUE_REFUSE;
    }
}

static void waypoint_row(LandMap *map, Ui *ui, const Client *client, Rect row,
                         const Waypoint *waypoint) {
    const char *title = waypoint_title(ui, waypoint);
    bool selected = text_same(waypoint->name, map->selected);
    Interaction use = ui_interact(ui, row, title);
    if (use.lit || selected) ui_row(ui, row, use.lit, "");
    char text[BODY_TEXT_SIZE];
    Site site = waypoint->site;
    if (site.body == client_body(client)) {
        distance_text(ui,
                      vec3_length(vec3_sub(cell_centre(site.cell),
                                           pose_anchor(&client_player(client)->motion.pose))),
                      text);
    } else {
        body_title(ui, &client_system(client)->bodies[site.body], text);
    }
    row = rect_inset(row, 6, 0);
    Rect symbol = rect_centred(rect_cut_left(&row, 14, 4), 0, 0);
    waypoint_draw(ui->canvas, symbol.x, symbol.y, 5, waypoint_colour(waypoint));
    text_line(ui->canvas, rect_cut_right(&row, text_width(ui->canvas, text, TEXT_SMALL), 6),
              STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_RIGHT), text);
    text_line(ui->canvas, row,
              STYLE(TEXT_PLAIN, selected ? COLOUR_ACCENT : COLOUR_TEXT, ALIGN_LEFT), title);
    if (!use.activated) return;
    ui->cue = CUE_CLICK;
    strcpy(map->selected, waypoint->name);
    map_view_show(&map->view, client, site);
}

static void list_waypoints(LandMap *map, Ui *ui, const Client *client, Rect list) {
    const Waypoints *waypoints = client_waypoints(client);
    if (waypoints->count == 0)
        text_paragraph(ui->canvas, rect_inset(list, 4, 4),
                       STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
                       tr(ui, "Mark where you stand, or pick a place on the map. The compass "
                              "points to a waypoint, and the autopilot can fly there."));
    int visible = (int)(list.height / LIST_ROW);
    list.height = visible * LIST_ROW;
    int end = ui_list(ui, &list, (int)waypoints->count, visible, &map->first_row);
    for (int i = map->first_row; i < end; i++)
        waypoint_row(map, ui, client, rect_cut_top(&list, LIST_ROW, 0), &waypoints->items[i]);
}

// Returns whether to fly to the selected one.
static bool run_panel(LandMap *map, Ui *ui, Client *client, Rect panel, const Waypoint *selected) {
    const Motion *motion = &client_player(client)->motion;
    if (ui_button(ui, rect_cut_top(&panel, SMALL_BUTTON, 6), TONE_PLAIN, tr(ui, "Mark where I am")))
        begin_new(map, ui, client, (Site){motion->body, cell_of(pose_anchor(&motion->pose))}, NULL);
    Rect pair = selected != NULL ? rect_cut_bottom(&panel, SMALL_BUTTON, 4) : panel;
    Rect fly = selected != NULL ? rect_cut_bottom(&panel, SMALL_BUTTON, 6) : panel;
    list_waypoints(map, ui, client, panel);
    if (selected == NULL) return false;
    bool flies = ui_button(ui, fly, TONE_MAIN, tr(ui, "Fly there"));
    if (ui_button(ui, rect_cut_left(&pair, 134, 4), TONE_PLAIN, tr(ui, "Rename")))
        begin_naming(map, ui, NAMING_AGAIN, waypoint_title(ui, selected));
    if (ui_button(ui, pair, TONE_DANGER, tr(ui, "Remove"))) {
        client_remove_waypoint(client, selected->name);
        ui_reset(ui);
    }
    return flies;
}

static void run_strip(LandMap *map, Ui *ui, const Client *client, Rect strip) {
    if (ui_button(ui, rect_cut_left(&strip, 36, 4), TONE_PLAIN, "−"))
        map_view_zoom(&map->view, 0.5);
    if (ui_button(ui, rect_cut_left(&strip, 36, 4), TONE_PLAIN, "+")) map_view_zoom(&map->view, 2);
    if (ui_button(ui, rect_cut_left(&strip, 110, 8), TONE_PLAIN, tr(ui, "Find me")))
        map_view_follow(&map->view, client);
    bool pad = ui->device == DEVICE_GAMEPAD;
    const char *const pairs[] = {pad ? "L" : "← ↑ → ↓", tr(ui, "Pan"), pad ? "LT RT" : "+ −",
                                 tr(ui, "Zoom"), NULL};
    ui_legend(ui, strip, pairs);
}

const Waypoint *land_map_run(LandMap *map, Ui *ui, Client *client, Rect page) {
    if (map->view.tiles == NULL) map_view_follow(&map->view, client);
    Rect panel = rect_cut_right(&page, PANEL_WIDTH, GAP + 2);
    Rect strip = rect_cut_bottom(&page, SMALL_BUTTON, 8);
    PlanePoint picked;
    ui_prefer_next(ui);
    if (map_view_run(&map->view, ui, rect_grow(page, -2), &picked)) pick(map, ui, client, picked);
    const Waypoint *selected = waypoints_find(client_waypoints(client), map->selected, &(Error){0});
    map_symbols_draw(&map->view, ui, client, selected);
    run_strip(map, ui, client, strip);
    return run_panel(map, ui, client, panel, selected) ? selected : NULL;
}

// Tries it on a copy, so that a fault shows in the form.
static bool check_name(const LandMap *map, const Client *client, const char *name, Error *error) {
    Waypoints copy = {0};
    ARRAY_APPEND(copy, *client_waypoints(client));
    bool ok = map->naming == NAMING_NEW ? waypoints_add(&copy, name, map->site, false, false,
                                                        client_system(client), error)
                                        : waypoints_rename(&copy, map->selected, name, error);
    ARRAY_FREE(copy);
    return ok;
}

void land_map_run_form(LandMap *map, Ui *ui, Client *client) {
    bool is_new = map->naming == NAMING_NEW;
    Rect page = ui_page(ui, 520, 240, is_new ? tr(ui, "New waypoint") : tr(ui, "Rename"));
    ui_prefer_next(ui);
    bool entered = ui_field(ui, rect_cut_top(&page, ROW_HEIGHT, 6), &map->name, tr(ui, "Name"));
    int choice = ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_MAIN, tr(ui, "Done"));
    TextField name = field_trimmed(&map->name);
    Error error;
    bool ok = check_name(map, client, name.text, &error);
    if (!ok && name.text[0] != '\0') {
        char text[2 * ERROR_MESSAGE_SIZE];
        ui_explain(ui, &error, text, sizeof text);
        text_capitalise(text);
        text_paragraph(ui->canvas, page, STYLE(TEXT_SMALL, COLOUR_ALARM, ALIGN_LEFT), text);
    }
    if (choice == 0 && !entered) return;
    if (choice >= 0) {
        ui->cue = ok ? CUE_DONE : CUE_REFUSE;
        if (!ok) return;
        if (is_new) {
            client_add_waypoint(client, name.text, map->site);
            map->first_row = MOST_WAYPOINTS;
        } else {
            client_rename_waypoint(client, map->selected, name.text);
        }
        snprintf(map->selected, sizeof map->selected, "%.*s", WAYPOINT_NAME_SIZE - 1, name.text);
    }
    map->naming = NAMING_NONE;
    ui_reset(ui);
}
