// A boiling face inside a corona of streamers.
#ifdef FRAGMENT
void main() {
    Trace hit = trace();
    vec3 place = facingToBody * hit.normal;
    // The colour is exaggerated toward the limb, or every star would burn out to the same white.
    vec3 deep = pow(tint + 1e-4, vec3(7.0));
    vec4 broad = noise(place * 5.0 + seed * 32.0 + seconds * 0.02);
    vec4 middle = noise(NEXT_OCTAVE * place * 8.0 + broad.xyz - seconds * 0.03);
    vec4 cells = noise(place * 60.0 + middle.xyz * 2.0 + seconds * 0.1);

    float mottle = 1.0 + (broad.x * 0.5 + middle.x * 0.7 + cells.x * 0.8) * saturate(1.0 - pixel * 30.0);
    float spots = 1.0 - 0.9 * ramp(0.47, 0.6, broad.y + middle.y * 0.5);
    float heat = square(hit.facing * mottle) * 0.8 + square(square(1.0 - hit.facing));
    vec3 face = (deep * 2.2 + tint * heat) * mottle * spots;
    face += tint * pixel * 60.0;

    float altitude = max(hit.miss - 1.0, 0.0);
    float streamers = 1.0 + broad.z * 0.9 + middle.z * 0.35;
    vec3 corona = deep * 1.1 * exp(-altitude * 3.2 / streamers);
    corona += (deep + tint) * exp(-altitude * 22.0 / (1.0 + middle.w));
    corona = toneMap(corona) * square(ramp(reach, 0.5, hit.miss));
    fragment = vec4(mix(corona, toneMap(face), hit.coverage), hit.coverage);
}
#endif
