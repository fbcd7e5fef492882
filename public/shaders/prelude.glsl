// Comes before every shader. A file holds both stages, and VERTEX is defined for the first.
precision highp float;
precision highp int;
precision highp sampler3D;
precision highp sampler2DShadow;

const float TAU = 6.2831853;

uniform vec2 lens;
uniform vec2 viewSize;
uniform mat3 worldToView;
uniform float seconds;
uniform vec3 seed;
uniform sampler3D noiseTexture;

float saturate(float value) { return clamp(value, 0.0, 1.0); }

// Unlike smoothstep, this may run downhill.
float ramp(float from, float to, float value) { return smoothstep(0.0, 1.0, (value - from) / (to - from)); }

float square(float value) { return value * value; }

// Four numbers from 0 to 1.
vec4 hash(int number) {
    uvec4 bits = uint(number) + uvec4(1u, 7919u, 104729u, 1299709u);
    bits *= uvec4(747796405u, 2891336453u, 277803737u, 1664525u);
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    bits = (bits ^ (bits >> 13u)) * 3266489917u;
    return vec4(bits >> 8u) / 16777216.0;
}

// Four smooth noises from -0.5 to 0.5, which repeat every 32 units.
vec4 noise(vec3 point) {
    vec3 within = fract(point);
    return textureLod(noiseTexture, (floor(point) + within * within * (3.0 - 2.0 * within) + 0.5) / 32.0, 0.0) - 0.5;
}

// Doubles the frequency and turns, so that the lattices of successive octaves never line up.
const mat3 NEXT_OCTAVE = 2.03 * mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);

vec4 fractal(vec3 point, int octaves, float roughness) {
    vec4 sum = vec4(0.0);
    float weight = 1.0;
    for (int octave = 0; octave < octaves; octave++) {
        point = NEXT_OCTAVE * point + 5.3;
        sum += weight * noise(point);
        weight *= roughness;
    }
    return sum;
}

// From an amount of light to a colour on the screen, with a film's gentle shoulder.
vec3 toneMap(vec3 light) {
    light = max(light, 0.0);
    return sqrt(min(light * (2.0 * light + 0.45) / (light * (2.0 * light + 0.9) + 0.55), 1.0));
}

// No varying is `flat`, because Safari emulates that by rewriting the indices of every draw.
#ifdef VERTEX
#define VARYING out

// For things drawn without the depth buffer: only what is behind the camera is clipped.
vec4 project(vec3 point) { return vec4(point.xy * lens, -1e-4, -point.z); }

// Places a corner of the triangle that covers the viewport, and gives the ray through it in view space.
vec3 cover() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    return vec3(gl_Position.xy / lens, -1.0);
}
#else
#define VARYING in
out vec4 fragment;
#endif
