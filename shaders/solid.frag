// The inside of a large box. If that is opaque, blending is off.

in vec4 plain_color;
out vec4 pixel;

void main() {
    pixel = plain_color;
}
