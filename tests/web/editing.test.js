import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { after, test } from "node:test";
import { PAGE, PAGE_FILE, User, difference, easel, eventually, launch, newProfile } from "./support.js";

const browser = await launch();
after(() => browser.close());

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const clipboard = (user) => user.page.evaluate(() => navigator.clipboard.readText());

test("the page is one file of at most 1.5 MB, and asks for nothing else", async (t) => {
  assert.ok(statSync(PAGE_FILE).size <= 1.5e6, `${statSync(PAGE_FILE).size} bytes`);
  const profile = await newProfile(t, browser, { offline: true }), requested = [];
  profile.on("request", (request) => requested.push(request.url()));
  const user = await User.open(profile);
  await user.click("learn-menu", "learn-menu:Lesson: Smoothing at any frame rate");
  await user.says("Why a = lerp(a, b, F) is broken");
  assert.deepEqual(requested, [PAGE]);
});

test("a curve is picked, typed, undone and found by scrolling", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await user.click("tile-smoothstep");
  await user.says("E: smoothstep.");
  await user.press("n", "Control+a");
  await user.page.keyboard.type("steps(47");
  await user.press("Backspace", ")", "Enter");
  await user.says("F: steps(4).");
  await user.press("Control+z", "Control+z");
  await user.says(/E: smoothstep\.$/);
  await user.press("Control+z");
  const [x, before] = await user.place("tile-arch2");
  await user.page.mouse.move(x, before);
  await user.page.mouse.wheel(0, 100);
  await eventually(async () => assert.equal((await user.place("tile-arch2"))[1], before - 56));
});

for (const deviceScaleFactor of [1, 2]) {
  test(`a handle follows the pointer, at ${deviceScaleFactor} pixels a point`, async (t) => {
    const profile = await newProfile(t, browser, { deviceScaleFactor });
    const user = await User.open(profile, `${PAGE}#curve=cubic-bezier(0.3,0.2,0.7,0.8)&scene=edit`);
    assert.equal(await user.page.evaluate(() => document.querySelector("canvas").width), 1280 * deviceScaleFactor);
    const [first, second] = [await user.place("handle-0"), await user.place("handle-1")];
    await user.drag(first, [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2]);
    await user.says(/cubic-bezier\(0\.5, ?0\.5, ?0\.7, ?0\.8\)/);
  });
}

test("the mix pad is dragged, and M hands it to the pointer", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  const weight = async () => /^ *w: (.*)/m.exec((await user.download(() => user.press("Control+s"))).bytes)[1];
  await user.drag(await user.place("mix-pad"), await user.place("mix-pad", 1.2));
  assert.equal(await weight(), "1");
  await user.page.keyboard.down("m");
  await user.page.mouse.move(5, 300);
  await user.settle();
  await user.page.keyboard.up("m");
  assert.equal(await weight(), "0");
});

test("the system's clipboard is pasted from and copied to", async (t) => {
  const user = await User.open(await newProfile(t, browser, CLIPBOARD));
  await user.page.evaluate(() => navigator.clipboard.writeText("transition: left 1s cubic-bezier(0.1, 0.7, 1, 0.1);"));
  await user.press("Control+v");
  await user.says("E: cubic-bezier(0.1, 0.7, 1, 0.1).");
  await user.press("Control+Shift+C");
  await user.hasCopied(/^cubic-bezier\(0\.1, 0\.7, 1, 0\.1\)$/);
  await user.page.evaluate(() => navigator.clipboard.writeText("easeInQuad"));
  await user.click("file-menu", "file-menu:Add the clipboard's curve");
  await user.says("F: easeInQuad.");
  await user.press("Enter", "Control+a", "Control+x", "Control+v", "*", "Control+v", "Enter");
  await user.says("F: easeInQuad*easeInQuad.");
});

test("a refused clipboard is reported", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await user.page.evaluate(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = navigator.clipboard.readText = () => Promise.reject(new Error("refused"));
  });
  await user.press("Control+c");
  await user.isTold(/Nothing was copied/);
  await user.click("file-menu", "file-menu:Add the clipboard's curve");
  await user.isTold(/Press Ctrl\+V/);
});

test("an input method composes a title, and any script is drawn", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await user.press("Control+l");
  await user.click("slide-title");
  const before = await user.picture(), devTools = await user.page.context().newCDPSession(user.page);
  await devTools.send("Input.imeSetComposition", { text: "かそ", selectionStart: 2, selectionEnd: 2 });
  assert.equal(await user.page.locator("#typing").evaluate((field) => getComputedStyle(field).opacity), "1");
  await devTools.send("Input.insertText", { text: "加速" });
  await user.page.keyboard.insertText(" שלום e\u0301");
  await user.press("ArrowLeft", "Delete", "Backspace", "Enter");
  await eventually(async () => assert.match(await user.page.title(), /^加速 שלום - /));
  assert.ok(difference(before, await user.picture()) > 0);
});

test("keys and their names follow the host", async (t) => {
  const profile = await newProfile(t, browser);
  await profile.addInitScript(() => {
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    addEventListener("keydown", (event) => setTimeout(() => (window.wasTaken = event.defaultPrevented)));
  });
  const user = await User.open(profile);
  await user.click("tile-smoothstep");
  await user.press("Control+z", "Meta+r");
  await user.says("E: smoothstep.");
  await eventually(async () => assert.equal(await user.page.evaluate(() => window.wasTaken), false));
  await user.press("Meta+z");
  await user.says(/D: mix\(A, B, w\)\.$/);
  await user.press("Alt+m");
  await user.says("Slide 2 of 2");
  await user.click("file-menu");
  assert.ok(await user.find("file-menu:Save"));
  assert.equal(await user.find("file-menu:Quit"), null);
});

test("the deepest curve that the desktop takes does not overflow the browser's stack", async (t) => {
  const nested = (depth) => `${"abs(".repeat(depth)}t${")".repeat(depth)}`;
  let depth = 0;
  for (let step = 4096; step >= 1; step /= 2) {
    try {
      easel("eval", nested(depth + step), "--at", "1");
      depth += step;
    } catch {
      // It is past the limit.
    }
  }
  assert.ok(depth >= 32);
  const user = await User.open(await newProfile(t, browser), `${PAGE}#curve=${nested(depth)}&scene=edit`);
  await user.press("Control+e");
  await user.place("copy");
  await user.says("A: a long curve");
});

// Runs in the page.
function countPauses() {
  const { Suspending } = WebAssembly;
  window.pauses = 0;
  WebAssembly.Suspending = function (pause) {
    return new Suspending(() => (window.pauses++, pause()));
  };
}

for (const takesTurns of [true, false]) {
  test(`a slow export is the desktop's, in a browser ${takesTurns ? "whose threads take turns" : "with no threads"}`, async (t) => {
    const profile = await newProfile(t, browser, CLIPBOARD);
    await profile.addInitScript(takesTurns ? countPauses : () => delete WebAssembly.Suspending && delete WebAssembly.promising);
    const user = await User.open(profile);
    const slow = `t${Array.from({ length: 1500 }, (_, i) => `+t^${2 + (i % 7)}*(1-t)/${1000 + i}`).join("")}`;
    await user.page.evaluate((text) => navigator.clipboard.writeText(text), slow);
    await user.press("Control+v");
    await user.says("E: a long curve.");
    await user.click("export", "target:css");
    const expected = easel("export", slow, "--to", "css").trim();
    await eventually(async () => {
      await user.click("copy");
      assert.ok((await clipboard(user)).includes(expected));
    });
    assert.equal(await user.page.evaluate(() => window.pauses > 0), takesTurns);
  });
}
