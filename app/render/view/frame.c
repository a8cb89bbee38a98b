#include "render/view/frame.h"

// The shaders' motions repeat within this many seconds, so the time can wrap while floats are fine.
#define MOTION_PERIOD (640 * M_PI)

Camera camera_of(const Motion *motion, Aim aim, double early) {
    const Pose *pose = &motion->pose;
    Rotation lag = pose_lag(pose, early);
    Vec3 up = aim_is_loose(&aim) ? aim.top : direction_vector(pose->region);
    return (Camera){
        .eye = vec3_step(pose->eye, motion->stride, -early),
        .zenith = rotation_apply(lag, direction_vector(pose->region)),
        .forward = rotation_apply(lag, vec3_step(vec3_scale(aim.heading, aim.level), up, aim.rise)),
        .up = rotation_apply(lag, vec3_step(vec3_scale(up, aim.level), aim.heading, -aim.rise)),
    };
}

Camera camera_transformed(const Camera *camera, const Transform *transform) {
    return (Camera){.eye = transform_point(transform, camera->eye),
                    .forward = rotation_apply(transform->turn, camera->forward),
                    .up = rotation_apply(transform->turn, camera->up),
                    .zenith = rotation_apply(transform->turn, camera->zenith)};
}

void frame_place(Frame *frame) {
    FrameUniforms *uniforms = &frame->uniforms;
    const Camera *camera = &frame->camera;
    vec4 forward;
    vec4 up;
    mat4 view;
    mat4 projection;
    vec4_set(forward, camera->forward, 0);
    vec4_set(up, camera->up, 0);
    glm_look((vec3){0, 0, 0}, forward, up, view);
    glm_perspective(glm_rad((float)frame->field_of_view),
                    (float)frame->width / (float)frame->height, (float)frame->near,
                    (float)frame->far, projection);
    glm_mat4_mul(projection, view, uniforms->clip_from_eye);

    Cell cell = cell_of(camera->eye);
    for (int axis = 0; axis < 3; axis++) uniforms->eye_cell[axis] = cell.axis[axis];
    uniforms->eye_cell[3] = !frame_body(frame)->space.flat;
    vec4_set(uniforms->eye_fraction, vec3_sub(camera->eye, cell_corner(cell)),
             fmod(frame->seconds, MOTION_PERIOD));

    Rotation turn = system_sky(client_system(frame->client), frame->body, frame->clock);
    versor quaternion;
    vec4_set(quaternion, turn.vector, turn.scalar);
    glm_quat_mat4(quaternion, uniforms->sky_turn);
}

// The greatest dot product of a vector with any point of some bounds.
static double farthest_along(Bounds bounds, Vec3 along) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++)
        sum += along.axis[axis] * (along.axis[axis] > 0 ? bounds.high : bounds.low).axis[axis];
    return sum;
}

Frustum frame_frustum(const Frame *frame) {
    const Camera *camera = &frame->camera;
    Frustum frustum;
    double slope = tan(frame->field_of_view * M_PI / 360);
    for (int side = 0; side < 4; side++) {
        Vec3 across = side < 2 ? camera->up : vec3_cross(camera->forward, camera->up);
        Vec3 ahead =
            vec3_scale(camera->forward, side < 2 ? slope : slope * frame->width / frame->height);
        frustum.inward[side] = vec3_step(ahead, across, side % 2 * 2 - 1);
    }
    return frustum;
}

bool frustum_meets(const Frustum *frustum, Bounds bounds) {
    for (int side = 0; side < 4; side++) {
        if (farthest_along(bounds, frustum->inward[side]) < 0) return false;
    }
    return true;
}

bool frame_sees(const Frame *frame, Box box) {
    const Camera *camera = &frame->camera;
    Bounds bounds = {cell_corner(box.low), vec3_add(cell_corner(box.high), vec3_of(1, 1, 1))};
    bounds = bounds_move(bounds, vec3_scale(camera->eye, -1));
    if (farthest_along(bounds, camera->forward) < frame->near ||
        -farthest_along(bounds, vec3_scale(camera->forward, -1)) > frame->far)
        return false;
    Frustum frustum = frame_frustum(frame);
    return frustum_meets(&frustum, bounds);
}
