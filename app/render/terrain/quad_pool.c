#include "render/terrain/quad_pool.h"

#include <string.h>

#include "platform/window.h"

enum { LEAST_CAPACITY = 1 << 14, FIRST_CAPACITY = 1 << 19, LARGEST_CAPACITY = 1 << 26 };

static GLsizeiptr bytes_of(size_t quads) { return (GLsizeiptr)(quads * sizeof(Quad)); }

// If the driver refuses, the pool stays as it was.
static bool grow(QuadPool *pool, uint32_t capacity) {
    GLuint old = pool->buffer;
    GLuint buffer = 0;
    driver_refused();
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    bool maps = window_draws_in_software() && epoxy_has_gl_extension("GL_ARB_buffer_storage");
    GLbitfield access = GL_MAP_READ_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    if (maps) {
        glBufferStorage(GL_TEXTURE_BUFFER, bytes_of(capacity), NULL,
                        access | GL_DYNAMIC_STORAGE_BIT);
    } else {
        glBufferData(GL_TEXTURE_BUFFER, bytes_of(capacity), NULL, GL_DYNAMIC_DRAW);
    }
    if (old != 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, old);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_TEXTURE_BUFFER, 0, 0, bytes_of(pool->capacity));
    }
    // Some drivers find the memory only when it is first written.
    if (driver_refused()) {
        glDeleteBuffers(1, &buffer);
        return false;
    }
    glDeleteBuffers(1, &old);
    pool->buffer = buffer;
    glActiveTexture(GL_TEXTURE0 + UNIT_QUADS);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, pool->buffer);
    // Mesa carries out writes and copies at once, so no fence is needed before reading.
    if (maps) pool->mapped = glMapBufferRange(GL_TEXTURE_BUFFER, 0, bytes_of(capacity), access);
    Span added = {pool->capacity, capacity - pool->capacity};
    pool->capacity = capacity;
    quad_pool_return(pool, &added);
    return true;
}

// To twice the size or, failing that, by a quarter.
static bool enlarge(QuadPool *pool) {
    for (uint32_t share = 1; share <= 4 && !pool->refused; share *= 4) {
        uint32_t capacity = pool->capacity + pool->capacity / share;
        if (capacity <= pool->limit && grow(pool, capacity)) return true;
    }
    pool->refused = true;
    return false;
}

bool quad_pool_init(QuadPool *pool) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    *pool = (QuadPool){.texture = texture_create(UNIT_QUADS, GL_TEXTURE_BUFFER),
                       .limit = (uint32_t)min_int(limit, LARGEST_CAPACITY)};
    for (int capacity = min_int(limit, FIRST_CAPACITY); capacity >= LEAST_CAPACITY; capacity /= 2) {
        if (grow(pool, (uint32_t)capacity)) return true;
    }
    return false;
}

void quad_pool_free(QuadPool *pool) {
    glDeleteTextures(1, &pool->texture);
    glDeleteBuffers(1, &pool->buffer);
    ARRAY_FREE(pool->gaps);
}

static void remove_gap(QuadPool *pool, size_t index) {
    Span *gap = &pool->gaps.items[index];
    memmove(gap, gap + 1, (--pool->gaps.count - index) * sizeof *gap);
}

uint32_t quad_pool_room(const QuadPool *pool) {
    uint32_t room = 0;
    for (size_t i = 0; i < pool->gaps.count; i++) room += pool->gaps.items[i].count;
    return room;
}

Span quad_pool_take(QuadPool *pool, size_t count) {
    while (count > 0) {
        for (size_t i = 0; i < pool->gaps.count; i++) {
            Span *gap = &pool->gaps.items[i];
            if (gap->count < count) continue;
            Span taken = {gap->first, (uint32_t)count};
            *gap = (Span){gap->first + taken.count, gap->count - taken.count};
            if (gap->count == 0) remove_gap(pool, i);
            return taken;
        }
        if (enlarge(pool)) continue;
        pool->crowded = true;
        break;
    }
    return (Span){0};
}

void quad_pool_return(QuadPool *pool, Span *span) {
    if (span->count == 0) return;
    size_t at = pool->gaps.count;
    ARRAY_PUSH(pool->gaps, *span);
    Span *gaps = pool->gaps.items;
    for (; at > 0 && gaps[at - 1].first > span->first; at--) gaps[at] = gaps[at - 1];
    gaps[at] = *span;
    *span = (Span){0};
    // Joins it to the gap after it, and then to the one before.
    for (size_t next = at + 1; next >= at && next > 0; next--) {
        if (next >= pool->gaps.count ||
            gaps[next - 1].first + gaps[next - 1].count != gaps[next].first)
            continue;
        gaps[next - 1].count += gaps[next].count;
        remove_gap(pool, next);
    }
}

void quad_pool_write(const QuadPool *pool, uint32_t first, const Quad *quads, size_t count) {
    glBindBuffer(GL_TEXTURE_BUFFER, pool->buffer);
    glBufferSubData(GL_TEXTURE_BUFFER, bytes_of(first), bytes_of(count), quads);
}
