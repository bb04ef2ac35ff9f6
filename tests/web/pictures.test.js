// Each scene in the page, beside `easel render`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { PAGE, User, difference, easel, eventually, launch, newProfile, scratch } from "./support.js";

const browser = await launch();
after(() => browser.close());

const MOST_APART = 0.002;
const scenes = new Set(easel("list", "--settings").trim().split("\n").map((line) => line.split("\t")[0]));

// The particles' meters show how fast the computer is, so they are covered in both pictures.
const METERS = { left: 120, top: 250, width: 180, height: 260 };

function read(bytes, name) {
  const picture = PNG.sync.read(bytes), { left, top, width, height } = METERS;
  if (name === "particles") PNG.bitblt(new PNG({ width, height }), picture, 0, 0, width, height, left, top);
  return picture;
}

async function compare(t, name, link, ...options) {
  easel("render", ...options, "--size", "1280x720", "-o", scratch(`${name}-desktop.png`));
  const desktop = read(readFileSync(scratch(`${name}-desktop.png`)), name);
  const user = await User.open(await newProfile(t, browser), `${PAGE}#${link}`);
  const apart = await eventually(async () => {
    const bytes = await user.page.screenshot({ path: scratch(`${name}-page.png`) });
    const share = difference(read(bytes, name), desktop);
    assert.ok(share <= MOST_APART, `${(100 * share).toFixed(2)}% of ${scratch(`${name}-page.png`)} differs`);
    return share;
  });
  t.diagnostic(`${(100 * apart).toFixed(3)}% differs`);
  return desktop;
}

const drawn = [];
for (const scene of scenes) test(scene, async (t) => void drawn.push(await compare(t, scene, `scene=${scene}`, "--scene", scene)));

test("a lesson's slide, in the light theme", (t) =>
  compare(t, "lesson", "lesson=shaping&slide=7&theme=light", "--lesson", "shaping", "--slide", "7", "--theme", "light", "--step", "0", "--show", "reading"));

test("a slide with a body: Markdown, italics, maths and code", (t) => {
  const text = String.raw`easel: 2
slides:
  - title: A body
    body: |
      A *spring* is **damped** by $\zeta = \frac{c}{2\sqrt{km}}$, and ***settles*** as

      $$x(t) = 1 - e^{-\zeta \omega t} \sum_{k=0}^{n} \left(\frac{t^k}{k!}\right)$$

      - One *point* after another
      - And ${"`lerp(a, b, t)`"}
`;
  return compare(t, "body", `doc=${deflateSync(text).toString("base64url")}`, scratch("body.easel", text), "--show", "window");
});

test("the particles' meters have readings, though the browser's clock is coarse", async (t) => {
  const user = await User.open(await newProfile(t, browser), `${PAGE}#scene=particles&count=1000`);
  await user.place("count:slider");
  // A dash, which stands for no reading, is one character at the right of its row.
  const picture = await user.picture();
  for (const middle of [268, 290, 312, 426, 448, 470, 492]) {
    const reds = Array.from({ length: 30 * 10 }, (_, i) => picture.data[4 * ((middle - 5 + Math.floor(i / 30)) * picture.width + 245 + (i % 30))]);
    assert.ok(Math.max(...reds) > 128, `no reading at y = ${middle}`);
  }
});

test("the comparison tells one scene from another", () => {
  assert.ok(drawn.length >= 10);
  for (let i = 1; i < drawn.length; i++) assert.ok(difference(drawn[i - 1], drawn[i]) > 10 * MOST_APART);
});
