// SwiftUI, Jetpack Compose and Flutter.
#include "formats/export/platform.h"

static const Dialect SWIFT_NAMES = {
    .default_name = "custom",
    .name_style = CAMEL_CASE,
    .respells_names = true,
    .reserved =
        {" as associatedtype await break case catch class continue default defer deinit do else enum"
         " extension fallthrough false fileprivate for func guard if import in init inout internal is let"
         " nil operator precedencegroup private protocol public repeat rethrows return self static struct"
         " subscript super switch throw throws true try typealias var where while "},
};

static const Platform SWIFTUI = {
    .names = &SWIFT_NAMES,
    .head = "import SwiftUI\n\nenum Motion {\n",
    .foot = "}\n",
    .comment_start = "    // ",
    .indent = "        ",
    .bezier = {"    static let ${name} = Animation.timingCurve(${handles}, duration: ${seconds})\n"},
    .spring = {"    static let ${name} = Animation.spring(duration: ${period}, bounce: ${bounce})\n"},
    .thrown_spring = {"    static let ${name} = Animation.interpolatingSpring(duration: ${period}, "
                      "bounce: ${bounce}, initialVelocity: ${velocity})\n"},
    .stops =
        {"    static let ${name} = Animation(LinearStops(duration: ${seconds}, stops: [${stops},\n    ]))\n",
         .helper = "\n// Straight lines through pairs of time and value.\n"
                   "private struct LinearStops: CustomAnimation {\n"
                   "    let duration: TimeInterval\n"
                   "    let stops: [Double]\n\n"
                   "    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, "
                   "context: inout AnimationContext<V>) -> V? {\n"
                   "        let t = time / duration\n"
                   "        if t >= 1 { return nil }\n"
                   "        var i = 0\n"
                   "        while stops[i + 2] <= t { i += 2 }\n"
                   "        let width: Double = stops[i + 2] - stops[i]\n"
                   "        let rise: Double = stops[i + 3] - stops[i + 1]\n"
                   "        let share: Double = (t - stops[i]) / width\n"
                   "        return value.scaled(by: stops[i + 1] + share * rise)\n"
                   "    }\n"
                   "}\n"},
    .springs = {.terms = SPRING_BY_FEEL, .rest_remark = SPRING_PLAYS_ON},
};

static const Dialect KOTLIN_NAMES = {
    .default_name = "custom",
    .name_style = CAMEL_CASE,
    .respells_names = true,
    .reserved =
        {" as break class continue do else false for fun if in interface is null object package return"
         " super this throw true try typealias typeof val var when while equals hashCode toString spring"
         " tween "},
};

// A spec is generic in the type that it animates, which a Kotlin property cannot be.
#define COMPOSE_SPEC "    fun <T> ${name}(): FiniteAnimationSpec<T> =\n        "
#define COMPOSE_SPRING COMPOSE_SPEC "spring(dampingRatio = ${zeta}, stiffness = ${stiffness})\n"

static const Platform COMPOSE = {
    .names = &KOTLIN_NAMES,
    .head = "import androidx.compose.animation.core.*\n\nobject Motion {\n",
    .foot = "}\n",
    .comment_start = "    // ",
    .indent = "            ",
    .number_suffix = "f",
    .bezier = {COMPOSE_SPEC "tween(durationMillis = ${ms}, easing = CubicBezierEasing(${handles}))\n"},
    .spring = {COMPOSE_SPRING},
    .thrown_spring = {COMPOSE_SPRING "    const val ${name}Velocity = ${velocity}\n",
                      .advice =
                          "a spec holds no velocity, so give this one times the distance as initialVelocity"},
    .stops = {COMPOSE_SPEC "tween(durationMillis = ${ms}, easing = LinearStops(${stops}\n        ))\n",
              .helper = "\n// Straight lines through pairs of time and value.\n"
                        "private class LinearStops(private vararg val stops: Float) : Easing {\n"
                        "    override fun transform(fraction: Float): Float {\n"
                        "        var i = 0\n"
                        "        while (i + 2 < stops.size && stops[i + 2] <= fraction) i += 2\n"
                        "        if (i + 2 == stops.size) return stops[i + 1]\n"
                        "        val share = (fraction - stops[i]) / (stops[i + 2] - stops[i])\n"
                        "        return stops[i + 1] + share * (stops[i + 3] - stops[i + 1])\n"
                        "    }\n"
                        "}\n"},
    .springs = {.terms = SPRING_BY_RATIO,
                .rest_distance = 0.01,
                .rest_remark = ", as Compose ends a spring 0.01 from its target"},
    .most_stops = 4000, // the JVM allows a function 64 KiB
};

static const Dialect DART_NAMES = {
    .default_name = "custom",
    .name_style = CAMEL_CASE,
    .respells_names = true,
    .reserved =
        {" assert await break case catch class const continue default do else enum extends false final"
         " finally for get if in is new null operator rethrow return set super switch this throw true try"
         " var void while with yield hashCode noSuchMethod runtimeType toString "},
};

#define FLUTTER_SPRING "SpringDescription(mass: ${mass}, stiffness: ${stiffness}, damping: ${damping})"
#define FLUTTER_IMPORT(library) .import = "import 'package:flutter/" library ".dart';\n"
#define FLUTTER_TIMED "  static const ${name} = (duration: Duration(milliseconds: ${ms}), curve: "

static const Platform FLUTTER = {
    .names = &DART_NAMES,
    .head = "\nabstract final class Motion {\n",
    .foot = "}\n",
    .comment_start = "  // ",
    .indent = "    ",
    .bezier = {FLUTTER_TIMED "Cubic(${handles}));\n", FLUTTER_IMPORT("animation")},
    .spring = {"  static const ${name} = " FLUTTER_SPRING ";\n", FLUTTER_IMPORT("physics")},
    .thrown_spring = {"  static final ${name} = SpringSimulation(const " FLUTTER_SPRING
                      ", 0, 1, ${velocity});\n",
                      FLUTTER_IMPORT("physics")},
    .stops = {FLUTTER_TIMED "LinearStops([${stops},\n  ]));\n", FLUTTER_IMPORT("animation"),
              .helper = "\n// Straight lines through pairs of time and value.\n"
                        "class LinearStops extends Curve {\n"
                        "  const LinearStops(this.stops);\n\n"
                        "  final List<double> stops;\n\n"
                        "  @override\n"
                        "  double transformInternal(double t) {\n"
                        "    var i = 0;\n"
                        "    while (stops[i + 2] <= t) {\n"
                        "      i += 2;\n"
                        "    }\n"
                        "    final share = (t - stops[i]) / (stops[i + 2] - stops[i]);\n"
                        "    return stops[i + 1] + share * (stops[i + 3] - stops[i + 1]);\n"
                        "  }\n"
                        "}\n"},
    // Older versions of Flutter misplay an under-damped spring of any other mass.
    .springs = {.terms = SPRING_BY_UNIT_MASS,
                .rest_distance = 0.001,
                .rest_speed = 0.001,
                .rest_remark = ", as Flutter ends a spring 0.001 from its target"},
    .solver_slack = 0.001,
};

const ExportTarget SWIFTUI_TARGET = {
    .name = "swiftui",
    .label = "SwiftUI",
    .extension = "swift",
    .description = "An enum of Animation constants, for iOS 17 and macOS 14",
    .group = EXPORT_MOBILE,
    .uses_tolerance = true,
    WRITTEN_FOR(SWIFTUI),
};

const ExportTarget COMPOSE_TARGET = {
    .name = "compose",
    .label = "Compose",
    .extension = "kt",
    .description = "A Kotlin object of animation specs, for Jetpack Compose",
    .group = EXPORT_MOBILE,
    .uses_tolerance = true,
    WRITTEN_FOR(COMPOSE),
};

const ExportTarget FLUTTER_TARGET = {
    .name = "flutter",
    .label = "Flutter",
    .extension = "dart",
    .description = "A Dart class of durations, curves and springs",
    .group = EXPORT_MOBILE,
    .uses_tolerance = true,
    WRITTEN_FOR(FLUTTER),
};
