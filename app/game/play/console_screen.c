#include "game/play/console_screen.h"

#include <string.h>

#include "base/text.h"
#include "game/play/replies.h"
#include "ui/toolkit/widgets.h"

enum { OFFERS_SHOWN = 24 };

void console_screen_free(ConsoleScreen *screen) {
    for (size_t i = 0; i < screen->history.count; i++) free(screen->history.items[i]);
    for (size_t i = 0; i < screen->output.count; i++) free(screen->output.items[i].text);
    ARRAY_FREE(screen->history);
    ARRAY_FREE(screen->output);
}

void console_screen_print(ConsoleScreen *screen, Colour colour, const char *text) {
    if (screen->output.count == CONSOLE_LINES_KEPT) {
        free(screen->output.items[0].text);
        memmove(screen->output.items, screen->output.items + 1,
                --screen->output.count * sizeof(ConsoleLine));
    }
    ARRAY_PUSH(screen->output, (ConsoleLine){memory_copy_text(text), colour});
    screen->scrolled = 0;
}

static void recall(ConsoleScreen *screen, int step) {
    size_t count = screen->history.count;
    if (screen->recalled == 0) screen->draft = screen->line;
    screen->recalled = (size_t)clamp_int((int)screen->recalled + step, 0, (int)count);
    field_set(&screen->line, screen->recalled == 0
                                 ? screen->draft.text
                                 : screen->history.items[count - screen->recalled]);
}

// A command needs no slash, but habit types one.
static const char *command_in(const TextField *line) { return line->text + (line->text[0] == '/'); }

static void complete(ConsoleScreen *screen, Console *console) {
    if (screen->cycled == 0) screen->stem = screen->line;
    const char *typed = command_in(&screen->stem);
    json_t *offers = console_offer(console, typed);
    size_t count = json_array_size(offers);
    if (count > 0) {
        const char *space = strrchr(typed, ' ');
        char *line =
            text_format("%.*s%s%s", space != NULL ? (int)(space + 1 - typed) : 0, typed,
                        json_string_value(json_array_get(offers, (size_t)screen->cycled % count)),
                        count == 1 ? " " : "");
        field_set(&screen->line, line);
        screen->cycled = count == 1 ? 0 : screen->cycled + 1;
        free(line);
    }
    json_decref(offers);
}

// True if the line was blank.
static bool submit(ConsoleScreen *screen, CommandQueue *queue) {
    char *line = memory_copy_text(command_in(&screen->line));
    text_trim(line);
    field_set(&screen->line, "");
    screen->recalled = 0;
    bool blank = line[0] == '\0' || line[0] == '#';
    if (!blank) {
        console_screen_print(screen, COLOUR_ACCENT, line);
        command_queue_post(queue, line, true);
    }
    size_t count = screen->history.count;
    if (blank || (count > 0 && strcmp(screen->history.items[count - 1], line) == 0)) {
        free(line);
    } else {
        ARRAY_PUSH(screen->history, line);
    }
    return blank;
}

// The usage of the command that is being typed, and the words that could come next.
static void describe_line(const ConsoleScreen *screen, const Ui *ui, Console *console, char *text,
                          size_t size) {
    const char *typed = command_in(screen->cycled > 0 ? &screen->stem : &screen->line);
    if (typed[0] == '\0') {
        text_append(text, size, "%s",
                    tr(ui, "Type help for the commands. Tab completes, and Up recalls."));
        return;
    }
    reply_explain_command(ui, console, typed, text, size);
    json_t *offers = console_offer(console, typed);
    size_t first = screen->cycled > 0 ? (size_t)(screen->cycled - 1) % json_array_size(offers) : 0;
    first -= first % OFFERS_SHOWN;
    for (size_t i = first; i < json_array_size(offers) && i <= first + OFFERS_SHOWN; i++) {
        text_append(text, size, "%s%s",
                    i > first         ? "   "
                    : text[0] != '\0' ? "\n"
                                      : "",
                    i < first + OFFERS_SHOWN ? json_string_value(json_array_get(offers, i)) : "…");
    }
    json_decref(offers);
}

static void draw_output(const ConsoleScreen *screen, Ui *ui, Console *console, Rect room) {
    Canvas *canvas = ui->canvas;
    char help[2048] = "";
    describe_line(screen, ui, console, help, sizeof help);
    double width = room.width - 20;
    double height = text_measure(canvas, help, TEXT_SMALL, width).height + 4;
    double help_height = height;
    size_t end = screen->output.count - (size_t)screen->scrolled;
    size_t first = end;
    for (; first > 0; first--) {
        double more =
            text_measure(canvas, screen->output.items[first - 1].text, TEXT_PLAIN, width).height;
        if (height + more > room.height - 12 && first < end) break;
        height += more;
    }
    Rect panel = rect_cut_bottom(&room, fmin(height + 12, room.height), 0);
    canvas_box(canvas, panel, colour_faded(COLOUR_PANEL, 0.9));
    panel = rect_inset(panel, 10, 6);
    text_paragraph(canvas, rect_cut_bottom(&panel, help_height - 4, 0),
                   STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), help);
    for (const ConsoleLine *output = screen->output.items + first; first++ < end; output++) {
        text_paragraph(canvas, panel, STYLE(TEXT_PLAIN, output->colour, ALIGN_LEFT), output->text);
        rect_cut_top(&panel, text_measure(canvas, output->text, TEXT_PLAIN, width).height, 0);
    }
}

bool console_screen_run(ConsoleScreen *screen, Ui *ui, CommandQueue *queue) {
    Console *console = queue->console;
    Input *input = &ui->input;
    // A field would leave these out, and join the pasted words.
    for (char *at = input->text; (at = strpbrk(at, "\t\r\n")) != NULL;) *at = ' ';
    if (ui_take(ui, INTENT_NEXT)) {
        complete(screen, console);
    } else if (input->kind == INPUT_PRESS || input->kind == INPUT_TEXT) {
        screen->cycled = 0;
    }
    int step = (int)ui_take(ui, INTENT_UP) - (int)ui_take(ui, INTENT_DOWN);
    if (step != 0) recall(screen, step);
    step = (int)ui_take(ui, INTENT_PREVIOUS_PAGE) - (int)ui_take(ui, INTENT_NEXT_PAGE);
    if (input->kind == INPUT_PRESS)
        step += (input->key == KEY_WHEEL_UP) - (input->key == KEY_WHEEL_DOWN);
    screen->scrolled =
        clamp_int(screen->scrolled + step, 0, max_int((int)screen->output.count - 1, 0));

    Rect room = rect_grow(ui->canvas->screen, -12);
    room.width = fmin(room.width, 860);
    Rect box = rect_cut_bottom(&room, ROW_HEIGHT, 4);
    canvas_box(ui->canvas, box, COLOUR_PANEL);
    ui->focus = 0;
    bool done = ui_field(ui, box, &screen->line, "") && submit(screen, queue);
    draw_output(screen, ui, console, room);
    if (!ui_backs(ui)) return done;
    field_set(&screen->line, "");
    screen->recalled = 0;
    return true;
}
