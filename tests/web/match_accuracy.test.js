// `easel match` against what Chromium played. SEED=N draws another set.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { SIZE, encode, record, scene, springEasing } from "./recordings.js";
import { easel, launch } from "./support.js";

const SEED = 1000 * Number(process.env.SEED ?? 0), CLOSE_ENOUGH = 0.02;

const browser = await launch("--disable-gpu");
const page = await browser.newPage({ viewport: SIZE });
after(() => browser.close());

// The first line's worst distance from the truth, at every frame.
function match(path, truth) {
  const { status, stdout, stderr } = spawnSync(resolve(process.env.BUILD, "easel"), ["match", path], { encoding: "utf8" });
  if (status !== 0) return { miss: Infinity, said: stderr };
  const [property, kind, curve, duration, delay] = stdout.split("\n")[0].split("\t");
  const shares = truth.map(({ time }) => Math.min(1, Math.max(0, (time - delay) / duration)).toFixed(8));
  const values = easel("eval", curve, "--at", `${shares}`).trim().split("\n").map((line) => Number(line.split("\t").at(-1)));
  return { property, kind, curve, miss: Math.max(...truth.map(({ progress }, i) => Math.abs(values[i] - progress))), said: stderr };
}

const percent = (share) => `${(100 * share).toFixed(2)}%`;

test("nine in ten are within 2% at every frame, and the rest say so", async (t) => {
  const results = [];
  for (const motion of ["slide", "scale", "fade"]) {
    for (const isBusy of [false, true]) {
      for (const fps of [25, 30, 60]) {
        const played = scene(SEED + results.length, { motion, isBusy });
        const frames = await record(page, `${SEED + results.length}-${motion}-${isBusy ? "busy" : "plain"}-${fps}`, played, fps);
        for (const extension of ["gif", "mp4"]) {
          const found = match(encode(frames, extension), frames.truth);
          results.push({ ...found, miss: found.property === played.property ? found.miss : Infinity, name: `${frames.name}.${extension}` });
          if (process.env.SEED) t.diagnostic(`${results.at(-1).name} ${played.easing}: ${found.property} ${found.curve?.slice(0, 40)} ${percent(found.miss)} ${found.said.trim()}`);
        }
      }
    }
  }
  const off = results.filter(({ miss }) => miss > CLOSE_ENOUGH), misses = results.map(({ miss }) => miss).sort((a, b) => a - b);
  t.diagnostic(`${results.length - off.length} of ${results.length} within 2%; median ${percent(misses[results.length / 2])}, worst ${percent(misses.at(-1))}`);
  assert.ok(off.length <= results.length / 10, JSON.stringify(off));
  assert.deepEqual(off.filter(({ said }) => !said), []);
});

test("a bouncing spring comes back as that spring", async () => {
  const springs = [["slide", true, 30, 0.3, 0.35], ["scale", false, 25, 0.45, 0.4], ["slide", false, 60, 0.6, 0.5]];
  for (const [i, [motion, isBusy, fps, zeta, period]] of springs.entries()) {
    const keyframes = motion === "slide" ? [{ transform: "translateX(-150px)" }, { transform: "translateX(60px)" }] : [{ transform: "scale(0.6)" }, { transform: "scale(1.5)" }];
    const frames = await record(page, `${SEED + i}-spring`, scene(SEED + 100 + i, { isBusy, keyframes, ...springEasing(zeta, period) }), fps);
    for (const extension of ["gif", "mp4"]) {
      const found = match(encode(frames, extension), frames.truth), [, duration, bounce] = /^spring\(duration=(.*), bounce=([^,]*)\)$/.exec(found.curve) ?? [];
      assert.ok(found.kind === "spring" && found.miss < CLOSE_ENOUGH, JSON.stringify(found));
      assert.ok(Math.abs(duration - period) < 0.015 && Math.abs(bounce - (1 - zeta)) < 0.02, found.curve);
    }
  }
});
