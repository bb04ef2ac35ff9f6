import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { PAGE, PAGE_FILE, User, easel, eventually, launch, newProfile, scratch, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

const TITLE = "</script><img src=x onerror=alert(1)><!--";
const TALK = `easel: 1
slides:
  - title: '${TITLE}'
    notes: Only for the speaker
    curves: {A: wobbly}
  - title: The second
    curves: {A: 'steps(21)'}
`;

const documentIn = (html) => `${inflateSync(Buffer.from(/doc=([\w-]+)<\/script>/.exec(html)[1], "base64url"))}`;
const linkTo = (text) => `${PAGE}#doc=${deflateSync(text).toString("base64url")}`;

async function checkTalk(profile, path) {
  const reader = await User.open(profile, pathToFileURL(path).href);
  await reader.says(`Slide 1 of 2. ${TITLE}`);
  assert.ok((await reader.page.title()).startsWith(TITLE));
  assert.equal(await reader.page.locator("img").count(), 0);
  assert.equal(await reader.find("file-menu"), null);
  await reader.click("advance");
  await reader.says("steps(21)");
  assert.equal(await reader.page.evaluate(() => document.fullscreenElement), null);
  return reader;
}

test("typed links open, and a new one in the same tab is followed", async (t) => {
  const user = await User.open(await newProfile(t, browser), `${PAGE}#curve=ease&curve=wobbly&scene=edit`);
  await user.says(/^Edit: .* A: ease\. B: wobbly\.$/);
  await Promise.all([user.page.waitForEvent("load"), user.page.evaluate(() => (location.hash = "lesson=smoothing&slide=2"))]);
  await user.says(/^Slide 2 of \d+\. One line, one follower/);
});

test("a copied link holds the document", async (t) => {
  const user = await User.open(await newProfile(t, browser, { permissions: ["clipboard-read"] }));
  await user.addCurve("steps(22)");
  await user.click("share-menu", "share-menu:Copy link");
  const link = await user.hasCopied(/#doc=/);
  assert.ok(link.startsWith(`${PAGE}#`));
  await (await User.open(await newProfile(t, browser), link)).says("E: steps(22).");
});

test("a link that is cut off or inflates too far gets a message", async (t) => {
  const profile = await newProfile(t, browser);
  await (await User.open(profile, linkTo(TALK).slice(0, -20))).isTold(/did not open: it has been cut short/);
  await (await User.open(profile, linkTo(Buffer.alloc(200 << 20, " ")))).isTold(/over the limit of 16 MiB/);
});

test("a talk from `easel render` opens on its first slide, and the page can save it again", async (t) => {
  const profile = await newProfile(t, browser), path = scratch("rendered.html");
  easel("render", scratch("shared.easel", TALK), "--notes", "-o", path);
  const reader = await checkTalk(profile, path);
  await reader.click("leave:talk");
  const saved = await reader.download(() => reader.click("share-menu", "share-menu:Save as a web page…"));
  assert.match(documentIn(readFileSync(path, "utf8")), /Only for the speaker/);
  assert.doesNotMatch(documentIn(`${saved.bytes}`), /Only for the speaker/);
  assert.ok(Math.abs(saved.bytes.length - readFileSync(path).length) < 1000);
  await checkTalk(await newProfile(t, browser), saved.path);
  await (await User.open(profile, `${pathToFileURL(path)}#slide=2`)).says("The second");
  await (await User.open(profile, `${pathToFileURL(path)}#curve=ease`)).says(/^Playground.* A: ease\.$/);
});

test("a link leaves the reader's own work alone, and keeps their changes to it", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  const visit = async (address) => {
    await user.page.goto("about:blank");
    await user.page.goto(address);
    await user.ready();
  };
  await user.addCurve("steps(23)");
  await visit(linkTo(TALK));
  await user.addCurve("steps(24)");
  await visit(PAGE);
  await user.says(/w\)\. E: steps\(23\)\.$/);
  await visit(linkTo(TALK));
  await user.says("A: wobbly. B: steps(24).");
});

test("an embedded slide has no chrome, stores nothing, and leaves the focus and scrolling to the page around it", async (t) => {
  const source = `${await serve(t, { "/": readFileSync(PAGE_FILE) })}/#lesson=smoothing&slide=3&embed`;
  const blog = await serve(t, { "/": `<body style="margin: 0; height: 3000px"><iframe src="${source}" width=800 height=450 style="border: 0"></iframe>` });
  const page = await (await newProfile(t, browser)).newPage();
  await page.goto(blog);
  const user = new User(page, page.frames()[1]);
  await user.ready();
  await user.says(/^What lerp does/);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
  await user.click("play", "play");
  await user.press("PageDown", "Escape");
  for (const name of ["file-menu", "advance"]) assert.equal(await user.find(name), null);
  await user.says(/^What lerp does/);
  await page.mouse.wheel(0, 200);
  await eventually(async () => assert.equal(await page.evaluate(() => scrollY), 200));
  assert.equal(await user.frame.evaluate(() => localStorage.length), 0);
});
