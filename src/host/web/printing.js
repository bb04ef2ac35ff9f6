// While the page is printed, the canvas gives way to a sheet for each slide, which printing.c draws as SVG.
import { guarded, wake } from "./frames.js";
import { program, readText } from "./program.js";

// The SVG names the desktop's fonts; text.js has loaded them under these names.
const STYLE = `
#sheets { display: none }
@media print {
  html, body { height: auto; overflow: visible; background: none }
  body > :not(#sheets) { display: none !important }
  #sheets, #sheets svg { display: block }
  #sheets > div { break-inside: avoid; overflow: hidden }
  #sheets > div + div { break-before: page }
  #sheets svg { width: 100%; height: auto; font-family: "easel 0", "easel 2", sans-serif; text-rendering: geometricPrecision }
  #sheets [font-weight] { font-family: "easel 1", "easel 2", sans-serif }
  #sheets [font-family*="Mono"] { font-family: "easel 2", "easel 0", monospace }
  #sheets [font-family*="maths"] { font-family: "easel 5" }
}`;

/** Pages to be printed, the one that is being parsed, the size of their paper in pixels, and their name if they have one. */
const newStack = () => ({
  sheets: Object.assign(document.createElement("div"), { id: "sheets" }),
  page: document.implementation.createHTMLDocument(),
  width: 0,
  height: 0,
  name: "",
});

/** Of the Share menu's job, which fills it over many frames; and of the print that is under way. */
let drawn = newStack(), printed = newStack();
/** A job's whole stack, until it is printed or the user goes on. @type {ReturnType<typeof newStack> | undefined} */
let ready;

export const printImports = {
  /** @type {(isOfJob: boolean, lines: number, length: number) => void} */
  print_piece(isOfJob, lines, length) {
    // The document's words are escaped in it. Its own copy of the maths font is not needed here.
    (isOfJob ? drawn : printed).page.write(readText(lines, length).replace(/<style>[^<]*<\/style>/, ""));
  },
  /** @type {(isOfJob: boolean, width: number, height: number) => void} */
  print_page(isOfJob, width, height) {
    const stack = isOfJob ? drawn : printed;
    stack.page.close();
    stack.sheets.appendChild(document.createElement("div")).append(...stack.page.body.children);
    Object.assign(stack, { width, height: Math.max(height, stack.height) });
  },
  /** @param {number} fileName */
  print_job(fileName) {
    const whole = { ...drawn, name: readText(fileName).replace(/\.pdf$/, "") };
    drawn = newStack();
    // The dialog stops the page, so the frame that says what to choose in it is shown first.
    wake();
    requestAnimationFrame(() => setTimeout(() => {
      ready = whole;
      print();
    }));
  },
};

export function listenToPrinting() {
  const style = document.createElement("style");
  let tabTitle = "";
  const clear = () => {
    if (printed.name && document.title === printed.name) document.title = tabTitle;
    style.remove();
    printed.sheets.remove();
    printed = newStack();
  };
  // A browser may ignore print(), and a later Print of its own must not show the document as it was then.
  for (const name of ["keydown", "pointerdown", "drop"]) addEventListener(name, () => (ready = undefined), true);
  addEventListener("beforeprint", () => {
    clear();
    if (ready) [printed, ready] = [ready, undefined];
    else guarded(() => program._page_print());
    // A browser names the file after the tab, which names a slide, and by now perhaps another document's.
    tabTitle = document.title;
    document.title = printed.name || tabTitle;
    style.textContent = `${STYLE} @page { size: ${printed.width}px ${printed.height}px; margin: 0 }`;
    document.body.append(style, printed.sheets);
  });
  addEventListener("afterprint", clear);
}
