// The C program, compiled to WebAssembly: loading it, and passing values to and from it.

/**
 * @typedef {object} Program What page.c and Emscripten export. A string is the address of its bytes.
 * @property {Uint8Array<ArrayBuffer>} HEAPU8
 * @property {{registerContext(gl: WebGL2RenderingContext, attributes: object): number, deleteContext(handle: number): void}} GL
 * @property {(size: number) => number} _malloc
 * @property {(address: number) => void} _free
 * @property {(font: number) => number} _page_font
 * @property {(fragment: number, address: number, html: number, isApple: boolean, prefersReducedMotion: boolean, isReloaded: boolean) => void} _page_open
 * @property {(view: number, context: number, isSoftware: boolean) => number} _page_attach
 * @property {(view: number, width: number, height: number, density: number) => void} _page_resize
 * @property {(view: number, kind: number, x: number, y: number, amount: number, modifiers: number) => void} _page_pointer
 * @property {(view: number, kind: number, text: number) => void} _page_text
 * @property {(isDown: boolean, printed: number, atPosition: number, modifiers: number, isRepeat: boolean) => number} _page_key
 * @property {(x: number, y: number, reach: number, aimed: number) => void} _page_aim
 * @property {() => number} _page_finger_choices
 * @property {(view: number, name: number, rect: number) => void} _page_find
 * @property {(elapsed: number) => void} _page_step
 * @property {() => number} _page_work
 * @property {() => void} _page_draw
 * @property {() => void} _page_print
 * @property {() => number} _page_sees_change
 * @property {(stopsPresenting: boolean) => void} _page_leave_full_screen
 * @property {() => number} _page_flush
 */

/** @type {Program} */
export let program;
/** thread_enter() itself, as promise integration takes no wrapper. @type {(thread: number) => void} */
export let threadEntry;

// As in page.c and ui/input.h.
export const MAIN = 0, SPEAKER = 1;
export const State = { PRESENTING: 1, FULL_SCREEN: 2, SPEAKER: 4, TYPING: 8, PASTE: 16, EMBEDDED: 32, WORK: 64 };
export const Kind = {
  MOVE: 1, DOWN: 2, UP: 3, LEAVE: 4, RIGHT_CLICK: 5, WHEEL: 6,
  TEXT: 9, PASTE: 10, DROP_FILE: 11, FOCUS_LOST: 12, CLOSE: 13, NOTICE: 14,
};

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text of characters below 256 */
export function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Starts to unpack and compile the program, which goes on beside the page's own work. */
export function compile() {
  const packed = new Blob([bytesOf(atob(element("program").textContent))]);
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {WebAssembly.ModuleImports} page the functions that C declares with FROM_PAGE
 */
export async function instantiate(compiled, page) {
  program = await new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, receive) =>
      WebAssembly.instantiate(compiled, { ...imports, page }).then((instance) => {
        threadEntry = /** @type {typeof threadEntry} */ (instance.exports.thread_enter);
        receive(instance);
      }, reject);
    // @ts-expect-error Emscripten's script, which comes before this one, defines it.
    createProgram({ instantiateWasm }).then(resolve, reject); // eslint-disable-line no-undef
  });
}

/**
 * @param {number} address
 * @param {number} [length] in bytes; up to the first zero without it
 */
export function readText(address, length = program.HEAPU8.indexOf(0, address) - address) {
  return decoder.decode(program.HEAPU8.subarray(address, address + length));
}

/**
 * Copies to C's heap, with a zero byte after it. The caller frees it.
 * @param {string | ArrayBufferView} value
 */
export function allocate(value) {
  const bytes = typeof value === "string" ? encoder.encode(value) : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const address = program._malloc(bytes.length + 1);
  if (!address) throw new RangeError("out of memory");
  program.HEAPU8.set(bytes, address);
  program.HEAPU8[address + bytes.length] = 0;
  return address;
}

/**
 * Lends C a string.
 * @template Result
 * @param {string} text
 * @param {(address: number) => Result} call
 */
export function withText(text, call) {
  const address = allocate(text);
  const result = call(address);
  program._free(address);
  return result;
}

/**
 * Returns the doubles that `call` writes, with NaN for those that it does not.
 * @param {number} count
 * @param {(address: number) => void} call
 */
export function withDoubles(count, call) {
  const address = allocate(new Float64Array(count).fill(NaN));
  call(address);
  const results = [...new Float64Array(program.HEAPU8.buffer, address, count)];
  program._free(address);
  return results;
}
