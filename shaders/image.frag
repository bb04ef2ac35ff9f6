// A slide's picture, premultiplied, and faded by the colour's alpha.

LINEAR in vec2 local; // in the picture, 0..1
flat in vec4 color;
out vec4 pixel;

uniform sampler2D picture;

void main() {
    pixel = texture(picture, local) * color.a;
}
