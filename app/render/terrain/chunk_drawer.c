#include "render/terrain/chunk_drawer.h"

#include "base/text.h"

// As in block.vert.
#define BORDER_RANGE 14
#define PLANT_RANGE 64.0
#define FOLIAGE_DEPTH_RANGE 40.0

bool chunk_drawer_init(ChunkDrawer *blocks, QuadDrawer *drawer, bool fine, Error *error) {
    static const char *const variants[BLOCK_PROGRAMS] = {
        "", "BORDER", "CUTOUT", "TRANSLUCENT", "CASTER", "CASTER CUTOUT"};
    *blocks = (ChunkDrawer){.drawer = drawer};
    for (int i = 0; i < (fine ? BLOCK_PROGRAMS : BLOCKS_SOLID_CASTER); i++) {
        char names[64] = "";
        text_append(names, sizeof names, "%s%s", variants[i],
                    fine && i < BLOCKS_SOLID_CASTER ? " SHADOWS SAMPLES" : "");
        blocks->programs[i] = program_build("block.vert", "block.frag", names, error);
        if (blocks->programs[i] == 0) return false;
        blocks->origins[i] = glGetUniformLocation(blocks->programs[i], "u_origin");
    }

    return true;
}

void chunk_drawer_free(ChunkDrawer *blocks) {
    for (int i = 0; i < BLOCK_PROGRAMS; i++) glDeleteProgram(blocks->programs[i]);

    ARRAY_FREE(blocks->drawn);
    *blocks = (ChunkDrawer){0};
}

static int compare_steps(const void *a, const void *b) {
    const VisibleChunk *first = a;
    const VisibleChunk *second = b;
    return first->steps != second->steps
               ? COMPARE(first->steps, second->steps)
               : cell_compare(first->upload->place, second->upload->place);
}

// Past the flat world's horizon.
static bool is_lost_in_haze(const Frame *frame, Box cells) {
    Vec3 level_eye = vec3_of(frame->camera.eye.x, cells.low.y, frame->camera.eye.z);
    return frame_body(frame)->space.flat &&
           box_distance(cells, level_eye) > frame->uniforms.body[3];
}

static void choose(ChunkDrawer *blocks, const ChunkUploads *uploads, const Frame *frame,
                   mat4 clip_from_eye) {
    vec4 planes[6];
    glm_frustum_planes(clip_from_eye, planes);
    Vec3 eye = frame->camera.eye;

    blocks->drawn.count = 0;
    for (size_t i = 0; i < uploads->shown.count; i++) {
        const ChunkUpload *upload = uploads->shown.items[i];
        if (is_lost_in_haze(frame, upload->bounds)) continue;
        vec3 corners[2];
        for (int axis = 0; axis < 3; axis++) {
            corners[0][axis] = (float)(upload->bounds.low.axis[axis] - 0.25 - eye.axis[axis]);
            corners[1][axis] = (float)(upload->bounds.high.axis[axis] + 1.25 - eye.axis[axis]);
        }
        // Far planes lose all precision when they are taken from the matrix, and are not needed.
        glm_vec4_copy(planes[GLM_NEAR], planes[GLM_FAR]);
        if (!glm_aabb_frustum(corners, planes)) continue;
        Cell steps = cell_sub(upload->place, chunk_place(cell_of(eye)));
        ARRAY_PUSH(blocks->drawn,
                   (VisibleChunk){upload, abs(steps.x) + abs(steps.y) + abs(steps.z)});
    }
    ARRAY_SORT(blocks->drawn, compare_steps);
}

void chunk_drawer_choose(ChunkDrawer *blocks, const ChunkUploads *uploads, Frame *frame) {
    choose(blocks, uploads, frame, frame->uniforms.clip_from_eye);
}

// A bit for each bucket that may hold a face turned toward the eye.
static unsigned buckets_facing(const ChunkUpload *upload, Vec3 eye) {
    return 1U << BUCKET_LOOSE | directions_facing(upload->bounds, eye);
}

static void place_lattice(Lattice *lattice, const Frame *frame, const ChunkUpload *upload,
                          Pass pass) {
    lattice->faces = scenery_appearances(client_scenery(frame->client))->faces.items;
    lattice->two_sided = pass == PASS_CUTOUT ? FOLIAGE_DEPTH_RANGE + 2 : 0;
    Vec3 low = vec3_sub(cell_corner(chunk_origin(upload->place)), frame->camera.eye);
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i <= CHUNK_SIDE; i++)
            lattice->planes[axis][i] = (float)(low.axis[axis] + i);
    }
}

static void draw(const ChunkDrawer *blocks, Frame *frame, BlockProgram program,
                 const ChunkUpload *upload, Pass pass, unsigned buckets) {
    const UploadedPass *uploaded = &upload->passes[pass];
    QuadBatch runs;
    runs.count = 0;
    const uint32_t *ends =
        upload->shows_caves || frame->in_cave ? &uploaded->starts[1] : uploaded->sunless;
    for (int bucket = 0; bucket < PASS_BUCKETS; bucket++) {
        if ((buckets >> bucket & 1) != 0) {
            quad_batch_add(&runs, uploaded->span.first + uploaded->starts[bucket],
                           uploaded->span.first + ends[bucket]);
        }
    }
    if (runs.count == 0 || !quad_drawer_sees(blocks->drawer, frame, upload->bounds)) return;
    Cell origin = cell_sub(chunk_origin(upload->place), cell_of(frame->camera.eye));
    glUniform3i(blocks->origins[program], origin.x, origin.y, origin.z);
    Lattice lattice;
    if (blocks->drawer->occlusion.on) place_lattice(&lattice, frame, upload, pass);
    quad_batch_draw(&runs, blocks->drawer, frame, &lattice);
}

void chunk_drawer_draw_casters(ChunkDrawer *blocks, const ChunkUploads *uploads, Frame *frame) {
    choose(blocks, uploads, frame, frame->uniforms.shadow_from_eye);
    unsigned buckets = 1U << BUCKET_LOOSE;
    for (int axis = 0; axis < 3; axis++)
        buckets |= 1U << direction_along(axis, frame->uniforms.light[axis] < 0);
    for (Pass pass = PASS_OPAQUE; pass <= PASS_CUTOUT; pass++) {
        BlockProgram program = pass == PASS_OPAQUE ? BLOCKS_SOLID_CASTER : BLOCKS_CUTOUT_CASTER;
        glUseProgram(blocks->programs[program]);
        for (size_t i = 0; i < blocks->drawn.count; i++)
            draw(blocks, frame, program, blocks->drawn.items[i].upload, pass, buckets);
    }
}

// Near foliage is drawn from within as well, or its holes would show the sky straight through it.
// The shader drops the other faces that are turned away.
static void draw_cutouts(const ChunkDrawer *blocks, Frame *frame, const ChunkUpload *upload) {
    Vec3 eye = frame->camera.eye;
    double distance = box_distance(upload->bounds, eye);
    unsigned buckets = distance < FOLIAGE_DEPTH_RANGE ? ~0U : buckets_facing(upload, eye);
    draw(blocks, frame, BLOCKS_CUTOUT, upload, PASS_CUTOUT, buckets);
    if (distance < PLANT_RANGE) draw(blocks, frame, BLOCKS_CUTOUT, upload, PASS_PLANTS, ~0U);
}

// Only a chunk with a border near the eye pays for showing it.
static BlockProgram solid_program(const Frame *frame, const ChunkUpload *upload) {
    Box around = box_grow(box_of_cell(cell_of(frame->camera.eye)), BORDER_RANGE);
    Box near = box_intersect(around, box_grow(upload->bounds, 1));
    if (box_is_empty(near)) return BLOCKS_SOLID;
    unsigned regions = space_regions(&frame_body(frame)->space, near);
    return (regions & (regions - 1)) != 0 ? BLOCKS_BORDER : BLOCKS_SOLID;
}

static void draw_band(const ChunkDrawer *blocks, Frame *frame, const VisibleChunk *first,
                      const VisibleChunk *end) {
    glEnable(GL_CULL_FACE);
    BlockProgram used = BLOCK_PROGRAMS;
    for (const VisibleChunk *drawn = first; drawn < end; drawn++) {
        BlockProgram program = solid_program(frame, drawn->upload);
        if (program != used) glUseProgram(blocks->programs[program]);
        used = program;
        draw(blocks, frame, program, drawn->upload, PASS_OPAQUE,
             buckets_facing(drawn->upload, frame->camera.eye));
    }
    glDisable(GL_CULL_FACE);
    glUseProgram(blocks->programs[BLOCKS_CUTOUT]);
    for (const VisibleChunk *drawn = first; drawn < end; drawn++)
        draw_cutouts(blocks, frame, drawn->upload);
}

// For occlusion culling it goes outward in bands, so that near trees hide the hills behind them.
void chunk_drawer_draw_solid(const ChunkDrawer *blocks, Frame *frame) {
    const VisibleChunk *drawn = blocks->drawn.items;
    for (size_t first = 0, end = 0; first < blocks->drawn.count; first = end) {
        while (end < blocks->drawn.count &&
               (!blocks->drawer->occlusion.on || drawn[end].steps == drawn[first].steps))
            end++;
        draw_band(blocks, frame, &drawn[first], &drawn[end]);
    }
}

void chunk_drawer_draw_translucent(const ChunkDrawer *blocks, Frame *frame) {
    glUseProgram(blocks->programs[BLOCKS_TRANSLUCENT]);
    blend_set(BLEND_FILTER);
    for (size_t i = blocks->drawn.count; i-- > 0;) {
        draw(blocks, frame, BLOCKS_TRANSLUCENT, blocks->drawn.items[i].upload, PASS_TRANSLUCENT,
             ~0U);
    }
}
