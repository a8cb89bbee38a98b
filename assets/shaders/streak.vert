layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_colour;
layout(location = 2) in vec2 a_lighting; // its block light; 1 if it glows

out vec4 v_colour;

void main() {
    gl_Position = u_clip_from_eye * vec4(a_position, 1.0);
    Daylight day = daylight_at(vec3(0.0));
    // It is lit from all sides, so it is a little brighter than the ground.
    vec3 light = sqrt(1.7 * surface_light(day, day.up, 1.0, a_lighting.x) + 0.5 * day.direct);
    v_colour = vec4(a_colour.rgb * mix(min(light, 1.0), vec3(1.0), a_lighting.y), a_colour.a);
}
