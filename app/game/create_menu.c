// The form for a new world.
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "game/parts.h"
#include "ui/toolkit/widgets.h"

const char *const KIND_TITLES[WORLD_KINDS] = {N_("Star system"), N_("Single planet"),
                                              N_("Endless flat world")};
const char *const MODE_TITLES[MODE_COUNT] = {N_("Creative"), N_("Survival")};

// The form offers each power of two.
enum { SIZES = 11, USUAL_SIZE = 3 };
_Static_assert(SIZE_STEP << USUAL_SIZE == SIZE_DEFAULT && SIZE_STEP << (SIZES - 1) == SIZE_LARGEST,
               "the sizes");

void menu_begin_creating(Game *game) {
    Form *form = &game->form;
    *form = (Form){.name.limit = WORLD_NAME_LIMIT, .seed.limit = SEED_SIZE - 1, .size = USUAL_SIZE};
    char name[WORLD_NAME_LIMIT + 1];
    world_list_free_name(&game->worlds, tr(&game->ui, "My world"), name);
    field_set(&form->name, name);
    form->name.selected = true;
    json_decref(game->mods.off);
    game->mods.off = NULL;
    screen_open(game, SCREEN_CREATE);
}

static void create(Game *game) {
    const Form *form = &game->form;
    TextField name = field_trimmed(&form->name);
    TextField seed = field_trimmed(&form->seed);
    WorldRecipe recipe = {.kind = (WorldKind)form->kind, .size = SIZE_STEP << form->size};
    recipe_set_random_seed(&recipe);
    screen_show_progress(game, N_("Making the world"), 0.05);
    Error error;
    char *path = world_path_of(name.text, &error);
    if (path != NULL && (seed.text[0] == '\0' || recipe_set_seed(&recipe, seed.text, &error)) &&
        system_make_parents(path, &error) &&
        mods_create_world(path, &game->extra_mods, game->mods.off, &recipe, (Mode)form->mode,
                          &error)) {
        stage_open(game, path);
    } else {
        screen_notify(game, N_("The world could not be made"), &error);
    }
    free(path);
}

static bool field_row(Ui *ui, Rect *page, const char *label, TextField *field, const char *hint) {
    return ui_field(ui, ui_row(ui, rect_cut_top(page, ROW_HEIGHT + 2, 0), false, label), field,
                    hint);
}

static void remark(Ui *ui, Rect *page, Colour colour, const char *text) {
    text_line(ui->canvas, rect_inset(rect_cut_top(page, 22, 4), 12, 0),
              STYLE(TEXT_SMALL, colour, ALIGN_LEFT), text);
}

bool menu_name_row(Game *game, Rect *page, const char *own, bool *entered) {
    Ui *ui = &game->ui;
    *entered = field_row(ui, page, tr(ui, "Name"), &game->form.name, tr(ui, "Name"));
    TextField name = field_trimmed(&game->form.name);
    const char *problem = own != NULL && strcmp(own, name.text) == 0
                              ? NULL
                              : world_list_name_problem(&game->worlds, name.text);
    remark(ui, page, COLOUR_ALARM, problem != NULL ? tr(ui, problem) : "");
    return problem == NULL;
}

static void size_row(Ui *ui, Rect *page, Form *form) {
    Rect row = rect_cut_top(page, ROW_HEIGHT, 0);
    char text[256];
    if (form->kind == WORLD_FLAT) {
        ui_choice(ui, row, tr(ui, "Size"), tr(ui, "Endless"), 1, &(int){0});
        remark(ui, page, COLOUR_QUIET, "");
        return;
    }
    snprintf(text, sizeof text, "%d", SIZE_STEP << form->size);
    ui_choice(ui, row, tr(ui, "Size"), text, SIZES, &form->size);
    remark(ui, page, COLOUR_QUIET, tr(ui, "Blocks along an edge of the home planet"));
}

void menu_create(Game *game) {
    static const char *const kinds[WORLD_KINDS] = {
        N_("Cube planets and moons that you can fly between"),
        N_("One cube planet, with six faces to build on"),
        N_("Land that goes on in every direction")};
    static const char *const modes[MODE_COUNT] = {N_("Every block without limit, and flight"),
                                                  N_("Build with what you gather")};
    Ui *ui = &game->ui;
    Form *form = &game->form;
    Rect page = ui_page(ui, 620, 458, tr(ui, "New world"));
    bool entered = false;
    if (ui->device == DEVICE_KEYBOARD) ui_prefer_next(ui);
    bool good = menu_name_row(game, &page, NULL, &entered);
    entered |= field_row(ui, &page, tr(ui, "Seed"), &form->seed, tr(ui, "Random"));
    remark(ui, &page, COLOUR_QUIET, tr(ui, "The same seed always makes the same world"));
    ui_choice(ui, rect_cut_top(&page, ROW_HEIGHT, 0), tr(ui, "Kind"),
              tr(ui, KIND_TITLES[form->kind]), WORLD_KINDS, &form->kind);
    remark(ui, &page, COLOUR_QUIET, tr(ui, kinds[form->kind]));
    size_row(ui, &page, form);
    ui_choice(ui, rect_cut_top(&page, ROW_HEIGHT, 0), tr(ui, "Mode"),
              tr(ui, MODE_TITLES[form->mode]), MODE_COUNT, &form->mode);
    remark(ui, &page, COLOUR_QUIET, tr(ui, modes[form->mode]));
    Rect strip = page;
    strip = rect_move(rect_centred(rect_cut_bottom(&strip, BUTTON_HEIGHT, 0), 116, BUTTON_HEIGHT),
                      -40, 0);
    if (ui_button(ui, strip, TONE_PLAIN, tr(ui, "Mods"))) menu_begin_mods(game, NULL);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_MAIN, tr(ui, "Create"));
    if (choice < 0) screen_close(game);
    if (choice <= 0 && !entered) return;
    ui->cue = good ? CUE_CLICK : CUE_REFUSE;
    if (good) game->errand = create;
}
