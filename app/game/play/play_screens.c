#include "game/play/play_screens.h"

#include "base/system.h"
#include "sim/player/jetpack.h"
#include "ui/hud/compass.h"
#include "ui/hud/markers.h"
#include "ui/hud/mod_lines.h"
#include "ui/hud/name_tags.h"
#include "ui/hud/status_bars.h"
#include "ui/hud/use_prompt.h"
#include "ui/screens/container_screen.h"
#include "ui/toolkit/widgets.h"

// Seconds: for the red rim and the sign of a hit to fade, and without a word from the server before
// the player is told.
#define HURT_FADE 0.5
#define HIT_FADE 1.6
#define WORRYING_SILENCE 2.0

// Points from the bottom of the screen to that of the chat.
enum { CHAT_RISE = 164 };

// NULL if there is none. It may be put in `room`.
static const Notice *find_trouble(const Play *play, Notice *room) {
    if (!session_is_remote(play->session))
        return storage_trouble(session_storage(play->session), client_body(play->client));
    *room = notice_of("server_late|the server is not answering");
    return session_link_stats(play->session).silence > WORRYING_SILENCE ? room : NULL;
}

static void draw_hud(Play *play) {
    Ui *ui = &play->shell->ui;
    Notice silence;
    bool survival = client_player(play->client)->mode == MODE_SURVIVAL;
    double hurt = 1 - (system_seconds() - play->notifications.hurt_at) / HURT_FADE;
    if (hurt > 0) status_bars_draw_hurt(ui->canvas, fmin(hurt, 1));
    sleep_view_draw(&play->sleep, ui, play->client);
    bool captioned = caption_view_draw(&play->caption, ui, play->client);
    if (!play->hides_interface && !captioned && !client_player(play->client)->sleep.lying) {
        double hit = 1 - (system_seconds() - play->notifications.hit_at) / HIT_FADE;
        if (hit > 0)
            status_bars_draw_hit(ui->canvas, &play->picture.camera,
                                 client_player(play->client)->vitals.hit_from, fmin(2 * hit, 1));
        status_bars_draw_bow(ui, play->client);
        name_tags_draw(ui->canvas, &play->picture);
        markers_draw_waypoints(ui, play->client, &play->picture);
        compass_draw(ui, play->client, &play->picture.camera);
        if (ui->settings->values[SETTING_MARKERS])
            markers_draw_friends(ui, play->client, &play->picture);
        chat_draw_recent(&play->chat, ui, play->client, ui->canvas->screen.height - CHAT_RISE);
        markers_draw_boxes(ui, play->client, &play->picture);
        if (survival) status_bars_draw(ui, play->client);
        if (survival)
            status_bars_draw_goal(ui, play->client,
                                  ui->canvas->screen.width < 1240 ? COMPASS_ROOM + 70 : 12);
        mod_lines_draw(ui, play->client);
        markers_draw(ui, play->client, &play->picture);
        if (play->picture.perspective != PERSPECTIVE_FRONT) hud_draw_crosshair(ui->canvas);
        use_prompt_draw(ui, play->client, play->ridden);
        hud_draw_hotbar(ui, play->client);
        if (play->tools.gesture != GESTURE_NONE) {
            tools_draw(&play->tools);
        } else if (play->shell->settings.values[SETTING_HINTS] && !play->shows_details) {
            hints_draw(&play->hints, ui, play->client);
        }
    }
    hud_draw_notices(ui, play->client, play->hides_interface ? &(Toast){0} : &play->shell->toast,
                     find_trouble(play, &silence),
                     ui->canvas->screen.height - HOTBAR_ROOM - (survival ? STATUS_BARS_ROOM : 0));
    if (play->shows_details)
        hud_draw_details(ui, play->client, &play->picture, play->frame_seconds, play->behind);
}

static void close_inventory(Play *play) {
    client_act(play->client, (Act){.kind = ACT_CLOSE}, &(Error){0});
    shell_pop_screen(play->shell);
}

static void run_backpack(Play *play) {
    backpack_screen(&play->backpack, &play->shell->ui, play->client);
    if (!ui_closes(&play->shell->ui, CONTROL_BACKPACK)) return;
    close_inventory(play);
    play_name_held_item(play);
}

static void run_container(Play *play) {
    const Container *container = client_container(play->client);
    if (container != NULL)
        container_screen(&play->backpack.drag, &play->shell->ui, play->client, container);
    if (!client_player(play->client)->has_opened || ui_closes(&play->shell->ui, CONTROL_BACKPACK))
        close_inventory(play);
}

static void run_form(Play *play) {
    if (client_form(play->client) != NULL) form_screen(&play->form, &play->shell->ui, play->client);
    if (client_form(play->client) == NULL) shell_pop_screen(play->shell);
}

static void run_map(Play *play) {
    MapScreen *map = &play->map;
    bool chosen = map_screen_run(map, &play->shell->ui, play->client);
    if (chosen || ui_closes(&play->shell->ui, CONTROL_MAP)) shell_pop_screen(play->shell);
    if (!chosen) return;
    Error error;
    if (!player_can_fly(client_player(play->client), client_content(play->client),
                        client_system(play->client), map->destination.site.body, &error)) {
        shell_refuse(play->shell, &error);
        return;
    }
    play->shell->ui.cue = CUE_DONE;
    if (map->destination.has_cell) {
        client_travel_to_waypoint(play->client, map->waypoint);
    } else {
        client_travel(play->client, map->destination.site.body);
    }
}

static void run_console(Play *play) {
    if (console_screen_run(&play->console_screen, &play->shell->ui, &play->queue))
        shell_pop_screen(play->shell);
}

static void run_chat(Play *play) {
    Shell *shell = play->shell;
    Ui *ui = &shell->ui;
    name_tags_draw(ui->canvas, &play->picture);
    bool entered =
        chat_screen(&play->chat, ui, play->client, ui->canvas->screen.height - CHAT_RISE);
    TextField said = field_trimmed(&play->chat.line);
    // Habit types a command here, and it must not go out to everyone.
    bool command = said.text[0] == '/';
    if (!entered && !command && !ui_backs(ui)) return;
    Error error;
    if (entered && !command && said.text[0] != '\0' && !client_say(play->client, said.text, &error))
        shell_refuse(shell, &error);
    field_set(&play->chat.line, "");
    play->chat.scrolled = 0;
    shell_pop_screen(shell);
    if (!command) return;
    field_set(&play->console_screen.line, said.text);
    shell_push_screen(shell, SCREEN_CONSOLE);
}

static void run_players(Play *play) {
    Ui *ui = &play->shell->ui;
    PlayerOrder order = {0};
    bool manages = session_rights(play->session).role == ROLE_ADMIN;
    Rect page = player_list_screen(&play->players, ui, play->client, manages, &order);
    Rect strip = rect_cut_bottom(&page, BUTTON_HEIGHT, 0);
    Rect markers = rect_cut_right(&strip, 400, GAP);
    ui_prefer_next(ui);
    if (ui_page_buttons(ui, &strip, tr(ui, "Back"), TONE_PLAIN, NULL) < 0 ||
        ui_closes(ui, CONTROL_PLAYERS))
        shell_pop_screen(play->shell);
    ui_switch(ui, markers, tr(ui, "Markers on distant players"),
              &play->shell->settings.values[SETTING_MARKERS]);
    if (order.player == NULL) return;
    if (order.kicks) {
        tools_run(&play->tools, "kick %s", order.player->name);
    } else {
        tools_run(&play->tools, "role %s %s", order.player->name, ROLE_NAMES[order.role]);
    }
}

static void run_death(Play *play) {
    markers_draw_boxes(&play->shell->ui, play->client, &play->picture);
    if (!death_screen(&play->notifications.death, &play->shell->ui, play->client)) return;
    client_act(play->client, (Act){.kind = ACT_LINGER}, &(Error){0});
    shell_pop_screen(play->shell);
}

void play_run_screen(Play *play, Screen screen) {
    switch (screen) {
    case SCREEN_BACKPACK: run_backpack(play); break;
    case SCREEN_CONTAINER: run_container(play); break;
    case SCREEN_FORM: run_form(play); break;
    case SCREEN_TOOLS: tools_menu_run(&play->tools, &play->models); break;
    case SCREEN_MODELS: model_list_run(&play->models, &play->tools); break;
    case SCREEN_MAP: run_map(play); break;
    case SCREEN_CHAT: run_chat(play); break;
    case SCREEN_PLAYERS: run_players(play); break;
    case SCREEN_DEATH: run_death(play); break;
    case SCREEN_CONSOLE: run_console(play); break;
    default: draw_hud(play); break;
    }
}
