#include "ui/hud/mod_lines.h"

// Points.
enum { WIDTH = 280, MARGIN = 12, SPACING = 4 };

// Below the compass and the hints.
static void draw_bar(Ui *ui, const Display *display) {
    enum { BAR_WIDTH = 300, BAR_TOP = 108, LABEL_HEIGHT = 22, THICKNESS = 8 };
    Canvas *canvas = ui->canvas;
    Rect panel = {(canvas->screen.width - BAR_WIDTH) / 2, BAR_TOP, BAR_WIDTH,
                  LABEL_HEIGHT + THICKNESS + 12};
    canvas_box(canvas, panel, COLOUR_GLASS);
    Rect bar = rect_inset(panel, 10, 6);
    text_line(canvas, rect_cut_top(&bar, LABEL_HEIGHT, 0),
              STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_CENTRE), tr(ui, display->bar));
    canvas_fill(canvas, bar, COLOUR_WELL);
    bar.width *= display->bar_share;
    canvas_fill(canvas, bar, COLOUR_ACCENT);
}

// They rest on a line above the hotbar's corner, clear of the goal at the top.
void mod_lines_draw(Ui *ui, const Client *client) {
    const Display *display = client_display(client);
    if (display->bar[0] != '\0') draw_bar(ui, display);
    Rect screen = ui->canvas->screen;
    Rect room = {rect_right(screen) - WIDTH - MARGIN, 0, WIDTH, 0.72 * screen.height};
    for (int i = display->line_count; i-- > 0 && room.height > 0;) {
        if (display->lines[i][0] == '\0') continue;
        Rect panel = text_label(ui->canvas, room, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_RIGHT),
                                tr(ui, display->lines[i]));
        room.height = panel.y - SPACING;
    }
}
