// Exports artworks and staggers, plays them in Chromium as CSS, in Motion and in lottie-web, and holds each
// property of each copy to its stated error at twenty moments. What is measured is where the page put it.
import { readFileSync, writeFileSync } from "node:fs";
import { run } from "./cases.js";
import { pageResult } from "./web.js";

const MOMENTS = 20;
const PROPERTIES = ["x", "y", "scale", "rotation", "opacity"];
const REST = { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1 };
const WAYS = [
  { x: [-120, 0], y: [40, -10], scale: [0.5, 1], rotation: [-30, 400], opacity: [0, 1] },
  { x: [15, 80], y: [-64, 0], scale: [0, 1.5], rotation: [12, 0], opacity: [1, 0.25] },
];
const SIZE = { width: 200, height: 100 };
// The browser keeps times to the microsecond, and gives places as 32-bit floats and opacity to six digits.
const TIME_SLACK_MS = 0.002;
const READING = { x: 3e-4, y: 3e-4, scale: 3e-6, rotation: 2e-4, opacity: 1e-6 };

const easel = (...args) => run(process.env.EASEL, args);

function artwork(motions, index, properties = PROPERTIES, still = {}) {
  const [count, stagger] = [[1, 0], [3, 45], [2, 16.7]][index % 3];
  const rows = Object.fromEntries(properties.map((property, i) => {
    const [from, to] = WAYS[index % 2][property];
    const { text, ms } = motions[i % motions.length];
    return [property, { from, to, text, ms: Math.round(ms), delay: 35 * ((index + i) % 4), letter: "ABCDE"[i % motions.length] }];
  }));
  const written = Object.entries(rows).map(([property, { from, to, letter, delay }]) => [property, { from, to, motion: letter, delay: `${delay}ms` }]);
  const curves = motions.map(({ name, text, ms }) => ({ name, curve: text, duration: `${Math.round(ms)}ms` }));
  const slide = { curves, artwork: { picture: "art.svg", count, stagger: `${stagger}ms`, ...still, ...Object.fromEntries(written) } };
  return { slide, rows, still, count, stagger, size: SIZE, hasPicture: true };
}

// Each entry moves for `overlap` of the time, and the last ends with it.
function stagger(text, count, overlap, seconds, grows) {
  const ms = 1000 * seconds * overlap;
  const row = (from, to) => ({ from, to, text, ms, delay: 0 });
  const transitions = { view: "stagger", "stagger-curve": text, entries: count, overlap, "stagger-time": seconds, grow: grows ? "on" : "off" };
  const rows = { x: row(-235, 0), opacity: row(0, 1), ...(grows && { scale: row(0, 1) }) };
  return { slide: { transitions }, rows, still: {}, count, stagger: (1000 * seconds - ms) / (count - 1), size: { width: 320, height: 56 } };
}

// For each moment, copy and property, the least and the most that it is within the slack in time.
function addWanted(scene) {
  const { rows, count } = scene;
  const length = Math.max(...Object.values(rows).map((row) => row.delay + row.ms)) + (count - 1) * scene.stagger;
  // They crowd at the start, where the short rows play. The first is at 0, and the last after the end.
  scene.times ??= Array.from({ length: MOMENTS }, (_, i) => Math.round(1.04 * length * (i / (MOMENTS - 1)) ** 1.6));
  scene.wanted = scene.times.map(() => Array.from({ length: count }, () => ({})));
  for (const property of PROPERTIES) {
    const row = rows[property];
    const shares = scene.times.flatMap((time) => Array.from({ length: count }, (_, copy) =>
      [-TIME_SLACK_MS, 0, TIME_SLACK_MS].map((slack) => Math.min(Math.max((time + slack - row?.delay - copy * scene.stagger) / row?.ms, 0), 1))).flat());
    const lines = row ? easel("eval", row.text, "--at", shares.join()).stdout.trim().split("\n") : [];
    const [least, most] = { scale: [0, Infinity], opacity: [0, 1] }[property] ?? [-Infinity, Infinity];
    const valueOf = (line) => Math.min(Math.max(row.from + (row.to - row.from) * Number(line.split("\t")[1]), least), most);
    scene.wanted.flat().forEach((copy, i) => {
      copy[property] = row ? lines.slice(3 * i, 3 * i + 3).map(valueOf) : [scene.still[property] ?? REST[property]];
    });
  }
  return scene;
}

// Every motion moves one row, and each of the awkward ones also moves all five.
export function makeScenes(motions) {
  const find = (name) => motions.find((motion) => motion.name === name);
  // A player's solver is at its worst beside a vertical tangent, so these are read there.
  const vertical = ["cubic-bezier(0, 0.55, 0.45, 1)", "cubic-bezier(1, 0, 0, 1)", "easeOutCirc", "ease-out", "ease-in"];
  const besideTangents = [1, 2, 3, 4, 5, 7, 10, 20, 50, 4900, 4980, 4995, 4999, 5002, 5010, 5050, 9980, 9995, 9998, 10001];
  const groups = [
    ...Array.from({ length: Math.ceil(motions.length / 5) }, (_, i) => motions.slice(5 * i, 5 * i + 5)),
    ...motions.slice(0, 16).map((motion) => [motion]),
  ];
  const scenes = [
    ...groups.map((group, i) => artwork(group, i)),
    ...vertical.map((text) => ({ ...artwork([{ name: text, text, ms: 10000 }], 0, ["x"]), times: besideTangents })),
    artwork([find("drawer")], 1, ["y"], { x: 25, rotation: 10, opacity: 0.5 }),
    artwork([find("slide in")], 0, ["opacity"], { x: -5, y: 7, scale: 2 }),
    stagger("easeOutBack", 7, 0.5, 1.6, true),
    stagger("easeInOutBack", 12, 0.3, 0.7, true),
    stagger("wobbly", 4, 0.9, 1, false),
  ];
  writeFileSync("art.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 40"><rect width="80" height="40" fill="#f80"/></svg>`);
  writeFileSync("art.easel", JSON.stringify({ easel: 2, slides: scenes.map((scene) => scene.slide) }, null, 1));
  return scenes.map(addWanted);
}

// The rest of this part runs in the page. A copy is read from the two ends of its middle line.
function poseOf(left, right, width, opacity) {
  const [dx, dy] = [right.x - left.x, right.y - left.y];
  return { x: (left.x + right.x) / 2, y: (left.y + right.y) / 2, scale: Math.hypot(dx, dy) / width, rotation: (Math.atan2(dy, dx) * 180) / Math.PI, opacity: Number(opacity) };
}

function addCopies(window, { count, size: { width, height } }, className) {
  const list = window.document.body.appendChild(window.document.createElement("div"));
  const ends = `<i style="position: absolute; top: 50%; left: 0"></i><i style="position: absolute; top: 50%; left: 100%"></i>`;
  const style = `position: fixed; left: ${-width / 2}px; top: ${-height / 2}px; width: ${width}px; height: ${height}px`;
  list.innerHTML = `<div class="${className}" style="${style}">${ends}</div>`.repeat(count);
  const copies = [...list.children];
  const read = () => copies.map((copy) => poseOf(...[...copy.children].map((end) => end.getBoundingClientRect()), width, window.getComputedStyle(copy).opacity));
  return { copies, read };
}

function playCss(window, scene, index) {
  window.document.head.appendChild(window.document.createElement("style")).textContent = scene.text;
  const { copies, read } = addCopies(window, scene, `scene-${index}`);
  const animations = copies.flatMap((copy) => copy.getAnimations());
  return scene.times.map((time) => {
    for (const animation of animations) {
      animation.pause();
      animation.currentTime = time;
    }
    return read();
  });
}

async function playMotion(window, scene, index) {
  const module = await import(`data:text/javascript,${encodeURIComponent(scene.text)}`);
  const { copies, read } = addCopies(window, scene, "");
  const controls = [module[`playScene${index}`](scene.count > 1 ? copies : copies[0])].flat();
  const frame = () => new Promise((done) => window.Motion.frame.postRender(done));
  const poses = [];
  controls.forEach((control) => control.pause());
  for (const time of scene.times) {
    controls.forEach((control) => (control.time = time / 1000));
    await frame();
    await frame();
    poses.push(read());
  }
  return poses;
}

// A copy's place on the canvas is taken from the last moment; a lone one's must be the middle.
async function playLottie(window, scene) {
  const data = JSON.parse(scene.text);
  const container = window.document.body.appendChild(window.document.createElement("div"));
  container.style.cssText = `position: fixed; left: 0; top: 0; width: ${data.w}px; height: ${data.h}px`;
  const player = window.lottie.loadAnimation({ container, animationData: data, autoplay: false, rendererSettings: { hideOnTransparent: false } });
  await new Promise((loaded) => player.addEventListener("DOMLoaded", loaded));
  const layers = [...container.querySelector("svg > g").children];
  if (scene.hasPicture) await new Promise((onload, onerror) => Object.assign(new window.Image(), { onload, onerror, src: container.querySelector("image").href.baseVal }));
  const poses = scene.times.map((time) => {
    player.goToAndStop(time, false);
    return layers.map((layer) => {
      const { x, y, width, height } = layer.getBBox();
      const ends = [x, x + width].map((end) => new window.DOMPoint(end, y + height / 2).matrixTransform(layer.getCTM()));
      const pose = poseOf(...ends, scene.size.width, layer.getAttribute("opacity"));
      if (!(pose.x > 0 && pose.x < data.w && pose.y > 0 && pose.y < data.h)) throw new Error("a copy left the canvas");
      return pose;
    });
  });
  const places = poses.at(-1).map((pose, copy) => (scene.count === 1 ? { x: data.w / 2, y: data.h / 2 }
    : { x: Math.round(pose.x - scene.wanted.at(-1)[copy].x[0]), y: Math.round(pose.y - scene.wanted.at(-1)[copy].y[0]) }));
  if (new Set(places.map(({ x, y }) => `${x} ${y}`)).size !== scene.count) throw new Error("copies share a place");
  return poses.map((copies) => copies.map((pose, copy) => ({ ...pose, x: pose.x - places[copy].x, y: pose.y - places[copy].y })));
}

const library = (path) => `<script>${readFileSync(new URL(`node_modules/${path}`, import.meta.url), "utf8")}</script>`;
// A page that is only dumped gets no frames, so timers stand in for them.
const MOTION_HEAD = () => `<script>window.requestAnimationFrame = (then) => setTimeout(() => then(performance.now()), 16)</script>
${library("motion/dist/motion.js")}
<script type="importmap">{"imports": {"motion": "data:text/javascript,export const animate = Motion.animate"}}</script>`;

export const CHOREOGRAPHY_ROWS = [
  { target: "css-keyframes", extension: "css", where: "Chromium", play: playCss, head: () => "" },
  { target: "motion-keyframes", extension: "js", where: "Motion in Chromium", play: playMotion, head: MOTION_HEAD },
  { target: "lottie", extension: "json", where: "lottie-web in Chromium", play: playLottie, head: () => library("lottie-web/build/player/lottie_svg.min.js") },
];

// Each row's error is in the file, in its own units, and must agree with the verdict.
function exportScene(scene, index, { target, extension }) {
  const { stdout: text, stderr } = easel("export", "art.easel", "--slide", `${index + 1}`, "--to", target, "--name", `scene ${index}`);
  writeFileSync(`scene-${index}.${extension}`, text);
  const verdict = Number(/error (\S+) of a row/.exec(stderr)?.[1] ?? 0);
  const stated = Object.fromEntries(Object.entries(scene.rows).map(([property, { from, to }]) => {
    const [, error = 0] = new RegExp(`\\b${property}: .*?\\. (?:Exact\\.|Worst error ([\\de.+-]*\\d))`).exec(text);
    return [property, Math.min(Number(error), verdict * Math.abs(to - from))];
  }));
  return { ...scene, text, stated };
}

// Returns what is wrong, or else the share of the stated error that was used.
function judgeScene({ times, wanted, stated, rows, count }, poses) {
  if (typeof poses === "string" || poses.length !== MOMENTS || poses.some((copies) => copies.length !== count)) return `it did not play: ${poses}`;
  let used = 0;
  for (const [moment, copies] of poses.entries()) {
    for (const [copy, pose] of copies.entries()) {
      for (const property of PROPERTIES) {
        const range = wanted[moment][copy][property];
        const value = pose[property] + (property === "rotation" ? 360 * Math.round((range[0] - pose.rotation) / 360) : 0);
        // The angle of something small is read less finely.
        const reading = READING[property] / (property === "rotation" ? Math.min(1, pose.scale) : 1);
        const gap = Math.max(Math.min(...range) - value, value - Math.max(...range), reading) - reading;
        if (!(gap <= (stated[property] ?? 0)) && reading < 180) {
          return `${property} of copy ${copy + 1} at ${times[moment]} ms, by ${rows[property]?.text}, is ${value}, not ${range}; ${stated[property]} was stated`;
        }
        used = Math.max(used, gap > 0 ? gap / stated[property] : 0);
      }
    }
  }
  return used;
}

// Returns a result for each scene, as judgeScene() gives it.
export function playScenes(scenes, row) {
  const exported = scenes.map((scene, index) => exportScene(scene, index, row));
  const script = `${poseOf}\n${addCopies}\nconst scenes = ${JSON.stringify(exported).replaceAll("<", "\\u003c")};
Promise.all(scenes.map(async (scene, index) => (${row.play})(window, scene, index)).map((played) => played.catch(String)))
  .then((results) => (document.body.textContent = JSON.stringify(results)));`;
  const played = pageResult(`${row.target}.html`, `${row.head()}<body><script>${script}</script>`);
  return exported.map((scene, index) => judgeScene(scene, played[index]));
}
