// The sun's square and, for vertices 6 to 11, the moon's opposite it.
const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

out vec2 v_place;
out vec3 v_along;
flat out float v_moon;

void main() {
    v_moon = float(gl_VertexID / 6);
    v_place = CORNERS[gl_VertexID % 6];
    vec3 axis = normalize(vec3(1.0));
    v_along = u_sun.xyz * (1.0 - 2.0 * v_moon) + 0.22 * (axis * v_place.x + cross(u_sun.xyz, axis) * v_place.y);
    gl_Position = (u_clip_from_eye * vec4(v_along, 0.0)).xyww;
}
