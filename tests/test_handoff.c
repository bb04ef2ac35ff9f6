// The platforms' targets, and sets of motions. `make test-handoff` runs the exports themselves.
#include "base/maths.h"
#include "base/number.h"
#include "formats/paste.h"
#include "support/check.h"
#include "support/exported.h"
#include "support/program.h"

#include <stdlib.h>
#include <string.h>

static void assert_gives(const char *text, double duration, const char *target, const char *part) {
    Export export = must_export(text, target, (ExportOptions){"slide in", .duration = duration});
    assert_contains(export.text.bytes, part);
    export_free(&export);
}

static void assert_prints(const char *command, const char *part) {
    Run run = run_shell("cd \"$EASEL_SCRATCH\" && %s 2>&1", command);
    assert_contains(text_of(&run.out), part);
    run_free(&run);
}

TEST(a_bezier_leaves_as_a_bezier_with_its_duration) {
    static const char *const rows[][2] = {
        {"css-variables", "--ease-slide-in: cubic-bezier(0.1, 0.8, 0.2, 1);\n  --duration-slide-in: 280ms;"},
        {"tailwind", "--transition-duration-slide-in: 280ms;"},
        {"motion", "export const slideIn = { duration: 0.28, ease: [0.1, 0.8, 0.2, 1] };"},
        {"react-spring", "{ duration: 280, easing: cubicBezier(0.1, 0.8, 0.2, 1) }"},
        {"reanimated", "{ duration: 280, easing: Easing.bezier(0.1, 0.8, 0.2, 1) }"},
        {"swiftui", "static let slideIn = Animation.timingCurve(0.1, 0.8, 0.2, 1, duration: 0.28)"},
        {"compose", "tween(durationMillis = 280, easing = CubicBezierEasing(0.1f, 0.8f, 0.2f, 1f))"},
        {"flutter", "(duration: Duration(milliseconds: 280), curve: Cubic(0.1, 0.8, 0.2, 1))"},
        {"figma", "Custom bezier: 0.1, 0.8, 0.2, 1\n  Duration: 280ms"},
        // A slope of 8 times a mean speed of 100/0.28.
        {"after-effects", "speed 2857.14, influence 10%"},
        {"after-effects", "speed 0, influence 80%"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_gives("cubic-bezier(0.1, 0.8, 0.2, 1)", 0.28, rows[i][0], rows[i][1]);
}

TEST(a_bezier_stays_one_where_it_is_vertical) {
    static const double times[] = {0, 0.4, 0.9, 1}, values[] = {-0.6, 0.2, 1.5};
    for (size_t i = 0; i < 144; i++) {
        Text text = {0};
        text_append_format(&text, "cubic-bezier(%s, %s, %s, %s)", number_exact(times[i % 4]).text,
                           number_exact(values[i / 4 % 3]).text, number_exact(times[i / 12 % 4]).text,
                           number_exact(values[i / 48]).text);
        assert_gives(text.bytes, 1, "swiftui", ".timingCurve(");
        text_free(&text);
    }
}

// Its omega is 10 and its zeta 0.6. The duration is the slide's, which does not stretch a spring.
TEST(a_spring_leaves_in_the_platforms_own_terms) {
    static const char *const rows[][2] = {
        {"motion", "{ type: \"spring\", stiffness: 200, damping: 24, mass: 2 }"},
        {"react-spring", "{ tension: 200, friction: 24, mass: 2 }"},
        {"reanimated", "{ stiffness: 200, damping: 24, mass: 2 }"},
        {"swiftui", "Animation.spring(duration: 0.628319, bounce: 0.4)"},
        {"compose", "spring(dampingRatio = 0.6f, stiffness = 100f)"},
        {"flutter", "SpringDescription(mass: 1, stiffness: 100, damping: 12)"},
        {"figma", "Stiffness: 200\n  Damping: 24\n  Mass: 2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_gives("spring(200, 24, 2)", 5, rows[i][0], rows[i][1]);
    assert_gives("spring(200, 24, 2, 5)", 0, "react-spring", "velocity: 0.005 }");
    assert_gives("spring(200, 24, 2, 5)", 0, "swiftui", "initialVelocity: 5)");
}

TEST(a_spring_keeps_its_speed_unless_it_is_stretched_on_purpose) {
    assert_prints("easel export 'spring(duration=0.5, bounce=0.2)' --to css-variables", ": 674ms;");
    assert_prints("easel export 'spring(duration=0.5, bounce=0.2)' --to css", "play it for 674 ms");
    Run run = run_shell("easel export 'spring(duration=0.5, bounce=0.2)' --to swiftui --duration 1.348");
    assert_near(strtod(strstr(run.out.bytes, "(duration: ") + strlen("(duration: "), NULL), 1, 0.001);
    assert_contains(run.out.bytes, "bounce: 0.2)");
    assert_contains(run.out.bytes, "Stretched to settle in 1348 ms, and not in its own 674.");
    run_free(&run);
    run = run_shell("easel export 'spring(duration=0.5, bounce=0.2)' --to swiftui --duration 0.674");
    assert_true(run.status == 0 && !strstr(run.out.bytes, "Stretched"));
    run_free(&run);
}

TEST(what_a_platforms_spring_cannot_play_is_a_timed_curve_and_says_so) {
    assert_gives("spring(zeta=2, omega=20)", 0, "reanimated", "has no over-damped spring");
    assert_gives("spring(zeta=2, omega=20)", 0, "reanimated", "easing: linearStops(");
    assert_gives("wobbly(t^2)", 0, "motion", "ease: linearStops(");
    assert_gives("spring(200, 24, 2, 5)", 0, "figma", "as its spring starts at rest");
    assert_gives("easeOutBounce", 1, "figma", "as its nearest Bézier");
    assert_gives("shake", 0, "swiftui", "it ends at 0");
    assert_gives("smoothstep", 0, "motion", "it has no duration, so it is given 300 ms");
}

TEST(a_snippet_is_the_constant_alone_unless_it_needs_a_helper) {
    Curve *bezier = must_compile("ease"), *bounce = must_compile("easeOutBounce");
    ExportSource source = {bezier, "ease", "enter", 0.32};
    const ExportRequest request = {&source, 1, .is_snippet = true};
    Export export;
    assert_true(export_run(export_target_find("swiftui"), &request, &export, NULL));
    assert_string_equal(export.text.bytes,
                        "static let enter = Animation.timingCurve(0.25, 0.1, 0.25, 1, duration: 0.32)\n");
    export_free(&export);
    source.curve = bounce;
    assert_true(export_run(export_target_find("swiftui"), &request, &export, NULL));
    assert_contains(export.text.bytes, "enum Motion {");
    assert_contains(export.text.bytes, "struct LinearStops");
    export_free(&export);
    curve_free(bezier);
    curve_free(bounce);
}

// Returns how many faults it printed.
static int paste_back(const ExportTarget *target, const char *text, bool is_snippet) {
    Curve *curve = must_compile(text);
    const ExportSource source = {curve, text, "slide in", 0.28};
    Export export;
    assert_true(export_run(target,
                           &(ExportRequest){&source, 1, .with_duration = true, .is_snippet = is_snippet},
                           &export, NULL));
    Pasted pasted = {0};
    Error error = {0};
    Curve *back =
        paste_read(export.text.bytes, NULL, &pasted, &error) ? must_compile(pasted.text.bytes) : NULL;
    double gap = 0;
    for (int i = 0; back && i < 97; i++)
        gap = fmax(gap, fabs(curve_value(back, (i + 0.37) / 97) - curve_value(curve, (i + 0.37) / 97)));
    const double seconds = pasted.duration > 0 || !back ? pasted.duration : back->natural_duration;
    const bool is_same = back && gap <= export.worst_error * export.travel + 1e-6 &&
                         fabs(seconds - export_duration(&source)) <= 0.001;
    if (!is_same)
        print_error("%s as a %s of %s: %.100s, %s s%s\n", text, is_snippet ? "snippet" : "file", target->name,
                    back ? pasted.text.bytes : error.message, number_exact(seconds).text, pasted.note);
    pasted_free(&pasted);
    export_free(&export);
    curve_free(back);
    curve_free(curve);
    return !is_same;
}

TEST(what_a_toolkit_is_given_pastes_back_as_the_same_motion) {
    static const char *const targets[] = {"css",          "css-variables", "tailwind", "motion",
                                          "react-spring", "reanimated",    "swiftui",  "compose",
                                          "flutter",      "tokens"};
    static const char *const texts[] = {"cubic-bezier(0.1, 0.8, 0.2, 1.3)",
                                        "spring(260, 18)",
                                        "spring(200, 24, 2)",
                                        "spring(200, 24, 2, 5)",
                                        "spring(zeta=2, omega=20)",
                                        "easeOutBounce",
                                        "steps(3)"};
    int faults = 0;
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        for (size_t k = 0; k < 2 * COUNT_OF(texts); k++)
            faults += paste_back(export_target_find(targets[i]), texts[k / 2], k % 2);
    assert_int_equal(faults, 0);
}

static Export export_named(const char *target, const char *const *names, size_t count) {
    Curve *curve = must_compile("smoothstop2");
    ExportSource sources[8];
    for (size_t i = 0; i < count; i++)
        sources[i] = (ExportSource){curve, "smoothstop2", names[i], 0.125 * (double)(i + 1)};
    const ExportRequest request = {sources, count, .with_duration = true, .comments_duration = true};
    Export export;
    assert_true(export_run(export_target_find(target), &request, &export, NULL));
    curve_free(curve);
    return export;
}

TEST(names_stay_text_and_become_legal_identifiers_that_differ) {
    static const char *const names[] = {"slide in", "slide-in", "class", "*/ </style>\nx", "入場", "退場"};
    Export export = export_named("motion", names, COUNT_OF(names));
    static const char *const constants[] = {
        "slideIn =", "slideIn2 =", "classCurve =", "custom =", "custom2 ="};
    for (size_t i = 0; i < COUNT_OF(constants); i++)
        assert_int_equal(occurrences(export.text.bytes, constants[i]), 1);
    assert_contains(export.text.bytes, "// 入場: ");
    assert_null(strstr(export.text.bytes, "\nx"));
    export_free(&export);
    export = export_named("css-variables", names, COUNT_OF(names));
    assert_int_equal(occurrences(export.text.bytes, "*/"), occurrences(export.text.bytes, "*/\n"));
    assert_null(strstr(export.text.bytes, "</style"));
    export_free(&export);
}

TEST(every_target_writes_a_whole_set_with_names_and_durations) {
    static const char *const names[] = {"enter", "leave", "toast"};
    for (size_t i = 0; i < export_target_count(); i++) {
        const char *target = export_target_at(i)->name;
        Export export = export_named(target, names, COUNT_OF(names));
        assert_contains(export.text.bytes, "nter");
        assert_contains(export.text.bytes, "oast");
        if (strcmp(target, "unity-curves") == 0)
            assert_contains(export.verdict, "no durations");
        else
            assert_contains(export.text.bytes, "375");
        export_free(&export);
    }
}

TEST(the_command_takes_a_file_that_can_be_imported) {
    file_holding(
        "set.tokens.json",
        "{\"enter\": {\"$type\": \"transition\", \"$value\": {\"duration\": \"320ms\", \"timingFunction\": [0, 0, 0.2, 1]}},"
        " \"exit\": {\"$type\": \"transition\", \"$value\": {\"duration\": \"150ms\", \"timingFunction\": [0.4, 0, 1, 1]}}}");
    assert_prints("easel export set.tokens.json --to motion",
                  "enter = { duration: 0.32, ease: [0, 0, 0.2, 1] }");
    assert_prints("easel export set.tokens.json --to motion",
                  "exit = { duration: 0.15, ease: [0.4, 0, 1, 1] }");
    assert_prints("easel export set.tokens.json --to motion --only exit | grep -c const", "1");
    assert_prints("easel export set.tokens.json --to motion --only exot", "did you mean 'exit'");
    assert_prints("easel export set.tokens.json --to motion --name x", "--name is for one motion");
    assert_prints("easel export set.tokens.json ease --to motion", "but not both");
    assert_prints("easel export absent.tokens.json --to motion", "cannot read absent.tokens.json");
}

TEST(the_command_takes_a_documents_set) {
    file_holding(
        "set.easel",
        "easel: 2\nslides:\n"
        "  - curves: [{name: slide in, curve: ease-out, duration: 280ms}, t]\n"
        "  - curves: [{name: drawer, curve: 'spring(260, 18)'}, {name: half, curve: 'mix(t, ease, w)'}]\n");
    assert_prints("easel export set.easel --to motion",
                  "slideIn = { duration: 0.28, ease: [0, 0, 0.58, 1] }");
    assert_prints("easel export set.easel --to motion",
                  "drawer = { type: \"spring\", stiffness: 260, damping: 18, mass: 1 }");
    assert_prints("easel export set.easel --to motion", "1 curve with no name");
    assert_prints("easel export set.easel --to css --only half --w 1", "  ease;");
    file_holding("plain.easel", "easel: 1\nslides:\n  - curves: [easeOutBack, t^2]\n");
    assert_prints("easel export plain.easel --to css-variables", "--duration-out-back: 1200ms");
    file_holding("clash.easel",
                 "easel: 2\nslides:\n  - curves: [{name: a, curve: t}, {name: a, curve: ease}]\n");
    assert_prints("easel export clash.easel --to motion", "two motions are named 'a'");
}

TEST(a_set_loses_nothing_on_its_way_through_tokens) {
    file_holding("whole.easel", "easel: 2\nslides:\n  - curves:\n"
                                "    - {name: '$slide.in {é}', curve: 'easeOutBounce(2)', duration: 280ms}\n"
                                "    - {name: drawer, curve: 'spring(260, 18)'}\n"
                                "    - {name: slow drawer, curve: 'spring(260, 18)', duration: 2s}\n"
                                "    - {name: between, curve: 'mix(A, ease, w)', duration: 90ms}\n");
    assert_prints(
        "easel export whole.easel --to tokens -o whole.tokens.json && easel export whole.easel --to motion -o a.js && "
        "easel export whole.tokens.json --to motion -o b.js && cmp a.js b.js && cat b.js",
        "// $slide.in {é}: easeOutBounce(2)");
}

// The values are those of each system's own tokens.
TEST(the_catalogue_has_the_design_systems_with_their_durations) {
    assert_gives("material-standard", 0, "motion", "duration: 0.3, ease: [0.2, 0, 0, 1]");
    assert_gives("material-spatial", 0, "compose", "dampingRatio = 0.9f, stiffness = 700f");
    assert_gives("apple-snappy", 0, "swiftui", "spring(duration: 0.5, bounce: 0.15)");
    assert_gives("carbon-entrance", 0, "motion", "duration: 0.11, ease: [0, 0, 0.38, 0.9]");
    assert_gives("fluent-easy-ease", 0, "figma", "0.33, 0, 0.67, 1");
    assert_gives("figma-bouncy", 0, "figma", "Stiffness: 600\n  Damping: 15");
    // Android's path, halfway along each of its two Béziers.
    assert_near(value_of("material-emphasized", (3 * 0.05 + 3 * 0.133333 + 0.166666) / 8),
                (3 * 0.06 + 0.4) / 8, 1e-5);
    assert_near(value_of("material-emphasized", (0.166666 + 3 * 0.208333 + 3 * 0.25 + 1) / 8),
                (0.4 + 3 * 0.82 + 4) / 8, 1e-5);
}

TEST(shakes_swing_to_both_sides_and_come_back) {
    static const char *const shakes[] = {"shake", "shake-no", "shake-camera", "shake-rumble"};
    for (size_t i = 0; i < COUNT_OF(shakes); i++) {
        Curve *curve = must_compile(shakes[i]);
        double low = 0, high = 0;
        for (int k = 0; k <= 1000; k++) {
            low = fmin(low, curve_value(curve, k / 1000.0));
            high = fmax(high, curve_value(curve, k / 1000.0));
        }
        assert_true(low >= -1 && low < -0.3 && high > 0.3 && high <= 1);
        assert_true(curve_value(curve, 0) == 0 && curve_value(curve, 1) == 0);
        curve_free(curve);
    }
}

TEST(an_option_that_the_file_has_no_use_for_gets_a_note) {
    file_holding("one.css", ":root { --ease-pop: ease-in }");
    file_holding("one.easel", "easel: 1\nslides:\n  - curves: [ease-in]\n");
    assert_prints("easel export one.css --to css --slide 2", "--slide was ignored: one.css has no slides");
    assert_prints("easel export one.easel --to css --normalize", "--normalize was ignored");
    assert_prints("easel export one.easel --to css --normalize && echo succeeded", "succeeded");
    assert_prints("(easel export one.css --to css --normalize; easel export one.easel --to css --slide 1)"
                  " 2>&1 | grep -c ignored | sed 's/.*/& notes/'",
                  "0 notes");
}

TEST(rescaled_time_is_reported_for_a_later_curve_of_a_set) {
    assert_prints("easel export ease 'keys(0 0, 3 1)' --to css-variables",
                  "time 0..3 became 0..1 in curve 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bezier_leaves_as_a_bezier_with_its_duration),
        cmocka_unit_test(a_bezier_stays_one_where_it_is_vertical),
        cmocka_unit_test(a_spring_leaves_in_the_platforms_own_terms),
        cmocka_unit_test(a_spring_keeps_its_speed_unless_it_is_stretched_on_purpose),
        cmocka_unit_test(what_a_platforms_spring_cannot_play_is_a_timed_curve_and_says_so),
        cmocka_unit_test(a_snippet_is_the_constant_alone_unless_it_needs_a_helper),
        cmocka_unit_test(what_a_toolkit_is_given_pastes_back_as_the_same_motion),
        cmocka_unit_test(names_stay_text_and_become_legal_identifiers_that_differ),
        cmocka_unit_test(every_target_writes_a_whole_set_with_names_and_durations),
        cmocka_unit_test(the_command_takes_a_file_that_can_be_imported),
        cmocka_unit_test(the_command_takes_a_documents_set),
        cmocka_unit_test(a_set_loses_nothing_on_its_way_through_tokens),
        cmocka_unit_test(the_catalogue_has_the_design_systems_with_their_durations),
        cmocka_unit_test(shakes_swing_to_both_sides_and_come_back),
        cmocka_unit_test(an_option_that_the_file_has_no_use_for_gets_a_note),
        cmocka_unit_test(rescaled_time_is_reported_for_a_later_curve_of_a_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
