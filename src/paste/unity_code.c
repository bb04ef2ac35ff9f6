// An AnimationCurve as C# builds it.
#include "paste/keys_text.h"
#include "paste/reader.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_NUMBERS = 6 };

static size_t read_numbers(Reader *reader, Stretch arguments, double numbers[MOST_NUMBERS]) {
    size_t count = 0;
    for (size_t at = arguments.first; at < arguments.end; count++) {
        const Stretch argument = {at, find_outside(reader, (Stretch){at, arguments.end}, ",")};
        if (count < MOST_NUMBERS &&
            is_at(reader, argument, argument.end - 1, "PositiveInfinity NegativeInfinity Infinity"))
            numbers[count] = INFINITY;
        else if (count == MOST_NUMBERS || !take_number(reader, argument, &at, &numbers[count]) ||
                 at != argument.end)
            return !reader_fail(reader, source_of(reader, argument), "a keyframe is up to six plain numbers");
        at = argument.end + 1;
    }
    return count;
}

static void add_keyframe(Reader *reader, Stretch stretch, Stretch arguments, Keys *keys) {
    double n[MOST_NUMBERS] = {0, 0, 0, 0, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT};
    const size_t count = read_numbers(reader, arguments, n);
    if (count == 0 || count % 2)
        reader_fail(reader, source_of(reader, arguments), "a keyframe is 2, 4 or 6 numbers");
    Stretch fields;
    if (group_at(reader, stretch, arguments.end + 1, "{", &fields)) {
        const size_t mode = find_outside(reader, fields, "WeightedMode") + 2;
        if (fields.end > mode + 2 || mode >= fields.end)
            reader_fail(reader, source_of(reader, fields),
                        "only weightedMode can be read here; give the rest as arguments");
        n[4] = is_at(reader, fields, mode, "In Both") ? n[4] : KEY_DEFAULT_WEIGHT;
        n[5] = is_at(reader, fields, mode, "Out Both") ? n[5] : KEY_DEFAULT_WEIGHT;
    }
    ARRAY_PUSH(*keys, (Key){n[0], n[1], n[2], n[3], n[4], n[5]});
}

// AnimationCurve.Linear and EaseInOut, from one time and value to another.
static void add_pair(Reader *reader, Stretch arguments, bool is_linear, Keys *keys) {
    double n[MOST_NUMBERS] = {0};
    if (read_numbers(reader, arguments, n) != 4)
        reader_fail(reader, source_of(reader, arguments), "this takes 4 numbers: a time and a value, twice");
    const double slope = is_linear && n[2] > n[0] ? (n[3] - n[1]) / (n[2] - n[0]) : 0;
    for (size_t i = 0; i < 4; i += 2)
        ARRAY_PUSH(*keys, (Key){n[i], n[i + 1], slope, slope, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT});
}

bool read_unity_code(Reader *reader, Stretch stretch, Fragment *out) {
    Keys keys = {0};
    Wrap wrap = WRAP_HOLD;
    for (size_t at = stretch.first; at < stretch.end && !reader->failed; at++) {
        Stretch arguments;
        if (is_at(reader, stretch, at, "postWrapMode") && is_at(reader, stretch, at + 4, "Loop PingPong"))
            wrap = is_at(reader, stretch, at + 4, "Loop") ? WRAP_LOOP : WRAP_PINGPONG;
        if (!group_at(reader, stretch, at + 1, "(", &arguments))
            continue;
        if (is_at(reader, stretch, at, "Keyframe"))
            add_keyframe(reader, stretch, arguments, &keys);
        else if (is_at(reader, stretch, at, "Linear EaseInOut") &&
                 is_at(reader, stretch, at - 2, "AnimationCurve"))
            add_pair(reader, arguments, is_at(reader, stretch, at, "Linear"), &keys);
    }
    if (keys.count == 0)
        return false;
    Text text = {0};
    keys_write(&text, keys.items, keys.count, wrap, 15);
    write_text(reader, out, text.bytes, source_of(reader, stretch));
    text_free(&text);
    free(keys.items);
    return true;
}
