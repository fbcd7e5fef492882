// Begins a shader that draws many copies of a ship's mesh.

// In the order of `model::shape::Material`.
const int HULL = 0, TRIM = 1, DARK = 2, WINDOWS = 3, GLASS = 4, CARGO = 5, GLOW = 6, BEACON = 7, ENGINE = 8;
const int ROCK = 9;

#ifdef VERTEX
layout(location = 0) in vec4 pointAndMaterial;
layout(location = 3) in vec4 centreAndLength;
layout(location = 4) in vec4 rotation;
layout(location = 5) in vec4 hullAndPlatingScale;
layout(location = 6) in vec4 trimAndShadowMap;
layout(location = 7) in vec4 glowAndThrust;
layout(location = 8) in vec4 depthSliceAndRadius;

uniform mat3 viewToLight;

vec3 turn(vec3 vector) { return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector); }

// Places the vertex at an offset from the ship's centre, in ship lengths, and gives its position in view space.
vec3 place(vec3 offset) {
    offset *= centreAndLength.w;
    vec3 point = centreAndLength.xyz + offset;
    vec3 slice = depthSliceAndRadius.xyz;
    gl_Position = vec4(point.xy * lens, slice.x * -point.z + slice.y * (slice.z - offset.z), -point.z);
    return point;
}

// Where such an offset falls in the row of shadow maps, from -1 to 1.
vec3 shadowPlace(vec3 offset) {
    vec3 point = viewToLight * offset / (depthSliceAndRadius.w * 1.02);
    return vec3((point.x + 1.0 + 2.0 * trimAndShadowMap.w) / SHADOWS - 1.0, point.y, -point.z);
}

// Slow enough to stay far below three flashes a second.
float pulse(float phase) { return 0.35 + 0.65 * square(0.5 + 0.5 * sin(TAU * (seconds * 0.5 + phase))); }
#endif
