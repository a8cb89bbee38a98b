#include "render/blocks.h"

#include "base/text.h"
#include "platform/window.h"

// The shared index buffer covers this many quads; a longer run is drawn in pieces.
enum { QUADS_A_DRAW = 1 << 14, MAX_PIECES = 128 };

// A software renderer holds every triangle in memory, and colours none, until it is told to flush.
// Flushing this often bounds that memory and lets its threads work while vertices are still shaded.
enum { QUADS_A_FLUSH = 4096 };

// As in block.vert.
#define PLANT_RANGE 64.0
#define FOLIAGE_DEPTH_RANGE 40.0

bool blocks_init(Blocks *blocks, bool fine, Error *error) {
    static const char *const variants[BLOCK_PROGRAMS] = {"", "CUTOUT", "TRANSLUCENT", "CASTER",
                                                         "CASTER CUTOUT"};
    *blocks = (Blocks){.flushes = window_draws_in_software()};
    for (int i = 0; i < (fine ? BLOCK_PROGRAMS : BLOCKS_SOLID_CASTER); i++) {
        char names[64] = "";
        text_append(names, sizeof names, "%s%s", variants[i],
                    fine && i < BLOCKS_SOLID_CASTER ? " SHADOWS SAMPLES" : "");
        blocks->programs[i] = program_build("block.vert", "block.frag", names, error);
        if (blocks->programs[i] == 0) return false;
        blocks->origins[i] = glGetUniformLocation(blocks->programs[i], "u_origin");
    }
    static const uint32_t corners[6] = {0, 1, 2, 0, 2, 3};
    uint32_t *indices = NEW_ARRAY(uint32_t, (size_t)6 * QUADS_A_DRAW);
    for (uint32_t i = 0; i < 6 * QUADS_A_DRAW; i++) indices[i] = i / 6 * 4 + corners[i % 6];
    glGenVertexArrays(1, &blocks->array);
    glBindVertexArray(blocks->array);
    glGenBuffers(1, &blocks->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, blocks->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof *indices * 6 * QUADS_A_DRAW, indices,
                 GL_STATIC_DRAW);
    free(indices);
    return true;
}

void blocks_free(Blocks *blocks) {
    for (int i = 0; i < BLOCK_PROGRAMS; i++) glDeleteProgram(blocks->programs[i]);
    glDeleteVertexArrays(1, &blocks->array);
    glDeleteBuffers(1, &blocks->indices);
    ARRAY_FREE(blocks->drawn);
    *blocks = (Blocks){0};
}

static int compare_steps(const void *a, const void *b) {
    const Drawn *first = a;
    const Drawn *second = b;
    return first->steps != second->steps
               ? COMPARE(first->steps, second->steps)
               : cell_compare(first->upload->place, second->upload->place);
}

static void choose(Blocks *blocks, const Uploads *uploads, const Frame *frame, mat4 clip_from_eye) {
    vec4 planes[6];
    glm_frustum_planes(clip_from_eye, planes);
    Vec3 eye = frame->camera.eye;
    Focus focus = world_focus(frame->world, eye);
    blocks->drawn.count = 0;
    for (size_t i = 0; i < uploads->shown.count; i++) {
        const Upload *upload = uploads->shown.items[i];
        vec3 corners[2];
        for (int axis = 0; axis < 3; axis++) {
            corners[0][axis] = (float)(upload->bounds.low.axis[axis] - 0.25 - eye.axis[axis]);
            corners[1][axis] = (float)(upload->bounds.high.axis[axis] + 1.25 - eye.axis[axis]);
        }
        // Far planes lose all precision when they are taken from the matrix, and are not needed.
        glm_vec4_copy(planes[GLM_NEAR], planes[GLM_FAR]);
        if (focus_distance(&focus, upload->bounds) > world_view_distance(frame->world) ||
            !glm_aabb_frustum(corners, planes))
            continue;
        Cell steps = cell_sub(upload->place, chunk_place(cell_of(eye)));
        ARRAY_PUSH(blocks->drawn, (Drawn){upload, abs(steps.x) + abs(steps.y) + abs(steps.z)});
    }
    ARRAY_SORT(blocks->drawn, compare_steps);
}

void blocks_choose(Blocks *blocks, const Uploads *uploads, Frame *frame) {
    choose(blocks, uploads, frame, frame->uniforms.clip_from_eye);
}

// A bit for each bucket that may hold a face turned toward the eye.
static unsigned buckets_facing(const Upload *upload, Vec3 eye) {
    unsigned buckets = 1U << BUCKET_LOOSE;
    for (int axis = 0; axis < 3; axis++) {
        buckets |= (unsigned)(eye.axis[axis] > upload->bounds.low.axis[axis] + 1)
                   << direction_along(axis, false);
        buckets |= (unsigned)(eye.axis[axis] < upload->bounds.high.axis[axis])
                   << direction_along(axis, true);
    }
    return buckets;
}

static void draw(const Blocks *blocks, Frame *frame, BlockProgram program, const Upload *upload,
                 Pass pass, unsigned buckets) {
    static const void *const from_start[MAX_PIECES] = {NULL};
    const UploadedPass *uploaded = &upload->passes[pass];
    GLsizei counts[MAX_PIECES];
    GLint firsts[MAX_PIECES];
    GLsizei pieces = 0;
    int drawn_before = frame->quads;
    const uint32_t *ends =
        upload->shows_caves || frame->in_cave ? &uploaded->starts[1] : uploaded->sunless;
    for (int bucket = 0; bucket < PASS_BUCKETS; bucket++) {
        int end = (buckets >> bucket & 1) != 0 ? (int)ends[bucket] : 0;
        for (int at = (int)uploaded->starts[bucket]; at < end && pieces < MAX_PIECES;
             at += QUADS_A_DRAW) {
            counts[pieces] = 6 * min_int(end - at, QUADS_A_DRAW);
            firsts[pieces] = 4 * ((GLint)uploaded->span.first + at);
            frame->quads += counts[pieces++] / 6;
        }
    }
    if (pieces == 0) return;
    Cell origin = cell_sub(chunk_origin(upload->place), cell_of(frame->camera.eye));
    glUniform3i(blocks->origins[program], origin.x, origin.y, origin.z);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts, GL_UNSIGNED_INT, from_start, pieces,
                                  firsts);
    frame->draw_calls++;
    if (blocks->flushes && frame->quads / QUADS_A_FLUSH != drawn_before / QUADS_A_FLUSH) glFlush();
}

static void use(const Blocks *blocks, BlockProgram program) {
    glUseProgram(blocks->programs[program]);
    glBindVertexArray(blocks->array);
}

void blocks_draw_casters(Blocks *blocks, const Uploads *uploads, Frame *frame) {
    choose(blocks, uploads, frame, frame->uniforms.shadow_from_eye);
    unsigned buckets = 1U << BUCKET_LOOSE;
    for (int axis = 0; axis < 3; axis++)
        buckets |= 1U << direction_along(axis, frame->uniforms.sun[axis] < 0);
    for (Pass pass = PASS_OPAQUE; pass <= PASS_CUTOUT; pass++) {
        BlockProgram program = pass == PASS_OPAQUE ? BLOCKS_SOLID_CASTER : BLOCKS_CUTOUT_CASTER;
        use(blocks, program);
        for (size_t i = 0; i < blocks->drawn.count; i++)
            draw(blocks, frame, program, blocks->drawn.items[i].upload, pass, buckets);
    }
}

// Near foliage is drawn from within as well, or its holes would show the sky straight through it.
// The shader drops the other faces that are turned away.
static void draw_cutouts(const Blocks *blocks, Frame *frame, const Upload *upload) {
    Vec3 eye = frame->camera.eye;
    double distance = box_distance(upload->bounds, eye);
    unsigned buckets = distance < FOLIAGE_DEPTH_RANGE ? ~0U : buckets_facing(upload, eye);
    draw(blocks, frame, BLOCKS_CUTOUT, upload, PASS_CUTOUT, buckets);
    if (distance < PLANT_RANGE) draw(blocks, frame, BLOCKS_CUTOUT, upload, PASS_PLANTS, ~0U);
}

void blocks_draw_solid(const Blocks *blocks, Frame *frame) {
    glEnable(GL_CULL_FACE);
    use(blocks, BLOCKS_SOLID);
    for (size_t i = 0; i < blocks->drawn.count; i++) {
        const Upload *upload = blocks->drawn.items[i].upload;
        draw(blocks, frame, BLOCKS_SOLID, upload, PASS_OPAQUE,
             buckets_facing(upload, frame->camera.eye));
    }
    glDisable(GL_CULL_FACE);
    use(blocks, BLOCKS_CUTOUT);
    for (size_t i = 0; i < blocks->drawn.count; i++)
        draw_cutouts(blocks, frame, blocks->drawn.items[i].upload);
}

void blocks_draw_translucent(const Blocks *blocks, Frame *frame) {
    use(blocks, BLOCKS_TRANSLUCENT);
    blend_set(BLEND_FILTER);
    for (size_t i = blocks->drawn.count; i-- > 0;) {
        draw(blocks, frame, BLOCKS_TRANSLUCENT, blocks->drawn.items[i].upload, PASS_TRANSLUCENT,
             ~0U);
    }
}
