// One point a star: many faint and a few brilliant, crowding toward the plane of the galaxy.
VARYING vec3 colour;
VARYING vec2 size; // the point's width and the radius of its core, in pixels

#ifdef VERTEX
uniform mat3 galaxyToWorld;
uniform float strength;

void main() {
    vec4 random = hash(gl_VertexID + int(seed.z * 1e6) * 64);
    float height = random.y * 2.0 - 1.0;
    if (gl_VertexID % 5 < 2) height *= 0.1 + 0.4 * height * height;
    vec3 direction = vec3(sqrt(1.0 - height * height) * vec2(cos(random.x * TAU), sin(random.x * TAU)), height).xzy;
    gl_Position = project(worldToView * galaxyToWorld * direction);

    float brightness = min(0.13 * pow(random.z + 1e-5, -0.5), 4.0);
    vec3 warm = mix(vec3(1.0, 0.62, 0.38), vec3(1.0, 0.96, 0.9), ramp(0.0, 0.4, random.w));
    colour = mix(warm, vec3(0.58, 0.74, 1.0), ramp(0.5, 1.0, random.w)) * brightness * 1.25;
    // A star cannot be finer than a pixel without twinkling, so in a small view it is fainter instead.
    colour *= clamp(viewSize.y / 720.0, 0.55, 1.0) * strength;
    float core = max(viewSize.y / 1300.0, 0.62) * (1.0 + 0.2 * brightness);
    size = vec2(min(core * (4.5 + 5.0 * max(brightness - 0.5, 0.0)), 60.0), core);
    gl_PointSize = size.x;
}
#else
void main() {
    vec2 at = gl_PointCoord - 0.5;
    vec2 offset = abs(at) * size.x / size.y;
    float spread = dot(offset, offset);
    float halo = 0.25 / (1.0 + spread * 0.4) + 0.16 * exp(-4.0 * square(min(offset.x, offset.y)));
    fragment = vec4(colour * (exp(-spread) + halo * square(saturate(1.0 - 2.0 * length(at)))), 0.0);
}
#endif
