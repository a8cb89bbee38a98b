#include "ui/toolkit/canvas.h"

#include <math.h>

#include "base/number.h"

enum { VERTEX_FLOATS = 9, CORNER_STEP = 2 };

Canvas *canvas_create(Error *error) {
    Canvas *canvas = NEW(Canvas);
    *canvas = (Canvas){.stream = vertex_stream_create((const int[]){2, 3, 4, 0}), .scale = 1};
    canvas->program = program_build("canvas.vert", "canvas.frag", "", error);
    if (canvas->program != 0) canvas->font = font_open(error);
    if (canvas->font != NULL) return canvas;
    canvas_destroy(canvas);
    return NULL;
}

void canvas_destroy(Canvas *canvas) {
    if (canvas == NULL) return;
    font_close(canvas->font);
    glDeleteProgram(canvas->program);
    glDeleteTextures(1, &canvas->thumbnails);
    vertex_stream_destroy(&canvas->stream);
    ARRAY_FREE(canvas->floats);
    free(canvas);
}

void canvas_begin(Canvas *canvas, int width, int height, double zoom) {
    double room = fmin((double)width / LEAST_WIDTH, (double)height / LEAST_HEIGHT);
    canvas->scale = fmax(fmin(zoom * fmax(1, floor(height / 180.0) / 4), room), 0.1);
    canvas->screen = (Rect){0, 0, width / canvas->scale, height / canvas->scale};
    canvas->floats.count = 0;
    canvas->flaws = 0;
    font_tidy(canvas->font, canvas->scale);
}

void canvas_end(Canvas *canvas) {
    glViewport(0, 0, (GLsizei)lround(canvas->screen.width * canvas->scale),
               (GLsizei)lround(canvas->screen.height * canvas->scale));
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    blend_set(BLEND_ALPHA);
    glUseProgram(canvas->program);
    glUniform2f(glGetUniformLocation(canvas->program, "u_screen"), (float)canvas->screen.width,
                (float)canvas->screen.height);
    vertex_stream_draw(&canvas->stream, canvas->floats.items, canvas->floats.count / VERTEX_FLOATS,
                       VERTEX_FLOATS * sizeof(float));
}

Colour colour_shaded(uint32_t tint, double shade) {
    Colour colour = 255;
    for (int shift = 0; shift < 24; shift += 8)
        colour |= (Colour)((tint >> shift & 255) * shade) << (shift + 8);
    return colour;
}

void canvas_quad(Canvas *canvas, const Corner corners[4], int layer) {
    static const int order[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; i++) {
        const Corner *corner = &corners[order[i]];
        double values[] = {corner->x, corner->y, corner->u, corner->v, layer};
        for (size_t n = 0; n < COUNT_OF(values); n++) ARRAY_PUSH(canvas->floats, (float)values[n]);
        for (int shift = 24; shift >= 0; shift -= 8)
            ARRAY_PUSH(canvas->floats, (float)(corner->colour >> shift & 255) / 255);
    }
}

static void add_rect(Canvas *canvas, Rect rect, Rect uv, int layer, Colour left, Colour right) {
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        int across = i == 1 || i == 2;
        int down = i / 2;
        corners[i] =
            (Corner){canvas_snap(canvas, rect.x + across * rect.width),
                     canvas_snap(canvas, rect.y + down * rect.height), uv.x + across * uv.width,
                     uv.y + down * uv.height, across ? right : left};
    }
    canvas_quad(canvas, corners, layer);
}

void canvas_tile(Canvas *canvas, Rect rect, Rect uv, int layer, Colour colour) {
    add_rect(canvas, rect, uv, layer, colour, colour);
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    add_rect(canvas, rect, rect, LAYER_NONE, colour, colour);
}

void canvas_gradient(Canvas *canvas, Rect rect, Colour left, Colour right) {
    add_rect(canvas, rect, rect, LAYER_NONE, left, right);
}

static Rect snapped(const Canvas *canvas, Rect rect) {
    double x = canvas_snap(canvas, rect.x);
    double y = canvas_snap(canvas, rect.y);
    return (Rect){x, y, canvas_snap(canvas, rect_right(rect)) - x,
                  canvas_snap(canvas, rect_bottom(rect)) - y};
}

void canvas_box(Canvas *canvas, Rect rect, Colour colour) {
    double step = canvas_snap(canvas, CORNER_STEP);
    rect = snapped(canvas, rect);
    canvas_fill(canvas, rect_inset(rect_cut_top(&rect, step, 0), step, 0), colour);
    canvas_fill(canvas, rect_inset(rect_cut_bottom(&rect, step, 0), step, 0), colour);
    canvas_fill(canvas, rect, colour);
}

void canvas_frame(Canvas *canvas, Rect rect, double thickness, Colour colour) {
    thickness = fmax(canvas_snap(canvas, thickness), 1 / canvas->scale);
    rect = snapped(canvas, rect);
    canvas_fill(canvas, rect_inset(rect_cut_top(&rect, thickness, 0), thickness, 0), colour);
    canvas_fill(canvas, rect_inset(rect_cut_bottom(&rect, thickness, 0), thickness, 0), colour);
    canvas_fill(canvas, rect_cut_left(&rect, thickness, 0), colour);
    canvas_fill(canvas, rect_cut_right(&rect, thickness, 0), colour);
}

void canvas_arrow(Canvas *canvas, Rect rect, int way, Colour colour) {
    double step = canvas_snap(canvas, 2);
    Rect middle = snapped(canvas, rect_centred(rect, 0, 0));
    for (int i = 0; i < 3; i++) {
        Rect bar = {middle.x + way * (1 - i) * step, middle.y - (i + 1) * step, step,
                    2 * (i + 1) * step};
        canvas_fill(canvas, bar, colour);
    }
}

void canvas_keep_thumbnail(Canvas *canvas, int slot, const Image *image) {
    if (canvas->thumbnails == 0) {
        canvas->thumbnails = texture_create(UNIT_PICTURES, GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, THUMBNAIL_WIDTH,
                     THUMBNAIL_HEIGHT * THUMBNAIL_SLOTS, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 2);
    }
    glActiveTexture(GL_TEXTURE0 + UNIT_PICTURES);
    glBindTexture(GL_TEXTURE_2D, canvas->thumbnails);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, slot * THUMBNAIL_HEIGHT, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT,
                    GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void canvas_thumbnail(Canvas *canvas, Rect rect, int slot) {
    int level = (int)clamp(log2(THUMBNAIL_WIDTH / (rect.width * canvas->scale)), 0, 2);
    Rect uv = {0.005, (slot + 0.005) / THUMBNAIL_SLOTS, 0.99, 0.99 / THUMBNAIL_SLOTS};
    // The map has its own picture in this unit.
    glActiveTexture(GL_TEXTURE0 + UNIT_PICTURES);
    glBindTexture(GL_TEXTURE_2D, canvas->thumbnails);
    canvas_tile(canvas, rect, uv, LAYER_THUMBNAIL - level, ~0U);
}
