// Starlight drawn out along the course at warp.
#ifdef VERTEX
uniform mat3 tunnelToView;
uniform float travel;

void main() {
    vec4 random = hash(gl_VertexID / 6);
    // A whole number of laps, so that nothing jumps when `travel` wraps.
    float along = 1.0 - 2.0 * fract(random.z + travel * floor(6.0 + random.w * 8.0));
    vec3 head = vec3(vec2(cos(random.x * TAU), sin(random.x * TAU)) * (0.035 + 0.3 * random.y), along);
    vec3 tail = head + vec3(0.0, 0.0, (0.08 + 0.3 * random.w) * strength);
    vec3 hue = mix(vec3(0.3, 0.55, 1.0), vec3(0.9, 0.95, 1.0), fract(random.x * 91.0));
    colour = hue * sqrt(strength) * ramp(1.0, 0.45, abs(along)) * (0.35 + 0.65 * fract(random.y * 57.0));
    line(tunnelToView * head, tunnelToView * tail, min(1.3 / length(head), 7.0));
}
#endif
