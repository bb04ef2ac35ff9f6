// A glyph from the atlas, texel for pixel.

LINEAR in vec2 local; // in the atlas's texels
flat in vec4 color;
out vec4 pixel;

uniform sampler2D atlas;

void main() {
    pixel = vec4(color.rgb, color.a * texelFetch(atlas, ivec2(local), 0).r);
}
