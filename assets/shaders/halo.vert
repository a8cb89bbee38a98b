// The far sides of the cube that holds a body's glow, at the back of the body's slice.
const int CORNERS[6] = int[](0, 1, 3, 0, 3, 2);

out vec3 v_along;

void main() {
    int side = gl_VertexID / 6;
    int corner = CORNERS[gl_VertexID % 6];
    float outward = float(side & 1) * 2.0 - 1.0;
    vec3 at = vec3(outward, -outward * (float(corner & 1) * 2.0 - 1.0), float(corner & 2) - 1.0);
    at = side < 2 ? at : side < 4 ? at.zxy : at.yzx;
    v_along = at * u_halo.w - eye_in_body();
    gl_Position = (u_clip_from_eye * vec4(v_along, 1.0)).xyww;
}
