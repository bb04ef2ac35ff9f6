// Full screen and the speaker's pop-up.
import { View, newContext } from "./canvas.js";
import { notify, send, wake, windows } from "./frames.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { Kind, SPEAKER, State, program } from "./program.js";

// Opening a pop-up ends full screen within this time.
const POP_UP_MS = 2000;

/** @type {View | undefined} */
export let speaker;
let hasSpeaker = false, speakerOpenedAt = -Infinity;
// A link that opens on a slide leaves the window as it is, until F5.
let presentsInWindow = true;
let wantsFullScreen = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

function openSpeaker() {
  const popUp = open("", "", "popup,width=1000,height=620");
  if (!popUp) {
    notify("The browser has blocked the speaker window. Allow pop-ups for this page, and press F6 again.");
    send(Kind.CLOSE, "", SPEAKER);
    return;
  }
  speakerOpenedAt = performance.now();
  const owner = popUp.document, box = owner.createElement("div");
  owner.title = "Speaker - easel";
  owner.head.append(owner.importNode(/** @type {Element} */ (document.querySelector("style[data-easel]")), true));
  box.id = "view";
  owner.body.append(box);
  windows.push(popUp);
  speaker = new View(SPEAKER, box, newContext(owner));
  listenToPointer(speaker);
  listenToKeys(popUp);
  popUp.addEventListener("keydown", followF5, true);
  popUp.addEventListener("pagehide", () => speaker?.window === popUp && send(Kind.CLOSE, "", SPEAKER));
  owner.addEventListener("visibilitychange", wake);
}

export function closeSpeaker() {
  const closing = speaker;
  speaker = undefined;
  windows.length = 1;
  closing?.close();
  closing?.window.close();
  wake();
}

/** @param {boolean} isWanted */
function setFullScreen(isWanted) {
  if (isWanted === wantsFullScreen) return;
  wantsFullScreen = isWanted;
  // Where either is refused, as on an iPhone, the slides still fill the window.
  const ignore = () => {};
  if (isWanted) document.documentElement.requestFullscreen?.().catch(ignore);
  else if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(ignore) : undefined;
}

/** @param {KeyboardEvent} event */
function followF5(event) {
  if (event.key !== "F5") return;
  presentsInWindow = false;
  wantsFullScreen = !!document.fullscreenElement;
}

/** @param {number} state */
export function followPresenting(state) {
  const isPresenting = !!(state & State.PRESENTING);
  presentsInWindow &&= isPresenting;
  setFullScreen(!(state & State.EMBEDDED) && (!!(state & State.FULL_SCREEN) || (isPresenting && !presentsInWindow)));
  if (hasSpeaker === !!(state & State.SPEAKER)) return;
  hasSpeaker = !hasSpeaker;
  (hasSpeaker ? openSpeaker : closeSpeaker)();
}

export function listenToFullScreen() {
  addEventListener("keydown", followF5, true);
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !wantsFullScreen) return;
    presentsInWindow = performance.now() - speakerOpenedAt < POP_UP_MS;
    program._page_leave_full_screen(!presentsInWindow);
    wake();
  });
}
