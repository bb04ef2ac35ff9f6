#version 330 core
// The opaque inside of a large box, drawn with blending off. Its colour is the same at every corner, but not
// declared flat: that would keep Mesa's software rasteriser from its fast way with rectangles.

noperspective in vec4 even_color;
out vec4 pixel;

void main() {
    pixel = even_color;
}
