// The page's first frame beside an empty WebGL 2 page's, its frames while paused, and its longest tasks.
// Prints rows as tests/bench does.
import { pathToFileURL } from "node:url";
import { PAGE, User, launch, scratch } from "./support.js";

const ROUNDS = 11, PAUSED_MS = 3000;
const EMPTY = `<!doctype html><body style="margin: 0"><canvas width="1440" height="900"></canvas><script>
const gl = document.querySelector("canvas").getContext("webgl2", { alpha: false, depth: false, antialias: false });
gl.clear(gl.COLOR_BUFFER_BIT);
</script>`;

// Runs in the page. Every frame starts with a clear, and is over when one of its pixels can be read.
function watchFrames() {
  const { prototype } = WebGL2RenderingContext, { clear } = prototype;
  window.frameCount = 0;
  window.firstFrame = new Promise((drawn) => {
    prototype.clear = function (mask) {
      clear.call(this, mask);
      if (window.frameCount++ > 0) return;
      queueMicrotask(() => {
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        drawn(performance.now());
      });
    };
  });
}

// Each visit has a new browser, so that no compiled code or shader is kept from the one before.
async function visit(address, then = () => {}) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(watchFrames);
  await page.goto(address);
  const milliseconds = await page.evaluate(() => window.firstFrame);
  await then(page);
  await browser.close();
  return milliseconds;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function print(name, work, baseline, figure, unit, most) {
  const amounts = [work, baseline].map((amount) => (amount ? `${amount.toFixed(0)} ms` : "").padStart(11)).join("");
  console.log(`  ${name.padEnd(52)}${amounts} ${figure.toPrecision(3).padStart(7)} ${unit.padEnd(9)} <= ${`${most}`.padEnd(3)} ${figure <= most ? "met" : "MISSED"}`);
}

const empty = pathToFileURL(scratch("empty.html", EMPTY)).href, rounds = [];
console.log(`page: The page in Chromium, beside an empty WebGL 2 page\n${"easel".padStart(62)} ${"baseline".padStart(10)}`);
for (let i = 0; i < ROUNDS; i++) rounds.push([await visit(PAGE), await visit(empty)]);
print("from navigation to the first frame", ...[0, 1].map((side) => median(rounds.map((round) => round[side]))), median(rounds.map(([page, baseline]) => page / baseline)), "x", 3);

await visit(PAGE, async (page) => {
  await page.keyboard.press("Space");
  await page.waitForTimeout(PAUSED_MS / 2);
  const before = await page.evaluate(() => window.frameCount);
  await page.waitForTimeout(PAUSED_MS);
  print(`drawn in ${PAUSED_MS / 1000} s while paused`, 0, 0, (await page.evaluate(() => window.frameCount)) - before, "frames", 0);
});

const repeated = (count, part) => Array.from({ length: count }, (_, i) => part(i)).join("");
const formula = (seed) => `t${repeated(16000, (i) => `+sin(${1 + seed + (i % 9)}.${`${i}`.padStart(5, "0")}*t)/${90000 + i}`)}`;
const keys = (seed) =>
  `keys(0 0${repeated(9999, (i) => `, ${((i + 1) / 9999).toFixed(6)} ${(i / 9999 + 0.1 * Math.sin(i / 500) + 0.002 * Math.sin(i * i + seed)).toFixed(5)}`)})`;
const HUGE = {
  "a formula of nearly 100,000 operations": [{ curves: [formula(0)] }],
  "eight curves of 10,000 keys": [{ curves: Array.from({ length: 8 }, (_, seed) => keys(seed)) }],
  "1,400 waves and 20,000 steps": [{ curves: ["t + sin(9000*t)/9", "steps(20000)"] }],
  "2,000 slides": Array.from({ length: 2000 }, (_, i) => ({ title: `Slide ${i}`, curves: [`t^${1 + i / 500}`] })),
};

const SCENES = { Preview: "3", Smoothing: "4", Transitions: "5", Paths: "6", Range: "7", Suspension: "8", Drive: "9", Particles: "0", Edit: "2" };

// Runs in the page. A paused page draws only while it has work to do.
async function rest() {
  for (let before = -1; before !== window.frameCount; await new Promise((later) => setTimeout(later, 1000))) before = window.frameCount;
}

async function play(user, scene) {
  await user.press(scene, "Space");
  await user.page.waitForTimeout(1000);
  await user.press("Space");
}

async function saveClip(user, format) {
  await user.press("Control+Shift+E");
  await user.click(`clip-format:${format}`, "clip-size:1080p");
  if (format === "GIF") {
    await user.click("clip-seconds");
    await user.press("0", ".", "1", "Enter");
  }
  await user.download(() => user.click("clip-save"));
}

// Up to the browser's dialog, which then lays the pages out by itself.
async function drawForPrinting(user) {
  await user.page.evaluate(() => void (window.printed = new Promise((asked) => (window.print = asked))));
  await user.click("share-menu", "share-menu:Save as PDF…");
  await user.page.evaluate(() => window.printed);
}

// The most CPU time, in milliseconds, that one task took on the page's thread.
async function longestTask(browser, page, act) {
  await browser.startTracing(page, { categories: ["toplevel"] });
  await act();
  await page.evaluate(rest);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter((event) => event.args?.name === "CrRendererMain").map((event) => event.tid);
  return traceEvents.reduce((most, event) => (threads.includes(event.tid) ? Math.max(most, event.tdur ?? 0) : most), 0) / 1000;
}

for (const [name, slides] of Object.entries(HUGE)) {
  const browser = await launch();
  const profile = await browser.newContext({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" });
  await profile.addInitScript(watchFrames);
  await profile.addInitScript(() => (window.showOpenFilePicker = undefined));
  const user = await User.open(profile);
  const file = scratch("huge.easel", JSON.stringify({ slides }));
  const gestures = {
    opening: () => user.pick(file),
    ...Object.fromEntries(Object.entries(SCENES).map(([scene, key]) => [scene, () => play(user, key)])),
    exporting: () => user.click("export"),
    typing: () => user.press("Escape", "Enter", "End", "*", "1", "Enter"),
    "saving a page": () => user.download(() => user.click("share-menu", "share-menu:Save as a web page…")),
    "drawing a PDF's pages": () => drawForPrinting(user),
    "saving a 1080p PNG": () => saveClip(user, "PNG"),
    "saving a 1080p GIF": () => saveClip(user, "GIF"),
  };
  console.log(` The longest task with ${name}`);
  for (const [gesture, act] of Object.entries(gestures)) print(gesture, 0, 0, await longestTask(browser, user.page, act), "ms", 100);
  await browser.close();
}
