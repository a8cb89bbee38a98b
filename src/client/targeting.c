// The part of client.h that knows who is under the crosshair.
#include "client/state.h"
#include "sim/player/aiming.h"

Aimed client_target(const Client *client, const Command *command) {
    if (!client->sees) return (Aimed){.kind = TARGET_UNSTATED};
    const Player *player = client_player(client);
    const WorldState *world = client_state(client);
    const Sightings *creatures = client_creatures(client);
    LineOfSight line = line_of_sight(player, command, client_volume(client));
    Aimed target = aiming_pick(&line, player, client_content(client), creatures,
                               world->pvp && !world->peaceful ? client_others(client) : (Crowd){0});
    if (target.kind == TARGET_CREATURE)
        target.moment = nearby_creatures_moment(&client->creatures, target.id);
    if (target.kind == TARGET_PLAYER)
        target.moment = roster_moment(&client->roster, (int)target.id);
    return target;
}

CreatureUse client_creature_use(const Client *client) {
    Aimed target = client_target(client, &(Command){0});
    if (!target.has_use) return CREATURE_USE_NONE;
    const Sighting *seen = sightings_find(client_creatures(client), target.id);
    CreatureUse use = creature_use_of(seen, client_player(client), client_content(client));
    return creature_use_is_futile(use, seen) ? CREATURE_USE_NONE : use;
}
