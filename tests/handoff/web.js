// The web targets, in Chromium and the libraries that they are for.
import { readFileSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Globals, SpringValue } from "@react-spring/core";
import { animate, motionValue } from "motion";
import { compile } from "tailwindcss";
import { FRAME_MS, namesIn, run } from "./cases.js";

// Runs in the page. Each motion is a real transition, stopped and read at each share.
function playTransitions(document, motions) {
  const played = motions.map(({ style, className, shares }) => {
    const box = document.body.appendChild(document.createElement("div"));
    box.className = className ?? "";
    box.style.cssText = `${style ?? ""}; transition-property: left; position: absolute; left: 0px`;
    box.getBoundingClientRect();
    box.style.left = "100px";
    const [transition] = box.getAnimations();
    const ms = transition.effect.getComputedTiming().duration;
    transition.pause();
    const values = shares.map((share) => {
      transition.currentTime = share * ms;
      return transition.effect.getComputedTiming().progress;
    });
    return { ms, values };
  });
  document.body.textContent = JSON.stringify(played);
}

// The page leaves its result as JSON in its body, within a minute of its own timers.
export function pageResult(file, html) {
  writeFileSync(file, `<!doctype html><meta charset="utf-8">${html}`);
  const flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --disable-background-networking --disable-component-update --user-data-dir=profile --virtual-time-budget=60000 --dump-dom";
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const page = run("chromium", [...flags.split(" "), ...asRoot, pathToFileURL(file).href]).stdout;
  return JSON.parse(page.slice(page.lastIndexOf("<body>") + "<body>".length, page.lastIndexOf("</body>")));
}

function inChromium(cases, sheet, uses) {
  const motions = uses.map((use, i) => ({ ...use, shares: cases[i].timedShares }));
  const script = `(${playTransitions})(document, ${JSON.stringify(motions)})`;
  return pageResult("page.html", `<style>${sheet}</style><body><script>${script}</script>`);
}

export function cssRules(cases, { text }) {
  return inChromium(cases, text, namesIn(text, /^\.(\S+) \{/gm).map((className) => ({ className })));
}

const easeNames = (text) => namesIn(text, /^ {2}--ease-(\S+):/gm);

export function cssVariables(cases, { text }) {
  const use = (name) => ({ style: `transition: left var(--duration-${name}) var(--ease-${name})` });
  return inChromium(cases, text, easeNames(text).map(use));
}

export async function tailwind(cases, { text }) {
  const uses = easeNames(text).map((name) => ({ className: `ease-${name} duration-${name}` }));
  const theme = readFileSync(new URL("node_modules/tailwindcss/theme.css", import.meta.url), "utf8");
  const compiler = await compile(`${theme}\n${text}\n@tailwind utilities;`);
  return inChromium(cases, compiler.build(uses.flatMap(({ className }) => className.split(" "))), uses);
}

// In the order of the file, which a module's own keys do not keep.
async function exportsOf({ text, file }) {
  const module = await import(pathToFileURL(resolve(file)));
  return namesIn(text, /^export (?:const|function) (\w+)/gm).map((name) => module[name]);
}

// As the export's note says, a velocity is multiplied by the distance.
const scaled = (config, distance) => (config.velocity ? { ...config, velocity: config.velocity * distance } : config);

// Motion rounds a running clock to milliseconds, so it is paused, and moved to each frame.
export const motion = (distance) => async (cases, exported) =>
  (await exportsOf(exported)).map((config, i) => {
    let tick = null;
    const driver = (update) => ((tick = update), { start() {}, stop() {}, now: () => 0 });
    const value = motionValue(0);
    const controls = animate(value, distance, { ...scaled(config, distance), driver });
    const ms = config.type === "spring" ? undefined : 1000 * controls.duration;
    controls.pause();
    const times = ms ? cases[i].timedShares.map((share) => share * ms) : cases[i].shares.map((_, k) => k * FRAME_MS);
    const values = times.map((time) => {
      controls.time = time / 1000;
      tick(0);
      return value.get() / distance;
    });
    return { ms, values };
  });

// Springs get a frame every `stride` 120ths of a second.
export const reactSpring = (stride, distance) => async (cases, exported) => {
  Globals.assign({ frameLoop: "demand" });
  return (await exportsOf(exported)).map((config, i) => {
    const spring = new SpringValue(0);
    spring.start({ to: distance, config: scaled(config, distance) });
    const ms = config.duration;
    const shares = ms ? cases[i].timedShares : cases[i].shares.filter((_, k) => k % stride === 0);
    const values = shares.map((share, k) => {
      if (!spring.idle && (ms || k > 0)) spring.advance(ms ? (share - (shares[k - 1] ?? 0)) * ms : stride * FRAME_MS);
      return spring.get() / distance;
    });
    return { ms, values, stride: ms ? 1 : stride };
  });
};

export async function reanimated(cases, exported) {
  register("./stand_ins/reanimated.js", import.meta.url);
  globalThis.__DEV__ = false;
  const { withSpring } = await import("./node_modules/react-native-reanimated/lib/module/animation/spring/spring.js");
  const { withTiming } = await import("./node_modules/react-native-reanimated/lib/module/animation/timing.js");
  return (await exportsOf(exported)).map((config, i) => {
    const ms = config.duration;
    const animation = (ms ? withTiming : withSpring)(100, scaled(config, 100));
    const times = ms ? cases[i].timedShares.map((share) => share * ms) : cases[i].shares.map((_, k) => k * FRAME_MS);
    animation.onStart(animation, 0, 1000, undefined);
    let isDone = false;
    const values = times.map((time) => {
      isDone ||= animation.onFrame(animation, 1000 + time);
      return animation.current / 100;
    });
    return { ms, values };
  });
}

export async function functions(cases, exported) {
  return (await exportsOf(exported)).map((ease, i) => ({ values: cases[i].timedShares.map((share) => ease(share)) }));
}
