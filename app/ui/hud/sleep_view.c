#include "ui/hud/sleep_view.h"

#include <stdio.h>

#include "base/system.h"
#include "ui/toolkit/widgets.h"

// Seconds in which the dark lifts.
#define WAKING_TIME 1.2

// While others are waited for, the room stays in sight.
#define WAITING_DARKNESS 0.55

static void fade(SleepView *view, Canvas *canvas, const Sleep *sleep) {
    double now = system_seconds();
    double seconds = fmin(now - view->drawn_at, 0.1);
    view->drawn_at = now;
    double deepest = sleep->sleepers < sleep->needed ? WAITING_DARKNESS : 1;
    double goal =
        sleep->lying ? deepest * smoothstep(0.25, 0.95, (double)sleep->ticks / FALLING_ASLEEP) : 0;
    view->darkness =
        clamp(goal, view->darkness - seconds / WAKING_TIME, view->darkness + 2 * seconds);
    if (view->darkness > 0)
        canvas_fill(canvas, canvas->screen, colour_faded(0x04060fffU, view->darkness));
}

void sleep_view_draw(SleepView *view, Ui *ui, const Client *client) {
    const Sleep *sleep = &client_player(client)->sleep;
    fade(view, ui->canvas, sleep);
    Rect line = rect_centred(ui->canvas->screen, LEAST_WIDTH - 40, 30);
    if (sleep->needed > 1) {
        char text[LABEL_SIZE];
        snprintf(text, sizeof text, tr(ui, "%d of %d asleep"), sleep->sleepers, sleep->needed);
        Rect room = {line.x, sleep->lying ? line.y : 120, line.width, 0};
        text_label(ui->canvas, room,
                   STYLE(sleep->lying ? TEXT_LARGE : TEXT_PLAIN, COLOUR_TEXT, ALIGN_CENTRE), text);
    }
    if (!sleep->lying) return;
    char key[KEY_NAME_SIZE];
    ui_key_label(ui, ACTION_JUMP, key);
    ui_legend(ui, rect_move(line, 0, 24), (const char *const[]){key, tr(ui, "Get up"), NULL});
}
