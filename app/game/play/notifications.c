#include "game/play/notifications.h"

#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "sim/player/goals.h"

static const char *title_of(const Shell *shell, Client *client, State state) {
    return tr(&shell->ui, content_block(client_content(client), state)->title);
}

static Opened use(Shell *shell, Client *client, const Event *event) {
    Use kind = content_block(client_content(client), event->state)->rules.use;
    if (kind == USE_BED)
        toast_show(&shell->toast, 4, "%s", tr(&shell->ui, "You will come back to this bed"));
    return (Opened){.station = kind == USE_STATION && client_player(client)->mode == MODE_SURVIVAL,
                    .container = kind >= USE_CHEST};
}

static void report_refusal(Shell *shell, Client *client, State state) {
    const Content *content = client_content(client);
    const Block *block = content_block(content, state);
    const Block *tool = block->unbreakable ? NULL : content_least_tool(content, block);
    if (tool != NULL) {
        toast_show(&shell->toast, 3, tr(&shell->ui, "It takes this tool, or a better one: %s"),
                   tr(&shell->ui, tool->title));
    } else {
        toast_show(&shell->toast, 3, "%s", tr(&shell->ui, "Nothing can dig that"));
    }
}

static void report_goal(Shell *shell, Client *client, State item) {
    const Content *content = client_content(client);
    for (size_t i = 0; i < content->goals.count; i++) {
        if (content->goals.items[i].item == item)
            toast_show(&shell->toast, 5, tr(&shell->ui, "Goal reached: %s"),
                       tr(&shell->ui, content->goals.items[i].title));
    }
    audio_cue(shell->audio, CUE_DONE);
}

static void report_death(Shell *shell, Client *client) {
    static const char *const causes[HARM_COUNT] = {N_("You are back at the start."),
                                                   N_("You fell too far."),
                                                   N_("You burned."),
                                                   N_("You drowned."),
                                                   N_("You ran out of air."),
                                                   N_("You were beaten."),
                                                   N_("You were beaten."),
                                                   N_("You were beaten."),
                                                   N_("You died.")};
    bool boxed = client_lost_boxes(client)->count > 0;
    toast_show(
        &shell->toast, 12, "%s %s", tr(&shell->ui, causes[client_player(client)->death.harm]),
        boxed ? tr(&shell->ui, "Your backpack waits in a marked box, where you last stood.") : "");
}

Opened notifications_follow(Notifications *notifications, Shell *shell, Client *client,
                            ConsoleScreen *log) {
    Opened opened = {0};
    const Player *player = client_player(client);
    bool died = false;
    for (const Event *event;
         (event = events_next(&player->events, &notifications->cursor)) != NULL;) {
        switch (event->kind) {
        case EVENT_USE: opened = use(shell, client, event); break;
        case EVENT_REFUSAL: report_refusal(shell, client, event->state); break;
        case EVENT_BREAK:
            toast_show(&shell->toast, 3, tr(&shell->ui, "Worn out: %s"),
                       title_of(shell, client, event->state));
            break;
        case EVENT_GOAL: report_goal(shell, client, event->state); break;
        case EVENT_HIT:
        case EVENT_HURT: notifications->hurt_at = system_seconds(); break;
        case EVENT_DEATH:
            report_death(shell, client);
            notifications->hurt_at = system_seconds() + 0.5;
            died = true;
            break;
        default: break;
        }
    }
    const Body *body = &client_system(client)->bodies[player->motion.body];
    if (player->on_jetpack && body->kind == BODY_PLANET && client_system(client)->star != NO_BODY &&
        vec3_length(player->motion.pose.soles) > body->influence &&
        (inventory_gear(&player->inventory, client_content(client)) >> GEAR_DRIVE & 1) == 0)
        toast_show(&shell->toast, 2, "%s",
                   tr(&shell->ui, "This is as far as a jetpack goes without a drive"));
    for (Notice notice; client_take_notice(client, &notice);) {
        char text[2 * ERROR_MESSAGE_SIZE];
        ui_explain(&shell->ui, &notice, text, sizeof text);
        text_capitalise(text);
        // Why the player has woken elsewhere must not hide why they died.
        Toast before = died ? shell->toast : (Toast){0};
        toast_show(&shell->toast, (died ? 12 : 3) + (double)strlen(text) / 12,
                   died ? "%s %s." : "%s%s", before.text, text);
        console_screen_print(log, COLOUR_TEXT, text);
    }
    return opened;
}
