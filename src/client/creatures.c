#include "client/creatures.h"

#include "base/angle.h"

enum { STATES_KEPT = 8 };

// Ticks: between two states of a near creature, and of difference at which the playhead is set.
#define NEAR_GAP 3.0
#define LEAP 20.0

// What is left of a turn at an edge after a tick, and the ticks after which nothing is.
#define TURN_KEPT 0.84
enum { LONGEST_EASING = 60 };

// Blocks a tick, past which a creature has been put elsewhere.
#define TELEPORT_SPEED 2.0

// The part of a sighting that changes from tick to tick.
typedef struct Stance {
    double tick;
    Vec3 anchor; // the centre of the cube at its feet, which unlike the soles does not leap at an
                 // edge
    Vec3 up, heading, gaze, velocity;
    bool on_ground;
} Stance;

typedef struct CreatureTrack {
    Stance states[STATES_KEPT]; // the oldest first
    int count;
    double moment;   // that is shown
    Vec3 up;         // at that moment
    Rotation lag;    // from how it stood then to how it is shown
    Vec3 error;      // of a guess past the latest state, while it is eased away
    int64_t told_at; // the tick of its last whole sighting
} CreatureTrack;

void nearby_creatures_free(NearbyCreatures *creatures) {
    for (size_t i = 0; i < creatures->tracks.count; i++) free(creatures->tracks.items[i]);
    ARRAY_FREE(creatures->tracks);
    ARRAY_FREE(creatures->shown);
}

static double anchor_height(const Sighting *seen) {
    return min_int(seen->species->width, seen->species->height) * sighting_unit(seen) / 2;
}

static Stance between(const Stance *from, const Stance *to, double moment) {
    // One that has been at rest was told of at its first step.
    double start =
        vec3_length(from->velocity) == 0 ? fmax(from->tick, to->tick - 4 * NEAR_GAP) : from->tick;
    double span = fmax(to->tick - start, 1);
    double share = fmax(moment - start, 0) / span;
    if (vec3_length(vec3_sub(to->anchor, from->anchor)) > TELEPORT_SPEED * span) return *from;
    Stance stance = share > 0.5 ? *to : *from;
    stance.anchor = vec3_lerp(from->anchor, to->anchor, share);
    stance.velocity = vec3_lerp(from->velocity, to->velocity, share);
    Vec3 heading = vec3_lerp(from->heading, to->heading, share);
    if (vec3_dot(from->up, to->up) > 0.5 && vec3_length(heading) > 0.1)
        stance.heading = vec3_unit(heading);
    return stance;
}

static Stance stance_at(const CreatureTrack *track, double moment) {
    const Stance *next = &track->states[track->count - 1];
    if (moment <= track->states[0].tick) return track->states[0];
    if (moment < next->tick) {
        while (moment <= next[-1].tick) next--;
        return between(next - 1, next, moment);
    }
    Stance guess = *next;
    Vec3 velocity = guess.on_ground ? vec3_flatten(guess.velocity, guess.up) : guess.velocity;
    guess.anchor =
        vec3_step(guess.anchor, velocity, fmin(moment - guess.tick, LONGEST_GUESS) * TICK);
    return guess;
}

// One that has been overtaken is left out.
static void add_state(CreatureTrack *track, const Sighting *known, const Sighting *told,
                      int64_t tick) {
    double latest = track->count > 0 ? track->states[track->count - 1].tick : -1;
    if ((double)tick < latest) return;
    track->count -= (double)tick == latest;
    if (track->count == STATES_KEPT)
        memmove(track->states, track->states + 1, (size_t)--track->count * sizeof(Stance));
    track->states[track->count++] =
        (Stance){(double)tick,   vec3_step(told->soles, told->up, anchor_height(known)),
                 told->up,       told->heading,
                 told->gaze,     told->velocity,
                 told->on_ground};
}

static void add_state_smoothly(CreatureTrack *track, const Sighting *known, const Sighting *told,
                               int64_t tick) {
    Vec3 guessed = stance_at(track, track->moment).anchor;
    add_state(track, known, told, tick);
    Vec3 error = vec3_add(track->error, vec3_sub(guessed, stance_at(track, track->moment).anchor));
    track->error = vec3_length(error) < LONGEST_ERROR ? error : vec3_of(0, 0, 0);
}

// Shows it at a moment, after some ticks have passed.
static void show(CreatureTrack *track, Sighting *shown, double moment, int ticks) {
    Stance stance = stance_at(track, moment);
    if (vec3_dot(stance.up, track->up) < 0.5)
        track->lag =
            rotation_then(rotation_between(stance.up, track->up, stance.heading), track->lag);
    int eased = min_int(ticks, LONGEST_EASING);
    track->lag = rotation_part(track->lag, pow(TURN_KEPT, eased));
    if (vec3_length(track->lag.vector) < 1e-4) track->lag = rotation_none();
    track->error = vec3_scale(track->error, pow(ERROR_KEPT, eased));
    track->up = stance.up;
    track->moment = moment;

    Vec3 before = shown->soles;
    shown->up = rotation_apply(track->lag, stance.up);
    shown->heading = rotation_apply(track->lag, stance.heading);
    shown->soles =
        vec3_step(vec3_add(stance.anchor, track->error), shown->up, -anchor_height(shown));
    shown->gaze = stance.gaze;
    shown->velocity = stance.velocity;
    shown->on_ground = stance.on_ground;
    if (ticks == 0) return;
    Vec3 stride = vec3_scale(vec3_sub(shown->soles, before), 1.0 / ticks);
    shown->stride = vec3_length(stride) < TELEPORT_SPEED ? stride : vec3_of(0, 0, 0);
}

static void forget(NearbyCreatures *creatures, uint64_t id) {
    size_t at = sightings_rank(&creatures->shown, id);
    if (at == creatures->shown.count || creatures->shown.items[at].id != id) return;
    free(creatures->tracks.items[at]);
    ARRAY_REMOVE(creatures->tracks, at);
    ARRAY_REMOVE(creatures->shown, at);
}

// What it does and how it is show at once, so that a warning comes as early as it can.
static void take_facts(CreatureTrack *track, Sighting *shown, const Sighting *told, int64_t tick) {
    track->told_at = tick;
    shown->activity = told->activity;
    shown->activity_ticks = told->activity_ticks;
    shown->marks = told->marks;
    shown->health = told->health;
    shown->rider = told->rider;
    memcpy(shown->name, told->name, sizeof shown->name);
}

static void take(NearbyCreatures *creatures, const Sighting *told, const Message *message,
                 bool smooths) {
    int64_t tick = message->creatures.tick;
    bool is_whole = message->kind == MESSAGE_CREATURES;
    size_t at = sightings_rank(&creatures->shown, told->id);
    if (at < creatures->shown.count && creatures->shown.items[at].id == told->id) {
        CreatureTrack *track = creatures->tracks.items[at];
        Sighting *shown = &creatures->shown.items[at];
        if (is_whole) take_facts(track, shown, told, tick);
        (smooths ? add_state_smoothly : add_state)(track, shown, told, tick);
    } else if (is_whole && creatures->shown.count < MOST_CREATURES_TOLD) {
        CreatureTrack *track = NEW(CreatureTrack);
        *track = (CreatureTrack){
            .moment = (double)tick, .up = told->up, .lag = rotation_none(), .told_at = tick};
        add_state(track, told, told, tick);
        ARRAY_INSERT(creatures->tracks, at, track);
        ARRAY_INSERT(creatures->shown, at, *told);
    }
}

static void note_tick(Playhead *playhead, int64_t tick) {
    if (tick < playhead->latest) return;
    *playhead = (Playhead){tick, 0, NEAR_GAP, playhead->shown};
    double goal = playhead_goal(playhead);
    if (fabs(goal - playhead->shown) > LEAP) playhead->shown = goal;
}

void nearby_creatures_apply(NearbyCreatures *creatures, const Message *message, bool smooths) {
    if (smooths) note_tick(&creatures->playhead, message->creatures.tick);
    if (message->kind == MESSAGE_CREATURES) creatures->body = message->body;
    for (size_t i = 0; i < message->creatures.gone.count; i++)
        forget(creatures, message->creatures.gone.items[i]);
    for (size_t i = 0; i < message->creatures.changed.count; i++)
        take(creatures, &message->creatures.changed.items[i], message, smooths);
}

// Far ones are told of less often, and so are shown later: in ticks, at a distance in blocks.
static double lateness(double distance) { return 3 * NEAR_GAP * clamp((distance - 16) / 32, 0, 1); }

void nearby_creatures_advance(NearbyCreatures *creatures, Vec3 eye) {
    playhead_advance(&creatures->playhead);
    for (size_t i = 0; i < creatures->shown.count; i++) {
        Sighting *shown = &creatures->shown.items[i];
        double late = lateness(vec3_length(vec3_sub(shown->soles, eye)));
        show(creatures->tracks.items[i], shown, creatures->playhead.shown - late, 1);
        shown->activity_ticks += shown->activity_ticks < LONGEST_ACTIVITY;
    }
}

static int ticks_between(int64_t from, int64_t to) {
    return (int)clamp((double)to - (double)from, 0, LONGEST_ACTIVITY);
}

void nearby_creatures_catch_up(NearbyCreatures *creatures, int64_t tick) {
    for (size_t i = 0; i < creatures->shown.count; i++) {
        CreatureTrack *track = creatures->tracks.items[i];
        Sighting *shown = &creatures->shown.items[i];
        int ticks = ticks_between((int64_t)track->moment, tick);
        // With nothing to guess, it stays at its latest state.
        show(track, shown, track->states[track->count - 1].tick, ticks);
        track->moment = (double)tick;
        shown->activity_ticks =
            min_int(shown->activity_ticks + ticks_between(track->told_at, tick), LONGEST_ACTIVITY);
        track->told_at = tick;
    }
}

void nearby_creatures_carry(NearbyCreatures *creatures, const Motion *rider) {
    Sighting *mount = sightings_find(&creatures->shown, rider->mount.id);
    if (mount == NULL) return;
    const Pose *pose = &rider->pose;
    Rotation lag = pose_lag(pose, 0);
    mount->up = rotation_apply(lag, direction_vector(pose->region));
    mount->heading = rotation_apply(lag, pose->aim.heading);
    mount->soles =
        vec3_step(vec3_add(pose_anchor(pose), pose->slack), mount->up, -PLAYER_HALF_WIDTH);
    mount->gaze = vec3_of(0, 0, 0);
    mount->velocity = rider->velocity;
    mount->stride = pose->turn_left == 0 ? rider->stride : vec3_scale(rider->velocity, TICK);
    mount->on_ground = rider->on_ground;
}

int64_t nearby_creatures_moment(const NearbyCreatures *creatures, uint64_t id) {
    const CreatureTrack *track = creatures->tracks.items[sightings_rank(&creatures->shown, id)];
    return llround(fmax(track->moment, 0));
}
