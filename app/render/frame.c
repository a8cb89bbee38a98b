#include "render/frame.h"

#include "space/sun.h"

#define NEAR_PLANE 0.06F

// The shaders' motions repeat within this many seconds, so the time can wrap while floats are fine.
#define MOTION_PERIOD (640 * M_PI)

Camera camera_of(const Pose *pose, Aim aim, Vec3 last_eye, double early) {
    Rotation lag = pose_lag(pose, early);
    Vec3 up = direction_vector(pose->region);
    bool jumped = vec3_length(vec3_sub(pose->eye, last_eye)) > 4;
    return (Camera){
        .eye = jumped ? pose->eye : vec3_lerp(pose->eye, last_eye, early),
        .zenith = rotation_apply(lag, up),
        .forward = rotation_apply(lag, vec3_step(vec3_scale(aim.heading, aim.level), up, aim.rise)),
        .up = rotation_apply(lag, vec3_step(vec3_scale(up, aim.level), aim.heading, -aim.rise)),
    };
}

void frame_place(Frame *frame) {
    FrameUniforms *uniforms = &frame->uniforms;
    const Camera *camera = &frame->camera;
    Vec3 ground = vec3_sub(world_focus(frame->world, camera->eye).ground, camera->eye);
    int view_distance = world_view_distance(frame->world);
    vec4_set(uniforms->ground, ground, view_distance);

    vec4 forward;
    vec4 up;
    mat4 view;
    mat4 projection;
    vec4_set(forward, camera->forward, 0);
    vec4_set(up, camera->up, 0);
    glm_look((vec3){0, 0, 0}, forward, up, view);
    // Outside the buildable space nothing can be close, and the depth buffer is better spent.
    double clear = box_distance(world_volume(frame->world)->space.buildable, camera->eye);
    float near = fmaxf(NEAR_PLANE, (float)clear * 0.25F);
    float far = (float)(vec3_length(ground) + view_distance) + 900;
    glm_perspective(glm_rad((float)frame->field_of_view),
                    (float)frame->width / (float)frame->height, near, far, projection);
    glm_mat4_mul(projection, view, uniforms->clip_from_eye);

    Cell cell = cell_of(camera->eye);
    for (int axis = 0; axis < 3; axis++) uniforms->eye_cell[axis] = cell.axis[axis];
    uniforms->eye_cell[3] = !world_volume(frame->world)->space.flat;
    vec4_set(uniforms->eye_fraction, vec3_sub(camera->eye, cell_corner(cell)),
             fmod(frame->seconds, MOTION_PERIOD));

    Rotation turn = sun_turn(frame->clock);
    versor quaternion;
    vec4_set(quaternion, turn.vector, turn.scalar);
    glm_quat_mat4(quaternion, uniforms->sky_turn);
}
