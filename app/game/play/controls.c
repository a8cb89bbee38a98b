#include "game/play/controls.h"

#include "base/angle.h"

// At a setting of 100%.
#define RADIANS_A_COUNT 0.0025
#define RADIANS_A_SECOND 3.0

// A move of the mouse by fewer counts does not take the view from the autopilot.
enum { NUDGE = 6 };

static void turn(Controls *controls, const Settings *settings, double right, double up) {
    controls->yaw += right;
    controls->pitch += settings->values[SETTING_INVERT] ? -up : up;
}

void controls_handle(Controls *controls, const Settings *settings, const Player *player,
                     const Input *input) {
    if (input->kind == INPUT_MOTION) {
        const Voyage *voyage = &player->voyage;
        if (voyage->leg != LEG_NONE && voyage->turns_view &&
            abs(input->dx) + abs(input->dy) < NUDGE)
            return;
        double step = RADIANS_A_COUNT * settings->values[SETTING_SENSITIVITY] / 100;
        turn(controls, settings, input->dx * step, -input->dy * step);
    }
    if (input->kind == INPUT_RELEASE) controls->down[input->key] = false;
    if (input->kind != INPUT_PRESS) return;
    controls->down[input->key] = true;
    int control = settings_control(settings, input->key);
    if (control != NO_CONTROL && control < ACTION_COUNT) controls->pressed |= 1U << control;
    if (control == ACTION_SPRINT && key_is_on_pad(input->key))
        controls->sprints = !controls->sprints;
}

static bool is_down(const Controls *controls, const Settings *settings, int control) {
    return controls->down[settings->bindings[DEVICE_KEYBOARD][control]] ||
           controls->down[settings->bindings[DEVICE_GAMEPAD][control]];
}

// From 0 to 1.
static double strength(const Controls *controls, const Settings *settings, const Devices *devices,
                       int control) {
    Key pad = settings->bindings[DEVICE_GAMEPAD][control];
    if (controls->down[settings->bindings[DEVICE_KEYBOARD][control]]) return 1;
    return pad >= KEY_PAD_AXIS ? input_tilt(devices, pad) : controls->down[pad];
}

void controls_look(Controls *controls, const Settings *settings, const Devices *devices,
                   double seconds) {
    double ways[4];
    for (int i = 0; i < 4; i++) {
        double tilt = strength(controls, settings, devices, CONTROL_LOOK_UP + i);
        // A small tilt is for aiming, and so is slower than in proportion.
        ways[i] = tilt * (0.25 + 0.75 * tilt);
    }
    double step = RADIANS_A_SECOND * seconds * settings->values[SETTING_STICK_SPEED] / 100;
    turn(controls, settings, (ways[3] - ways[2]) * step, (ways[0] - ways[1]) * step * 0.7);
}

// In space the view turns about its own axes, with no limit.
static Aim turned_loose(Aim aim, double yaw, double pitch) {
    Rotation rotation =
        rotation_then(rotation_about(vec3_cross(aim.heading, aim.top), pitch / (2 * M_PI)),
                      rotation_about(aim.top, -yaw / (2 * M_PI)));
    aim.heading = vec3_unit(rotation_apply(rotation, aim.heading));
    aim.top = vec3_unit(vec3_flatten(rotation_apply(rotation, aim.top), aim.heading));
    return aim;
}

Aim controls_aim(const Controls *controls, const Pose *pose) {
    if (aim_is_loose(&pose->aim)) return turned_loose(pose->aim, controls->yaw, controls->pitch);
    Vec3 right = vec3_cross(pose->aim.heading, direction_vector(pose->region));
    double pitch =
        clamp(atan2(pose->aim.rise, pose->aim.level) + controls->pitch, -M_PI / 2, M_PI / 2);
    return (Aim){.heading = vec3_unit(vec3_step(vec3_scale(pose->aim.heading, cos(controls->yaw)),
                                                right, sin(controls->yaw))),
                 .level = cos(pitch),
                 .rise = sin(pitch)};
}

Command controls_take_command(Controls *controls, const Settings *settings, const Devices *devices,
                              const Pose *pose) {
    const int *values = settings->values;
    Command command = {.held = controls->pressed,
                       .auto_jump = values[SETTING_AUTO_JUMP] != 0,
                       .turn_ticks =
                           max_int(values[SETTING_TURN_TIME] * TICKS_PER_SECOND / 1000, 1),
                       .aims = controls->yaw != 0 || controls->pitch != 0,
                       .aim = controls_aim(controls, pose)};
    double ways[ACTION_RIGHT + 1];
    for (int action = 0; action < ACTION_COUNT; action++) {
        bool walks = action <= ACTION_RIGHT;
        if (walks) ways[action] = strength(controls, settings, devices, action);
        if (walks ? ways[action] > 0 : is_down(controls, settings, action))
            command.held |= 1U << action;
    }
    command.ahead = ways[ACTION_FORWARD] - ways[ACTION_BACK];
    command.aside = ways[ACTION_RIGHT] - ways[ACTION_LEFT];
    controls->sprints = controls->sprints && (command.ahead != 0 || command.aside != 0);
    command.held |= (unsigned)controls->sprints << ACTION_SPRINT;
    controls->pressed = 0;
    controls->yaw = controls->pitch = 0;
    return command;
}
