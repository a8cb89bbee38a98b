#include "render/models.h"

// Binding 0 has the frame's uniforms.
enum { BINDS_BINDING = 1, TILE_VERTICES = 6 };

static GLuint upload_sheet(const Image *image, bool crisp) {
    GLuint texture = texture_create(UNIT_SHEET, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, crisp ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    crisp ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    if (!crisp) glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void card_figure_upload(CardFigure *model, const Figure *figure) {
    *model = (CardFigure){.figure = figure,
                          .vertices = stream_create((const int[]){3, 3, 3, 3, 4, 4, 0})};
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(figure->vertices.count * sizeof(FigureVertex)),
                 figure->vertices.items, GL_STATIC_DRAW);
    glGenBuffers(1, &model->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, model->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(figure->indices.count * sizeof(uint32_t)),
                 figure->indices.items, GL_STATIC_DRAW);
    for (size_t i = 0; i < figure->sheets.count; i++)
        model->sheets[i] =
            upload_sheet(&figure->sheets.items[i].image, figure->sheets.items[i].crisp);
}

void card_figure_free(CardFigure *model) {
    stream_destroy(&model->vertices);
    glDeleteBuffers(1, &model->indices);
    glDeleteTextures(FIGURE_MAX_SHEETS, model->sheets);
    *model = (CardFigure){0};
}

bool models_prepare(Models *models, ModelPass pass, size_t tiles, Error *error) {
    static const char *const variants[MODEL_PASSES][2] = {
        {"", "SKINNED"},
        {"SHADOWS SAMPLES", "SKINNED SHADOWS SAMPLES"},
        {"CASTER", "SKINNED CASTER"}};
    if (models->vertices == NULL) {
        models->capacity = tiles * TILE_VERTICES;
        models->vertices = NEW_ARRAY(PropVertex, models->capacity);
        models->props = stream_create((const int[]){3, 3, 3, 3, 3, 0});
        models->white = upload_sheet(&(Image){1, 1, (uint8_t[]){255, 255, 255, 255}}, true);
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

void models_free(Models *models) {
    for (int i = 0; i < 2 * MODEL_PASSES; i++) glDeleteProgram(models->programs[i / 2][i % 2]);
    glDeleteBuffers(1, &models->binds);
    glDeleteTextures(1, &models->white);
    stream_destroy(&models->props);
    free(models->vertices);
}

static void set_uniform(GLuint program, const char *name, Vec3 value) {
    glUniform3f(glGetUniformLocation(program, name), (float)value.x, (float)value.y,
                (float)value.z);
}

static void bind_sheet(const Models *models, const CardFigure *model, TextureUnit unit, int sheet) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, sheet != NO_SHEET ? model->sheets[sheet] : models->white);
}

static void upload_binds(const Models *models, const Posture *posture, size_t count, Affine place) {
    vec4 rows[FIGURE_MAX_BINDS][3] = {0};
    for (size_t i = 0; i < count; i++) {
        Affine bind = affine_then(posture->binds[i], place);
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

void models_draw_figure(Models *models, const CardFigure *model, const Posture *posture,
                        Affine place, const Showing *showing, Frame *frame) {
    const Figure *figure = model->figure;
    GLuint program = models->programs[showing->pass][1];
    upload_binds(models, posture, figure->binds.count, place);
    blend_set(BLEND_NONE);
    glUseProgram(program);
    glBindVertexArray(model->vertices.array);
    set_uniform(program, "u_lighting", vec3_of(showing->lighting.sky, showing->lighting.lamp, 0));
    for (size_t i = 0; i < figure->surfaces.count; i++) {
        const Surface *surface = &figure->surfaces.items[i];
        size_t count = showing->arm_only ? surface->arm_count : surface->count;
        if (count == 0) continue;
        bind_sheet(models, model, UNIT_SHEET, surface->colour_sheet);
        bind_sheet(models, model, UNIT_GLOW_SHEET, surface->glow_sheet);
        set_uniform(program, "u_colour", surface->colour);
        set_uniform(program, "u_own_light", surface->glow);
        set_uniform(program, "u_cover", vec3_of(surface->cutoff, showing->presence, 1));
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
        const void *first = (const void *)(surface->first * sizeof(uint32_t));
        glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT, first);
        frame->counts->draw_calls++;
    }
}

void models_add_tile(Models *models, const Tile *tile, Affine place, Lighting lighting) {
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

void models_draw_tiles(Models *models, const Showing *showing, Frame *frame) {
    if (models->count == 0) return;
    GLuint program = models->programs[showing->pass][0];
    blend_set(showing->translucent ? BLEND_ALPHA : BLEND_NONE);
    glUseProgram(program);
    set_uniform(program, "u_cover",
                vec3_of(showing->translucent ? 0 : 0.2, showing->presence, !showing->translucent));
    if (showing->pass != MODELS_CASTER) glEnable(GL_CULL_FACE);
    stream_draw(&models->props, models->vertices, models->count, sizeof(PropVertex));
    glDisable(GL_CULL_FACE);
    frame->counts->draw_calls++;
    models->count = 0;
}
