// One point for each vertex number, placed by a hash and turned with the sky.
out vec4 v_colour;

float chance(int number, uint salt) {
    uint hash = (uint(number) * 4u + salt) * 0x9e3779b1u;
    hash = (hash ^ hash >> 16) * 0x2c1b3c6du;
    return float((hash ^ hash >> 13) * 0x85ebca77u >> 8) / 16777216.0;
}

void main() {
    float height = chance(gl_VertexID, 0u) * 2.0 - 1.0;
    // Half of them crowd into a band, the galaxy.
    if (gl_VertexID % 2 == 0) height *= 0.25 * abs(height);
    float angle = chance(gl_VertexID, 1u) * 6.2831853;
    vec3 along = mat3(u_sky_turn) * vec3(sqrt(1.0 - height * height) * vec2(cos(angle), sin(angle)), height);
    gl_Position = (u_clip_from_eye * vec4(along, 0.0)).xyww;
    float size = chance(gl_VertexID, 2u);
    size *= size * size;
    gl_PointSize = u_glow.w * (size > 0.6 ? 2.0 : 1.0);
    float above = u_eye_cell.w == 1 ? 1.0 : smoothstep(0.0, 0.2, along.y);
    v_colour = vec4(mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), chance(gl_VertexID, 3u)), (0.25 + 0.75 * size) * u_sun.w * above);
}
