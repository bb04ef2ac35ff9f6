// usage: EASEL=PROGRAM [ALL=1] node main.js [TARGET]
// Exports one large set to each target, plays it there, and holds every motion to its stated error and its
// duration; then the same for choreographies. It works in the current folder, which keeps every file for a look afterwards.
import { exportSet, judge, makeCases } from "./cases.js";
import { CHOREOGRAPHY_ROWS, makeScenes, playScenes } from "./choreography.js";
import * as design from "./design.js";
import * as native from "./native.js";
import * as web from "./web.js";

const ROWS = [
  { target: "css", file: "rules.css", where: "Chromium", play: web.cssRules },
  { target: "css-variables", file: "variables.css", where: "Chromium", play: web.cssVariables },
  { target: "tailwind", file: "theme.css", where: "Tailwind and Chromium", play: web.tailwind },
  { target: "motion", file: "motion.js", where: "Motion, a move of 1", play: web.motion(1) },
  { target: "motion", file: "motion.js", where: "Motion, a move of 100", play: web.motion(100) },
  { target: "react-spring", file: "react-spring.js", where: "react-spring at 120 Hz", play: web.reactSpring(1, 1) },
  { target: "react-spring", file: "react-spring.js", where: "react-spring at 60 Hz", play: web.reactSpring(2, 300) },
  { target: "reanimated", file: "reanimated.js", where: "Reanimated", play: web.reanimated },
  { target: "js", file: "functions.js", where: "Node", play: web.functions },
  { target: "figma", file: "figma.txt", where: "its definitions", play: design.figma },
  { target: "after-effects", file: "after-effects.txt", where: "its definitions", play: design.afterEffects },
  { target: "compose", file: "Motion.kt", where: "Kotlin, with stand-ins", play: native.compose, isLarge: true },
  { target: "flutter", file: "motion.dart", where: "Dart, with stand-ins", play: native.flutter, isLarge: true },
  { target: "swiftui", file: "Motion.swift", where: "Swift, with stand-ins", play: native.swiftui, isLarge: true },
  { target: "gdscript", file: "easing.gd", where: "Godot 4", play: native.godot(4), isLarge: true },
  { target: "godot", file: "curves.tres", where: "Godot 4", play: native.godot(4), isLarge: true },
  { target: "godot3", file: "curves3.tres", where: "Godot 3", play: native.godot(3), isLarge: true },
  { target: "renpy", file: "warpers.rpy", where: "Ren'Py", play: native.renpy, isLarge: true },
];

// A result is what is wrong, or else the share of the stated error that was used. Returns how many passed.
function report({ target, where }, results, names) {
  const faults = results.flatMap((result, i) => (typeof result === "string" ? `${target}: ${names[i]}: ${result}` : []));
  faults.slice(0, 10).forEach((fault) => console.log(fault));
  const used = results.filter((result) => typeof result === "number");
  const most = Math.round(100 * Math.max(0, ...used));
  console.log(`  ${target.padEnd(16)} ${where.padEnd(24)} ${used.length} ok, at up to ${most}% of the stated error`);
  return used.length;
}

async function passesIn(cases, { target, file, where, play }) {
  const exported = { file, ...exportSet(cases, target, file) };
  const played = await play(cases, exported);
  if (played.length !== cases.length || exported.stated.length !== cases.length) {
    throw new Error(`${played.length} motions and ${exported.stated.length} errors, of ${cases.length}`);
  }
  const results = cases.map((motion, i) => judge(motion, played[i], exported.stated[i]));
  return report({ target, where }, results, cases.map((motion) => motion.text));
}

const only = process.argv[2];
const rows = ROWS.filter((row) => (only ? row.target === only : !row.isLarge || process.env.ALL));
const cases = makeCases();
let passed = 0;
for (const row of rows) {
  passed += await passesIn(cases, row).catch((error) => {
    console.log(`${row.target}: ${error.stack}`);
    return 0;
  });
}
const sceneRows = CHOREOGRAPHY_ROWS.filter((row) => !only || row.target === only);
const scenes = sceneRows.length > 0 ? makeScenes(cases) : [];
for (const row of sceneRows) passed += report(row, playScenes(scenes, row), scenes.map((_, i) => `scene ${i}`));
const failed = rows.length * cases.length + sceneRows.length * scenes.length - passed;
console.log(`${passed} passed, ${failed} failed`);
// The libraries leave timers running.
process.exit(passed > 0 && failed === 0 ? 0 : 1);
