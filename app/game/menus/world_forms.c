#include "game/menus/world_forms.h"

#include <string.h>

#include "ui/toolkit/widgets.h"

const char *const KIND_TITLES[WORLD_KINDS] = {N_("Star system"), N_("Single planet"),
                                              N_("Endless flat world")};
const char *const MODE_TITLES[MODE_COUNT] = {N_("Creative"), N_("Survival")};

bool form_field(Ui *ui, Rect *page, const char *label, TextField *field, const char *hint) {
    return ui_field(ui, ui_row(ui, rect_cut_top(page, ROW_HEIGHT + 2, 0), false, label), field,
                    hint);
}

void form_remark(Ui *ui, Rect *page, Colour colour, const char *text) {
    text_line(ui->canvas, rect_inset(rect_cut_top(page, 22, 4), 12, 0),
              STYLE(TEXT_SMALL, colour, ALIGN_LEFT), text);
}

bool form_world_name(Ui *ui, Rect *page, const WorldList *list, TextField *field, const char *own,
                     bool *entered) {
    *entered = form_field(ui, page, tr(ui, "Name"), field, tr(ui, "Name"));
    TextField name = field_trimmed(field);
    const char *problem = own != NULL && strcmp(own, name.text) == 0
                              ? NULL
                              : world_list_name_problem(list, name.text);
    form_remark(ui, page, COLOUR_ALARM, problem != NULL ? tr(ui, problem) : "");
    return problem == NULL;
}

void return_to_list(Shell *shell, WorldList *list, bool ok, const char *name, const char *heading,
                    Error *error) {
    if (!ok) {
        shell_notify(shell, heading, error);
        return;
    }
    shell_reset_screens(shell, SCREEN_TITLE);
    shell_push_screen(shell, SCREEN_WORLDS);
    shell->ui.cue = CUE_DONE;
    if (!world_list_read(list, name, error))
        shell_notify(shell, N_("The worlds could not be listed"), error);
}

static bool show_copying(void *shell, double share) {
    shell_show_progress(shell, N_("Copying the world"), share);
    return true;
}

Progress copying_progress(Shell *shell) {
    return (Progress){.go_on = show_copying, .context = shell};
}
