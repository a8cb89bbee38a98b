#include "game/play/tools_menu.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "game/play/screenshot.h"
#include "ui/toolkit/widgets.h"

enum { COLUMNS = 4, ROWS = 7 };

static char *models_folder(void) {
    char *data = system_data_folder(&(Error){0});
    char *folder = text_format("%s/models", data != NULL ? data : ".");
    free(data);
    return folder;
}

static void list_models(Tools *tools, Names *models) {
    Names all = {0};
    char *folder = models_folder();
    Error error;
    names_free(models);
    shell_push_screen(tools->shell, SCREEN_MODELS);
    if (!system_list_names(folder, &all, &error))
        shell_notify(tools->shell, N_("The models could not be listed"), &error);
    for (size_t i = 0; i < all.count; i++) {
        const char *dot = strrchr(all.items[i], '.');
        if (dot != NULL &&
            (text_same(dot, ".vox") || text_same(dot, ".schem") || text_same(dot, ".mts")))
            ARRAY_PUSH(*models, memory_copy_text(all.items[i]));
    }
    names_free(&all);
    free(folder);
}

static void export_as(Tools *tools, const char *ending) {
    char *folder = models_folder();
    char *path = dated_path(folder, ending);
    system_make_parents(path, &(Error){0});
    tools_run_on_file(tools, "export", path);
    free(path);
    free(folder);
}

static Rect section(Ui *ui, Rect *page, const char *heading) {
    text_line(ui->canvas, rect_cut_top(page, 22, 2), STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
              heading);
    return rect_cut_top(page, ROW_HEIGHT, 6);
}

// One that cannot be used is dimmed, and still takes the focus.
static bool tool_button(Tools *tools, Rect row, int column, bool usable, const char *label) {
    Rect rect = rect_column(row, column, COLUMNS, 6);
    bool pressed = ui_button(&tools->shell->ui, rect, TONE_PLAIN, label);
    if (!usable) canvas_box(tools->shell->ui.canvas, rect, 0x151a2da0U);
    if (pressed && !usable) tools->shell->ui.cue = CUE_REFUSE;
    if (pressed && usable) shell_reset_screens(tools->shell, SCREEN_PLAY);
    return pressed && usable;
}

void tools_menu_run(Tools *tools, ModelList *models) {
    static const char *const endings[] = {".vox", ".schem", ".glb"};
    Ui *ui = &tools->shell->ui;
    bool boxed = tools_has_selection(tools);
    char block[STATE_TEXT_SIZE];
    tools_block_in_hand(tools, block);
    Rect page = ui_page(ui, 680, 474, tr(ui, "Builder's tools"));
    Rect row =
        section(ui, &page, tr(ui, "Point and click; lines and balls are of the block in hand"));
    ui_prefer_next(ui);
    if (tool_button(tools, row, 0, true, tr(ui, "Select a box")))
        tools_begin(tools, GESTURE_SELECT);
    if (tool_button(tools, row, 1, boxed, tr(ui, "Deselect"))) client_deselect(tools->client);
    if (tool_button(tools, row, 2, true, tr(ui, "Line"))) tools_begin(tools, GESTURE_LINE);
    if (tool_button(tools, row, 3, true, tr(ui, "Sphere"))) tools_begin(tools, GESTURE_SPHERE);
    row = section(ui, &page, tr(ui, "The selected box, with the block in hand"));
    if (tool_button(tools, row, 0, boxed, tr(ui, "Fill"))) tools_run(tools, "fill %s", block);
    if (tool_button(tools, row, 1, boxed, tr(ui, "Replace"))) tools_begin(tools, GESTURE_REPLACE);
    if (tool_button(tools, row, 2, boxed, tr(ui, "Hollow out"))) tools_run(tools, "hollow");
    if (tool_button(tools, row, 3, boxed, tr(ui, "Clear"))) tools_run(tools, "fill air");
    row = section(ui, &page, tr(ui, "Picking up"));
    if (tool_button(tools, row, 0, boxed, tr(ui, "Copy"))) tools_run(tools, "copy");
    if (tool_button(tools, row, 1, boxed, tr(ui, "Cut"))) tools_run(tools, "cut");
    if (tool_button(tools, row, 2, client_clipboard(tools->client) != NULL, tr(ui, "Paste")))
        tools_begin(tools, GESTURE_PASTE);
    if (tool_button(tools, row, 3, true, tr(ui, "Model file…"))) list_models(tools, &models->files);
    row = section(ui, &page, tr(ui, "Export the selected box"));
    for (int i = 0; i < (int)COUNT_OF(endings); i++) {
        if (tool_button(tools, row, i, boxed, endings[i])) export_as(tools, endings[i]);
    }
    const WorldState *state = client_state(tools->client);
    row = section(ui, &page, tr(ui, "History"));
    if (tool_button(tools, row, 0, state->can_undo, tr(ui, "Undo"))) tools_run(tools, "undo");
    if (tool_button(tools, row, 1, state->can_redo, tr(ui, "Redo"))) tools_run(tools, "redo");
    if (ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_PLAIN, NULL) < 0 ||
        ui_closes(ui, CONTROL_TOOLS))
        shell_pop_screen(tools->shell);
}

void model_list_run(ModelList *models, Tools *tools) {
    Ui *ui = &tools->shell->ui;
    int count = (int)models->files.count;
    char *folder = models_folder();
    Rect page = ui_page(ui, 620, 470, tr(ui, "Model files"));
    Rect rows = rect_cut_top(&page, ROWS * 40, 4);
    int end = ui_list(ui, &rows, count, ROWS, &models->first_row);
    for (int i = models->first_row; i < end; i++) {
        if (!ui_button(ui, rect_cut_top(&rows, ROW_HEIGHT, 2), TONE_PLAIN, models->files.items[i]))
            continue;
        char *path = text_format("%s/%s", folder, models->files.items[i]);
        shell_reset_screens(tools->shell, SCREEN_PLAY);
        tools_run_on_file(tools, "load", path);
        free(path);
    }
    if (ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_PLAIN, NULL) < 0)
        shell_pop_screen(tools->shell);
    char *text = text_format(
        tr(ui, "Drop a .vox, .schem or .mts file on the window, or put it in %s"), folder);
    text_paragraph(ui->canvas, page, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), text);
    free(text);
    free(folder);
}
