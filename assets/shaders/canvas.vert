layout(location = 0) in vec2 a_position; // pixels from the top left
layout(location = 1) in vec3 a_uv;       // z: a block texture's number, or a Layer of canvas.h
layout(location = 2) in vec4 a_colour;

uniform vec2 u_screen;

out vec3 v_uv;
out vec4 v_colour;

void main() {
    gl_Position = vec4((a_position / u_screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_uv = a_uv;
    v_colour = a_colour;
}
