// The importers. The files in tests/fixtures/import hold curves whose formulas are known, such as t^2 by its
// end slopes.
#include "base/maths.h"
#include "base/number.h"
#include "formats/import/collector.h"
#include "os/file.h"
#include "support/check.h"
#include "support/imported.h"
#include "support/mutate.h"
#include "support/program.h"

#include <stdlib.h>
#include <string.h>

TEST(a_unity_scene_keeps_its_good_curves) {
    Import import = must_import("Level.UNITY", fixture("scene.unity"), false, 2);
    check_curve(&import, 0, "Caf\u00E9 door /jump", "(t > 1 ? t - 1 : t)^2", 0);
    check_curve(&import, 1, "Caf\u00E9 door /weighted", STANDARD, 0);
    assert_contains(import.notes.bytes, "line 9:");
    assert_contains(import.notes.bytes, "empty: it has no keys\n");
    assert_contains(import.notes.bytes, "broken: the value of key 1");
    import_free(&import);
}

static void append_unity_curve(Text *text, const char *name, int keys) {
    text_append_format(text, "  %s:\n    m_Curve:\n", name);
    for (int i = 0; i < keys; i++)
        text_append_format(text, "    - time: %d\n\n      value: %d\n      inSlope: 2\n      outSlope: 2\n",
                           i, 2 * i);
    text_append(text, "    m_PostInfinity: 2\n");
}

TEST(a_unity_curve_with_too_many_keys_takes_nothing_else_with_it) {
    Text text = {0};
    text_set(&text, "MonoBehaviour:\n");
    append_unity_curve(&text, "far", 10500);
    append_unity_curve(&text, "over", 10001);
    append_unity_curve(&text, "most", 10000);
    text_append(&text, "  broken: }\n");
    Import import = must_import("a.asset", text.bytes, false, 1);
    assert_near(value_of(import.curves.items[0].text, 9998.5), 19997, 1e-6);
    assert_contains(import.notes.bytes, "far: it is over the limit of 10,000 keys");
    assert_contains(import.notes.bytes, "over: it is over the limit of 10,000 keys");
    assert_contains(import.notes.bytes, "line 152516:"); // five lines a key, three a curve, and the first
    import_free(&import);

    text_set(&text, "{\"m_Curve\": [");
    for (int i = 0; i < 60000; i++)
        text_append_format(&text, "{time: %d, value: 0, inSlope: 0, outSlope: 0},", i);
    check_refusal("a.json", text.bytes, text.length, "limit of 10,000 keys");
    text_free(&text);
}

TEST(the_limit_of_items_in_brackets_counts_every_kind_of_item) {
    static const char *const items[] = {"1,", "{a: 1},", "[1],"};
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        text_set(&text, "m_Curve: 0\nother: [");
        for (int k = 0; k < 50001; k++)
            text_append(&text, items[i]);
        text_append(&text, "]\n");
        check_refusal("a.asset", text.bytes, text.length, "limit of 50000 items");
    }
    text_free(&text);
}

TEST(a_curve_that_unity_saved_as_json_is_not_taken_for_tokens) {
    Import import =
        must_import("save.json",
                    "{\"jump\":{\"m_Curve\":[{\"time\":0.0,\"value\":0.0,\"inSlope\":0.0,\"outSlope\":0.0},"
                    "{\"time\":1.0,\"value\":1.0,\"inSlope\":2.0,\"outSlope\":2.0}],\"m_PostInfinity\":2}}",
                    false, 1);
    assert_near(value_of(import.curves.items[0].text, 0.3), 0.09, 1e-9);
    import_free(&import);
}

TEST(unity_presets_are_named_by_position) {
    Import import = must_import("some/folder/Mine.curves", fixture("presets.curves"), false, 2);
    check_curve(&import, 0, "Mine 1", "(1 - abs(1 - t))^2", 0);
    check_curve(&import, 1, "Hold", "t < 1 ? 3 : 5", 0);
    import_free(&import);
}

TEST(a_particle_curve_is_scaled_by_its_multiplier) {
    Import import = must_import("a.prefab", fixture("particles.prefab"), false, 3);
    check_curve(&import, 0, "size/maxCurve", "3clamp(t)^2", 0);
    check_curve(&import, 1, "size/minCurve", "t < 1 ? -3 : 3", 0);
    check_curve(&import, 2, "plain", "clamp(t)", 0);
    import_free(&import);
}

TEST(a_clip_gives_a_curve_an_axis_and_twins_once) {
    Import import = must_import("Hop.anim", fixture("clip.anim"), false, 3);
    check_curve(&import, 0, "Body/m_LocalPosition.x", "t^2", 2);
    check_curve(&import, 1, "Body/m_LocalPosition.y", "1 + 2t", 2);
    import_free(&import);
}

TEST(normalizing_runs_from_0_to_1_or_there_and_back) {
    Import import = must_import("Hop.anim", fixture("clip.anim"), true, 3);
    check_curve(&import, 0, "Body/m_LocalPosition.x", "clamp(t)^2", 2);
    check_curve(&import, 1, "Body/m_LocalPosition.y", "clamp(t)", 2);
    check_curve(&import, 2, "Body/m_LocalPosition.z", "0", 2);
    import_free(&import);
    import = must_import("a.tscn", fixture("godot4.tscn"), true, 1);
    check_curve(&import, 0, "Smoke/scale_curve", "max(4t*(1 - t), 0)", 0);
    import_free(&import);
}

TEST(godot_curves_are_named_for_what_uses_them) {
    Import import = must_import("wear.tres", fixture("godot3.tres"), false, 1);
    check_curve(&import, 0, "wear", "clamp(t)^3", 0);
    import_free(&import);
    import = must_import("a.tscn", fixture("godot4.tscn"), false, 1);
    check_curve(&import, 0, "Smoke/scale_curve", "t^2", 0);
    assert_contains(import.notes.bytes, "skipped bad: point 1");
    import_free(&import);
}

// Godot 3.2 wrote the file, and its own player gave the numbers.
TEST(godot_animations_give_a_curve_for_each_track_and_axis) {
    static const double times[] = {0.13, 0.48, 0.77, 1.1, 1.6};
    static const double upright[] = {0.333036, 0.672364, 0.86996, 1, 1},
                        eased[] = {0.0676, 0.9216, 0.2116, 0, 0.703259};
    Import import = must_import("a.tres", fixture("animation.tres"), false, 7);
    check_curve(&import, 0, "hop/Ball:rotation", "10*(t/2 | " STANDARD ")", 2);
    check_curve(&import, 2, "hop/Ball:position:x", "t < 1.5 ? min(2t, 2) : 7", 1.5);
    check_curve(&import, 3, "hop/Ball:position:y", "t < 1.5 ? max(4 - 4t, 0) : 1", 1.5);
    check_curve(&import, 4, "hop/Ball:frame", "t < 0.5 ? 0 : 3", 1);
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        assert_near(value_of(import.curves.items[1].text, times[i]), upright[i], 1e-5);
        assert_near(value_of(import.curves.items[5].text, times[i]), eased[i], 0.002);
    }
    // Catmull and Rom's spline, with the ends doubled.
    check_curve(&import, 6, "hop/Ball:smooth", "clamp(t) | 1.5*(t + 3t^2 - 2t^3)", 1);
    assert_contains(import.notes.bytes, "Ball:visible: its values are not");
    assert_contains(import.notes.bytes, "hop/Ball: only value and");
    import_free(&import);

    import = must_import("a.tscn",
                         "[sub_resource type=\"Animation\" id=\"a\"]\nlength = 2\ntracks/0/type = \"value\"\n"
                         "tracks/0/path = NodePath(\".:modulate\")\ntracks/0/keys = {\n"
                         "\"times\": PackedFloat32Array(0, 2),\n\"transitions\": PackedFloat32Array(1, 1),\n"
                         "\"update\": 2,\n\"values\": [Color(1, 1, 1, 0), Color(1, 1, 1, 1)]\n}\n",
                         false, 4);
    check_curve(&import, 3, "a/.:modulate:a", "t/2", 2);
    import_free(&import);
}

TEST(text_copied_from_a_page_is_read) {
    Import import = must_import("a", "```json\n{\u00A0\"in\": {\"$value\": \"steps(1)\"}}\n```\n", false, 1);
    check_curve(&import, 0, "in", "t >= 1", 0);
    import_free(&import);
    import = must_import("a.css", "A {\n\u00A0\u00A0TRANSITION:\u00A0TOP\u00A02S LINEAR }", false, 1);
    check_curve(&import, 0, "A TOP", "t", 2);
    import_free(&import);
}

TEST(style_sheets_resolve_their_variables) {
    Import import = must_import("a.css", fixture("sheet.css"), false, 4);
    check_curve(&import, 0, "--standard", STANDARD, 0);
    check_curve(&import, 1, ".a::after opacity", STANDARD, 0.3);
    check_curve(&import, 2, ".a::after top", "floor(2*clamp(t))/2", 2);
    check_curve(&import, 3, ".b", "t", 0.5);
    assert_contains(import.notes.bytes, "--loop: its variables go round in a circle");
    assert_contains(import.notes.bytes, "--wrong: cubic-bezier: x1 and x2");
    assert_contains(import.notes.bytes, "--missing is not defined");
    import_free(&import);
}

TEST(a_longhand_after_a_shorthand_overrides_it) {
    Import import = must_import("a.css",
                                ".a { animation: spin 1s; animation-timing-function: linear }"
                                ".b { transition: top 1s linear; transition-duration: 2s }"
                                ".c { transition-duration: 2s; transition: top 1s linear }",
                                false, 3);
    check_curve(&import, 0, ".a", "t", 1);
    check_curve(&import, 1, ".b top", "t", 2);
    check_curve(&import, 2, ".c top", "t", 1);
    import_free(&import);
}

TEST(a_duration_that_sass_computes_is_left_unknown) {
    const struct {
        const char *times;
        double duration;
    } cases[] = {{"$d * 2"},    {"2 * $d"},       {"$d + 100ms"}, {"$d*2 1s"},
                 {"$d / 2 1s"}, {"1s $d * 2", 1}, {"1s -2s", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char sheet[96];
        snprintf(sheet, sizeof sheet, "$d: 300ms; .a { transition: top %s linear }", cases[i].times);
        Import import = must_import("a.scss", sheet, false, 1);
        check_curve(&import, 0, ".a top", "t", cases[i].duration);
        import_free(&import);
    }
}

TEST(a_tokens_duration_may_be_in_quotes) {
    Import import =
        must_import("a.json",
                    "{a: {$value: {duration: {value: '250', unit: 'ms'}, timingFunction: 'linear'}},"
                    " b: {$value: {duration: '0.5 s', timingFunction: 'linear'}}}",
                    false, 2);
    check_curve(&import, 0, "a", "t", 0.25);
    check_curve(&import, 1, "b", "t", 0.5);
    import_free(&import);
}

TEST(tokens_resolve_their_aliases) {
    Import import = must_import("a.json", fixture("motion.tokens"), false, 4);
    check_curve(&import, 0, "ease.standard", STANDARD, 0);
    check_curve(&import, 1, "alias", STANDARD, 0);
    check_curve(&import, 2, "fade", STANDARD, 0.15);
    check_curve(&import, 3, "old", "floor(2*clamp(t))/2", 0);
    assert_contains(import.notes.bytes, "ease.short: its value is not four numbers");
    assert_contains(import.notes.bytes, "ease.ring: its aliases go round in a circle");
    import_free(&import);
}

TEST(lottie_gives_each_pair_of_keys_and_axis) {
    Import import = must_import("a.json", fixture("lottie.json"), false, 4);
    check_curve(&import, 0, "Ball/scale 0-15 x", STANDARD, 0.5);
    check_curve(&import, 1, "Ball/scale 0-15 y", "clamp(t)", 0.5);
    check_curve(&import, 2, "Ball/scale 15-45", "t >= 1", 1);
    check_curve(&import, 3, "Ball/scale 60-66", "clamp(t)", 0.2);
    assert_contains(import.notes.bytes, "45-60: its handles");
    import_free(&import);
}

static Import import_track(const char *animation, const char *track, const char *keys) {
    Text text = {0};
    text_append_format(&text,
                       "[gd_resource type=\"Animation\" format=3]\n[resource]\n%s\ntracks/0/%s\n"
                       "tracks/0/path = NodePath(\"a\")\ntracks/0/keys = {\n%s\n}\n",
                       animation, track, keys);
    const Import import = must_import("a.tres", text.bytes, false, 1);
    text_free(&text);
    return import;
}

// Godot 4.6 played the first two.
TEST(godot_bezier_tracks_play_as_godot_plays_them) {
    static const char close[] =
        "\"points\": PackedFloat32Array(0, -0.25, 0, 0.25, 0, 1, -0.25, 0, 0.25, 0),\n"
        "\"times\": PackedFloat32Array(0, 0.2)";
    Import import = import_track("length = 0.2", "type = \"bezier\"", close);
    assert_near(value_of(import.curves.items[0].text, 0.05), 0.018, 5e-4);
    assert_near(value_of(import.curves.items[0].text, 0.15), 0.982, 5e-4);
    import_free(&import);
    // Handles at the thirds of t^2, which is cut off at the length.
    import = import_track(
        "length = 1.5", "type = \"bezier\"",
        "\"points\": PackedFloat32Array(0, 0, 0, 0.25, 0, 0.5625, -0.25, -0.375, 0.75, 1.125, 9, -0.75, -4.5, 0, 0),\n"
        "\"times\": PackedFloat32Array(0, 0.75, 3)");
    check_curve(&import, 0, "a", "min(t, 1.5)^2", 1.5);
    import_free(&import);
}

TEST(godot_value_tracks_follow_their_length_loop_and_interpolation) {
    static const struct {
        const char *animation, *interpolation, *times, *values, *means;
        double duration;
    } tracks[] = {
        {"", "1", "0, 0.5, 2", "0.0, 1.0, 4.0", "min(2t, 1)", 1},
        {"length = 2\nloop_mode = 1", "1", "0.5, 1.5", "0.0, 1.0", "t < 0.5 ? 0.5 - t : 1 - abs(t - 1.5)", 2},
        {"length = 2\nloop_mode = 2", "1", "0.5, 1.5", "0.0, 1.0", "clamp(t - 0.5)", 1},
        {"length = 2\nloop_mode = 1", "1\ntracks/0/loop_wrap = false", "0.5, 1.5", "0.0, 1.0",
         "clamp(t - 0.5)", 1},
        {"", "3", "0, 1", "6.0, 0.5", "6 + (2pi - 5.5)*clamp(t)", 1},
        // Between inner keys, Barry and Goldman's cubic gives back a parabola however they are spaced.
        {"length = 3", "2", "-1, -0.25, 0.3, 1.75, 3", "1.0, 0.0625, 0.09, 3.0625, 9.0", "t^2", 4},
    };
    Text track = {0}, keys = {0};
    for (size_t i = 0; i < COUNT_OF(tracks); i++) {
        text_clear(&track);
        text_clear(&keys);
        text_append_format(&track, "type = \"value\"\ntracks/0/interp = %s", tracks[i].interpolation);
        text_append_format(&keys, "\"times\": PackedFloat32Array(%s),\n\"values\": [%s]", tracks[i].times,
                           tracks[i].values);
        Import import = import_track(tracks[i].animation, track.bytes, keys.bytes);
        check_curve(&import, 0, "a", tracks[i].means, tracks[i].duration);
        import_free(&import);
    }
    text_free(&track);
    text_free(&keys);
}

#define LINE_KEYS                                                                                            \
    "{m_Curve: [{time: 0, value: 0, inSlope: 1, outSlope: 1}, {time: 1, value: 1, inSlope: 1, outSlope: 1}]}\n"

TEST(what_a_particle_system_has_switched_off_is_left_out) {
    Import import = must_import(
        "a.prefab",
        "ParticleSystem:\n  SizeModule:\n    enabled: 1\n    curve: " LINE_KEYS "    y: " LINE_KEYS
        "    separateAxes: 0\n  RotationModule:\n    enabled: 1\n    x: " LINE_KEYS
        "    separateAxes: 1\n  UVModule:\n    enabled: 0\n    frameOverTime: " LINE_KEYS,
        false, 2);
    check_curve(&import, 0, "SizeModule/curve", "clamp(t)", 0);
    check_curve(&import, 1, "RotationModule/x", "clamp(t)", 0);
    assert_string_equal(text_of(&import.notes), "");
    import_free(&import);
    static const char all_off[] =
        "ParticleSystem:\n  UVModule:\n    enabled: 0\n    frameOverTime: " LINE_KEYS;
    check_refusal("a.prefab", all_off, strlen(all_off),
                  "UVModule/frameOverTime: its module or axis is disabled");
}

TEST(sass_maps_and_variables_are_read_as_sass_reads_them) {
    Import import = must_import("a.scss", fixture("theme.scss"), false, 10);
    check_curve(&import, 1, "$motion.standard.productive", STANDARD, 0);
    check_curve(&import, 2, "$motion.standard.plain", "t", 0);
    check_curve(&import, 3, "$more.step", "steps(2)", 0);
    check_curve(&import, 4, "--ease-pop", "steps(2)", 2);
    check_curve(&import, 5, ".a top", STANDARD, 0.2);
    check_curve(&import, 7, ".c top", "t", 1);
    check_curve(&import, 9, ".d top", "t", 3);
    assert_contains(import.notes.bytes, ".b top: motion(enter) cannot be worked out");
    import_free(&import);
}

TEST(prefixed_copies_of_keyframes_are_left_out) {
    Import import =
        must_import("a.css",
                    "@-moz-keyframes hop { to { -moz-animation-timing-function: ease } }\n"
                    "@-ms-keyframes old { to { -ms-animation-timing-function: step-end } }\n"
                    "a { -webkit-transition: -webkit-transform 1s ease; transition: transform 1s linear }\n"
                    "@media print { @-o-keyframes hop { to { animation-timing-function: linear } } }\n"
                    "@keyframes hop { to { animation-timing-function: linear } }",
                    false, 3);
    check_curve(&import, 0, "@keyframes old", "t >= 1", 0);
    check_curve(&import, 1, "a transform", "t", 1);
    check_curve(&import, 2, "@keyframes hop", "t", 0);
    import_free(&import);
}

TEST(four_bare_numbers_are_an_easing_if_their_name_says_so) {
    Import import = must_import(
        "a.scss",
        "$easings: (move: (.4, 0, .2, 1)); $ease-back: 0.3, -0.5, 1, 1; $shadow-rgba: 0, 0, 0, 0.5;", false,
        2);
    check_curve(&import, 0, "$easings.move", STANDARD, 0);
    check_curve(&import, 1, "$ease-back", "cubic-bezier(0.3, -0.5, 1, 1)", 0);
    import_free(&import);
}

TEST(token_groups_extend_each_other_and_pointers_have_escapes) {
    Import import = must_import(
        "a.json",
        "{'first': {$value: '{c.in.fast}'}, 'c': {$extends: {$ref: '#/b'}},"
        "b: {$extends: '{a/~ \\u00E9}', in: {slow: {$value: 'steps(2)'}}},"
        "'a/~ \u00E9': {$type: 'cubicBezier', in: {fast: {$value: [0.4, 0, 0.2, 1]}, slow: {$value: [0, 0, 1, 1]}}},"
        "pointer: {$ref: '#/a~1~0%20%C3%A9/in/slow'}, x: {$extends: '{y}'}, y: {$extends: '{x}'}}",
        false, 8);
    check_curve(&import, 0, "first", STANDARD, 0);
    check_curve(&import, 2, "c.in.slow", "steps(2)", 0);
    check_curve(&import, 3, "b.in.fast", STANDARD, 0);
    check_curve(&import, 6, "a/~ \u00E9.in.slow", "clamp(t)", 0);
    check_curve(&import, 7, "pointer", "clamp(t)", 0);
    assert_contains(import.notes.bytes, "its $extends goes round in a circle");
    import_free(&import);
}

TEST(a_long_clip_is_read_in_short_steps_and_keeps_its_names_and_lines) {
    Text clip = {0};
    text_set(&clip, "%YAML 1.1\n--- !u!74 &1\nAnimationClip:\n  m_Name: Walk\n");
    for (int i = 0; i < 2000; i++) {
        text_append(&clip, i == 0 ? "  m_ScaleCurves:\n" : i == 1000 ? "  m_FloatCurves:\n" : "");
        text_append_format(
            &clip,
            "  - curve:\n      m_Curve:\n      - {time: 0, value: 0, inSlope: 0, outSlope: 0}\n"
            "      - {time: 1, value: %d, inSlope: 0, outSlope: 0}\n    attribute: a\n    path: p%d\n",
            i, i);
    }
    text_append(&clip, "  m_Events: ]\n");
    ImportJob *job = import_begin("walk.anim", clip.bytes, clip.length, (ImportOptions){0});
    double done = 0;
    while (done < 1) {
        const double before = done;
        done = import_step(job, 1);
        assert_true(done - before < 0.1);
    }
    Import import;
    assert_true(import_finish(job, &import, NULL));
    assert_int_equal(import.curves.count, 2000);
    check_curve(&import, 999, "p999/m_LocalScale", "999*smoothstep(clamp(t))", 1);
    check_curve(&import, 1999, "p1999/a", "1999*smoothstep(clamp(t))", 1);
    assert_contains(import.notes.bytes, "line 12007:");
    import_free(&import);
    text_free(&clip);
}

TEST(a_token_in_another_tools_words_keeps_its_duration_and_its_note) {
    Import import = must_import("a.json",
                                "{$type: 'easing', a: {$value: '300ms linear'}, b: {$value: '300ms linear'},"
                                "c: {$value: 'easein'}}",
                                false, 3);
    check_curve(&import, 1, "b", "t", 0.3);
    assert_contains(import.notes.bytes, "c: ");
    assert_contains(import.notes.bytes, "Ren'Py");
    import_free(&import);
}

TEST(a_resolver_gives_its_default_tokens_and_those_that_a_context_changes) {
    Import import = must_import("a.json5", fixture("resolver.json5"), false, 7);
    check_curve(&import, 1, "ease.out", STANDARD, 0);
    check_curve(&import, 3, "brand.out", "clamp(t)", 0);
    check_curve(&import, 5, "ease.out (motion: reduced)", "t >= 1", 0);
    check_curve(&import, 6, "brand.in (motion: reduced)", "t >= 1", 0);
    assert_contains(import.notes.bytes, "motion.tokens: it is another file");
    import_free(&import);
    assert_true(import_file("tests/fixtures/import/resolver.json5", false, &import, NULL));
    check_curve(&import, 0, "ease.standard", STANDARD, 0);
    import_free(&import);
    static const char outside[] =
        "{\"resolutionOrder\": [{\"$ref\": \"/a.json\"}, {\"$ref\": \"notes.txt\"}]}";
    Error error;
    assert_false(import_finish(
        import_begin("a.json", outside, strlen(outside), (ImportOptions){.files = &IMPORT_FILES_ON_DISK}),
        &import, &error));
    assert_contains(import.notes.bytes, "/a.json: only token files with a relative path");
    assert_contains(import.notes.bytes, "notes.txt: only token files with a relative path");
    import_free(&import);
}

TEST(a_token_that_easel_exported_keeps_its_curve_until_it_is_edited) {
    Import import = must_import(
        "a.json",
        "{easing: {$type: 'cubicBezier',"
        "a_b: {$value: [0, 0, 1, 1], $extensions: {easel: {curve: 't^2', name: 'a.b', bezier: [0, 0, 1, 1]}}},"
        "c: {$value: [0.4, 0, 0.2, 1], $extensions: {easel: {curve: 't^2', bezier: [0, 0, 1, 1]}}}},"
        "duration: {a_b: {$type: 'duration', $value: {value: 250, unit: 'ms'}}}}",
        false, 2);
    check_curve(&import, 0, "a.b", "t^2", 0.25);
    check_curve(&import, 1, "easing.c", STANDARD, 0);
    assert_contains(import.notes.bytes, "easing.c was edited");
    import_free(&import);
}

TEST(android_interpolators_are_read_wherever_they_stand) {
    Import import = must_import("a.xml", fixture("animator.xml"), false, 3);
    check_curve(&import, 0, "alpha", STANDARD, 0.3);
    check_curve(&import, 1, "a", "clamp(t)^2", 0);
    assert_near(value_of(import.curves.items[2].text, 0.5), 0.875, 1e-12);
    assert_contains(import.notes.bytes, "controlX1 is @dimen/x1");
    assert_contains(import.notes.bytes, "does not end at (1, 1)");
    import_free(&import);
    import = must_import("b.xml", "<overshootInterpolator tension='3.0f'/>", false, 1);
    check_curve(&import, 0, "b", "easeOutBack(3)", 0);
    import_free(&import);
    check_refusal("a.xml", "<set>\n<a></set>", 15, "line 2 is not valid XML");
}

TEST(a_dotlottie_gives_each_of_its_animations) {
    const Text *zip = fixture_bytes("two.lottie");
    Import import;
    assert_true(import_bytes("misnamed.zip", zip->bytes, zip->length, false, &import, NULL));
    assert_int_equal(import.curves.count, 5);
    check_curve(&import, 0, "ball/Ball/scale 0-15 x", STANDARD, 0.5);
    check_curve(&import, 4, "dot/Dot/opacity 0-5", "t >= 1", 0.5);
    assert_contains(import.notes.bytes, "skipped bad: line 1, column 13 is not valid JSON");
    import_free(&import);
    check_refusal("a.lottie", zip->bytes, zip->length - 30, "damaged or cut short");
}

TEST(short_decimals_are_spelt_as_printf_spells_them) {
    Text text = {0};
    for (uint64_t i = 0; i < 3000; i++) {
        const double number =
            round(2e4 * (random_unit(5, i) - 0.5)) * pow(10, (double)(i % 3) * 4) / pow(10, (double)(i % 13));
        text_clear(&text);
        append_number(&text, i == 0 ? 0 : number);
        assert_string_equal(text.bytes, number_exact(i == 0 ? 0 : number).text);
    }
    text_free(&text);
}

TEST(when_nothing_imports_every_reason_is_given) {
    Text text = {0};
    for (int i = 1; i <= 30; i++)
        text_append_format(&text, "a%d { transition: top 1s var(--missing-%d) }\n", i, i);
    Import import;
    assert_false(
        import_finish(import_begin("a.css", text.bytes, text.length, (ImportOptions){0}), &import, NULL));
    assert_contains(import.notes.bytes, "--missing-1 is not defined");
    assert_contains(import.notes.bytes, "--missing-30 is not defined");
    import_free(&import);
    check_refusal("a.css", text.bytes, text.length, "--missing-2 is not defined in this file; ");
    check_refusal("a.css", text.bytes, text.length, "; and 27 more");
    text_free(&text);
}

static const char *const FIXTURES[] = {"scene.unity",   "presets.curves", "clip.anim",      "godot3.tres",
                                       "godot4.tscn",   "sheet.css",      "motion.tokens",  "lottie.json",
                                       "table.csv",     "theme.scss",     "resolver.json5", "animator.xml",
                                       "animation.tres"};

// With a byte-order mark, and CRLF.
static Text widened(const char *text, size_t width, bool big_endian) {
    Text wide = {0};
    for (size_t i = 0; i <= strlen(text); i++) {
        const uint32_t units[] = {'\r', i == 0 ? 0xFEFF : (uint32_t)text[i - 1]};
        for (size_t u = units[1] != '\n'; u < 2; u++)
            for (size_t k = 0; k < width; k++)
                text_append_bytes(&wide, &(char){(char)(units[u] >> 8 * (big_endian ? width - 1 - k : k))},
                                  1);
    }
    return wide;
}

TEST(the_kind_and_encoding_are_told_by_the_contents) {
    static const size_t counts[COUNT_OF(FIXTURES)] = {2, 2, 3, 1, 1, 4, 4, 4, 1, 10, 7, 3, 7};
    for (size_t i = 0; i < COUNT_OF(FIXTURES); i++) {
        Import plain = must_import("a", fixture(FIXTURES[i]), false, counts[i]), import;
        for (size_t form = 0; form < 4; form++) {
            Text wide = widened(fixture(FIXTURES[i]), form < 2 ? 2 : 4, form % 2);
            assert_true(import_bytes("a.txt", wide.bytes, wide.length, false, &import, NULL));
            assert_int_equal(import.curves.count, counts[i]);
            assert_string_equal(import.curves.items[0].text, plain.curves.items[0].text);
            assert_string_equal(text_of(&import.notes), text_of(&plain.notes));
            import_free(&import);
            text_free(&wide);
        }
        import_free(&plain);
    }
}

// Cancelling leaks nothing, which the sanitizers check.
static void check_in_steps(const char *name, const Text *file, size_t least_steps) {
    Import whole, stepped;
    assert_true(import_bytes(name, file->bytes, file->length, false, &whole, NULL));
    ImportJob *job = import_begin(name, file->bytes, file->length, (ImportOptions){0});
    size_t steps = 0;
    for (double progress = 0; progress < 1; steps++) {
        const double next = import_step(job, file->length / 50);
        assert_true(next >= progress && next <= 1);
        progress = next;
    }
    assert_in_range(steps, least_steps, 2000);
    assert_true(import_finish(job, &stepped, NULL));
    assert_int_equal(stepped.curves.count, whole.curves.count);
    for (size_t i = 0; i < whole.curves.count; i++)
        assert_string_equal(stepped.curves.items[i].text, whole.curves.items[i].text);
    for (size_t stop = 0; stop < steps; stop += 1 + steps / 8) {
        job = import_begin(name, file->bytes, file->length, (ImportOptions){0});
        for (size_t i = 0; i < stop; i++)
            import_step(job, file->length / 50);
        import_cancel(job);
    }
    import_free(&whole);
    import_free(&stepped);
}

TEST(an_import_can_be_done_in_steps_and_cancelled_at_any) {
    for (size_t i = 0; i < COUNT_OF(FIXTURES); i++)
        check_in_steps(FIXTURES[i], fixture_bytes(FIXTURES[i]), 2);
    check_in_steps("two.lottie", fixture_bytes("two.lottie"), 5);
    // Even one list of keys is read a part at a time.
    Text text = {0};
    text_set(&text, "{\"fr\": 30, \"layers\": [{\"ks\": {\"o\": {\"k\": [");
    for (int i = 0; i < 2000; i++)
        text_append_format(&text,
                           "{\"t\": %d, \"o\": {\"x\": 0.4, \"y\": 0}, \"i\": {\"x\": 0.2, \"y\": 1}},", i);
    text_append(&text, "]}}}]}");
    check_in_steps("a.json", &text, 45);
    text_free(&text);
}

TEST(names_are_told_apart) {
    Import import = must_import("a.csv", "t,H\xF6he,H\xF6he,\"a\nb\x1B\"\n0,0,1,2\n1,1,2,3\n", false, 3);
    assert_string_equal(import.curves.items[0].name, "H\u00F6he");
    assert_string_equal(import.curves.items[1].name, "H\u00F6he (2)");
    assert_string_equal(import.curves.items[2].name, "a b");
    import_free(&import);
}

TEST(what_cannot_be_imported_says_why) {
    check_refusal("a.asset", "\0\0\0\0\0\0\0\0\0\0\0\x16\0\0\0\0002021", 20,
                  "a.asset is a binary Unity file");
    check_refusal("a.res", "RSRC\0\0\0\0\4\0", 10, "binary Godot");
    check_refusal("a.css", "a { color: red }", 16, "a.css holds no curve");
    check_refusal("a.doc", "Dear all", 8, "holds no curve");
    check_refusal("a.tres", " \n", 2, "is empty");
    check_refusal("a.json", "{\n\"a\": }", 8, "line 2");
    const char *clip = fixture("clip.anim");
    check_refusal("a.anim", clip, (size_t)(strstr(clip, "value: {x: 4") - clip), "cut short");
    const size_t over = ((size_t)IMPORT_MAX_MIB << 20) + 1;
    char *large = memory_new(over, 1);
    check_refusal("a.csv", large, over, "limit of 64 MiB");
    free(large);
    assert_true(import_knows_extension("a.b/Walk.ANIM"));
    assert_false(import_knows_extension("a.anim/readme"));
    assert_false(import_knows_extension("a.animation"));
}

TEST(the_command_prints_a_line_a_curve) {
    Run run = run_shell("printf 't,a,b\\n0,5,x\\n2,9,1\\n4,13,1\\n' | easel import - --normalize");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out.bytes, "a\tkeys(0 0 1 1, 0.5 0.5 1 1, 1 1 1 1)\nb\tkeys(0 0 0 0, 1 0 0 0)\n");
    assert_contains(run.err.bytes, "easel: skipped 1 cell of column 3");
    run_free(&run);
    run = run_shell("easel import \"$EASEL_SCRATCH/none.css\"");
    assert_int_equal(run.status, 1);
    assert_contains(run.err.bytes, "cannot read");
    run_free(&run);
}

TEST(a_damaged_file_gives_sound_curves_or_a_message) {
    Text text = {0};
    for (uint64_t seed = 0; seed < mutant_count(3000); seed++) {
        const char *whole = fixture(FIXTURES[seed % COUNT_OF(FIXTURES)]);
        text_set(&text, whole);
        mutate(seed, whole, &text);
        Import import;
        Error error = {0};
        if (!import_bytes("a", text.bytes, text.length, seed % 2, &import, &error))
            assert_true(error.message[0] != '\0');
        for (size_t i = 0; i < import.curves.count; i++) {
            const ImportedCurve *imported = &import.curves.items[i];
            Curve *curve = curve_compile(imported->text, NULL, NULL);
            if (!curve || !imported->name[0] || strpbrk(imported->name, "\t\n") ||
                strpbrk(imported->text, "\t\n"))
                fail_msg("%s gave %s: %s", text.bytes, imported->name, imported->text);
            curve_free(curve);
        }
        import_free(&import);
    }
    text_free(&text);
}

TEST(a_token_with_a_mistyped_type_gets_a_note) {
    Import import = must_import("a.json",
                                "{good: {$type: 'cubicBezier', $value: [0.4, 0, 0.2, 1]},"
                                " group: {$type: 'cubicBezeir', pop: {$value: [0.4, 0, 0.3, 1]}},"
                                " ease: {$type: 'curve', $value: [0.4, 0, 0.5, 1]},"
                                " curve: {$type: 'color', $value: [0.4, 0, 0.5, 1]},"
                                " gap: {$type: 'spacing', $value: [0, 1, 0, 1]}}",
                                false, 1);
    assert_string_equal(import.notes.bytes,
                        "skipped group.pop: its type is 'cubicBezeir'; an easing's is cubicBezier\n"
                        "skipped ease: its type is 'curve'; an easing's is cubicBezier\n");
    import_free(&import);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unity_scene_keeps_its_good_curves),
        cmocka_unit_test(a_unity_curve_with_too_many_keys_takes_nothing_else_with_it),
        cmocka_unit_test(the_limit_of_items_in_brackets_counts_every_kind_of_item),
        cmocka_unit_test(a_curve_that_unity_saved_as_json_is_not_taken_for_tokens),
        cmocka_unit_test(unity_presets_are_named_by_position),
        cmocka_unit_test(a_particle_curve_is_scaled_by_its_multiplier),
        cmocka_unit_test(a_clip_gives_a_curve_an_axis_and_twins_once),
        cmocka_unit_test(normalizing_runs_from_0_to_1_or_there_and_back),
        cmocka_unit_test(godot_curves_are_named_for_what_uses_them),
        cmocka_unit_test(godot_animations_give_a_curve_for_each_track_and_axis),
        cmocka_unit_test(text_copied_from_a_page_is_read),
        cmocka_unit_test(style_sheets_resolve_their_variables),
        cmocka_unit_test(a_longhand_after_a_shorthand_overrides_it),
        cmocka_unit_test(a_duration_that_sass_computes_is_left_unknown),
        cmocka_unit_test(a_tokens_duration_may_be_in_quotes),
        cmocka_unit_test(tokens_resolve_their_aliases),
        cmocka_unit_test(lottie_gives_each_pair_of_keys_and_axis),
        cmocka_unit_test(godot_bezier_tracks_play_as_godot_plays_them),
        cmocka_unit_test(godot_value_tracks_follow_their_length_loop_and_interpolation),
        cmocka_unit_test(what_a_particle_system_has_switched_off_is_left_out),
        cmocka_unit_test(sass_maps_and_variables_are_read_as_sass_reads_them),
        cmocka_unit_test(prefixed_copies_of_keyframes_are_left_out),
        cmocka_unit_test(four_bare_numbers_are_an_easing_if_their_name_says_so),
        cmocka_unit_test(token_groups_extend_each_other_and_pointers_have_escapes),
        cmocka_unit_test(a_long_clip_is_read_in_short_steps_and_keeps_its_names_and_lines),
        cmocka_unit_test(a_token_in_another_tools_words_keeps_its_duration_and_its_note),
        cmocka_unit_test(a_resolver_gives_its_default_tokens_and_those_that_a_context_changes),
        cmocka_unit_test(a_token_that_easel_exported_keeps_its_curve_until_it_is_edited),
        cmocka_unit_test(android_interpolators_are_read_wherever_they_stand),
        cmocka_unit_test(a_dotlottie_gives_each_of_its_animations),
        cmocka_unit_test(short_decimals_are_spelt_as_printf_spells_them),
        cmocka_unit_test(when_nothing_imports_every_reason_is_given),
        cmocka_unit_test(the_kind_and_encoding_are_told_by_the_contents),
        cmocka_unit_test(an_import_can_be_done_in_steps_and_cancelled_at_any),
        cmocka_unit_test(names_are_told_apart),
        cmocka_unit_test(what_cannot_be_imported_says_why),
        cmocka_unit_test(the_command_prints_a_line_a_curve),
        cmocka_unit_test(a_damaged_file_gives_sound_curves_or_a_message),
        cmocka_unit_test(a_token_with_a_mistyped_type_gets_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
