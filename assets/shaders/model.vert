// A vertex of a prop or, if SKINNED, of a model (render/models/model_drawer.h).
// Variants: SKINNED, SHADOWS, and CASTER for the shadow map.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_uv;
layout(location = 3) in vec3 a_colour;
#ifdef SKINNED
layout(location = 4) in vec4 a_binds;
layout(location = 5) in vec4 a_weights;
layout(std140) uniform Binds { mat3x4 u_binds[256]; }; // transposed
uniform vec3 u_lighting, u_colour;
#else
layout(location = 4) in vec3 a_lighting;
#endif

CENTROID out vec3 v_uv;
#ifndef CASTER
CENTROID out vec3 v_light;
CENTROID out vec4 v_fog;
#endif
#ifdef SHADOWS
out vec3 v_position;
CENTROID out vec3 v_sunlight;
#endif

void main() {
#ifdef SKINNED
    ivec4 binds = ivec4(a_binds);
    mat3x4 skin = u_binds[binds.x] * a_weights.x + u_binds[binds.y] * a_weights.y +
                  u_binds[binds.z] * a_weights.z + u_binds[binds.w] * a_weights.w;
    vec3 position = vec4(a_position, 1.0) * skin;
    vec3 normal = normalize(vec4(a_normal, 0.0) * skin);
    vec3 lighting = u_lighting, tint = a_colour * u_colour;
#else
    vec3 position = a_position, normal = a_normal, lighting = a_lighting, tint = a_colour;
#endif
    v_uv = a_uv;
#ifdef CASTER
    gl_Position = u_shadow_from_eye * vec4(position, 1.0);
#else
    gl_Position = u_clip_from_eye * vec4(position, 1.0);
    Daylight day = daylight_at(position);
    // Sides are lit as if they leant back a little, since small things in full shade lose their shape.
    normal = normalize(normal + 0.3 * day.up);
    vec3 light = steeped(surface_light(day, normal, lighting.x, lighting.y), day);
    vec3 sunlight = day.direct * sun_share(normal, false) * sun_exposure(lighting.x);
    // What glows is shaded a little all the same, or its sides would run together.
    light = mix(light, vec3(1.0 + 0.14 * dot(normal, day.up) + 0.06 * normal.x), lighting.z);
    sunlight *= 1.0 - lighting.z;
    v_fog = fog_at(position, day, lighting.x);
#ifdef SHADOWS
    // The shadow map is too coarse for limbs to shade each other, so it is read from nearer the sun.
    v_position = position + u_light.xyz * 0.9;
    v_light = light * tint * tint;
    v_sunlight = sunlight * tint * tint;
#else
    v_light = sqrt(light + sunlight) * tint;
#endif
#endif
}
