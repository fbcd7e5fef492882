// The wall of the warp field: sheets of light that stream past, blue ahead and redder astern.
uniform mat3 tunnelToView;
VARYING vec3 ray;

#ifdef VERTEX
void main() { ray = cover() * tunnelToView; }
#else
uniform float travel;
uniform float strength;

void main() {
    vec3 direction = normalize(ray);
    float aside = length(direction.xy) + 1e-4;
    vec4 wall = noise(vec3(direction.xy / aside * 4.5, direction.z / (aside + 0.08) * 0.45 + travel * 32.0));
    float sheets = square(saturate(wall.x + 0.5)) + 0.4 * square(saturate(1.0 - abs(wall.y) * 5.0));
    sheets *= ramp(0.03, 0.4, aside);
    vec3 hue = mix(vec3(0.5, 0.16, 0.4), vec3(0.1, 0.34, 0.85), saturate(0.5 + direction.z * 0.5 + wall.z * 0.6));
    vec3 light = hue * (sheets * 0.3 + 0.04) + (hue + 0.3) * 0.035 / (aside + 0.035);
    fragment = vec4(light, 0.45 * ramp(0.0, 0.3, aside)) * strength;
}
#endif
