// Begins a shader that traces a sphere of radius 1 at the origin, seen from `range` along +Z.
uniform mat3 facingToView;
uniform mat3 facingToBody;
uniform float range;
uniform float reach;
uniform float pixel; // in radii
uniform vec3 tint;
VARYING vec3 ray;

#ifdef VERTEX
void main() {
    float angle = float(gl_VertexID) * TAU / 16.0;
    // Widened so that the polygon holds the whole circle.
    vec2 corner = vec2(cos(angle), sin(angle)) * 1.02;
    float outer = reach + pixel;
    if (range > outer * 1.05) {
        ray = vec3(corner * outer / sqrt(range * range - outer * outer), -1.0);
        gl_Position = project(facingToView * ray);
    } else {
        gl_Position = vec4(corner * 1.5, 0.0, 1.0);
        ray = vec3(gl_Position.xy / lens, -1.0) * facingToView;
    }
}
#else
struct Trace {
    vec3 direction;
    float miss; // how near the ray comes to the centre
    float facing; // 1 in the middle of the disc, and 0 at and beyond its edge
    float coverage;
    vec3 normal; // at the point hit, or else under the nearest point
};

Trace trace() {
    vec3 direction = normalize(ray);
    vec3 nearest = vec3(0.0, 0.0, range);
    if (direction.z < 0.0) nearest = range * vec3(-direction.z * direction.xy, dot(direction.xy, direction.xy));
    float miss = length(nearest);
    float facing = sqrt(max(1.0 - miss * miss, 0.0));
    float coverage = saturate((1.0 - miss) / max(fwidth(miss), 1e-6) + 0.5);
    return Trace(direction, miss, facing, coverage, (nearest - direction * facing) / max(miss, 1.0));
}
#endif
