uniform sampler2DArray u_textures;

in vec2 v_uv;
flat in float v_layer;
in vec3 v_light;
in vec3 v_added;
out vec4 o_colour;

void main() { o_colour = vec4(texture(u_textures, vec3(v_uv, v_layer)).rgb * v_light + v_added, 1.0); }
