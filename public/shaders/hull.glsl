// The solid parts of a ship.
VARYING vec3 normal;
VARYING vec3 toCamera;
VARYING vec4 plate; // the place on the plating, the distance from the middle of the face, and the face's half width
VARYING vec3 shadowPoint;
VARYING vec4 paint; // with how strongly the plating shows
VARYING vec4 stone; // the place on a rock, with whether this is one
VARYING vec4 emission; // with whether there are windows

#ifdef VERTEX
layout(location = 1) in vec4 normalAndVariety;
layout(location = 2) in vec4 plating;

vec3 cargoPaint(float variety) {
    if (variety < 0.22) return trimAndShadowMap.rgb;
    if (variety < 0.42) return vec3(0.42, 0.11, 0.05);
    if (variety < 0.62) return vec3(0.05, 0.17, 0.28);
    return variety < 0.8 ? vec3(0.55, 0.36, 0.08) : vec3(0.5);
}

void main() {
    vec3 offset = turn(pointAndMaterial.xyz);
    normal = turn(normalAndVariety.xyz);
    toCamera = normalize(-place(offset));
    plate = plating * hullAndPlatingScale.w;
    // Looking a little way off the surface keeps it from shadowing itself.
    shadowPoint = shadowPlace(offset + normal * 0.003) * 0.5 + 0.5;
    if (trimAndShadowMap.w < 0.0) shadowPoint.z = -1.0;

    int material = int(pointAndMaterial.w);
    float variety = normalAndVariety.w;
    vec3 glow = glowAndThrust.rgb;
    paint = vec4(hullAndPlatingScale.rgb, 1.0);
    emission = vec4(0.0, 0.0, 0.0, material == WINDOWS);
    if (material == WINDOWS) paint.rgb *= 0.65;
    if (material == TRIM) paint = vec4(trimAndShadowMap.rgb, 0.6);
    if (material == DARK) paint.rgb = paint.rgb * 0.08 + 0.03;
    if (material == GLASS) paint = vec4(0.01, 0.025, 0.06, 0.0);
    if (material == CARGO) paint.rgb = cargoPaint(variety);
    if (material >= GLOW) paint = vec4(0.0);
    if (material == GLOW) emission.rgb = glow * 1.7 + 0.08;
    if (material == BEACON) emission.rgb = (glow + 0.4) * 2.0 * pulse(variety);
    if (material == ENGINE) emission.rgb = glow * (0.35 + 0.9 * glowAndThrust.w);
    if (material == ROCK) paint = vec4(hullAndPlatingScale.rgb, 0.0);
    // A wreck is dark, but for the lamps, which smoulder.
    if (glowAndThrust.w < 0.0) emission = vec4(vec3(0.5, 0.1, 0.01) * float(material >= GLOW) * pulse(variety), 0.0);
    stone = vec4(pointAndMaterial.xyz, material == ROCK);
}
#else
uniform sampler2D platingTexture;
uniform sampler2DShadow shadowMaps;
uniform vec3 lightDirection;
uniform vec3 lightColour;
uniform vec3 ambient;

void main() {
    vec4 plating = texture(platingTexture, plate.xy);
    vec3 facing = normalize(normal);
    vec3 eye = normalize(toCamera);

    // A worn, bright line along each edge stands in for a bevel.
    float margin = plate.w - abs(plate.z);
    float blur = fwidth(plate.z) + 1e-6;
    float bevel = saturate((0.003 - margin) / blur + 0.5) * min(0.003 / blur, 1.0) * paint.a;
    vec2 window = plating.ba * emission.a * saturate(margin * 200.0 - 0.5);
    vec3 albedo = paint.rgb * mix(1.0, plating.r * plating.r * 2.3, paint.a) * (1.0 - window.y * 0.9);
    albedo += bevel * (paint.rgb * 0.4 + 0.04);

    if (stone.w > 0.5) {
        vec4 grain = fractal(stone.xyz * 7.0, 4, 0.7);
        facing = normalize(facing + grain.xyz * 0.55);
        albedo *= 0.8 + grain.w * 0.7;
    }

    float lit = shadowPoint.z < 0.0 ? 1.0 : textureLod(shadowMaps, shadowPoint - vec3(0.0, 0.0, 0.001), 0.0);
    float sun = saturate(dot(facing, lightDirection)) * lit;
    float sharpness = mix(90.0, 14.0 + 36.0 * plating.g, paint.a);
    float shine = pow(saturate(dot(facing, normalize(lightDirection + eye))), sharpness) * sharpness * 0.016 * (1.0 - stone.w);

    // As on a film set, a cool fill over the camera's shoulder and a rim keep the shadow side readable.
    float fill = saturate(dot(facing, vec3(-0.4, 0.75, 0.53)));
    float rim = square(square(1.0 - saturate(dot(facing, eye))));
    vec3 sky = ambient * 0.5 + vec3(0.5, 0.65, 0.95);
    vec3 light = albedo * (lightColour * sun * 1.5 + sky * (0.045 + 0.24 * fill * fill));
    light += lightColour * shine * sun * (albedo + 0.35) + sky * rim * (0.02 + albedo * 0.12);
    fragment = vec4(toneMap(light + emission.rgb + vec3(1.0, 0.78, 0.48) * window.x * 2.2), 1.0);
}
#endif
