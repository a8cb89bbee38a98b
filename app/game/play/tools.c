#include "game/play/tools.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/system.h"
#include "base/text.h"
#include "ui/toolkit/widgets.h"

// Blocks: how far a tool reaches, and where it points if it meets nothing.
#define TOOL_REACH 96.0
#define IN_THE_AIR 12.0
#define LARGEST_BALL 64.0

void tools_free(Tools *tools) { ghost_free(&tools->ghost); }

void tools_begin(Tools *tools, Gesture gesture) {
    tools->gesture = gesture;
    tools->anchored = false;
    tools->box = box_empty();
    shell_reset_screens(tools->shell, SCREEN_PLAY);
}

static void run_line(void *context) {
    Tools *tools = context;
    tools->shell->progress_at = system_seconds();
    command_queue_post(tools->queue, tools->line, false);
}

void tools_follow_reply(Tools *tools, const char *line, const json_t *reply) {
    if (strncmp(line, "export", 6) != 0 && strncmp(line, "paste", 5) != 0 &&
        json_object_get(reply, "voxels") != NULL)
        tools_begin(tools, GESTURE_PASTE);
}

void tools_run(Tools *tools, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tools->line, sizeof tools->line, format, arguments);
    va_end(arguments);
    shell_defer(tools->shell, run_line, tools);
}

void tools_run_on_file(Tools *tools, const char *command, const char *path) {
    char quoted[CONSOLE_LINE_LIMIT] = "";
    for (; *path != '\0'; path++)
        text_append(quoted, sizeof quoted, *path == '"' || *path == '\\' ? "\\%c" : "%c", *path);
    tools_run(tools, "%s \"%s\"", command, quoted);
}

void tools_block_in_hand(const Tools *tools, char name[STATE_TEXT_SIZE]) {
    const Content *content = client_content(tools->client);
    State item = inventory_hand(&client_player(tools->client)->inventory)->item;
    const Block *block = content_block(content, item);
    state_to_text(content, item, name);
    if (block->shape != SHAPE_PAINT) snprintf(name, STATE_TEXT_SIZE, "%s", block->name);
}

bool tools_has_selection(const Tools *tools) {
    const Selection *selection = &client_state(tools->client)->selection;
    return selection->active && selection->body == client_body(tools->client);
}

static double radius_of(const Tools *tools) {
    return fmin(round(vec3_length(vec3_sub(cell_corner(tools->point), cell_corner(tools->anchor)))),
                LARGEST_BALL);
}

static void use(Tools *tools) {
    Cell a = tools->anchor;
    Cell b = tools->point;
    char block[STATE_TEXT_SIZE];
    char pointed[STATE_TEXT_SIZE];
    tools_block_in_hand(tools, block);
    state_to_text(client_content(tools->client), tools->pointed, pointed);
    if (box_is_empty(tools->box)) return;
    if (tools->gesture <= GESTURE_SPHERE && !tools->anchored) {
        tools->anchored = true;
        tools->anchor = b;
        tools->shell->ui.cue = CUE_TAKE;
        return;
    }
    tools->anchored = false;
    if (tools->gesture == GESTURE_SELECT)
        tools_run(tools, "box %d %d %d %d %d %d", a.x, a.y, a.z, b.x, b.y, b.z);
    if (tools->gesture == GESTURE_LINE)
        tools_run(tools, "line %d %d %d %d %d %d %s", a.x, a.y, a.z, b.x, b.y, b.z, block);
    if (tools->gesture == GESTURE_SPHERE)
        tools_run(tools, "sphere %d %d %d %d %s", a.x, a.y, a.z, (int)radius_of(tools), block);
    if (tools->gesture == GESTURE_REPLACE) tools_run(tools, "replace %s %s", pointed, block);
    if (tools->gesture == GESTURE_PASTE)
        tools_run(tools, "paste %d %d %d %s", tools->box.low.x, tools->box.low.y, tools->box.low.z,
                  DIRECTION_NAMES[tools->up]);
    if (tools->gesture == GESTURE_SELECT || tools->gesture == GESTURE_REPLACE)
        tools->gesture = GESTURE_NONE;
}

bool tools_handle(Tools *tools, const Input *input) {
    if (client_player(tools->client)->mode != MODE_CREATIVE) tools->gesture = GESTURE_NONE;
    if (client_player(tools->client)->mode != MODE_CREATIVE || input->kind != INPUT_PRESS)
        return false;
    int control = settings_control(&tools->shell->settings, input->key);
    bool pasting = tools->gesture == GESTURE_PASTE;
    if (tools->gesture != GESTURE_NONE && (control == ACTION_PLACE || key_pauses(input->key))) {
        tools->gesture = GESTURE_NONE;
    } else if (tools->gesture != GESTURE_NONE &&
               (control == ACTION_DIG ||
                (control == CONTROL_SELECT && tools->gesture == GESTURE_SELECT))) {
        use(tools);
    } else if (control == CONTROL_SELECT) {
        tools_begin(tools, GESTURE_SELECT);
    } else if (control == CONTROL_TOOLS) {
        shell_push_screen(tools->shell, SCREEN_TOOLS);
    } else if (control == CONTROL_UNDO || control == CONTROL_REDO) {
        tools_run(tools, control == CONTROL_UNDO ? "undo" : "redo");
    } else if (pasting && (control == CONTROL_ROTATE || control == ACTION_ROLL_RIGHT)) {
        tools_run(tools, "rotate y");
    } else if (pasting && (control == CONTROL_MIRROR || control == ACTION_ROLL_LEFT)) {
        tools_run(tools, "mirror x");
    } else {
        return false;
    }
    return true;
}

// A selection takes the block that is pointed at, and what builds takes the cell before it.
static void aim(Tools *tools, const Client *client, const Camera *sight) {
    const Volume *volume = client_volume(client);
    double reach = 0;
    while (reach < TOOL_REACH &&
           volume_has(
               volume,
               box_grow(box_of_cell(cell_of(vec3_step(sight->eye, sight->forward, reach + 4))), 5)))
        reach += 8;
    RayHit hit;
    bool met = ray_cast(volume, sight->eye, sight->forward, reach, RAY_MEETS_SOLIDS, &hit);
    const Clipboard *clipboard = client_clipboard(client);
    double away = IN_THE_AIR + (tools->gesture == GESTURE_PASTE
                                    ? fmin(vec3_length(cell_corner(clipboard->size)), 1000)
                                    : 0);
    tools->point = met ? hit.cell : cell_of(vec3_step(sight->eye, sight->forward, away));
    tools->pointed = met ? volume_get(volume, hit.cell) : STATE_AIR;
    if (met && tools->gesture != GESTURE_SELECT && tools->gesture != GESTURE_REPLACE)
        tools->point = cell_step(hit.cell, hit.face);
    tools->up = space_owner(&volume->space, tools->point);
}

// It stands on the point, with that in the middle of its footprint.
static Box paste_box(const Tools *tools, Cell size) {
    Cell low = cell_sub(tools->point, cell_at(size.x / 2, size.y / 2, size.z / 2));
    int axis = direction_axis(tools->up);
    low.axis[axis] =
        tools->point.axis[axis] - (direction_sign(tools->up) > 0 ? 0 : size.axis[axis] - 1);
    return (Box){low, cell_add(low, cell_sub(size, cell_at(1, 1, 1)))};
}

static void put_in_ghost(void *ghost, Cell cell, State state) { ghost_put(ghost, cell, state); }

static void build_ghost(Tools *tools, State block) {
    Ghost *ghost = &tools->ghost;
    Cell corner = tools->box.low;
    ghost_begin(ghost, box_size(tools->box));
    if (tools->gesture == GESTURE_PASTE)
        clipboard_visit(client_clipboard(tools->client),
                        paste_turn(client_state(tools->client)->turn, tools->up), put_in_ghost,
                        ghost);
    for (int i = 0; tools->gesture == GESTURE_LINE && i < line_length(tools->anchor, tools->point);
         i += ghost->step)
        ghost_put(ghost, cell_sub(line_cell(tools->anchor, tools->point, i), corner), block);
    Box cubes = {cell_at(0, 0, 0), cell_at(GHOST_SIDE - 1, GHOST_SIDE - 1, GHOST_SIDE - 1)};
    if (tools->gesture != GESTURE_SPHERE) cubes = box_empty();
    double radius = radius_of(tools);
    EACH_CELL (cube, cubes) {
        Cell cell = cell_at(cube.x * ghost->step, cube.y * ghost->step, cube.z * ghost->step);
        if (sphere_holds(tools->anchor, radius, cell_add(corner, cell)))
            ghost_put(ghost, cell, block);
    }
    ghost_finish(ghost);
}

void tools_aim(Tools *tools, const Camera *sight, Picture *picture) {
    const WorldState *state = client_state(tools->client);
    if (tools_has_selection(tools) && !(tools->gesture == GESTURE_SELECT && tools->anchored))
        picture->selection = &state->selection.box;
    if (tools->gesture == GESTURE_PASTE && client_clipboard(tools->client) == NULL)
        tools->gesture = GESTURE_NONE;
    if (tools->gesture == GESTURE_NONE) return;
    aim(tools, tools->client, sight);
    if (!tools->anchored) tools->anchor = tools->point;
    tools->box =
        tools->gesture == GESTURE_PASTE
            ? paste_box(tools, turn_size(paste_turn(client_state(tools->client)->turn, tools->up),
                                         client_clipboard(tools->client)->size))
        : tools->gesture == GESTURE_SPHERE
            ? box_grow(box_of_cell(tools->anchor), (int)radius_of(tools))
            : box_between(tools->anchor, tools->point);
    picture->outlines_target = false;
    picture->tool_box = &tools->box;
    if (tools->gesture == GESTURE_SELECT || tools->gesture == GESTURE_REPLACE) return;
    State block = inventory_hand(&client_player(tools->client)->inventory)->item;
    Cell span = tools->gesture == GESTURE_LINE ? cell_sub(tools->point, tools->anchor)
                                               : cell_sub(tools->box.high, tools->box.low);
    uint64_t key = hash_point(
        hash_point(state->clipboard_revision, (int)tools->gesture, (int)tools->up, block), span.x,
        span.y, span.z);
    if (key != tools->ghost_key) build_ghost(tools, block);
    tools->ghost_key = key;
    picture->ghost = &tools->ghost;
}

void tools_draw(const Tools *tools) {
    static const char *const steps[][2] = {
        [GESTURE_SELECT] = {N_("First corner"), N_("Second corner")},
        [GESTURE_LINE] = {N_("Start of the line"), N_("End of the line")},
        [GESTURE_SPHERE] = {N_("Centre of the ball"), N_("Edge of the ball")},
        [GESTURE_REPLACE] = {N_("Replace this kind of block")},
        [GESTURE_PASTE] = {N_("Paste")}};
    Ui *ui = &tools->shell->ui;
    bool pad = ui->device == DEVICE_GAMEPAD;
    const int controls[4] = {ACTION_DIG, ACTION_PLACE, pad ? ACTION_ROLL_RIGHT : CONTROL_ROTATE,
                             pad ? ACTION_ROLL_LEFT : CONTROL_MIRROR};
    char keys[4][KEY_NAME_SIZE];
    for (int i = 0; i < 4; i++) ui_key_label(ui, controls[i], keys[i]);
    Rect card = rect_centred(ui->canvas->screen, LEAST_WIDTH - 20, 60);
    card.y = 14;
    canvas_box(ui->canvas, card, COLOUR_GLASS | 0xc0U);
    card = rect_inset(card, 6, 4);
    char size[LABEL_SIZE];
    Cell span = cell_sub(tools->box.high, tools->box.low);
    snprintf(size, sizeof size, "%d × %d × %d", span.x + 1, span.y + 1, span.z + 1);
    text_line(ui->canvas, rect_cut_top(&card, 24, 0),
              STYLE(TEXT_PLAIN, COLOUR_ACCENT, ALIGN_CENTRE), size);
    ui_legend(ui, card,
              (const char *const[]){keys[0], tr(ui, steps[tools->gesture][tools->anchored]),
                                    keys[1], tr(ui, "Done"),
                                    tools->gesture == GESTURE_PASTE ? keys[2] : NULL,
                                    tr(ui, "Rotate"), keys[3], tr(ui, "Mirror"), NULL});
}
