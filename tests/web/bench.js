// The page's first frame beside an empty WebGL 2 page's, and its frames while paused. Prints rows as tests/bench does.
import { pathToFileURL } from "node:url";
import { PAGE, launch, scratch } from "./support.js";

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
