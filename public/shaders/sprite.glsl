// A point of light, the glare around a sun, a ghost of it in the lens, or the haze and clouds of a nebula.
VARYING vec2 corner;
VARYING vec4 look;

#ifdef VERTEX
layout(location = 0) in vec4 placeAndReach;
layout(location = 1) in vec4 colourAndKind;

void main() {
    corner = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
    look = colourAndKind;
    gl_Position = vec4((placeAndReach.xy + corner * placeAndReach.zw) * 2.0 / viewSize, 0.0, 1.0);
}
#else
void main() {
    float radius = length(corner);
    float edge = square(saturate(1.0 - radius));
    vec3 colour = look.rgb;
    if (look.a < 0.5) {
        colour *= exp(-14.0 * radius * radius) * saturate(edge * 8.0) + 0.25 * edge;
    } else if (look.a < 1.5) {
        vec4 rays = noise(vec3(corner / (radius + 1e-4) * 9.0, seconds * 0.1));
        float glare = 0.07 / (radius + 0.02) * (1.0 + rays.x * ramp(0.0, 0.2, radius)) + 0.1;
        colour = colour * glare * edge + colour.r * 0.0012 / (radius * radius + 1e-4) * edge;
    } else if (look.a > 3.5) {
        vec4 wisps = fractal(vec3(corner * 0.9, fract(look.a) * 30.0), 3, 0.55);
        colour *= ramp(1.0, 0.1, radius) * ramp(-0.35, 0.55, wisps.x - 0.25 * radius) * (1.0 + wisps.yzw * 0.7);
    } else if (look.a > 2.5) {
        colour *= 1.0 - 0.6 * radius;
    } else {
        vec2 folded = abs(corner);
        float hexagon = max(folded.y, dot(folded, vec2(0.866, 0.5))) / 0.866;
        colour *= ramp(1.0, 0.85, hexagon) * (0.55 + 0.45 * hexagon * hexagon);
    }
    fragment = vec4(colour, 0.0);
}
#endif
