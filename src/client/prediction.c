#include "client/prediction.h"

#include "voxel/site_set.h"

void prediction_free(Prediction *prediction) { ARRAY_FREE(prediction->pending); }

bool prediction_has_container(const Prediction *prediction) {
    const Player *player = &prediction->predicted.player;
    return prediction->confirmed.player.has_opened && player->has_opened &&
           site_compare(player->opened, prediction->predicted.container.site) == 0 &&
           player_reaches(player, player->opened);
}

static bool run(Prediction *prediction, const Act *act, Replica *replica, Crowd others,
                Error *error) {
    WorldState *world = &prediction->predicted.world;
    Player *player = &prediction->predicted.player;
    world->tick += act->kind == ACT_MOVE;
    world->clock += act->kind == ACT_MOVE;
    Surroundings around = {replica->volumes[player->motion.body], &replica->universe->system,
                           world->clock, world->peaceful, others};
    Outcome outcome = {0};
    Container *opened =
        prediction_has_container(prediction) ? &prediction->predicted.container : NULL;
    if (act->kind != ACT_MOVE) return player_perform(player, act, &around, opened, &outcome, error);
    Command command = command_checked(&act->command, &player->motion.pose);
    command.held |= world->held;
    player_step(player, &command, &around, &outcome);
    return true;
}

bool prediction_act(Prediction *prediction, const Act *act, Replica *replica, Crowd others,
                    Error *error) {
    if (!run(prediction, act, replica, others, error)) return false;
    ARRAY_PUSH(prediction->pending, (PendingAct){++prediction->sequence, *act});
    return true;
}

void prediction_roll_back(Replica *replica) {
    for (int body = 0; body < replica->universe->system.count; body++)
        volume_roll_back(replica->volumes[body]);
}

void prediction_replay(Prediction *prediction, bool own, Replica *replica, Crowd others) {
    size_t kept = 0;
    for (size_t i = 0; i < prediction->pending.count; i++) {
        // Sequence numbers wrap round.
        if ((int32_t)(prediction->pending.items[i].sequence - prediction->confirmed.acknowledged) >
            0)
            prediction->pending.items[kept++] = prediction->pending.items[i];
    }
    prediction->pending.count = kept;
    Events events = prediction->predicted.player.events;
    prediction->predicted = prediction->confirmed;
    Error refusal;
    for (size_t i = 0; own && i < kept; i++)
        run(prediction, &prediction->pending.items[i].act, replica, others, &refusal);
    events.paced = prediction->predicted.player.events.paced;
    prediction->predicted.player.events = events;
}
