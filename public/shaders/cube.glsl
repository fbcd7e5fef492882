// Begins a shader that paints a face of a cube map.
#ifdef VERTEX
void main() { cover(); }
#else
uniform float face;
uniform float faceSize;

vec3 texelDirection() {
    vec2 at = gl_FragCoord.xy / faceSize * 2.0 - 1.0;
    float side = 1.0 - 2.0 * mod(face, 2.0);
    if (face < 1.5) return normalize(vec3(side, -at.y, -side * at.x));
    if (face < 3.5) return normalize(vec3(at.x, side, side * at.y));
    return normalize(vec3(side * at.x, -at.y, side));
}
#endif
