// The targets that need a large download: compilers, with stand-ins for the toolkits, and game engines.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { namesIn, run } from "./cases.js";
import { playReport } from "./maths.js";

const STAND_INS = fileURLToPath(new URL("stand_ins", import.meta.url));
const CONDA = { ...process.env, CONDA_PREFIX: resolve("../conda"), PATH: `${resolve("../conda/bin")}:${process.env.PATH}` };

// A call for each motion, with the shares to play it at as one string.
const calls = (cases, names, call) => names.map((name, i) => call(name, cases[i].timedShares.join(" "))).join("\n");

export function compose(cases, { text, file }) {
  const names = namesIn(text, /fun <T> (\w+)\(/g);
  const velocity = (name) => (text.includes(`${name}Velocity =`) ? `Motion.${name}Velocity` : "0f");
  const body = calls(cases, names, (name, shares) => `report(Motion.${name}<Float>(), ${velocity(name)}, "${shares}")`);
  writeFileSync("Main.kt", `import androidx.compose.animation.core.report\nfun main() {\n${body}\n}\n`);
  run("kotlinc", ["-Werror", `${STAND_INS}/Compose.kt`, file, "Main.kt", "-d", "classes"], { env: CONDA });
  return playReport(cases, run("kotlin", ["-cp", "classes", "MainKt"], { env: CONDA }).stdout);
}

export function flutter(cases, { text, file }) {
  const packages = [{ name: "flutter", rootUri: `${STAND_INS}/flutter`, packageUri: "./" }];
  mkdirSync(".dart_tool", { recursive: true });
  writeFileSync(".dart_tool/package_config.json", JSON.stringify({ configVersion: 2, packages }));
  const body = calls(cases, namesIn(text, /^ {2}static \w+ (\w+) =/gm), (name, shares) => `report(Motion.${name}, '${shares}');`);
  writeFileSync("main.dart", `import 'package:flutter/report.dart';\nimport '${file}';\nvoid main() {\n${body}\n}\n`);
  return playReport(cases, run("dart", ["main.dart"], { env: CONDA }).stdout);
}

export function swiftui(cases, { text }) {
  const body = calls(cases, namesIn(text, /static let (\w+) =/g), (name, shares) => `Motion.${name}.report("${shares}")`);
  const standIn = readFileSync(`${STAND_INS}/SwiftUI.swift`, "utf8");
  writeFileSync("main.swift", `${standIn}\n${text.replace("import SwiftUI\n", "")}\n${body}\n`);
  const flags = ["-frontend", "-interpret", "-warnings-as-errors", "-swift-version", "6", "-module-cache-path", "modules"];
  const resources = ["-resource-dir", resolve("../swift/usr/libexec/swift/lib/swift")];
  return playReport(cases, run("../swift/run", [...flags, ...resources, "main.swift"]).stdout);
}

// `version` is 3 or 4. The file is a script of functions, or a resource with a Curve for each name.
export const godot = (version) => (cases, { text, file }) => {
  const names = namesIn(text, /^(?:static func |metadata\/|")(\w+)(?=\(t: float\)| = SubResource|": SubResource)/gm);
  const own = names.filter((name) => !/_keys\d*$/.test(name));
  const curve = version === 4 ? "sample" : "interpolate";
  const play = file.endsWith(".gd") ? "set.NAME(t)" : `set.get_meta("NAME").${curve}(t)`;
  const body = calls(cases, own, (name, shares) =>
    `\tline = "values -"\n\tfor t in [${shares.replaceAll(" ", ", ").replace(/^0/, "0.0")}]:\n\t\tline += " %.14f" % ${play.replace("NAME", name)}\n\tprint(line)`);
  writeFileSync("play.gd", `extends SceneTree\nfunc _init():\n\tvar line\n\tvar set = load("res://${file}")\n${body}\n\tquit()\n`);
  const [program, flag] = version === 4 ? ["../godot/run", "--headless"] : ["godot3-server", "--no-window"];
  return playReport(cases, run(program, [flag, "-s", "play.gd"], { timeout: 60e3 }).stdout);
};

// Init blocks run before Ren'Py needs a display, so the game reports and ends in one.
export function renpy(cases, { text, file }) {
  mkdirSync("novel/game", { recursive: true });
  cpSync(file, "novel/game/01warpers.rpy");
  const body = calls(cases, namesIn(text, /^ {4}def (\w+)/gm), (name, shares) =>
    `    print("values -", *[renpy.atl.warpers["${name}"](float(t)) for t in "${shares}".split()], flush=True)`);
  writeFileSync("novel/game/script.rpy", `init python:\n${body}\n    import os\n    os._exit(0)\n`);
  const env = { ...process.env, HOME: resolve("novel"), SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy", PATH: `/usr/bin:/usr/games:${process.env.PATH}` };
  return playReport(cases, run("renpy", [resolve("novel")], { env, timeout: 120e3 }).stdout);
}
