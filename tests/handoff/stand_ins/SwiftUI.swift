// The signatures of SwiftUI that the export uses. An animation only keeps a way to report itself.
typealias TimeInterval = Double

protocol VectorArithmetic {
    func scaled(by rhs: Double) -> Self
}

extension Double: VectorArithmetic {
    func scaled(by rhs: Double) -> Double { self * rhs }
}

struct AnimationContext<Value: VectorArithmetic> {}

protocol CustomAnimation: Hashable, Sendable {
    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V?
}

struct Animation: Sendable {
    private let words: @Sendable ([Double]) -> (String, [Double])

    private init(_ kind: String, _ numbers: [Double]) {
        words = { _ in (kind, numbers) }
    }

    init<A: CustomAnimation>(_ base: A) {
        words = { shares in
            var context = AnimationContext<Double>()
            var ms = 0.0
            while base.animate(value: 1.0, time: ms / 1000, context: &context) != nil { ms += 1 }
            return ("values", [ms] + shares.map { base.animate(value: 1.0, time: $0 * ms / 1000, context: &context)! })
        }
    }

    static func timingCurve(
        _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
    ) -> Animation {
        Animation("bezier", [1000 * duration, p1x, p1y, p2x, p2y])
    }

    static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
        interpolatingSpring(duration: duration, bounce: bounce)
    }

    static func interpolatingSpring(
        duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0
    ) -> Animation {
        let omega: Double = 2 * Double.pi / duration
        let zeta: Double = bounce >= 0 ? 1 - bounce : 1 / (1 + bounce)
        return Animation("spring", [omega * omega, 2 * zeta * omega, 1, initialVelocity])
    }

    func report(_ shares: String) {
        let (kind, numbers) = words(shares.split(separator: " ").map { Double(String($0))! })
        print(kind, numbers.map { String($0) }.joined(separator: " "))
    }
}
