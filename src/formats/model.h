// A model: the occupied cells of a build, in a right-handed frame with Y up, and the files that it
// comes from and goes to. Memory follows the occupied cells, at 16 bytes each, and not their box.
// Models share nothing but the content, so any thread may work on one.
//
//     Model *model = model_create();              Model *model = model_read(path, ...);
//     model_add(model, cell, state, &error);      for (size_t i = 0; i < model->cells.count; i++)
//     model_finish(model, progress, &error);          use(model_cell(model, i),
//     model_write(model, path, ...);                      model_state(model, i));
#pragma once

#include "base/progress.h"
#include "content/foreign.h"
#include "formats/report.h"

enum {
    MODEL_MAX_CELLS = 1 << 26, // occupied, counted before overlaps are dropped
    MODEL_MAX_SIDE = 1 << 22,
    MODEL_MAX_MATERIALS = 65535,
    MODEL_MAX_FILE = 1 << 29,     // bytes
    MODEL_MAX_UNPACKED = 1 << 28, // bytes
    MODEL_MAX_NESTING = 256,      // of scene nodes, and of NBT tags
    MODEL_MAX_NODES = 1 << 19,
    MODEL_MAX_INSTANCES = 1 << 21, // nodes, each counted as often as the scene uses it
    MODEL_MAX_TAGS = 1 << 24,      // of NBT
    MODEL_MAX_RECORDS = 1 << 23,   // chunks, frames and attributes of a .vox
};

// What cells are made of: an exact colour, or a block.
typedef struct ModelMaterial {
    State state;      // what it is in a world whose up is +Y; for a colour, the nearest paint
    bool is_colour;   // `colour` is what the file said
    bool is_unknown;  // the pack has no block for `name`, and `state` is the stand-in
    uint32_t colour;  // 0xRRGGBB, in sRGB
    char *name;       // as another game wrote it, properties included; or NULL
    ForeignGame game; // whose name that is
    size_t count;     // of cells, once the model is finished; it may be 0
} ModelMaterial;

typedef struct ModelCell {
    Cell cell;
    uint32_t material;
} ModelCell;

typedef ARRAY(ModelCell) ModelCells;

typedef struct Model {
    Cell size;        // of the tight box, whose least corner is 0 0 0; zero if there are no cells
    ModelCells cells; // each once, in the order of cell_compare
    ARRAY(ModelMaterial) materials;
    int data_version;    // the Minecraft version that its names are from, or 0
    uint32_t *of_states; // until it is finished: each state's material + 1
} Model;

Model *model_create(void);
void model_destroy(Model *model);

// Makes room for that many more cells, unless they are past the limit or there is no memory.
bool model_reserve(Model *model, uint64_t cells, Error *error);

// Cells come in any order and from any origin, and the last at a place stands. Air is left out.
bool model_add(Model *model, Cell cell, State state, Error *error);

// Sorts the cells and moves the least corner of their box to 0 0 0. Nothing is added afterwards.
bool model_finish(Model *model, Progress progress, Error *error);

static inline Cell model_cell(const Model *model, size_t index) {
    return model->cells.items[index].cell;
}

// Never air. A natural stance means upright in +Y.
static inline State model_state(const Model *model, size_t index) {
    return model->materials.items[model->cells.items[index].material].state;
}

// The faces between an occupied cell and an empty one.
size_t model_exposed_faces(const Model *model);

// Reports the colours that model_state does not give exactly.
void model_report_paint(const Model *model, ModelReport *report);

// Whether a file begins as a model does, or else is named as one and is no world.
bool model_is_file(const char *path);

// Reads .vox, .schem or .mts, told by content, and reports its unknown names. The model is
// finished. It is read whole or not at all.
Model *model_read(const char *path, const Content *content, ModelReport *report, Progress progress,
                  Error *error);
Model *model_decode(const void *bytes, size_t size, const Content *content, Error *error);

// How blocks are drawn in a .glb. The two agree where every block is an opaque cube.
typedef enum ModelGeometry {
    MODEL_CUBES,  // each cell is a cube, so the area is that of the exposed faces
    MODEL_SHAPES, // stairs are stairs, and glass shows what is behind it
} ModelGeometry;

// Whether the ending of a path, in any letter case, is .vox, .schem or .glb.
bool model_check_ending(const char *path, Error *error);

// Writes a finished model in the format of the ending, and reports what the format cannot hold.
// A file that is there is replaced whole or not at all.
bool model_write(const Model *model, const char *path, const Content *content,
                 ModelGeometry geometry, ModelReport *report, Progress progress, Error *error);
