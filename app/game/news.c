// What the player is told of their own events, and of the scripts' news.
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "game/parts.h"
#include "sim/player/goals.h"

static const char *title_of(const Game *game, State state) {
    return tr(&game->ui, content_block(world_volume(game->world)->content, state)->title);
}

static void use(Game *game, const Event *event) {
    Visit *visit = &game->visit;
    Use kind = content_block(world_volume(game->world)->content, event->state)->rules.use;
    if (kind == USE_BED)
        toast_show(&game->toast, 4, "%s", tr(&game->ui, "You will come back to this bed"));
    if (game_screen(game) != SCREEN_PLAY) return;
    if (kind == USE_STATION && world_player(game->world)->mode == MODE_SURVIVAL) {
        visit->backpack.tab = BACKPACK_TAB_RECIPES;
        screen_open(game, SCREEN_BACKPACK);
    } else if (kind >= USE_CHEST) {
        visit->opened = (Site){event->body, cell_of(event->position)};
        screen_open(game, SCREEN_CONTAINER);
    }
}

static void refuse(Game *game, State state) {
    const Content *content = world_volume(game->world)->content;
    const Block *block = content_block(content, state);
    const Block *tool = block->unbreakable ? NULL : content_least_tool(content, block);
    if (tool != NULL) {
        toast_show(&game->toast, 3, tr(&game->ui, "It takes this tool, or a better one: %s"),
                   tr(&game->ui, tool->title));
    } else {
        toast_show(&game->toast, 3, "%s", tr(&game->ui, "Nothing can dig that"));
    }
}

static void congratulate(Game *game, State item) {
    const Content *content = world_volume(game->world)->content;
    for (size_t i = 0; i < content->goals.count; i++) {
        if (content->goals.items[i].item == item)
            toast_show(&game->toast, 5, tr(&game->ui, "Goal reached: %s"),
                       tr(&game->ui, content->goals.items[i].title));
    }
    audio_cue(game->audio, CUE_DONE);
}

static void mourn(Game *game) {
    static const char *const causes[HARM_COUNT] = {N_("You are back at the start."),
                                                   N_("You fell too far."), N_("You burned."),
                                                   N_("You drowned."), N_("You ran out of air.")};
    bool boxed = false;
    for (int body = 0; body < world_system(game->world)->count; body++)
        boxed |= sim_grid(world_sim(game->world), body)->containers.lost_boxes.count > 0;
    toast_show(
        &game->toast, 12, "%s %s", tr(&game->ui, causes[world_player(game->world)->vitals.harm]),
        boxed ? tr(&game->ui, "Your backpack waits in a marked box, where you last stood.") : "");
    game->visit.hurt_at = system_seconds() + 0.5;
}

void news_follow(Game *game) {
    Visit *visit = &game->visit;
    const Player *player = world_player(game->world);
    bool died = false;
    for (const Event *event; (event = events_next(&player->events, &visit->cursor)) != NULL;) {
        switch (event->kind) {
        case EVENT_USE: use(game, event); break;
        case EVENT_REFUSAL: refuse(game, event->state); break;
        case EVENT_BREAK:
            toast_show(&game->toast, 3, tr(&game->ui, "Worn out: %s"),
                       title_of(game, event->state));
            break;
        case EVENT_GOAL: congratulate(game, event->state); break;
        case EVENT_HURT: visit->hurt_at = system_seconds(); break;
        case EVENT_DEATH:
            mourn(game);
            died = true;
            break;
        default: break;
        }
    }
    const Body *body = &world_system(game->world)->bodies[player->motion.body];
    if (player->on_jetpack && body->kind == BODY_PLANET &&
        world_system(game->world)->star != NO_BODY &&
        vec3_length(player->motion.pose.soles) > body->influence &&
        (inventory_gear(&player->inventory, world_volume(game->world)->content) >> GEAR_DRIVE &
         1) == 0)
        toast_show(&game->toast, 2, "%s",
                   tr(&game->ui, "This is as far as a jetpack goes without a drive"));
    for (char *news; (news = world_take_news(game->world)) != NULL; free(news)) {
        char text[sizeof(Error)];
        catalogue_explain(game->ui.catalogue, news, text, sizeof text);
        text_capitalise(text);
        // Why the player has woken elsewhere must not hide why they died.
        Toast before = died ? game->toast : (Toast){0};
        toast_show(&game->toast, (died ? 12 : 3) + (double)strlen(text) / 12,
                   died ? "%s %s." : "%s%s", before.text, text);
        console_screen_print(&visit->prompt, COLOUR_TEXT, text);
    }
}
