#include "render/scene/renderer.h"

#include "base/headroom.h"
#include "platform/window.h"
#include "render/avatar/avatar_drawer.h"
#include "render/creatures/creature_drawer.h"
#include "render/effects/chest_lids.h"
#include "render/effects/cracks.h"
#include "render/effects/dropped_items.h"
#include "render/effects/ghost.h"
#include "render/effects/outline.h"
#include "render/gl/atlas.h"
#include "render/gl/render_target.h"
#include "render/players/picture_names.h"
#include "render/players/props.h"
#include "render/players/remote_drawer.h"
#include "render/scene/depth_slices.h"
#include "render/scene/memory_fallback.h"
#include "render/sky/atmosphere.h"
#include "render/sky/clouds.h"
#include "render/sky/sky.h"
#include "render/terrain/chunk_drawer.h"
#include "render/terrain/lod_drawer.h"
#include "render/view/shadow_map.h"
#include "render/weather/weather_drawer.h"

enum { FINE_SAMPLES = 4 };

// The share of the way that the eye adapts to the light around it in a frame.
#define ADAPTATION 0.15

// With a farther near plane than this the land is well out of reach, and the model is drawn apart.
#define CLEAR_OF_LAND 0.4

// Blocks from the eye, within which creatures are drawn before the land.
#define CREATURES_FIRST 12.0

struct Renderer {
    Client *client;
    Graphics graphics; // what `blocks` and `shadows` are set up for; GRAPHICS_AUTO at first
    GLuint uniforms;
    Atlas atlas;
    ChunkUploads uploads;
    QuadDrawer drawer;
    ChunkDrawer blocks;
    LodDrawer far;
    ShadowMap shadows;
    Sky sky;
    Clouds clouds;
    ShownWeather weather;
    WeatherDrawer weather_drawer;
    Outline outline;
    Avatar avatar;
    AvatarDrawer avatar_drawer;
    ModelDrawer models;
    ChestLids lids;
    RemotePlayers others;
    RemoteDrawer others_drawer;
    ShownCreatures creatures;
    CreatureDrawer creature_drawer;
    PropTrails props;
    RenderTarget sampled;
    MemoryFallback fallback;
    double exposure;
};

Renderer *renderer_create(Client *client, Error *error) {
    Renderer *renderer = NEW(Renderer);
    renderer->client = client;
    renderer->exposure = 1;
    renderer->avatar_drawer.models = &renderer->models;
    glGenBuffers(1, &renderer->uniforms);
    bool has_pool = chunk_uploads_init(&renderer->uploads);
    quad_drawer_init(&renderer->drawer, &renderer->uploads.pool);
    if (lod_drawer_init(&renderer->far, error) &&
        atlas_init(&renderer->atlas, client_content(client),
                   scenery_appearances(client_scenery(client)), error) &&
        sky_init(&renderer->sky, error) && clouds_init(&renderer->clouds, error) &&
        outline_init(&renderer->outline, error) &&
        ((has_pool && !driver_refused()) ||
         FAIL(error, "no_graphics_memory|there is not enough graphics memory"))) {
        return renderer;
    }
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer == NULL) return;
    render_target_free(&renderer->sampled);
    avatar_drawer_forget(&renderer->avatar_drawer);
    remote_drawer_free(&renderer->others_drawer);
    remote_players_free(&renderer->others);
    creature_drawer_free(&renderer->creature_drawer);
    shown_creatures_free(&renderer->creatures);
    model_drawer_free(&renderer->models);
    avatar_free(&renderer->avatar);
    outline_free(&renderer->outline);
    weather_drawer_free(&renderer->weather_drawer);
    clouds_free(&renderer->clouds);
    sky_free(&renderer->sky);
    shadow_map_free(&renderer->shadows);
    chunk_drawer_free(&renderer->blocks);
    lod_drawer_free(&renderer->far);
    quad_drawer_free(&renderer->drawer);
    chunk_uploads_free(&renderer->uploads);
    atlas_free(&renderer->atlas);
    glDeleteBuffers(1, &renderer->uniforms);
    free(renderer);
}

void renderer_follow_player(Renderer *renderer, Picture *picture) {
    avatar_follow(&renderer->avatar, renderer->client, picture);
}

bool renderer_load_player_model(Renderer *renderer, const char *path, Error *error) {
    if (!avatar_load(&renderer->avatar, path, error)) return false;
    avatar_drawer_forget(&renderer->avatar_drawer);
    return true;
}

Graphics graphics_resolve(Graphics graphics) {
    return graphics != GRAPHICS_AUTO    ? graphics
           : window_draws_in_software() ? GRAPHICS_LOW
                                        : GRAPHICS_HIGH;
}

// The preset that is wanted, or the low one if there is no room for the high one's targets.
static Graphics afford_graphics(Renderer *renderer, const Picture *picture) {
    double pixels = (double)picture->width * picture->height;
    if (graphics_resolve(picture->graphics) != GRAPHICS_HIGH) {
        renderer->fallback.refused_pixels = 0;
    } else if (memory_fallback_allows_high(&renderer->fallback, pixels)) {
        bool shaded = renderer->shadows.texture != 0 || shadow_map_init(&renderer->shadows);
        if (shaded && render_target_prepare(&renderer->sampled, picture->width, picture->height,
                                            FINE_SAMPLES, &(Error){0}))
            return GRAPHICS_HIGH;
        memory_fallback_refuse_high(&renderer->fallback, renderer->client, shaded ? pixels : 1);
    }
    if (renderer->shadows.texture != 0) {
        shadow_map_free(&renderer->shadows);
        render_target_free(&renderer->sampled);
    }
    return GRAPHICS_LOW;
}

static bool set_graphics(Renderer *renderer, Graphics graphics, Error *error) {
    if (graphics == renderer->graphics) return true;
    bool fine = graphics == GRAPHICS_HIGH;
    renderer->graphics = GRAPHICS_AUTO;
    chunk_drawer_free(&renderer->blocks);
    layers_set_filtering(&renderer->atlas.layers, fine);
    if (!chunk_drawer_init(&renderer->blocks, &renderer->drawer, fine, error)) return false;
    renderer->graphics = graphics;
    return true;
}

static void prepare_frame(Renderer *renderer, const Picture *picture, double adaptation,
                          DrawCounts *counts, Frame *frame) {
    Client *client = renderer->client;
    const WorldState *state = client_state(client);
    *frame = (Frame){.client = client,
                     .body = client_body(client),
                     .counts = counts,
                     .camera = picture->camera,
                     .width = picture->width,
                     .height = picture->height,
                     .field_of_view = picture_field_of_view(picture),
                     .clock = (double)state->clock - picture->early,
                     .seconds = ((double)state->tick - picture->early) / TICKS_PER_SECOND};
    Light light = scenery_light_nearby(client_scenery(client), cell_of(frame->camera.eye),
                                       (Light)lround(renderer->exposure * LIGHT_MAX));
    renderer->exposure = lerp(renderer->exposure, (double)light_sky(light) / LIGHT_MAX, adaptation);
    frame->in_cave = light_sky(light) < LIGHT_MAX / 2;
    layers_animate(&renderer->atlas.layers, state->tick);
    shown_weather_follow(&renderer->weather, frame, adaptation == 1, !picture->hides_lightning);
    atmosphere_set_sky(frame, renderer->exposure);
    if (frame_body(frame)->kind != BODY_STAR) shadow_map_aim(frame);
    chunk_uploads_sync(&renderer->uploads, client, cell_of(frame->camera.eye));
}

static Frame *enter(const Renderer *renderer, DepthSlice *slice) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof slice->frame.uniforms, &slice->frame.uniforms,
                 GL_STREAM_DRAW);
    glDepthRange(slice->frame.front, slice->frame.back);
    return &slice->frame;
}

// The slice around the player, with the whole of the depth range.
static Frame *enter_whole(const Renderer *renderer, DepthSlice *inner) {
    Frame *frame = enter(renderer, inner);
    glDepthRange(0, 1);
    return frame;
}

static void draw_solids(Renderer *renderer, DepthSlices *slices) {
    for (DepthSlice *slice = slices->items; slice < slices->items + slices->count; slice++) {
        Frame *frame = enter(renderer, slice);
        if (slice->innermost) {
            chunk_drawer_choose(&renderer->blocks, &renderer->uploads, frame);
            chunk_drawer_draw_solid(&renderer->blocks, frame);
        }
        if (frame->shows_sky)
            lod_drawer_draw(&renderer->far, &renderer->uploads.pool, &renderer->drawer, frame);
    }
    lod_drawer_sweep(&renderer->far, &renderer->uploads.pool);
}

static void draw_skies(Renderer *renderer, DepthSlices *slices, DepthSlice *inner) {
    sky_draw(&renderer->sky, &renderer->drawer.occlusion, enter_whole(renderer, inner));
    for (int i = slices->count; i-- > 0;) {
        Frame *frame = enter(renderer, &slices->items[i]);
        if (slices->items[i].outermost) sky_draw_halo(&renderer->sky, frame);
        if (!frame->shows_sky || client_recipe(frame->client)->terrain != TERRAIN_NATURAL) continue;
        glDepthMask(GL_TRUE);
        clouds_draw(&renderer->clouds, frame);
        glDepthMask(GL_FALSE);
    }
}

static ModelPass model_pass(const Renderer *renderer) {
    return renderer->graphics == GRAPHICS_HIGH ? MODELS_FINE : MODELS_PLAIN;
}

static bool shows_avatar(const Renderer *renderer, const Picture *picture) {
    return picture->perspective != PERSPECTIVE_NONE && renderer->avatar.following;
}

static void draw_avatar(Renderer *renderer, const Picture *picture, const DepthSlice *inner) {
    DepthSlice slice = *inner;
    if (inner->frame.near > CLEAR_OF_LAND)
        slice = depth_slice_foreground(inner, inner->frame.field_of_view);
    Frame *frame = enter(renderer, &slice);
    bool whole = picture->perspective != PERSPECTIVE_FIRST;
    if (whole) avatar_draw_blob_shadow(&renderer->avatar_drawer, &renderer->avatar, frame);
    glDepthMask(GL_TRUE);
    if (whole) avatar_draw_model(&renderer->avatar_drawer, &renderer->avatar, frame);
    AvatarDrawer *drawer = &renderer->avatar_drawer;
    avatar_draw_particles(drawer, &renderer->avatar, frame);
    dropped_items_draw(drawer->models, drawer->pass, frame);
    if (picture->ghost != NULL)
        ghost_draw(picture->ghost, picture->tool_box->low, drawer->models, drawer->pass, frame);
    glDepthMask(GL_FALSE);
    cracks_draw(drawer->models, drawer->pass, &client_player(renderer->client)->digging,
                (Lighting){renderer->avatar.sky, renderer->avatar.lamp}, frame);
}

// In a picture without the player, as the console takes.
static void draw_drops_alone(Renderer *renderer, DepthSlice *inner) {
    glDepthMask(GL_TRUE);
    dropped_items_draw(&renderer->models, model_pass(renderer), enter(renderer, inner));
    glDepthMask(GL_FALSE);
}

// Far from land the near plane is far too, and whoever is before it is drawn in the foreground.
static int draw_others(Renderer *renderer, DepthSlice *inner) {
    if (renderer->others.shown.count == 0) return 0;
    const Occlusion *occlusion = &renderer->drawer.occlusion;
    RemotePass pass = {.models = &renderer->models, .pass = model_pass(renderer)};
    int drawn = 0;
    if (inner->frame.near > CLEAR_OF_LAND) {
        DepthSlice close = depth_slice_foreground(inner, inner->frame.field_of_view);
        pass.farthest = 2 * inner->frame.near + 2;
        drawn += remote_drawer_draw(&renderer->others_drawer, &renderer->others, pass,
                                    enter(renderer, &close));
    }
    pass.nearest = pass.farthest;
    pass.farthest = INFINITY;
    pass.occlusion = occlusion->on ? occlusion : NULL;
    drawn += remote_drawer_draw(&renderer->others_drawer, &renderer->others, pass,
                                enter(renderer, inner));
    glDepthMask(GL_FALSE);
    return drawn;
}

// Near creatures are drawn before the land, as they hide some of it. The rest come after it, as it
// hides most of them.
static int draw_solids_and_creatures(Renderer *renderer, DepthSlices *slices, DepthSlice *inner) {
    CreatureDrawer *drawer = &renderer->creature_drawer;
    CreaturePass pass = {.pass = model_pass(renderer), .farthest = CREATURES_FIRST};
    int drawn = creature_drawer_draw(drawer, &renderer->creatures, pass, enter(renderer, inner));
    draw_solids(renderer, slices);
    Frame *frame = enter(renderer, inner);
    const Occlusion *occlusion = &renderer->drawer.occlusion;
    pass = (CreaturePass){pass.pass, CREATURES_FIRST, INFINITY, occlusion->on ? occlusion : NULL};
    drawn += creature_drawer_draw(drawer, &renderer->creatures, pass, frame);
    glDepthMask(GL_FALSE);
    pass.nearest = 0;
    creature_blobs_draw(&renderer->models, &renderer->creatures, pass, frame);
    blend_set(BLEND_NONE);
    return drawn;
}

static void draw_props(Renderer *renderer, const Picture *picture, DepthSlice *inner) {
    if (client_display(renderer->client)->prop_count + renderer->props.count == 0) return;
    PropView view = {&renderer->others, model_pass(renderer),
                     .still = picture->perspective == PERSPECTIVE_NONE,
                     .first_person = !shows_avatar(renderer, picture) ||
                                     picture->perspective == PERSPECTIVE_FIRST};
    glDepthMask(GL_TRUE);
    props_draw(&renderer->props, &renderer->models, view, enter(renderer, inner));
    glDepthMask(GL_FALSE);
}

static void draw_lids(Renderer *renderer, DepthSlice *inner) {
    if (renderer->lids.chests.count == 0) return;
    glDepthMask(GL_TRUE);
    chest_lids_draw(&renderer->lids, &renderer->models, model_pass(renderer),
                    enter(renderer, inner));
    glDepthMask(GL_FALSE);
}

// In front of everything, so that it never goes into a wall.
static void draw_hand(Renderer *renderer, const DepthSlice *inner) {
    DepthSlice slice = depth_slice_foreground(inner, HAND_FIELD_OF_VIEW);
    glDepthMask(GL_TRUE);
    avatar_draw_hand(&renderer->avatar_drawer, &renderer->avatar, enter(renderer, &slice));
}

static void draw_scene(Renderer *renderer, Picture *picture, DepthSlices *slices,
                       DepthSlice *inner) {
    glViewport(0, 0, picture->width, picture->height);
    glClearColor(1, 0, 1, 1);
    glClear(GL_DEPTH_BUFFER_BIT | (picture->magenta ? GL_COLOR_BUFFER_BIT : 0));
    occlusion_begin(&renderer->drawer.occlusion, renderer->uploads.pool.mapped != NULL &&
                                                     renderer->graphics == GRAPHICS_LOW &&
                                                     !picture->draws_hidden);
    bool avatar = shows_avatar(renderer, picture);
    bool hand = avatar && picture->perspective == PERSPECTIVE_FIRST && !picture->hides_hand;
    // What it hides then costs nothing. A box's lines show through all that is drawn before them.
    bool hand_first = hand && !renderer->avatar.hand.held.translucent &&
                      picture->selection == NULL && picture->tool_box == NULL;
    if (hand_first) draw_hand(renderer, inner);
    picture->creatures_drawn = draw_solids_and_creatures(renderer, slices, inner);
    glDepthFunc(GL_LEQUAL);
    if (!picture->magenta) draw_skies(renderer, slices, inner);
    draw_lids(renderer, inner);
    picture->players = draw_others(renderer, inner);
    draw_props(renderer, picture, inner);
    if (avatar) draw_avatar(renderer, picture, inner);
    if (!avatar) draw_drops_alone(renderer, inner);
    Frame *frame = enter(renderer, inner);
    chunk_drawer_draw_translucent(&renderer->blocks, frame);
    weather_drawer_draw(&renderer->weather_drawer, frame);
    if (picture->selection != NULL)
        outline_draw_box(&renderer->outline, *picture->selection, vec3_of(1, 0.79, 0.31), frame);
    if (picture->tool_box != NULL) {
        Box room = frame_body(frame)->space.buildable;
        bool fits = box_contains(room, picture->tool_box->low) &&
                    box_contains(room, picture->tool_box->high);
        outline_draw_box(&renderer->outline, *picture->tool_box,
                         fits ? vec3_of(1, 1, 1) : vec3_of(1, 0.25, 0.2), frame);
    }
    if (picture->outlines_target)
        outline_draw(&renderer->outline, avatar ? &renderer->avatar.sight : &frame->camera, frame);
    if (hand && !hand_first) draw_hand(renderer, inner);
}

static bool prepare_avatar(Renderer *renderer, bool fine, Error *error) {
    AvatarDrawer *drawer = &renderer->avatar_drawer;
    bool uploads = drawer->model.model == NULL;
    if (uploads) driver_refused();
    if (!avatar_drawer_prepare(drawer, &renderer->avatar, fine, error)) return false;
    if (!uploads || !driver_refused()) return true;
    memory_fallback_refuse_model(renderer->client);
    return renderer_load_player_model(renderer, NULL, error) &&
           avatar_drawer_prepare(drawer, &renderer->avatar, fine, error);
}

// The shaders for models are built only once there is one to draw.
static bool prepare_others(Renderer *renderer, Picture *picture, const Frame *frame, Error *error) {
    remote_players_update(&renderer->others, frame, picture->early,
                          picture->perspective == PERSPECTIVE_NONE);
    picture_names_list(&renderer->others, frame, picture->early, &picture->names);
    chest_lids_update(&renderer->lids, frame, picture->perspective == PERSPECTIVE_NONE);
    return (renderer->others.shown.count == 0 && renderer->lids.chests.count == 0 &&
            client_drops(renderer->client)->count == 0 &&
            client_display(renderer->client)->prop_count == 0) ||
           model_drawer_prepare(&renderer->models, renderer->graphics == GRAPHICS_HIGH, error);
}

static bool prepare_creatures(Renderer *renderer, const Picture *picture, const Frame *frame,
                              Error *error) {
    const Client *client = renderer->client;
    bool fine = renderer->graphics == GRAPHICS_HIGH;
    shown_creatures_update(&renderer->creatures,
                           picture->creatures != NULL ? picture->creatures
                                                      : client_creatures(client),
                           picture->early, frame);
    if (shows_avatar(renderer, picture))
        shown_creatures_emit(&renderer->creatures, &renderer->avatar.particles,
                             client_volume(client));
    return renderer->creatures.order.count == 0 ||
           (model_drawer_prepare(&renderer->models, fine, error) &&
            creature_drawer_prepare(&renderer->creature_drawer, &renderer->creatures,
                                    client_content(client), fine, error));
}

static void draw_shadow_map(Renderer *renderer, const Picture *picture, DepthSlice *inner) {
    shadow_map_begin(&renderer->shadows);
    Frame *frame = enter_whole(renderer, inner);
    chunk_drawer_draw_casters(&renderer->blocks, &renderer->uploads, frame);
    if (frame_body(frame)->kind == BODY_STAR) return;
    if (shows_avatar(renderer, picture))
        avatar_draw_caster(&renderer->avatar_drawer, &renderer->avatar, frame);
    RemotePass pass = {.models = &renderer->models, .pass = MODELS_CASTER, .farthest = INFINITY};
    remote_drawer_draw(&renderer->others_drawer, &renderer->others, pass, frame);
    creature_drawer_draw(&renderer->creature_drawer, &renderer->creatures,
                         (CreaturePass){.pass = MODELS_CASTER, .farthest = INFINITY}, frame);
}

// True if the view was brought in. The pool is then filled afresh, without gaps and nearest first.
static bool relieve_pool(Renderer *renderer) {
    QuadPool *pool = &renderer->uploads.pool;
    if (!memory_fallback_follow_quads(&renderer->fallback, renderer->client, pool->crowded))
        return false;
    chunk_uploads_forget(&renderer->uploads);
    lod_drawer_forget(&renderer->far, pool);
    pool->refused = false;
    return true;
}

static bool draw_into(Renderer *renderer, Picture *picture, GLuint framebuffer, double adaptation,
                      Error *error) {
    if (!set_graphics(renderer, afford_graphics(renderer, picture), error)) return false;
    bool fine = renderer->graphics == GRAPHICS_HIGH;
    bool avatar = shows_avatar(renderer, picture);
    if (avatar && !prepare_avatar(renderer, fine, error)) return false;
    renderer->uploads.pool.crowded = false;
    Frame frame;
    DrawCounts counts = {0};
    prepare_frame(renderer, picture, adaptation, &counts, &frame);
    if (!prepare_others(renderer, picture, &frame, error)) return false;
    if (!prepare_creatures(renderer, picture, &frame, error)) return false;
    if (!weather_drawer_prepare(&renderer->weather_drawer, &renderer->weather, &frame, error))
        return false;
    if (avatar)
        vec4_set(frame.uniforms.torch, vec3_sub(renderer->avatar.sight.eye, frame.camera.eye),
                 renderer->avatar.torch);
    DepthSlices slices;
    depth_slices_cut(&slices, &frame);
    DepthSlice *inner = slices.items;
    for (int i = 0; i < slices.count; i++) {
        atmosphere_set_body(&slices.items[i].frame, &frame);
        if (slices.items[i].innermost) inner = &slices.items[i];
    }
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    blend_set(BLEND_NONE);
    occlusion_begin(&renderer->drawer.occlusion, false);
    if (fine) draw_shadow_map(renderer, picture, inner);
    glBindFramebuffer(GL_FRAMEBUFFER, fine ? renderer->sampled.framebuffer : framebuffer);
    draw_scene(renderer, picture, &slices, inner);
    if (fine) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(0, 0, frame.width, frame.height, 0, 0, frame.width, frame.height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    picture->preset = renderer->graphics;
    picture->quads = counts.quads;
    picture->draw_calls = counts.draw_calls;
    picture->quads_uploaded = renderer->uploads.quads_written;
    return true;
}

bool renderer_draw(Renderer *renderer, Picture *picture, unsigned framebuffer, Error *error) {
    bool ok = draw_into(renderer, picture, framebuffer, ADAPTATION, error);
    relieve_pool(renderer);
    return ok;
}

bool renderer_read(Renderer *renderer, Picture *picture, Image *image, Error *error) {
    RenderTarget target = {0};
    bool ok =
        render_target_prepare(&target, picture->width, picture->height, 0, error) &&
        draw_into(renderer, picture, target.framebuffer, 1, error) &&
        (picture->overlay == NULL || picture->overlay(picture->overlay_context, picture, error)) &&
        headroom_check_whole(4 * (size_t)target.width * (size_t)target.height, error);
    if (ok) *image = render_target_read(&target);
    render_target_free(&target);
    return ok;
}

bool renderer_capture(Renderer *renderer, Picture *picture, Image *image, Error *error) {
    client_load_surroundings(renderer->client);
    for (;;) {
        scenery_settle_picture(client_scenery(renderer->client), INFINITY);
        if (!renderer_read(renderer, picture, image, error)) return false;
        if (!relieve_pool(renderer) && renderer->fallback.crowded_frames != 1) return true;
        free(image->pixels);
    }
}
