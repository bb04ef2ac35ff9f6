// The keyboard, input methods and the clipboard. While a field has the keyboard, a hidden textarea takes the text.
import { notify, send, stepAndWake, wake } from "./frames.js";
import { Kind, element, program, readText } from "./program.js";

export const isApple = /Mac|iPhone|iPad/.test(navigator.platform);

// In the order of ui/input.h.
const FIRST_NAMED = 0x110000;
const NAMED = ["Enter", "Escape", "Tab", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End",
  "PageUp", "PageDown", "F1", "F5", "F6", "F7", "F11"];
/** What a US keyboard prints at a place. @type {Record<string, string>} */
const SIGNS = { Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";", Quote: "'",
  Backquote: "`", Comma: ",", Period: ".", Slash: "/" };
// In characters: more than any field or paste accepts, so the app still says that it is too long.
const LONGEST_PASTE = 17 << 20;

const typing = /** @type {HTMLTextAreaElement} */ (element("typing"));
let isTyping = false, isEmbedded = false;
/** The key that is being handled. @type {{wantsPaste: boolean} | undefined} */
let keyInHand;

/** @param {KeyboardEvent | MouseEvent} event */
export const modifiersOf = (event) => +event.shiftKey | (+(isApple ? event.metaKey : event.ctrlKey) << 1) | (+event.altKey << 2);

/** @param {string} key */
function printedCode(key) {
  if (NAMED.includes(key)) return FIRST_NAMED + NAMED.indexOf(key);
  return [...key].length === 1 ? (key.toLowerCase().codePointAt(0) ?? 0) : 0;
}

/** @param {string} code */
const placeCode = (code) => (/^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? SIGNS[code])?.charCodeAt(0) ?? 0;

/** @type {(event: KeyboardEvent, isDown: boolean) => number} */
const queueKey = (event, isDown) => program._page_key(isDown, printedCode(event.key), placeCode(event.code), modifiersOf(event), event.repeat);

/** @param {string} key as KeyboardEvent names it */
export function pressKey(key) {
  for (const isDown of [true, false]) program._page_key(isDown, printedCode(key), 0, 0, false);
  stepAndWake();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  // Tab must be able to leave a slide that is part of another page.
  const isForOthers = event.isComposing || event.keyCode === 229 || (isApple ? event.ctrlKey : event.metaKey) || (isEmbedded && event.key === "Tab");
  if (isForOthers) return;
  // AltGr is Ctrl+Alt on Windows.
  const types = isTyping && ([...event.key].length === 1 || event.key === "Dead") && !event.metaKey && (!event.ctrlKey || event.altKey);
  const isOurs = queueKey(event, true);
  const key = (keyInHand = { wantsPaste: false });
  stepAndWake();
  keyInHand = undefined;
  if (types && event.target !== typing && event.key !== "Dead") send(Kind.TEXT, event.key);
  if (isOurs && !key.wantsPaste && !(types && event.target === typing)) event.preventDefault();
}

function takeTyped() {
  typing.classList.remove("composing");
  if (typing.value && isTyping) send(Kind.TEXT, typing.value);
  typing.value = "";
}

/** @param {string} text */
export const paste = (text) => send(Kind.PASTE, text.slice(0, LONGEST_PASTE));

/** @param {Window} target */
export function listenToKeys(target) {
  target.addEventListener("keydown", onKeyDown);
  target.addEventListener("keyup", (event) => queueKey(event, false) && wake());
  target.addEventListener("blur", () => send(Kind.FOCUS_LOST));
}

export function listenToTyping() {
  typing.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || takeTyped());
  typing.addEventListener("compositionstart", () => typing.classList.add("composing"));
  typing.addEventListener("compositionend", takeTyped);
  // A phone's keyboard does not name its keys.
  typing.addEventListener("beforeinput", (event) => {
    const key = { deleteContentBackward: "Backspace", insertLineBreak: "Enter" }[event.inputType];
    if (!key || event.isComposing) return;
    event.preventDefault();
    pressKey(key);
  });
}

/**
 * The textarea has the focus only while it is needed, or an input method would take the shortcuts.
 * @param {{isTyping: boolean, isEmbedded: boolean, wantsPaste: boolean}} state
 */
export function followKeyboard(state) {
  ({ isTyping, isEmbedded } = state);
  // Ctrl+V goes on to a paste event, which needs no permission, but in Safari needs a field.
  if (state.wantsPaste && keyInHand) keyInHand.wantsPaste = true;
  else if (state.wantsPaste) readClipboard();
  const wantsField = isTyping || !!keyInHand?.wantsPaste;
  if (wantsField !== (document.activeElement === typing)) (wantsField ? typing : element("view")).focus({ preventScroll: true });
}

async function readClipboard() {
  try {
    paste(await navigator.clipboard.readText());
  } catch {
    notify(`The browser does not let easel read the clipboard. Press ${isApple ? "Cmd" : "Ctrl"}+V instead.`);
  }
}

/**
 * execCommand() also works over plain http, where there is no navigator.clipboard.
 * @param {string} text
 */
async function copy(text) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const onCopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener("copy", onCopy);
  document.execCommand("copy");
  document.removeEventListener("copy", onCopy);
  try {
    if (!isCopied) await navigator.clipboard.writeText(text);
  } catch {
    notify("Nothing was copied: the browser does not let easel use the clipboard.");
  }
}

export const keyImports = {
  /** @param {number} address */
  copy_text: (address) => void copy(readText(address)),
  /** @type {(x: number, y: number, height: number) => void} */
  follow_caret(x, y, height) {
    Object.assign(typing.style, { left: `${x / devicePixelRatio}px`, top: `${y / devicePixelRatio}px`, minHeight: `${height / devicePixelRatio}px` });
  },
};
