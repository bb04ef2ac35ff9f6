// What the libraries' drivers share.
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import removeFlow from "flow-remove-types";

export const EXACT = 1e-6;
// What is left of a spring when easel ends it.
export const SETTLED = 0.0011;
// In milliseconds, clear of the jumps of any steps.
export const TIMES = Array.from({ length: 140 }, (_, i) => 16 * i + 7).filter((ms) => ms % 25);

/** Runs `code` with the names in `scope`. It must give a function of milliseconds, which is called in rising order. */
export function report(library, name, code, scope, allowed, times = TIMES) {
  const play = new Function(...Object.keys(scope), `return ${code}`)(...Object.values(scope));
  const samples = times.map((ms) => `${ms / 1000} ${play(ms)}`);
  console.log([library, name, code, allowed, samples.join(" ")].join("\t"));
}

export const over = (ms, ease) => (now) => (now >= ms ? 1 : ease(now / ms));

/** The text of an object's keys, for every choice of at least one key from each of `sets`. */
export function choices(...sets) {
  return sets.flatMap((set) => {
    const keys = set.split(", ");
    return Array.from({ length: 2 ** keys.length - 1 }, (_, n) => keys.filter((_, i) => ((n + 1) >> i) & 1).join(", "));
  });
}

export const installed = (path) => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));

/** Loads a module written for another platform. An import whose last part is a key of `standIns` gets that instead. */
export function load(path, standIns) {
  const file = [path, `${path}.js`, `${path}.ts`].find((name) => /\.[jt]s$/.test(name) && existsSync(name));
  const source = readFileSync(file, "utf8");
  const plain = source.includes("@flow") ? removeFlow(source).toString() : source;
  const { code } = transformSync(plain, { loader: file.slice(-2), format: "cjs" });
  const module = { exports: {} };
  const require = (name) => standIns[name.split("/").at(-1)] ?? load(resolve(dirname(file), name), standIns);
  new Function("module", "exports", "require", ...Object.keys(standIns.globals ?? {}), code)(
    module, module.exports, require, ...Object.values(standIns.globals ?? {}));
  return module.exports;
}
