// Paints one kind of world. Each `paint` gives the ground's colour, then cloud or heat.
#ifdef FRAGMENT
uniform vec3 tint;
uniform vec3 light;

// Leaves out the octaves that are finer than a texel, for noise that starts at this frequency.
vec4 field(vec3 place, float frequency, float roughness) {
    return fractal(place * frequency + seed * 32.0, int(log2(faceSize / frequency) - 1.5), roughness);
}

vec3 swirl(vec3 place, float frequency) { return fractal(place * frequency + seed.yzx * 32.0, 3, 0.5).xyz; }

// Four fields, and how steeply each falls away toward the light.
struct Terrain {
    vec4 fields;
    vec4 slopes;
};

Terrain terrain(vec3 place, float frequency, float roughness) {
    vec3 warped = place + swirl(place, frequency) * 0.22;
    vec4 here = field(warped, frequency, roughness);
    vec4 sunward = field(warped + (light - place * dot(light, place)) * 0.004, frequency, roughness);
    return Terrain(here, (here - sunward) * 16.0 / frequency);
}

float relief(float slope) { return clamp(1.0 + slope, 0.35, 1.7); }

float crease(float value, float width) { return square(saturate(1.0 - abs(value) / width)); }

// Twists the sphere about a point, to make a storm.
vec3 storm(vec3 place, vec3 eye, float size, float turn) {
    float angle = turn * exp(-distance(place, eye) / size);
    return mix(eye * dot(eye, place), place, cos(angle)) + cross(eye, place) * sin(angle);
}

float clouds(vec3 place, float amount) {
    for (int index = 0; index < 6; index++) {
        vec3 eye = normalize((hash(index + int(seed.x * 9999.0)).xyz - 0.5) * vec3(1.0, 0.8, 1.0));
        place = storm(place, eye, 0.11, sign(eye.y) * 4.5);
    }
    // Winds draw the weather out along the parallels.
    vec4 weather = field((place + swirl(place, 2.2) * 0.11) * vec3(1.0, 1.8, 1.0) + 7.0, 1.9, 0.7);
    // Thick cloud keeps some texture rather than levelling off to a flat white.
    return (1.0 - exp(-3.6 * max(weather.x + amount, 0.0))) * saturate(1.05 + weather.y * 0.45);
}

// The height of the craters of one size, one to a cell, and its slope toward the light.
vec2 craters(vec3 place, float frequency) {
    vec3 point = NEXT_OCTAVE * place * frequency + seed * 9.0;
    vec4 random = hash(int(dot(floor(point), vec3(1.0, 157.0, 24649.0))));
    float size = 0.1 + 0.24 * random.w * random.w;
    vec3 offset = (fract(point) - 0.5 - (random.xyz - 0.5) * (1.0 - 2.9 * size)) / size;
    float radius = length(offset);
    float bowl = ramp(1.0, 0.88, radius);
    float rim = ramp(1.45, 0.95, radius) * (1.0 - bowl);
    float sunward = dot(offset, NEXT_OCTAVE * (light - place * dot(light, place))) / 2.0;
    return vec2(rim * 0.6 - bowl * 0.5, sunward * (rim * 0.6 - bowl * radius * 1.2));
}

vec2 craterField(vec3 place) {
    vec2 sum = vec2(0.0);
    for (float frequency = 0.9; frequency < faceSize / 28.0; frequency *= 1.55) sum += craters(place, frequency);
    return sum;
}

#if defined(TERRAN) || defined(OCEAN)
vec4 paint(vec3 place) {
#ifdef TERRAN
    float seaLevel = 0.0;
    vec3 forest = tint * vec3(0.4, 0.3, 0.12) + 0.008;
    vec3 deep = vec3(0.003, 0.018, 0.065);
#else
    float seaLevel = 0.33;
    vec3 forest = vec3(0.04, 0.13, 0.03);
    vec3 deep = tint * vec3(0.08, 0.14, 0.2);
#endif
    Terrain land = terrain(place, 1.3, 0.57);
    float height = land.fields.x - seaLevel;
    float dryness = land.fields.y + 0.22 * crease(abs(place.y) - 0.35, 0.35) + height * 0.25;
    vec3 colour = mix(forest, vec3(0.15, 0.16, 0.05), ramp(-0.12, 0.16, dryness));
    colour = mix(colour, vec3(0.46, 0.32, 0.15), ramp(0.14, 0.42, dryness));
    float mountains = ramp(0.15, 0.45, height);
    colour = mix(colour, vec3(0.19, 0.15, 0.11), mountains) * (1.0 + land.fields.z * 0.6);
    vec3 sea = mix(deep, vec3(0.015, 0.13, 0.21), square(ramp(-0.13, 0.02, height)));
    float shore = ramp(-0.003, 0.003, height);
    float snow = ramp(0.9, 0.93, abs(place.y) + land.fields.w * 0.16 + max(height, 0.0) * 0.3);
    colour = mix(mix(sea, colour, shore), vec3(0.8), max(snow, ramp(0.55, 0.65, height)));
    return vec4(colour * relief(land.slopes.x * shore * (0.5 + mountains)), clouds(place, 0.06));
}
#elif defined(DESERT)
vec4 paint(vec3 place) {
    Terrain land = terrain(place, 1.1, 0.6);
    float highland = ramp(-0.05, 0.3, land.fields.x);
    vec3 colour = mix(tint * 0.62 + 0.03, tint * vec3(0.36, 0.24, 0.2), highland);
    colour = mix(colour, tint * 0.16 + 0.02, ramp(0.1, 0.45, land.fields.y) * 0.8);
    colour *= 1.0 + land.fields.z * 0.35 - 0.45 * crease(land.fields.w, 0.04) * highland;
    colour = mix(colour, vec3(0.8, 0.76, 0.7), ramp(0.94, 0.96, abs(place.y) + land.fields.z * 0.12));
    float slope = land.slopes.x * (0.6 + highland * 1.4) + craters(place, 2.6).y * 0.4;
    return vec4(colour * relief(slope), clouds(place, -0.22) * 0.5);
}
#elif defined(ICE)
vec4 paint(vec3 place) {
    Terrain land = terrain(place, 1.2, 0.55);
    vec4 plates = field(place + 3.0, 1.5, 0.42);
    vec3 colour = mix(tint * 0.66, tint * tint * vec3(0.3, 0.5, 0.62), ramp(0.0, 0.35, land.fields.y));
    float cracks = crease(plates.x, 0.022) + crease(plates.y, 0.014) * 0.7 + crease(plates.z, 0.01) * 0.5;
    colour = mix(colour, tint * vec3(0.07, 0.2, 0.32), saturate(cracks) * ramp(-0.35, 0.2, land.fields.z) * 0.85);
    return vec4(colour * relief(land.slopes.x * 1.4 + craters(place, 3.1).y * 0.3), 0.0);
}
#elif defined(LAVA)
vec4 paint(vec3 place) {
    Terrain land = terrain(place, 1.4, 0.58);
    float lakes = ramp(-0.28, -0.42, land.fields.x) * (0.6 + land.fields.w * 0.7);
    float rivers = (crease(land.fields.y, 0.09) + crease(land.fields.z, 0.05) * 0.6) * ramp(0.4, -0.3, land.fields.x);
    float heat = saturate(max(lakes, rivers) + 0.12 * ramp(0.1, -0.35, land.fields.x));
    return vec4(vec3(0.026, 0.022, 0.022) * (1.0 + land.fields.w) * relief(land.slopes.x * 1.6) * (1.0 - heat), heat);
}
#elif defined(GAS_GIANT) || defined(ICE_GIANT)
vec4 paint(vec3 place) {
#ifdef GAS_GIANT
    float contrast = 1.0;
#else
    float contrast = 0.4;
#endif
    // The great storm is on the day side, where it can be admired.
    vec3 eye = normalize(vec3(normalize(light.xz + seed.xz - 0.5), -0.2 - seed.y * 0.25).xzy);
    float spot = ramp(0.17, 0.08, length((place - eye) * vec3(1.0, 1.7, 1.0)));
    place = storm(place, eye, 0.075, 7.0);
    vec4 eddies = field((place + swirl(place, 5.0) * 0.05) * vec3(1.0, 2.5, 1.0), 3.0, 0.58);
    float turbulence = 0.3 + ramp(-0.2, 0.3, noise(vec3(place.y * 7.0, seed.xy * 32.0)).x);
    float latitude = place.y + eddies.x * 0.05 * turbulence * contrast;
    vec4 belts = fractal(vec3(0.0, latitude, 0.0) * 3.4 + seed * 32.0, 5, 0.62);
    vec3 colour = mix(tint * tint * 0.55, tint * 0.8, ramp(-0.4, 0.05, belts.x));
    colour = mix(colour, tint * 0.35 + 0.48, ramp(0.0, 0.35, belts.x + belts.y * 0.4));
    colour = mix(colour, tint * tint * tint * 0.9, spot * 0.8) * (1.0 + eddies.y * 0.25 * turbulence);
    colour = mix(colour, vec3(dot(tint, vec3(0.16))) * vec3(0.9, 1.0, 1.15), ramp(0.65, 1.0, abs(place.y)) * 0.7);
    return vec4(mix(tint * 0.6, colour, contrast) * 0.7, 0.0);
}
#else
vec4 paint(vec3 place) {
    Terrain land = terrain(place, 1.0, 0.6);
    vec2 pits = craterField(place);
    float plains = ramp(0.0, -0.2, land.fields.x);
    vec3 colour = tint * (0.68 - 0.34 * plains) * (1.0 + land.fields.y * 0.45 + pits.x * 0.22);
    return vec4(colour * relief((land.slopes.z * 0.7 + pits.y) * (1.0 - 0.5 * plains)), 0.0);
}
#endif

void main() {
    vec4 painted = paint(texelDirection());
    fragment = vec4(sqrt(max(painted.rgb, 0.0)), painted.a);
}
#endif
