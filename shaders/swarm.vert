// Follows the exported curves. It mirrors swarm_time() and swarm_place() in src/sim/flight.h.

layout(location = 0) in vec2 from; // in SWARM_UNITs
layout(location = 1) in vec2 to;
layout(location = 2) in vec2 delays;

uniform int stream;
uniform vec4 clock;   // time, by across, by luck, and a dot's radius
uniform vec4 centres; // from and to, in the window's pixels
uniform vec4 flight;  // size over SWARM_UNIT, pinch and sway
uniform vec2 domain;
uniform vec2 screen_size;

flat out vec3 dot_shape; // its centre as gl_FragCoord has it, and its radius

void main() {
    float value = eased(stream, mix(domain.x, domain.y, clamp(clock.x - dot(clock.yz, delays), 0.0, 1.0)));
    float along = clamp(value, 0.0, 1.0), arch = 4.0 * along * (1.0 - along), bell = arch * arch;
    vec2 shares = vec2(value, along);
    vec2 place = mix(centres.xy, centres.zw, shares) + flight.x * mix(from, to, shares) * vec2(1.0, 1.0 - flight.y * bell);
    place.y = screen_size.y - (place.y + flight.z * bell * (1.0 - 2.0 * along));
    dot_shape = vec3(place, clock.w);
    gl_PointSize = 2.0 * clock.w + 1.0;
    // Where the curve is undefined the particle is put outside the window.
    gl_Position = abs(value) < 1e4 ? vec4(2.0 * place / screen_size - 1.0, 0.0, 1.0) : vec4(9.0, 9.0, 0.0, 1.0);
}
