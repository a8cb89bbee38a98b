// What every shader knows about the frame. The layout mirrors FrameUniforms in frame.h.
// Positions are relative to the eye, in the axes of the body that is being drawn. Colours of light
// are linear; colours of sky and fog are as displayed.
//
// A software renderer runs both sides of every branch, and within one it reads a uniform once for
// each vertex, by code that is slow to compile. So these functions choose with mix and a boolean.
layout(std140) uniform Frame {
    mat4 u_clip_from_eye;
    mat4 u_shadow_from_eye;
    mat4 u_sky_turn;
    ivec4 u_eye_cell;    // w: 1 on a cube body
    vec4 u_eye_fraction; // w: seconds, for things that move
    vec4 u_up;           // w: how deep the eye is in this body's air, 0 to 1
    vec4 u_sun;          // w: how much of the stars shows
    vec4 u_zenith;       // w: how much daylight reaches the eye
    vec4 u_horizon;      // w: how far the view goes in the liquid around the eye, or 0
    vec4 u_glow;         // around the sun; w: the size of a star in pixels
    vec4 u_body;         // the heights of its sea and of its haze; the haze in a block; the flat world's horizon
    vec4 u_light;        // toward the sun from its centre; w: 1 if the player is at another body
    vec4 u_haze;         // by day; w: the angle from the sun's centre to its rim. For the star, r is the air at the eye
    vec4 u_halo;         // its air from outside; w: the height at which that ends
    vec4 u_eclipse;      // the centre and radius of a ball that may hide the sun
    vec4 u_torch;        // where the player holds a light; w: its level, 0 to 1
    vec4 u_weather;      // how much of the sky it hides; the blocks before its fog starts; that fog, which u_body has too
    vec4 u_ambient[6];   // by region
    vec4 u_direct[6];
};

const vec3 DARKNESS = vec3(0.011, 0.013, 0.021);
const vec3 DIM_LAMPLIGHT = vec3(1.3, 1.3, 1.35), LAMPLIGHT = vec3(2.0, 1.15, 0.46);

vec3 eye_in_body() { return vec3(u_eye_cell.xyz) + u_eye_fraction.xyz; }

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
    vec3 size = abs(in_body);
    float top = max(size.x, max(size.y, size.z));
    vec3 weights = smoothstep(top - 16.0, top, size);
    return mix(weights / (weights.x + weights.y + weights.z), vec3(0.0, 1.0, 0.0), bvec3(u_eye_cell.w == 0));
}

struct Daylight {
    vec3 up, ambient, direct;
};

// As eclipse_sunshine.
float eclipse_at(vec3 position) {
    vec3 to_ball = u_eclipse.xyz - position;
    float ahead = dot(to_ball, u_light.xyz);
    float clear = smoothstep(-1.0, 1.0, (length(to_ball - ahead * u_light.xyz) - u_eclipse.w) / (ahead * u_haze.w));
    return mix(clear, 1.0, min(u_eclipse.w, ahead) <= 0.0);
}

// Each face of a planet has its own time of day, which is taken at `in_body`.
Daylight daylight_in(vec3 in_body, vec3 position) {
    vec3 weights = region_weights(in_body);
    vec3 plus = weights * step(0.0, in_body * float(u_eye_cell.w));
    vec3 minus = weights - plus;
    vec3 ambient = plus.y * u_ambient[0].rgb + minus.y * u_ambient[1].rgb + plus.x * u_ambient[2].rgb +
                   minus.x * u_ambient[3].rgb + plus.z * u_ambient[4].rgb + minus.z * u_ambient[5].rgb;
    vec3 direct = plus.y * u_direct[0].rgb + minus.y * u_direct[1].rgb + plus.x * u_direct[2].rgb +
                  minus.x * u_direct[3].rgb + plus.z * u_direct[4].rgb + minus.z * u_direct[5].rgb;
    float sunshine = eclipse_at(position);
    return Daylight(plus - minus, mix(min(ambient, vec3(0.1, 0.075, 0.11)), ambient, sunshine), direct * sunshine);
}

Daylight daylight_at(vec3 position) { return daylight_in(position + eye_in_body(), position); }

// What a face gets from the sky, and from the warm light that sunlit ground throws back onto walls.
vec3 open_light(Daylight day, vec3 normal, float exposure) {
    return exposure * exposure * (day.ambient * (0.3 + 0.7 * exposure) + day.direct * 0.13 * (1.0 - max(dot(normal, day.up), 0.0)));
}

// Each side of a block gets a different share of the sky, so that shapes read without the sun.
float sky_share(Daylight day, vec3 normal) {
    return 0.86 + 0.14 * dot(normal, day.up) + 0.09 * dot(abs(normal) * (1.0 - abs(day.up)), vec3(-1.0, 0.0, 1.0));
}

// All but the sun's light on a face. `exposure` and `lamp` are its sky light and block light, 0 to 1.
vec3 surface_light(Daylight day, vec3 normal, float exposure, float lamp) {
    vec3 light = open_light(day, normal, exposure);
    light += mix(DIM_LAMPLIGHT, LAMPLIGHT, lamp) * lamp * lamp * (0.45 + 0.55 * lamp) * (1.0 - min(0.92, 2.0 * light.g));
    return (light + DARKNESS) * sky_share(day, normal);
}

// The same light as it looks from within a liquid, if the eye is in one.
vec3 steeped(vec3 light, Daylight day) {
    return mix(light, (light + 0.3 * day.ambient * u_zenith.w) * vec3(0.75, 0.95, 1.1), bvec3(u_horizon.w > 0.0));
}

#ifdef SHADOWS
uniform sampler2DShadow u_shadows;

float sunshine_at(vec3 position) {
    vec3 at = (u_shadow_from_eye * vec4(position, 1.0)).xyz;
    float beyond = smoothstep(0.85, 1.0, max(abs(at.x), abs(at.y)));
    at = at * 0.5 + vec3(0.5, 0.5, 0.4999);
    float texel = 0.7 / float(textureSize(u_shadows, 0).x);
    float sum = texture(u_shadows, at + vec3(-texel, -texel, 0.0)) + texture(u_shadows, at + vec3(texel, -texel, 0.0)) +
                texture(u_shadows, at + vec3(-texel, texel, 0.0)) + texture(u_shadows, at + vec3(texel, texel, 0.0));
    return mix(sum * 0.25, 1.0, beyond);
}

float sun_exposure(float exposure) { return smoothstep(0.25, 0.8, exposure); }
#else
// With no shadow map, the sun shines where the sky is open.
float sun_exposure(float exposure) { return smoothstep(0.8, 1.0, exposure); }
#endif

// Leaves let some sun through to their far side. A low sun is made stronger than it is, except from
// space, where a body's faces must stand apart.
float sun_share(vec3 normal, bool foliage) {
    float to_sun = max(dot(normal, u_light.xyz), 0.0);
    return mix(mix(to_sun, sqrt(to_sun), u_up.w), 0.2 + 0.8 * to_sun, foliage);
}

// What the air adds to a point's colour, and the share that it takes. `exposure` is the point's sky
// light, 0 to 1.
vec4 fog_at(vec3 position, Daylight day, float exposure) {
    float range = length(position);
    bool in_liquid = u_horizon.w > 0.0;
    vec3 along = position / max(range, 0.001);
    // Only the part of the way that is within the haze counts.
    vec3 entries = (-eye_in_body() * sign(along) - u_body.y) / max(abs(along), 1e-6);
    float entry = u_eye_cell.w == 1 ? max(entries.x, max(entries.y, entries.z)) : along.y < 0.0 ? entries.y : 0.0;
    float haze = 1.0 - exp(mix(-u_body.z * max(range - max(entry, u_weather.y), 0.0), -3.0 * range / u_horizon.w, in_liquid));
    float horizon = smoothstep(0.8, 1.0, length(position.xz) / u_body.w);
    haze = mix(haze, mix(haze, 1.0, horizon), u_eye_cell.w == 0 && !in_liquid);
    vec3 from_space = mix(u_halo.rgb, u_haze.rgb, 0.3 + 0.7 * haze) * sqrt(day.ambient.g * 1.9);
    // The air of a cave has no daylight to scatter.
    vec3 air = mix(from_space, sky_colour(along), u_up.w) * max(exposure, u_zenith.w);
    return vec4(mix(air, u_horizon.rgb, bvec3(in_liquid)), 1.0) * haze;
}

// Another body is seen through all of the sky over the player as well.
vec4 veiled(vec4 fog, vec3 along) {
    vec3 sky = sky_colour(along) * u_light.w;
    float veil = mix(0.42 * sky.b, u_light.w, u_weather.x);
    return vec4(fog.rgb * (1.0 - veil) + mix(0.66, 1.0, u_weather.x) * sky, mix(fog.a, 1.0, veil));
}
