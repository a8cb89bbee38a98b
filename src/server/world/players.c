#include "server/world/players.h"

#include "server/world/making.h"
#include "server/world/scripting.h"
#include "sim/tick/respawn.h"

static bool is_edited_near(const Loader *loader, Cell cell) {
    Box places = chunk_places(box_grow(box_of_cell(cell), 2));
    EACH_CELL (place, places) {
        if (loader_is_edited(loader, place)) return true;
    }
    return false;
}

static Player *add_player(World *world, const char *name, Error *error) {
    Sim *sim = &world->sim;
    if (!player_check_name(name, error)) return NULL;
    if (sim->players.count == MAX_PLAYERS) {
        error_set(error, "world_full|a world can know %d players", MAX_PLAYERS);
        return NULL;
    }
    Player made = strcmp(name, FIRST_PLAYER_NAME) == 0
                      ? making_player(world->universe, name, ROLE_ADMIN, sim->first_mode)
                      : making_player(world->universe, name, ROLE_PLAYER, sim->mode);
    Player *player = sim_add_player(sim, &made);
    // The start may have been built over or dug away. In an empty world it is in the air.
    if (is_edited_near(world->loaders[HOME], cell_of(sim->start)) &&
        (!made.motion.flying ||
         collision_overlaps(world->volumes[HOME], pose_bounds(&made.motion.pose))))
        player_put_at_start(sim, player);
    return player;
}

Player *world_join(World *world, const char *name, Error *error) {
    Player *player = sim_find_player(&world->sim, name);
    if (player != NULL && player->online) {
        error_set(error, "already_here|%s is here already", player->name);
        return NULL;
    }
    if (player == NULL) player = add_player(world, name, error);
    if (player == NULL) return NULL;
    player->online = true;
    world_presence(world, player)->moved_at = world->sim.clock;
    world_note_player(world, player);
    ARRAY_PUSH(world->sim.script_events, sim_player_event(SCRIPT_EVENT_JOIN, player));
    return player;
}

void world_leave(World *world, Player *player) {
    sim_perform(&world->sim, player, &(Act){.kind = ACT_CLOSE}, &(Error){0});
    world_toolkit(world, player)->held = 0;
    player->digging.done = 0;
    PlayerScreen *screen = &world_presence(world, player)->screen;
    if (screen->form != NULL)
        screen->handler.finish(&screen->handler, world, player, screen->form, NULL);
    free(screen->form);
    *screen = (PlayerScreen){.form_revision = screen->form_revision + 1};
    player->online = false;
    ARRAY_PUSH(world->sim.script_events, sim_player_event(SCRIPT_EVENT_LEAVE, player));
    world_note_player(world, player);
}

Player *world_find_player(const World *world, const char *name, Error *error) {
    const Player *found = crowd_find(sim_crowd(&world->sim), name, error);
    return found != NULL ? world->sim.players.items[found->id] : NULL;
}

Player *world_find_online(const World *world, const char *name, Error *error) {
    const Player *found = crowd_find_online(sim_crowd(&world->sim), name, error);
    return found != NULL ? world->sim.players.items[found->id] : NULL;
}

Player *world_player(World *world, int id) {
    return id != CONSOLE_PLAYER ? world->sim.players.items[id] : &world->console;
}

Player *world_first_player(World *world) {
    for (size_t i = 0; i < world->sim.players.count; i++) {
        if (world->sim.players.items[i]->online) return world->sim.players.items[i];
    }
    return world_player(world, world->sim.players.count > 0 ? 0 : CONSOLE_PLAYER);
}

Toolkit *world_toolkit(World *world, const Player *player) {
    if (player->id == CONSOLE_PLAYER) return world->console_toolkit;
    while (world->toolkits.count <= (size_t)player->id)
        ARRAY_PUSH(world->toolkits, toolkit_create());
    return world->toolkits.items[player->id];
}

Presence *world_presence(World *world, const Player *player) {
    while (world->presences.count <= (size_t)player->id)
        ARRAY_PUSH(world->presences, NEW(Presence));
    return world->presences.items[player->id];
}

void world_note_player(World *world, const Player *player) {
    world_presence(world, player)->revision = ++world->roster_revision;
}

bool world_expel(World *world, Player *player, Notice reason, Error *error) {
    Presence *presence = world_presence(world, player);
    if (presence->local)
        return FAIL(error, "is_host|%s has the world open, and cannot be sent away",
                    player_shown_name(player));
    if (!presence->connected) {
        world_leave(world, player);
    } else if (presence->expulsion == NULL) {
        presence->expulsion = memory_copy(&reason, sizeof reason);
    }
    return true;
}

static bool pay_for_line(World *world, const Player *player, Error *error) {
    enum { TICKS_A_LINE = TICKS_PER_SECOND, LINES_AT_ONCE = 20 };
    Presence *presence = world_presence(world, player);
    int64_t owed = presence->chat_paid_at - world->sim.tick;
    if (owed >= (int64_t)LINES_AT_ONCE * TICKS_A_LINE)
        return FAIL(error, "chat_rate|you have said too much at once; wait a moment");
    presence->chat_paid_at = world->sim.tick + (owed > 0 ? owed : 0) + TICKS_A_LINE;
    return true;
}

bool world_say_as(World *world, const Player *player, const char *text, bool limited,
                  Error *error) {
    if (!chat_check(text, error) || (limited && !pay_for_line(world, player, error))) return false;
    ScriptEvent event = sim_player_event(SCRIPT_EVENT_CHAT, player);
    event.text = (char *)text;
    if (!world_ask_scripts(world, &event, error) ||
        !world_say(world, player_shown_name(player), text, error))
        return false;
    world_tell_scripts(world, event);
    return true;
}

void world_teleport(World *world, Player *player, int body, Vec3 soles) {
    player->voyage = (Voyage){0};
    player->motion.body = body;
    movement_teleport(&player->motion, world->volumes[body], soles);
}
