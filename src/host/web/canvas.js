// A view's canvas: its WebGL context, its size, and a new one when the context is lost.
import { guarded, showMessage, wake } from "./frames.js";
import { MAIN, program, readText } from "./program.js";

const ATTRIBUTES = { alpha: false, depth: false, stencil: false, antialias: false };
const RETRY_MS = 1000;

/** @type {Map<number, WebGL2RenderingContext>} */
const contexts = new Map();

/** @param {Document} owner */
export const newContext = (owner) => /** @type {WebGL2RenderingContext | null} */ (owner.createElement("canvas").getContext("webgl2", ATTRIBUTES));

/** @param {WebGL2RenderingContext} gl */
function register(gl) {
  const handle = program.GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: false });
  contexts.set(handle, gl);
  return handle;
}

/**
 * Browsers allow only a few contexts, and would free this one late.
 * @param {number} handle
 */
function release(handle) {
  const gl = contexts.get(handle);
  if (!gl) return;
  contexts.delete(handle);
  program.GL.deleteContext(handle);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
}

/** @param {WebGL2RenderingContext} gl */
function isSoftware(gl) {
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  return /llvmpipe|softpipe|SwiftShader|Software|Basic Render/.test(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

export class View {
  handle = 0;
  density = 1;
  isClosed = false;
  /** @type {HTMLCanvasElement | undefined} */
  canvas;

  /**
   * @param {number} number MAIN or SPEAKER
   * @param {HTMLElement} box which it fills
   * @param {WebGL2RenderingContext | null} gl
   */
  constructor(number, box, gl) {
    this.number = number;
    this.box = box;
    this.window = /** @type {Window} */ (box.ownerDocument.defaultView);
    this.window.addEventListener("resize", () => this.resize());
    this.followDensity();
    this.attach(gl);
  }

  // A move to another screen may change the density alone.
  followDensity() {
    const query = this.window.matchMedia(`(resolution: ${this.window.devicePixelRatio}dppx)`);
    query.addEventListener("change", () => this.followDensity(), { once: true });
    this.resize();
  }

  resize() {
    if (this.isClosed) return;
    const size = this.box.getBoundingClientRect();
    this.density = this.window.devicePixelRatio;
    this.width = Math.max(1, Math.round(size.width * this.density));
    this.height = Math.max(1, Math.round(size.height * this.density));
    const { canvas, width, height } = this;
    if (canvas && (canvas.width !== width || canvas.height !== height)) Object.assign(canvas, { width, height });
    program._page_resize(this.number, width, height, this.density);
    wake();
  }

  /**
   * A browser need not restore a lost context, so the canvas is replaced.
   * @param {WebGL2RenderingContext | null} gl
   */
  attach(gl) {
    if (this.isClosed) return;
    release(this.handle);
    this.handle = gl ? register(gl) : 0;
    const failure = program._page_attach(this.number, this.handle, !gl || isSoftware(gl));
    const retry = () => guarded(() => this.attach(newContext(this.box.ownerDocument)));
    if (!gl || gl.isContextLost()) {
      if (this.number === MAIN) showMessage("The browser has stopped WebGL. easel is trying again; reloading the page may help.");
      setTimeout(retry, RETRY_MS);
      return;
    }
    if (this.number === MAIN) showMessage(failure ? `easel cannot draw here: ${readText(failure)}` : "");
    this.canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    this.canvas.addEventListener("webglcontextlost", retry, { once: true });
    this.box.replaceChildren(this.canvas);
    this.resize();
  }

  close() {
    this.isClosed = true;
    program._page_attach(this.number, 0, false);
    program._page_resize(this.number, 0, 0, 1);
    release(this.handle);
  }
}

export const canvasImports = {
  context_open_hidden() {
    const gl = newContext(document);
    return gl ? register(gl) : 0;
  },
  context_close: release,
};
