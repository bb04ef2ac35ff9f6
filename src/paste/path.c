// An SVG path as GSAP's CustomEase takes it: x is time and y is the value.
#include "base/geometry.h"
#include "base/maths.h"
#include "base/number.h"
#include "paste/keys_text.h"
#include "paste/reader.h"

#include <stdlib.h>
#include <string.h>

enum { DIGITS = 12, MAX_HALVINGS = 8 };

// A vertical handle has no finite slope, so it gets this weight, which is the same to within rounding.
#define MIN_WEIGHT 1e-9
// Drawn paths often run backwards a little at a corner.
#define MAX_BACKTRACK 0.005

// The start, then three points for each cubic.
typedef ARRAY_OF(Vec2) Points;

static size_t skip_separators(const char *text, size_t at) {
    while (ascii_is_space(text[at]) || text[at] == ',')
        at++;
    return at;
}

static bool scan_number(const char *text, size_t *at, double *number) {
    const size_t sign = skip_separators(text, *at), digits = sign + (text[sign] == '-' || text[sign] == '+');
    const size_t length = number_scan(text + digits, number);
    if (length == 0 || !isfinite(*number))
        return false;
    *number *= text[sign] == '-' ? -1 : 1;
    *at = digits + length;
    return true;
}

typedef struct {
    Points points;
    Vec2 here, control; // the last control point, which S and T reflect
    char previous;
} PathPen;

static void draw(PathPen *pen, char command, const Vec2 *given) {
    const Vec2 from = pen->here;
    const bool reflects = strchr(command == 's' ? "cs" : "qt", pen->previous) != NULL;
    const Vec2 mirrored = reflects ? vec2_lerp(pen->control, from, 2) : from;
    Vec2 cubic[3];
    if (command == 'c' || command == 's') {
        cubic[0] = command == 'c' ? *given++ : mirrored;
        cubic[1] = pen->control = given[0];
        cubic[2] = given[1];
    } else {
        pen->control = command == 'q' ? *given++ : command == 't' ? mirrored : vec2_lerp(from, *given, 0.5);
        cubic[0] = vec2_lerp(from, pen->control, 2.0 / 3);
        cubic[1] = vec2_lerp(*given, pen->control, 2.0 / 3);
        cubic[2] = *given;
    }
    for (size_t i = command == 'm' ? 2 : 0; i < 3; i++)
        ARRAY_PUSH(pen->points, cubic[i]);
    pen->here = cubic[2];
    pen->previous = command;
}

static bool scan_command(const char *text, size_t *at, char letter, PathPen *pen) {
    const char command = ascii_lower(letter);
    const Vec2 origin = command == letter ? pen->here : (Vec2){0, 0};
    Vec2 given[3] = {0};
    const size_t count = command == 'c' ? 3 : command == 's' || command == 'q' ? 2 : 1;
    for (size_t i = 0; i < count; i++) {
        if ((command != 'v' && !scan_number(text, at, &given[i].x)) ||
            (command != 'h' && !scan_number(text, at, &given[i].y)))
            return false;
        given[i].x = command == 'v' ? pen->here.x : given[i].x + origin.x;
        given[i].y = command == 'h' ? pen->here.y : given[i].y + origin.y;
    }
    draw(pen, command, given);
    return true;
}

// Returns where the path ends.
static size_t scan_path(Reader *reader, size_t start, PathPen *pen) {
    const char *text = reader->text;
    size_t at = start;
    for (char letter = 0; !reader->failed;) {
        const size_t next = skip_separators(text, at);
        if (!text[next] || strchr("\"'`;)", text[next]))
            break;
        if (ascii_is_letter(text[next])) {
            letter = text[next];
            at = next + 1;
        } else if (ascii_lower(letter) == 'm') {
            letter = letter == 'm' ? 'l' : 'L';
        }
        if (!strchr(next == start ? "m" : "lhvcsqt", ascii_lower(letter)))
            reader_fail(reader, (Span){next, 1},
                        "a path for a curve is one open stroke of M, then L, H, V, C, S, Q or T");
        else if (!scan_command(text, &at, letter, pen))
            reader_fail(reader, (Span){skip_separators(text, at), 0},
                        "the path's %c needs another number here", letter);
        else if (pen->points.count > (size_t)3 * CURVE_MAX_KEYS)
            reader_fail(reader, (Span){0, 0}, "the path is over the limit of 10,000 points");
    }
    return at;
}

// A drawing has y downwards. Its lower end becomes 0, and its upper end (or its top, if the ends are
// level) 1.
static void rescale_drawing(Points *points) {
    const Vec2 first = points->items[0], last = points->items[points->count - 1];
    const double width = last.x - first.x, bottom = fmax(first.y, last.y);
    double top = fmin(first.y, last.y);
    for (size_t i = 0; fabs(first.y - last.y) < 0.01 * width && i < points->count; i += 3)
        top = fmin(top, points->items[i].y);
    for (size_t i = 0; i < points->count; i++) {
        Vec2 *point = &points->items[i];
        *point =
            (Vec2){(point->x - first.x) / width, (bottom - point->y) / (bottom > top ? bottom - top : width)};
    }
}

// Keys keep their handles within a segment, so a cubic whose handles stick out is halved until they do not.
static bool add_cubic(Keys *keys, const Vec2 p[4], int halvings) {
    const bool is_vertical = p[0].x == p[1].x && p[1].x == p[2].x && p[2].x == p[3].x;
    const bool fits = fmin(p[1].x, p[2].x) >= p[0].x - 1e-12 && fmax(p[1].x, p[2].x) <= p[3].x + 1e-12;
    if (!fits && halvings < MAX_HALVINGS && keys->count <= CURVE_MAX_KEYS) {
        const Vec2 a = vec2_lerp(p[0], p[1], 0.5), b = vec2_lerp(p[1], p[2], 0.5),
                   c = vec2_lerp(p[2], p[3], 0.5);
        const Vec2 d = vec2_lerp(a, b, 0.5), e = vec2_lerp(b, c, 0.5), middle = vec2_lerp(d, e, 0.5);
        return add_cubic(keys, (Vec2[]){p[0], a, d, middle}, halvings + 1) &&
               add_cubic(keys, (Vec2[]){middle, e, c, p[3]}, halvings + 1);
    }
    Key *last = &keys->items[keys->count - 1];
    const double width = p[3].x - last->time;
    Key key = {fmax(p[3].x, last->time), p[3].y, 0, 0, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT};
    if (width > 0) {
        last->out_weight = clamp((p[1].x - last->time) / width, MIN_WEIGHT, 1);
        last->out_slope = (p[1].y - p[0].y) / (last->out_weight * width);
        key.in_weight = clamp((p[3].x - p[2].x) / width, MIN_WEIGHT, 1);
        key.in_slope = (p[3].y - p[2].y) / (key.in_weight * width);
    }
    if (width > 0 || is_vertical)
        ARRAY_PUSH(*keys, key);
    return width >= -MAX_BACKTRACK;
}

static bool write_points(const Points *points, Text *text) {
    const Vec2 *p = points->items;
    if (points->count == 4 && p[0].y == 0 && p[3].y == 1 && fmin(p[1].x, p[2].x) >= 0 &&
        fmax(p[1].x, p[2].x) <= 1) {
        text_append_format(text, "cubic-bezier(%s, %s, %s, %s)", number_significant(p[1].x, DIGITS).text,
                           number_significant(p[1].y, DIGITS).text, number_significant(p[2].x, DIGITS).text,
                           number_significant(p[2].y, DIGITS).text);
        return true;
    }
    Keys keys = {0};
    ARRAY_PUSH(keys, (Key){p[0].x, p[0].y, 0, 0, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT});
    bool runs_forwards = true;
    for (size_t i = 0; i + 3 < points->count && runs_forwards; i += 3)
        runs_forwards = add_cubic(&keys, p + i, 0);
    keys_write(text, keys.items, keys.count, WRAP_HOLD, DIGITS);
    free(keys.items);
    return runs_forwards;
}

// An M and two numbers, at the start of the paste or of a string or value.
static bool starts_path(const Reader *reader, Slice slice, size_t index) {
    const Lexeme *word = peek(reader, slice, index);
    if (word->kind != LEXEME_WORD || ascii_lower(word->text[0]) != 'm' ||
        (index > slice.first && !is_at(reader, slice, index - 1, "\" ' ` :") &&
         !(is_at(reader, slice, index - 1, "(") && is_at(reader, slice, index - 2, "path"))))
        return false;
    size_t at = word->span.offset + 1;
    double x, y;
    return scan_number(reader->text, &at, &x) && scan_number(reader->text, &at, &y);
}

bool read_path(Reader *reader, Slice slice, Fragment *out) {
    size_t index = slice.first;
    while (index < slice.end && !starts_path(reader, slice, index))
        index++;
    if (index == slice.end)
        return false;
    PathPen pen = {.previous = 'm'};
    const size_t start = peek(reader, slice, index)->span.offset;
    const Span source = {start, scan_path(reader, start, &pen) - start};
    Text text = {0};
    if (pen.points.count < 4 || !(pen.here.x > pen.points.items[0].x)) {
        reader_fail(reader, source, "a path for a curve must end to the right of where it starts");
    } else {
        if (pen.points.items[0].x != 0 || fabs(pen.here.x - 1) > 1e-9) {
            rescale_drawing(&pen.points);
            reader_note(reader,
                        "the path does not run from x = 0 to 1, so it was read as a drawing, y downwards");
        }
        if (!write_points(&pen.points, &text))
            reader_fail(reader, source, "this path turns back in time, so it has two values at once");
    }
    write_text(reader, out, text_of(&text), source);
    text_free(&text);
    free(pen.points.items);
    return true;
}
