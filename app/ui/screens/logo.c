#include "ui/screens/logo.h"

enum { ROWS = 5, COLUMNS = 34 };

// Blocks: g is grass and the dirt under it, s stone, and o gold.
// clang-format off
static const char PLAN[ROWS][COLUMNS + 1] = {
    "gggg ggg g   g gggg  oo  g    ggg",
    "g     g   g g  g    o  o g    g  g",
    "ssss  s    s   sss  o  o s    s  s",
    "   s  s   s s  s    o  o s    s  s",
    "ssss sss s   s s     oo  ssss sss",
};
// clang-format on

// How far the backs of the blocks show, up and to the right.
#define DEPTH 0.38

static void add_face(Canvas *canvas, double x, double y, const double edges[4], int texture,
                     double shade) {
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        int across = i == 1 || i == 2;
        int down = i / 2;
        corners[i] = (Corner){x + across * edges[0] + down * edges[2],
                              y + across * edges[1] + down * edges[3], 0.002 + 0.996 * across,
                              0.002 + 0.996 * down, colour_shaded(0xffffff, shade)};
    }
    canvas_quad(canvas, corners, texture);
}

double logo_draw(Canvas *canvas, const Content *content, Rect box) {
    double side = canvas_snap(canvas, box.width / (COLUMNS + DEPTH) - 0.5 / canvas->scale);
    double depth = canvas_snap(canvas, side * DEPTH);
    for (int row = ROWS; row-- > 0;) {
        for (int column = 0; PLAN[row][column] != '\0'; column++) {
            char letter = PLAN[row][column];
            const char *name = letter == 'o'   ? "gold_block"
                               : letter == 's' ? "marble"
                               : row == 0      ? "grass"
                                               : "dirt";
            Error missing;
            const Block *block = letter != ' ' ? content_find_block(content, name, &missing) : NULL;
            if (block == NULL) continue;
            const int *textures = block->guises->textures;
            double x = canvas_snap(canvas, box.x) + column * side;
            double y = canvas_snap(canvas, box.y) + depth + row * side;
            add_face(canvas, x + depth, y - depth, (const double[]){side, 0, -depth, depth},
                     textures[TEXTURE_TOP], row == 0 ? 1 : 0.7);
            add_face(canvas, x + side, y, (const double[]){depth, -depth, 0, side},
                     textures[TEXTURE_SIDE], 0.5);
            add_face(canvas, x, y, (const double[]){side, 0, 0, side}, textures[TEXTURE_SIDE], 1);
        }
    }
    return ROWS * side + depth;
}
