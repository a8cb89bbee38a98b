#include "game/menus/profile_menu.h"

#include <string.h>

#include "base/text.h"
#include "game/menus/world_forms.h"
#include "game/shell/profile.h"
#include "ui/toolkit/widgets.h"

static const char *const COLOUR_TITLES[COLOUR_CHOICES] = {
    N_("As made"), N_("Red"),    N_("Orange"), N_("Yellow"), N_("Green"), N_("Teal"),
    N_("Blue"),    N_("Purple"), N_("Pink"),   N_("Brown"),  N_("White"), N_("Black")};

void profile_menu_open(ProfileMenu *menu) {
    profile_require_name(&menu->shell->settings);
    menu->name = (TextField){.limit = PLAYER_NAME_SIZE - 1};
    field_set(&menu->name, menu->shell->settings.name);
    menu->name.selected = true;
    shell_push_screen(menu->shell, SCREEN_PROFILE);
}

void profile_menu_button(ProfileMenu *menu, Rect rect) {
    Ui *ui = &menu->shell->ui;
    if (ui_button(ui, rect, TONE_PLAIN, tr(ui, "Name and colours"))) profile_menu_open(menu);
}

static void colour_row(Ui *ui, Rect *page, const char *label, int *choice, Colour own) {
    Rect row = rect_cut_top(page, ROW_HEIGHT, 4);
    Rect swatch = rect_cut_right(&row, ROW_HEIGHT, 6);
    ui_choice(ui, row, label, tr(ui, COLOUR_TITLES[*choice]), COLOUR_CHOICES, choice);
    canvas_box(ui->canvas, swatch, *choice != 0 ? COLOUR_VALUES[*choice] << 8 | 255 : own);
}

void profile_menu_run(ProfileMenu *menu) {
    Ui *ui = &menu->shell->ui;
    Settings *settings = &menu->shell->settings;
    Rect page = ui_page(ui, 640, 330, tr(ui, "Name and colours"));
    ui_prefer_next(ui);
    bool entered = form_field(ui, &page, tr(ui, "Your name"), &menu->name, "");
    TextField name = field_trimmed(&menu->name);
    Error problem;
    bool good = player_check_name(name.text, &problem);
    char text[ERROR_MESSAGE_SIZE];
    if (!good) ui_explain(ui, &problem, text, sizeof text);
    if (!good) text_capitalise(text);
    text_paragraph(
        ui->canvas, rect_inset(rect_cut_top(&page, 46, 4), 12, 3),
        STYLE(TEXT_SMALL, good ? COLOUR_QUIET : COLOUR_ALARM, ALIGN_LEFT),
        good ? tr(ui, "On another's server your things belong to the name that you join with.")
             : text);
    colour_row(ui, &page, tr(ui, "Trim"), &settings->values[SETTING_TRIM_COLOUR], 0xe8752bffU);
    colour_row(ui, &page, tr(ui, "Suit"), &settings->values[SETTING_SUIT_COLOUR], 0xd9d8d6ffU);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_MAIN, tr(ui, "Done"));
    if (choice == 0 && !entered) return;
    if (good) memcpy(settings->name, name.text, strlen(name.text) + 1);
    if (good || choice < 0) {
        shell_pop_screen(menu->shell);
    } else {
        ui->cue = CUE_REFUSE;
    }
}
