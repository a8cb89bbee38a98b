#include "sim/player/step.h"

#include "sim/player/jetpack.h"
#include "sim/player/vitals.h"

// Whoever was walking as they used the bed has a moment to stop. A click gets them up, and does no
// more, as they cannot see what they aim at.
static void lie_in_bed(Player *player, Command *command) {
    enum { SETTLING = TICKS_PER_SECOND / 2 };
    const unsigned hands = 1U << ACTION_DIG | 1U << ACTION_PLACE | 1U << ACTION_THROW;
    Sleep *sleep = &player->sleep;
    sleep->ticks = min_int(sleep->ticks + 1, FALLING_ASLEEP);
    bool stirs = (command->held & ~(1U << ACTION_PLACE | 1U << ACTION_SPRINT)) != 0 ||
                 command->ahead != 0 || command->aside != 0;
    if (stirs && sleep->ticks > SETTLING) {
        sleep->lying = false;
        player->dig_wait = player->throw_wait = REPEAT_TICKS;
    } else {
        command->held &= ~hands;
    }
}

bool player_step(Player *player, const Command *own, const Surroundings *around, Outcome *outcome) {
    Motion *motion = &player->motion;
    Volume *volume = around->volume;
    double clock = (double)around->clock;
    outcome->body = motion->body;
    Airspace air = airspace_of(motion, around->system, clock);
    jetpack_tick(player, volume->content, around->system, &air);
    Command command =
        autopilot_command(&player->voyage, motion, own, volume, around->system, clock);
    if (!motion->flying && motion->mount.id == 0 &&
        (vitals_are_famished(&player->vitals) || player->drawn > 0))
        command.held &= ~(1U << ACTION_SPRINT);
    if (own->held != 0 || own->ahead != 0 || own->aside != 0 || motion->flying)
        player->vitals.lingers = false;
    if (player->sleep.lying) lie_in_bed(player, &command);
    Motion before = *motion;
    bool moves = volume_has(volume, movement_reach(motion));
    movement_tick(motion, &command, volume, &air);
    Cell feet = cell_of(pose_anchor(&motion->pose));
    if (moves && motion->on_ground && motion->wet == 0 &&
        box_contains(volume->space.buildable, feet)) {
        player->has_footing = true;
        player->footing = (Site){motion->body, feet};
    }
    bool acts = moves && volume_has(volume, player_surroundings(player));
    if (acts) {
        events_follow_motion(&player->events, &before, motion, volume);
        player_act(player, &command, volume, around->crowd, around->veto, outcome);
        // A veto may have sent them elsewhere.
        if (motion->body != before.body) return false;
    }
    if (player->mode != MODE_SURVIVAL || around->peaceful) {
        player->vitals = (Vitals){0};
    } else if (moves) {
        int wounds = player->vitals.wounds;
        vitals_tick(player, &before, volume, &air);
        outcome->wounds = max_int(player->vitals.wounds - wounds, 0);
    }
    flight_follow_bodies(motion, around->system, clock);
    return acts;
}
