// The motions that every target is given, what they must play, and the judging of what they did play.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

export const FRAME_MS = 1000 / 120;
// How far off in time an engine may be, as a share of the duration: browsers round to microseconds.
const TIME_SLACK = 4e-6;
// No frame falls on a round share of this, where the jumps are.
const USUAL_MS = 437;

const AWKWARD = [
  { name: "slide in", text: "cubic-bezier(0.1, 0.8, 0.2, 1)", ms: 280 },
  { name: "slide-in", text: "cubic-bezier(0.68, -0.6, 0.32, 1.6)", ms: 281 },
  { name: "drawer", text: "spring(260, 18)" },
  { name: "stretched", text: "spring(260, 18)", ms: 1500 },
  { name: "heavy", text: "spring(900, 60, 4)" },
  { name: "thrown", text: "spring(200, 30, 2, 5)" },
  { name: "thrown and squeezed", text: "spring(200, 12, 1, 20)", ms: 400 },
  { name: "wound up", text: "spring(200, 20, 1, -8)" },
  { name: "over-damped", text: "spring(zeta=2, omega=20)" },
  { name: "very stiff", text: "spring(zeta=3, omega=900)" },
  { name: "not a spring", text: "wobbly(t^2)", ms: 900 },
  { name: "class", text: "steps(3, jump-both)" },
  { name: "spring", text: "t > 0 ? 0.5 + t/2 : 0" },
  { name: "linearStops", text: "keys(0 0, 0.4 1.15, 0.7 0.95, 1 1)" },
  { name: "3 */ </style> \"x\" \\", text: "easeOutBounce" },
  { name: "入場", text: "easeOutExpo" },
  { name: "退場", text: "easeInExpo" },
  { name: "toString", text: "linear" },
  { name: "ease bezier", text: "ease-in" },
];

export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28, timeout: 600e3, ...options });
  if (result.status !== 0) {
    throw new Error(`${program} ${args.join(" ")}\n${result.error ?? result.stdout.slice(-2000) + result.stderr.slice(-2000)}`);
  }
  return result;
}

const easel = (...args) => run(process.env.EASEL, args);

// `shares` has one entry a frame. For a spring they go on past its end.
function describe({ name, text, ms }) {
  const info = JSON.parse(easel("info", "--json", text).stdout);
  const given = ms ?? (info.natural_duration ? undefined : USUAL_MS);
  const duration = given ?? 1000 * info.natural_duration;
  const frames = Math.ceil(((info.natural_duration ? 1.5 : 1) * duration) / FRAME_MS);
  const shares = Array.from({ length: frames }, (_, i) => (i * FRAME_MS) / duration);
  const around = shares.flatMap((share) => [share - TIME_SLACK, share, share + TIME_SLACK].map((t) => Math.max(t, 0)));
  const values = easel("eval", text, "--at", around.join()).stdout.trim().split("\n").map((line) => Number(line.split("\t")[1]));
  const range = info.range[1] - info.range[0];
  const change = Math.abs(info.end.value - info.start.value);
  return {
    name,
    text,
    given,
    ms: duration,
    shares,
    timedShares: shares.filter((share) => share < 1 - TIME_SLACK),
    wanted: shares.map((_, i) => values.slice(3 * i, 3 * i + 3)),
    travel: (change < range / 4 ? range : change) || 1,
  };
}

// The awkward cases and the whole catalogue, saved as one file of tokens.
export function makeCases() {
  const listed = easel("list").stdout.trim().split("\n").map((line) => line.split("\t")[0]);
  const cases = [...AWKWARD, ...listed.map((text) => ({ name: text, text }))].map(describe);
  const tokens = cases.map(({ name, text, given }) => [
    name,
    { $type: "transition", $value: { timingFunction: text, duration: given && `${given}ms` } },
  ]);
  writeFileSync("set.tokens.json", JSON.stringify(Object.fromEntries(tokens), null, 2));
  return cases;
}

const statedIn = (words) => Number(/error (\S+) of the travel/.exec(words)?.[1] ?? 1e-9);

// Exports the set into `file`. A target whose comments state no errors has the verdict's for every motion.
export function exportSet(cases, target, file) {
  const { stdout: text, stderr: verdict } = easel("export", "set.tokens.json", "--to", target);
  writeFileSync(file, text);
  const own = text.match(/(Exact|Worst error)[^\n]*/g)?.map(statedIn);
  return { text, stated: own ?? cases.map(() => statedIn(verdict)) };
}

export const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

// `played` has a value for each of the case's shares, or for every `stride`th; a timed curve also has `ms`.
// Returns what is wrong, or else the share of the stated error that was used.
export function judge(motion, played, stated) {
  const { values, ms, stride = 1 } = played;
  if (ms !== undefined && !(Math.abs(ms - motion.ms) <= 0.5001)) return `it lasts ${ms} ms, not ${motion.ms}`;
  if (values.length * stride < motion.timedShares.length) return `it gave only ${values.length} values`;
  let used = 0;
  for (const [i, value] of values.entries()) {
    const wanted = motion.wanted[i * stride];
    const gap = Math.max(Math.min(...wanted) - value, value - Math.max(...wanted), 0) / motion.travel;
    if (!(gap <= stated + 1e-8)) {
      return `at ${motion.shares[i * stride]} it gives ${value}, not ${wanted[1]}: off by ${gap}, and ${stated} was stated`;
    }
    used = Math.max(used, gap / (stated + 1e-8));
  }
  return used;
}
