// Shows the baked nebula.
VARYING vec3 ray;

#ifdef VERTEX
void main() { ray = cover() * worldToView; }
#else
uniform samplerCube nebula;
uniform float strength;

void main() { fragment = vec4(textureLod(nebula, ray, 0.0).rgb * strength, 0.0); }
#endif
