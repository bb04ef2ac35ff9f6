// Matching in the page, where the browser decodes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { SIZE, encode, record, scene } from "./recordings.js";
import { User, launch, newProfile, scratch } from "./support.js";

const browser = await launch();
after(() => browser.close());

const recorder = await browser.newPage({ viewport: SIZE });
const FRAMES = await record(recorder, "drawer", scene(1, { motion: "slide", isBusy: true, easing: "ease-out", seconds: 0.4 }), 60);
await recorder.close();

for (const extension of ["gif", "mp4", "webm"]) {
  test(`a ${extension} that is opened gives its curve and its duration`, async (t) => {
    const user = await User.open(await newProfile(t, browser));
    await user.pick(encode(FRAMES, extension));
    await user.click("candidate:named");
    await user.says("E: ease-out.");
    const saved = await user.download(() => user.press("Control+s"));
    assert.match(readFileSync(saved.path, "utf8"), /name: drawer\s+curve: ease-out\s+duration: (400 ?ms|0\.4)\n/);
  });
}

test("a file that the browser cannot play is refused, and nothing changes", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await user.pick(scratch("words.mp4", "hello"));
  await user.says("cannot read words.mp4 as a recording");
  await user.click("match-close");
  await user.says("D: mix(A, B, w).");
});
