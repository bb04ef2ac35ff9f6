// A slide's pictures in the page, and printing. ffmpeg makes the files, and poppler reads what is printed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { PAGE_FILE, User, difference, easel, eventually, launch, newProfile, scratch, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" });

// Red and green over blue and white.
function flag(name) {
  const source = "nullsrc=s=240x120,format=gbrp,geq=r='255*eq(gte(X,120),gte(Y,60))':g='255*gte(X,120)':b='255*gte(Y,60)'";
  run("ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", source, "-frames:v", "1", "-q:v", "1", scratch(name));
  return readFileSync(scratch(name));
}

const JPEG = flag("pictured/plain.jpg"), FLAG = flag("pictured/art/é flag.png");
const TURNED = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
scratch("pictured/photo.jpg", Buffer.concat([JPEG.subarray(0, 2), TURNED, JPEG.subarray(2)]));
scratch("pictured/ring.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 80 80'><circle cx='40' cy='40' r='30' fill='#f80' opacity='.5'/></svg>");
const TALK = scratch("pictured/talk.easel", `slides:
  - title: Pictures
    scene: none
    notes: Only for the speaker
    body: '![](photo.jpg) ![](art/é%20flag.png) ![](ring.svg)'
  - title: Words <b>
    curves: [smoothstep]
    body: 'Each frame keeps $\\sqrt{x}$ of it'
    steps: [{body: '\`lerp(a, b)\`'}]
`);
const SHARED = scratch("pictured/talk.html");
easel("render", TALK, "--notes", "-o", SHARED);

function rendered(slide) {
  easel("render", TALK, "--slide", `${slide}`, "-o", scratch("pictured/slide.png"));
  return PNG.sync.read(readFileSync(scratch("pictured/slide.png")));
}

function pageOf(pdf, number) {
  run("pdftoppm", "-f", `${number}`, "-scale-to-x", "1280", "-scale-to-y", "720", "-png", "-singlefile", pdf, pdf);
  return PNG.sync.read(readFileSync(`${pdf}.png`));
}

function reds({ data }) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += data[at] > 245 && data[at + 1] < 10 && data[at + 2] < 10;
  return count;
}

const showsFlag = (user) => eventually(async () => assert.ok(reds(await user.picture()) > 1000));

async function drop(user, name, bytes) {
  const dataTransfer = await user.page.evaluateHandle(([fileName, numbers]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(numbers)], fileName));
    return data;
  }, [name, [...bytes]]);
  await user.page.dispatchEvent("#view", "drop", { dataTransfer });
}

test("a shared page shows its pictures as the desktop does, and fetches nothing", async (t) => {
  const profile = await newProfile(t, browser), fetched = [];
  profile.on("request", (request) => request.url().startsWith("data:") || fetched.push(request.url()));
  const user = await User.open(profile, pathToFileURL(SHARED).href), wanted = rendered(1);
  assert.ok(reds(wanted) > 10000);
  await eventually(async () => assert.ok(difference(await user.picture(), wanted) < 0.01));
  assert.deepEqual(fetched, [pathToFileURL(SHARED).href]);
});

test("a dropped picture outlasts a reload, and goes into a saved page", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await user.pick(scratch("pictured/empty.easel", "slides: [{title: Empty, scene: none}]"));
  await user.says("Empty");
  await drop(user, "notes.png", Buffer.from("no picture"));
  await user.isTold(/notes.png is not a PNG/);
  await drop(user, "Flag.png", FLAG);
  await user.isTold(/Added flag.png/);
  await showsFlag(user);
  await user.reload();
  await showsFlag(user);
  const saved = await user.download(() => user.click("share-menu", "share-menu:Save as a web page…"));
  await showsFlag(await User.open(await newProfile(t, browser), pathToFileURL(saved.path).href));
});

test("a picture dropped in Edit is the artwork, outlasts a reload, and goes into a saved page and a Lottie file", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  // It opens paused, so it is paused where the entrance is over.
  await user.pick(scratch("pictured/edit.easel", "slides: [{title: Mine, scene: edit, curves: [easeOutBack], at: 1.1}]"));
  await user.says("Mine");
  await drop(user, "Flag.png", FLAG);
  await user.isTold(/flag.png is the artwork/);
  await user.place("opacity-bar");
  await showsFlag(user);
  await user.reload();
  await showsFlag(user);
  const saved = await user.download(() => user.click("share-menu", "share-menu:Save as a web page…"));
  await showsFlag(await User.open(await newProfile(t, browser), pathToFileURL(saved.path).href));
  const lottie = await user.download(() => user.click("export", "target:lottie", "save-export"));
  const [, digits] = JSON.parse(readFileSync(lottie.path, "utf8")).assets[0].p.split(",");
  assert.equal(reds(PNG.sync.read(Buffer.from(digits, "base64"))), 120 * 60);
});

test("a file gets back its own picture, and never another's of the same name", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await user.pick(scratch("pictured/empty.easel", "slides: [{title: Empty, scene: none}]"));
  await user.says("Empty");
  await drop(user, "flag.png", FLAG);
  await showsFlag(user);
  const saved = await user.download(() => user.press("Control+s"));
  const mine = scratch("pictured/mine.easel", saved.bytes);
  await user.pick(scratch("pictured/other.easel", "slides: [{title: Other, scene: none, body: '![](flag.png)'}]"));
  await user.says("Other");
  await user.page.waitForTimeout(1000);
  assert.equal(reds(await user.picture()), 0);
  await user.reload();
  await user.pick(mine);
  await showsFlag(user);
});

test("a draft of a shared page has its pictures in the plain page", async (t) => {
  const profile = await newProfile(t, browser), html = (file) => readFileSync(file, "utf8");
  const origin = await serve(t, { "/talk.html": html(SHARED), "/easel.html": html(PAGE_FILE) });
  const reader = await User.open(profile, `${origin}/talk.html`);
  await showsFlag(reader);
  await reader.press("Escape", "Control+d", "Home", "Alt+n");
  await reader.isTold(/is kept as/);
  const user = await User.open(profile, `${origin}/easel.html`);
  await user.click("file-menu", "file-menu:Drafts…", "entry:untitled, draft 1.easel", "file-accept");
  await showsFlag(user);
});

test("printing gives a page a slide, or what the Share menu asks for", async (t) => {
  const user = await User.open(await newProfile(t, browser), pathToFileURL(SHARED).href);
  const path = scratch("pictured/printed.pdf"), print = () => user.page.pdf({ path, preferCSSPageSize: true });
  const desktops = scratch("pictured/desktop.pdf");
  easel("render", TALK, "-o", desktops);
  await showsFlag(user);
  await eventually(async () => {
    await print();
    // A picture's edges fall a pixel apart in the two files, which is 0.7% of the first page.
    for (const slide of [1, 2]) assert.ok(difference(pageOf(path, slide), pageOf(desktops, slide)) < 0.01);
  });
  assert.match(run("pdfinfo", path), /Pages: +2\n/);
  assert.match(run("pdftotext", path, "-"), /Words <b>[^]*Each frame keeps[^]*lerp\(a, b\)/);
  assert.doesNotMatch(run("pdftotext", path, "-"), /Only for the speaker/);

  const askForSteps = async () => {
    await user.page.evaluate(() => void (window.printed = new Promise((asked) => (window.print = asked))));
    await user.click("share-menu", "share-menu:Save as PDF, a page a step…");
    await user.page.evaluate(() => window.printed);
  };
  await user.press("Escape");
  await askForSteps();
  await user.isTold(/print dialog/);
  await print();
  assert.match(run("pdfinfo", path), /^Title: +pictures\n[^]*Pages: +3\n/);
  assert.match(await user.page.title(), / - easel$/);

  // Those pages are dropped if the browser does not print them before the user goes on.
  await askForSteps();
  await user.press("End");
  await print();
  assert.match(run("pdfinfo", path), /Pages: +2\n/);
});
