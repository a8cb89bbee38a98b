// Variants: SKINNED, SHADOWS, and CASTER for the shadow map.
#ifdef SKINNED
uniform sampler2D u_colour_map, u_glow_map;
uniform vec3 u_own_light;
uniform vec4 u_tints[2]; // a player's colours; the last part is 0 for the model's own
#else
uniform sampler2DArray u_textures;
#endif
uniform vec3 u_cover; // the least alpha that is drawn; the share of pixels; 1 if those are opaque

CENTROID in vec3 v_uv;
#ifndef CASTER
CENTROID in vec3 v_light;
CENTROID in vec4 v_fog;
out vec4 o_colour;
#endif
#ifdef SHADOWS
in vec3 v_position;
CENTROID in vec3 v_sunlight;
#endif

// An even spread of thresholds over each square of 4 by 4 pixels.
float dither() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    int mixed = at.x ^ at.y;
    return float((mixed & 1) << 3 | (at.y & 1) << 2 | mixed & 2 | (at.y & 2) >> 1) / 16.0;
}

void main() {
#ifdef SKINNED
    vec4 colour = texture(u_colour_map, v_uv.xy);
    vec4 marks = texture(u_glow_map, v_uv.xy);
    vec3 glow = marks.rgb * u_own_light;
    vec4 tint = marks.a > 0.83 ? vec4(0.0) : marks.a > 0.5 ? u_tints[0] : u_tints[1];
    colour.rgb = mix(colour.rgb, tint.rgb * max(colour.r, max(colour.g, colour.b)), tint.a);
#else
    // Props are near, and a mipmap would blur the one row of texels that an edge shows.
    vec4 colour = mix(textureLod(u_textures, v_uv, 0.0), vec4(1.0), step(v_uv.z, -0.5));
    if (v_uv.z < -1.5) colour.a = 0.17 * (1.0 - smoothstep(0.45, 1.0, length(floor(v_uv.xy * 9.0) + 0.5) / 9.0));
    vec3 glow = vec3(0.0);
#endif
    if (colour.a < u_cover.x || dither() >= u_cover.y) discard;
#ifndef CASTER
#ifdef SHADOWS
    colour.rgb *= sqrt(v_light + v_sunlight * sunshine_at(v_position));
#else
    colour.rgb *= v_light;
#endif
    o_colour = vec4(max(colour.rgb, glow) * (1.0 - v_fog.a) + v_fog.rgb, max(colour.a * (2.0 - colour.a), u_cover.z));
#endif
}
