// What every shader knows about the frame. The layout mirrors FrameUniforms in frame.h.
// Positions are relative to the eye, in the axes of its body. Colours of light are linear; colours
// of sky and fog are as displayed.
layout(std140) uniform Frame {
    mat4 u_clip_from_eye;
    mat4 u_shadow_from_eye;
    mat4 u_sky_turn;
    ivec4 u_eye_cell;    // w: 1 on a cube body
    vec4 u_eye_fraction; // w: seconds, for things that move
    vec4 u_ground;       // the eye brought down to the land; w: the view distance
    vec4 u_up;           // w: how much air there is
    vec4 u_sun;          // w: how much of the stars shows
    vec4 u_zenith;       // w: how much daylight reaches the eye
    vec4 u_horizon;      // w: how far the view goes in the liquid around the eye, or 0
    vec4 u_glow;         // around the sun; w: the size of a star in pixels
    vec4 u_ambient[6];   // by region
    vec4 u_direct[6];
};

vec3 sky_colour(vec3 along) {
    float height = dot(along, u_up.xyz);
    // Past a planet's edge there is sky below as well.
    float from_horizon = max(height, -0.55 * float(u_eye_cell.w) * height);
    float low = 1.0 - from_horizon;
    low *= low;
    low *= low;
    float near_sun = 0.5 + 0.5 * dot(along, u_sun.xyz);
    near_sun *= near_sun;
    float halo = near_sun * near_sun;
    halo *= halo;
    vec3 colour = mix(u_zenith.rgb, u_horizon.rgb, low);
    return mix(colour, u_glow.rgb, near_sun * low * 0.8 + halo * halo * 0.2);
}

// How much each axis's region counts at a place, blended across a border.
vec3 region_weights(vec3 in_body) {
    if (u_eye_cell.w == 0) return vec3(0.0, 1.0, 0.0);
    vec3 size = abs(in_body);
    float top = max(size.x, max(size.y, size.z));
    vec3 weights = smoothstep(top - 16.0, top, size);
    return weights / (weights.x + weights.y + weights.z);
}

struct Daylight {
    vec3 up, ambient, direct;
};

// Each face of a planet has its own time of day.
Daylight daylight_at(vec3 position) {
    if (u_eye_cell.w == 0) return Daylight(vec3(0.0, 1.0, 0.0), u_ambient[0].rgb, u_direct[0].rgb);
    vec3 in_body = position + vec3(u_eye_cell.xyz) + u_eye_fraction.xyz;
    vec3 weights = region_weights(in_body);
    vec3 plus = weights * step(0.0, in_body);
    vec3 minus = weights - plus;
    return Daylight(plus - minus,
                    plus.y * u_ambient[0].rgb + minus.y * u_ambient[1].rgb + plus.x * u_ambient[2].rgb +
                        minus.x * u_ambient[3].rgb + plus.z * u_ambient[4].rgb + minus.z * u_ambient[5].rgb,
                    plus.y * u_direct[0].rgb + minus.y * u_direct[1].rgb + plus.x * u_direct[2].rgb +
                        minus.x * u_direct[3].rgb + plus.z * u_direct[4].rgb + minus.z * u_direct[5].rgb);
}

// The colour that a point fades into, and by how much. `exposure` is its sky light, 0 to 1.
vec4 fog_at(vec3 position, float exposure) {
    float range = length(position);
    if (u_horizon.w > 0.0) return vec4(u_horizon.rgb, 1.0 - exp(-3.0 * range / u_horizon.w));
    float from_focus = min(range, distance(position, u_ground.xyz)) / u_ground.w;
    float edge = smoothstep(0.74, 0.99, from_focus);
    float haze = 0.3 * u_up.w * from_focus * from_focus;
    // The air of a cave has no daylight to scatter.
    float lit = max(edge, max(exposure, u_zenith.w));
    return vec4(sky_colour(position / max(range, 0.001)) * lit, mix(min(haze, 1.0), 1.0, edge));
}
