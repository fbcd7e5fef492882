// Glowing gas and dark dust along the plane of the galaxy.
#ifdef FRAGMENT
uniform vec3 galaxyPole;
uniform vec3 firstColour;
uniform vec3 secondColour;

// Keeps the hue and evens out the brightness, so that no choice of colour drowns the ships.
vec3 level(vec3 colour) { return colour / (0.12 + max(colour.r, max(colour.g, colour.b))); }

void main() {
    vec3 direction = texelDirection();
    vec3 point = direction + seed * 32.0;
    vec4 broad = fractal(point * 0.85, 3, 0.5);
    vec4 fine = fractal(point * 1.7 + broad.xyz * 0.5, 7, 0.6);

    float latitude = dot(direction, galaxyPole);
    float band = exp(-square((latitude + broad.w * 0.55) * 2.5));
    float gas = band * ramp(-0.55, 0.6, fine.x + broad.x * 0.7);
    float filaments = square(square(saturate(1.0 - abs(fine.y) * 2.2)));
    vec3 hue = mix(level(firstColour), level(secondColour), ramp(-0.22, 0.22, broad.y + fine.z * 0.35));
    vec3 light = hue * (0.004 + gas * gas * (0.1 + 0.08 * filaments));
    light += mix(hue, vec3(1.0, 0.9, 0.8), 0.45) * pow(gas, 7.0) * 0.16;
    light += vec3(0.9, 0.85, 0.85) * exp(-square(latitude * 7.0)) * saturate(0.5 + fine.z) * 0.014;

    // Dust hides the gas, which in turn lights its edges.
    float dust = fine.w + broad.z * 0.45;
    light *= 1.0 + 0.6 * ramp(-0.15, 0.06, dust);
    light *= 1.0 - 0.9 * ramp(0.02, 0.3, dust) * band;

    float dither = hash(int(gl_FragCoord.x + gl_FragCoord.y * faceSize)).x - 0.5;
    fragment = vec4(toneMap(light + vec3(0.0003, 0.0005, 0.0012)) + dither / 255.0, 1.0);
}
#endif
