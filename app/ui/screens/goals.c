#include "ui/screens/goals.h"

#include "sim/player/goals.h"
#include "ui/hud/icons.h"
#include "ui/screens/recipe_book.h"
#include "ui/toolkit/widgets.h"

static void goal_row(Backpack *backpack, Ui *ui, World *world, Rect row, size_t index) {
    const Content *content = world_volume(world)->content;
    const Goal *goal = &content->goals.items[index];
    bool reached = (world_player(world)->goals >> index & 1) != 0;
    bool next = goal == player_next_goal(world_player(world), content, world_system(world));
    if (next) ui_prefer_next(ui);
    Interaction use = ui_interact(ui, row, tr(ui, goal->title));
    ui_row(ui, row, use.lit, "");
    row = rect_inset(row, 8, 4);
    icon_draw(ui->canvas, world, rect_centred(rect_cut_left(&row, 40, 8), 36, 36), goal->item);
    Rect top = rect_cut_top(&row, 23, 0);
    text_line(ui->canvas, rect_cut_right(&top, 100, 0),
              STYLE(TEXT_SMALL, COLOUR_ENOUGH, ALIGN_RIGHT), reached ? tr(ui, "Done") : "");
    text_line(ui->canvas, top,
              STYLE(TEXT_PLAIN,
                    reached ? COLOUR_QUIET
                    : next  ? COLOUR_ACCENT
                            : COLOUR_TEXT,
                    ALIGN_LEFT),
              tr(ui, goal->title));
    text_line(ui->canvas, row, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), tr(ui, goal->advice));
    if (!use.activated || !recipe_book_find(backpack, content, goal->item)) return;
    backpack->tab = BACKPACK_TAB_RECIPES;
    ui->cue = CUE_CLICK;
}

void goals_page(Backpack *backpack, Ui *ui, World *world, Rect room) {
    enum { SHOWN = 7, ROW = 57 };
    const Content *content = world_volume(world)->content;
    size_t goals[MAX_GOALS];
    int count = 0;
    for (size_t i = 0; i < content->goals.count; i++) {
        if (goal_applies(&content->goals.items[i], world_system(world))) goals[count++] = i;
    }
    room = (Rect){room.x + 2, room.y, room.width - 18, SHOWN * ROW};
    ui_scroll(ui, room, count, SHOWN, &backpack->first_goal);
    for (int i = backpack->first_goal; i < min_int(count, backpack->first_goal + SHOWN); i++)
        goal_row(backpack, ui, world, rect_cut_top(&room, ROW - 3, 3), goals[i]);
}
