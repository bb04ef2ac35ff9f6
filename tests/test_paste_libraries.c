// Code from each library in assets/libraries.def. What it means is worked out from that library's source or
// documentation; `make test-engines` runs the libraries that npm has.
#include "base/maths.h"
#include "base/number.h"
#include "formats/paste.h"
#include "support/check.h"

#include <string.h>

typedef struct {
    const char *paste, *means;
    double duration;
    const char *note;    // part of it; NULL if there must be none
    const char *targets; // between spaces, the numbers that say what moves, or belong to another motion
} Case;

#define STANDARD "cubic-bezier(0.4, 0, 0.2, 1)"
#define OUT_BACK(s) "1 + (" #s " + 1)*(t - 1)^3 + " #s "*(t - 1)^2"
#define OUT_ELASTIC(a, p) "1 + " #a "*2^(-10t)*sin(tau*t/" #p " - asin(1/" #a "))"

static const Case STYLES[] = {
    {"transition: top calc(100ms * 2 + 0.1s) ease-out;", "ease-out", 0.3},
    {"transition: top var(--slow) cubic-bezier(0.4, 0, 0.2, 1);", STANDARD, 0, "duration is var(--slow)"},
    {"transition: top var(--slow, 200ms) var(--curve, ease-in)", "ease-in", 0.2},
    {":root { --e: steps(3); --t: 240ms }\n.a { transition: top var(--t) var(--e) }", "floor(3t)/3", 0.24},
    {"transition: opacity 1s ease-in -0.5s;", "ease-in", 1, "not used: delay -0.5s"},
    {"animation: 2s ease-in 0s 1 normal both running shake;", "ease-in", 2},
    {"animation: pulse 2s linear 3 alternate;", "t", 2, "not used: 3, alternate"},
    {"transition: color .15s ease-in,top .15s ease-in;", "ease-in", 0.15},
    {"transition: color .15s ease-in, top .3s ease-in;", "ease-in", 0.15, "not used: top .3s ease-in"},
    {"-webkit-transition: all 1s ease-in;\ntransition: all 1s ease-in;", "ease-in", 1},
    {"transition: all #{$speed} ease-in;", "ease-in", 0, "#{$speed}"},
    {"@include transition(all 0.3s ease-in-out);", "ease-in-out", 0.3},
    {"transition(':enter', [animate('0.5s cubic-bezier(0.4, 0, 0.2, 1)')])", STANDARD, 0.5},
    {"el.animate([{ top: from }, { top: to }], 500);", "t", 0.5},
    {"el.animate(frames, { duration: 500, easing: 'ease-in', iterations: 2 });", "ease-in", 0.5,
     "iterations 2"},
    {"<animate dur=\"2s\" calcMode=\"spline\" keySplines=\"0.4 0 0.2 1\"/>", STANDARD, 2},
    {"Custom bezier: 0.6, -0.28, 0.7, 0.05\nDuration: 280ms", "cubic-bezier(0.6, -0.28, 0.7, 0.05)", 0.28},
    {"<a class=\"px-4 transition-colors duration-500\">", STANDARD, 0.5, .targets = " 4 "},
    {"className={cn(\"transition ease-out delay-75\", open)}", "cubic-bezier(0, 0, 0.2, 1)", 0.15,
     "delay 75"},
    {"<a class=\"ease-in\" style=\"transition: top 2s linear\">", "cubic-bezier(0.4, 0, 1, 1)", 0,
     "several motions", " 2 "},
    {"md:ease-in md:duration-[2s]", "cubic-bezier(0.4, 0, 1, 1)", 2},
    {"duration-700 ease-[cubic-bezier(0.4,_0,_0.2,_1)]", STANDARD, 0.7},
    {"ease-in-out hover:duration-700 duration-300", STANDARD, 0.3, "not used: duration 700"},
    // The cascade.
    {"-webkit-transition-duration: 1s; -webkit-transition: top 2s ease-in", "ease-in", 2, "duration 1s"},
    {".a { transition: top .2s ease-in } .b { transition-duration: .5s }", "ease-in", 0.2, "duration .5s"},
    {".a { transition-duration: 1s; .b { transition: top .2s ease-in } }", "ease-in", 0.2, "duration 1s"},
    {"transition-duration: .5s; transition: top .2s ease-in", "ease-in", 0.2, "duration .5s"},
    {"transition-duration: .5s !important; transition: top 200ms ease-in", "ease-in", 0.5,
     .targets = " 200 "},
    {"transition: top .2s ease-in !important; transition-duration: .5s", "ease-in", 0.2, "duration .5s"},
    {"transition-timing-function: ease-in; transition: top .2s", "ease", 0.2, "not used: transition-timing"},
    {"transition: top .2s; transition-timing-function: ease-in", "ease-in", 0.2},
    {"transition: top .2s ease-in; animation-duration: 2s", "ease-in", 0.2, "animation-duration 2s"},
    {".a { transition: top .2s ease-in; transition: top .4s linear(0, 0.5, 1) }", "t", 0.4,
     "top .2s ease-in"},
    {".a { transition: top .2s ease-in !important; transition: top .4s ease }", "ease-in", 0.2,
     "top .4s ease"},
    {".a { transition: top .2s ease-in; transition: top .2s ease-in }", "ease-in", 0.2},
    {".a { animation-timing-function: ease; animation-timing-function: ease-in }", "ease-in", 0,
     "not used: animation-timing-function ease"},
    {".a { transition-duration: 1s; transition-duration: 2s; transition-timing-function: ease-in }",
     "ease-in", 2, "not used: transition-duration 1s"},
    {".a { transition: top .2s ease-in } .b { transition: top .4s ease }", "ease-in", 0.2, "several motions",
     " .4 "},
    {"if (on) { a.style.transition = 'top .2s ease-in'; b.style.transition = 'top .4s ease' }", "ease-in",
     0.2, "several motions", " .4 "},
};

static const Case SCRIPTS[] = {
    // Shared settings give way to a motion's own.
    {"tl = gsap.timeline({ defaults: { duration: 1, ease: 'power2.out' } }); tl.to('.a', { duration: 0.4 });",
     "1 - (1 - t)^3", 0.4, "not used: duration 1"},
    {"gsap.defaults({ ease: 'power2.out', duration: 2 }); gsap.to('.a', { ease: 'power1.in' });", "t^2", 2,
     "several motions"},
    {"const base = { duration: 1, ease: 'easeIn' }; <motion.div transition={{ ...base, duration: 0.3 }} />",
     "ease-in", 0.3, "not used: duration 1"},
    {"const base = { duration: 1, ease: 'easeIn' }; <motion.div transition={{ duration: 0.3, ...base }} />",
     "ease-in", 1, "not used: duration 0.3"},
    {"const base = { type: 'spring', stiffness: 200, damping: 10 }; <motion.div transition={{ ...base, damping: 20 }} />",
     "spring(200, 20)", 0, "several motions", " 10 "},
    {"<motion.div transition={{ duration: 0.6 }} className=\"transition-colors duration-200\" />", STANDARD,
     0.2, "several motions", " 0.6 "},
    {"<motion.div animate={{ x: 100 }} transition={{ type: \"spring\", stiffness: 1_000, damping: 30, mass: 0.8 }} />",
     "spring(1000, 30, 0.8)", .targets = " 100 "},
    {"transition={{ duration: 0.4 }}", "ease-out", 0.4},
    {"transition={{ duration: 0.6, delay: 0.2, ease: \"backOut\" }}", "cubic-bezier(0.33, 1.53, 0.69, 0.99)",
     0.6, "not used: delay 0.2"},
    {"transition={{ duration: 1.2, ease: (t) => t * t }}", "t^2", 1.2},
    {"{ type: \"spring\", visualDuration: 0.5, bounce: 0.25 }", "spring(zeta=0.75, omega=tau/0.6)"},
    {"{ type: \"spring\", duration: 0.5, bounce: 0.3, mass: 2 }", "spring(100, 10, 2)", 0,
     "not used: duration 0.5, bounce 0.3"},
    {"{ type: \"tween\", stiffness: 120, duration: 2 }", "ease-out", 2, "not used: stiffness 120"},
    {"const k = 200;\nconst soft = { type: \"spring\", stiffness: k, damping: 12 };", "spring(200, 12)"},
    {"useSpring({ to: { x: 9 }, config: { mass: 5, tension: 350, friction: 40 } })", "spring(350, 40, 5)",
     .targets = " 9 "},
    {"config: { ...config.stiff, friction: 10 }", "spring(210, 10)"},
    {"config: { frequency: 0.5, damping: 0.7 }", "spring(zeta=0.7, omega=4pi)"},
    {"config: { tension: 170, velocity: 0.005 }", "spring(170, 26, 1, 5)", 0, "move of 1"},
    {"config: { duration: 250, easing: easings.easeInQuad }", "t^2", 0.25},
    {"config: open ? config.gentle : config.slow", "spring(120, 14)", 0, "several motions"},
    {"Animated.spring(v, { toValue: 1, friction: 5, tension: 60 }).start();", "spring(302.6, 16)",
     .targets = " 1 "},
    {"Animated.timing(v, { toValue: to, duration: 300 })", "in_out(ease-in)", 0.3},
    {"<MotiView transition={{ type: 'timing', duration: 350, easing: Easing.quad }} />", "t^2", 0.35},
    {"transition={{ duration: 300 }}", "ease-out", 300, "Motion counts in seconds"},
    {"useSpring({ delay: 200, config: { duration: 400 } })", "t", 0.4, "not used: delay 200"},
    {"Easing.out(Easing.bounce)", "easeInBounce"},
    {"Easing.out(Easing.back(1.5))", OUT_BACK(1.5)},
    {"Easing.steps(4)", "steps(4, start)"},
    {"withSpring(x, { damping: 30, stiffness: 90, mass: 1 });", "spring(zeta=1, omega=sqrt(90))", 0,
     "over critical"},
    {"withDelay(200, withTiming(x, { duration: 400 }))", "easeInOutQuad", 0.4, "not used: delay 200"},
    {"entering={FadeIn.springify().damping(15).stiffness(120).mass(0.5)}", "spring(120, 15, 0.5)"},
    {"anime({ targets: '.a', easing: 'spring(2, 80, 10, 3)' })", "spring(80, 10, 2, 3)"},
    {"anime({ targets: 'a', easing: 'easeOutBack', delay: anime.stagger(100) })", OUT_BACK(2), 1,
     "not used: delay anime.stagger(100)"},
    {"animate('.a', { ease: 'out(4)', duration: 1200 });", "1 - (1 - t)^4", 1.2},
    {"animate(el, { duration: 900, ease: spring({ stiffness: 200 }) })", "spring(200, 10)", 0,
     "not used: duration 900"},
    {"transition={{ stiffness: 300, damping: 8 }}", "spring(300, 8)", 0, "without type"},
    {"ease: spring({ bounce: .35, duration: 400 })", "spring(zeta=0.65, omega=5pi)"},
    {"tl.to(el, { y: 20, ease: \"steps(5)\" })", "min(floor(6t), 5)/5", 0.5, .targets = " 20 "},
    {"gsap.from(\".a\", { stagger: 0.1, duration: 2 })", "easeOutQuad", 2, "not used: stagger 0.1"},
    {"TweenMax.to(box, 1.5, { ease: Elastic.easeOut.config(2, 0.4) });", OUT_ELASTIC(2, 0.4), 1.5},
    {"gsap.to(box, { ease: \"easeInCubic\" })", "easeOutQuad", 0.5, "GSAP does not know \"easeInCubic\""},
    {"new TWEEN.Tween(p).to(goal, 800).easing(TWEEN.Easing.Elastic.Out).start()", OUT_ELASTIC(1, 0.4), 0.8},
    {"bar.transition().duration(750).ease(d3.easePolyOut.exponent(4))", "1 - (1 - t)^4", 0.75},
    {"$(\"#a\").animate({ left: x }, 600, \"easeOutBounce\");", "easeOutBounce", 0.6},
    {"transition:fly={{ duration: 2000, easing: elasticOut }}", "1 + 2^(-10t)*sin(-6.5pi*(t + 1))", 2},
};

static const Case PHONES[] = {
    {"AnimatedOpacity(opacity: shown, duration: const Duration(milliseconds: 500), child: box)", "t", 0.5},
    {"withAnimation(.easeInOut(duration: 0.3)) { isOn.toggle() }", "ease-in-out", 0.3},
    {".spring(bounce: 0.4)", "spring(zeta=0.6, omega=4pi)"},
    {".timingCurve(.circularEaseOut, duration: 0.3)", "easeOutCirc", 0.3},
    {".spring(.bouncy)", "spring(zeta=0.7, omega=4pi)"},
    {".snappy(duration: 0.25, extraBounce: 0.1)", "spring(zeta=0.75, omega=8pi)"},
    {".spring(response: 0.4, dampingFraction: 0.6, blendDuration: 0.2)", "spring(zeta=0.6, omega=5pi)", 0,
     "not used: blendDuration 0.2"},
    {".interpolatingSpring(mass: 2, stiffness: 100, damping: 10, initialVelocity: 5)",
     "spring(100, 10, 2, 5)"},
    {"Animation.timingCurve(0.4, 0, 0.2, 1, duration: 0.6).speed(2)", STANDARD, 0.3},
    {".linear(duration: 1).repeatCount(3).delay(0.5)", "t", 1, "not used: repeatCount(3), delay(0.5)"},
    {"CAMediaTimingFunction(name: .default)", "ease"},
    {"a.timingFunction = [CAMediaTimingFunction functionWithName:kCAMediaTimingFunctionEaseOut];",
     "ease-out"},
    {"let a = CASpringAnimation(keyPath: \"x\")\na.damping = 5\na.stiffness = 120\na.mass = 2",
     "spring(120, 5, 2)"},
    {"UIView.animate(withDuration: 0.3, delay: 0.1, options: [.curveEaseOut]) {", "ease-out", 0.3,
     "delay 0.1"},
    {"UIViewPropertyAnimator(duration: 0.5, controlPoint1: CGPoint(x: 0.4, y: 0), controlPoint2: CGPoint(x: 0.2, y: 1))",
     STANDARD, 0.5},
    {"spring(0.6f, 400f)", "spring(zeta=0.6, omega=20)"},
    {"spring(stiffness = Spring.StiffnessMediumLow)", "spring(zeta=1, omega=20)"},
    {"x.animateTo(goal, spring(0.5f, 100f), initialVelocity = 3f)", "spring(100, 10, 1, 3)", 0, "move of 1"},
    {"CubicBezierEasing(c = 0.2f, d = 1f, a = 0.4f, b = 0f)", STANDARD},
    {"tween(1000, 200, FastOutLinearInEasing)", "cubic-bezier(0.4, 0, 1, 1)", 1, "not used: delay 200"},
    {"tween(durationMillis = 250, easing = EaseOutBack)", "cubic-bezier(0.34, 1.56, 0.64, 1)", 0.25},
    {"tween(400, easing = { OvershootInterpolator(3f).getInterpolation(it) })", OUT_BACK(3), 0.4},
    {"view.animate().setDuration(200).setInterpolator(DecelerateInterpolator(2f))", "1 - (1 - t)^4", 0.2},
    {"<overshootInterpolator android:tension=\"3.0\" />", OUT_BACK(3)},
    {"new PathInterpolator(0.5f, 0f)", "t^2"},
    {"SpringForce(goal).setDampingRatio(0.4f).setStiffness(SpringForce.STIFFNESS_LOW)",
     "spring(zeta=0.4, omega=sqrt(200))"},
    {"AnimatedSize(duration: const Duration(seconds: 1, milliseconds: 200), curve: Curves.fastOutSlowIn)",
     STANDARD, 1.2},
    {"const Interval(0.3, 0.9, curve: Curves.decelerate)", "1 - (1 - clamp((t - 0.3)/0.6))^2"},
    {"Split(0.25, endCurve: Curves.decelerate)", "t < 0.25 ? t : 1 - (1 - t)^2/0.75"},
    {"Curves.easeOutCubic.flipped", "cubic-bezier(0.645, 0, 0.785, 0.39)"},
    {"const ElasticOutCurve(0.8)", OUT_ELASTIC(1, 0.8)},
    {"SpringDescription.withDampingRatio(mass: 0.5, stiffness: 200, ratio: 0.7)",
     "spring(zeta=0.7, omega=20)"},
};

static const Case GAMES[] = {
    {"transform.DOMoveX(5, 2).SetEase(Ease.OutElastic, 1.2f, 0.5f);", OUT_ELASTIC(1.2, 0.25), 2,
     .targets = " 5 "},
    {".SetEase(Ease.OutBack, overshoot: 2.5f)", OUT_BACK(2.5)},
    {".SetEase(Ease.OutQuad, 3f)", "easeOutQuad", 0, "not used: overshoot 3"},
    {"group.DOFade(alpha, 0.5f).SetLoops(2);", "easeOutQuad", 0.5, "not used: SetLoops 2"},
    {"body.DOMove(p, 2f).SetEase(AnimationCurve.EaseInOut(0, 0, 1, 1));", "3t^2 - 2t^3", 2},
    {"LeanTween.moveX(go, x, 1.5f).setEase(LeanTweenType.easeOutBack).setOvershoot(2f);", OUT_BACK(3.40316),
     1.5},
    {"LeanTween.scale(go, size, 0.5f).setEaseOutElastic().setPeriod(0.6f);", OUT_ELASTIC(1, 0.6), 0.5},
    {"Tween.Position(body, goal, 1.5f, Ease.InCubic);", "t^3", 0, "not used: 1.5"},
    {"var tween = create_tween().set_trans(Tween.TRANS_SINE)\ntween.tween_property(self, \"scale\", size, 1.2)",
     "easeInOutSine", 1.2},
    {"$Tween.interpolate_property(self, \"x\", a, b, 0.4, Tween.TRANS_QUAD, Tween.EASE_OUT_IN, 0.1)",
     "0.5 + 2(t - 0.5)*abs(t - 0.5)", 0.4, "delay 0.1"},
    {"tween.tween_property(a, \"x\", x, 0.2).set_trans(Tween.TRANS_QUAD)\ntween.tween_property(a, \"y\", y, 0.9).set_ease(Tween.EASE_IN)",
     "easeInOutQuad", 0.2, "several motions", " 0.9 "},
    {"ease(t, 0.4)", "1 - (1 - t)^2.5"},
    {"TweenInfo.new(\n2, -- Time\nEnum.EasingStyle.Cubic,\nEnum.EasingDirection.In,\n3,\nfalse,\n0\n)", "t^3",
     2, "not used: repeatcount 3"},
    {"frame:TweenPosition(goal, \"Out\", \"Quint\", 0.6, true)", "1 - (1 - t)^5", 0.6},
    {"FMath::InterpEaseOut(0.0f, 2.0f, t, 3.0f)", "2 - 2(1 - t)^3"},
    {"self.play(Create(c), run_time=2, rate_func=slow_into)", "sqrt(1 - (1 - t)^2)", 2},
    {"y=\\left\\{0\\le x<0.5:2x,1\\right\\}", "min(2t, 1)"},
};

static Pasted must_read(const char *text) {
    Pasted pasted;
    Error error;
    if (!paste_read(text, NULL, &pasted, &error))
        fail_msg("%s: %s", text, error.message);
    return pasted;
}

static const double TIMES[] = {0.013, 0.07, 0.23, 0.37, 0.49, 0.58, 0.71, 0.86, 0.97};

// Over their values and, for springs, their natural durations.
static double gap_between(const char *first, const char *second) {
    Curve *a = must_compile(first), *b = must_compile(second);
    double gap = fabs(a->natural_duration - b->natural_duration);
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        const double here = fabs(curve_value(a, TIMES[i]) - curve_value(b, TIMES[i]));
        gap = here <= gap ? gap : isnan(here) ? INFINITY : here;
    }
    curve_free(a);
    curve_free(b);
    return gap;
}

static void check_cases(const Case *cases, size_t count) {
    int wrong = 0;
    for (const Case *next = cases; next < cases + count; next++) {
        Pasted pasted = must_read(next->paste);
        if (gap_between(pasted.text.bytes, next->means) > 1e-6 ||
            fabs(pasted.duration - next->duration) > 1e-9 || pasted.other_count > (next->note ? 1U : 0U) ||
            (next->note ? !strstr(pasted.note, next->note) : *pasted.note)) {
            print_error("%s\n    gave %s over %g s: %s\n", next->paste, pasted.text.bytes, pasted.duration,
                        pasted.note);
            wrong++;
        }
        pasted_free(&pasted);
    }
    assert_int_equal(wrong, 0);
}

TEST(style_sheets_and_classes) {
    check_cases(STYLES, COUNT_OF(STYLES));
}

TEST(javascript_libraries) {
    check_cases(SCRIPTS, COUNT_OF(SCRIPTS));
}

TEST(apple_android_and_flutter) {
    check_cases(PHONES, COUNT_OF(PHONES));
}

TEST(game_engines_and_others) {
    check_cases(GAMES, COUNT_OF(GAMES));
}

// It ends when its response first reaches 0.999: 1 - e^(-5s)·(cos(√175·s) + 5·sin(√175·s)/√175).
TEST(a_clamped_spring_ends_at_its_target) {
    Pasted pasted = must_read("config: { tension: 200, friction: 10, clamp: true }");
    const double s = pasted.duration, w = sqrt(175);
    assert_true(s < PI / w);
    assert_near(1 - exp(-5 * s) * (cos(w * s) + 5 * sin(w * s) / w), 0.999, 1e-6);
    assert_near(value_of(pasted.text.bytes, 0.5),
                1 - exp(-2.5 * s) * (cos(w * s / 2) + 5 * sin(w * s / 2) / w), 1e-5);
    assert_near(value_of(pasted.text.bytes, 1), 1, 0);
    pasted_free(&pasted);
}

TEST(other_readings_are_named_and_offered) {
    static const struct {
        const char *paste, *taken, *label, *other, *note;
    } cases[] = {
        {"withSpring(1, { damping: 15, stiffness: 150 })", "spring(150, 15, 4)", "Reanimated 3",
         "spring(150, 15)", "read as in Reanimated 4"},
        {"{ tension: 60, friction: 5 }", "spring(60, 5)", "React Native", "spring(302.6, 16)",
         "react-spring"},
        {"backOut", "easeOutBack", "Motion", "cubic-bezier(0.33, 1.53, 0.69, 0.99)", "in Motion"},
        {".animation(.default)", "spring(duration=0.55)", "SwiftUI before iOS 17", "ease-in-out", "iOS 17"},
        {"gsap.to(a, { ease: 'easeInCubic' })", "easeOutQuad", "As named", "t^3", "default"},
        // Text in the language keeps its value.
        {"spring(1, 90, 12, 2)", "spring(1, 90, 12, 2)", "anime.js 3", "spring(90, 12, 1, 2)", "takes mass"},
        {"spring(0.6, 400)", "spring(0.6, 400)", "Compose", "spring(400, 24)", "damping ratio first"},
        {"spring(stiffness=400, damping=0.8)", "spring(400, 0.8)", "Material", "spring(400, 32)", "ratio"},
        {"Spring(stiffness: 100, damping: 40)", "spring(100, 40)", "SwiftUI", "spring(100, 20)", "SwiftUI"},
        {"ease-linear", "ease - linear", "Tailwind", "t", "Tailwind"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pasted pasted = must_read(cases[i].paste);
        assert_contains(pasted.note, cases[i].note);
        assert_int_equal(pasted.other_count, 1);
        assert_string_equal(pasted.others[0].label, cases[i].label);
        assert_near(gap_between(pasted.text.bytes, cases[i].taken), 0, 1e-6);
        assert_near(gap_between(pasted.others[0].text, cases[i].other), 0, 1e-6);
        pasted_free(&pasted);
    }
}

TEST(a_motion_may_have_thousands_of_stops) {
    static const char *const frames[][2] = {{"transition: top 2s linear(", ");"},
                                            {"{ easing: \"linear(", ")\", duration: 2000 }"}};
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        Text text = {0};
        text_set(&text, frames[i][0]);
        for (int stop = 0; stop <= 6000; stop++)
            text_append_format(&text, "%s%s", stop ? ", " : "",
                               number_rounded(pow(stop / 6000.0, 2), 6).text);
        text_append(&text, frames[i][1]);
        check_cases(&(Case){text.bytes, "t^2", 2}, 1);
        text_free(&text);
    }
}

TEST(a_curve_with_a_name_gets_that_name) {
    static const char *const cases[][2] = {{"Easing.out(Easing.cubic)", "easeOutCubic"},
                                           {".SetEase(Ease.OutBack)", "easeOutBack"},
                                           {"Easing.out(Easing.back(2))", "easeOutBack(2)"},
                                           {"Easing.inOut(Easing.back(2))", "in_out(easeInBack(2))"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pasted pasted = must_read(cases[i][0]);
        assert_string_equal(pasted.text.bytes, cases[i][1]);
        pasted_free(&pasted);
    }
    assert_near(gap_between("spring", "spring(100, 10)"), 0, 0);
}

TEST(a_refusal_names_the_real_obstacle) {
    static const char *const cases[][2] = {
        {"offset.value = withSpring(1, SOFT);", "settings are in SOFT"},
        {"transform.DOMove(p, 1f).SetEase(myCurve);", "curve is in myCurve"},
        {"Interval(0.1 * index, 1.0)", "what 0.1 * index is"},
        {"transition={{ type: \"inertia\", velocity: 50 }}", "no target"},
        {"transition duration-150 ease-spring", "project's theme"},
        {"Actions.moveTo(10, 20, 0.5f, Interpolation.slowFast)", "names no easing"},
        {"<motion.div transitio--------------------------------------------------------------N={{",
         "names no easing"},
        {"transition: none;", "turns the motion off"},
        {"gsap.to(a, { ease: \"rough({ points: 20 })\" })", "random"},
        {"Animated.parallel([first, second]).start({ useNativeDriver: true })", "names no easing"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal_of(cases[i][0]).message, cases[i][1]);
}

// A refusal counts: it is not silent.
static bool reads_otherwise(const char *text, const Pasted *before) {
    Pasted after;
    if (!paste_read(text, NULL, &after, NULL))
        return true;
    const bool differs = after.duration != before->duration || strcmp(after.note, before->note) != 0 ||
                         gap_between(after.text.bytes, before->text.bytes) > 0;
    pasted_free(&after);
    return differs;
}

static int count_silent_numbers(const Case *source, uint64_t seed) {
    Pasted before = must_read(source->paste);
    Text text = {0};
    int silent = 0;
    for (const char *at = source->paste; *at; at++) {
        double number;
        const size_t length = at == source->paste || !ascii_is_word(at[-1]) ? number_scan(at, &number) : 0;
        if (length == 0)
            continue;
        const Span place = {(size_t)(at - source->paste), length};
        text_clear(&text);
        text_append_format(&text, " %.*s ", (int)length, at);
        const bool is_target = source->targets && strstr(source->targets, text.bytes);
        // A whole number stays whole, since a count of steps must.
        const double change = random_unit(seed, place.offset);
        const double changed = number >= 2 && number == floor(number) ? number + ceil(3 * change)
                               : number == 0                          ? 0.05 + 0.1 * change
                                                                      : number * (0.6 + 0.3 * change);
        text_set(&text, source->paste);
        text_replace_span(&text, place, number_significant(changed, 6).text);
        if (reads_otherwise(text.bytes, &before) == is_target) {
            print_error("%s\n    %s the reading of %s\n", text.bytes, is_target ? "changes" : "has",
                        source->paste);
            silent++;
        }
        at += length - 1;
    }
    text_free(&text);
    pasted_free(&before);
    return silent;
}

TEST(each_number_changes_the_curve_its_duration_or_a_note) {
    static const struct {
        const Case *cases;
        size_t count;
    } groups[] = {{STYLES, COUNT_OF(STYLES)},
                  {SCRIPTS, COUNT_OF(SCRIPTS)},
                  {PHONES, COUNT_OF(PHONES)},
                  {GAMES, COUNT_OF(GAMES)}};
    int silent = 0;
    for (uint64_t seed = 0; seed < 3; seed++)
        for (size_t group = 0; group < COUNT_OF(groups); group++)
            for (size_t i = 0; i < groups[group].count; i++)
                silent += count_silent_numbers(&groups[group].cases[i], seed);
    assert_int_equal(silent, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(style_sheets_and_classes),
        cmocka_unit_test(javascript_libraries),
        cmocka_unit_test(apple_android_and_flutter),
        cmocka_unit_test(game_engines_and_others),
        cmocka_unit_test(a_clamped_spring_ends_at_its_target),
        cmocka_unit_test(other_readings_are_named_and_offered),
        cmocka_unit_test(a_motion_may_have_thousands_of_stops),
        cmocka_unit_test(a_curve_with_a_name_gets_that_name),
        cmocka_unit_test(a_refusal_names_the_real_obstacle),
        cmocka_unit_test(each_number_changes_the_curve_its_duration_or_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
