import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { PAGE, PAGE_FILE, User, eventually, launch, newProfile, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

const isStored = (user, text) => eventually(async () => assert.ok(await user.page.evaluate((wanted) => Object.values(localStorage).some((value) => value.includes(wanted)), text)));

async function asksBeforeClosing(user) {
  const [dialog] = await Promise.all([user.page.waitForEvent("dialog"), user.page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.dismiss();
}

for (const hasWebLocks of [true, false]) {
  test(`two tabs keep their own work over reloads, ${hasWebLocks ? "with" : "without"} Web Locks`, async (t) => {
    const profile = await newProfile(t, browser);
    if (!hasWebLocks) await profile.addInitScript(() => delete Navigator.prototype.locks);
    const first = await User.open(profile);
    await first.addCurve("steps(11)");
    await first.reload();
    await first.says("steps(11)");
    const second = await User.open(profile);
    await second.addCurve("steps(12)");
    await second.reload();
    await second.says(/w\)\. E: steps\(12\)\.$/);
    await second.page.close({ runBeforeUnload: true });
    await eventually(() => assert.ok(second.page.isClosed()));
    await first.reload();
    await first.says(/w\)\. E: steps\(11\)\.$/);
    await first.click("file-menu", "file-menu:1  workspace-2.easel");
    await first.says(/w\)\. E: steps\(12\)\.$/);
  });
}

test("work is back after the tab has crashed", async (t) => {
  const profile = await newProfile(t, browser), origin = await serve(t, { "/": readFileSync(PAGE_FILE) });
  const user = await User.open(profile, origin);
  await user.addCurve("steps(13)");
  await isStored(user, "steps(13)");
  await Promise.all([user.page.waitForEvent("crash"), user.page.goto("chrome://crash").catch(() => {})]);
  await (await User.open(profile, origin)).says("steps(13)");
});

test("a setting reaches the other tab", async (t) => {
  const profile = await newProfile(t, browser);
  const [first, second] = [await User.open(profile), await User.open(profile)];
  await second.press("t");
  await isStored(first, "light");
  await first.reload();
  assert.deepEqual([...(await first.picture()).data.subarray(0, 3)], [0xf4, 0xf5, 0xf7]);
});

test("full storage is reported, and loses neither what was stored nor what is open", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await user.addCurve("steps(14)");
  await isStored(user, "steps(14)");
  const fill = () => user.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await fill();
  await user.reload();
  await user.says("steps(14)");
  await fill();
  await user.addCurve("mix(steps(15), easeOutBack, 0.25)");
  await user.isTold(/not being saved: this browser's storage is full/);
  await user.press("Alt+n");
  await user.isTold(/save your work first/i);
  await asksBeforeClosing(user);
  assert.match(`${(await user.download(() => user.press("Control+s"))).bytes}`, /steps\(15\)/);
});

test("blocked storage is reported, and the page works without it", async (t) => {
  const profile = await newProfile(t, browser);
  await profile.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  }));
  const user = await User.open(profile);
  await user.isTold(/will not be saved: this browser's storage/);
  await user.addCurve("steps(16)");
  await asksBeforeClosing(user);
  assert.match(`${(await user.download(() => user.press("Control+s"))).bytes}`, /steps\(16\)/);
});

test("work that a lesson replaces is among the drafts", async (t) => {
  const user = await User.open(await newProfile(t, browser), PAGE);
  await user.addCurve("steps(17)");
  await user.click("learn-menu", "learn-menu:Lesson: Smoothing at any frame rate");
  await user.reload();
  await user.click("edit-document", "file-menu", "file-menu:Drafts…", "entry:untitled, draft 1.easel", "file-accept");
  await user.says("steps(17)");
});

test("a student's place and answers survive a reload", async (t) => {
  const user = await User.open(await newProfile(t, browser), `${PAGE}#lesson=shaping`);
  await user.click("go-to-9", "use:flip", "use:square", "use:flip");
  await user.says("That's it.");
  await user.reload();
  await user.says(/^Slide 9 of [^]*That's it\./);
});

test("a reload stays in the lesson that a student went on to, and the link leads to its own", async (t) => {
  const link = `${PAGE}#lesson=shaping`, user = await User.open(await newProfile(t, browser), link);
  const first = await user.words();
  await user.click("reading-menu", "reading-menu:My answers", "next-lesson", "go-to-3");
  await user.says(/^Slide 3 of /);
  const onward = await user.page.title();
  await user.reload();
  await eventually(async () => assert.equal(await user.page.title(), onward));
  await user.page.goto("about:blank");
  await user.page.goto(link);
  await user.says(first);
});
