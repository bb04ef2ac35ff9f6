// Opens the page in Chromium, and works it by the names of its controls.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const BUILD = process.env.BUILD;
const PATIENCE_MS = process.env.PATIENCE ? 20000 : 60000;

export const PAGE_FILE = resolve(BUILD, "web/easel.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;

export const easel = (...words) => execFileSync(resolve(BUILD, "easel"), words, { encoding: "utf8", stdio: "pipe" });

export function scratch(name, contents) {
  const path = resolve(BUILD, "web/scratch", name);
  mkdirSync(resolve(path, ".."), { recursive: true });
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}

export const launch = (...args) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...args],
  });

// Serves `pages`, by path, on this machine until the test ends. Returns the origin.
export async function serve(t, pages) {
  const server = createServer((request, response) => {
    response.writeHead(request.url in pages ? 200 : 404, { "Content-Type": "text/html" }).end(pages[request.url]);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

// Tries `check` until it does not throw.
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS / 2; ; await new Promise((later) => setTimeout(later, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

// A browser profile of its own, in which any fault of a page fails the test. Pages open paused, to spare the
// processor, and use downloads and <input type=file>, which Playwright can work, unless `hasPickers`.
export async function newProfile(t, browser, { hasPickers = false, ...options } = {}) {
  const profile = await browser.newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce", ...options });
  profile.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  profile.on("weberror", (fault) => faults.push(fault.error().stack));
  profile.on("console", (line) => /GL_INVALID|INVALID_|Content Security/.test(line.text()) && faults.push(line.text()));
  if (!hasPickers) await profile.addInitScript(() => (window.showOpenFilePicker = window.showSaveFilePicker = undefined));
  t.after(async () => {
    await profile.close();
    assert.deepEqual(faults, []);
  });
  return profile;
}

export class User {
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  static async open(profile, address = PAGE) {
    const user = new User(await profile.newPage());
    user.page.on("filechooser", () => {}); // or a quick one is not intercepted
    await user.page.goto(address);
    await user.ready();
    return user;
  }

  ready() {
    return this.frame.waitForFunction(() => window.easel);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  // Waits for the events so far to be drawn.
  settle() {
    return this.frame.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }

  async find(name) {
    await this.settle();
    return this.frame.evaluate((control) => window.easel.findControl(control), name);
  }

  async place(name, across = 0.5, down = 0.5) {
    const box = await eventually(async () => (await this.find(name)) ?? assert.fail(`there is no control ${name}`));
    return [box.x + across * box.width, box.y + down * box.height];
  }

  async click(...names) {
    for (const name of names) await this.page.mouse.click(...(await this.place(name)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 3 });
    await this.page.mouse.up();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async addCurve(text) {
    await this.press("n", "Control+a");
    await this.page.keyboard.insertText(text);
    await this.press("Enter");
    await this.says(text);
  }

  words() {
    return this.frame.locator("#words").textContent();
  }

  // Waits until the live region holds this.
  says(expected) {
    return eventually(async () => {
      const words = await this.words();
      assert.ok(expected.test?.(words) ?? words.includes(expected), `${expected} is not in: ${words}`);
    });
  }

  // Waits for the clipboard to match, since a click is acted on in a later frame. Returns its text.
  hasCopied(pattern) {
    return eventually(async () => {
      const text = await this.page.evaluate(() => navigator.clipboard.readText());
      assert.match(text, pattern);
      return text;
    });
  }

  // Waits for a notice that matches.
  isTold(pattern) {
    return eventually(async () => assert.match(await this.frame.locator("#notice").textContent(), pattern));
  }

  async picture() {
    await this.settle();
    return PNG.sync.read(await this.page.screenshot());
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = scratch(download.suggestedFilename());
    await download.saveAs(path);
    return { path, name: download.suggestedFilename(), bytes: readFileSync(path) };
  }

  async pick(path) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Control+o")]);
    await picker.setFiles(path);
  }
}

// The share of 4 by 4 blocks whose mean colours are clearly apart. Blocks allow for text, which two rasterisers
// never draw alike.
export function difference(first, second) {
  assert.deepEqual([first.width, first.height], [second.width, second.height]);
  const [SIDE, CLEARLY] = [4, 48];
  let apart = 0, count = 0;
  for (let top = 0; top + SIDE <= first.height; top += SIDE) {
    for (let left = 0; left + SIDE <= first.width; left += SIDE, count++) {
      const sums = [0, 0, 0];
      for (let i = 0; i < SIDE * SIDE * 3; i++) {
        const pixel = Math.floor(i / 3), at = 4 * ((top + Math.floor(pixel / SIDE)) * first.width + left + (pixel % SIDE)) + (i % 3);
        sums[i % 3] += first.data[at] - second.data[at];
      }
      apart += sums.some((sum) => Math.abs(sum) > CLEARLY * SIDE * SIDE);
    }
  }
  return apart / count;
}
