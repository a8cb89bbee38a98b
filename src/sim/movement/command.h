// What a player asks for in one tick. Keys, the console and (later) the network all make these.
#pragma once

#include <stdbool.h>

#include "space/star_system.h"

typedef enum Action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_SNEAK,
    ACTION_SPRINT,
    ACTION_CRAWL,
    ACTION_DIG,
    ACTION_PLACE,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_THROW,
    ACTION_COUNT
} Action;

// Where a player looks, as if no turn were being eased. In space the view is loose: it has a top of
// its own and no pitch, so it can turn any way.
typedef struct Aim {
    Vec3 heading;       // a unit vector across the region's up, or across `top`
    double level, rise; // the cosine and sine of the pitch
    Vec3 top;           // a unit vector if the view is loose, and else zero
} Aim;

static inline bool aim_is_loose(const Aim *aim) { return vec3_dot(aim->top, aim->top) > 0; }

typedef enum TargetKind {
    TARGET_UNSTATED, // the server looks for itself
    TARGET_NONE,
    TARGET_CREATURE,
    TARGET_PLAYER,
    TARGET_KINDS
} TargetKind;

// Who is under the crosshair on the player's screen, and so takes clicks from the blocks behind.
typedef struct Aimed {
    TargetKind kind;
    uint64_t id;    // the entity's or the player's
    int64_t moment; // that was shown of them: a creature's tick, or the clock of a player's move
    bool has_use;   // the button that places is for them even if the item in hand has a use
} Aimed;

typedef struct Command {
    unsigned held;       // a bit for each Action
    double ahead, aside; // a stick's tilt, from -1 to 1, which stands in for the first four Actions
    bool auto_jump;      // hop onto a block that is walked into
    int turn_ticks;      // how long the view takes to turn at a border; 0 for TURN_TICKS
    bool aims;
    Aim aim;
    Aimed target;
    bool steers; // the autopilot's way to fly, in place of the six directions
    Vec3 thrust; // a share of the flying speed, in the body's frame
} Command;

static inline bool command_holds(const Command *command, Action action) {
    return (command->held >> action & 1) != 0;
}

static inline bool command_has_target(const Command *command) {
    return command->target.kind > TARGET_NONE;
}

// Whether a target would make any difference to it.
static inline bool command_clicks(const Command *command) {
    return command_holds(command, ACTION_DIG) || command_holds(command, ACTION_PLACE);
}

// 1, 0 or -1.
static inline double command_axis(const Command *command, Action plus, Action minus) {
    return (int)command_holds(command, plus) - (int)command_holds(command, minus);
}

// The way that is asked for, no longer than 1, in the plane of two unit vectors.
static inline Vec3 command_course(const Command *command, Vec3 forward, Vec3 right) {
    Vec3 tilt = vec3_step(vec3_scale(forward, command->ahead), right, command->aside);
    if (command->ahead != 0 || command->aside != 0)
        return vec3_length(tilt) > 1 ? vec3_unit(tilt) : tilt;
    Vec3 sum = vec3_scale(forward, command_axis(command, ACTION_FORWARD, ACTION_BACK));
    return vec3_unit(vec3_step(sum, right, command_axis(command, ACTION_RIGHT, ACTION_LEFT)));
}
