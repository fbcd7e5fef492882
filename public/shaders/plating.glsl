// Paints a tile of hull: its shade, its gloss, the light in its windows, and where the windows are.
#ifdef VERTEX
void main() { cover(); }
#else
uniform float size;

void main() {
    vec2 at = gl_FragCoord.xy / size;

    // Splits the tile again and again, across its longer side, into plates of many sizes.
    vec2 low = vec2(0.0);
    vec2 high = vec2(1.0);
    int plate = 1;
    float shade = 0.62;
    for (int level = 0; level < 8; level++) {
        vec4 random = hash(plate);
        if (level > 4 && random.z < 0.25) break;
        vec2 extent = high - low;
        vec2 axis = extent.x > extent.y * 1.7 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        vec2 cut = floor(mix(low, high, 0.35 + 0.3 * random.x) * size) / size;
        bool beyond = dot(at - cut, axis) > 0.0;
        if (beyond) low = mix(low, cut, axis); else high = mix(high, cut, axis);
        plate = plate * 2 + int(beyond);
        shade += (hash(plate).y - 0.5) * 0.05;
    }
    vec4 random = hash(plate + 999);
    vec2 margins = min(at - low, high - at) * size;
    float margin = min(margins.x, margins.y);
    if (random.x < 0.07 && margin > 5.0) shade *= 0.35 + 0.35 * step(2.0, mod(gl_FragCoord.x, 4.0)); // a vent
    else if (random.x < 0.2 && abs(margin - 6.5) < 0.6) shade *= 0.62; // a hatch
    else if (random.x > 0.92) shade *= 0.76;
    shade *= margin < 1.0 ? 0.55 : margin < 2.0 ? 1.08 : 1.0;
    shade *= 1.0 + noise(vec3(at * vec2(32.0, 128.0), 0.0)).x * 0.08;

    // A row is centred on the tile's edge, which runs along the middle of every wall.
    vec2 grid = at * vec2(32.0, 20.0) + vec2(0.0, 0.5);
    ivec2 cell = ivec2(grid) % ivec2(32, 20);
    vec2 within = abs(fract(grid) - 0.5);
    vec4 suite = hash(cell.x / 4 + cell.y * 64 + 5000);
    vec4 room = hash(cell.x + cell.y * 64 + 9000);
    float occupancy = cell.y == 0 ? 0.9 : cell.y % 2 == 0 ? 0.7 : 0.15;
    float window = step(within.x, 0.26) * step(within.y, 0.12) * step(suite.x, occupancy);
    fragment = vec4(shade, random.y, window * step(room.x, 0.8) * (0.35 + 0.65 * room.y), window);
}
#endif
