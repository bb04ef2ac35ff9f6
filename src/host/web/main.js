// Starts the page, and follows what the app asks of the browser after each step.
import { View, canvasImports, newContext } from "./canvas.js";
import { fileImports, listenToFiles } from "./files.js";
import { drawFrame, guarded, schedule, showMessage, wake, work } from "./frames.js";
import { followKeyboard, isApple, keyImports, listenToKeys, listenToTyping } from "./keys.js";
import { openPictures, withPictures } from "./pictures.js";
import { listenToPointer } from "./pointer.js";
import { closeSpeaker, followPresenting, listenToFullScreen, speaker } from "./presenting.js";
import { listenToPrinting, printImports } from "./printing.js";
import { MAIN, SPEAKER, State, allocate, compile, element, instantiate, program, readText, withDoubles, withText } from "./program.js";
import { closeStorage, openStorage } from "./storage.js";
import { loadFonts, textImports } from "./text.js";
import { threadImports } from "./threads.js";
import { videoImports } from "./video.js";

// In the order of ui.h's Cursor.
const CURSORS = ["default", "pointer", "text", "ew-resize", "ns-resize", "move", "none"];
// Where a shared page has its link.
const MARKER = "EASEL_LINK";

const stateImports = {
  /** @type {(state: number, cursor: number, speakerCursor: number, wakeIn: number, workIn: number) => void} */
  follow_state(state, cursor, speakerCursor, wakeIn, workIn) {
    const isEmbedded = !!(state & State.EMBEDDED);
    element("view").style.cursor = CURSORS[cursor];
    document.documentElement.classList.toggle("embedded", isEmbedded);
    if (speaker) speaker.box.style.cursor = CURSORS[speakerCursor];
    followKeyboard({ isTyping: !!(state & State.TYPING), wantsPaste: !!(state & State.PASTE), isEmbedded });
    followPresenting(state);
    schedule(wakeIn, workIn);
    if (state & State.WORK) work();
  },
  /** @type {(title: number, words: number) => void} */
  follow_words(title, words) {
    document.title = readText(title);
    if (element("words").textContent !== readText(words)) element("words").textContent = readText(words);
  },
  /** @param {number} notice */
  follow_notice: (notice) => void (element("notice").textContent = readText(notice)),
};

/** The page as it was built, for saving a talk in. What a host or an extension has added is left out. */
function ownSource() {
  const parts = [...document.querySelectorAll("[data-easel]")].map((part) =>
    part.id === "link" ? part.outerHTML.replace(/>.*</s, `>${MARKER}<`) : part.outerHTML);
  return `<!doctype html>\n<html lang="en">\n${parts.join("\n")}\n`;
}

/** The address may pick a slide of the document that is inside the page, or name another in its place. */
function fragment() {
  const inside = element("link").textContent.split(/\r?\n/, 1)[0];
  return inside === MARKER || /[#&](doc|lesson|curve)=/.test(location.hash) ? location.hash : `${inside}&${location.hash.slice(1)}`;
}

function listenToLeaving() {
  const flush = () => {
    let wouldLoseWork = false;
    guarded(() => (wouldLoseWork = !!program._page_flush()));
    return wouldLoseWork;
  };
  document.addEventListener("visibilitychange", () => {
    flush();
    wake();
  });
  addEventListener("beforeunload", (event) => flush() && event.preventDefault());
  addEventListener("pagehide", () => {
    flush();
    closeStorage();
    closeSpeaker();
  });
  // Another tab may have taken up the workspace since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("hashchange", () => location.reload());
}

/**
 * Where a control is, in CSS pixels, for a script that works the page.
 * @param {string} name
 */
function findControl(name, inSpeakerWindow = false) {
  const pixels = withText(name, (text) => withDoubles(4, (rect) => program._page_find(inSpeakerWindow ? SPEAKER : MAIN, text, rect)));
  const [x, y, width, height] = pixels.map((length) => length / (inSpeakerWindow ? (speaker?.density ?? 1) : devicePixelRatio));
  return isNaN(x) ? null : { x, y, width, height };
}

async function start() {
  const html = ownSource();
  const compiling = compile(), opening = Promise.all([openStorage(), openPictures()]);
  const gl = newContext(document);
  if (!gl) {
    showMessage("easel needs WebGL 2, which this browser does not have or has switched off. Turn on graphics acceleration in its settings, or try another browser.");
    return;
  }
  await instantiate(await compiling, { ...canvasImports, ...withPictures(fileImports), ...printImports, ...keyImports, ...stateImports, ...textImports, ...threadImports, ...videoImports });
  await Promise.all([loadFonts(), opening]);
  const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  // The state outlasts a reload, but not following a link.
  const isReloaded = history.state === "opened";
  history.replaceState("opened", "");
  withText(fragment(), (link) => program._page_open(link, allocate(location.href.split("#")[0]), allocate(html), isApple, prefersReducedMotion, isReloaded));
  listenToPointer(new View(MAIN, element("view"), gl));
  listenToKeys(window);
  listenToTyping();
  listenToFiles();
  listenToFullScreen();
  listenToLeaving();
  listenToPrinting();
  if (top === window) element("view").focus();
  drawFrame();
  Object.assign(window, { easel: { findControl } });
}

start().catch((error) => {
  showMessage(`easel cannot start here (${error}). It needs a browser from 2023 or later, and the whole of this file.`);
  throw error;
});
