// The libraries for browsers. Each list of names is the library's own.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as reactSpring from "@react-spring/core";
import * as TWEEN from "@tweenjs/tween.js";
import * as anime4 from "animejs";
import * as d3 from "d3-ease";
import * as motion from "motion";
import * as svelteEasings from "svelte/easing";
import { choices, EXACT, installed, load, over, report, SETTLED } from "./play.js";

const require = createRequire(import.meta.url);
const PHYSICS = ["stiffness: 180, damping: 12, mass: 2, velocity: 3", "stiffness: 60, damping: 45, mass: 0.6"];
const argumentsFor = (name) =>
  /elastic/i.test(name) ? ["(1.6)", "(1.6, 0.45)", "(0.7, 0.25)"] : /back/i.test(name) ? ["(2.5)"] : [];

function playMotion() {
  const animate = (from, to, { transition }) => {
    const start = motion.animateMotionValue("", motion.motionValue(from), to, { ...transition, autoplay: false });
    const track = start(() => {});
    return (ms) => track.sampleTime(ms);
  };
  const scope = { ...motion, animate };
  const run = (name, keys, allowed) => report("Motion", name, `animate(0, 1, { transition: { ${keys} } })`, scope, allowed);
  // Its Bézier solver stops after 12 halvings.
  for (const name of Object.keys(motion).filter((key) => /^(anticipate|(ease|back|circ)(In|Out|InOut))$/.test(key)))
    for (const ease of [`"${name}"`, name]) run(name, `duration: 1.5, ease: ${ease}`, 0.002);
  for (const name of ["mirrorEasing", "reverseEasing"]) run(name, `duration: 2, ease: ${name}(backIn)`, 0.002);
  for (const ease of ['"linear"', "[0.3, -0.4, 0.2, 1.3]", "cubicBezier(0.3, 0, 0.2, 1)", "steps(4)", 'steps(4, "start")'])
    run("-", `ease: ${ease}`, 0.002);
  run("-", "duration: 0.8", 0.002);
  run("-", "stiffness: 300, damping: 8", 0.002);
  // It ends a spring 0.005 from its target.
  const timed = ["duration: 0.9, bounce: 0.4, velocity: 2, mass: 2", "visualDuration: 0.4, duration: 0.6, bounce: -0.3, velocity: 3",
    "visualDuration: 0.5, bounce: 0.25"];
  for (const keys of ["", ...choices(...PHYSICS, ...timed)]) run("{}", `type: "spring", ${keys}`, 0.0061);
  const spring = (...numbers) => {
    const generator = motion.spring(...numbers);
    return (ms) => generator.next(ms).value;
  };
  report("Motion", "spring", "spring(0.5, 0.2)", { spring }, 0.0061);
}

function playReactSpring() {
  const useSpring = ({ config }) => {
    const value = new reactSpring.SpringValue(0);
    value.start({ to: 1, config });
    let now = 0;
    return (ms) => {
      for (; now < ms; now++) if (!value.idle) value.advance(1);
      return value.get();
    };
  };
  const scope = { useSpring, config: reactSpring.config, easings: reactSpring.easings };
  const run = (name, config, allowed) => report("react-spring", name, `useSpring({ config: ${config} })`, scope, allowed);
  // It takes Euler steps of a millisecond.
  const STEPPED = 0.012;
  for (const name of Object.keys(reactSpring.config)) run(`config.${name}`, `config.${name}`, STEPPED);
  const sets = ["tension: 210, friction: 9, mass: 2, velocity: 0.004, clamp: true"];
  for (const keys of choices(...sets)) run("{}", `{ ${keys} }`, STEPPED);
  for (const keys of choices("damping: 0.6, mass: 2, velocity: 0.004")) run("{}", `{ frequency: 0.5, ${keys} }`, STEPPED);
  run("{}", "{ duration: 700 }", EXACT);
  for (const name of Object.keys(reactSpring.easings))
    for (const call of name === "steps" ? ["(5)", "(5, 'start')"] : [""])
      run(`easings.${name}`, `{ duration: 1500, easing: easings.${name}${call} }`, EXACT);
}

function playAnime4() {
  const animate = (_, parameters) => {
    const target = { x: 0 };
    const animation = anime4.createTimeline({ autoplay: false }).add(target, { x: 1, ...parameters }, 0);
    return (ms) => (animation.seek(ms), target.x);
  };
  anime4.engine.precision = 9;
  const scope = { createTimeline: () => ({ add: animate }), box: null, spring: anime4.spring, steps: anime4.steps };
  const run = (name, keys, allowed) => report("anime.js 4", name, `createTimeline().add(box, { ${keys} })`, scope, allowed);
  for (const name of Object.keys(anime4.eases).filter((key) => key !== "none"))
    for (const call of ["", ...(/^(in|out|inOut|outIn)$/.test(name) ? ["(3.5)"] : argumentsFor(name))])
      run(name, `duration: 1500, ease: '${name}${call}'`, EXACT);
  for (const call of ["()", "(4)", "(4, true)"]) run("steps", `ease: steps${call}`, EXACT);
  run("-", "duration: 600", EXACT);
  for (const keys of choices(...PHYSICS, "duration: 400, bounce: 0.3", "duration: 500, bounce: -0.4"))
    run("{}", `ease: spring({ ${keys} })`, SETTLED);
}

function playAnime3() {
  const real = require("animejs3");
  const anime = ({ easing = "easeOutElastic(1, .5)", duration = 1000 }) =>
    // Given a duration of a second, a spring's solver takes seconds.
    easing.startsWith("spring") ? (ms) => real.easing(easing, 1000)(ms / 1000) : over(duration, real.easing(easing));
  const run = (name, keys, allowed) => report("anime.js 3", name, `anime({ targets: 'a', ${keys} })`, { anime }, allowed);
  for (const name of Object.keys(real.penner))
    for (const call of ["", ...(name.includes("Elastic") ? argumentsFor(name) : [])])
      run(name, `duration: 1500, easing: '${name}${call}'`, EXACT);
  for (const call of ["()", "(4)"]) run("steps", `easing: 'steps${call}'`, EXACT);
  for (const call of ["", "(2)", "(1, 80, 10, 0)", "(2, 60, 8, 4)", "(1, 300, 12, 0)", "(1, 50, 40, 0)"])
    run("spring", `easing: 'spring${call}'`, SETTLED);
}

function playGsap() {
  const { gsap: real, ...classes } = require("gsap/dist/gsap");
  const pack = require("gsap/dist/EasePack");
  pack.SlowMo.register(real);
  const to = (_, parameters) => {
    const target = { x: 0 };
    const tween = real.to(target, { x: 1, ...parameters, paused: true });
    return (ms) => (tween.time(ms / 1000), target.x);
  };
  const scope = { ...classes, ...pack, gsap: { to }, box: null };
  delete scope.default;
  const run = (name, keys) => report("GSAP", name, `gsap.to(box, { ${keys} })`, scope, 2 * EXACT);
  const eases = Object.entries(real.parseEase()).filter(([name, ease]) => typeof ease === "function" && !/rough|scale/i.test(name));
  for (const [name, ease] of eases)
    for (const call of ["", ...(ease.config ? argumentsFor(name) : [])]) run(name, `duration: 1.5, ease: "${name}${call}"`);
  for (const ease of ["steps(4)", "steps(4, true)", "slow(0.5, 0.9)", "expoScale(0.5, 7)", "expoScale(1, 4, power2.in)"])
    run(ease.split("(")[0], `ease: "${ease}"`);
  for (const ease of ["Power2.easeInOut", "Back.easeOut.config(3)", "Elastic.easeIn.config(1.5, 0.4)", "SteppedEase.config(3)",
    '"easeInCubic"', '"power3.easeIn"', '"cubic-bezier(0.4, 0, 0.2, 1)"'])
    run("-", `ease: ${ease}`);
  run("-", "duration: 2");
}

function playTweenJs() {
  class Tween extends TWEEN.Tween {
    play() {
      const target = this._object;
      this.start(0);
      return (ms) => (this.update(ms), target.x);
    }
  }
  const run = (name, ease) =>
    report("tween.js", name, `new TWEEN.Tween({ x: 0 }).to({ x: 1 }, 1500).easing(TWEEN.${ease}).play()`, { TWEEN: { ...TWEEN, Tween } }, EXACT);
  for (const [family, directions] of Object.entries(TWEEN.Easing))
    for (const direction of Object.keys(directions)) run(`Easing.${family}.${direction}`, `Easing.${family}.${direction}`);
  run("Easing.generatePow", "Easing.generatePow().In");
  for (const direction of ["In", "Out", "InOut"]) run(direction, `Easing.generatePow(2.5).${direction}`);
}

function playD3() {
  const bar = { transition: () => ({ duration: (ms) => ({ ease: (ease) => over(ms, ease) }) }) };
  const settings = { exponent: [".exponent(2.5)"], overshoot: [".overshoot(3)"], period: [".period(0.45)", ".amplitude(1.6).period(0.4)"] };
  for (const [name, ease] of Object.entries(d3))
    for (const call of ["", ...Object.keys(settings).flatMap((key) => (ease[key] ? settings[key] : []))])
      // It rescales 2^(-10t) to end at 0.
      report("D3", name, `bar.transition().duration(1500).ease(d3.${name}${call})`, { bar, d3 }, /Exp|Elastic/.test(name) ? 0.001 : EXACT);
}

function playSvelte() {
  const tweened = (_, { duration, easing }) => over(duration, easing);
  for (const name of Object.keys(svelteEasings))
    report("Svelte", name, `tweened(0, { duration: 1500, easing: ${name} })`, { ...svelteEasings, tweened }, EXACT);
  let frame;
  const unused = Object.fromEntries(["sources.js", "effects.js", "tracing.js", "runtime.js", "esm-env"].map((name) => [name, {}]));
  let value;
  const { spring: real } = load(installed("svelte/src/motion/spring.js"), {
    ...unused,
    "index.js": { writable: () => ({ set: (next) => (value = next) }) },
    "timing.js": { raf: { now: () => 0 } },
    "loop.js": { loop: (callback) => ((frame = callback), { promise: new Promise(() => {}) }) },
  });
  const spring = (from, options) => {
    real(from, { ...options, precision: 1e-9 }).set(1);
    return (ms) => (frame(ms), value);
  };
  const frames = Array.from({ length: 120 }, (_, i) => ((i + 1) * 1000) / 60);
  // Its first step is a whole frame's worth, so it runs ahead of a real spring.
  for (const keys of choices("stiffness: 0.05, damping: 0.3"))
    report("Svelte", "{}", `svelte.spring(0, { ${keys} })`, { svelte: { spring } }, 0.15, frames);
}

function playTailwind() {
  const theme = Object.fromEntries([...readFileSync(installed("tailwindcss/theme.css"), "utf8").matchAll(/--([\w-]+): ([^;]+);/g)].map((m) => m.slice(1)));
  const easeOf = (css) => (css.includes("cubic-bezier") ? motion.cubicBezier(...JSON.parse(`[${css.match(/\((.*)\)/)[1]}]`)) : (t) => t);
  const msOf = (css) => parseFloat(css.match(/[\d.]+m?s/)) * (css.includes("ms") ? 1 : 1000);
  const run = (name, classes, ms, css) => report("Tailwind", name, `tw("${classes}")`, { tw: () => over(ms, easeOf(css)) }, 0.002);
  run("-", "transition-all", msOf(theme["default-transition-duration"]), theme["default-transition-timing-function"]);
  for (const [name, css] of Object.entries({ ...theme, "ease-linear": "linear" })) {
    if (name.startsWith("ease-")) run(name, `transition duration-700 ${name}`, 700, css);
    if (name.startsWith("animate-") && name !== "animate-bounce") run(name, name, msOf(css), css);
  }
}

for (const play of [playMotion, playReactSpring, playAnime4, playAnime3, playGsap, playTweenJs, playD3, playSvelte, playTailwind]) play();
