// A grid over the whole screen, at the far plane. The sky is smooth enough to colour by vertex.
const int COLUMNS = 20, ROWS = 30;
const ivec2 CORNERS[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(0, 1));

out vec4 v_colour;

void main() {
    int square = gl_VertexID / 6;
    vec2 screen = vec2(ivec2(square % COLUMNS, square / COLUMNS) + CORNERS[gl_VertexID % 6]) / vec2(COLUMNS, ROWS) * 2.0 - 1.0;
    gl_Position = vec4(screen, 1.0, 1.0);
    // The rows for x, y and w are the view's axes, scaled by its field.
    mat4 rows = transpose(u_clip_from_eye);
    vec3 along = rows[3].xyz + screen.x * rows[0].xyz / dot(rows[0].xyz, rows[0].xyz) + screen.y * rows[1].xyz / dot(rows[1].xyz, rows[1].xyz);
    v_colour = vec4(sky_colour(normalize(along)), 1.0);
}
