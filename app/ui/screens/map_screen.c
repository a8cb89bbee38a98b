#include "ui/screens/map_screen.h"

#include "sim/player/jetpack.h"
#include "ui/hud/body_text.h"
#include "ui/screens/system_map.h"
#include "ui/toolkit/widgets.h"

void map_screen_open(MapScreen *screen, Client *client) {
    const StarSystem *system = client_system(client);
    const Motion *motion = &client_player(client)->motion;
    bool has_land = client_recipe(client)->terrain == TERRAIN_NATURAL &&
                    motion->body != system->star &&
                    body_altitude(&system->bodies[motion->body], motion->pose.soles) <= 0;
    map_screen_close(screen);
    screen->tab = has_land || system->star == NO_BODY ? MAP_TAB_LAND : MAP_TAB_SYSTEM;
    client_open_map(client);
}

void map_screen_close(MapScreen *screen) {
    map_view_close(&screen->land.view);
    *screen = (MapScreen){0};
}

// Returns -1 if the player declines, 1 if they insist, and else 0.
static int warn(const MapScreen *screen, Ui *ui, const Client *client) {
    char title[BODY_TEXT_SIZE];
    body_title(ui, &client_system(client)->bodies[screen->destination.site.body], title);
    Rect page = ui_page(ui, 560, 220, title);
    ui_prefer_next(ui);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_DANGER, tr(ui, "Fly anyway"));
    text_paragraph(
        ui->canvas, page, STYLE(TEXT_PLAIN, COLOUR_ALARM, ALIGN_LEFT),
        screen->risk == AIR_NONE_THERE
            ? tr(ui, "There is no air there. Without a suit full of air you will suffocate.")
            : tr(ui, "There is no air on the way. Without a suit full of air you may suffocate."));
    return choice;
}

static bool choose(MapScreen *screen, Ui *ui, Client *client) {
    static const char *const tabs[MAP_TABS] = {N_("Map"), N_("Star system")};
    const StarSystem *system = client_system(client);
    Rect whole = ui->canvas->screen;
    Rect page = ui_page(ui, fmin(whole.width - 16, 1120), fmin(whole.height - 56, 700), NULL);
    Rect head = rect_cut_top(&page, 34, GAP);
    if (system->star != NO_BODY &&
        ui_tabs(ui, rect_cut_right(&head, 340, GAP), tabs, MAP_TABS, &screen->tab))
        ui_reset(ui);
    if (screen->tab == MAP_TAB_SYSTEM) {
        text_line(ui->canvas, head, STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT),
                  tr(ui, "Choose a moon or a planet to fly to"));
        screen->destination =
            destination_body(system_map_run(ui, client, page, &screen->first_body));
        return screen->destination.site.body != NO_BODY;
    }
    const Waypoint *waypoint = land_map_run(&screen->land, ui, client, page);
    char title[BODY_TEXT_SIZE];
    body_title(ui, &system->bodies[screen->land.view.body], title);
    text_line(ui->canvas, head, STYLE(TEXT_HEADING, COLOUR_TEXT, ALIGN_LEFT),
              system->star != NO_BODY ? title : tr(ui, "Map"));
    if (waypoint == NULL) return false;
    screen->destination = (Destination){waypoint->site, true};
    strcpy(screen->waypoint, waypoint->name);
    return true;
}

bool map_screen_run(MapScreen *screen, Ui *ui, Client *client) {
    if (screen->land.naming != NAMING_NONE) {
        land_map_run_form(&screen->land, ui, client);
        return false;
    }
    if (screen->risk != AIR_ENOUGH) {
        int choice = warn(screen, ui, client);
        if (choice == 0) return false;
        screen->risk = AIR_ENOUGH;
        ui_reset(ui);
        return choice > 0;
    }
    if (!choose(screen, ui, client)) return false;
    // A flight that will be refused needs no warning.
    if (flight_lacks(client_player(client), client_content(client), client_system(client),
                     screen->destination.site.body) != 0)
        return true;
    screen->risk = client_travel_risk(client, screen->destination);
    if (screen->risk == AIR_ENOUGH) return true;
    ui_reset(ui);
    ui->cue = CUE_REFUSE;
    return false;
}
