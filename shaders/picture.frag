// An opaque picture made on the CPU, texel for pixel.

in vec2 plain_local; // in the picture, 0..1
out vec4 pixel;

uniform sampler2D picture;

void main() {
    pixel = texture(picture, plain_local).PICTURE_ORDER;
}
