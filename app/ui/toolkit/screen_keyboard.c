#include "ui/toolkit/screen_keyboard.h"

#include "base/text.h"
#include "ui/toolkit/text_field.h"
#include "ui/toolkit/widgets.h"

void ui_keyboard(Ui *ui) {
    enum { COLUMNS = 11, SIDE = 48 };
    static const char *const layouts[] = {"1234567890-qwertyuiop'asdfghjkl_.zxcvbnm,!?&",
                                          "1234567890-QWERTYUIOP'ASDFGHJKL_.ZXCVBNM,!?&",
                                          "1234567890-йцукенгшщзхфывапролджэячсмитьбюъё",
                                          "1234567890-ЙЦУКЕНГШЩЗХФЫВАПРОЛДЖЭЯЧСМИТЬБЮЪЁ"};
    static const char *const names[] = {"abc", "ABC", "абв", "АБВ"};
    TextField *field = ui->spelling;
    Rect page = ui_page(ui, COLUMNS * SIDE + 2 * PAGE_MARGIN, 378, NULL);
    Rect box = rect_inset(rect_cut_top(&page, ROW_HEIGHT, GAP), 2, 0);
    canvas_box(ui->canvas, box, COLOUR_WELL);
    field_draw(ui, rect_inset(box, 10, 0), field);
    if (ui->device == DEVICE_GAMEPAD && ui_take(ui, INTENT_OTHER)) field_erase(field);
    ui_tabs(ui, rect_inset(rect_cut_top(&page, 32, GAP), 2, 0), names, (int)COUNT_OF(names),
            &ui->layout);
    const char *keys = layouts[ui->layout];
    for (int i = 0; *keys != '\0'; i++) {
        char letter[5] = "";
        text_put_character(letter, text_next_character(&keys));
        if (i == COLUMNS) ui_prefer_next(ui);
        if (ui_button(ui, rect_grow(rect_cell(page, i, COLUMNS, SIDE), -2), TONE_PLAIN, letter))
            field_insert(field, letter);
    }
    Rect strip = rect_inset(rect_cut_bottom(&page, BUTTON_HEIGHT, 0), 2, 0);
    if (ui_button(ui, rect_column(strip, 0, 3, 4), TONE_PLAIN, tr(ui, "Erase"))) field_erase(field);
    if (ui_button(ui, rect_column(strip, 1, 3, 4), TONE_PLAIN, tr(ui, "Space")))
        field_insert(field, " ");
    if (ui_button(ui, rect_column(strip, 2, 3, 4), TONE_MAIN, tr(ui, "Done")) || ui_backs(ui))
        ui->spelling = NULL;
}
