#include "render/terrain/lod_drawer.h"

enum { KEPT_PICTURES = 32 };

// Pixels: a block that is narrower gets the mean colour of its texture.
#define LEAST_TEXTURED 2.0

typedef struct FarUpload {
    uint64_t version, drawn;
    Span span;
} FarUpload;

static MapKey key_of(uint64_t version) {
    return (MapKey){(int32_t)(version & INT32_MAX), (int32_t)(version >> 31), 0, 0};
}

static bool build(LodProgram *program, const char *fragment_file, const char *variant,
                  Error *error) {
    program->name = program_build("far.vert", fragment_file, variant, error);
    if (program->name == 0) return false;
    program->origin = glGetUniformLocation(program->name, "u_origin");
    program->lattice = glGetUniformLocation(program->name, "u_lattice");
    program->flooded = glGetUniformLocation(program->name, "u_flooded");
    return true;
}

bool lod_drawer_init(LodDrawer *far, Error *error) {
    *far = (LodDrawer){0};
    return build(&far->textured, "far.frag", "", error) &&
           build(&far->plain, "colour.frag", "PLAIN", error);
}

void lod_drawer_free(LodDrawer *far) {
    glDeleteProgram(far->textured.name);
    glDeleteProgram(far->plain.name);
    MAP_EACH (FarUpload, upload, &far->by_version) {
        free(upload);
    }
    map_free(&far->by_version);
}

void lod_drawer_forget(LodDrawer *far, QuadPool *pool) {
    MAP_EACH (FarUpload, upload, &far->by_version) {
        quad_pool_return(pool, &upload->span);
    }
}

static Span require_upload(LodDrawer *far, QuadPool *pool, const FarView *view) {
    FarUpload *upload = map_get(&far->by_version, key_of(view->version));
    if (upload == NULL) {
        upload = NEW(FarUpload);
        upload->version = view->version;
        map_put(&far->by_version, key_of(view->version), upload);
    }
    if (upload->span.count == 0) {
        upload->span = quad_pool_take(pool, view->mesh.starts[FAR_BUCKETS]);
        quad_pool_write(pool, upload->span.first, view->mesh.quads, upload->span.count);
    }
    upload->drawn = far->pictures;
    return upload->span;
}

// As far.vert has it.
static void place_lattice(Lattice *lattice, const Frame *frame, const FarView *view, int sea) {
    lattice->faces = NULL;
    lattice->two_sided = 0;
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i <= CHUNK_SIDE; i++) {
            int plane = chunk_origin(view->place).axis[axis] + i;
            double at = abs(plane) == sea ? COMPARE(plane, 0) * (double)frame->uniforms.body[0]
                                          : (double)plane * (1 << view->level);
            lattice->planes[axis][i] = (float)(at - frame->camera.eye.axis[axis]);
        }
    }
}

static void draw_view(LodDrawer *far, const LodProgram *program, QuadPool *pool, QuadDrawer *drawer,
                      Frame *frame, const FarView *view) {
    int size = 1 << view->level;
    Cell first = chunk_origin(view->place);
    Box cells = {cell_add(view->mesh.bounds.low, first), cell_add(view->mesh.bounds.high, first)};
    // The plane of the sea moves by up to half a cell.
    Box blocks = box_grow(coarse_blocks(cells, view->level), size / 2);
    if (!frame_sees(frame, blocks) || !quad_drawer_sees(drawer, frame, blocks)) return;
    Span span = require_upload(far, pool, view);
    unsigned facing = directions_facing(blocks, frame->camera.eye);
    unsigned walls = 0;
    Box inner = box_grow(far_view_box(view), -size / 2);
    EACH_DIRECTION (side) {
        int axis = direction_axis(side);
        double along = frame->camera.eye.axis[axis];
        walls |= (unsigned)(direction_sign(side) > 0 ? along > inner.high.axis[axis]
                                                     : along < inner.low.axis[axis])
                 << side;
    }
    unsigned buckets = facing | (walls & view->walls) << FAR_WALLS;
    QuadBatch runs;
    runs.count = 0;
    for (int bucket = 0; bucket < FAR_BUCKETS && span.count > 0; bucket++) {
        if ((buckets >> bucket & 1) != 0) {
            quad_batch_add(&runs, span.first + view->mesh.starts[bucket],
                           span.first + view->mesh.starts[bucket + 1]);
        }
    }
    if (runs.count == 0) return;
    vec4 origin;
    vec4_set(origin, vec3_sub(vec3_scale(cell_corner(first), size), frame->camera.eye), size);
    glUniform4fv(program->origin, 1, origin);
    const Land *land = client_land(frame->client, frame->body);
    int sea = coarse_sea_plane(land, view->level);
    glUniform4i(program->lattice, first.x, first.y, first.z, sea);
    glUniform1i(program->flooded, view->level == 1 && land_has_sea(land));
    Lattice lattice;
    if (drawer->occlusion.on) place_lattice(&lattice, frame, view, sea);
    quad_batch_draw(&runs, drawer, frame, &lattice);
}

void lod_drawer_draw(LodDrawer *far, QuadPool *pool, QuadDrawer *drawer, Frame *frame) {
    size_t count = 0;
    FarView *const *views = scenery_far_views(client_scenery(frame->client), frame->body, &count);
    double plain_from =
        frame->height / (2 * tan(frame->field_of_view * M_PI / 360)) / LEAST_TEXTURED;
    glEnable(GL_CULL_FACE);
    for (int plain = 0; plain < 2; plain++) {
        const LodProgram *program = plain ? &far->plain : &far->textured;
        glUseProgram(program->name);
        for (size_t i = 0; i < count; i++) {
            // Those of level 1 border on the chunks, and need far.frag for their walls.
            bool is_plain = views[i]->level > 1 &&
                            box_distance(far_view_box(views[i]), frame->camera.eye) > plain_from;
            if (is_plain == plain) draw_view(far, program, pool, drawer, frame, views[i]);
        }
    }
    glDisable(GL_CULL_FACE);
}

void lod_drawer_sweep(LodDrawer *far, QuadPool *pool) {
    // What is out of sight is not worth growing the pool for.
    uint64_t kept = quad_pool_room(pool) < pool->capacity / 2 ? 1 : KEPT_PICTURES;
    ARRAY(FarUpload *) gone = {0};
    MAP_EACH (FarUpload, upload, &far->by_version) {
        if (far->pictures - upload->drawn >= kept) ARRAY_PUSH(gone, upload);
    }
    for (size_t i = 0; i < gone.count; i++) {
        map_remove(&far->by_version, key_of(gone.items[i]->version));
        quad_pool_return(pool, &gone.items[i]->span);
        free(gone.items[i]);
    }
    ARRAY_FREE(gone);
    far->pictures++;
}
