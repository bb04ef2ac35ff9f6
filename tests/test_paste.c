// What people paste. Each paste is held to a formula worked out from its own tool's definition.
#include "base/maths.h"
#include "formats/paste.h"
#include "support/check.h"
#include "support/mutate.h"
#include "support/program.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *paste, *means;
    double duration;
} Case;

#define OUT_CUBIC "1 - (1 - t)^3"
#define STANDARD "cubic-bezier(0.4, 0, 0.2, 1)"

static const Case NAMES[] = {
    {"ease-out-cubic", OUT_CUBIC},
    {"EASE_OUT_CUBIC", OUT_CUBIC},
    {"Ease Out Cubic", OUT_CUBIC},
    {"Ease.OutCubic", OUT_CUBIC},
    {"cubicOut", OUT_CUBIC},
    {"QEasingCurve::OutCubic", OUT_CUBIC},
    {"Phaser.Math.Easing.Cubic.Out", OUT_CUBIC},
    {"smooth_stop_3", OUT_CUBIC},
    {"https://easings.net/#easeOutCubic", OUT_CUBIC},
    {"tween.set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)", OUT_CUBIC},
    {"Enum.EasingStyle.Cubic, Enum.EasingDirection.Out", OUT_CUBIC},
    {"Easing.out(Easing.cubic)", OUT_CUBIC},
    {"transform.DOMove(p, 1f).SetEase(Ease.OutCubic);", OUT_CUBIC, 1},
    {"d3.easeExpOut", "t < 1 ? 1 - 2^(-10t) : 1"},
    {"easeIn", "cubic-bezier(0.42, 0, 1, 1)"},
    {"backInOut", "in_out(t^2*((1.525*1.70158 + 1)t - 1.525*1.70158))"},
    {"FastOutSlowInEasing", STANDARD},
    {"new DecelerateInterpolator(1.5f)", OUT_CUBIC},
    {"mix(Ease.InQuad, cubicOut(t^2), 0.25f)", "0.75t^2 + 0.25*(1 - (1 - t^2)^3)"},
};

static const Case RENPY[] = {
    {"easein", "sin(pi*t/2)"},
    {"easeout", "1 - cos(pi*t/2)"},
    {"renpy:ease", "(1 - cos(pi*t))/2"},
    {"easein_cubic", OUT_CUBIC},
    {"ease_in_cubic", "t^3"},
    {"ease_quad", "t < 0.5 ? 2t^2 : 1 - 2(1 - t)^2"},
    {"easeout_expo", "2^(10t - 10)"},
    {"easein_expo", "1 - 2^(-10t)"},
    {"ease_back", "in_out(t^2*(2.7015t - 1.7015))"},
    {"easein_elastic", "1 + 2^(-10t)*sin((t - 0.075)*tau/0.3)"},
    {"renpy:pause", "t == 1"},
    {"renpy:instant", "1"},
    {"easein 0.5 xalign 1.0", "sin(pi*t/2)", 0.5},
    {"ease 2.0 alpha 0.0", "(1 - cos(pi*t))/2", 2},
};

static const Case GSAP[] = {
    {"power2.out", OUT_CUBIC},
    {"power2", OUT_CUBIC},
    {"Power1.easeIn", "t^2"},
    {"strong.in", "t^5"},
    {"ease: \"none\",", "t"},
    {"expo.in", "t*2^(10t - 10) + t^6*(1 - t)"},
    {"expo.in(t^2)", "t^2*2^(10t^2 - 10) + t^12*(1 - t^2)"},
    {"back.inOut", "in_out(t^2*(2.70158t - 1.70158))"},
    {"Back.easeIn.config(3)", "t^2*(4t - 3)"},
    {"elastic.out(2, 0.5)", "t < 1 ? 1 + 2*2^(-10t)*sin(tau*t/0.5 - pi/6) : 1"},
    {"elastic(0.5,0.3)", "t < 1 ? 1 + 2^(-10t)*sin(tau*t/0.6 - pi/2) : 1"},
    {"gsap:steps(4)", "min(floor(5t), 4)/4"},
    {"ease: 'steps(4)'", "floor(4t)/4"},
    {"gsap.to(\".a\", {x: 9, duration: 1.5, ease: \"steps(4)\"});", "min(floor(5t), 4)/4", 1.5},
};

static const Case BEZIERS[] = {
    {".4,0,.2,1", STANDARD},
    {"0.4\t0\t0.2\t1", STANDARD},
    {"const standard = [0.4, 0, 0.2, 1] as const;", STANDARD},
    {"cubic-bezier(0.4 0 0.2 1)", STANDARD},
    {"new PathInterpolator(0.4f, 0f, 0.2f, 1f);", STANDARD},
    {"{x1: 0.4, x2: 0.2, y1: 0, y2: 1}", STANDARD},
    {".timingCurve(0.4, 0, 0.2, 1, duration: 0.4)", STANDARD, 0.4},
    {"UICubicTimingParameters(controlPoint1: CGPoint(x: 0.4, y: 0), controlPoint2: CGPoint(x: 0.2, y: 1))",
     STANDARD},
    {"https://cubic-bezier.com/#.4,0,.2,1", STANDARD},
    {"ease-[cubic-bezier(0.4,0,0.2,1)]", STANDARD},
    {"\u201CCubic(0.6,\u00A0\u22120.28, 0.74, 0.05)\u201D", "cubic-bezier(0.6, -0.28, 0.74, 0.05)"},
};

static const Case PATHS[] = {
    {"M0,0 C0.4,0 0.2,1 1,1", STANDARD},
    {"M0,500 C200,500 100,0 500,0", STANDARD},
    {"CustomEase.create(\"a\", \"M0,0 Q0.5,0 1,1\")", "t^2"},
    {"M0,0 Q0.25,1 0.5,1 T1,0", "4t*(1 - t)"},
    {"m0 0 .5.8h.25v-.3L1 1", "t < 0.5 ? 1.6t : t < 0.75 ? 0.8 : 2t - 1"},
    {"M0,0 C0.2,0 0.1,0.5 0.5,0.5 S0.8,1 1,1",
     "then(cubic-bezier(0.4, 0, 0.2, 1), cubic-bezier(0.8, 0, 0.6, 1))"},
    {"M0,0 C0,1 0.25,1 0.5,1 L1,1", "2t | cubic-bezier(0, 1, 0.5, 1)"},
};

static const Case DECLARATIONS[] = {
    {"transition: opacity 300ms cubic-bezier(0.4, 0, 0.2, 1) 1s !important;", STANDARD, 0.3},
    {"--standard: cubic-bezier(0.4, 0, 0.2, 1);", STANDARD},
    {"-webkit-animation: slide-in 1.5s steps(4, end) infinite", "floor(4t)/4", 1.5},
    {"transition: opacity .2s, color 1s linear", "cubic-bezier(0.25, 0.1, 0.25, 1)", 0.2},
    {".a {\r\n  transition-duration: 250ms;\r\n  transition-timing-function: linear(0, 1 50%, 1)\r\n}",
     "min(2t, 1)", 0.25},
    {"{ duration: 400, easing: 'linear', fill: 'forwards' }", "t", 0.4},
    {"transition={{ duration: 0.8, ease: [0.4, 0, 0.2, 1] }}", STANDARD, 0.8},
    {"\"easing\": \"cubic-bezier(0.4, 0, 0.2, 1)\",", STANDARD},
    {"tween(durationMillis = 300, easing = FastOutSlowInEasing)", STANDARD, 0.3},
    {".animation(.linear(duration: 2), value: x)", "t", 2},
    {"--a: linear;\n--b: ease;", "t"},
    {"keys(0 0 step step, 1 1);", "t == 1"},
};

static const Case SPRINGS[] = {
    {"{ type: \"spring\", stiffness: 260, damping: 20 }", "spring(260, 20)"},
    {"config: { mass: 2, tension: 280 }", "spring(280, 26, 2)"},
    {".spring(response: 0.5, dampingFraction: 0.8)", "spring(zeta=0.8, omega=4pi)"},
    {"spring(dampingRatio = 0.5f, stiffness = 400f)", "spring(400, 20)"},
    {".spring(duration: 0.5, bounce: 0.3)", "spring(zeta=0.7, omega=4pi)"},
};

static const Case FORMULAS[] = {
    {"y = 1 - (1 - x)^3", OUT_CUBIC},
    {"1.0f - powf(1.0f - t, 3.0f)", OUT_CUBIC},
    {"return 1 - Math.pow(1 - p, 3);", OUT_CUBIC},
    {"f(u) = 3u\u00B2 \u2212 2u\u00B3", "3t^2 - 2t^3"},
    {"1 \u2212 2\u207B\u00B9\u2070\u1D57", "1 - 2^(-10t)"},
    {"sin(\u03C0t/2)", "sin(pi*t/2)"},
    {"y=\\frac{1}{1+e^{-10\\left(x-0.5\\right)}}", "1/(1 + exp(5 - 10t))"},
    {"return x === 1\n  ? 0\n  : x * x; // quad", "t == 1 ? 0 : t^2"},
    {"Mathf.SmoothStep(0.2f, 0.6f, t)", "0.2 + 0.4*(3t^2 - 2t^3)"},
    {"THREE.MathUtils.smoothstep(t, 0, 2)", "3(t/2)^2 - 2(t/2)^3"},
    {"Mathf.Lerp(0, 2, 2*t)", "min(4t, 2)"},
    {"Mathf.Sign(t) + MathF.Sign(t)", "t > 0 ? 2 : 1"},
    {"fmod(t - 0.5, 0.3)", "abs(t - 0.5) < 0.3 ? t - 0.5 : t - 0.5 - 0.3*sign(t - 0.5)"},
    {"Mathf.PingPong(2*t, 1)", "1 - abs(2t - 1)"},
    {"1 + 3*t % 2^-1 * 4", "1 + 2fract(6t)"},
    {"x => -x % 0.3 + 7%Math.abs(-4) % 2", "1 - 0.3fract(t/0.3)"},
    {"lambda x: -x % 0.3", "0.3fract(-t/0.3)"},
    {"t *= 3; t %= 2; return t;", "2fract(1.5t)"},
    {"transition: top 1s linear(0, 25% 0.5, 0.5 50%75%, 1) !important;", "min(2t, 0.5) + max(2t - 1.5, 0)",
     1},
    {"!(t < 0.5) && !!t ? 2 : !t + 5", "t >= 0.5 ? 2 : t == 0 ? 6 : 5"},
    {"1 if not t < 0.5 and not (t > 0.9 or t < 0) else 0", "t >= 0.5 && t <= 0.9"},
    {"Math.sin(Math.asin(t)) + np.cos(np.arccos(t)) + tanf(atanf(t))", "3t"},
    {"Math.atan2(Math.sin(6*t - 3), Math.cos(6*t - 3)) + atan(1.0, 0.0)", "6t - 3 + pi/2"},
};

#define IN_OUT_QUAD "t < 0.5 ? 2t^2 : 1 - 2(1 - t)^2"

static const Case CODE[] = {
    {"function out(p) { return 1 - cube(1 - p) }\nfunction cube(p) { return p*p*p }", OUT_CUBIC},
    {"function f(currentTime, startValue, changeInValue, duration) {\n currentTime /= duration;\n"
     " return changeInValue*currentTime*currentTime + startValue;\n}",
     "t^2"},
    {"outCubic: t => (--t)*t*t + 1,", OUT_CUBIC},
    {"function f(x: number): number {\n const k = 3, m = 1;\n if (x < 0.5) {\n return k * (x -= m) * x;\n }"
     " else if (x < 0.7) return x;\n else { x *= 2 }\n return x + 1\n}",
     "t < 0.5 ? 3(t - 1)^2 : t < 0.7 ? t : 2t + 1"},
    {"function (t, b, c, d) {\n t /= d/2;\n if (t < 1) return c/2*t*t + b;\n t--;\n return -c/2*(t*(t - 2) - 1) + b;\n};",
     IN_OUT_QUAD},
    {"k => k < 0.5 ? (k *= 2)*k/2 : 1 - 2*(k -= 1)*k", IN_OUT_QUAD},
    {"def f(p, n=2):\n    \"\"\"It's quad.\"\"\"\n    if p < 0.5 and p >= 0:\n        return 2 * p**n\n    elif p > 2:\n"
     "        return 0\n    else:\n        p = 1 - p  # from the end\n    return 1 - 2*p*p\n",
     IN_OUT_QUAD},
    {"lambda t: 2*t*t if t < 0.5 else 1 - 2*np.square(1 - t)", IN_OUT_QUAD},
    {"local function f(t)\n if t < 0.5 then return 2*t*t else return 1 - 2*(1 - t)^2 end\nend\nreturn f",
     IN_OUT_QUAD},
    {"fn f(t: f32) -> f32 { if t < 0.5 { 2.0 * t.powi(2) } else { 1.0 - 2.0 * (1.0 - t).powi(2) } }",
     IN_OUT_QUAD},
    {"public static class E {\n static float Sq(float v) => v*v;\n public static float F(float t) { return Sq(1f - t)*(float)Math.Sqrt(t); }\n}",
     "(1 - t)^2*sqrt(t)"},
    {"static func f(t: float) -> float:\n\tvar w := 1.0 - t\n\treturn 1.0 - w * w * w", OUT_CUBIC},
    // A helper sees the variables around its own text, and not those of its caller.
    {"const n = 2; function p(x) { return x**n } function f(t) { const n = 3; return p(t)*n }", "3t^2"},
    {"const c = 2; const p = x => c*x; const q = c => p(c); const f = t => q(t);", "2t"},
    {"const n = 2; function p(x) { return x**n } function f(t, n = 3) { return p(t)*n }", "3t^2"},
    {"n = 2\ndef p(x):\n    return x**n\ndef f(t):\n    n = 3\n    return p(t)*n", "3t^2"},
    {"let n = 2; function p(x) { return x**n } function f(t) { n = 3; return p(t) }", "t^3"},
    {"function f(t) { const n = 3; const p = x => x**n; return p(t) }", "t^3"},
    {"function f(t) { let a = 1; if (t < 0.5) { let a = 2; a += 1; t *= a } return a*t }",
     "t < 0.5 ? 3t : t"},
    {"function f(t) { var a = 1; if (t < 0.5) { var a = 2 } return a*t }", "t < 0.5 ? 2t : t"},
    {"function f(t) { const x = t*t; this.x = 3; return x }", "t^2"},
    {"float f(float t) { int n = t*3 - 1.5f; return n/3.0f; }", "t <= 1/6 ? -1/3 : t < 5/6 ? 0 : 1/3"},
    {"x => (x*3|0)/3", "floor(3t)/3"},
    {"x => x && Math.pow(2, 10*x - 10)", "t == 0 ? 0 : 2^(10t - 10)"},
    {"x => (x < 0.5 && 2*x) || 0.25", "t > 0 && t < 0.5 ? 2t : 0.25"},
    {"x => x > 0.2 && x < 0.5 || x > 0.9", "(t > 0.2)*(t < 0.5) + (t > 0.9)"},
};

static const Case ENGINES[] = {
    {"UnityEditor.AnimationCurveWrapperJSON:{\"curve\":{\"serializedVersion\":\"2\",\"m_Curve\":["
     "{\"time\":0.0,\"value\":0.0,\"inSlope\":0.0,\"outSlope\":0.0,\"weightedMode\":0,\"inWeight\":0.0,\"outWeight\":0.9},"
     "{\"time\":0.5,\"value\":0.25,\"inSlope\":1.0,\"outSlope\":Infinity},"
     "{\"time\":1.0,\"value\":1.0,\"inSlope\":0.0,\"outSlope\":0.0}],\"m_PreInfinity\":2,\"m_PostInfinity\":2}}",
     "t < 0.5 ? t^2 : t < 1 ? 0.25 : 1"},
    {"new AnimationCurve(new Keyframe(0f, 0f), new Keyframe(1f, 1f, 2f, float.PositiveInfinity));", "t^2"},
    {"AnimationCurve.Linear(0, 1, 1, 3)", "1 + 2t"},
    {"_data = [ Vector2( 0, 0 ), 0.0, 0.0, 0, 0, Vector2( 1, 1 ), 3.0, 0.0, 0, 0 ]", "t^3"},
    {"time\tx\n0\t0\n0.25\t0.0625\n0.5\t0.25\n1\t1\n", "t^2"},
};

static Pasted must_read(const char *text, const CurveContext *context) {
    Pasted pasted;
    Error error;
    if (!paste_read(text, context, &pasted, &error))
        fail_msg("%s: %s", text, error.message);
    return pasted;
}

static void check_cases(const Case *cases, size_t count) {
    static const double times[] = {0, 0.013, 0.23, 0.37, 0.49, 0.58, 0.71, 0.86, 0.97, 1};
    for (size_t i = 0; i < count; i++) {
        Pasted pasted = must_read(cases[i].paste, NULL);
        Curve *curve = curve_compile(pasted.text.bytes, NULL, NULL);
        assert_non_null(curve);
        for (size_t k = 0; k < COUNT_OF(times); k++)
            check_near(curve_value(curve, times[k]), value_of(cases[i].means, times[k]), 1e-7, cases[i].paste,
                       __FILE__, __LINE__);
        check_near(pasted.duration, cases[i].duration, 1e-12, cases[i].paste, __FILE__, __LINE__);
        curve_free(curve);
        pasted_free(&pasted);
    }
}

TEST(names_come_in_any_spelling) {
    check_cases(NAMES, COUNT_OF(NAMES));
}

TEST(renpy_swaps_in_and_out) {
    check_cases(RENPY, COUNT_OF(RENPY));
}

TEST(gsap_keeps_its_own_values) {
    check_cases(GSAP, COUNT_OF(GSAP));
}

TEST(four_numbers_come_in_any_wrapping) {
    check_cases(BEZIERS, COUNT_OF(BEZIERS));
}

TEST(paths_are_exact) {
    check_cases(PATHS, COUNT_OF(PATHS));
}

TEST(declarations_give_their_curve_and_duration) {
    check_cases(DECLARATIONS, COUNT_OF(DECLARATIONS));
}

TEST(formulas_mean_what_they_do_at_home) {
    check_cases(FORMULAS, COUNT_OF(FORMULAS));
}

TEST(code_comes_down_to_one_formula) {
    check_cases(CODE, COUNT_OF(CODE));
}

TEST(engines_and_spreadsheets_paste) {
    check_cases(ENGINES, COUNT_OF(ENGINES));
}

// Motion itself gives omega 19.68 for this pair, where SwiftUI gives 12.57.
TEST(springs_are_their_own_librarys) {
    check_cases(SPRINGS, COUNT_OF(SPRINGS));
    Pasted pasted = must_read("{type: 'spring', duration: 0.5, bounce: 0.3}", NULL);
    assert_contains(pasted.text.bytes, "zeta=0.7, omega=19.679");
    pasted_free(&pasted);
}

TEST(a_handle_may_stick_out_of_its_segment) {
    const double u = 0.4, v = 1 - u;
    const double x = 3 * v * v * u * 0.55 + 3 * v * u * u * 0.25 + u * u * u * 0.5,
                 y = 3 * v * u * u + u * u * u;
    assert_near(value_of("M0,0 C0.55,0 0.25,1 0.5,1 L1,1", x), y, 1e-9);
}

TEST(plain_text_is_left_alone) {
    const char *const texts[] = {" ease-out  -  ease-in /* kept */\n", "steps(4)", "--t",
                                 "smoothstep(0.2, 0.6, t)"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Pasted pasted = must_read(texts[i], NULL);
        assert_string_equal(pasted.text.bytes, texts[i]);
        pasted_free(&pasted);
    }
}

TEST(notes_name_the_penner_curve) {
    static const struct {
        const char *paste, *text, *note;
    } cases[] = {
        {"easein_cubic", "easeOutCubic", "Ren'Py's easein_cubic is easeOutCubic"},
        {"power2.in", "easeInCubic", "GSAP's power2.in is easeInCubic"},
        {"back.inOut(2)", "in_out(easeInBack(2))", "GSAP's back.inOut is its own variant of easeInOutBack"},
        {"Ease.OutCubic", "easeOutCubic", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pasted pasted = must_read(cases[i].paste, NULL);
        assert_string_equal(pasted.text.bytes, cases[i].text);
        assert_string_equal(pasted.note, cases[i].note);
        pasted_free(&pasted);
    }
}

TEST(one_function_among_several_is_named) {
    Pasted pasted = must_read("const slow = t => t*t;\nconst fast = t => t*(2 - t);", NULL);
    assert_string_equal(pasted.note, "the text defines several functions, and only fast was read");
    pasted_free(&pasted);
}

TEST(faults_point_at_the_text_as_typed) {
    static const struct {
        const char *text, *says, *place;
    } faults[] = {
        {"y = \u03C0 \u2212 smoothstpe;", "did you mean smoothstep?", "smoothstpe"},
        {"transition: top 1s cubic-bezier(2, 0, 0, 1);", "0..1", "cubic-bezier(2, 0, 0, 1)"},
        {"t => { const k = q; return Math.pow(t, k) }", "unknown name 'q'", "q"},
        {"0,4 0,2", "decimal comma", "0,4"},
        {"Cubic(0,4; 0; 0,2; 1)", "decimal comma", "0,4"},
        {"transition: top 1s var(--fast)", "variable", "var(--fast)"},
        {"Vector3.Lerp(0, 1, t)", "may not mean", "Vector3.Lerp"},
        {"Rough.easeOut", "unknown name", "Rough.easeOut"},
        {"renpy:easein_cubci", "unknown Ren'Py warper", "easein_cubci"},
        {"smoothstop-3", "unknown name", "smoothstop-3"},
        {"t // 2", "expected", "/"},
        {"def f(t, n=4):\n    return t*n // n", "expected", "/"},
        {"M0,0 L0.8,0.5 L0.2,0.7 L1,1", "turns back", "M0,0 L0.8,0.5 L0.2,0.7 L1,1"},
        {"M0,0 L1,1 Z", "open stroke", "Z"},
        {"t => { for (;;) {} }", "loop", "for"},
        {"if (t < 0.5) return t;", "without returning", ""},
        {"(t, k) => t*k", "no known value", "k"},
        {"t => (t < 0.5 ? (t *= 2) : 1) + t * 1", "no known value", "t"},
        {"{stiffness: 2*k}", "plain number", "stiffness"},
        {"f(t) = f(t)", "200 levels", "f"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const Error error = refusal_of(faults[i].text);
        assert_contains(error.message, faults[i].says);
        assert_int_equal(error.place.length, strlen(faults[i].place));
        assert_memory_equal(faults[i].text + error.place.offset, faults[i].place, error.place.length);
    }
}

TEST(code_that_doubles_without_end_is_refused) {
    Text text = {0};
    for (int i = 0; i < 100; i++)
        text_append(&text, "x = x*x;");
    assert_contains(refusal_of(text.bytes).message, "over the limit");
    text_free(&text);
}

TEST(cards_stay_cards_and_may_be_pastes) {
    const CurveContext cards = {.has_letters = true,
                                .letters = {"power2.in", "Math.sqrt(A)", [4] = "3t", "2t"}};
    Pasted pasted = must_read("y = B + E + 0.5F + Math.E;", &cards);
    assert_string_equal(pasted.text.bytes, "B + E + 0.5F + e");
    Curve *curve = paste_compile(pasted.text.bytes, &cards, NULL);
    assert_non_null(curve);
    assert_near(curve_value(curve, 0.25), 0.125 + 0.75 + 0.25 + exp(1), 1e-12);
    curve_free(curve);
    pasted_free(&pasted);
}

TEST(the_command_line_prints_the_note) {
    Run run = run_shell("printf '\\357\\273\\277ease: \"power2.in\",\\r\\n' | easel eval - --at 0.5");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out.bytes, "0.5\t0.125\n");
    assert_string_equal(run.err.bytes, "easel: GSAP's power2.in is easeInCubic\n");
    run_free(&run);
}

static const char *any_paste(uint64_t seed) {
    static const struct {
        const Case *cases;
        size_t count;
    } groups[] = {{NAMES, COUNT_OF(NAMES)},     {RENPY, COUNT_OF(RENPY)},
                  {GSAP, COUNT_OF(GSAP)},       {BEZIERS, COUNT_OF(BEZIERS)},
                  {PATHS, COUNT_OF(PATHS)},     {DECLARATIONS, COUNT_OF(DECLARATIONS)},
                  {SPRINGS, COUNT_OF(SPRINGS)}, {FORMULAS, COUNT_OF(FORMULAS)},
                  {CODE, COUNT_OF(CODE)},       {ENGINES, COUNT_OF(ENGINES)}};
    const size_t group = hash_mix(seed, 0) % COUNT_OF(groups);
    return groups[group].cases[hash_mix(seed, 1) % groups[group].count].paste;
}

TEST(a_damaged_paste_is_plain_text_or_a_placed_fault) {
    Text text = {0};
    for (uint64_t seed = 0; seed < mutant_count(5000); seed++) {
        text_set(&text, any_paste(seed));
        mutate(seed, any_paste(~seed), &text);
        char *exact = memory_copy_text(text.bytes); // with no spare room to hide a read past its end
        Pasted pasted;
        Error error = {0};
        if (paste_read(exact, NULL, &pasted, &error)) {
            Curve *curve = curve_compile(pasted.text.bytes, NULL, NULL);
            if (!curve || !(pasted.duration >= 0) || !isfinite(pasted.duration))
                fail_msg("%s gave %s", exact, pasted.text.bytes);
            curve_free(curve);
        } else if (!error.message[0] || span_end(error.place) > text.length) {
            fail_msg("%s was refused badly: %s", exact, error.message);
        }
        pasted_free(&pasted);
        free(exact);
    }
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_come_in_any_spelling),
        cmocka_unit_test(renpy_swaps_in_and_out),
        cmocka_unit_test(gsap_keeps_its_own_values),
        cmocka_unit_test(four_numbers_come_in_any_wrapping),
        cmocka_unit_test(paths_are_exact),
        cmocka_unit_test(declarations_give_their_curve_and_duration),
        cmocka_unit_test(formulas_mean_what_they_do_at_home),
        cmocka_unit_test(code_comes_down_to_one_formula),
        cmocka_unit_test(engines_and_spreadsheets_paste),
        cmocka_unit_test(springs_are_their_own_librarys),
        cmocka_unit_test(a_handle_may_stick_out_of_its_segment),
        cmocka_unit_test(plain_text_is_left_alone),
        cmocka_unit_test(notes_name_the_penner_curve),
        cmocka_unit_test(one_function_among_several_is_named),
        cmocka_unit_test(faults_point_at_the_text_as_typed),
        cmocka_unit_test(code_that_doubles_without_end_is_refused),
        cmocka_unit_test(cards_stay_cards_and_may_be_pastes),
        cmocka_unit_test(the_command_line_prints_the_note),
        cmocka_unit_test(a_damaged_paste_is_plain_text_or_a_placed_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
