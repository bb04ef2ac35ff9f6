import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PAGE, User, eventually, launch, newProfile } from "./support.js";

const browser = await launch();
after(() => browser.close());

const TABLET = { hasTouch: true, isMobile: true, viewport: { width: 1180, height: 820 } };
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 750 }, deviceScaleFactor: 2 };

const tap = async (user, name) => user.page.touchscreen.tap(...(await user.place(name)));

// The first move is sent with the touch, so that a slow machine does not make it a long press.
async function stroke(user, from, to) {
  const devTools = await user.page.context().newCDPSession(user.page);
  const touch = (type, share) => devTools.send("Input.dispatchTouchEvent", {
    type,
    touchPoints: share === undefined ? [] : [{ x: from[0] + share * (to[0] - from[0]), y: from[1] + share * (to[1] - from[1]) }],
  });
  await Promise.all([touch("touchStart", 0), touch("touchMove", 0.5)]);
  await touch("touchMove", 1);
  await touch("touchEnd");
}

test("a finger taps, scrolls a list without picking from it, and brings up the keyboard", async (t) => {
  const user = await User.open(await newProfile(t, browser, TABLET));
  const [x, y] = await user.place("tile-arch2");
  await stroke(user, [x, y], [x, y - 100]);
  await eventually(async () => assert.ok(Math.abs((await user.place("tile-arch2"))[1] - (y - 100)) <= 1));
  await tap(user, "tile-arch2");
  await user.says(/w\)\. E: arch2\.$/);
  await tap(user, "text-A");
  assert.equal(await user.page.evaluate(() => document.activeElement.id), "typing");
});

test("a finger drags a handle and a slider", async (t) => {
  const user = await User.open(await newProfile(t, browser, TABLET), `${PAGE}#curve=cubic-bezier(0.3,0.2,0.7,0.8)&scene=edit`);
  const [first, second] = [await user.place("handle-0"), await user.place("handle-1")];
  await stroke(user, first, [first[0], (first[1] + second[1]) / 2]);
  await user.says(/cubic-bezier\(0\.3, ?0\.5, ?0\.7, ?0\.8\)/);
  await tap(user, "playground");
  await stroke(user, await user.place("factor:slider"), await user.place("factor:slider", 1.5));
  assert.match(`${(await user.download(() => user.press("Control+s"))).bytes}`, /factor: 0\.9\n/);
});

test("on a phone, swipes and buttons turn the slides", async (t) => {
  const user = await User.open(await newProfile(t, browser, PHONE), `${PAGE}#lesson=smoothing&present`);
  await stroke(user, [300, 400], [100, 410]);
  await user.says("Slide 2 of");
  await stroke(user, [300, 400], [100, 410]);
  await user.says("Slide 3 of");
  await stroke(user, [100, 400], [300, 390]);
  await user.says("Slide 2 of");
  await tap(user, "advance");
  await user.says("Slide 3 of");
  assert.ok((await user.find("advance")).height >= 24);
});

test("on a slide that is presented, a handle is dragged sideways and turns no page", async (t) => {
  const user = await User.open(await newProfile(t, browser, TABLET), `${PAGE}#curve=cubic-bezier(0.3,0.2,0.7,0.8)&scene=edit`);
  await user.press("Control+d", "F5");
  await user.page.waitForFunction(() => document.fullscreenElement);
  const [first, second] = [await user.place("handle-0"), await user.place("handle-1")];
  await stroke(user, first, [(first[0] + second[0]) / 2, first[1]]);
  await user.says(/^Slide 2 of 2.*cubic-bezier\(0\.5, ?0\.2, ?0\.7, ?0\.8\)/);
});

test("a finger draws a prediction without turning the slide", async (t) => {
  const user = await User.open(await newProfile(t, browser, PHONE), `${PAGE}#lesson=shaping&slide=5`);
  const [x, y] = await user.place("sketch");
  await stroke(user, [x - 135, y], [x + 135, y]);
  await tap(user, "sketch-check");
  await user.says(/^Slide 5 of [^]*Not yet\./);
});
