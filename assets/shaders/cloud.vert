layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal; // w: how far it has faded out

out vec4 v_colour;

void main() {
    gl_Position = u_clip_from_eye * vec4(a_position, 1.0);
    // Seen through the air a cloud is as bright as the sky behind it, whatever hour it has itself.
    Daylight day = daylight_at(a_position * (1.0 - u_up.w));
    vec3 normal = a_normal.xyz;
    // Light scatters through a cloud, so even its underside takes some sun.
    vec3 light = day.ambient * (1.0 + 0.1 * dot(normal, day.up)) + day.direct * (0.56 + 0.2 * dot(normal, u_light.xyz));
    vec3 sky = sky_colour(normalize(a_position));
    float haze = u_up.w * mix(0.55, 0.14, max(dot(daylight_at(a_position).up, u_up.xyz), 0.0));
    // Under weather they are darker than the sky, and its fog swallows them.
    light = mix(light, sky * sky * (0.62 + 0.14 * dot(normal, day.up)), u_weather.x * (1.0 - u_light.w));
    haze = mix(1.0, haze, exp(-0.8 * u_weather.z * length(a_position)));
    vec4 fog = veiled(vec4(sky, 1.0) * haze, normalize(a_position));
    v_colour = vec4(min(sqrt(light), 1.0) * (1.0 - fog.a) + fog.rgb, 1.0 - a_normal.w);
}
