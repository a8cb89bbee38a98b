layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal; // w: how far it has faded into the sky

out vec4 v_colour;

void main() {
    gl_Position = u_clip_from_eye * vec4(a_position, 1.0);
    Daylight day = daylight_at(a_position);
    vec3 normal = a_normal.xyz;
    // Light scatters through a cloud, so even its underside takes some sun.
    vec3 light = day.ambient * (1.12 + 0.16 * dot(normal, day.up)) + day.direct * (0.5 + 0.3 * dot(normal, u_sun.xyz));
    vec3 sky = sky_colour(normalize(a_position));
    v_colour = vec4(mix(min(sqrt(light), 1.0), sky, mix(0.16 * u_up.w, 1.0, a_normal.w)), 1.0);
}
