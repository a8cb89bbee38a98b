#include "ui/hud/use_prompt.h"

#include "ui/toolkit/widgets.h"

// Seconds for which the way to get down is shown.
#define DISMOUNT_TIME 4.0

static const char *const VERBS[CREATURE_USE_COUNT] = {
    [CREATURE_USE_ITEM] = N_("Use"),          [CREATURE_USE_TALK] = N_("Talk"),
    [CREATURE_USE_FEED] = N_("Feed"),         [CREATURE_USE_TAME] = N_("Tame"),
    [CREATURE_USE_SHEAR] = N_("Shear"),       [CREATURE_USE_RIDE] = N_("Ride"),
    [CREATURE_USE_STAY] = N_("Tell to stay"), [CREATURE_USE_FOLLOW] = N_("Tell to follow")};

static void draw(Ui *ui, Action action, const char *verb) {
    char key[KEY_NAME_SIZE];
    ui_key_label(ui, (int)action, key);
    const char *text = tr(ui, verb);
    double width = ui_keycap(ui, NULL, key, 1) + text_width(ui->canvas, text, TEXT_PLAIN) + 20;
    Rect card = rect_move(rect_centred(ui->canvas->screen, width, 36), 0, 64);
    canvas_box(ui->canvas, card, COLOUR_GLASS);
    Rect line = rect_inset(card, 8, 0);
    ui_keycap(ui, &line, key, 1);
    text_line(ui->canvas, line, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_CENTRE), text);
}

void use_prompt_draw(Ui *ui, const Client *client, double ridden) {
    CreatureUse use = client_creature_use(client);
    if (use != CREATURE_USE_NONE) {
        draw(ui, ACTION_PLACE, VERBS[use]);
    } else if (client_player(client)->motion.mount.id != 0 && ridden < DISMOUNT_TIME) {
        draw(ui, ACTION_SNEAK, N_("Dismount"));
    }
}
