#include "sim/player/act.h"

#include "sim/player/jetpack.h"

static double tilt_checked(double tilt) { return fabs(tilt) <= 1 ? tilt : 0; }

Command command_checked(const Command *command, const Pose *pose) {
    // An aim from before a turn at a border, which the client had not foreseen, is dropped too.
    bool aims = command->aims && aim_is_loose(&command->aim) == aim_is_loose(&pose->aim) &&
                aim_is_sound(&command->aim, pose->region);
    return (Command){.held = command->held & ((1U << ACTION_COUNT) - 1),
                     .ahead = tilt_checked(command->ahead),
                     .aside = tilt_checked(command->aside),
                     .auto_jump = command->auto_jump,
                     .turn_ticks = clamp_int(command->turn_ticks, 0, LONGEST_TURN),
                     .target = (unsigned)command->target.kind < TARGET_KINDS ? command->target
                                                                             : (Aimed){0},
                     .aims = aims,
                     .aim = aims ? command->aim : pose->aim};
}

static bool craft(Player *player, const Act *act, const Surroundings *around, Error *error) {
    const Volume *volume = around->volume;
    const Content *content = volume->content;
    if (act->recipe < 0 || (size_t)act->recipe >= content->recipes.count || act->count < 1 ||
        !recipe_applies(&content->recipes.items[act->recipe], around->system))
        return FAIL(error, "no_such_recipe|there is no such recipe");
    Stations stations = stations_near(player, volume);
    int made = 0;
    while (made < min_int(act->count, INVENTORY_SLOTS * STACK_LIMIT) &&
           inventory_craft(&player->inventory, content, &stations,
                           &content->recipes.items[act->recipe], error))
        made++;
    return made > 0;
}

static bool fly(Player *player, bool on, const Surroundings *around, Error *error) {
    if (on && !player_can_fly(player, around->volume->content, around->system, NO_BODY, error))
        return false;
    player->on_jetpack = player->motion.flying = on;
    return true;
}

bool player_perform(Player *player, const Act *act, const Surroundings *around, Container *opened,
                    Outcome *outcome, Error *error) {
    Inventory *inventory = &player->inventory;
    const Content *content = around->volume->content;
    if (player->role == ROLE_VISITOR) opened = NULL;
    Slot *slot = sorting_slot(inventory, opened, content, act->slot);
    Vitals *vitals = &player->vitals;
    if (act->kind != ACT_LOOK) vitals->lingers = false;
    switch (act->kind) {
    case ACT_LOOK:
        player->motion.pose.aim = command_checked(&act->command, &player->motion.pose).aim;
        player->motion.stride = vec3_of(0, 0, 0);
        return true;
    case ACT_SORT:
        if (sorting_apply(inventory, opened, content, player->mode == MODE_CREATIVE, act->sort))
            return true;
        break;
    case ACT_THROW:
        if (slot == NULL || act->count < 1) break;
        return player_throw(player, around->volume, slot, act->count, outcome, error);
    case ACT_CRAFT: return craft(player, act, around, error);
    case ACT_FLY: return fly(player, act->on, around, error);
    case ACT_CLOSE:
        inventory_put_back(inventory);
        player->has_opened = false;
        return true;
    case ACT_LINGER:
        vitals->lingers = act->on && vitals->may_linger && vitals->grace > 0;
        vitals->may_linger = false;
        return true;
    default: break;
    }
    return FAIL(error, "cannot_be_done|that cannot be done now");
}
