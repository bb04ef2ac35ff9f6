#version 330 core
// The opaque inside of a large box, drawn with blending off.

in vec4 plain_color;
out vec4 pixel;

void main() {
    pixel = plain_color;
}
