#include "ui/toolkit/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"

enum { LINE_SIZE = 1024 };

#define LEAST_SHRINK 0.8
#define CAPITAL_HEIGHT 0.714

static int pixels_of(const Canvas *canvas, double size) {
    return max_int(1, (int)lround(size * canvas->scale));
}

double text_width(Canvas *canvas, const char *text, double size) {
    return font_shape(canvas->font, text, pixels_of(canvas, size))->width / canvas->scale;
}

// In pixels.
static void add_glyphs(Canvas *canvas, const Shaped *shaped, int size, double x, double baseline,
                       Colour colour) {
    double scale = canvas->scale;
    for (const PlacedGlyph *placed = shaped->glyphs; placed < shaped->glyphs + shaped->count;
         placed++) {
        const Glyph *glyph = font_glyph(canvas->font, placed, size);
        Rect at = {(x + floorf(placed->x) + glyph->left) / scale,
                   (baseline + roundf(placed->y) - glyph->top) / scale, glyph->width / scale,
                   glyph->height / scale};
        canvas_tile(canvas, at, (Rect){glyph->x, glyph->y, glyph->width, glyph->height},
                    LAYER_GLYPH, colour);
    }
}

static const Shaped *cut_short(Canvas *canvas, const char *text, int size, double width) {
    char line[LINE_SIZE];
    const Shaped *best = font_shape(canvas->font, "", size);
    for (const char *end = text; *end != '\0' && end - text < LINE_SIZE - 4;
         text_next_character(&end)) {
        snprintf(line, sizeof line, "%.*s…", (int)(end - text), text);
        const Shaped *shaped = font_shape(canvas->font, line, size);
        if (shaped->width > width) break;
        best = shaped;
    }
    return best;
}

void text_line(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    double width = box.width * canvas->scale + 0.5;
    int size = pixels_of(canvas, style.size);
    int least = (int)ceil(size * LEAST_SHRINK);
    const Shaped *shaped = font_shape(canvas->font, text, size);
    while (shaped->width > width && size > least) shaped = font_shape(canvas->font, text, --size);
    canvas->flaws += shaped->width > width || shaped->lacking > 0;
    if (shaped->width > width) shaped = cut_short(canvas, text, size, width);
    double x = round(box.x * canvas->scale + (width - 0.5 - shaped->width) * (int)style.align / 2);
    double baseline = round((box.y + box.height / 2) * canvas->scale + size * CAPITAL_HEIGHT / 2);
    double drop = ceil(canvas->scale - 0.25);
    if (style.shadow)
        add_glyphs(canvas, shaped, size, x + drop, baseline + drop, (style.colour & 255) * 3 / 4);
    add_glyphs(canvas, shaped, size, x, baseline, style.colour);
}

static bool is_ideograph(uint32_t character) { return character >= 0x2e80; }

// Chinese has no spaces, and may break anywhere but before closing marks or after opening ones.
static bool may_break(uint32_t before, const char *after) {
    uint32_t next = text_next_character(&after);
    bool closes =
        next == ' ' || next == 0x3001 || next == 0x3002 || next == 0x201d || next > 0xff08;
    bool opens = before == 0x201c || before == 0xff08;
    return before == ' ' || ((is_ideograph(before) || is_ideograph(next)) && !closes && !opens);
}

// Copies as much as fits into `line`, and steps past it.
static void cut_line(Canvas *canvas, const char **text, double size, double width,
                     char line[LINE_SIZE]) {
    const char *end = *text;
    const char *pause = NULL;
    for (const char *at = end; *at != '\0' && *at != '\n' && at - *text < LINE_SIZE - 4; end = at) {
        uint32_t character = text_next_character(&at);
        snprintf(line, LINE_SIZE, "%.*s", (int)(at - end), end);
        width -= text_width(canvas, line, size);
        if (width < 0 && end > *text && character != ' ') break;
        if (may_break(character, at)) pause = at;
    }
    if (*end != '\0' && *end != '\n' && pause != NULL) end = pause;
    snprintf(line, LINE_SIZE, "%.*s", (int)(end - *text) - (end > *text && end[-1] == ' '), *text);
    *text = end + (*end == '\n');
}

Rect text_measure(Canvas *canvas, const char *text, double size, double width) {
    Rect extent = {0};
    while (*text != '\0') {
        char line[LINE_SIZE];
        cut_line(canvas, &text, size, width, line);
        extent.width = fmax(extent.width, text_width(canvas, line, size));
        extent.height += size * LINE_SPACING;
    }
    return extent;
}

void text_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    double step = style.size * LINE_SPACING;
    while (*text != '\0' && box.height > step - 1) {
        char line[LINE_SIZE];
        cut_line(canvas, &text, style.size, box.width, line);
        text_line(canvas, rect_cut_top(&box, step, 0), style, line);
    }
    canvas->flaws += *text != '\0';
}

Rect text_label(Canvas *canvas, Rect room, TextStyle style, const char *text) {
    Rect inner = rect_inset(room, 10, 5);
    Rect extent = text_measure(canvas, text, style.size, inner.width);
    inner = rect_cut_bottom(&inner, extent.height, 0);
    Rect panel = {room.x + (inner.width - extent.width) * (int)style.align / 2, inner.y - 5,
                  extent.width + 20, extent.height + 10};
    canvas_box(canvas, panel, colour_faded(COLOUR_GLASS | 0xc0U, (style.colour & 255) / 255.0));
    text_paragraph(canvas, inner, style, text);
    return panel;
}
