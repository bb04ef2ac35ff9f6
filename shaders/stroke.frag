// A strip with round ends, whole or in dashes. Polygons use it for their soft edge.

LINEAR in vec2 local; // along the strip, and across from its middle
flat in vec4 shape;          // length, half thickness, dash period, half of the gap between dashes
flat in vec4 color;
out vec4 pixel;

void main() {
    float past_end = max(-local.x, local.x - shape.x);
    float into_gap = shape.w - abs(mod(local.x, shape.z) - (shape.z - shape.w));
    float along = max(max(past_end, into_gap), 0.0);
    float coverage = clamp(shape.y + 0.5 - length(vec2(along, local.y)), 0.0, 1.0);
    pixel = vec4(color.rgb, color.a * coverage);
}
