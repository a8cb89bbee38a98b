uniform sampler2DArray u_textures;

in vec2 v_uv;
flat in float v_layer;
in vec3 v_light;
in vec3 v_added;
in float v_depth; // blocks under the sea
flat in float v_clearness; // what the fog leaves
out vec4 o_colour;

void main() {
    // Under water a wall is as dim as the bed beside it.
    float dim = 1.0 - 0.72 * v_clearness * clamp(v_depth - 0.2, 0.0, 1.0);
    o_colour = vec4((texture(u_textures, vec3(v_uv, v_layer)).rgb * v_light + v_added) * dim, 1.0);
}
