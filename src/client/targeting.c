// The part of client.h that knows who is under the crosshair.
#include "client/state.h"
#include "sim/player/aiming.h"

Target client_target(const Client *client, const Command *command) {
    if (!client->sees) return (Target){.kind = TARGET_UNSTATED};
    const Player *player = client_player(client);
    const WorldState *world = client_state(client);
    const Sightings *creatures = client_creatures(client);
    LineOfSight line = line_of_sight(player, command, client_volume(client));
    Target target =
        aiming_pick(&line, player, client_content(client), creatures,
                    world->pvp && !world->peaceful ? client_others(client) : (Crowd){0});
    if (target.kind == TARGET_CREATURE)
        target.moment = nearby_creatures_moment(&client->creatures, target.id);
    if (target.kind == TARGET_PLAYER)
        target.moment = roster_moment(&client->roster, (int)target.id);
    return target;
}

Handling client_handling(const Client *client) {
    Target target = client_target(client, &(Command){0});
    return target.has_use ? handling_of(sightings_find(client_creatures(client), target.id),
                                        client_player(client), client_content(client))
                          : HANDLING_NONE;
}
