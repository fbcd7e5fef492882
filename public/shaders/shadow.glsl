// A ship as its sun sees it.
void main() {
#ifdef VERTEX
    gl_Position = vec4(shadowPlace(turn(pointAndMaterial.xyz)), 1.0);
#else
    fragment = vec4(0.0);
#endif
}
