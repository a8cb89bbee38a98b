#include "client/prediction.h"

#include "protocol/status.h"
#include "sim/player/aiming.h"
#include "voxel/site_set.h"

// Blocks: a difference that is no correction, and one that is too great to be eased away.
#define SAME_PLACE 1e-3
#define LONGEST_EASING 4.0

// What is left of a correction after a tick.
#define EASING 0.85

// Ticks by which the predicted clock may stray from the server's before it is set. While it only
// counts on, what moves with the bodies does not jerk with each late packet.
enum { CLOCK_SLACK = TICKS_PER_SECOND / 2 };

void prediction_free(Prediction *prediction) { ARRAY_FREE(prediction->pending); }

bool prediction_has_container(const Prediction *prediction) {
    const Player *player = &prediction->predicted.player;
    return prediction->confirmed.player.has_opened && player->has_opened &&
           site_compare(player->opened, prediction->predicted.container.site) == 0 &&
           player_reaches(player, player->opened);
}

typedef struct Bystanders {
    const Content *content;
    const Player *player;
    const Sightings *creatures;
} Bystanders;

static bool spares_creatures(void *context, const Plan *plan) {
    const Bystanders *near = context;
    for (size_t i = 0; i < near->creatures->count; i++) {
        if (plan_buries(plan, near->player, near->content, &near->creatures->items[i]))
            return false;
    }
    return true;
}

static bool run(Prediction *prediction, const Act *act, Replica *replica, Company company,
                Error *error) {
    WorldState *world = &prediction->predicted.world;
    Player *player = &prediction->predicted.player;
    Bystanders near = {replica->universe->content, player, company.creatures};
    Surroundings around = {replica->volumes[player->motion.body],
                           &replica->universe->system,
                           act->clock,
                           world->peaceful,
                           .crowd = company.others,
                           .veto = {spares_creatures, &near}};
    Outcome outcome = {0};
    Container *opened =
        prediction_has_container(prediction) ? &prediction->predicted.container : NULL;
    if (act->kind != ACT_MOVE) return player_perform(player, act, &around, opened, &outcome, error);
    Command command = command_checked(&act->command, &player->motion.pose);
    command.held |= world->held;
    player_step(player, &command, &around, &outcome);
    return true;
}

static bool takes_a_tick(const Act *act) { return act->kind == ACT_MOVE || act->kind == ACT_LOOK; }

bool prediction_act(Prediction *prediction, Act *act, uint32_t sequence, Replica *replica,
                    Company company, Error *error) {
    WorldState *world = &prediction->predicted.world;
    if (takes_a_tick(act)) {
        world->tick++;
        world->clock++;
        prediction->correction = vec3_scale(prediction->correction, EASING);
    }
    act->clock = world->clock;
    if (!run(prediction, act, replica, company, error)) return false;
    ARRAY_PUSH(prediction->pending, (PendingAct){sequence, *act});
    return true;
}

void prediction_confirm(Prediction *prediction, const Status *status) {
    uint32_t acknowledged = status->acknowledged - prediction->confirmed.acknowledged;
    status_merge(&prediction->confirmed, status);
    size_t kept = 0;
    for (size_t i = 0; i < prediction->pending.count; i++) {
        // Sequence numbers wrap round.
        if ((int32_t)(prediction->pending.items[i].sequence - status->acknowledged) > 0)
            prediction->pending.items[kept++] = prediction->pending.items[i];
    }
    prediction->is_excused |=
        prediction->pending.count == 0 || acknowledged > prediction->pending.count - kept;
    prediction->pending.count = kept;
}

void prediction_roll_back(Replica *replica) {
    for (int body = 0; body < replica->universe->system.count; body++)
        volume_roll_back(replica->volumes[body]);
}

static void set_clock(WorldState *world, const WorldState *before, int ahead) {
    int64_t stray = before->clock - world->clock - ahead;
    if (ahead > 0 && llabs(stray) <= CLOCK_SLACK) ahead += (int)stray;
    world->tick += ahead;
    world->clock += ahead;
}

void prediction_replay(Prediction *prediction, bool own, Replica *replica, Company company) {
    Status *predicted = &prediction->predicted;
    Events events = predicted->player.events;
    WorldState world = predicted->world;
    Motion before = predicted->player.motion;
    *predicted = prediction->confirmed;
    int ahead = 0;
    for (size_t i = 0; own && i < prediction->pending.count; i++) {
        const PendingAct *pending = &prediction->pending.items[i];
        run(prediction, &pending->act, replica, company, &(Error){0});
        ahead += takes_a_tick(&pending->act);
    }
    set_clock(&predicted->world, &world, ahead);
    events.paced = predicted->player.events.paced;
    predicted->player.events = events;
    const Motion *motion = &predicted->player.motion;
    bool was_wrong = before.body != motion->body ||
                     vec3_length(vec3_sub(before.pose.soles, motion->pose.soles)) > SAME_PLACE;
    // Only the server can put the player on a mount, so that is no wrong prediction.
    bool has_mounted = motion->mount.id != 0 && before.mount.id == 0;
    prediction->corrections += was_wrong && !prediction->is_excused && !has_mounted;
    prediction->is_excused = false;
    Vec3 correction = vec3_add(prediction->correction, vec3_sub(before.pose.eye, motion->pose.eye));
    bool eases =
        ahead > 0 && before.body == motion->body && vec3_length(correction) < LONGEST_EASING;
    prediction->correction = eases ? correction : vec3_of(0, 0, 0);
}
