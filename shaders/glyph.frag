// A glyph from the atlas, texel for pixel.

LINEAR in vec2 local; // in the atlas's texels
// Zero. With the same inputs as boxes and strokes, Mesa's software rasteriser compiles one setup for all three.
flat in vec4 shape;
flat in vec4 color;
out vec4 pixel;

uniform sampler2D atlas;

void main() {
    pixel = vec4(color.rgb, color.a * texelFetch(atlas, ivec2(local + shape.xy + shape.zw), 0).r);
}
