// How much light a planet's rings stop at a radius. Bands narrower than `blur` are smoothed away.
float ringDensity(float radius, float blur) {
    vec4 broad = noise(vec3(radius * 13.0, seed.xy * 32.0));
    vec4 fine = noise(vec3(radius * 90.0, seed.yz * 32.0));
    float gap = ramp(0.012, 0.03 + blur, abs(radius - 1.8 - seed.x * 0.15));
    float density = 0.62 + broad.x * 0.8 + fine.x * 0.45 * saturate(1.0 - blur * 70.0);
    return saturate(density) * gap * ramp(1.3, 1.45, radius) * ramp(2.2, 2.16, radius);
}
