// Variants: CUTOUT, TRANSLUCENT, SHADOWS, BORDER near one between regions, and CASTER for the shadow map.
uniform sampler2DArray u_textures;

CENTROID in vec2 v_uv;
flat in float v_layer;
#ifndef CASTER
CENTROID in vec3 v_light;
CENTROID in vec4 v_fog;
layout(location = 0, index = 0) out vec4 o_colour;
#endif
#if defined(SHADOWS) || defined(TRANSLUCENT)
in vec3 v_position;
CENTROID in vec3 v_sunlight;
flat in vec3 v_normal;
#endif

#ifdef SHADOWS
float sunshine() { return sunshine_at(v_position + v_normal * 0.1); }
#else
float sunshine() { return 1.0; }
#endif

#ifdef TRANSLUCENT
CENTROID in vec3 v_water;
layout(location = 0, index = 1) out vec4 o_passed; // how much of each colour behind comes through

// Water takes the red out of its bed, which makes shallows turquoise rather than grey.
const vec3 WATER_FILTER = vec3(0.55, 1.12, 1.2);

// Ripples in steps of one texel, which mirror the sky and catch the sun.
vec4 ripple(vec4 colour, vec3 sunlight) {
    vec3 at = floor((v_position + u_eye_fraction.xyz + vec3(u_eye_cell.xyz & 255)) * 16.0) * (6.2831853 / 4096.0);
    vec2 plane = abs(v_normal.x) > 0.5 ? at.zy : abs(v_normal.y) > 0.5 ? at.xz : at.xy;
    float seconds = u_eye_fraction.w;
    float swell = sin(dot(plane, vec2(37.0, -23.0)) + seconds);
    float first = sin(dot(plane, vec2(151.0, 67.0)) + 2.0 * swell + 1.5 * seconds);
    float second = sin(dot(plane, vec2(-53.0, 181.0)) - 1.6 * swell + 2.0 * seconds + first);
    float range = length(v_position);
    vec3 along = v_position / range;
    float chop = sin(dot(plane, vec2(463.0, -331.0)) + 3.0 * first + 2.0 * second - 2.5 * seconds);
    vec3 tilt = v_normal.yzx * (first + 0.6 * chop) + v_normal.zxy * (second - 0.5 * chop);
    vec3 normal = normalize(v_normal + tilt * 0.75 / (16.0 + range * 0.5));
    float facing = -dot(along, v_normal);
    if (facing < 0.0) {
        // From dry land this is the far side of a sea that wraps an edge, with only sky behind it.
        if (u_horizon.w == 0.0 && dot(v_normal, u_up.xyz) < 0.5) return vec4(colour.rgb * 0.45, 1.0);
        return vec4(colour.rgb * (1.25 + 0.08 * first), mix(0.95, 0.35, -facing));
    }

    vec3 mirrored = reflect(along, normal);
    float grazing = 1.0 - clamp(-dot(along, normal), 0.0, 1.0);
    float fresnel = (0.06 + 0.7 * grazing * grazing * grazing * grazing) * v_water.y * v_water.y * u_up.w;
    float glint = smoothstep(0.991, 0.9995, dot(mirrored, u_sun.xyz));
    float foam = smoothstep(0.62, 0.9, v_water.z + 0.12 * first + 0.08 * swell) * 0.3;
    vec3 shade = mix(colour.rgb, sky_colour(mirrored), fresnel) + glint * sqrt(sunlight) * 0.9 + foam * sqrt(v_light + sunlight);
    return vec4(shade, min(1.0, mix(colour.a - 0.1, 1.0, fresnel + glint + range * 0.002)));
}
#endif

#ifdef BORDER
CENTROID in vec4 v_border;

const vec3 BORDER_COLOUR = vec3(0.36, 0.86, 0.92);

// A vein that glows where a border between regions cuts the face, drawn in whole texels.
vec3 veined(vec3 colour, float grain) {
    ivec3 size = abs(2 * (ivec3(floor(v_border.xyz)) + 16 * u_eye_cell.xyz) + 1);
    int top = max(size.x, max(size.y, size.z));
    int second = max(min(size.x, size.y), min(max(size.x, size.y), size.z));
    float gap = 0.5 * float(top - second); // texels
    float halo = max(1.0 - gap / 7.0, 0.0);
    float glow = max(0.5 - 0.25 * gap, 0.0) + 0.5 * halo * halo * grain;
    return mix(colour, BORDER_COLOUR, v_border.w * glow);
}
#endif

void main() {
    vec4 colour = texture(u_textures, vec3(v_uv, v_layer));
#ifdef CUTOUT
    if (colour.a < 0.5) discard;
#endif
#ifndef CASTER
#ifdef BORDER
    float grain = colour.g;
#endif
#if defined(SHADOWS) || defined(TRANSLUCENT)
    vec3 sunlight = v_sunlight * sunshine();
    colour.rgb *= sqrt(v_light + sunlight);
#else
    colour.rgb *= v_light;
#endif
#ifdef BORDER
    colour.rgb = veined(colour.rgb, grain);
#endif
#ifdef TRANSLUCENT
    if (v_water.x > 0.5) colour = ripple(colour, sunlight);
#endif
    o_colour = vec4(colour.rgb * (1.0 - v_fog.a) + v_fog.rgb, colour.a);
#ifdef TRANSLUCENT
    o_colour.rgb *= colour.a;
    o_passed = vec4((1.0 - colour.a) * mix(vec3(1.0), WATER_FILTER, v_water.x * (1.0 - v_fog.a)), 0.0);
#endif
#endif
}
