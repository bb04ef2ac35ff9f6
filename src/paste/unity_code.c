// An AnimationCurve as C# builds it.
#include "paste/keys_text.h"
#include "paste/reader.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_NUMBERS = 6 };

static size_t read_numbers(Reader *reader, Slice arguments, double numbers[MAX_NUMBERS]) {
    size_t count = 0;
    for (size_t at = arguments.first; at < arguments.end; count++) {
        const Slice argument = {at, find_outside(reader, (Slice){at, arguments.end}, ",")};
        if (count < MAX_NUMBERS &&
            is_at(reader, argument, argument.end - 1, "PositiveInfinity NegativeInfinity Infinity"))
            numbers[count] = INFINITY;
        else if (count == MAX_NUMBERS || !take_number(reader, argument, &at, &numbers[count]) ||
                 at != argument.end)
            return !reader_fail(reader, source_of(reader, argument), "a keyframe is up to six plain numbers");
        at = argument.end + 1;
    }
    return count;
}

static void add_keyframe(Reader *reader, Slice slice, Slice arguments, Keys *keys) {
    double n[MAX_NUMBERS] = {0, 0, 0, 0, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT};
    const size_t count = read_numbers(reader, arguments, n);
    if (count == 0 || count % 2)
        reader_fail(reader, source_of(reader, arguments), "a keyframe is 2, 4 or 6 numbers");
    Slice fields;
    if (group_at(reader, slice, arguments.end + 1, "{", &fields)) {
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
static void add_pair(Reader *reader, Slice arguments, bool is_linear, Keys *keys) {
    double n[MAX_NUMBERS] = {0};
    if (read_numbers(reader, arguments, n) != 4)
        reader_fail(reader, source_of(reader, arguments), "this takes 4 numbers: a time and a value, twice");
    const double slope = is_linear && n[2] > n[0] ? (n[3] - n[1]) / (n[2] - n[0]) : 0;
    for (size_t i = 0; i < 4; i += 2)
        ARRAY_PUSH(*keys, (Key){n[i], n[i + 1], slope, slope, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT});
}

bool read_unity_code(Reader *reader, Slice slice, Fragment *out) {
    Keys keys = {0};
    Wrap wrap = WRAP_HOLD;
    for (size_t at = slice.first; at < slice.end && !reader->failed; at++) {
        Slice arguments;
        if (is_at(reader, slice, at, "postWrapMode") && is_at(reader, slice, at + 4, "Loop PingPong"))
            wrap = is_at(reader, slice, at + 4, "Loop") ? WRAP_LOOP : WRAP_PINGPONG;
        if (!group_at(reader, slice, at + 1, "(", &arguments))
            continue;
        if (is_at(reader, slice, at, "Keyframe"))
            add_keyframe(reader, slice, arguments, &keys);
        else if (is_at(reader, slice, at, "Linear EaseInOut") &&
                 is_at(reader, slice, at - 2, "AnimationCurve"))
            add_pair(reader, arguments, is_at(reader, slice, at, "Linear"), &keys);
    }
    if (keys.count == 0)
        return false;
    Text text = {0};
    keys_write(&text, keys.items, keys.count, wrap, 15);
    write_text(reader, out, text.bytes, source_of(reader, slice));
    text_free(&text);
    free(keys.items);
    return true;
}
