// Begins a shader that draws soft lines of light, six vertices each.
uniform float strength;
VARYING vec2 corner;
VARYING vec3 colour;

#ifdef VERTEX
// Places this vertex of the line between two points in view space. The width is in thousandths of the view's height.
void line(vec3 head, vec3 tail, float width) {
    const float NEAREST = -0.01;
    int index = gl_VertexID % 6;
    corner = vec2(index == 1 || index == 2 || index == 4, index == 2 || index > 3) * 2.0 - 1.0;
    if (min(head.z, tail.z) > NEAREST) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    if (head.z > NEAREST) head = mix(head, tail, (NEAREST - head.z) / (tail.z - head.z));
    if (tail.z > NEAREST) tail = mix(tail, head, (NEAREST - tail.z) / (head.z - tail.z));
    vec2 from = tail.xy / -tail.z * lens * viewSize;
    vec2 to = head.xy / -head.z * lens * viewSize;
    vec2 along = normalize(to - from + 1e-3);
    // Counted in half pixels, and never so thin that it shimmers.
    float reach = max(width * viewSize.y / 1000.0, 2.6);
    vec2 end = (corner.x > 0.0 ? to : from) + (along * corner.x + vec2(-along.y, along.x) * corner.y) * reach;
    gl_Position = vec4(end / viewSize, 0.0, 1.0);
}
#else
void main() {
    float across = square(saturate(1.0 - corner.y * corner.y));
    fragment = vec4(colour * across * ramp(-1.0, 0.6, corner.x) * ramp(1.0, 0.6, corner.x), 0.0);
}
#endif
