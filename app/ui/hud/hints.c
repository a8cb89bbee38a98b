#include "ui/hud/hints.h"

#include <stdio.h>

#include "sim/player/bow.h"
#include "sim/player/vitals.h"
#include "ui/hud/compass.h"
#include "ui/toolkit/widgets.h"

typedef enum Lesson {
    LESSON_MOVE,
    LESSON_DIG,
    LESSON_PLACE,
    LESSON_BACKPACK,
    LESSON_EDGE,
    LESSON_FLY,
    LESSON_RISE,
    LESSON_MAP,
    // These come when the player meets a border underground, ahead of any of the above.
    LESSON_BORDER,
    LESSON_HELD,
    LESSON_SHAFT,
    // And these when they first matter, likewise.
    LESSON_WEAR,
    LESSON_BOW,
    LESSON_EAT,
    LESSON_COUNT
} Lesson;

// Seconds.
#define LONGEST 25.0
#define FADE 0.4
#define PRAISE 1.0
#define TIME_TO_READ 7.0

// With this much food, it is time to learn to eat.
enum { PECKISH = 12 };

// A border is near when it is within this many blocks below.
#define BORDER_NEAR 2.5

static const struct {
    const char *text;
    int count, controls[4];
} LESSONS[LESSON_COUNT] = {
    {N_("Walk, and look around"), 4, {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT}},
    {N_("Dig the block that you are looking at"), 1, {ACTION_DIG}},
    {N_("Place the block in your hand"), 1, {ACTION_PLACE}},
    {N_("Open your backpack to choose blocks"), 1, {CONTROL_BACKPACK}},
    {N_("This planet is a cube. Walk over an edge: gravity turns with you"), 0, {0}},
    {N_("Start or stop flying"), 1, {CONTROL_FLY}},
    {N_("Rise and sink. Keep rising to go faster"), 2, {ACTION_JUMP, ACTION_SNEAK}},
    {N_("Open the map"), 1, {CONTROL_MAP}},
    {N_("Gravity turns at the glowing line"), 0, {0}},
    {N_("Gravity has turned, and the border holds you up"), 0, {0}},
    {N_("You have dug past a border between two gravities"), 0, {0}},
    {N_("Put on what is in your hand"), 1, {ACTION_PLACE}},
    {N_("Hold to draw the bow, and let go to shoot"), 1, {ACTION_PLACE}},
    {N_("You are getting hungry. Take food in hand, and eat"), 1, {ACTION_PLACE}},
};

// A lesson's second line, or NULL.
static const char *advice_of(const Ui *ui, Lesson lesson) {
    switch (lesson) {
    case LESSON_BORDER:
        return tr(ui, "Past it, the floor becomes a wall. Dig into that wall to go on, or turn "
                      "round and walk back.");
    case LESSON_HELD:
        return tr(ui, "Dig into the rock beside you to go on. To go back, walk the other way "
                      "across the line.");
    case LESSON_SHAFT:
        return tr(ui, "When you stop, gravity turns and this shaft becomes a tunnel. It leads back "
                      "to the glowing line.");
    case LESSON_EAT:
        return tr(ui, "Hunger never kills, but it stops you from healing and sprinting.");
    default: return NULL;
    }
}

static bool applies(Lesson lesson, const Client *client) {
    const Player *player = client_player(client);
    switch (lesson) {
    case LESSON_EDGE: return client_recipe(client)->kind != WORLD_FLAT;
    case LESSON_FLY: return player->mode == MODE_CREATIVE;
    case LESSON_RISE: return player->motion.flying;
    case LESSON_MAP:
        return client_recipe(client)->terrain == TERRAIN_NATURAL ||
               client_recipe(client)->kind == WORLD_SYSTEM;
    default: return true;
    }
}

// Whether the player is near a border with rock overhead, or closed in on most sides.
static bool is_at_buried_border(const Pose *pose, const Volume *volume) {
    Vec3 anchor = pose_anchor(pose);
    Vec3 lower = vec3_step(anchor, direction_vector(pose->region), -BORDER_NEAR);
    if (space_region_at(&volume->space, lower) == pose->region) return false;
    Bounds box = pose_bounds(pose);
    unsigned walls = 0;
    EACH_DIRECTION (side) {
        walls |= (unsigned)(collision_room(volume, box, side, 3) < 3) << side;
    }
    Cell roof = cell_of(vec3_step(pose->eye, direction_vector(pose->region), 3));
    const StateInfo *info = volume_info(volume, roof);
    return (info->solid && !info->block->foliage) || __builtin_popcount(walls) >= 4;
}

// The lesson for where the player is, or LESSON_COUNT.
static Lesson border_lesson(const Client *client) {
    const Motion *motion = &client_player(client)->motion;
    const Pose *pose = &motion->pose;
    const Volume *volume = client_volume(client);
    if (motion->flying || !volume_has(volume, player_surroundings(client_player(client))))
        return LESSON_COUNT;
    if (motion->crossing.shaft_ticks > 0) {
        Region region =
            space_region_after(&volume->space, pose_anchor(pose), pose->region, REGION_HYSTERESIS);
        return region != pose->region ? LESSON_SHAFT : LESSON_COUNT;
    }
    if (motion->crossing.held && motion->crossing.left != 0 && motion->on_ground)
        return LESSON_HELD;
    return is_at_buried_border(pose, volume) ? LESSON_BORDER : LESSON_COUNT;
}

// The lesson for what the player has or lacks, or LESSON_COUNT.
static Lesson need_lesson(const Client *client, int seen) {
    const Player *player = client_player(client);
    const Content *content = client_content(client);
    const Block *held = content_block(content, inventory_hand(&player->inventory)->item);
    if (vitals_food(&player->vitals) <= PECKISH && (seen >> LESSON_EAT & 1) == 0) return LESSON_EAT;
    if (bow_missile(player, content) != STATE_AIR) return LESSON_BOW;
    return held->item.armour > 0 ? LESSON_WEAR : LESSON_COUNT;
}

static Lesson present_lesson(const Hints *hints, const Client *client, int seen) {
    if (hints->urgent != 0) return (Lesson)hints->urgent;
    for (Lesson lesson = LESSON_MOVE; lesson < LESSON_BORDER; lesson++) {
        if ((seen >> lesson & 1) == 0 && applies(lesson, client)) return lesson;
    }
    return LESSON_COUNT;
}

// Something that has happened to the player also takes the place of the notice that it might.
static void interrupt(Hints *hints, const Client *client, int *seen) {
    Lesson lesson = border_lesson(client);
    if (lesson == LESSON_COUNT && hints->urgent == 0) lesson = need_lesson(client, *seen);
    if (lesson == LESSON_COUNT || (*seen >> lesson & 1) != 0 || (int)lesson <= hints->urgent)
        return;
    if (hints->urgent != 0) *seen |= 1 << hints->urgent;
    hints->urgent = (int)lesson;
    hints->shown = hints->since = 0;
}

static void note(Hints *hints, Lesson lesson, bool followed) {
    hints->followed |= (unsigned)followed << lesson;
}

void hints_note_backpack(Hints *hints) { note(hints, LESSON_BACKPACK, true); }
void hints_note_map(Hints *hints) { note(hints, LESSON_MAP, true); }

static void watch(Hints *hints, const Player *player, double seconds) {
    const Motion *motion = &player->motion;
    Vec3 up = direction_vector(motion->pose.region);
    hints->walked += vec3_length(vec3_flatten(motion->velocity, up)) * seconds;
    note(hints, LESSON_MOVE, hints->walked > 4);
    note(hints, LESSON_EDGE, motion->pose.turn_left > 0);
    note(hints, LESSON_HELD,
         hints->urgent == LESSON_HELD && hints->shown > TIME_TO_READ && !motion->crossing.held);
    note(hints, LESSON_FLY, motion->flying);
    note(hints, LESSON_RISE, motion->flying && vec3_dot(motion->velocity, up) > 8);
    for (const Event *event; (event = events_next(&player->events, &hints->cursor)) != NULL;) {
        note(hints, LESSON_DIG, event->kind == EVENT_DIG);
        note(hints, LESSON_PLACE, event->kind == EVENT_PLACE);
        note(hints, LESSON_WEAR, event->kind == EVENT_WEAR);
        note(hints, LESSON_BOW, event->kind == EVENT_SHOOT);
        note(hints, LESSON_EAT, event->kind == EVENT_EAT && hints->urgent == LESSON_EAT);
    }
}

void hints_advance(Hints *hints, const Client *client, int *seen, double seconds) {
    interrupt(hints, client, seen);
    Lesson lesson = present_lesson(hints, client, *seen);
    if (lesson == LESSON_COUNT) return;
    watch(hints, client_player(client), seconds);
    // What was found out unaided needs no lesson.
    bool followed = (hints->followed >> lesson & 1) != 0;
    bool known = followed && hints->shown == 0;
    hints->shown += seconds;
    if (followed || hints->shown > LONGEST) hints->since += seconds;
    if (!known && hints->since < PRAISE) return;
    *seen |= 1 << lesson;
    hints->urgent = 0;
    hints->shown = hints->since = 0;
}

void hints_draw(const Hints *hints, Ui *ui, const Client *client) {
    Lesson lesson = present_lesson(hints, client, ui->settings->values[SETTING_HINTS_SEEN]);
    if (lesson == LESSON_COUNT || client_player(client)->voyage.leg != LEG_NONE) return;
    double opacity = clamp(fmin(hints->shown, PRAISE - hints->since) / FADE, 0, 1);
    const char *text = tr(ui, LESSONS[lesson].text);
    char keys[4][KEY_NAME_SIZE] = {""};
    for (int i = 0; i < LESSONS[lesson].count; i++)
        ui_key_label(ui, LESSONS[lesson].controls[i], keys[i]);
    // The four ways of one stick are named once.
    if (lesson == LESSON_MOVE && ui->device == DEVICE_GAMEPAD) {
        snprintf(keys[0], KEY_NAME_SIZE, "%s", tr(ui, "Sticks"));
        keys[1][0] = keys[2][0] = keys[3][0] = '\0';
    }
    double width = text_width(ui->canvas, text, TEXT_LARGE) + 40;
    for (int i = 0; i < 4; i++) width += ui_keycap(ui, NULL, keys[i], 1);
    const char *advice = advice_of(ui, lesson);
    if (advice != NULL) width = fmax(width, text_width(ui->canvas, advice, TEXT_SMALL) + 40);
    Rect card =
        rect_centred(ui->canvas->screen, fmin(width, LEAST_WIDTH - 16), advice != NULL ? 62 : 46);
    card.y = COMPASS_ROOM + 4;
    bool followed = (hints->followed >> lesson & 1) != 0;
    canvas_box(ui->canvas, card, colour_faded(COLOUR_GLASS | 0xc0U, opacity));
    canvas_frame(ui->canvas, card, 2, colour_faded(followed ? 0x7fe08affU : 0xffffff30U, opacity));
    Rect line = rect_inset(card, 16, advice != NULL ? 6 : 0);
    if (advice != NULL)
        text_line(ui->canvas, rect_cut_bottom(&line, 22, 0),
                  STYLE(TEXT_SMALL, colour_faded(COLOUR_TEXT, opacity), ALIGN_CENTRE), advice);
    for (int i = 0; i < 4; i++) ui_keycap(ui, &line, keys[i], opacity);
    text_line(ui->canvas, line,
              STYLE(TEXT_LARGE, colour_faded(COLOUR_TEXT, opacity),
                    keys[0][0] != '\0' ? ALIGN_RIGHT : ALIGN_CENTRE),
              text);
}
