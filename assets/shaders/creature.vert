// A corner of a creature's box (render/creatures/creature_drawer.h). A box has twelve: four for
// each axis, on whichever of its two sides faces the eye.
// Variants: SHADOWS, and CASTER for the shadow map.
layout(location = 0) in vec4 a_x;
layout(location = 1) in vec4 a_y;
layout(location = 2) in vec4 a_z;
layout(location = 3) in vec4 a_size;
layout(location = 4) in vec4 a_skin;
layout(location = 5) in vec4 a_lighting;
layout(location = 6) in vec4 a_flash;

CENTROID out vec2 v_uv;
// A flash and the fog scale a colour and add to it, so the pixels need no more than these.
flat out vec4 v_added; // w: the skin's layer
#ifndef CASTER
flat out vec3 v_lit, v_glowing;
#endif
#ifdef SHADOWS
out vec3 v_position;
flat out vec3 v_shaded;
#endif

// The top and the underside lie over the right side, the front, the left side and the back.
// `corner` and `side` have parts of -1, 0 or 1.
vec2 place_on_skin(vec3 corner, vec3 side) {
    vec3 size = a_size.xyz;
    // A little inside, so that no pixel is taken from the next side.
    vec3 at = 0.5 * size + corner * (0.5 * size - 0.02);
    if (side.y != 0.0) return vec2(size.z + at.x + (side.y < 0.0 ? size.x : 0.0), at.z);
    float along = side.x < 0.0 ? at.z : side.z > 0.0 ? size.z + at.x :
                  side.x > 0.0 ? 2.0 * size.z + size.x - at.z : 2.0 * (size.z + size.x) - at.x;
    return vec2(along, size.z + size.y - at.y);
}

void main() {
    int axis = gl_VertexID >> 2;
    vec3 across = vec3(equal(ivec3(axis), ivec3(0, 1, 2)));
    mat3 axes = mat3(a_x.xyz, a_y.xyz, a_z.xyz);
    vec3 centre = vec3(a_x.w, a_y.w, a_z.w);
    vec3 normal = normalize(cross(axes * across.zxy, axes * across.yzx));
#ifdef CASTER
    float facing = dot(normal, u_light.xyz) < 0.0 ? -1.0 : 1.0;
#else
    float facing = dot(normal, centre) > 0.0 ? -1.0 : 1.0;
#endif
    vec3 corner = across * facing + across.zxy * float((gl_VertexID & 1) * 2 - 1) + across.yzx * float((gl_VertexID & 2) - 1);
    vec3 position = centre + axes * (corner * (0.5 * a_size.xyz + a_size.w * sign(a_size.xyz)));
    vec3 mirror = vec3(a_skin.w, 1.0, 1.0);
    v_uv = (a_skin.xy + place_on_skin(corner * mirror, across * facing * mirror)) * a_lighting.w;
    v_added = vec4(a_skin.z);
#ifdef CASTER
    gl_Position = u_shadow_from_eye * vec4(position, 1.0);
#else
    gl_Position = u_clip_from_eye * vec4(position, 1.0);
    Daylight day = daylight_at(centre);
    // Light shines through a sheet. As in model.vert, sides are lit as if they leant back a little.
    float lit = dot(a_size.xyz, across) > 0.0 ? facing : sign(dot(normal, u_light.xyz + day.up));
    normal = normalize(normal * lit + 0.3 * day.up);
    float lamp = max(a_lighting.y, u_torch.w - distance(centre, u_torch.xyz) / 15.0);
    vec3 light = steeped(surface_light(day, normal, a_lighting.x, lamp), day);
    vec3 sunlight = day.direct * sun_share(normal, false) * sun_exposure(a_lighting.x);
    vec3 flash = a_flash.rgb * (0.86 + 0.14 * dot(normal, day.up));
    vec4 fog = fog_at(centre, day, a_lighting.x);
    float clear = 1.0 - fog.a, kept = (1.0 - a_flash.a) * clear;
    vec3 flashing = (0.3 + 0.7 * flash) * a_flash.a * clear;
    v_added.rgb = 0.6 * flash * a_flash.a * clear + fog.rgb;
    v_glowing = kept + flashing;
    v_lit = mix(sqrt(light + sunlight), vec3(1.0), a_lighting.z) * kept + flashing;
#ifdef SHADOWS
    v_shaded = mix(sqrt(light), vec3(1.0), a_lighting.z) * kept + flashing;
    // The shadow map is too coarse for limbs to shade each other, so it is read from nearer the sun.
    v_position = position + u_light.xyz * 0.9;
#endif
#endif
}
