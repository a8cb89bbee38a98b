// Drawing with a graphics driver that refuses large allocations.
#include <SDL.h>
#include <epoxy/gl.h>
#include <string.h>

#include "base/assets.h"
#include "support/studio.h"

// The driver's own functions, and what is refused. It is then given a size that it rejects.
static struct {
    PFNGLBUFFERSTORAGEPROC buffer_storage;
    PFNGLBUFFERDATAPROC buffer_data;
    PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC target_storage;
    PFNGLTEXIMAGE2DPROC texture_image;
    GLsizeiptr most_bytes; // in a buffer of quads; 0 for any
    bool no_samples, no_shadows;
    int textures_refused; // the next so many
} driver;

static GLsizeiptr allowed(GLenum target, GLsizeiptr size) {
    return target == GL_TEXTURE_BUFFER && driver.most_bytes > 0 && size > driver.most_bytes ? -1
                                                                                            : size;
}

static void buffer_storage(GLenum target, GLsizeiptr size, const void *data, GLbitfield flags) {
    driver.buffer_storage(target, allowed(target, size), data, flags);
}

static void buffer_data(GLenum target, GLsizeiptr size, const void *data, GLenum usage) {
    driver.buffer_data(target, data == NULL ? allowed(target, size) : size, data, usage);
}

static void target_storage(GLenum target, GLsizei samples, GLenum format, GLsizei width,
                           GLsizei height) {
    driver.target_storage(target, samples, format, samples > 0 && driver.no_samples ? -1 : width,
                          height);
}

static void texture_image(GLenum target, GLint level, GLint inner, GLsizei width, GLsizei height,
                          GLint border, GLenum format, GLenum type, const void *pixels) {
    bool refused = format == GL_DEPTH_COMPONENT ? driver.no_shadows : driver.textures_refused-- > 0;
    driver.texture_image(target, level, inner, refused ? -1 : width, height, border, format, type,
                         pixels);
}

static int start(void **window) {
    if (studio_start_graphics(window) != 0) return 1;
    driver.buffer_storage = (PFNGLBUFFERSTORAGEPROC)SDL_GL_GetProcAddress("glBufferStorage");
    driver.buffer_data = (PFNGLBUFFERDATAPROC)SDL_GL_GetProcAddress("glBufferData");
    driver.target_storage = (PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC)SDL_GL_GetProcAddress(
        "glRenderbufferStorageMultisample");
    driver.texture_image = (PFNGLTEXIMAGE2DPROC)SDL_GL_GetProcAddress("glTexImage2D");
    glBufferStorage = buffer_storage;
    glBufferData = buffer_data;
    glRenderbufferStorageMultisample = target_storage;
    glTexImage2D = texture_image;
    return 0;
}

static void expect_notice(const Studio *studio, const char *part) {
    Notice notice;
    assert_true(client_take_notice(studio->client, &notice));
    assert_non_null(strstr(notice.message, part));
    assert_false(client_take_notice(studio->client, &(Notice){0}));
}

static void renew_renderer(Studio *studio) {
    Error error;
    renderer_destroy(studio->renderer);
    studio->renderer = renderer_create(studio->client, &error);
    if (studio->renderer == NULL) fail_msg("%s", error.message);
}

// Compares the last picture with one that is taken now.
static void expect_same_again(Studio *studio) {
    Image last = studio->image;
    studio->image.pixels = NULL;
    studio_shoot(studio);
    assert_memory_equal(last.pixels, studio->image.pixels, (size_t)4 * WIDTH * HEIGHT);
    free(last.pixels);
}

static Studio open_studio(const char *name) {
    Studio studio = studio_open(
        name, &(WorldRecipe){.kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 256});
    run(&studio, "fill -9 60 -9 9 60 9 stone");
    run(&studio, "time noon");
    studio_aim(&studio, vec3_of(0.5, 63, 0.5), vec3_of(0, -0.5, 1));
    return studio;
}

static void without_room_for_the_high_preset_the_low_one_is_drawn(void **unused) {
    (void)unused;
    Studio studio = open_studio("preset");
    bool *refusals[] = {&driver.no_samples, &driver.no_shadows};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        *refusals[i] = true;
        studio.picture.graphics = GRAPHICS_HIGH;
        studio_shoot(&studio);
        expect_same_again(&studio);
        expect_notice(&studio, "set to low");
        assert_int_equal(studio.picture.preset, GRAPHICS_LOW);
        *refusals[i] = false;
        studio.picture.graphics = GRAPHICS_LOW;
        expect_same_again(&studio);
    }
    studio_close(&studio);
}

static void without_room_for_the_quads_the_view_is_brought_in(void **unused) {
    (void)unused;
    Studio studio = open_studio("quads");
    // A backdrop of loose blocks, which do not merge.
    Volume *volume = studio.world->volumes[HOME];
    Box backdrop = {cell_at(-32, 32, 96), cell_at(31, 95, 111)};
    run(&studio, "fill -32 32 96 31 95 111 stone");
    State air = test_state("air");
    EACH_CELL (cell, backdrop) {
        if ((cell.x + cell.y + cell.z) % 2 != 0) volume_set(volume, cell, air);
    }
    studio_sync(&studio);
    run(&studio, "view 128");
    driver.most_bytes = 1 << 20;
    renew_renderer(&studio);
    studio_shoot(&studio);
    expect_notice(&studio, "less land");
    assert_in_range(client_view_distance(studio.client), VIEW_NEAREST, 100);
    // Nothing is missing at that distance.
    driver.most_bytes = 0;
    renew_renderer(&studio);
    expect_same_again(&studio);

    // A pool that can grow later loses nothing.
    driver.most_bytes = 1 << 20;
    renew_renderer(&studio);
    driver.most_bytes = 0;
    run(&studio, "view 128");
    studio_shoot(&studio);
    assert_false(client_take_notice(studio.client, &(Notice){0}));
    renew_renderer(&studio);
    expect_same_again(&studio);

    Error error;
    driver.most_bytes = 1000;
    assert_null(renderer_create(studio.client, &error));
    assert_string_equal(error.message, "there is not enough graphics memory");
    driver.most_bytes = 0;
    studio_close(&studio);
}

static void without_room_for_a_model_the_built_in_one_is_drawn(void **unused) {
    (void)unused;
    Studio studio = open_studio("figure");
    Error error;
    const Asset *model = asset_find("player.glb");
    const char *path = test_path("own.glb");
    test_write_file(path, model->bytes, model->size);
    assert_true(renderer_load_player_model(studio.renderer, path, &error));
    studio.picture.perspective = PERSPECTIVE_FRONT;
    studio_follow(&studio, 20);
    driver.textures_refused = 1;
    studio_shoot(&studio);
    expect_notice(&studio, "built-in figure");
    assert_true(renderer_load_player_model(studio.renderer, NULL, &error));
    expect_same_again(&studio);
    studio_close(&studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_room_for_the_high_preset_the_low_one_is_drawn),
        cmocka_unit_test(without_room_for_the_quads_the_view_is_brought_in),
        cmocka_unit_test(without_room_for_a_model_the_built_in_one_is_drawn),
    };
    return cmocka_run_group_tests(tests, start, studio_stop_graphics);
}
