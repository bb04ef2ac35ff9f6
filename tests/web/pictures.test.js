// Each scene in the page, beside `easel render`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { PAGE, User, difference, easel, eventually, launch, newProfile, scratch } from "./support.js";

const browser = await launch();
after(() => browser.close());

const MOST_APART = 0.002;
const scenes = new Set(easel("list", "--settings").trim().split("\n").map((line) => line.split("\t")[0]));

async function compare(t, name, link, ...options) {
  easel("render", ...options, "--size", "1280x720", "-o", scratch(`${name}-desktop.png`));
  const desktop = PNG.sync.read(readFileSync(scratch(`${name}-desktop.png`)));
  const user = await User.open(await newProfile(t, browser), `${PAGE}#${link}`);
  const apart = await eventually(async () => {
    const picture = await user.picture(), share = difference(picture, desktop);
    scratch(`${name}-page.png`, PNG.sync.write(picture));
    assert.ok(share <= MOST_APART, `${(100 * share).toFixed(2)}% of ${scratch(`${name}-page.png`)} differs`);
    return share;
  });
  t.diagnostic(`${(100 * apart).toFixed(3)}% differs`);
  return desktop;
}

const drawn = [];
for (const scene of scenes) test(scene, async (t) => void drawn.push(await compare(t, scene, `scene=${scene}`, "--scene", scene)));

test("a lesson's slide, in the light theme", (t) =>
  compare(t, "lesson", "lesson=shaping&slide=7&theme=light", "--lesson", "shaping", "--slide", "7", "--theme", "light", "--show", "window"));

test("the comparison tells one scene from another", () => {
  assert.ok(drawn.length >= 10);
  for (let i = 1; i < drawn.length; i++) assert.ok(difference(drawn[i - 1], drawn[i]) > 10 * MOST_APART);
});
