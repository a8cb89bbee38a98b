uniform sampler2DArray u_textures;
uniform sampler2D u_glyphs;
uniform sampler2D u_pictures;

in vec3 v_uv;
in vec4 v_colour;
out vec4 o_colour;

void main() {
    o_colour = v_colour;
    if (v_uv.z > -0.5) {
        o_colour *= textureLod(u_textures, v_uv, 0.0);
    } else if (v_uv.z > -1.5) {
        o_colour.a *= texelFetch(u_glyphs, ivec2(v_uv.xy), 0).r;
    } else if (v_uv.z < -2.5) {
        o_colour.rgb *= textureLod(u_pictures, v_uv.xy, -3.0 - v_uv.z).rgb;
    }
}
