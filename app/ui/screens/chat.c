#include "ui/screens/chat.h"

#include "base/system.h"
#include "base/terminal.h"
#include "ui/toolkit/widgets.h"

// Seconds that a line stays over the world.
#define LINGER 12.0

enum { WIDTH = 460, MARGIN = 12, PAD = 6, MOST_BYTES = 400 };

bool chat_follow(ChatBox *chat, const Client *client) {
    uint64_t total = client_chat(client)->total;
    bool fresh = total > chat->total;
    for (uint64_t i = 0; i < CHAT_SHOWN && chat->total + i < total; i++)
        chat->came_at[(total - 1 - i) % CHAT_SHOWN] = system_seconds();
    chat->total = total;
    return fresh;
}

// On the bottom of `room`, which it takes. False if it does not fit.
static bool draw_line(Canvas *canvas, Rect *room, const ChatLine *line, double opacity) {
    char *name = terminal_escape(line->from);
    char *text = terminal_escape(line->text);
    double indent = fmin(text_width(canvas, name, TEXT_PLAIN), WIDTH / 3.0) + 2 * PAD + 2;
    Rect extent = text_measure(canvas, text, TEXT_PLAIN, room->width - indent - PAD);
    // However much is written, one line leaves room for others.
    double height = clamp(extent.height, TEXT_PLAIN * LINE_SPACING, 8 * TEXT_PLAIN * LINE_SPACING);
    bool fits = height + 2 <= room->height;
    if (fits) {
        Rect row = rect_cut_bottom(room, height + 2, 1);
        canvas_fill(canvas, (Rect){row.x, row.y, indent + extent.width + PAD, row.height},
                    colour_faded(COLOUR_GLASS | 0xb0U, opacity));
        text_line(canvas,
                  (Rect){row.x + PAD, row.y + 1, indent - 2 * PAD, TEXT_PLAIN * LINE_SPACING},
                  STYLE(TEXT_PLAIN, colour_faded(COLOUR_ACCENT, opacity), ALIGN_LEFT), name);
        text_paragraph(canvas, (Rect){row.x + indent, row.y + 1, row.width - indent - PAD, height},
                       STYLE(TEXT_PLAIN, colour_faded(COLOUR_TEXT, opacity), ALIGN_LEFT), text);
    }
    free(name);
    free(text);
    return fits;
}

void chat_draw_recent(const ChatBox *chat, Ui *ui, const Client *client, double bottom) {
    const ChatLog *log = client_chat(client);
    Rect room = {MARGIN, bottom - 200, WIDTH, 200};
    for (size_t back = 0; back < CHAT_SHOWN && back < log->lines.count; back++) {
        double left =
            chat->came_at[(log->total - 1 - back) % CHAT_SHOWN] + LINGER - system_seconds();
        if (left <= 0 || !draw_line(ui->canvas, &room,
                                    &log->lines.items[log->lines.count - 1 - back], fmin(left, 1)))
            break;
    }
}

bool chat_screen(ChatBox *chat, Ui *ui, const Client *client, double bottom) {
    const ChatLog *log = client_chat(client);
    int step = (int)ui_take(ui, INTENT_UP) - (int)ui_take(ui, INTENT_DOWN) +
               5 * ((int)ui_take(ui, INTENT_PREVIOUS_PAGE) - (int)ui_take(ui, INTENT_NEXT_PAGE));
    if (ui->input.kind == INPUT_PRESS)
        step += (ui->input.key == KEY_WHEEL_UP) - (ui->input.key == KEY_WHEEL_DOWN);
    chat->scrolled = clamp_int(chat->scrolled + step, 0, max_int((int)log->lines.count - 1, 0));
    Rect room = {MARGIN, MARGIN, WIDTH, bottom - MARGIN};
    for (size_t end = log->lines.count - (size_t)chat->scrolled; end > 0; end--) {
        if (!draw_line(ui->canvas, &room, &log->lines.items[end - 1], 1)) break;
    }
    Rect box = {MARGIN, bottom + 4, WIDTH, ROW_HEIGHT};
    canvas_box(ui->canvas, box, COLOUR_PANEL);
    chat->line.limit = MOST_BYTES;
    ui->focus = 0;
    bool sent = ui->device == DEVICE_GAMEPAD && ui_take(ui, INTENT_QUICK);
    bool entered = ui_field(ui, box, &chat->line, tr(ui, "Say something to everyone"));
    if (ui->device != DEVICE_GAMEPAD) return entered;
    ui_legend(ui, rect_move(box, 0, ROW_HEIGHT),
              (const char *const[]){"A", tr(ui, "Keyboard"), "Y", tr(ui, "Say"), "B",
                                    tr(ui, "Back"), NULL});
    return sent;
}
