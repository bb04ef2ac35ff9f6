// Plays the numbers that a stand-in reports, with none of easel's own arithmetic.
import { FRAME_MS } from "./cases.js";

export function playBezier(motion, ms, x1, y1, x2, y2) {
  const at = (a, b, s) => 3 * (1 - s) ** 2 * s * a + 3 * (1 - s) * s ** 2 * b + s ** 3;
  const values = motion.timedShares.map((share) => {
    let [low, high] = [0, 1];
    for (let i = 0; i < 60; i++) {
      const middle = (low + high) / 2;
      [low, high] = at(x1, x2, middle) < share ? [middle, high] : [low, middle];
    }
    return at(y1, y2, low);
  });
  return { ms, values };
}

// By the midpoint method, in steps of a microsecond or so.
export function playSpring(motion, stiffness, damping, mass, velocity) {
  const steps = 8000;
  const h = FRAME_MS / 1000 / steps;
  const force = (x, v) => (stiffness * (1 - x) - damping * v) / mass;
  let [x, v] = [0, velocity];
  const values = motion.shares.map(() => {
    const now = x;
    for (let i = 0; i < steps; i++) {
      const halfway = v + (h / 2) * force(x, v);
      v += h * force(x + (h / 2) * v, halfway);
      x += h * halfway;
    }
    return now;
  });
  return { values };
}

// A line a motion: "bezier MS X1 Y1 X2 Y2", "spring STIFFNESS DAMPING MASS VELOCITY" or "values MS VALUE...".
export function playReport(cases, output) {
  return output.match(/^(bezier|spring|values) .*/gm).map((line, i) => {
    const [kind, ...words] = line.trim().split(" ");
    const numbers = words.map(Number);
    if (kind === "values") return { ms: Number.isNaN(numbers[0]) ? undefined : numbers[0], values: numbers.slice(1) };
    return (kind === "bezier" ? playBezier : playSpring)(cases[i], ...numbers);
  });
}
