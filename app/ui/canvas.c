#include "ui/canvas.h"

#include <string.h>

#include "base/text.h"
#include "render/program.h"
#include "ui/font.h"

enum { LAYER_GLYPH = -1, LAYER_NONE = -2, LABEL_LINES = 32, LINE_SIZE = 512 };

typedef struct Vertex {
    float x, y, u, v, layer, colour[4];
} Vertex;

struct Canvas {
    const Content *content;
    const LookTable *looks;
    Font *font;
    GLuint program;
    Stream stream;
    int width, height;
    double scale;
    ARRAY(Vertex) vertices;
};

Canvas *canvas_create(const Content *content, const LookTable *looks, Error *error) {
    Canvas *canvas = NEW(Canvas);
    *canvas = (Canvas){.content = content,
                       .looks = looks,
                       .stream = stream_create((const int[]){2, 3, 4, 0}),
                       .scale = 1};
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
    stream_destroy(&canvas->stream);
    ARRAY_FREE(canvas->vertices);
    free(canvas);
}

void canvas_begin(Canvas *canvas, int width, int height) {
    canvas->width = width;
    canvas->height = height;
    canvas->scale = fmin(fmax(1, height / 720.0), fmin(width / 640.0, height / 480.0));
    canvas->vertices.count = 0;
}

void canvas_end(Canvas *canvas) {
    glDisable(GL_DEPTH_TEST);
    blend_set(BLEND_ALPHA);
    glUseProgram(canvas->program);
    glUniform2f(glGetUniformLocation(canvas->program, "u_screen"), (float)canvas->width,
                (float)canvas->height);
    stream_draw(&canvas->stream, canvas->vertices.items, canvas->vertices.count, sizeof(Vertex));
}

Rect canvas_screen(const Canvas *canvas) {
    return (Rect){0, 0, canvas->width / canvas->scale, canvas->height / canvas->scale};
}

double canvas_scale(const Canvas *canvas) { return canvas->scale; }

static Vertex vertex_at(double x, double y, double u, double v, int layer, Colour colour) {
    Vertex vertex = {(float)x, (float)y, (float)u, (float)v, (float)layer, {0}};
    for (int i = 0; i < 4; i++) vertex.colour[i] = (float)(colour >> (24 - 8 * i) & 255) / 255;
    return vertex;
}

static void add_quad(Canvas *canvas, const Vertex corners[4]) {
    static const int order[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; i++) ARRAY_PUSH(canvas->vertices, corners[order[i]]);
}

// `at` is in pixels.
static void add_rect(Canvas *canvas, Rect at, Rect uv, int layer, Colour colour) {
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        int right = i == 1 || i == 2;
        int down = i / 2;
        corners[i] = vertex_at(round(at.x + right * at.width), round(at.y + down * at.height),
                               uv.x + right * uv.width, uv.y + down * uv.height, layer, colour);
    }
    add_quad(canvas, corners);
}

static Rect in_pixels(const Canvas *canvas, Rect rect) {
    double scale = canvas->scale;
    return (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    add_rect(canvas, in_pixels(canvas, rect), rect, LAYER_NONE, colour);
}

void canvas_frame(Canvas *canvas, Rect rect, double thickness, Colour colour) {
    Rect inner = rect_grow(rect, -thickness);
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, inner.y + inner.height, rect.width, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, inner.y, thickness, inner.height}, colour);
    canvas_fill(canvas, (Rect){inner.x + inner.width, inner.y, thickness, inner.height}, colour);
}

static const Glyph *next_glyph(Canvas *canvas, const char **text, double size) {
    return font_glyph(canvas->font, text_next_character(text),
                      max_int(1, (int)lround(size * canvas->scale)));
}

double canvas_text_width(Canvas *canvas, const char *text, double size) {
    double width = 0;
    while (*text != '\0') width += next_glyph(canvas, &text, size)->advance;
    return width / canvas->scale;
}

void canvas_text(Canvas *canvas, double x, double y, Align align, double size, Colour colour,
                 const char *text) {
    double start = (x - canvas_text_width(canvas, text, size) * (int)align / 2) * canvas->scale;
    for (int shadow = 1; shadow >= 0; shadow--) {
        double pen = start + shadow;
        double baseline = round((y + size) * canvas->scale) + shadow;
        for (const char *at = text; *at != '\0';) {
            const Glyph *glyph = next_glyph(canvas, &at, size);
            add_rect(canvas,
                     (Rect){round(pen) + glyph->left, baseline - glyph->top, glyph->width,
                            glyph->height},
                     (Rect){glyph->x, glyph->y, glyph->width, glyph->height}, LAYER_GLYPH,
                     shadow ? (colour & 255) * 3 / 4 : colour);
            pen += glyph->advance;
        }
    }
}

// Copies as much as fits into `line`, ending at a space if it can, and steps past it.
static void cut_line(Canvas *canvas, const char **text, double size, double width,
                     char line[LINE_SIZE]) {
    const char *end = *text;
    const char *after_space = NULL;
    for (const char *at = end; *at != '\0' && at - *text < LINE_SIZE - 4; end = at) {
        width -= next_glyph(canvas, &at, size)->advance / canvas->scale;
        if (width < 0 && end > *text) break;
        if (*end == ' ') after_space = at;
    }
    if (*end != '\0' && after_space != NULL) end = after_space;
    line[0] = '\0';
    text_append(line, LINE_SIZE, "%.*s", (int)(end - *text), *text);
    *text = end;
}

double canvas_label(Canvas *canvas, double x, double bottom, Align align, double size,
                    Colour colour, const char *text) {
    char lines[LABEL_LINES][LINE_SIZE];
    int count = 0;
    double width = 0;
    for (; *text != '\0' && count < LABEL_LINES; count++) {
        cut_line(canvas, &text, size, canvas_screen(canvas).width - 48, lines[count]);
        width = fmax(width, canvas_text_width(canvas, lines[count], size));
    }
    double top = bottom - count * size * 1.35 - 8;
    if (count > 0)
        canvas_fill(canvas, (Rect){x - width * (int)align / 2 - 8, top, width + 16, bottom - top},
                    0x14182400U | (colour & 255) * 3 / 4);
    for (int i = 0; i < count; i++)
        canvas_text(canvas, x, top + 4 + i * size * 1.35, align, size, colour, lines[i]);
    return count > 0 ? top : bottom;
}

static Colour shaded(uint32_t tint, double shade) {
    Colour colour = 255;
    for (int shift = 0; shift < 24; shift += 8)
        colour |= (Colour)((tint >> shift & 255) * shade) << (shift + 8);
    return colour;
}

static double nearness(const Face *face) {
    const float *low = face->vertices[0].position;
    const float *high = face->vertices[2].position;
    return low[0] + high[0] + low[1] + high[1] - low[2] - high[2];
}

static int compare_nearness(const void *a, const void *b) {
    return COMPARE(nearness(a), nearness(b));
}

// The block as seen from above its +x, -z corner; `at` is in pixels.
static void add_model(Canvas *canvas, Rect at, Look look) {
    static const double shades[DIRECTION_COUNT] = {[PLUS_Y] = 1, [PLUS_X] = 0.84, [MINUS_Z] = 0.68};
    const LookInfo *info = &canvas->looks->infos[look];
    Face faces[MAX_BLOCK_FACES];
    memcpy(faces, &canvas->looks->faces.items[info->first_face], info->face_count * sizeof(Face));
    qsort(faces, info->face_count, sizeof(Face), compare_nearness);
    for (const Face *face = faces; face < faces + info->face_count; face++) {
        if (shades[face->direction] == 0 ||
            (face->link != PART_ALWAYS && direction_axis(face->link) != 0))
            continue;
        Vertex corners[4];
        for (int i = 0; i < 4; i++) {
            const float *p = face->vertices[i].position;
            corners[i] = vertex_at(at.x + at.width * (0.5 + 0.45 * (1 - p[0] - p[2])),
                                   at.y + at.height * (0.775 - 0.55 * p[1] + 0.225 * (p[0] - p[2])),
                                   clamp(face->vertices[i].uv[0], 0.002, 0.998),
                                   clamp(face->vertices[i].uv[1], 0.002, 0.998), face->texture,
                                   shaded(face->tint, shades[face->direction]));
        }
        add_quad(canvas, corners);
    }
}

void canvas_icon(Canvas *canvas, Rect rect, State item) {
    const Block *block = content_block(canvas->content, item);
    Rect at = in_pixels(canvas, rect);
    Rect whole = {0, 0, 1, 1};
    int side = block->textures[TEXTURE_SIDE];
    // Thin things read better flat.
    switch (block->shape) {
    case SHAPE_NONE: break;
    case SHAPE_DOOR:
        add_rect(canvas, (Rect){at.x + at.width / 4, at.y, at.width / 2, at.height / 2}, whole,
                 block->textures[TEXTURE_TOP], ~0U);
        add_rect(canvas,
                 (Rect){at.x + at.width / 4, at.y + at.height / 2, at.width / 2, at.height / 2},
                 whole, side, ~0U);
        break;
    case SHAPE_TORCH: add_rect(canvas, at, (Rect){0.125, 0.25, 0.75, 0.75}, side, ~0U); break;
    case SHAPE_LANTERN:
        add_rect(canvas, rect_grow(at, -at.width / 8), (Rect){0.25, 0.5, 0.5, 0.5}, side, ~0U);
        break;
    case SHAPE_PLANT:
    case SHAPE_PANE:
    case SHAPE_LADDER:
        add_rect(canvas, rect_grow(at, -at.width / 18), whole, side, shaded(block->tint, 1));
        break;
    default:
        if (block->shape == SHAPE_STAIRS)
            item = block_state(block, orientation_make(PLUS_Y, PLUS_Z), 0);
        add_model(canvas, at, canvas->looks->of_state[PLUS_Y][item]);
    }
}
