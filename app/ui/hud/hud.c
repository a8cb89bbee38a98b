#include "ui/hud/hud.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "ui/hud/body_text.h"
#include "ui/hud/compass.h"
#include "ui/hud/icons.h"
#include "ui/hud/waypoint_marks.h"

void toast_show(Toast *toast, double seconds, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast->text, sizeof toast->text, format, arguments);
    va_end(arguments);
    toast->until = system_seconds() + seconds;
}

void item_title(const Ui *ui, const Client *client, State item, char title[LABEL_SIZE]) {
    const StateInfo *info = content_state(client_content(client), item);
    snprintf(title, LABEL_SIZE, "%s", item == STATE_AIR ? "" : tr(ui, info->block->title));
    if (info->block->shape == SHAPE_PAINT) text_append(title, LABEL_SIZE, " #%03x", info->variant);
}

bool item_is_called(const Ui *ui, const Block *block, const char *search) {
    const char *colon = strchr(block->name, ':');
    return text_mentions(tr(ui, block->title), search) || text_mentions(block->title, search) ||
           text_mentions(colon != NULL ? colon + 1 : block->name, search);
}

static void draw_wear(Canvas *canvas, Rect rect, double left) {
    rect = rect_inset(rect, 7, 6);
    rect = rect_cut_bottom(&rect, 3, 0);
    canvas_fill(canvas, rect_grow(rect, 1), 0x000000c0U);
    rect.width = fmax(rect.width * left, 1);
    canvas_fill(canvas, rect, left > 0.5 ? 0x7fe08affU : left > 0.2 ? COLOUR_ACCENT : 0xff5a4affU);
}

void hud_draw_stack(Ui *ui, const Client *client, Rect rect, Slot slot) {
    icon_draw(ui->canvas, client, rect_grow(rect, -rect.width / 8), slot.item);
    int uses = content_block(client_content(client), slot.item)->item.uses;
    if (slot.life > 0 && slot.life < uses) draw_wear(ui->canvas, rect, (double)slot.life / uses);
    if (slot.count <= 1) return;
    char count[16];
    snprintf(count, sizeof count, "%d", slot.count);
    rect = rect_inset(rect, 5, 3);
    text_line(ui->canvas, rect_cut_bottom(&rect, 15, 0),
              (TextStyle){TEXT_PLAIN, ~0U, ALIGN_RIGHT, true}, count);
}

void hud_draw_crosshair(Canvas *canvas) {
    Rect bars[2] = {rect_centred(canvas->screen, 16, 2), rect_centred(canvas->screen, 2, 16)};
    for (int i = 0; i < 4; i++)
        canvas_fill(canvas, rect_grow(bars[i % 2], i < 2), i < 2 ? 0x00000058U : 0xffffffe0U);
}

static void draw_voyage(Ui *ui, const Client *client) {
    const Player *player = client_player(client);
    if (player->voyage.leg == LEG_NONE) return;
    char title[BODY_TEXT_SIZE];
    char line[256];
    body_title(ui, &client_system(client)->bodies[player->voyage.landing.body], title);
    const Waypoint *waypoint = waypoint_of_voyage(client);
    snprintf(line, sizeof line, tr(ui, "Autopilot: %s. Move to take over."),
             waypoint != NULL ? waypoint_title(ui, waypoint) : title);
    text_label(ui->canvas, (Rect){0, 0, ui->canvas->screen.width, COMPASS_ROOM + 36},
               STYLE(TEXT_PLAIN, COLOUR_ACCENT, ALIGN_CENTRE), line);
}

void hud_draw_hotbar(Ui *ui, const Client *client) {
    Canvas *canvas = ui->canvas;
    const Inventory *inventory = &client_player(client)->inventory;
    Rect screen = canvas->screen;
    Rect bar =
        rect_centred(rect_cut_bottom(&screen, HOTBAR_ROOM, 0), HOTBAR_SLOTS * SLOT_SIZE, SLOT_SIZE);
    canvas_box(canvas, rect_grow(bar, 3), COLOUR_GLASS);
    for (int i = 0; i < HOTBAR_SLOTS; i++) {
        Rect rect = rect_cell(bar, i, HOTBAR_SLOTS, SLOT_SIZE);
        bool selected = i == inventory->selected;
        canvas_box(canvas, rect_grow(rect, -2), selected ? 0xffffff48U : 0xffffff1cU);
        if (selected) canvas_frame(canvas, rect_grow(rect, 1), 3, COLOUR_ACCENT);
        hud_draw_stack(ui, client, rect, inventory->slots[i]);
    }
    draw_voyage(ui, client);
}

void hud_draw_notices(Ui *ui, const Client *client, const Toast *toast, const Notice *trouble,
                      double bottom) {
    Rect room = rect_centred(ui->canvas->screen, LEAST_WIDTH - 40, 0);
    room.y = bottom;
    double opacity = clamp(2 * (toast->until - system_seconds()), 0, 1);
    if (opacity > 0 && toast->text[0] != '\0') {
        TextStyle style = STYLE(TEXT_PLAIN, colour_faded(COLOUR_TEXT, opacity), ALIGN_CENTRE);
        room.y = text_label(ui->canvas, room, style, toast->text).y - 4;
    }
    char text[2 * ERROR_MESSAGE_SIZE];
    if (client_player(client)->motion.at_limit) {
        snprintf(text, sizeof text, "%s", tr(ui, "The world ends here."));
    } else if (trouble != NULL) {
        ui_explain(ui, trouble, text, sizeof text);
        text_capitalise(text);
        if (error_has_part(trouble, "cannot_save") || error_has_part(trouble, "cannot_save_world"))
            text_append(text, sizeof text, "\n%s",
                        tr(ui, "Your changes wait in memory, and saving is tried again."));
    } else {
        return;
    }
    text_label(ui->canvas, room, STYLE(TEXT_PLAIN, COLOUR_ALARM, ALIGN_CENTRE), text);
}

static void describe_target(const Client *client, char *text, size_t size) {
    const Volume *volume = client_volume(client);
    RayHit hit;
    if (!volume_has(volume, player_surroundings(client_player(client))) ||
        !player_target(client_player(client), volume, &hit))
        return;
    char name[STATE_TEXT_SIZE];
    state_to_text(volume->content, volume_get(volume, hit.cell), name);
    text_append(text, size, "\n%d %d %d  %s", hit.cell.x, hit.cell.y, hit.cell.z, name);
}

void hud_draw_details(Ui *ui, const Client *client, const Picture *picture, double frame_seconds,
                      int behind) {
    const Motion *motion = &client_player(client)->motion;
    const Pose *pose = &motion->pose;
    const Body *body = &client_system(client)->bodies[motion->body];
    int minutes = (int)(sun_hour(client_state(client)->clock, body->day, pose->region) * 60);
    Light light = scenery_light_nearby(client_scenery(client), cell_of(pose->eye), 0);
    char text[2048] = "";
    size_t size = sizeof text;
    text_append(text, size, "Sixfold " SIXFOLD_VERSION "  %.0f fps  %s\n%.2f %.2f %.2f  %s\n",
                1 / frame_seconds, GRAPHICS_NAMES[picture->preset], pose->soles.x, pose->soles.y,
                pose->soles.z, body->name);
    text_append(text, size, tr(ui, "Region %u, up %s, facing %s\n"), pose->region,
                DIRECTION_NAMES[pose->region],
                DIRECTION_NAMES[direction_nearest(pose->aim.heading)]);
    text_append(text, size, tr(ui, "Time %02d:%02d, sky light %d, block light %d\n"), minutes / 60,
                minutes % 60, light_sky(light), light_block(light));
    text_append(text, size, tr(ui, "Quads %d, draws %d, view %d, to build %d\n"), picture->quads,
                picture->draw_calls, client_view_distance(client), behind);
    text_append(text, size, "%s  %s", tr(ui, "Seed"), client_recipe(client)->seed);
    describe_target(client, text, size);
    Rect room = {10, COMPASS_ROOM + 10, 520, 0};
    room.y += text_measure(ui->canvas, text, TEXT_SMALL, room.width - 20).height;
    text_label(ui->canvas, room, STYLE(TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT), text);
}
