// A body's air as it is seen against the sky, or with STAR the star and its halo. Both go by the
// least cube about the centre that a ray touches.
in vec3 v_along;
out vec4 o_colour;

float least_height(vec3 eye, vec3 along) {
    vec3 size = abs(eye);
    float own = max(size.x, max(size.y, size.z));
    if (dot(step(own, size) * eye, along) > 0.0) return own;
    vec3 heights = abs(cross(eye, along)) / (abs(along.yzx) + abs(along.zxy) + 1e-6);
    return max(heights.x, max(heights.y, heights.z));
}

void main() {
    vec3 eye = eye_in_body();
    vec3 along = normalize(v_along);
    float height = least_height(eye, along);
    vec3 passing = eye + along * max(-dot(eye, along), 0.0);
#ifdef STAR
    float edge = height / u_body.x;
    float disc = clamp((1.0 - edge) / max(fwidth(edge), 1e-4) + 0.5, 0.0, 1.0);
    float halo = max(0.0, 1.0 - length(passing) / u_halo.w);
    vec3 rim = mix(vec3(1.0, 0.72, 0.36), u_glow.rgb * 0.5 + vec3(0.5, 0.45, 0.3), u_haze.r);
    vec3 face = mix(vec3(1.0, 0.99, 0.93), vec3(1.0, 0.93, 0.68), edge * edge * edge * (1.0 - u_haze.r));
    o_colour = vec4(mix(rim * (0.6 * halo * halo + 0.35 * (1.0 - u_haze.r) * exp(3.0 - 3.0 * max(edge, 1.0)) * halo), face, disc), disc);
#else
    float depth = clamp((u_halo.w - height) / (u_halo.w - u_body.x), 0.0, 1.0);
    float lit = smoothstep(-0.4, 0.4, dot(normalize(passing), u_light.xyz)) * eclipse_at(passing - eye);
    float thick = depth * depth * depth;
    vec3 colour = mix(u_halo.rgb, u_haze.rgb, thick * thick);
    // Where day meets night the light has come a long way through the air.
    colour = mix(colour, vec3(1.0, 0.5, 0.25), 2.0 * lit * (1.0 - lit) * thick);
    float cover = thick * (0.06 + 0.84 * lit) * min(u_body.z * 3000.0, 1.0) * (1.0 - u_up.w);
    o_colour = vec4(colour, 0.6) * cover * (1.0 - 0.8 * u_light.w * u_zenith.b);
#endif
    o_colour *= 1.0 - u_weather.x;
}
