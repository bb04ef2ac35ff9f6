// Tables of times and values.
#include "base/maths.h"
#include "base/number.h"
#include "support/check.h"
#include "support/imported.h"
#include "support/program.h"

#include <string.h>

TEST(a_column_that_gives_no_curve_is_named) {
    Import import = must_import("a.csv", "t,y,gap,far,note\n0,0,,3 m,go\n1,1,,4 m,stop\n", false, 1);
    assert_string_equal(import.notes.bytes, "skipped column 3, gap: it has no values\n"
                                            "skipped column 4, far: its cells are not plain numbers\n");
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
        {"time (\u00B5s),height\n0,0\n1000000,1\n2000000,4\n", 2},
        {"time,height\n\u03BCs,m\n0,0\n1000000,1\n2000000,4\n", 2},
        {"time_us,height\n0,0\n1000000,1\n2000000,4\n", 2},
        {"timestampNanos,height\n1700000000000000000,0\n1700000001000000000,1\n1700000002000000000,4\n", 2},
        {"Time [min],height\n0,0\n0.0125,0.5625\n0.025,2.25\n0.05,9\n", 3},
        {"time,height\n2,4\n1.5,2.25\n1,1\n1,1\n0.5,0.25\n0,0\n"},
        {"time,height\n23:59:59,0\n23:59:59.5,0.25\n00:00:00,1\n00:00:01,4\n", 2},
        {"time,height\n11:59:59 PM,0\n12:00:00 AM,1\n12:00:01 AM,4\n", 2},
        {"time,height\n12:59:59 pm,0\n1:00:00 pm,1\n1:00:01 pm,4\n", 2},
        {"seconds,height\n86399,0\n0,1\n1,4\n", 2},
        {"time,height\n59:59,0\n00:00,1\n00:01,4\n", 2},
        {"time,height\n2024-10-27T02:59:59+02:00,0\n2024-10-27T02:00:00+01:00,1\n2024-10-27T02:00:01+01:00,4\n",
         2},
        {"# time (s) height\n0 0\n1 1\n2 4\n", 2},
        {"   time  height\n0   0.0       0\n1   1.0       1\n2   2.0       4\n"},
        {"| time | height |\n|---|---|\n| 0 | 0 |\n| 1 | 1 |\n| 2 | 4 |\n"},
        {"Drop test\ntime height note\n0 0\n1 1 half way there\n2 4\n"},
        {"time,height\n0,0\n0.5,0.250\n1,1.000\n2,4.000\n"},
        {"time,height,note\n0,0,step 1 of 3\n1,1,step 2 of 3\n2,4,step 3 of 3\n"},
        {"time, height, note\n0, 0, step 1 of 3\n1, 1, step 2 of 3\n2, 4, step 3 of 3\n"},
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
    check_fit("sin(40t)", 240, 0, 30, 0.004);
    check_fit("sin(40t)", 60, 0, 61, 1e-9); // too few rows a swing to leave any out
    check_fit("smoothstep", 2000, 0.02, 5, 0.03);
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

static Text table_of(const double *times, const double *values, size_t count) {
    Text table = {0};
    text_set(&table, "time,y\n");
    for (size_t i = 0; i < count; i++)
        text_append_format(&table, "%s,%s\n", number_exact(times[i]).text, number_exact(values[i]).text);
    return table;
}

// Holds, small steps and leaps, at uneven times. Short tables are met exactly, and long ones within 0.002 of
// the range.
TEST(a_rising_table_holds_between_its_rows) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        double times[60] = {0}, values[60] = {0};
        const size_t count = 3 + seed % 57;
        for (size_t i = 1; i < count; i++) {
            times[i] = times[i - 1] + ceil(20 * random_unit(seed, 2 * i)) / 8;
            values[i] = values[i - 1] + floor(100 * pow(random_unit(seed, 2 * i + 1), 6)) + (i == 1);
        }
        Text table = table_of(times, values, count);
        Import import = must_import("a.csv", table.bytes, false, 1);
        Curve *curve = must_compile(import.curves.items[0].text);
        const double top = values[count - 1],
                     slack = count <= 25 ? 1e-9 : 1.5 * import.curves.items[0].fit_error + 0.002 * top;
        for (size_t i = 0; i + 1 < count; i++) {
            assert_near(curve_value(curve, times[i]), values[i], slack);
            for (int k = 1; k < 16; k++) {
                const double value = curve_value(curve, lerp(times[i], times[i + 1], k / 16.0));
                assert_near(value, clamp(value, values[i], values[i + 1]), slack);
                assert_near(value, clamp(value, 0, top), 1e-4 * top);
            }
        }
        curve_free(curve);
        import_free(&import);
        text_free(&table);
    }
}

TEST(a_clean_shake_is_kept_and_smoothing_is_reported) {
    double times[91], shake[91], noisy[91];
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        times[i] = (double)i / 30;
        noisy[i] = times[i] + 0.1 * random_unit(7, i);
    }
    for (int hertz = 5; hertz <= 15; hertz++) {
        for (size_t i = 0; i < COUNT_OF(times); i++)
            shake[i] = times[i] + 0.3 * exp(-(hertz % 2) * times[i]) * cos(TAU * hertz * times[i]);
        Text table = table_of(times, shake, COUNT_OF(times));
        Import import = must_import("a.csv", table.bytes, false, 1);
        for (size_t i = 0; i < COUNT_OF(times); i++)
            assert_near(value_of(import.curves.items[0].text, times[i]), shake[i],
                        hertz < 10 ? 0.01 : 1e-9 + 0.01 * (hertz % 2));
        import_free(&import);
        text_free(&table);
    }
    Text table = table_of(times, noisy, COUNT_OF(times));
    Import import = must_import("a.csv", table.bytes, false, 1);
    assert_contains(import.notes.bytes, "y was smoothed by up to 0.");
    assert_contains(import.notes.bytes, "--exact");
    assert_true(import.is_approximate);
    import_free(&import);
    assert_true(import_finish(
        import_begin("a.csv", table.bytes, table.length, (ImportOptions){.exact = true}), &import, NULL));
    for (size_t i = 0; i < COUNT_OF(times); i++)
        assert_near(value_of(import.curves.items[0].text, times[i]), noisy[i], 1e-12);
    assert_string_equal(text_of(&import.notes), "");
    import_free(&import);
    text_free(&table);
}

TEST(objects_and_takes_each_get_a_curve) {
    static const struct {
        const char *text, *first, *second, *note;
    } tables[] = {
        {"t,who,y\n0,a,0\n0,b,5\n1,a,1\n1,b,4\n2,a,4\n2,b,3\n", "a/y", "b/y", ""},
        {"t, who, y\n0, a, 0\n0, b, 5\n1, a, 1\n1, b, 4\n2, a, 4\n2, b, 3\n", "a/y", "b/y", ""},
        {"t,k,y\n0,1,0\n0,2,5\n1,1,1\n1,2,4\n2,1,4\n2,2,3\n", "1/y", "2/y", ""},
        {"id,frame,y\n1,0,0\n2,0,5\n1,1,1\n2,1,4\n1,2,4\n2,2,3\n", "1/y", "2/y", ""},
        {"take,step,y\n1,0,0\n1,1,1\n1,2,4\n2,0,5\n2,1,4\n2,2,3\n", "1/y", "2/y", ""},
        {"t,y\n-3,9\n0,0\n1,1\n1.5,2.25\n2,4\n0,5\n1,4\n2,3\n", "y, take 1", "y, take 2",
         "time starts again on line 7, so each take is a curve of its own\n"},
        {"who,t,y\na,0,0\n,1,1\n,2,4\nb,0,5\n,1,4\n,2,3\n", "a/y", "b/y", ""},
        {"t,object,y\n-1,a,0\n0,b,5\n1,a,1\n1.2,b,3.8\n1.4,a,1.96\n1.5,b,3.5\n1.6,a,2.56\n2,b,3\n", "a/y",
         "b/y", ""},
        {"t,y\n0,0\n1,1\n2,4\n0,5\n1,4\n2,3\n", "y, take 1", "y, take 2",
         "time starts again on line 5, so each take is a curve of its own\n"},
        {"t,y\n0,0\n1,1\n2,4\nt,y\n0,5\n2,3\n", "y, take 1", "y, take 2",
         "time starts again on line 6, so each take is a curve of its own\n"},
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Import import = must_import("a.csv", tables[i].text, false, 2);
        assert_string_equal(import.curves.items[0].name, tables[i].first);
        assert_near(value_of(import.curves.items[0].text, 1.6), 2.56, 1e-6);
        check_curve(&import, 1, tables[i].second, "5 - t", 0);
        assert_string_equal(text_of(&import.notes), tables[i].note);
        import_free(&import);
    }
}

TEST(time_that_repeats_or_goes_back_names_its_line) {
    Import import = must_import("a.csv", "time,y\n2,4\n0,0\n1,1\n1.5,2.25\n0.5,0.25\n", false, 1);
    check_curve(&import, 0, "y", "t^2", 0);
    assert_contains(import.notes.bytes, "time goes back on line 3");
    import_free(&import);
    import = must_import("a.csv", "t,x,y\n0,0,0\n1,0,0\n1,1,1\n2,1,1\n", false, 2);
    check_curve(&import, 1, "y", "t >= 1", 0);
    assert_string_equal(import.notes.bytes,
                        "line 4 repeats a time with another value, which is read as a jump\n");
    import_free(&import);
    import = must_import("a.csv", "t,side,y\n0,l,0\n0.1,r,9\n1,l,1\n1.1,r,8\n2,l,2\n2.1,r,7\n", false, 1);
    assert_contains(import.notes.bytes, "the words in column 2 take turns from line 2");
    import_free(&import);
    static const char unnamed[] = "t,y\n0,0\n0,5\n1,1\n1,6\n2,3\n2,7\n";
    check_refusal("a.csv", unnamed, strlen(unnamed), "most times repeat, first on line 3");
}

TEST(aligned_columns_may_have_headings_of_several_words_and_blank_cells) {
    static const char *const tables[] = {
        "Time   Wanted Pos   Actual Pos\n0 5 0\n1 4 1\n2 3 4\n",
        "Run time Wanted Pos Actual Pos\n       0          5          0\n       1                     1\n       2          3          4\n",
        "Time Wanted Pos Actual Pos\n---- ---------- ----------\n0    5          0\n1    4          1\n2    3          4\n",
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Import import = must_import("a.txt", tables[i], false, 2);
        check_curve(&import, 0, "Wanted Pos", "5 - t", 0);
        check_curve(&import, 1, "Actual Pos", "t^2", 0);
        import_free(&import);
    }
    Import import = must_import("a.txt", "Time Wanted Pos Actual Pos\n0 5 0\n1 4 1\n", false, 2);
    assert_string_equal(import.curves.items[0].name, "column 2");
    assert_contains(import.notes.bytes, "line 1 do not line up");
    import_free(&import);
}

TEST(a_point_that_may_part_thousands_is_asked_about) {
    static const char *const ambiguous[] = {"t;y\n0;500\n1;1.200\n", "t\ty\n0\t0\n1\t1.200\n",
                                            "t,y\n0,500\n1,1.200\n"};
    for (size_t i = 0; i < COUNT_OF(ambiguous); i++)
        check_refusal("a.csv", ambiguous[i], strlen(ambiguous[i]), "line 3: the point in 1.200 is ambiguous");
    Run run = run_shell(
        "for mark in point comma; do printf 't;y\\n0;0\\n1;1.200\\n' | easel import - --decimal $mark --exact; done");
    assert_string_equal(run.out.bytes,
                        "y\tkeys(0 0 1.2 1.2, 1 1.2 1.2 1.2)\ny\tkeys(0 0 1200 1200, 1 1200 1200 1200)\n");
    run_free(&run);
    Import import = must_import("a.csv", "t,y\n0,0\n2,2.500\n", false, 1);
    check_curve(&import, 0, "y", "1.25t", 0);
    import_free(&import);
}

TEST(a_unit_of_time_may_have_a_factor) {
    static const char *const tables[] = {
        "Time [1/60 s],y\n0,0\n60,1\n120,4\n",      "t (10 ms),y\n0,0\n100,1\n200,4\n",
        "t (x0.1s),y\n0,0\n10,1\n20,4\n",           "time in 1/30 sec,y\n0,0\n30,1\n60,4\n",
        "time,y\n[1/60 s],[m]\n0,0\n60,1\n120,4\n", "Time 2 (s),y\n0,0\n1,1\n2,4\n",
        "time2_ms,y\n0,0\n1000,1\n2000,4\n"};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Import import = must_import("a.csv", tables[i], false, 1);
        check_curve(&import, 0, "y", "t^2", 2);
        assert_string_equal(text_of(&import.notes), "");
        import_free(&import);
    }
}

TEST(any_other_number_beside_the_unit_gets_a_note) {
    static const char *const headings[] = {"Time [s/60]", "Time (10^-3 s)", "Time (s) [10 ms]",
                                           "Time [1/0 s]", "Time 1/60 s"};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        Text table = {0};
        text_append_format(&table, "%s,y\n0,0\n1,1\n2,4\n", headings[i]);
        Import import = must_import("a.csv", table.bytes, false, 1);
        assert_contains(text_of(&import.notes), headings[i]);
        assert_contains(text_of(&import.notes), "was ignored");
        import_free(&import);
        text_free(&table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_that_gives_no_curve_is_named),
        cmocka_unit_test(tables_come_as_people_save_them),
        cmocka_unit_test(doubtful_tables_are_not_guessed_at),
        cmocka_unit_test(a_recording_is_fitted_to_few_keys),
        cmocka_unit_test(a_table_may_have_empty_cells_past_its_limit_of_columns),
        cmocka_unit_test(a_rising_table_holds_between_its_rows),
        cmocka_unit_test(a_clean_shake_is_kept_and_smoothing_is_reported),
        cmocka_unit_test(objects_and_takes_each_get_a_curve),
        cmocka_unit_test(time_that_repeats_or_goes_back_names_its_line),
        cmocka_unit_test(aligned_columns_may_have_headings_of_several_words_and_blank_cells),
        cmocka_unit_test(a_point_that_may_part_thousands_is_asked_about),
        cmocka_unit_test(a_unit_of_time_may_have_a_factor),
        cmocka_unit_test(any_other_number_beside_the_unit_gets_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
