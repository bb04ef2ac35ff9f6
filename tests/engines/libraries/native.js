// React Native and Reanimated: their own animation classes, on a clock that the test moves.
import { choices, EXACT, installed, load, report, SETTLED } from "./play.js";

const PHYSICS = ["stiffness: 180, damping: 12, mass: 2, velocity: 3", "stiffness: 60, damping: 45, mass: 0.6", "damping: 8, overshootClamping: true"];
const CALLS = {
  in: ["(Easing.quad)"], out: ["(Easing.bounce)", "(Easing.ease)"], inOut: ["(Easing.back(2))", "(Easing.sin)"],
  poly: ["(4.5)"], elastic: ["()", "(2.5)"], back: ["()", "(3)"], steps: ["()", "(4)", "(4, false)"],
  bezier: ["(0.3, -0.2, 0.2, 1.4)"], bezierFn: ["(0.3, -0.2, 0.2, 1.4)"],
};

function eachEasing(Easing, run) {
  for (const name of Object.keys(Easing))
    for (const call of CALLS[name] ?? [""]) run(`Easing.${name}`, `duration: 1500, easing: Easing.${name}${call}`);
}

function playReactNative() {
  let now = 0;
  const standIns = {
    globals: { __DEV__: false, Date: { now: () => now }, requestAnimationFrame: () => 0, global: { cancelAnimationFrame() {} } },
    AnimatedColor: class {},
    AnimatedProps: {},
    NativeAnimatedHelper: { shouldUseNativeDriver: () => false },
    ReactNativeFeatureFlags: {},
    invariant: (holds, message) => { if (!holds) throw new Error(message); },
  };
  const part = (name) => load(installed(`react-native/Libraries/Animated/${name}`), standIns).default;
  const player = (Animation) => (from, config) => {
    let value = from;
    let isDone = false;
    const animation = new Animation(config);
    now = 0;
    animation.start(from, (next) => (value = next), () => (isDone = true), null, {});
    return (ms) => {
      now = ms;
      if (!isDone) animation.onUpdate();
      return value;
    };
  };
  const scope = {
    Easing: part("Easing"),
    Animated: { spring: player(part("animations/SpringAnimation")), timing: player(part("animations/TimingAnimation")) },
  };
  const runner = (call, allowed) => (name, keys) => report("React Native", name, `Animated.${call}(0, { toValue: 1, ${keys} })`, scope, allowed);
  eachEasing(scope.Easing, runner("timing", 10 * EXACT));
  runner("timing", 10 * EXACT)("-", "");
  const origami = ["tension: 60, friction: 5, velocity: 2", "tension: 10, friction: 20", "bounciness: 14, speed: 20", "bounciness: 0, speed: 2",
    "bounciness: 5, speed: 6"];
  for (const keys of ["", ...choices(...PHYSICS, ...origami)]) runner("spring", 2 * SETTLED)("{}", keys);
}

function playReanimated(library, folder, springs) {
  const util = { defineAnimation: (_, make) => make(), getReduceMotionForAnimation: () => false, assertEasingIsWorklet() {} };
  const standIns = { globals: { __DEV__: false }, util, common: {}, logger: {}, errors: {}, commonTypes: {} };
  const part = (name) => load(installed(`${folder}/src/${name}`), standIns);
  const player = (make) => (to, config) => {
    // Version 3 would end a move of 1 at any speed below 2 a second.
    const animation = make(to, { restSpeedThreshold: 1e-4, ...config });
    animation.onStart(animation, 0, 1000, undefined);
    let isDone = false;
    return (ms) => ((isDone ||= animation.onFrame(animation, 1000 + ms)), animation.current);
  };
  const presets = springs.presets ? part(springs.presets) : {};
  const scope = { ...presets, Easing: part("Easing").Easing, withSpring: player(part(springs.path).withSpring), withTiming: player(part("animation/timing").withTiming) };
  const timed = (name, keys) => report(library, name, `withTiming(1, { ${keys} })`, scope, 10 * EXACT);
  eachEasing(scope.Easing, timed);
  timed("factory", "easing: Easing.out(Easing.bezier(0.3, 0, 0.2, 1).factory())");
  timed("-", "");
  for (const keys of ["", ...choices(...PHYSICS, ...springs.more)]) report(library, "{}", `withSpring(1, { ${keys} })`, scope, 2 * SETTLED);
  for (const name of Object.keys(presets)) report(library, name, `withSpring(1, ${name})`, scope, 2 * SETTLED);
}

playReactNative();
playReanimated("Reanimated 4", "react-native-reanimated", {
  path: "animation/spring/spring", presets: "animation/spring/springConfigs", 
  more: ["duration: 700, dampingRatio: 0.5, mass: 1, energyThreshold: 1e-7", "duration: 300, dampingRatio: 1.4"],
});
playReanimated("Reanimated 3", "reanimated3", { path: "animation/spring", more: [] });
