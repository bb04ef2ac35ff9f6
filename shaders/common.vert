// Every primitive arrives as triangles in pixels, with two numbers that vary across it and four that do not.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertex_local;
layout(location = 2) in vec4 vertex_shape;
layout(location = 3) in vec4 vertex_color;

uniform vec2 screen_size;

LINEAR out vec2 local;
flat out vec4 shape;
flat out vec4 color;
// The same again, declared as Mesa's software rasteriser needs them to take its fast way with rectangles.
out vec2 plain_local;
out vec4 plain_color;

void main() {
    local = vertex_local;
    shape = vertex_shape;
    color = vertex_color;
    plain_local = vertex_local;
    plain_color = vertex_color;
    vec2 share = position / screen_size;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
}
