// Halos around lights, and plumes made of a line of soft puffs, which unlike a ribbon also look right from astern.
VARYING vec2 corner;
VARYING vec3 colour;

#ifdef VERTEX
layout(location = 1) in vec4 cornerRadiusAndVariety;
layout(location = 2) in vec4 alongPlume;

void main() {
    corner = cornerRadiusAndVariety.xy;
    float radius = cornerRadiusAndVariety.z;
    float variety = cornerRadiusAndVariety.w;
    float along = alongPlume.x;
    float thrust = glowAndThrust.w;
    vec3 offset = turn(pointAndMaterial.xyz);
    vec3 eye = -normalize(centreAndLength.xyz + offset * centreAndLength.w);
    vec3 aft = turn(vec3(0.0, 0.0, -1.0));
    vec3 stretch = vec3(0.0);
    // Lifted toward the camera, so that the halo does not cut into its own lamp.
    offset += eye * radius * 1.5;
    colour = sqrt(glowAndThrust.rgb);

    if (int(pointAndMaterial.w) == BEACON) {
        colour *= pulse(variety);
        radius *= 7.0;
    } else if (along == 0.0) {
        colour *= (0.4 + 0.45 * min(thrust, 1.3)) * ramp(-0.5, 0.5, dot(aft, eye));
        radius *= 2.8 + 0.7 * thrust;
    } else {
        float plume = min(radius * 10.0, 0.35) * (0.2 + thrust);
        float flicker = 1.0 + 0.08 * sin(TAU * (seconds * 2.5 - along + variety));
        offset += aft * plume * along;
        stretch = (aft - eye * dot(aft, eye)) * plume * 0.26;
        colour *= min(thrust, 1.2) * (1.0 - along) * 0.5 * flicker;
        radius *= 1.9 - 1.1 * along;
    }
    vec3 right = normalize(vec3(eye.z, 0.0, -eye.x));
    vec3 spread = right * corner.x + cross(eye, right) * corner.y;
    place(offset + spread * radius + stretch * dot(spread, stretch) / (length(stretch) + 1e-6));
}
#else
void main() {
    float glow = square(saturate(1.0 - length(corner)));
    // The middle burns toward white.
    fragment = vec4(colour * glow * 1.3 + max(colour.r, max(colour.g, colour.b)) * glow * glow * 0.9, 0.0);
}
#endif
