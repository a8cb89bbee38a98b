in vec2 v_place;
in vec3 v_along;
flat in float v_moon;
out vec4 o_colour;

void main() {
    float square = max(abs(v_place.x), abs(v_place.y));
    float radius = mix(0.24, 0.18, v_moon);
    float disc = 1.0 - smoothstep(radius - 0.006, radius + 0.006, square);
    float halo = max(0.0, 1.0 - length(v_place));
    vec3 colour = mix(u_glow.rgb * 0.5 + vec3(0.5, 0.45, 0.3), vec3(1.0, 0.99, 0.9), disc);
    if (v_moon > 0.5) {
        ivec2 patch_of = ivec2(floor(v_place / radius * 4.0)) + 4;
        bool crater = (patch_of.x * 5 + patch_of.y * patch_of.y * 3 + patch_of.x * patch_of.y) % 7 < 2;
        colour = vec3(0.8, 0.85, 0.95) * (crater && disc > 0.5 ? 0.8 : 1.0);
    }
    // The flat world has no sky below its horizon.
    float above = u_eye_cell.w == 1 ? 1.0 : smoothstep(-0.04, 0.02, v_along.y);
    // Premultiplied: the disc covers the sky, and the halo only adds to it.
    o_colour = vec4(colour * max(disc, halo * halo * mix(0.6, 0.14, v_moon)), disc) * above * (1.0 - u_weather.x);
}
