#include "game/play/notifications.h"

#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "sim/player/goals.h"
#include "sim/player/vitals.h"
#include "space/sun.h"

static const char *title_of(const Shell *shell, Client *client, State state) {
    return tr(&shell->ui, content_block(client_content(client), state)->title);
}

static Opened use(Shell *shell, Client *client, const Event *event) {
    Use kind = content_block(client_content(client), event->state)->rules.use;
    const Motion *motion = &client_player(client)->motion;
    if (kind == USE_BED) {
        bool night =
            sun_is_down(client_state(client)->clock,
                        client_system(client)->bodies[motion->body].day, motion->pose.region);
        toast_show(&shell->toast, 4, "%s",
                   night ? tr(&shell->ui, "You will come back to this bed")
                         : tr(&shell->ui,
                              "You will come back to this bed. At night you can sleep in it."));
    }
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
        if (content->goals.items[i].item == item &&
            goal_applies(&content->goals.items[i], client_system(client)))
            toast_show(&shell->toast, 5, tr(&shell->ui, "Goal reached: %s"),
                       tr(&shell->ui, content->goals.items[i].title));
    }
    audio_cue(shell->audio, CUE_DONE);
}

// True if they died. One who has gone back to the start by choice needs no screen.
static bool report_death(Notifications *notifications, Shell *shell, Client *client) {
    const Death *death = &client_player(client)->death;
    if (death->harm != HARM_NONE) {
        notifications->death = (DeathScreen){.opened_at = system_seconds()};
        return true;
    }
    toast_show(&shell->toast, 12, "%s %s", tr(&shell->ui, "You are back at the start."),
               death->has_box
                   ? tr(&shell->ui, "Your backpack waits in a marked box, where you last stood.")
                   : "");
    return false;
}

static void report_hunger(Notifications *notifications, Shell *shell, const Player *player) {
    if (vitals_are_famished(&player->vitals) && !notifications->famished)
        toast_show(&shell->toast, 6, "%s", tr(&shell->ui, "You are too hungry to heal or sprint"));
    notifications->famished = vitals_are_famished(&player->vitals);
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
        case EVENT_HIT: notifications->hit_at = notifications->hurt_at = system_seconds(); break;
        case EVENT_HURT: notifications->hurt_at = system_seconds(); break;
        case EVENT_DEATH: died = report_death(notifications, shell, client); break;
        default: break;
        }
    }
    report_hunger(notifications, shell, player);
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
        if (died) {
            snprintf(notifications->death.waking, sizeof notifications->death.waking, "%s", text);
        } else {
            toast_show(&shell->toast, 3 + (double)strlen(text) / 12, "%s", text);
        }
        console_screen_print(log, COLOUR_TEXT, text);
    }
    opened.death = died;
    return opened;
}
