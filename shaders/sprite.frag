// A picture that turns and scales: premultiplied, with mipmaps, and with soft edges.

LINEAR in vec2 local; // in the picture, 0..1, and a little beyond
flat in vec4 shape;   // xy: its size in pixels
flat in vec4 color;
out vec4 pixel;

uniform sampler2D picture;

// Mipmaps blur, so a larger one is taken than the size asks for.
const float SHARPENING = -0.6;

void main() {
    vec2 cover = clamp(min(local, 1.0 - local) * shape.xy + 0.5, vec2(0.0), min(shape.xy, 1.0));
    pixel = texture(picture, local, SHARPENING) * (color.a * cover.x * cover.y);
}
