// Recordings that easel did not draw: Chromium plays a seeded CSS animation, and ffmpeg encodes its frames.
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { scratch } from "./support.js";

export const SIZE = { width: 640, height: 360 };

export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  next();
  return { between: (low, high) => low + (high - low) * next(), pick: (list) => list[Math.floor(next() * list.length)] };
}

// The step response of a damped spring, as linear(), over the time that it takes to settle.
export function springEasing(zeta, period) {
  const omega = (2 * Math.PI) / period, turn = omega * Math.sqrt(1 - zeta ** 2), seconds = 7 / (zeta * omega);
  const at = (t) => 1 - Math.exp(-zeta * omega * t) * (Math.cos(turn * t) + ((zeta * omega) / turn) * Math.sin(turn * t));
  return { easing: `linear(${Array.from({ length: 400 }, (_, i) => at((seconds * i) / 400).toFixed(5))}, 1)`, seconds };
}

function backdrop(random, isBusy) {
  if (!isBusy) return `<body style="background:${random.pick(["#fff", "#f2f3f5", "#15181e"])}">`;
  const colour = () => `hsl(${random.between(0, 360)} ${random.between(20, 90)}% ${random.between(20, 85)}%)`;
  const patches = Array.from({ length: 260 }, (_, i) => {
    const box = `left:${random.between(-20, 640)}px;top:${random.between(-20, 360)}px;width:${random.between(8, 70)}px;height:${random.between(8, 50)}px`;
    return `<div style="${box};${i % 4 ? `background:${colour()};border-radius:${i % 3 ? 0 : 50}%` : `color:${colour()};font:14px sans-serif`}">${i % 4 ? "" : "Lorem ipsum"}</div>`;
  });
  return `<body style="background:linear-gradient(60deg,${colour()},${colour()})">${patches.join("")}`;
}

const THINGS = {
  box: (colour) => `<div id="thing" style="width:110px;height:90px;background:${colour}"></div>`,
  ball: (colour) => `<div id="thing" style="width:96px;height:96px;border-radius:50%;background:${colour}"></div>`,
  card: (colour) => `<div id="thing" style="width:150px;padding:14px;border-radius:10px;background:#fff;box-shadow:0 4px 14px #0005;font:14px sans-serif">
    <b>Saved</b><br>Your changes are safe.<p style="margin:8px 0 0;padding:6px;width:50px;border-radius:6px;color:#fff;background:${colour}">Undo</p></div>`,
};

// `motion` is slide, scale or fade, unless `keyframes` and `property` are given. The rest comes from the seed.
export function scene(seed, { motion, isBusy, ...given }) {
  const random = seeded(seed);
  const way = random.pick([[260, 0], [-300, 0], [0, 110], [70, 0], [200, -90]]), small = random.pick([0, 0.3, 0.5]);
  const ends = {
    slide: [{ transform: `translate(${-way[0] / 2}px,${-way[1] / 2}px)` }, { transform: `translate(${way[0] / 2}px,${way[1] / 2}px)` }],
    scale: [{ transform: `scale(${1.6 * small})` }, { transform: "scale(1.6)" }],
    fade: [{ opacity: 0 }, { opacity: 1 }],
  }[motion];
  const handles = [random.between(0.1, 0.7), random.between(0, 0.6), random.between(0.2, 0.8), random.between(0.7, 1)];
  const easing = random.pick(["ease", "ease-out", "ease-in-out", "ease-in", "linear", "cubic-bezier(0.2, 0, 0, 1)", `cubic-bezier(${handles})`,
    motion === "slide" ? "cubic-bezier(0.34, 1.56, 0.64, 1)" : "cubic-bezier(0.4, 0, 0.2, 1)"]);
  const thing = THINGS[given.thing ?? random.pick(Object.keys(THINGS))](random.pick(["#e5484d", "#3e63dd", "#30a46c", "#f5a524"]));
  return {
    html: `<style>div{position:absolute}#thing{left:50%;top:50%;translate:-50% -50%;will-change:transform}</style>${backdrop(random, isBusy)}${thing}`,
    keyframes: random.between(0, 1) < 0.3 ? ends?.toReversed() : ends,
    property: { slide: way[0] ? "x" : "y", scale: "scale", fade: "opacity" }[motion],
    easing,
    seconds: Math.round(random.between(30, 70)) / 100,
    delay: random.between(0.15, 0.3),
    ...given,
  };
}

// Returns the frames' files, and the progress that Chromium had at each.
export async function record(page, name, { html, keyframes, easing, seconds, delay }, fps) {
  await page.setContent(html);
  await page.evaluate(([frames, timing]) => (window.animation = document.getElementById("thing").animate(frames, timing)).pause(),
    [keyframes, { easing, duration: 1000 * seconds, delay: 1000 * delay, fill: "both" }]);
  const session = await page.context().newCDPSession(page), truth = [];
  let picture, files;
  for (let frame = 0; frame <= (delay + seconds + 0.25) * fps; frame++) {
    const progress = await page.evaluate((ms) => {
      window.animation.currentTime = ms;
      return window.animation.effect.getComputedTiming().progress;
    }, (1000 * frame) / fps);
    if (progress !== truth.at(-1)?.progress) picture = Buffer.from((await session.send("Page.captureScreenshot", { optimizeForSpeed: true })).data, "base64");
    files = `${dirname(scratch(`recordings/${name}/${frame}.png`, picture))}/%d.png`;
    truth.push({ time: frame / fps, progress });
  }
  await session.detach();
  return { name, files, fps, truth };
}

const ENCODINGS = {
  gif: ["-filter_complex", "split[a][b];[a]palettegen[p];[b][p]paletteuse"],
  mp4: ["-c:v", "libx264", "-pix_fmt", "yuv420p"],
  webm: ["-c:v", "libvpx-vp9", "-crf", "20", "-b:v", "0", "-deadline", "realtime", "-pix_fmt", "yuv420p"],
};

export function encode({ name, files, fps, truth }, extension, ...options) {
  const path = scratch(`recordings/${name}.${extension}`);
  execFileSync("ffmpeg", ["-v", "error", "-y", "-framerate", `${fps}`, "-t", `${(truth.length - 0.5) / fps}`, "-i", files, ...ENCODINGS[extension], ...options, path]);
  return path;
}
