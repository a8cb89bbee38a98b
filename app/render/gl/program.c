#include "render/gl/program.h"

#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {
    "u_textures", "u_quads",  "u_faces",    "u_shadows", "u_colour_map",
    "u_glow_map", "u_glyphs", "u_pictures", "u_means",   "u_skins"};

static const char *shader_text(const char *file) {
    char path[64] = "shaders/";
    text_append(path, sizeof path, "%s", file);
    return asset_find(path)->bytes;
}

static bool attach(GLuint program, GLenum stage, const char *file, const char *preamble,
                   Error *error) {
    const char *parts[] = {preamble, shader_text("frame.glsl"), "#line 1\n", shader_text(file)};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, (GLsizei)COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[ERROR_MESSAGE_SIZE] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    error_set(error, "%s", log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (!compiled) error_prefix(error, "shader_refused|the graphics driver refused %s", file);
    return compiled;
}

static bool link_program(GLuint program, const char *file, Error *error) {
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    // Until they are let go, Mesa keeps a megabyte or so for each.
    GLuint shaders[2] = {0};
    glGetAttachedShaders(program, 2, NULL, shaders);
    for (int i = 0; i < 2; i++) glDetachShader(program, shaders[i]);
    char log[ERROR_MESSAGE_SIZE] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    error_set(error, "%s", log);
    if (!linked) error_prefix(error, "shader_not_linked|the graphics driver cannot link %s", file);
    return linked;
}

// Whether a program has been built since the compiler was last released.
static bool compiler_in_use;

GLuint program_build(const char *vertex_file, const char *fragment_file, const char *variants,
                     Error *error) {
    char preamble[256] = "#version 330 core\n";
    for (const char *name = variants; *(name += strspn(name, " ")) != '\0';
         name += strcspn(name, " ")) {
        text_append(preamble, sizeof preamble, "#define %.*s\n", (int)strcspn(name, " "), name);
    }
    // With several samples a pixel, values must not be taken from outside a triangle.
    text_append(preamble, sizeof preamble, "#define CENTROID %s\n",
                strstr(variants, "SAMPLES") != NULL ? "centroid" : "");
    compiler_in_use = true;
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, vertex_file, preamble, error) ||
        !attach(program, GL_FRAGMENT_SHADER, fragment_file, preamble, error) ||
        !link_program(program, vertex_file, error)) {
        glDeleteProgram(program);
        return 0;
    }
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLER_NAMES[unit]), unit);
    return program;
}

void program_release_compiler(void) {
    if (compiler_in_use && epoxy_has_gl_extension("GL_ARB_ES2_compatibility"))
        glReleaseShaderCompiler();
    compiler_in_use = false;
}

bool driver_refused(void) {
    // There is a flag for each kind of error, and a lost context's is never cleared.
    enum { MOST_FLAGS = 8 };
    int flags = 0;
    while (flags < MOST_FLAGS && glGetError() != GL_NO_ERROR) flags++;
    return flags > 0;
}

GLuint texture_create(TextureUnit unit, GLenum target) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    return texture;
}

void blend_set(Blend blend) {
    (blend == BLEND_NONE ? glDisable : glEnable)(GL_BLEND);
    glBlendFuncSeparate(blend == BLEND_ALPHA ? GL_SRC_ALPHA : GL_ONE,
                        blend == BLEND_FILTER ? GL_SRC1_COLOR : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                        GL_ONE);
}

VertexStream vertex_stream_create(const int *sizes) {
    VertexStream stream = {0};
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.buffer);
    glBindVertexArray(stream.array);
    glBindBuffer(GL_ARRAY_BUFFER, stream.buffer);
    int stride = 0;
    for (int i = 0; sizes[i] != 0; i++) stride += sizes[i] * (int)sizeof(float);
    size_t offset = 0;
    for (GLuint i = 0; sizes[i] != 0; offset += (size_t)sizes[i++] * sizeof(float)) {
        glEnableVertexAttribArray(i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
        glVertexAttribPointer(i, sizes[i], GL_FLOAT, GL_FALSE, stride, (const void *)offset);
    }
    return stream;
}

void vertex_stream_destroy(VertexStream *stream) {
    glDeleteVertexArrays(1, &stream->array);
    glDeleteBuffers(1, &stream->buffer);
}

void vertex_stream_draw(const VertexStream *stream, const void *vertices, size_t count,
                        size_t vertex_size) {
    if (count == 0) return;
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * vertex_size), vertices, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)count);
}
