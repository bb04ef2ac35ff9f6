// When the app is stepped and drawn. While nothing moves, neither happens.
import { Kind, MAIN, element, program, withText } from "./program.js";

/** The windows that show a view, the main one first. @type {Window[]} */
export const windows = [window];

let lastStep = performance.now();
let timer = 0;
let isStopped = false;
let isWorkDue = false;
/** The window whose next frame is awaited. @type {Window | undefined} */
let awaited;

/**
 * Covers the page with words, or takes them away.
 * @param {string} text
 */
export function showMessage(text) {
  element("message").textContent = text;
  element("message").hidden = !text;
}

/**
 * After an exception C's state is unknown, so it is not run again, and nothing more is stored.
 * @param {() => void} call
 */
export function guarded(call) {
  try {
    if (!isStopped) call();
  } catch (error) {
    isStopped = true;
    showMessage(`easel has stopped (${error}). Reload the page to go on from what was last stored.`);
    throw error;
  }
}

/**
 * Runs the app on its events now, as a browser allows the clipboard, pop-ups and pickers only while it handles a
 * key or a click.
 */
export function step(now = performance.now()) {
  const elapsed = Math.max(0, now - lastStep);
  lastStep += elapsed;
  guarded(() => program._page_step(elapsed / 1000));
}

/** @param {number} [now] */
export function drawFrame(now) {
  step(now);
  guarded(() => program._page_draw());
}

/** Asks for a frame, from the speaker's window if the main one is hidden. */
export function wake() {
  const visible = windows.find((each) => !each.closed && !each.document.hidden);
  if (!visible || visible === awaited) return;
  awaited = visible;
  visible.requestAnimationFrame((time) => {
    if (awaited !== visible) return;
    awaited = undefined;
    // Each window has a clock of its own.
    drawFrame(visible === window ? time : undefined);
  });
}

export function stepAndWake() {
  step();
  wake();
}

/**
 * @param {number} wakeIn seconds until a frame is wanted
 * @param {number} workIn seconds until a step is wanted, even if no window can be seen
 */
export function schedule(wakeIn, workIn) {
  const isSeen = windows.some((each) => !each.document.hidden);
  const seconds = isSeen ? Math.min(wakeIn, workIn) : workIn;
  clearTimeout(timer);
  if (isSeen && seconds <= 0) wake();
  else if (seconds < Infinity) timer = setTimeout(() => (isSeen && !document.hidden ? wake : stepAndWake)(), Math.ceil(1000 * seconds));
}

/** @type {(() => void)[]} */
const calls = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => calls.shift()?.();

/**
 * Calls it in a task of its own. A timer would wait for up to a minute in a hidden tab.
 * @param {() => void} call
 */
export function soon(call) {
  calls.push(call);
  channel.port2.postMessage(0);
}

/** Goes on with a clip, a print or a recording, apart from the frames, so that the two never add up to one long task. */
export function work() {
  if (isWorkDue) return;
  isWorkDue = true;
  soon(() => {
    isWorkDue = false;
    guarded(() => program._page_work() && work());
  });
}

/**
 * Queues an event that carries text, or nothing.
 * @param {number} kind
 */
export function send(kind, text = "", view = MAIN) {
  withText(text, (address) => program._page_text(view, kind, address));
  wake();
}

/** @param {string} text */
export const notify = (text) => send(Kind.NOTICE, text);
