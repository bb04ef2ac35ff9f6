// Nested rings of even width, in one go. The texture has a texel for each, from the middle out.

LINEAR in vec2 local; // from the centre
flat in vec4 shape;   // radius, a ring's width, the number of rings
flat in vec4 color;
out vec4 pixel;

uniform sampler2D rings;

void main() {
    float reach = length(local);
    // The filter blends two rings, but only within half a pixel of their edge.
    float edge = floor(reach / shape.y + 0.5);
    float texel = edge + clamp(reach - edge * shape.y, -0.5, 0.5);
    vec3 ring = textureLod(rings, vec2(texel / shape.z, 0.5), 0.0).rgb;
    pixel = vec4(ring, color.a * clamp(shape.x + 0.5 - reach, 0.0, 1.0));
}
