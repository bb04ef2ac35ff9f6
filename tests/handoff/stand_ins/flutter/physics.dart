// The signatures of Flutter's springs that the export uses.
class SpringDescription {
  const SpringDescription({required this.mass, required this.stiffness, required this.damping});

  final double mass, stiffness, damping;
}

class SpringSimulation {
  SpringSimulation(this.spring, this.start, this.end, this.velocity);

  final SpringDescription spring;
  final double start, end, velocity;
}
