#version 330 core
// The opaque inside of a large box, drawn with blending off.

flat in vec4 color;
out vec4 pixel;

void main() {
    pixel = color;
}
