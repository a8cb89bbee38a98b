// Variants: SHADOWS, and CASTER for the shadow map.
uniform sampler2DArray u_skins;

CENTROID in vec2 v_uv;
flat in float v_layer;
#ifndef CASTER
flat in vec4 v_light;
flat in vec4 v_flash;
flat in vec4 v_fog;
out vec4 o_colour;
#endif
#ifdef SHADOWS
in vec3 v_position;
flat in vec3 v_sunlight;
#endif

void main() {
    vec4 skin = texelFetch(u_skins, ivec3(v_uv, v_layer), 0);
    if (skin.a < 0.25) discard;
#ifndef CASTER
#ifdef SHADOWS
    vec3 light = sqrt(v_light.rgb + v_sunlight * sunshine_at(v_position));
#else
    vec3 light = v_light.rgb;
#endif
    // A pixel that is partly clear glows.
    vec3 colour = skin.rgb * mix(light, vec3(1.0), max(v_light.a, step(skin.a, 0.9)));
    colour = mix(colour, skin.rgb * (0.3 + 0.7 * v_flash.rgb) + 0.45 * v_flash.rgb, v_flash.a);
    o_colour = vec4(colour * (1.0 - v_fog.a) + v_fog.rgb, 1.0);
#endif
}
