// Lights a baked surface and wraps it in air.
#ifdef FRAGMENT
uniform samplerCube surface; // the ground's colour, then cloud or, on a molten world, heat
uniform float level; // of the mipmap, which the edge of the disc would confuse if left to choose itself
uniform vec3 lightDirection;
uniform vec3 lightColour;
uniform vec3 air;
uniform float living;
uniform float molten;
uniform float grain;
uniform float ringed;

void main() {
    Trace hit = trace();
    vec3 place = facingToBody * hit.normal;
    vec3 sun = facingToBody * lightDirection;
    float height = dot(hit.normal, lightDirection);

    // Finer than the map holds, so that coasts and clouds stay crisp close up.
    vec4 speckle = noise(NEXT_OCTAVE * place * 130.0);
    float nearness = saturate(1.3 - pixel * 170.0);
    vec4 detail = speckle * grain * nearness;
    vec4 map = textureLod(surface, place + detail.yzw * 0.0022, level);
    vec3 ground = map.rgb * map.rgb;
    float water = living * saturate((map.b - map.g * 1.1) * 25.0);
    float cloud = saturate(map.a * (1.0 + detail.x * (1.0 - map.a) * 0.7)) * (1.0 - molten);
    ground *= 1.0 + detail.y * 0.22 * (1.0 - water);

    // Falls off sooner than a matt ball would, since the tone curve lifts the shadows.
    float day = saturate(height * 0.94 + 0.06);
    day *= 0.35 + 0.65 * sqrt(day);
    if (ringed > 0.5) {
        float along = -place.y / sun.y;
        if (along > 0.0) day *= 1.0 - 0.85 * ringDensity(length(place + sun * along), 0.012);
    }
    float heat = square(map.a);
    vec3 emitted = molten * (tint * vec3(1.6, 0.8, 0.5) * heat + vec3(1.2, 0.6, 0.06) * square(heat * heat));
    if (living > 0.5) {
        ground *= 1.0 - 0.65 * textureLod(surface, place + (sun - place * height) * 0.012, level).a;
        float glint = saturate(dot(hit.normal, normalize(lightDirection - hit.direction)));
        ground += water * vec3(1.0, 0.88, 0.7) * 0.22 * (1.0 + detail.z * 0.5) / square(1.0 + (1.0 - glint) * 90.0);
        if (height < 0.1) {
            vec4 regions = noise(place * 11.0) + noise(NEXT_OCTAVE * place * 21.0);
            float lamps = 1.6 * ramp(0.28, 0.6, speckle.x + regions.y * 0.25 + regions.x * 0.25);
            float towns = ramp(-0.35, 0.6, regions.x) * (0.006 + mix(0.12, lamps, saturate(nearness * 1.8)));
            float land = saturate((map.g - map.b) * 30.0 - 0.3) * ramp(0.85, 0.7, abs(place.y));
            emitted = vec3(1.0, 0.55, 0.18) * towns * land * (1.0 - cloud) * ramp(0.1, -0.1, height);
        }
    }
    float airy = saturate((air.r + air.b) * 1.2);
    vec3 sunlight = lightColour * mix(vec3(1.0), vec3(1.0, 0.62, 0.38), airy * ramp(0.2, -0.05, height));
    vec3 albedo = mix(ground, vec3(0.95, 0.98, 1.05), cloud * (0.4 + 0.6 * cloud));
    vec3 light = albedo * (sunlight * day * 1.9 + vec3(0.003, 0.005, 0.01)) + emitted;

    // Air shows most where the ray grazes the ground, and against the light.
    float against = square(square(square(saturate(dot(hit.direction, lightDirection)))));
    vec3 dusk = mix(air, air.bgr * 0.7 + air * 0.15, living * against * ramp(0.25, -0.2, height) * 0.6);
    vec3 scattered = dusk * lightColour * ramp(-0.28, 0.55, height + against * 0.2 * (1.0 - hit.facing));
    scattered *= 1.0 + 3.0 * against;
    float grazing = square(1.0 - hit.facing);
    light = light * (1.0 - 0.55 * grazing * airy) + scattered * (0.035 + grazing * (0.3 + 0.7 * grazing));
    float altitude = max(hit.miss - 1.0, 0.0);
    vec3 halo = scattered * exp(-altitude * 130.0) * saturate(1.0 - altitude / (reach - 1.0));
    fragment = vec4(toneMap(mix(halo, light, hit.coverage)), hit.coverage);
}
#endif
