// An opaque picture made on the CPU, texel for pixel.

LINEAR in vec2 local; // in the picture, 0..1
out vec4 pixel;

uniform sampler2D picture;

void main() {
    pixel = texture(picture, local).PICTURE_ORDER;
}
