import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, truncateSync } from "node:fs";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { PAGE, PAGE_FILE, User, difference, easel, eventually, launch, newProfile, scratch, serve } from "./support.js";

const browser = await launch();
after(() => browser.close());

const talk = (title) => `easel: 1\nslides:\n  - title: ${title}\n    curves: {A: wobbly}\n`;

async function drop(user, name, text) {
  const dataTransfer = await user.page.evaluateHandle(([fileName, contents]) => {
    const data = new DataTransfer();
    if (fileName) data.items.add(new File([contents], fileName));
    else data.setData("text/plain", contents);
    return data;
  }, [name, text]);
  await user.page.dispatchEvent("#view", "drop", { dataTransfer });
}

test("a document is picked, changed and downloaded, and keeps its name over a reload", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await user.pick(scratch("José's talk.easel", talk("Picked")));
  await user.says("Picked");
  await user.addCurve("steps(7)");
  await user.reload();
  assert.match(await user.page.title(), /José's talk.easel \(edited\)/);
  const saved = await user.download(() => user.press("Control+s"));
  assert.equal(saved.name, "José's talk.easel");
  easel("check", saved.path);
  assert.match(`${saved.bytes}`, /wobbly[^]*steps\(7\)/);
  await eventually(async () => assert.doesNotMatch(await user.page.title(), /edited/));
});

test("where the browser has handles, a document is saved in place and follows changes made elsewhere", async (t) => {
  const profile = await newProfile(t, browser, { hasPickers: true });
  await profile.addInitScript(() => {
    window.handle = async () => (await navigator.storage.getDirectory()).getFileHandle("kept.easel", { create: true });
    window.showSaveFilePicker = window.handle;
  });
  const user = await User.open(profile, await serve(t, { "/": readFileSync(PAGE_FILE) }));
  const holds = (pattern) => eventually(async () => assert.match(await user.page.evaluate(async () => (await (await window.handle()).getFile()).text()), pattern));
  await user.press("Control+s");
  await holds(/easeOutBack/);
  await user.addCurve("steps(7)");
  await user.press("Control+s");
  await holds(/steps\(7\)/);
  await user.page.evaluate(async (text) => {
    const stream = await (await window.handle()).createWritable();
    await stream.write(text);
    await stream.close();
    dispatchEvent(new Event("focus"));
  }, talk("Changed elsewhere"));
  await user.says("Changed elsewhere");
  await user.page.evaluate(() => (FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new Error("refused"))));
  assert.match(`${(await user.download(() => user.press("Control+s"))).bytes}`, /Changed elsewhere/);
  await user.isTold(/downloaded instead/);
});

test("files and text are dropped, and a huge file is refused", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  await drop(user, "site.css", "a { transition: top 1s cubic-bezier(0.2, 0.9, 0.3, 1) }");
  await user.says("E: cubic-bezier(0.2, 0.9, 0.3, 1).");
  await drop(user, "", "steps(9)");
  await user.says("F: steps(9).");
  truncateSync(scratch("huge.csv", ""), 65 << 20);
  await user.pick(scratch("huge.csv"));
  await user.isTold(/huge.csv is over the limit of 64 MiB/);
});

test("a document is read in every encoding that the desktop reads", async (t) => {
  const user = await User.open(await newProfile(t, browser));
  const utf32 = (text) => Buffer.from(Uint32Array.from([...text], (character) => character.codePointAt(0)).buffer);
  const encoders = {
    "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
    "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
    "UTF-32LE": utf32,
    "UTF-32BE": (text) => utf32(text).swap32(),
  };
  for (const [name, encode] of Object.entries(encoders)) {
    await user.pick(scratch("wide.easel", encode(`\ufeff${talk(`Größe 𝄞 ${name}`)}`)));
    await user.says(`Größe 𝄞 ${name}`);
  }
  const high = Buffer.from(Array.from({ length: 128 }, (_, i) => 0x80 + i).filter((byte) => ![0x81, 0x8d, 0x8f, 0x90, 0x9d].includes(byte)));
  await user.pick(scratch("old.easel", Buffer.from(talk(`x${high.toString("latin1")}x`), "latin1")));
  await user.says(await user.page.evaluate((bytes) => new TextDecoder("windows-1252").decode(new Uint8Array(bytes)), [...high]));
});

test("every kind of file is imported as on the desktop", async (t) => {
  const user = await User.open(await newProfile(t, browser)), folder = "tests/fixtures/import";
  for (const name of readdirSync(folder)) {
    await user.pick(scratch("empty.easel", `easel: 1\nslides:\n  - curves: [t]\n`));
    await user.says(/A: t\.$/);
    await user.pick(`${folder}/${name}`);
    await eventually(async () => {
      if (await user.find("imported-0")) await user.click("imported-0", "picker-done");
      assert.match(await user.words(), / B: /);
    });
    const [first] = easel("import", `${folder}/${name}`).split("\n"), text = first.split("\t").at(-1);
    assert.ok(`${(await user.download(() => user.press("Control+s"))).bytes}`.includes(text), `${name}: ${text}`);
  }
});

test("clips are downloaded, and match the desktop's", async (t) => {
  const user = await User.open(await newProfile(t, browser), `${PAGE}#curve=easeOutBack`);
  const save = async (format) => {
    await user.press("Control+Shift+E");
    await user.click(`clip-format:${format}`, "clip-size:360p");
    if (format === "GIF") await user.click("clip-rate:15");
    const clip = await user.download(() => user.click("clip-save"));
    await user.isTold(new RegExp(`Saved ${clip.name}`));
    return clip;
  };
  const picture = PNG.sync.read((await save("PNG")).bytes);
  easel("render", "easeOutBack", "--present", "--size", `${picture.width}x${picture.height}`, "-o", scratch("desktop.png"));
  assert.ok(difference(picture, PNG.sync.read(readFileSync(scratch("desktop.png")))) < 0.002);
  assert.match(`${(await save("SVG")).bytes}`, /<svg[^]*easeOutBack[^]*<\/svg>/);
  const gif = [...(await save("GIF")).bytes];
  const frames = await user.page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  }, gif);
  assert.ok(frames >= 10, `${frames} frames`);
  await user.press("Control+Shift+E");
  await user.click("clip-format:MP4", "clip-save");
  assert.ok(await user.find("clip-format"));
});

test("a file for each of many slides arrives in one zip", async (t) => {
  const user = await User.open(await newProfile(t, browser), PAGE);
  const titles = Array.from({ length: 24 }, (_, i) => `Part ${i + 1}.`);
  await user.pick(scratch("größe.easel", `slides:\n${titles.map((title) => `- {title: ${title}, curves: [t^2]}\n`).join("")}`));
  await user.says("Part 1.");
  await user.press("Control+Shift+E");
  await user.click("clip-format:SVG", "clip-every-slide");
  const { name, bytes } = await user.download(() => user.click("clip-save"));
  await user.isTold(/größe-01.svg to größe-24.svg, in one zip/);
  assert.match(name, /\.zip$/);
  const zip = scratch("slides.zip", bytes), unzip = (...words) => execFileSync("unzip", words, { encoding: "utf8" });
  assert.match(unzip("-t", zip), /No errors/);
  titles.forEach((title, i) => assert.ok(unzip("-p", zip, `*-${`${i + 1}`.padStart(2, "0")}.svg`).includes(title), title));
});

test("a clip goes on while a hidden tab gets no frames and no timers", async (t) => {
  const user = await User.open(await newProfile(t, browser), `${PAGE}#curve=easeOutBack`);
  await user.press("Control+Shift+E");
  await user.click("clip-format:GIF", "clip-size:360p", "clip-rate:15");
  const save = await user.place("clip-save");
  await user.page.evaluate(() => addEventListener("pointerup", () => (window.setTimeout = window.requestAnimationFrame = () => 0), true));
  const { bytes } = await user.download(() => user.page.mouse.click(...save));
  assert.deepEqual([`${bytes.subarray(0, 6)}`, `${bytes.subarray(-1)}`], ["GIF89a", ";"]);
});
