#include "server/commands/actor.h"

#include "sim/player/jetpack.h"

static void make_room(void *world) { world_trim(world); }

Edit actor_edit(Call *call) {
    World *world = world_of(call);
    world_trim_if_crowded(world);
    return (Edit){world->loaders[call->player->motion.body], call->progress, call->error, make_room,
                  .context = world};
}

Progress actor_saving_progress(const Call *call) {
    const ServerHost *host = order_of(call)->host;
    return (Progress){.go_on = host->saving, .context = host->context};
}

bool actor_may_fly(Call *call, int body, bool *earned) {
    *earned = player_can_fly(call->player, call->content, system_of(call), body, call->error);
    return *earned || rights_check_cheat(&call->rights, &(Error){0});
}

Role actor_borrow_rights(Call *call) {
    Role own = call->player->role;
    if (call->player != order_of(call)->player && own == ROLE_VISITOR)
        player_of(call)->role = ROLE_PLAYER;
    return own;
}
