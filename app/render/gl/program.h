// Shader programs, built from the files under assets/shaders/. Each gets frame.glsl before its own
// text, and has its samplers bound to the units below.
#pragma once

#include <epoxy/gl.h>

#include "base/error.h"

typedef enum TextureUnit {
    UNIT_TEXTURES,
    UNIT_QUADS,
    UNIT_FACES,
    UNIT_SHADOWS,
    UNIT_COLOUR_MAP,
    UNIT_GLOW_MAP,
    UNIT_GLYPHS,
    UNIT_PICTURES,
    UNIT_MEANS,
    UNIT_SKINS,
    UNIT_COUNT
} TextureUnit;

// `variants` is a list of names to define, parted by spaces. Returns 0 on failure.
GLuint program_build(const char *vertex_file, const char *fragment_file, const char *variants,
                     Error *error);

// Frees the driver's compiler, which is 6 MiB in Mesa, until it is next needed.
void program_release_compiler(void);

// Whether OpenGL has refused a call since this was last asked. It may wait for the driver, so it is
// asked only before and after a large allocation.
bool driver_refused(void);

// Makes a texture and leaves it bound on its unit, which is left active.
GLuint texture_create(TextureUnit unit, GLenum target);

typedef enum Blend {
    BLEND_NONE,
    BLEND_ALPHA,
    BLEND_PREMULTIPLIED,
    BLEND_FILTER, // premultiplied, and the shader's second output scales what is behind
} Blend;

// The picture's own alpha is left alone, as a compositor might show the desktop through it.
void blend_set(Blend blend);

// A vertex array with one buffer of floats, refilled for each draw.
typedef struct VertexStream {
    GLuint array, buffer;
} VertexStream;

// `sizes` gives the floats in each attribute, and ends with 0.
VertexStream vertex_stream_create(const int *sizes);
void vertex_stream_destroy(VertexStream *stream);
void vertex_stream_draw(const VertexStream *stream, const void *vertices, size_t count,
                        size_t vertex_size);
