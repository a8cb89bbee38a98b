#include "game/menus/invite_menu.h"

#include "base/text.h"
#include "game/shell/profile.h"
#include "ui/toolkit/widgets.h"

void invite_menu_open(InviteMenu *menu) {
    ActiveWorld *active = menu->active;
    Shell *shell = active->shell;
    menu->copied = false;
    profile_require_name(&shell->settings);
    char *title = world_name_of(storage_file(active->storage));
    Error error;
    if (active->hosting.host != NULL ||
        hosting_open(&active->hosting, active->session, &shell->settings, title, &error)) {
        shell_push_screen(shell, SCREEN_INVITE);
    } else {
        shell_notify(shell, N_("The world could not be opened to friends"), &error);
    }
    free(title);
}

static void fact_row(Ui *ui, Rect *page, const char *label, const char *value) {
    Rect row = rect_cut_top(page, 24, 0);
    text_line(ui->canvas, rect_cut_left(&row, 130, GAP),
              STYLE(TEXT_PLAIN, COLOUR_QUIET, ALIGN_LEFT), label);
    text_line(ui->canvas, row, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), value);
}

void invite_menu_run(InviteMenu *menu) {
    Shell *shell = menu->active->shell;
    Hosting *hosting = &menu->active->hosting;
    Ui *ui = &shell->ui;
    if (hosting->host == NULL) {
        shell_pop_screen(shell);
        return;
    }
    Rect page = ui_page(ui, 720, 464, tr(ui, "This world is open to friends"));
    text_line(ui->canvas, rect_cut_top(&page, 24, 6), STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT),
              tr(ui, "Send them this invitation. Whoever has it can join."));
    Rect well = rect_cut_top(&page, 70, 6);
    canvas_box(ui->canvas, well, COLOUR_WELL);
    text_paragraph(ui->canvas, rect_inset(well, 10, 6),
                   STYLE(TEXT_SMALL, COLOUR_ACCENT, ALIGN_LEFT), hosting->text);
    Rect row = rect_cut_top(&page, BUTTON_HEIGHT, GAP);
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(row, 0, 2, GAP), TONE_MAIN,
                  menu->copied ? tr(ui, "Copied") : tr(ui, "Copy the invitation"))) {
        menu->copied = input_copy_text(hosting->text);
        ui->cue = menu->copied ? CUE_DONE : CUE_REFUSE;
    }
    profile_menu_button(menu->profile, rect_column(row, 1, 2, GAP));
    char address[ADDRESS_TEXT_SIZE];
    host_port_to_text(&hosting->invitation.places[0], address);
    fact_row(ui, &page, tr(ui, "Your name"), shell->settings.name);
    fact_row(ui, &page, tr(ui, "Address"), address);
    fact_row(ui, &page, tr(ui, "Password"), hosting->invitation.password);
    int choice =
        ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_DANGER, tr(ui, "Close to friends"));
    char *advice =
        text_format(tr(ui, "From outside your network, friends need your public address and the "
                           "password, and your router must pass UDP port %d on to this computer. "
                           "While the world is open, menus do not pause it."),
                    hosting->invitation.places[0].port);
    text_paragraph(ui->canvas, rect_inset(page, 0, 5), STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
                   advice);
    free(advice);
    if (choice > 0) hosting_close(hosting);
    if (choice != 0) shell_pop_screen(shell);
}
