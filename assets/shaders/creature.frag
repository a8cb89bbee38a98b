// Variants: SHADOWS, and CASTER for the shadow map.
uniform sampler2DArray u_skins;

CENTROID in vec2 v_uv;
flat in vec4 v_added;
#ifndef CASTER
flat in vec3 v_lit, v_glowing;
out vec4 o_colour;
#endif
#ifdef SHADOWS
in vec3 v_position;
flat in vec3 v_shaded;
#endif

void main() {
    vec4 skin = texelFetch(u_skins, ivec3(v_uv, v_added.w), 0);
    if (skin.a < 0.25) discard;
#ifndef CASTER
#ifdef SHADOWS
    vec3 light = mix(v_shaded, v_lit, sunshine_at(v_position));
#else
    vec3 light = v_lit;
#endif
    // A pixel that is partly clear glows.
    o_colour = vec4(skin.rgb * (skin.a < 0.9 ? v_glowing : light) + v_added.rgb, 1.0);
#endif
}
