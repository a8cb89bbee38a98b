#include "render/models/model_drawer.h"

// Binding 0 has the frame's uniforms.
enum { BINDS_BINDING = 1, TILE_VERTICES = 6 };

static GLuint upload_texture(const Image *image, bool crisp) {
    GLuint texture = texture_create(UNIT_COLOUR_MAP, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, crisp ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    crisp ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    if (!crisp) glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void gpu_model_upload(GpuModel *gpu, const SkinnedModel *model) {
    *gpu = (GpuModel){.model = model,
                      .vertices = vertex_stream_create((const int[]){3, 3, 3, 3, 4, 4, 0})};
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(model->vertices.count * sizeof(SkinVertex)),
                 model->vertices.items, GL_STATIC_DRAW);
    glGenBuffers(1, &gpu->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(model->indices.count * sizeof(uint32_t)),
                 model->indices.items, GL_STATIC_DRAW);
    for (size_t i = 0; i < model->textures.count; i++)
        gpu->textures[i] =
            upload_texture(&model->textures.items[i].image, model->textures.items[i].crisp);
}

void gpu_model_free(GpuModel *gpu) {
    vertex_stream_destroy(&gpu->vertices);
    glDeleteBuffers(1, &gpu->indices);
    glDeleteTextures(MODEL_MAX_TEXTURES, gpu->textures);
    *gpu = (GpuModel){0};
}

static bool prepare_pass(ModelDrawer *models, ModelPass pass, Error *error) {
    static const char *const variants[MODEL_PASSES][2] = {
        {"", "SKINNED"},
        {"SHADOWS SAMPLES", "SKINNED SHADOWS SAMPLES"},
        {"CASTER", "SKINNED CASTER"}};
    if (models->vertices == NULL) {
        models->capacity = (size_t)MAX_TILES * TILE_VERTICES;
        models->vertices = NEW_ARRAY(PropVertex, models->capacity);
        models->props = vertex_stream_create((const int[]){3, 3, 3, 3, 3, 0});
        models->white = upload_texture(&(Image){1, 1, (uint8_t[]){255, 255, 255, 255}}, true);
        glGenBuffers(1, &models->binds);
    }
    for (int skinned = 0; skinned < 2; skinned++) {
        GLuint *program = &models->programs[pass][skinned];
        if (*program != 0) continue;
        *program = program_build("model.vert", "model.frag", variants[pass][skinned], error);
        if (*program == 0) return false;
        if (skinned)
            glUniformBlockBinding(*program, glGetUniformBlockIndex(*program, "Binds"),
                                  BINDS_BINDING);
    }
    return true;
}

bool model_drawer_prepare(ModelDrawer *models, bool fine, Error *error) {
    return prepare_pass(models, fine ? MODELS_FINE : MODELS_PLAIN, error) &&
           (!fine || prepare_pass(models, MODELS_CASTER, error));
}

void model_drawer_free(ModelDrawer *models) {
    for (int i = 0; i < 2 * MODEL_PASSES; i++) glDeleteProgram(models->programs[i / 2][i % 2]);
    glDeleteBuffers(1, &models->binds);
    glDeleteTextures(1, &models->white);
    vertex_stream_destroy(&models->props);
    free(models->vertices);
}

static void set_uniform(GLuint program, const char *name, Vec3 value) {
    glUniform3f(glGetUniformLocation(program, name), (float)value.x, (float)value.y,
                (float)value.z);
}

static void bind_texture(const ModelDrawer *models, const GpuModel *gpu, TextureUnit unit,
                         int map) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, map != NO_MODEL_TEXTURE ? gpu->textures[map] : models->white);
}

static void upload_binds(const ModelDrawer *models, const SkeletonPose *skeleton, size_t count,
                         Affine place) {
    vec4 rows[MODEL_MAX_BINDS][3] = {0};
    for (size_t i = 0; i < count; i++) {
        Affine bind = affine_then(skeleton->binds[i], place);
        for (int row = 0; row < 3; row++) {
            vec4_set(
                rows[i][row],
                vec3_of(bind.axes[0].axis[row], bind.axes[1].axis[row], bind.axes[2].axis[row]),
                bind.origin.axis[row]);
        }
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, BINDS_BINDING, models->binds);
    glBufferData(GL_UNIFORM_BUFFER, sizeof rows, rows, GL_STREAM_DRAW);
}

void model_drawer_draw_skinned(ModelDrawer *models, const GpuModel *gpu,
                               const SkeletonPose *skeleton, Affine place, const ModelStyle *style,
                               Frame *frame) {
    const SkinnedModel *model = gpu->model;
    GLuint program = models->programs[style->pass][1];
    upload_binds(models, skeleton, model->binds.count, place);
    blend_set(BLEND_NONE);
    glUseProgram(program);
    glBindVertexArray(gpu->vertices.array);
    set_uniform(program, "u_lighting", vec3_of(style->lighting.sky, style->lighting.lamp, 0));
    vec4 tints[PLAYER_COLOURS] = {0};
    for (int i = 0; style->colours != NULL && i < PLAYER_COLOURS; i++)
        vec4_set(tints[i], vec3_from_colour(style->colours[i] & 0xffffff), style->colours[i] != 0);
    glUniform4fv(glGetUniformLocation(program, "u_tints"), PLAYER_COLOURS, tints[0]);
    for (size_t i = 0; i < model->surfaces.count; i++) {
        const Surface *surface = &model->surfaces.items[i];
        size_t count = style->arm_only ? surface->arm_count : surface->count;
        if (count == 0) continue;
        bind_texture(models, gpu, UNIT_COLOUR_MAP, surface->colour_map);
        bind_texture(models, gpu, UNIT_GLOW_MAP, surface->glow_map);
        set_uniform(program, "u_colour", surface->colour);
        set_uniform(program, "u_own_light", surface->glow);
        set_uniform(program, "u_cover", vec3_of(surface->cutoff, style->presence, 1));
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
        const void *first = (const void *)(surface->first * sizeof(uint32_t));
        glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT, first);
        frame->counts->draw_calls++;
    }
}

void model_drawer_add_tile(ModelDrawer *models, const Tile *tile, Affine place, Lighting lighting) {
    static const int corners[TILE_VERTICES] = {0, 1, 2, 0, 2, 3};
    Vec3 points[4];
    for (int i = 0; i < 4; i++) points[i] = affine_point(place, tile->points[i]);
    Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(points[2], points[0]), vec3_sub(points[3], points[1])));
    for (int i = 0; i < TILE_VERTICES && models->count < models->capacity; i++) {
        const double *uv = tile->uv[corners[i]];
        PropVertex *vertex = &models->vertices[models->count++];
        vec3_to_floats(vertex->position, points[corners[i]]);
        vec3_to_floats(vertex->normal, normal);
        vec3_to_floats(vertex->uv, vec3_of(uv[0], uv[1], tile->texture));
        vec3_to_floats(vertex->colour, tile->colour);
        vec3_to_floats(vertex->light, vec3_of(lighting.sky, lighting.lamp, tile->glows));
    }
}

void model_drawer_make_room(ModelDrawer *models, int tiles, const ModelStyle *style, Frame *frame) {
    if (models->count + TILE_VERTICES * (size_t)tiles > models->capacity)
        model_drawer_draw_tiles(models, style, frame);
}

void model_drawer_draw_tiles(ModelDrawer *models, const ModelStyle *style, Frame *frame) {
    if (models->count == 0) return;
    GLuint program = models->programs[style->pass][0];
    blend_set(style->translucent ? BLEND_ALPHA : BLEND_NONE);
    glUseProgram(program);
    set_uniform(program, "u_cover",
                vec3_of(style->translucent ? 0 : 0.2, style->presence, !style->translucent));
    if (style->pass != MODELS_CASTER) glEnable(GL_CULL_FACE);
    vertex_stream_draw(&models->props, models->vertices, models->count, sizeof(PropVertex));
    glDisable(GL_CULL_FACE);
    frame->counts->draw_calls++;
    models->count = 0;
}
