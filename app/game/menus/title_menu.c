#include "game/menus/title_menu.h"

#include "ui/screens/logo.h"
#include "ui/toolkit/widgets.h"

void title_menu_run(WorldsMenu *menu, ServersMenu *servers) {
    Ui *ui = &menu->shell->ui;
    Canvas *canvas = ui->canvas;
    Rect screen = canvas->screen;
    double width = clamp(screen.width * 0.36, 300, 460);
    Rect column = {fmax(screen.width * 0.25 - width / 2, 30), screen.height / 2 - 190, width, 380};
    rect_cut_top(&column, logo_draw(canvas, menu->active->options.content, column), GAP);
    text_line(canvas, rect_cut_top(&column, 26, 30),
              (TextStyle){TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE, true},
              tr(ui, "Every side is up"));
    column = rect_inset(column, (width - 280) / 2, 0);
    WorldList *list = menu->list;
    ui_prefer_next(ui);
    if (list->worlds.count > 0) {
        if (ui_next_button(ui, &column, TONE_MAIN, tr(ui, "Continue"))) {
            list->chosen = 0;
            worlds_menu_play_chosen(menu);
        }
        if (ui->pointing && rect_contains(ui->widgets.items[0].rect, ui->x, ui->y))
            ui_tooltip(ui, list->worlds.items[0].name);
        if (ui_next_button(ui, &column, TONE_PLAIN, tr(ui, "Worlds"))) {
            Error error;
            shell_push_screen(menu->shell, SCREEN_WORLDS);
            if (!world_list_read(list, NULL, &error))
                shell_notify(menu->shell, N_("The worlds could not be listed"), &error);
        }
    }
    if (ui_next_button(ui, &column, list->worlds.count > 0 ? TONE_PLAIN : TONE_MAIN,
                       tr(ui, "New world")))
        create_menu_open(menu->create);
    if (ui_next_button(ui, &column, TONE_PLAIN, tr(ui, "Join friends"))) servers_menu_open(servers);
    if (ui_next_button(ui, &column, TONE_PLAIN, tr(ui, "Settings")))
        shell_push_screen(menu->shell, SCREEN_SETTINGS);
    if (ui_next_button(ui, &column, TONE_PLAIN, tr(ui, "Quit")))
        active_world_leave_soon(menu->active, true);
    screen = rect_inset(screen, 12, 6);
    text_line(canvas, rect_cut_bottom(&screen, 20, 0), STYLE(TEXT_SMALL, 0x7580a2ffU, ALIGN_LEFT),
              "Sixfold " SIXFOLD_VERSION);
}
