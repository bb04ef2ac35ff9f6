import 'animation.dart';
import 'physics.dart';

void report(Object motion, String shares) {
  final List<Object> words = switch (motion) {
    SpringDescription s => ['spring', s.stiffness, s.damping, s.mass, 0],
    SpringSimulation(spring: final s, start: 0, end: 1, :final velocity) => [
        'spring', s.stiffness, s.damping, s.mass, velocity,
      ],
    (:Duration duration, curve: Cubic c) => ['bezier', duration.inMilliseconds, c.a, c.b, c.c, c.d],
    (:Duration duration, :Curve curve) => [
        'values', duration.inMilliseconds, ...shares.split(' ').map(double.parse).map(curve.transform),
      ],
    _ => throw ArgumentError.value(motion),
  };
  print(words.join(' '));
}
