// A rounded box, a circle, or the outline of either, by its distance field.

LINEAR in vec2 local; // from the centre
flat in vec4 shape;          // half width, half height, corner radius, outline thickness
flat in vec4 color;
out vec4 pixel;

void main() {
    vec2 beyond = abs(local) - shape.xy + shape.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    float coverage = clamp(0.5 - outside, 0.0, 1.0) - clamp(0.5 - outside - shape.w, 0.0, 1.0);
    pixel = vec4(color.rgb, color.a * coverage);
}
