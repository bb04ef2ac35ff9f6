// A rounded box or its outline, by its distance field. A circle is a box with no straight sides, and a stroke
// is one with no straight ends, bent along its strip. Polygons use a stroke's side for their soft edge.

LINEAR in vec2 local; // from the centre
flat in vec4 shape;   // half the width and height between the corners' centres, their radius, outline thickness
flat in vec4 color;
out vec4 pixel;

void main() {
    vec2 beyond = abs(local) - shape.xy;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    float coverage = clamp(0.5 - outside, 0.0, 1.0) - clamp(0.5 - outside - shape.w, 0.0, 1.0);
    pixel = vec4(color.rgb, color.a * coverage);
}
