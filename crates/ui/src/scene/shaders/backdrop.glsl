// Shows the baked nebula.
VARYING vec3 ray;

#ifdef VERTEX
void main() { ray = cover() * worldToView; }
#else
uniform samplerCube nebula;

void main() { fragment = textureLod(nebula, ray, 0.0); }
#endif
