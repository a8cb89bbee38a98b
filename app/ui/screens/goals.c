#include "ui/screens/goals.h"

#include "sim/player/goals.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

static bool goal_row(RecipeBook *book, Ui *ui, const Client *client, Rect row, size_t index) {
    const Content *content = client_content(client);
    const Goal *goal = &content->goals.items[index];
    bool reached = (client_player(client)->goals >> index & 1) != 0;
    bool next = goal == player_next_goal(client_player(client), content, client_system(client));
    if (next) ui_prefer_next(ui);
    Interaction use = ui_interact(ui, row, tr(ui, goal->title));
    ui_row(ui, row, use.lit, "");
    row = rect_inset(row, 8, 4);
    icon_draw(ui->canvas, client, rect_centred(rect_cut_left(&row, 40, 8), 36, 36), goal->item);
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
    if (!use.activated || !recipe_book_find(book, client, goal->item)) return false;
    ui->cue = CUE_CLICK;
    return true;
}

bool goals_page(int *first_row, RecipeBook *book, Ui *ui, const Client *client, Rect room) {
    enum { SHOWN = 7, ROW = 57 };
    const Content *content = client_content(client);
    size_t goals[MAX_GOALS];
    int count = 0;
    for (size_t i = 0; i < content->goals.count; i++) {
        if (goal_applies(&content->goals.items[i], client_system(client))) goals[count++] = i;
    }
    room = (Rect){room.x + 2, room.y, room.width - 18, SHOWN * ROW};
    ui_scroll(ui, room, count, SHOWN, first_row);
    bool chosen = false;
    for (int i = *first_row; i < min_int(count, *first_row + SHOWN); i++)
        chosen |= goal_row(book, ui, client, rect_cut_top(&room, ROW - 3, 3), goals[i]);
    return chosen;
}
