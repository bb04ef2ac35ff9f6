import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PAGE, User, difference, eventually, launch, newProfile } from "./support.js";

const browser = await launch();
after(() => browser.close());

const LESSON = `${PAGE}#lesson=smoothing&slide=2`;
const becomesFullScreen = (user, expected) => user.page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, expected);

// Counts the frames that are drawn in the next half second.
const framesDrawn = (user) => user.page.evaluate(async () => {
  const { prototype } = WebGL2RenderingContext, { clear } = prototype;
  let count = 0;
  prototype.clear = function (mask) {
    count++;
    clear.call(this, mask);
  };
  await new Promise((later) => setTimeout(later, 500));
  prototype.clear = clear;
  return count;
});

async function inEditor(t) {
  const user = await User.open(await newProfile(t, browser), LESSON);
  await user.click("edit-document");
  await user.place("file-menu");
  return user;
}

test("F5 presents in full screen, the title and the live region follow, and leaving full screen stops it", async (t) => {
  const user = await inEditor(t);
  await user.press("F5");
  await becomesFullScreen(user, true);
  assert.equal(await user.find("file-menu"), null);
  await user.press("ArrowRight");
  await user.says(/^Slide 3 of \d+\. What lerp does\nLerp goes a share of the way/);
  assert.match(await user.page.title(), /^What lerp does - /);
  assert.equal(await user.page.locator("#words").getAttribute("aria-live"), "polite");
  await user.page.evaluate(() => document.exitFullscreen());
  await user.place("file-menu");
  await user.says("Slide 3 of");
});

test("the speaker's pop-up draws, and takes clicks and keys", async (t) => {
  const user = await inEditor(t);
  const openSpeaker = async () => (await Promise.all([user.page.waitForEvent("popup"), user.press("F6")]))[0];
  const popUp = await openSpeaker(), speaker = new User(popUp);
  speaker.find = (name) => user.page.evaluate((control) => window.easel.findControl(control, true), name);
  await speaker.place("next-slide");
  const before = await speaker.picture();
  await speaker.click("next-slide");
  await user.says("Slide 3 of");
  await speaker.press("PageDown");
  await user.says("Slide 4 of");
  await eventually(async () => assert.ok(difference(before, await speaker.picture()) > 0.005));
  await popUp.close({ runBeforeUnload: true });
  await eventually(() => assert.ok(popUp.isClosed()));
  await user.settle();
  const again = await openSpeaker();
  await Promise.all([again.waitForEvent("close"), user.press("F6")]);
});

test("a blocked pop-up is reported", async (t) => {
  const user = await inEditor(t);
  await user.page.evaluate(() => (window.open = () => null));
  await user.press("F6");
  await user.isTold(/blocked the speaker window/);
});

test("it plays, except under reduced motion, and draws nothing while paused", async (t) => {
  const calm = await User.open(await newProfile(t, browser));
  await eventually(async () => assert.equal(await framesDrawn(calm), 0));
  const user = await User.open(await newProfile(t, browser, { reducedMotion: "no-preference" }));
  for (let i = 0; i < 2; i++) await eventually(async () => assert.ok((await framesDrawn(user)) > 1));
  await user.press("Space");
  await eventually(async () => assert.equal(await framesDrawn(user), 0));
});

test("a lost context comes back on the same slide, every time", async (t) => {
  const user = await User.open(await newProfile(t, browser), `${LESSON}&present`);
  await user.press("PageDown");
  const before = await user.picture();
  for (let i = 0; i < 2; i++) {
    await user.page.evaluate(() => new Promise((lost) => {
      const canvas = document.querySelector("canvas");
      canvas.addEventListener("webglcontextlost", () => lost());
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    }));
    await eventually(async () => assert.equal(difference(before, await user.picture()), 0));
  }
  await user.press("PageDown");
  await user.says("Slide 4 of");
  assert.ok(difference(before, await user.picture()) > 0);
});

test("without WebGL 2 the page says so", async (t) => {
  const plain = await launch("--disable-webgl2");
  t.after(() => plain.close());
  const page = await plain.newPage();
  await page.goto(PAGE);
  assert.match(await page.getByRole("alert").textContent(), /needs WebGL 2/);
});
