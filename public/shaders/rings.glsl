// A planet's rings, in the frame of disc.glsl. Drawn after the planet, so they leave out what it hides.
uniform mat3 facingToView;
uniform mat3 facingToBody;
uniform float range;
uniform float pixel;
uniform vec3 tint;
uniform vec3 lightDirection;
uniform vec3 lightColour;
VARYING vec3 point;

#ifdef VERTEX
void main() {
    float angle = float(gl_VertexID / 2) * TAU / 48.0;
    point = vec3(cos(angle), 0.0, sin(angle)) * (gl_VertexID % 2 == 0 ? 1.29 : 2.21) * facingToBody;
    gl_Position = project(facingToView * (point - vec3(0.0, 0.0, range)));
}
#else
// How much of a ray from the point gets past the planet.
float clears(vec3 direction, float softness) {
    return dot(point, direction) > 0.0 ? 1.0 : ramp(1.0 - softness, 1.0 + softness, length(cross(point, direction)));
}

void main() {
    float radius = length(point);
    float density = ringDensity(radius, fwidth(radius));
    vec3 toCamera = normalize(vec3(0.0, 0.0, range) - point);
    vec3 pole = vec3(0.0, 1.0, 0.0) * facingToBody;
    // From the unlit side only the thin bands shine, with the light that passes through them.
    float lit = dot(pole, toCamera) * dot(pole, lightDirection) > 0.0 ? 0.4 + 1.1 * density : 1.0 - 0.75 * density;
    vec3 ice = mix(tint, vec3(0.72, 0.68, 0.62), 0.55 + noise(vec3(radius * 7.0, seed.zx * 32.0)).x);
    vec3 light = ice * (lightColour * lit * clears(lightDirection, 0.02) + 0.003);
    fragment = vec4(toneMap(light), 1.0) * density * clears(toCamera, pixel * 0.6);
}
#endif
