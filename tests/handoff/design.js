// The values for Figma and After Effects, read as a person would and played by those tools' definitions.
import { runInNewContext } from "node:vm";
import { playBezier, playSpring } from "./maths.js";

const numbersIn = (block, pattern) => pattern.exec(block)?.slice(1).map(Number);

export function figma(cases, { text }) {
  return text.split("\n\n").map((block, i) => {
    const spring = numbersIn(block, /Stiffness: (\S+)\s+Damping: (\S+)\s+Mass: (\S+)/);
    if (spring) return playSpring(cases[i], ...spring, 0);
    const bezier = numbersIn(block, /Custom bezier: (\S+), (\S+), (\S+), (\S+)\s+Duration: (\S+)ms/);
    return playBezier(cases[i], bezier[4], ...bezier.slice(0, 4));
  });
}

export function afterEffects(cases, { text }) {
  return text.split("\n\n").map((block, i) => {
    const keys = numbersIn(block, /keyframes, (\S+) s apart.*speed (\S+), influence (\S+)%.*speed (\S+), influence (\S+)%/s);
    if (keys) {
      // A handle reaches over its share of the time, and rises at its speed. The value changes by 100.
      const [seconds, outSpeed, outInfluence, inSpeed, inInfluence] = keys;
      const rise = (speed, influence) => (speed * seconds * influence) / 100 / 100;
      const handles = [outInfluence / 100, rise(outSpeed, outInfluence), 1 - inInfluence / 100, 1 - rise(inSpeed, inInfluence)];
      return playBezier(cases[i], 1000 * seconds, ...handles);
    }
    const key = (number) => ({ time: 1 + number, value: 10 * number });
    const seconds = Math.round(cases[i].ms) / 1000;
    const world = { key };
    const valueAt = (share) => runInNewContext(block, Object.assign(world, { time: 2 + share * seconds })) / 10 - 1;
    return { values: cases[i].timedShares.map(valueAt) };
  });
}
