// The importers. The files in tests/fixtures/import hold curves whose formulas are known, such as t^2 by its
// end slopes.
#include "base/maths.h"
#include "base/number.h"
#include "formats/import.h"
#include "os/file.h"
#include "support/check.h"
#include "support/mutate.h"
#include "support/program.h"

#include <stdlib.h>
#include <string.h>

#define STANDARD "cubic-bezier(0.4, 0, 0.2, 1)"

// It lasts until the next call.
static const char *fixture(const char *name) {
    static Text contents, path;
    text_clear(&contents);
    text_set(&path, "tests/fixtures/import/");
    text_append(&path, name);
    assert_true(file_read(path.bytes, 1, &contents, NULL));
    return contents.bytes;
}

static Import must_import(const char *name, const char *text, bool normalize, size_t count) {
    Import import;
    Error error;
    if (!import_bytes(name, text, strlen(text), normalize, &import, &error))
        fail_msg("%s: %s", text, error.message);
    if (import.curves.count != count)
        fail_msg("%s gave %zu curves; %s", text, import.curves.count, text_of(&import.notes));
    return import;
}

static void check_curve(const Import *import, size_t index, const char *name, const char *means,
                        double duration) {
    static const double times[] = {0, 0.13, 0.48, 0.77, 1, 1.6};
    const ImportedCurve *curve = &import->curves.items[index];
    assert_string_equal(curve->name, name);
    for (size_t i = 0; i < COUNT_OF(times); i++)
        check_near(value_of(curve->text, times[i]), value_of(means, times[i]), 1e-6, curve->text, __FILE__,
                   __LINE__);
    assert_near(curve->duration, duration, 1e-12);
}

static void check_refusal(const char *name, const char *bytes, size_t length, const char *says) {
    Import import;
    Error error;
    assert_false(import_bytes(name, bytes, length, false, &import, &error));
    assert_contains(error.message, says);
    assert_null(import.curves.items);
}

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
    Import import = must_import("a.tres", fixture("animation.tres"), false, 6);
    check_curve(&import, 0, "hop/Ball:rotation", "10*(t/2 | " STANDARD ")", 2);
    check_curve(&import, 2, "hop/Ball:position:x", "t < 1.5 ? min(2t, 2) : 7", 1.5);
    check_curve(&import, 3, "hop/Ball:position:y", "t < 1.5 ? max(4 - 4t, 0) : 1", 1.5);
    check_curve(&import, 4, "hop/Ball:frame", "t < 0.5 ? 0 : 3", 1);
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        assert_near(value_of(import.curves.items[1].text, times[i]), upright[i], 1e-5);
        assert_near(value_of(import.curves.items[5].text, times[i]), eased[i], 0.002);
    }
    assert_contains(import.notes.bytes, "Ball:smooth: cubic");
    assert_contains(import.notes.bytes, "Ball:visible: its values are not");
    assert_contains(import.notes.bytes, "hop/Ball: only value and");
    import_free(&import);

    import = must_import("a.tscn",
                         "[sub_resource type=\"Animation\" id=\"a\"]\ntracks/0/type = \"value\"\n"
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

TEST(a_column_that_gives_no_curve_is_named) {
    Import import = must_import("a.csv", "t,y,gap,far,note\n0,0,,3 m,go\n1,1,,4 m,stop\n", false, 1);
    assert_string_equal(import.notes.bytes, "skipped column 3, gap: it has no values\n"
                                            "skipped column 4, far: its cells are not plain numbers\n");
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

TEST(tables_come_as_people_save_them) {
    const struct {
        const char *text;
        double duration;
    } tables[] = {
        {fixture("table.csv")},
        {"Drop test 3\r\n\r\ntime;height\r\n0;0\r\n0,5;0,25\r\n;\r\n1;1\r\n1,5;2,25\r\n2;4\r\n"},
        {"sep=,\n\"time\",\"height\"\n\"0\",\"0\"\n\"0,5\",\"0,25\"\n\"1\",\"1\"\n\"1,5\",\"2,25\"\n\"2\",\"4\""},
        {"frame\theight\tTime (ms)\tnote\n1\t0\t0\tgo\n2\t25%\t500\t\n3\t1\t1000\n4\t2.25\t1500\n5\t4\t2000\n",
         2},
        {"# logged\ntime  height\n0:00.0  0\n0:00.5  0.25\n0:01.0  1\n0:01.5  2.25\n0:02.0  4\n", 2},
        {"time height\n0,0 0,0\n0,5 0,25\n1,0 1,0\n1,5 2,25\n2,0 4,0\n"},
        {"timestamp,height\n2024-02-29T23:59:59Z,0\n2024-02-29 23:59:59.5,0.25\n2024-03-01T00:00:00Z,1\n2024-03-01T00:00:01Z,4",
         2},
        {"time,height\nms,m\n0,0\n500,0.25\n1000,1\n2000,4\n", 2},
        {"time,height\n2,4\n0,0\n1,1\n1.5,2.25\n0.5,0.25\n"},
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Import import = must_import("a.CSV", tables[i].text, false, 1);
        check_curve(&import, 0, "height", "t^2", tables[i].duration);
        assert_string_equal(text_of(&import.notes), "");
        import_free(&import);
    }
}

TEST(doubtful_tables_are_not_guessed_at) {
    Import import = must_import("a.csv", "t,y\n-1,n/a\n0,0\n1,1\n,7\n2,2\n", false, 1);
    check_curve(&import, 0, "y", "t", 0);
    assert_contains(import.notes.bytes, "column 1: not a number, first on line 5");
    assert_contains(import.notes.bytes, "column 2: not a number, first on line 2");
    import_free(&import);
    static const char thousands[] = "t;y\n0;0\n1;1,250\n2;2,500\n",
                      commas[] = "0,1\n0,2\n0,4\n0,7\n0,9\n1,0\n";
    check_refusal("a.csv", thousands, strlen(thousands), "line 3: the comma in 1,250");
    static const char dates[] = "time,x,y\nMon,0,0\nTue,1,2\nWed,2,3\n";
    check_refusal("a.csv", dates, strlen(dates), "times in column 1");
    check_refusal("a.csv", commas, strlen(commas), "decimal points");
}

// Fits samples of a curve, with even noise of up to `noise`, and holds the result to the curve itself.
static void check_fit(const char *text, int count, double noise, size_t most_keys, double tolerance) {
    Curve *truth = must_compile(text);
    Text table = {0};
    for (int i = 0; i <= count; i++) {
        const double t = (double)i / count,
                     value = curve_value(truth, t) + noise * (2 * random_unit(1, (uint64_t)i) - 1);
        text_append_format(&table, "%s,%s\n", number_exact(t).text, number_exact(value).text);
    }
    Import import = must_import("a.csv", table.bytes, false, 1);
    Curve *fitted = must_compile(import.curves.items[0].text);
    size_t keys = 1;
    for (const char *at = import.curves.items[0].text; *at; at++)
        keys += *at == ',';
    assert_in_range(keys, 2, most_keys);
    double worst = 0;
    for (int i = 0; i <= count; i++)
        worst =
            fmax(worst, fabs(curve_value(fitted, (double)i / count) - curve_value(truth, (double)i / count)));
    check_near(worst, 0, tolerance, text, __FILE__, __LINE__);
    assert_near(import.curves.items[0].fit_error, worst, noise + 1e-9);
    curve_free(truth);
    curve_free(fitted);
    import_free(&import);
    text_free(&table);
}

// The tolerance is 0.002 of the range. A cubic takes 2 keys, four parabolas 5, and a staircase 2 a step.
TEST(a_recording_is_fitted_to_few_keys) {
    check_fit("easeOutBack", 100, 0, 2, 1e-4);
    check_fit("easeOutBounce", 1000, 0, 8, 0.002);
    check_fit("steps(4)", 1000, 0, 10, 0.002);
    check_fit("sin(40t)", 60, 0, 30, 0.004);
    check_fit("smoothstep", 2000, 0.02, 5, 0.03);
}

static const char *const FIXTURES[] = {"scene.unity",   "presets.curves", "clip.anim",
                                       "godot3.tres",   "godot4.tscn",    "sheet.css",
                                       "motion.tokens", "lottie.json",    "table.csv"};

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
    static const size_t counts[COUNT_OF(FIXTURES)] = {2, 2, 3, 1, 1, 4, 4, 4, 1};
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

TEST(a_table_may_have_empty_cells_past_its_limit_of_columns) {
    Text table = {0};
    text_set(&table, "0,0\n1,1\n2,2");
    for (int i = 0; i < 2000; i++)
        text_append(&table, ",");
    Import import = must_import("a.csv", table.bytes, false, 1);
    import_free(&import);
    text_append(&table, "7");
    check_refusal("a.csv", table.bytes, table.length, "line 3 is over the limit of 1,024 columns");
    text_free(&table);
}

TEST(the_command_prints_a_line_a_curve) {
    Run run = run_shell("printf 't,a,b\\n0,5,x\\n2,9,1\\n4,13,1\\n' | easel import - --normalize");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out.bytes, "a\tkeys(0 0 1 1, 1 1 1 1)\nb\tkeys(0 0 0 0, 1 0 0 0)\n");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unity_scene_keeps_its_good_curves),
        cmocka_unit_test(a_unity_curve_with_too_many_keys_takes_nothing_else_with_it),
        cmocka_unit_test(the_limit_of_items_in_brackets_counts_every_kind_of_item),
        cmocka_unit_test(a_curve_that_unity_saved_as_json_is_not_taken_for_tokens),
        cmocka_unit_test(unity_presets_are_named_by_position),
        cmocka_unit_test(a_clip_gives_a_curve_an_axis_and_twins_once),
        cmocka_unit_test(normalizing_runs_from_0_to_1_or_there_and_back),
        cmocka_unit_test(godot_curves_are_named_for_what_uses_them),
        cmocka_unit_test(a_particle_curve_is_scaled_by_its_multiplier),
        cmocka_unit_test(godot_animations_give_a_curve_for_each_track_and_axis),
        cmocka_unit_test(text_copied_from_a_page_is_read),
        cmocka_unit_test(a_column_that_gives_no_curve_is_named),
        cmocka_unit_test(style_sheets_resolve_their_variables),
        cmocka_unit_test(tokens_resolve_their_aliases),
        cmocka_unit_test(lottie_gives_each_pair_of_keys_and_axis),
        cmocka_unit_test(tables_come_as_people_save_them),
        cmocka_unit_test(doubtful_tables_are_not_guessed_at),
        cmocka_unit_test(a_recording_is_fitted_to_few_keys),
        cmocka_unit_test(the_kind_and_encoding_are_told_by_the_contents),
        cmocka_unit_test(names_are_told_apart),
        cmocka_unit_test(what_cannot_be_imported_says_why),
        cmocka_unit_test(a_table_may_have_empty_cells_past_its_limit_of_columns),
        cmocka_unit_test(the_command_prints_a_line_a_curve),
        cmocka_unit_test(a_damaged_file_gives_sound_curves_or_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
