// Motes in a cell around the camera, which wrap as it moves through them.
#ifdef VERTEX
uniform vec3 drift;
uniform vec3 smear;

void main() {
    vec4 random = hash(gl_VertexID / 6);
    vec3 point = fract(random.xyz - drift) - 0.5;
    float range = length(point);
    colour = vec3(0.62, 0.74, 0.9) * strength * (0.3 + 0.5 * random.w);
    colour *= ramp(0.5, 0.2, range) * ramp(0.01, 0.06, range);
    line(worldToView * point, worldToView * (point + smear), min(0.7 / range, 6.0));
}
#endif
