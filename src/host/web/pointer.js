// Mouse, pen and touch. A finger's first moves decide whether it taps, drags, scrolls or swipes.
import { step, stepAndWake, wake } from "./frames.js";
import { modifiersOf, pressKey } from "./keys.js";
import { Kind, MAIN, program, withDoubles } from "./program.js";

/** @typedef {import("./canvas.js").View} View */

// As in touch.h.
const SCROLLS = 1, SWIPES = 2, HOLDS = 4;
// In CSS pixels.
const REACH = 16, SLOP = 9, LEAST_SWIPE = 40, NOTCH = 56, WHEEL_NOTCH = 100;
const HOLD_MS = 300, DOUBLE_CLICK_MS = 400;

class Pointer {
  /** Where the last press was, and how many there have been there. */
  last = { x: 0, y: 0, time: -Infinity, clicks: 0 };
  /** From the pointer to the place that it means. */
  shift = { x: 0, y: 0 };
  /** @type {"none" | "undecided" | "press" | "scroll" | "swipe"} */
  gesture = "none";
  choices = 0;
  holdTimer = 0;
  scrolledTo = 0;
  modifiers = 0;

  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  /** @type {(kind: number, place: {x: number, y: number}, amount?: number) => void} */
  queue(kind, { x, y }, amount = 0) {
    const { number, density } = this.view;
    program._page_pointer(number, kind, (x + this.shift.x) * density, (y + this.shift.y) * density, amount, this.modifiers);
    wake();
  }

  press() {
    clearTimeout(this.holdTimer);
    this.gesture = "press";
    this.queue(Kind.DOWN, this.last, this.last.clicks);
    step();
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button !== 0) return;
    const { x, y, timeStamp: time } = event, { last, view } = this, isTouch = event.pointerType === "touch";
    const repeats = time - last.time < DOUBLE_CLICK_MS && Math.hypot(x - last.x, y - last.y) < (isTouch ? 2 * REACH : 4);
    this.last = { x, y, time, clicks: repeats ? last.clicks + 1 : 1 };
    view.window.focus();
    view.box.setPointerCapture(event.pointerId);
    const isFinger = isTouch && view.number === MAIN;
    if (isFinger) {
      const aimed = withDoubles(2, (place) => program._page_aim(x * view.density, y * view.density, REACH * view.density, place));
      this.shift = { x: aimed[0] / view.density - x, y: aimed[1] / view.density - y };
    }
    this.queue(Kind.MOVE, event);
    if (isFinger) step();
    this.choices = isFinger ? program._page_finger_choices() : 0;
    this.gesture = "undecided";
    if (!this.choices) this.press();
    else if (this.choices & HOLDS) this.holdTimer = setTimeout(() => this.press(), HOLD_MS);
  }

  /** @param {PointerEvent} event */
  decide({ x, y }) {
    const across = Math.abs(x - this.last.x), down = Math.abs(y - this.last.y);
    if (Math.hypot(across, down) < SLOP) return;
    clearTimeout(this.holdTimer);
    this.scrolledTo = this.last.y;
    if (across > down && this.choices & SWIPES) this.gesture = "swipe";
    else if (across < down && this.choices & SCROLLS) this.gesture = "scroll";
    else this.press();
  }

  /** @param {PointerEvent} event */
  move(event) {
    // A second button comes as a move.
    if (event.button === 0 && !(event.buttons & 1)) this.up(event);
    if (this.gesture === "undecided") this.decide(event);
    if (this.gesture === "press" || this.gesture === "none") this.queue(Kind.MOVE, event);
    if (this.gesture !== "scroll") return;
    this.queue(Kind.WHEEL, event, (event.y - this.scrolledTo) / NOTCH);
    this.scrolledTo = event.y;
  }

  /** @param {PointerEvent} event */
  up(event) {
    const isTap = this.gesture === "undecided", across = event.x - this.last.x;
    if (isTap) this.press();
    if (this.gesture === "press") this.queue(Kind.UP, isTap ? this.last : event, this.last.clicks);
    if (this.gesture === "swipe" && Math.abs(across) >= LEAST_SWIPE) pressKey(across < 0 ? "PageDown" : "PageUp");
    this.end();
    stepAndWake();
  }

  /** The browser has taken the finger, to zoom or to scroll the page around. @param {PointerEvent} event */
  cancel(event) {
    if (this.gesture === "press") this.queue(Kind.RIGHT_CLICK, event);
    this.end();
  }

  end() {
    clearTimeout(this.holdTimer);
    this.gesture = "none";
    this.shift = { x: 0, y: 0 };
  }
}

/** @param {View} view */
export function listenToPointer(view) {
  const pointer = new Pointer(view), { box } = view;
  for (const name of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    box.addEventListener(`pointer${name}`, (event) => {
      pointer.modifiers = modifiersOf(event);
      if (event.isPrimary) pointer[name](event);
    });
  }
  box.addEventListener("pointerleave", (event) => event.isPrimary && pointer.queue(Kind.LEAVE, event));
  // Otherwise a press would take the focus from the textarea.
  box.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (event.button === 2) pointer.queue(Kind.RIGHT_CLICK, event);
  });
  box.addEventListener("contextmenu", (event) => event.preventDefault());
  box.addEventListener("wheel", (event) => {
    // A pinch zooms the page, and the page around an embedded slide scrolls.
    if (event.ctrlKey || box.closest(".embedded")) return;
    event.preventDefault();
    pointer.queue(Kind.WHEEL, event, -event.deltaY / [WHEEL_NOTCH, 3, 1][event.deltaMode]);
  }, { passive: false });
}
