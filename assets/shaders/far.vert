// Pulls a far quad (mesh/far_mesh.h) from the pool. It is lit as block.vert lights open ground.
// Variant: PLAIN, which gives it the mean colour of its texture.
uniform usamplerBuffer u_quads;
uniform vec4 u_origin;   // of the view, from the eye; w: the side of a cell
uniform ivec4 u_lattice; // the view's first cell; w: the plane that stands for the sea's surface
uniform bool u_flooded;  // its walls may be seen through the sea near the player

const uint FACE_GLOWS = 2u, FACE_LIQUID = 4u, FACE_FOLIAGE = 16u;

// What the bed adds to the colour of a sea, from the shore outward.
const vec3 SHALLOWS[4] = vec3[](vec3(0.2, 0.24, 0.1), vec3(0.11, 0.16, 0.06), vec3(0.03, 0.06, 0.01), vec3(-0.02, -0.02, -0.04));

#ifdef PLAIN
uniform samplerBuffer u_means; // of each texture
out vec4 v_colour;
vec2 v_uv;
float v_layer, v_depth, v_clearness;
vec3 v_light, v_added;
#else
out vec2 v_uv;
flat out float v_layer;
out vec3 v_light;
out vec3 v_added;
out float v_depth;
flat out float v_clearness;
#endif

void main() {
    uvec4 quad = texelFetch(u_quads, gl_VertexID >> 2);
    uint direction = quad.x >> 25 & 7u;
    uvec4 occlusions = uvec4(quad.y) >> uvec4(24, 26, 28, 30) & 3u;
    int turn = gl_VertexID + int(occlusions.x + occlusions.w > occlusions.y + occlusions.z) & 3;
    // Counter-clockwise from outside: the plane's u and v are that way round for -y, -x and +z.
    uvec2 along = uvec2(turn == 1 || turn == 2, turn >= 2);
    if ((0x1au >> direction & 1u) == 0u) along = along.yx;
    float occlusion = float(quad.y >> 24u + 2u * (along.x + 2u * along.y) & 3u);

    vec3 across = vec3(equal(uvec3(direction >> 1), uvec3(1, 0, 2)));
    vec3 normal = across * (1.0 - 2.0 * float(direction & 1u));
    vec3 u_axis = vec3(1.0 - across.x, 0.0, across.x);
    vec3 v_axis = vec3(0.0, 1.0 - across.y, across.y);
    vec2 size = vec2(uvec2(quad.x >> 15, quad.x >> 20) & 31u) + 1.0;
    vec2 plane = vec2(along) * size;
    vec3 first = vec3(uvec3(quad.x, quad.x >> 10, quad.x >> 5) & 31u) + max(normal, 0.0);
    vec3 corner = first + u_axis * plane.x + v_axis * plane.y;
    ivec3 lattice = u_lattice.xyz + ivec3(corner);
    vec3 to_sea = vec3(sign(lattice) * ivec3(equal(abs(lattice), ivec3(u_lattice.w))));
    vec3 position = u_origin.xyz + corner * u_origin.w + to_sea * (u_body.x - float(u_lattice.w) * u_origin.w);
    float range = length(position);
    // As in block.vert, a hair of overlap closes what rounding would leave open.
    position += (u_axis * (float(along.x) - 0.5) + v_axis * (float(along.y) - 0.5)) * range * 0.0002;
    gl_Position = u_clip_from_eye * vec4(position, 1.0);
    v_uv = plane * u_origin.w;
    v_layer = float(quad.z & 0xffffu);

    // A quad can be half a face wide, so it takes its time of day from its middle.
    vec3 middle = first + (u_axis * size.x + v_axis * size.y) * 0.5 + normal * 0.25;
    bool sunken = u_flooded && quad.w >> 16 != 0u;
    Daylight day = daylight_in(sunken ? eye_in_body() : (vec3(u_lattice.xyz) + middle) * u_origin.w, position);
    uint flags = quad.z >> 16;
    bool sea = (flags & (FACE_LIQUID | FACE_GLOWS)) == FACE_LIQUID;
    // The sea near the player is a little lower, which bares a strip of this one's wall.
    if (sea && dot(normal, day.up) < 0.1) normal = normalize(day.up);
    // Steps are an artefact of the cells, so the larger they are the less they are stressed.
    float open = sea ? 1.0 : 1.0 - occlusion * (u_origin.w > 4.0 ? 0.11 : 0.19);
    vec3 light = (open_light(day, normal, 1.0) + DARKNESS) * sky_share(day, normal) * open;
    vec3 sunlight = day.direct * sun_share(normal, (flags & FACE_FOLIAGE) != 0u) * (0.4 + 0.6 * open);
    v_light = (flags & FACE_GLOWS) != 0u ? vec3(0.95, 0.85, 0.78) : sqrt(light + sunlight);
    v_light *= vec3(uvec3(quad.y >> 16, quad.y >> 8, quad.y) & 255u) / 255.0;
    if ((flags & FACE_FOLIAGE) != 0u) v_light *= 0.92;
    // The sea's gloss is worked out for every quad, as frame.glsl explains.
    vec3 mirrored = reflect(position / range, normal);
    float grazing = 1.0 - abs(dot(mirrored, normal));
    float fresnel = (0.06 + 0.7 * grazing * grazing * grazing * grazing) * u_up.w * float(sea);
    float glint = smoothstep(0.96, 1.0, dot(mirrored, u_light.xyz));
    v_light *= 1.0 - fresnel;
    v_added = (SHALLOWS[quad.w & 3u] * v_light + 0.3 * glint * glint * sqrt(sunlight)) * float(sea) + sky_colour(mirrored) * fresnel;
    vec3 from_centre = abs(vec3(lattice));
    float shell = u_eye_cell.w == 1 ? max(from_centre.x, max(from_centre.y, from_centre.z)) : float(lattice.y);
    v_depth = sunken ? (float(u_lattice.w) - shell) * u_origin.w : 0.0;
    vec4 fog = veiled(fog_at(position, day, 1.0), position / range);
    v_clearness = 1.0 - fog.a;
    v_light *= v_clearness;
    v_added = v_added * (1.0 - fog.a) + fog.rgb;
#ifdef PLAIN
    v_colour = vec4(texelFetch(u_means, int(v_layer)).rgb * v_light + v_added, 1.0);
#endif
}
