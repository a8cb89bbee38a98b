#include "ui/hud/mod_lines.h"

// Points.
enum { WIDTH = 280, MARGIN = 12, SPACING = 4 };

// They rest on a line above the hotbar's corner, clear of the goal at the top.
void mod_lines_draw(Ui *ui, const Client *client) {
    const Display *display = client_display(client);
    Rect screen = ui->canvas->screen;
    Rect room = {rect_right(screen) - WIDTH - MARGIN, 0, WIDTH, 0.72 * screen.height};
    for (int i = display->line_count; i-- > 0 && room.height > 0;) {
        if (display->lines[i][0] == '\0') continue;
        Rect panel = text_label(ui->canvas, room, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_RIGHT),
                                tr(ui, display->lines[i]));
        room.height = panel.y - SPACING;
    }
}
