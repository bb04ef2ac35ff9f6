import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { User, easel, launch, newProfile } from "./support.js";

const browser = await launch();
after(() => browser.close());

const MOTIONS = [["enter", 320, "E"], ["exit", 200, "F"], ["emphasis", 500, "G"], ["drawer", 400, "H"], ["toast", 250, "D"]];
// How each platform gives a motion its duration.
const PLATFORMS = {
  "css-variables": (name, ms) => `${name}[\\w-]*: ${ms}ms`,
  swiftui: (name, ms) => `let ${name} = [^/]*duration: ${ms / 1000}\\b`,
  compose: (name, ms) => `(val|fun) [^\\n]*${name}[^/]*durationMillis = ${ms}\\b`,
  flutter: (name, ms) => `${name}\\w* = [^/]*milliseconds: ${ms}\\b`,
};

test("five motions are made in a new document, exported for four platforms and shared as a sheet", async (t) => {
  const user = await User.open(await newProfile(t, browser)), { keyboard } = user.page;
  await user.click("edit");
  for (const [name, milliseconds, letter] of MOTIONS) {
    for (const [control, text] of [["add-motion", name], ["try-catalogue", name], [`duration-${letter}`, `${milliseconds}`]]) {
      await user.click(control);
      await keyboard.insertText(text);
      if (control !== "add-motion") await user.press("Enter");
    }
  }
  const saved = await user.download(() => user.press("Control+s"));
  await user.click("export", "scope:All five");
  for (const [target, pattern] of Object.entries(PLATFORMS)) {
    const text = `${(await user.download(() => user.click(`target:${target}`, "save-export"))).bytes}`;
    for (const [name, milliseconds] of MOTIONS) assert.match(text, new RegExp(pattern(name, milliseconds), "i"));
    assert.equal(text, easel("export", saved.path, "--to", target));
  }
  await user.press("Escape");
  const sheet = await user.download(() => user.click("share-menu", "share-menu:Spec sheet of the motions", "spec-save"));
  const reader = await User.open(await newProfile(t, browser, { permissions: ["clipboard-read"] }), pathToFileURL(sheet.path).href);
  await reader.says(/enter[^]*320 ms[^]*toast[^]*250 ms/);
  await reader.click("spec-2:swiftui");
  await reader.hasCopied(/duration: 0\.2\b/);
});
