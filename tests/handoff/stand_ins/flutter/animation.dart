// The signatures of Flutter's curves that the export uses.
abstract class Curve {
  const Curve();

  // Flutter gives the two ends without asking the curve. This asks, so that its first value is tested too.
  double transform(double t) => transformInternal(t);

  double transformInternal(double t) => throw UnimplementedError();
}

class Cubic extends Curve {
  const Cubic(this.a, this.b, this.c, this.d);

  final double a, b, c, d;
}
