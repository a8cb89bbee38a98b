#include "ui/hud.h"

#include <stdio.h>

#include "base/system.h"
#include "base/text.h"
#include "ui/markers.h"

void toast_show(Toast *toast, double seconds, const char *text) {
    snprintf(toast->text, sizeof toast->text, "%s", text);
    toast->until = system_seconds() + seconds;
}

void item_title(const Content *content, State item, char title[NAME_SIZE]) {
    const StateInfo *info = content_state(content, item);
    snprintf(title, NAME_SIZE, "%s", item == STATE_AIR ? "" : info->block->title);
    if (info->block->shape == SHAPE_PAINT) text_append(title, NAME_SIZE, " %03x", info->variant);
}

void hud_draw_crosshair(Canvas *canvas) {
    Rect screen = canvas_screen(canvas);
    Rect bars[2] = {{screen.width / 2 - 8, screen.height / 2 - 1, 16, 2},
                    {screen.width / 2 - 1, screen.height / 2 - 8, 2, 16}};
    for (int i = 0; i < 4; i++)
        canvas_fill(canvas, rect_grow(bars[i % 2], i < 2), i < 2 ? 0x00000058U : 0xffffffe0U);
}

static void draw_voyage(Canvas *canvas, World *world) {
    const Player *player = world_player(world);
    if (player->voyage.leg == LEG_NONE) return;
    char title[BODY_TEXT_SIZE];
    char line[128];
    body_title(&world_system(world)->bodies[player->voyage.landing.body], title);
    snprintf(line, sizeof line, "Flying to %s. Move to take over.", title);
    canvas_label(canvas, canvas_screen(canvas).width / 2, 44, ALIGN_CENTRE, 15, COLOUR_ACCENT,
                 line);
}

void hud_draw_hotbar(Canvas *canvas, World *world, const Toast *toast) {
    Rect screen = canvas_screen(canvas);
    const Player *player = world_player(world);
    Rect bar = {(screen.width - HOTBAR_SLOTS * SLOT_SIZE) / 2, screen.height - SLOT_SIZE - 12,
                HOTBAR_SLOTS * SLOT_SIZE, SLOT_SIZE};
    canvas_fill(canvas, rect_grow(bar, 2), 0x141824a8U);
    for (int i = 0; i < HOTBAR_SLOTS; i++) {
        const Slot *slot = &player->inventory.slots[i];
        Rect rect = {bar.x + i * SLOT_SIZE, bar.y, SLOT_SIZE, SLOT_SIZE};
        bool selected = i == player->inventory.selected;
        canvas_fill(canvas, rect_grow(rect, -2), selected ? 0xffffff48U : 0xffffff1cU);
        if (selected) canvas_frame(canvas, rect, 2, COLOUR_ACCENT);
        canvas_icon(canvas, rect_grow(rect, -6), slot->item);
        char count[16];
        snprintf(count, sizeof count, "%d", slot->count);
        if (player->mode == MODE_SURVIVAL && slot->item != STATE_AIR) {
            canvas_text(canvas, rect.x + SLOT_SIZE - 4, rect.y + SLOT_SIZE - 19, ALIGN_RIGHT, 13,
                        COLOUR_TEXT, count);
        }
    }
    draw_voyage(canvas, world);
    double bottom = bar.y - 10;
    Colour alpha = (Colour)(255 * clamp(2 * (toast->until - system_seconds()), 0, 1));
    if (alpha > 0)
        bottom = canvas_label(canvas, screen.width / 2, bottom, ALIGN_CENTRE, 15,
                              (COLOUR_TEXT & ~255U) | alpha, toast->text) -
                 4;
    const char *trouble = player->motion.at_limit ? "The world ends here." : world_trouble(world);
    if (trouble != NULL)
        canvas_label(canvas, screen.width / 2, bottom, ALIGN_CENTRE, 15, COLOUR_ALARM, trouble);
}

static void describe_target(World *world, char *line, size_t size) {
    Volume *volume = world_volume(world);
    RayHit hit;
    if (!volume_has(volume, player_surroundings(world_player(world))) ||
        !player_target(world_player(world), volume, &hit))
        return;
    char name[STATE_TEXT_SIZE];
    state_to_text(volume->content, volume_get(volume, hit.cell), name);
    snprintf(line, size, "Target  %d %d %d  %s", hit.cell.x, hit.cell.y, hit.cell.z, name);
}

void hud_draw_details(Canvas *canvas, World *world, const Picture *picture, double frame_seconds,
                      int behind) {
    const Motion *motion = &world_player(world)->motion;
    const Pose *pose = &motion->pose;
    const Body *body = &world_system(world)->bodies[motion->body];
    int minutes = (int)(sun_hour(world_sim(world)->clock, body->day, pose->region) * 60);
    Light light = world_light_nearby(world, cell_of(pose->eye), 0);
    char lines[7][SEED_SIZE + 64] = {""};
    size_t size = sizeof lines[0];
    snprintf(lines[0], size, "Sixfold " SIXFOLD_VERSION "  %.0f fps  %s graphics",
             1 / frame_seconds, GRAPHICS_NAMES[graphics_resolve(picture->graphics)]);
    snprintf(lines[1], size, "Position  %.2f %.2f %.2f  %s", pose->soles.x, pose->soles.y,
             pose->soles.z, body->name);
    snprintf(lines[2], size, "Region %u, up %s, facing %s%s", pose->region,
             DIRECTION_NAMES[pose->region], DIRECTION_NAMES[direction_nearest(pose->aim.heading)],
             motion->flying ? ", flying" : "");
    snprintf(lines[3], size, "Time %02d:%02d  sky light %d  block light %d", minutes / 60,
             minutes % 60, light_sky(light), light_block(light));
    snprintf(lines[4], size, "%d quads in %d draws  view %d  %d chunks to build", picture->quads,
             picture->draw_calls, world_view_distance(world), behind);
    snprintf(lines[5], size, "Seed  %s", world_recipe(world)->seed);
    describe_target(world, lines[6], size);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        canvas_label(canvas, 14, 32 + 26 * (double)i, ALIGN_LEFT, 13, COLOUR_TEXT, lines[i]);
}

static Rect pause_panel(const Canvas *canvas) {
    Rect screen = canvas_screen(canvas);
    return (Rect){screen.width / 2 - 250, screen.height / 2 - 225, 500, 395};
}

Rect pause_button(const Canvas *canvas, PauseButton button) {
    Rect panel = pause_panel(canvas);
    return (Rect){panel.x + 24 + 232 * button, panel.y + panel.height - 62, 220, 40};
}

void hud_draw_pause(Canvas *canvas, double pointer_x, double pointer_y) {
    static const char *const labels[BUTTON_COUNT] = {"Resume (Esc)", "Save and quit (Q)"};
    static const char *const controls[][2] = {
        {"W A S D, Space", "Walk, jump"},
        {"Ctrl, Shift, C", "Sprint, sneak, crawl"},
        {"F, or Space twice", "Fly"},
        {"M; Z, X", "System map; roll in space"},
        {"Left, right button", "Dig, place or open"},
        {"1 to 9, wheel", "Choose from the hotbar"},
        {"Middle button", "Pick the target's block"},
        {"E", "All blocks"},
        {"/ or T", "Console"},
        {"F1, F2, F3, F11", "Hide, screenshot, details, full screen"}};
    Rect panel = pause_panel(canvas);
    canvas_fill(canvas, panel, COLOUR_PANEL | 0xe8U);
    canvas_text(canvas, panel.x + panel.width / 2, panel.y + 16, ALIGN_CENTRE, 24, COLOUR_TEXT,
                "Paused");
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        double y = panel.y + 64 + 25 * (double)i;
        canvas_text(canvas, panel.x + 186, y, ALIGN_RIGHT, 15, COLOUR_ACCENT, controls[i][0]);
        canvas_text(canvas, panel.x + 204, y, ALIGN_LEFT, 15, COLOUR_TEXT, controls[i][1]);
    }
    for (PauseButton button = BUTTON_RESUME; button < BUTTON_COUNT; button++) {
        Rect rect = pause_button(canvas, button);
        canvas_fill(canvas, rect,
                    rect_contains(rect, pointer_x, pointer_y) ? 0xffffff48U : 0xffffff20U);
        canvas_text(canvas, rect.x + rect.width / 2, rect.y + 9, ALIGN_CENTRE, 16, COLOUR_TEXT,
                    labels[button]);
    }
}
