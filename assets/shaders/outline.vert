layout(location = 0) in vec3 a_position;

uniform vec4 u_colour;

out vec4 v_colour;

void main() {
    // Drawn a little nearer, so that the block's own faces do not hide it.
    gl_Position = u_clip_from_eye * vec4(a_position * 0.99, 1.0);
    v_colour = u_colour;
}
