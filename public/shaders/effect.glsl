// A beam or a trail between two points, or a spark, a shield, a fireball or a shock ring around one.
const int BEAM = 0, TRAIL = 1, SPARK = 2, SHIELD = 3, FIREBALL = 4, RING = 5;

VARYING vec3 corner; // for a ribbon: how far along, and how far across over its half width
VARYING vec4 look; // the colour, and a number that varies it
VARYING vec4 form; // a direction in view space, and the age from 0 to 1
VARYING float shape;

#ifdef VERTEX
// In pixels from the middle of the view. What is round has one place and one size, and its direction in the rest.
layout(location = 0) in vec4 places;
layout(location = 1) in vec4 sizesKindAndAge;
layout(location = 2) in vec4 colourAndVariety;

void main() {
    vec2 side = vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0;
    vec2 place = places.xy + side * sizesKindAndAge.x;
    look = colourAndVariety;
    form = vec4(places.zw, sizesKindAndAge.yw);
    shape = sizesKindAndAge.z + 0.5;
    corner = vec3(side, 1.0);
    if (int(shape) <= TRAIL) {
        vec2 along = normalize(places.zw - places.xy + 1e-3);
        float width = side.x < 0.0 ? sizesKindAndAge.x : sizesKindAndAge.y;
        place = (side.x < 0.0 ? places.xy : places.zw) + vec2(-along.y, along.x) * side.y * width;
        corner = vec3(side.x * 0.5 + 0.5, side.y * width, width);
    }
    gl_Position = vec4(place * 2.0 / viewSize, 0.0, 1.0);
}
#else
// How brightly one point of a shield's bubble glows, around where it was hit.
float shield(vec3 point, float age) {
    float away = distance(point, form.xyz);
    vec3 cells = abs(fract(point * mat3(7.0, 0.0, 2.0, -3.5, 6.1, 2.0, -3.5, -6.1, 2.0)) - 0.5);
    float mesh = 0.45 + ramp(0.36, 0.5, max(cells.x, max(cells.y, cells.z)));
    float ripple = exp(-square((away - age * 1.7) * 6.0));
    return (exp(-away * away * 3.0) * 1.3 + ripple * 0.55) * mesh;
}

void main() {
    int kind = int(shape);
    float age = form.w;
    float radius = length(corner.xy);
    float inside = saturate(1.0 - radius);
    float brightest = max(look.r, max(look.g, look.b));
    vec3 light;
    float smoke = 0.0;
    if (kind <= TRAIL) {
        float across = saturate(1.0 - abs(corner.y / corner.z));
        float pulse = 1.0 + 0.5 * noise(vec3(corner.x * 14.0 - seconds * 16.0, look.a * 30.0, 0.0)).x;
        light = kind == BEAM
            ? (look.rgb * across * across * 1.3 + brightest * 0.6 * ramp(0.72, 0.95, across)) * pulse * ramp(0.0, 0.015, corner.x)
            : (look.rgb * across + brightest * 0.5 * pow(across * corner.x, 4.0)) * across * corner.x * corner.x;
    } else if (kind == SPARK) {
        light = look.rgb * inside * inside * inside * 1.4 + brightest * exp(-radius * radius * 45.0);
    } else if (kind == SHIELD) {
        float height = sqrt(saturate(1.0 - radius * radius));
        float glow = shield(vec3(corner.xy, height), age) + 0.5 * shield(vec3(corner.xy, -height), age);
        light = (look.rgb * (glow * (1.25 - height * 0.7) + 0.3 * square(1.0 - height)) + 0.12 * glow * glow)
            * ramp(1.0, 0.97, radius) * square(1.0 - age);
    } else if (kind == FIREBALL) {
        float size = 1.0 - pow(1.0 - age, 5.0) * 0.85;
        vec4 billow = fractal(vec3(corner.xy / size * 1.5, look.a * 30.0 + age * 1.2), 3, 0.6);
        float body = ramp(0.85, 0.3, radius / size + billow.x * 0.55) * ramp(0.0, 0.12, inside);
        float heat = saturate(body * (1.0 + billow.y * 1.3) * (1.25 - age * 1.35));
        light = look.rgb * heat * 1.5 * vec3(1.0, heat, heat) + pow(heat, 4.0) * 0.8 + look.rgb * inside * inside * square(1.0 - age) * 0.6;
        smoke = body * 0.75 * ramp(1.0, 0.5, age);
    } else {
        // Where the line of sight meets the ring's plane, which is never quite edge on.
        float depth = dot(corner.xy, form.xy) / max(abs(form.z), 0.2);
        float reach = length(vec3(corner.xy, depth)) / (0.05 + 0.9 * sqrt(age));
        light = look.rgb * ramp(0.7, 1.0, reach) * ramp(1.04, 0.98, reach) * pow(1.0 - age, 3.0) * 0.8;
    }
    fragment = vec4(light, smoke);
}
#endif
