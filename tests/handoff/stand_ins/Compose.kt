// The signatures of Jetpack Compose that the export uses. Specs only keep their numbers, for report().
package androidx.compose.animation.core

fun interface Easing {
    fun transform(fraction: Float): Float
}

class CubicBezierEasing(val a: Float, val b: Float, val c: Float, val d: Float) : Easing {
    override fun transform(fraction: Float): Float = error("only its handles are reported")
}

sealed interface FiniteAnimationSpec<T>

class TweenSpec<T>(val durationMillis: Int, val delay: Int, val easing: Easing) : FiniteAnimationSpec<T>

class SpringSpec<T>(val dampingRatio: Float, val stiffness: Float, val visibilityThreshold: T?) : FiniteAnimationSpec<T>

fun <T> tween(durationMillis: Int = 300, delayMillis: Int = 0, easing: Easing): TweenSpec<T> =
    TweenSpec(durationMillis, delayMillis, easing)

fun <T> spring(dampingRatio: Float = 1f, stiffness: Float = 1500f, visibilityThreshold: T? = null): SpringSpec<T> =
    SpringSpec(dampingRatio, stiffness, visibilityThreshold)

fun report(spec: FiniteAnimationSpec<Float>, velocity: Float, shares: String) {
    val words: List<Any> = when (spec) {
        is SpringSpec ->
            listOf("spring", spec.stiffness, 2 * spec.dampingRatio * Math.sqrt(spec.stiffness.toDouble()), 1, velocity)
        is TweenSpec -> when (val easing = spec.easing) {
            is CubicBezierEasing -> listOf("bezier", spec.durationMillis, easing.a, easing.b, easing.c, easing.d)
            else -> listOf("values", spec.durationMillis) + shares.split(" ").map { easing.transform(it.toFloat()) }
        }
    }
    println(words.joinToString(" "))
}
