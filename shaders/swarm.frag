// One particle, shaded as src/render/swarm_cpu.c does it.

flat in vec3 dot_shape;
out vec4 pixel;

uniform vec4 color;

void main() {
    vec2 apart = abs(gl_FragCoord.xy - dot_shape.xy), overlap = max(1.0 - apart, 0.0);
    float coverage = dot_shape.z > 0.5 ? clamp(dot_shape.z + 0.5 - length(apart), 0.0, 1.0) : overlap.x * overlap.y;
    pixel = vec4(color.rgb, color.a * coverage);
}
