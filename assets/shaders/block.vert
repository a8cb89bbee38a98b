// Pulls a quad (mesh/quad.h) and a vertex of its face (render/atlas.c) from buffers.
// Variants: CUTOUT, TRANSLUCENT, SHADOWS, BORDER near one between regions, and CASTER for the shadow map.
uniform usamplerBuffer u_quads;
uniform usamplerBuffer u_faces;
uniform ivec3 u_origin; // of the chunk, from the eye's cell

const uint FACE_SWAPPED = 1u, FACE_GLOWS = 2u, FACE_LIQUID = 4u, FACE_PLANT = 8u, FACE_FOLIAGE = 16u, FACE_SIDE = 32u;
const uint FACE_STACKS = 64u;
const uint QUAD_SURFACE = 1u << 28;
const float PLANT_RANGE = 64.0, FOLIAGE_DEPTH_RANGE = 40.0, BORDER_RANGE = 14.0;
const vec4 HIDDEN = vec4(2.0, 2.0, 2.0, 1.0);
#ifdef CUTOUT
const bool HAS_PLANTS = true;
#else
const bool HAS_PLANTS = false;
#endif

CENTROID out vec2 v_uv;
flat out float v_layer;
#ifndef CASTER
CENTROID out vec3 v_light;
CENTROID out vec4 v_fog;
#endif
#if defined(SHADOWS) || defined(TRANSLUCENT)
out vec3 v_position;
CENTROID out vec3 v_sunlight;
flat out vec3 v_normal;
#endif
#ifdef TRANSLUCENT
CENTROID out vec3 v_water; // whether it is a liquid's surface, its sky light, nearness of the shore
#endif

#ifdef BORDER
CENTROID out vec4 v_border; // texels from the eye's cell; w: how brightly a border shows
#endif

float scatter(ivec3 cell) {
    ivec3 wrapped = cell & 255;
    uint hash = uint(wrapped.x + 256 * wrapped.y + 65536 * wrapped.z) * 0x9e3779b1u;
    return float((hash ^ hash >> 15) * 0x2c1b3c6du >> 16) / 65536.0;
}

// As space_sink: on a border a corner sinks along every up at once.
vec3 sink_direction(ivec3 corner, bool cube) {
    ivec3 size = abs(corner);
    return cube ? -vec3(sign(corner)) * vec3(equal(size, ivec3(max(size.x, max(size.y, size.z))))) : vec3(0.0, -1.0, 0.0);
}

// Whether a cell of a cube body is in the region that has this up.
bool is_up(vec3 direction, ivec3 cell) {
    vec3 centre = vec3(cell) + 0.5;
    vec3 size = abs(centre);
    return dot(direction, centre) >= max(size.x, max(size.y, size.z));
}

void main() {
    uvec4 quad = texelFetch(u_quads, gl_VertexID >> 2);
    uvec4 occlusions = uvec4(quad.y) >> uvec4(24, 26, 28, 30) & 3u;
    // Splitting along the lighter diagonal keeps a dark corner from streaking across the face.
    int turn = int(occlusions.x + occlusions.w > occlusions.y + occlusions.z);
    uvec4 vertex = texelFetch(u_faces, int(quad.y & 0xffffffu) * 4 + (gl_VertexID + turn & 3));
    uint flags = vertex.z >> 24;
    uint cover = vertex.z >> 12 & 0xfffu; // on the side of a turf, the texture of its top
    uint corner = vertex.x >> 30;
    uint shading = (corner < 2u ? quad.z : quad.w) >> (corner & 1u) * 16u;

    uint direction = quad.x >> 25 & 7u;
    vec3 across = vec3(equal(uvec3(direction >> 1), uvec3(1, 0, 2)));
    vec3 normal = across * (1.0 - 2.0 * float(direction & 1u));
    vec2 size = vec2(uvec2(quad.x >> 15, quad.x >> 20) & 31u) + 1.0;
    vec3 extent = across.x > 0.0 ? vec3(1.0, size.yx) : across.y > 0.0 ? vec3(size.x, 1.0, size.y) : vec3(size, 1.0);
    ivec3 cell = u_origin + ivec3(uvec3(quad.x, quad.x >> 10, quad.x >> 5) & 31u);
    vec3 local = vec3(uvec3(vertex.x, vertex.x >> 10, vertex.x >> 20) & 1023u) / 512.0;
    // Whole numbers first: a corner then lands on the same spot whichever chunk it came from.
    vec3 position = vec3(cell) + local * extent - u_eye_fraction.xyz;
    float range = length(position);
    bool turned_away = dot(normal, position) > 0.0; // the same at all four corners
    // Uniforms are read outside the branches, for the reason given in frame.glsl.
    float seconds = u_eye_fraction.w;
    bool cube = u_eye_cell.w == 1;
    ivec3 in_body = cell + u_eye_cell.xyz;
    vec3 eye_in_tile = u_eye_fraction.xyz + vec3(u_eye_cell.xyz & 255);

    v_uv = vec2(vertex.y & 0xffffu, vertex.y >> 16) / 512.0 * ((flags & FACE_SWAPPED) != 0u ? size.yx : size);
    v_layer = float(vertex.z & 0xfffu);
    float occlusion = float(quad.y >> 24u + 2u * corner & 3u);
    float shore = 0.0;

    if (HAS_PLANTS && (flags & FACE_PLANT) != 0u) {
        // The plants of a stack share their luck, and wave as one stem.
        bool stacks = (flags & FACE_STACKS) != 0u;
        ivec3 along = ivec3(abs(normal));
        float luck = scatter(stacks ? in_body * (1 - along) : in_body);
        float height = dot(local - 0.5, normal) + 0.5;
        float level = dot(vec3(in_body & 7) + local, vec3(along));
        vec3 aside = normal.yzx * (luck - 0.5) + normal.zxy * (fract(luck * 16.0) - 0.5);
        position += aside * 0.36 + normal.yzx * (stacks ? 0.1 : height * 0.05) * sin(seconds * 1.5 + luck * 6.3 + (stacks ? level * 0.7854 : 0.0));
        // Far off they sink into the ground rather than pop.
        position -= normal * height * mix(stacks ? 0.0 : 0.25 * fract(luck * 256.0), 1.0, smoothstep(PLANT_RANGE - 20.0, PLANT_RANGE, range));
        occlusion = stacks ? 0.0 : 0.7 - 0.7 * height;
    } else if ((flags & FACE_LIQUID) != 0u) {
        ivec3 at = in_body + ivec3(local * extent);
        float sunk = float(shading >> 12 & 15u) / 16.0;
        // Waves only where quads are unmerged, and so share all their corners.
        float wave = sin(seconds * 1.5 + float(at.x + 2 * at.y + 3 * at.z & 7) * 0.7854) * (1.0 - smoothstep(5.0, 10.0, range));
        position += sink_direction(at, cube) * (sunk + min(sunk, 0.035) * wave);
        v_uv += (flags & FACE_SIDE) != 0u ? vec2(0.0, -0.75 * seconds) : vec2(0.0625, 0.03125) * seconds;
        shore = min(occlusion, 1.0);
        occlusion = 0.0;
    } else {
        if (cover != 0u && cube && is_up(normal, in_body)) {
            // On a planet's edge the side of a turf is the ground of the next face.
            v_layer = float(cover);
        } else if (cover != 0u && v_uv.y <= 1.0) {
            // Far off the fringe hangs lower, so a hillside is green rather than striped with soil.
            v_uv.y = mix(v_uv.y, 0.08 + 0.2 * v_uv.y, smoothstep(4.0, 40.0, range));
        }
        // A merged quad meets its neighbours' corners along its edges. A hair of overlap, far less
        // than a pixel, closes the cracks that rounding would leave there.
        position += (local - 0.5) * (1.0 - across) * range * 0.0002;
    }

#ifdef CASTER
    gl_Position = u_shadow_from_eye * vec4(position, 1.0);
#else
    gl_Position = u_clip_from_eye * vec4(position, 1.0);

    float exposure = float(shading & 63u) / 60.0;
    float lamp = max(float(shading >> 6 & 63u) / 60.0, u_torch.w - distance(position, u_torch.xyz) / 15.0);
    Daylight day = daylight_at(position);
    float open = 1.0 - occlusion * (0.27 - 0.016 * occlusion);
    vec3 light = surface_light(day, normal, exposure, lamp) * open;
    vec3 sunlight = day.direct * sun_share(normal, (flags & FACE_FOLIAGE) != 0u) * (0.4 + 0.6 * open);
    sunlight *= sun_exposure(exposure);
    if ((flags & FACE_GLOWS) != 0u) {
        light = vec3(1.1);
        if ((flags & FACE_LIQUID) != 0u) {
            // Slow patches of heat and crust, which hide the texture's repeats on a lake.
            vec3 at = (position + eye_in_tile) * (6.2831853 / 256.0);
            float heat = sin(dot(at, vec3(9.0, 5.0, 4.0)) + 0.25 * seconds) * sin(dot(at, vec3(-3.0, 7.0, 11.0)));
            light = vec3(0.85, 0.62, 0.5) + heat * vec3(0.3, 0.42, 0.4);
        }
        sunlight = vec3(0.0);
    }
    vec3 tint = vec3(uvec3(vertex.w >> 16, vertex.w >> 8, vertex.w) & 255u) / 255.0;
#ifdef CUTOUT
    if (turned_away && (flags & FACE_PLANT) == 0u) {
        tint *= 0.78;
        bool near = length(vec3(cell)) < FOLIAGE_DEPTH_RANGE;
        if (!near || (flags & FACE_FOLIAGE) == 0u) gl_Position = HIDDEN;
    }
#endif
    light = steeped(light, day);
    v_fog = fog_at(position, day, exposure);

#if defined(SHADOWS) || defined(TRANSLUCENT)
    v_position = position;
    v_normal = normal;
    v_light = light * tint * tint;
    v_sunlight = sunlight * tint * tint;
#else
    v_light = sqrt(light + sunlight) * tint;
#endif
#ifdef BORDER
    // Open ground has the planet's edge to show. Light runs slowly along the rest.
    bool ground = is_up(normal, in_body + ivec3(normal));
    float shown = ground ? 1.0 - smoothstep(0.9, 1.0, exposure) : 1.0 - 0.5 * exposure;
    vec3 from_cell = position + u_eye_fraction.xyz;
    float pulse = 0.85 + 0.15 * sin(dot(abs(from_cell + vec3(u_eye_cell.xyz)), vec3(0.7854)) + seconds);
    // Half a texel out, so that the whole face rounds alike.
    v_border = vec4(from_cell * 16.0 + 0.5 * normal, shown * pulse * clamp((BORDER_RANGE - range) / 6.0, 0.0, 1.0));
#endif
#ifdef TRANSLUCENT
    bool surface = (quad.x & QUAD_SURFACE) != 0u;
    v_water = vec3(float(surface), exposure, shore);
    if (turned_away && !surface) gl_Position = HIDDEN;
#endif
#endif
}
