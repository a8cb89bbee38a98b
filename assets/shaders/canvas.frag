uniform sampler2DArray u_textures;
uniform sampler2D u_glyphs;
uniform sampler2D u_pictures;

in vec3 v_uv;
in vec4 v_colour;
out vec4 o_colour;

// A large texture is averaged down to fit, but never below 16 texels, so that small ones stay crisp.
float icon_level() {
    float side = float(textureSize(u_textures, 0).x);
    if (side == 16.0) return 0.0;
    float texels = side * max(length(dFdx(v_uv.xy)), length(dFdy(v_uv.xy)));
    return log2(clamp(texels, 1.0, side / 16.0));
}

void main() {
    o_colour = v_colour;
    if (v_uv.z > -0.5) {
        o_colour *= textureLod(u_textures, v_uv, icon_level());
    } else if (v_uv.z > -1.5) {
        o_colour.a *= texelFetch(u_glyphs, ivec2(v_uv.xy), 0).r;
    } else if (v_uv.z < -2.5) {
        o_colour.rgb *= textureLod(u_pictures, v_uv.xy, -3.0 - v_uv.z).rgb;
    }
}
