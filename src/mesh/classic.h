// Expands quads into the arrays that most engines take: four vertices and six indices a face.
#pragma once

#include "mesh/cells.h"

enum { CLASSIC_PART_VERTICES = 65000 };

// All false is OpenGL's and glTF's convention; Unity's is left-handed and clockwise.
typedef struct ClassicOptions {
    bool left_handed;    // negates z
    bool clockwise;      // the order of a triangle's vertices as seen from outside
    bool split;          // parts of at most CLASSIC_PART_VERTICES vertices, with 16-bit indices
    bool v_up;           // v runs from the texture's bottom
    const Cell *offsets; // NULL, or what is added to the place of each quad
} ClassicOptions;

typedef struct ClassicPart {
    size_t face_count;
    float (*positions)[3]; // from the chunk's origin
    float (*uvs)[2];       // from the texture's top left; they pass 1 where it repeats
    float (*normals)[3];
    uint8_t *occlusions;     // one a vertex
    uint16_t *textures;      // one a face
    uint32_t *indices;       // NULL when split
    uint16_t *short_indices; // NULL when not
} ClassicPart;

typedef ARRAY(ClassicPart) ClassicMesh;

// `faces` is what the quads name. `cells`, which they were made from, is read for liquids alone.
ClassicMesh classic_mesh_expand(const Face *faces, const MeshCells *cells, const Quad *quads,
                                size_t count, ClassicOptions options);
void classic_mesh_free(ClassicMesh *mesh);
