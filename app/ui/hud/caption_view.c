#include "ui/hud/caption_view.h"

#include <stdio.h>

#include "base/system.h"

// Seconds.
#define DARKENING_TIME 1.5
#define FADING_TIME 0.6

#define DEEPEST_DARK 0.78

enum { WIDTH = 620 };

static double faded(double value, bool in, double step) {
    return clamp(value + (in ? step : -step), 0, 1);
}

bool caption_view_draw(CaptionView *view, Ui *ui, const Client *client) {
    const char *wanted = client_display(client)->caption;
    double now = system_seconds();
    double seconds = fmin(now - view->drawn_at, 0.5);
    view->drawn_at = now;
    if (view->opacity == 0) snprintf(view->text, sizeof view->text, "%s", wanted);
    bool has_text = view->text[0] != '\0';
    view->opacity =
        faded(view->opacity, has_text && strcmp(view->text, wanted) == 0, seconds / FADING_TIME);
    view->darkness = faded(view->darkness, wanted[0] != '\0', seconds / DARKENING_TIME);
    Canvas *canvas = ui->canvas;
    if (view->darkness > 0)
        canvas_fill(canvas, canvas->screen,
                    colour_faded(0x04060fffU, DEEPEST_DARK * view->darkness));
    if (!has_text) return false;
    const char *text = tr(ui, view->text);
    double height = text_measure(canvas, text, TEXT_HEADING, WIDTH).height;
    text_paragraph(canvas, rect_centred(canvas->screen, WIDTH, height),
                   STYLE(TEXT_HEADING, colour_faded(COLOUR_TEXT, view->opacity), ALIGN_CENTRE),
                   text);
    return true;
}
