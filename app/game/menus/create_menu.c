#include "game/menus/create_menu.h"

#include <stdio.h>

#include "base/system.h"
#include "base/text.h"
#include "game/menus/world_forms.h"
#include "terrain/land.h"
#include "ui/toolkit/widgets.h"

// The form offers each power of two.
enum { SIZES = 11, USUAL_SIZE = 3 };
_Static_assert(SIZE_STEP << USUAL_SIZE == SIZE_DEFAULT && SIZE_STEP << (SIZES - 1) == SIZE_LARGEST,
               "the sizes");

void create_menu_open(CreateMenu *menu) {
    WorldForm *form = &menu->form;
    *form = (WorldForm){.name.limit = WORLD_NAME_LIMIT,
                        .seed.limit = SEED_SIZE - 1,
                        .size = USUAL_SIZE,
                        .mode = MODE_SURVIVAL};
    char name[WORLD_NAME_LIMIT + 1];
    world_list_free_name(menu->list, tr(&menu->shell->ui, "My world"), name);
    field_set(&form->name, name);
    form->name.selected = true;
    mods_menu_clear(menu->mods);
    shell_push_screen(menu->shell, SCREEN_CREATE);
}

static void create(void *context) {
    CreateMenu *menu = context;
    const WorldForm *form = &menu->form;
    TextField name = field_trimmed(&form->name);
    TextField seed = field_trimmed(&form->seed);
    WorldRecipe recipe = {.kind = (WorldKind)form->kind, .size = SIZE_STEP << form->size};
    recipe_set_random_seed(&recipe);
    shell_show_progress(menu->shell, N_("Making the world"), 0.05);
    Error error;
    char *path = world_path_of(name.text, &error);
    if (path != NULL && (seed.text[0] == '\0' || recipe_set_seed(&recipe, seed.text, &error)) &&
        system_make_parents(path, &error) &&
        mods_create_world(path, &menu->active->options.mods, menu->mods->off, &recipe,
                          (Mode)form->mode, &error)) {
        active_world_open(menu->active, path);
    } else {
        shell_notify(menu->shell, N_("The world could not be made"), &error);
    }
    free(path);
}

static void size_row(Ui *ui, Rect *page, WorldForm *form) {
    Rect row = rect_cut_top(page, ROW_HEIGHT, 0);
    char text[256];
    if (form->kind == WORLD_FLAT) {
        ui_choice(ui, row, tr(ui, "Size"), tr(ui, "Endless"), 1, &(int){0});
        form_remark(ui, page, COLOUR_QUIET, "");
        return;
    }
    snprintf(text, sizeof text, "%d", SIZE_STEP << form->size);
    ui_choice(ui, row, tr(ui, "Size"), text, SIZES, &form->size);
    Land land;
    land_init(&land, space_cube(SIZE_STEP << form->size), 0);
    snprintf(text, sizeof text, tr(ui, "Blocks across each face of the land: %d. The rest is sky"),
             2 * (land.sea + 1));
    form_remark(ui, page, COLOUR_QUIET, text);
}

void create_menu_run(CreateMenu *menu) {
    static const char *const kinds[WORLD_KINDS] = {
        N_("Cube planets and moons that you can fly between"),
        N_("One cube planet, with six faces to build on"),
        N_("Land that goes on in every direction")};
    static const char *const modes[MODE_COUNT] = {N_("Every block without limit, and flight"),
                                                  N_("Build with what you gather")};
    Ui *ui = &menu->shell->ui;
    WorldForm *form = &menu->form;
    Rect page = ui_page(ui, 620, 458, tr(ui, "New world"));
    bool entered = false;
    if (ui->device == DEVICE_KEYBOARD) ui_prefer_next(ui);
    bool good = form_world_name(ui, &page, menu->list, &form->name, NULL, &entered);
    entered |= form_field(ui, &page, tr(ui, "Seed"), &form->seed, tr(ui, "Random"));
    form_remark(ui, &page, COLOUR_QUIET, tr(ui, "The same seed always makes the same world"));
    ui_choice(ui, rect_cut_top(&page, ROW_HEIGHT, 0), tr(ui, "Kind"),
              tr(ui, KIND_TITLES[form->kind]), WORLD_KINDS, &form->kind);
    form_remark(ui, &page, COLOUR_QUIET, tr(ui, kinds[form->kind]));
    size_row(ui, &page, form);
    ui_choice(ui, rect_cut_top(&page, ROW_HEIGHT, 0), tr(ui, "Mode"),
              tr(ui, MODE_TITLES[form->mode]), MODE_COUNT, &form->mode);
    form_remark(ui, &page, COLOUR_QUIET, tr(ui, modes[form->mode]));
    Rect strip = page;
    strip = rect_move(rect_centred(rect_cut_bottom(&strip, BUTTON_HEIGHT, 0), 116, BUTTON_HEIGHT),
                      -40, 0);
    if (ui_button(ui, strip, TONE_PLAIN, tr(ui, "Mods"))) mods_menu_open(menu->mods, NULL);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_MAIN, tr(ui, "Create"));
    if (choice < 0) shell_pop_screen(menu->shell);
    if (choice <= 0 && !entered) return;
    ui->cue = good ? CUE_CLICK : CUE_REFUSE;
    if (good) shell_defer(menu->shell, create, menu);
}
