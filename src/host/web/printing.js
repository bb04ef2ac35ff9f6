// While the page is printed, the canvas gives way to a sheet for each slide, which printing.c draws as SVG.
import { guarded } from "./frames.js";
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

const sheets = Object.assign(document.createElement("div"), { id: "sheets" });
let paper = { width: 0, height: 0 };

export const printImports = {
  /** @type {(svg: number, width: number, height: number) => void} */
  print_page(svg, width, height) {
    // The document's words are escaped in it. Its own copy of the maths font is not needed here.
    sheets.appendChild(document.createElement("div")).innerHTML = readText(svg).replace(/<style>[^<]*<\/style>/, "");
    paper = { width, height: Math.max(height, paper.height) };
  },
  print_soon: () => void setTimeout(() => print()),
};

export function listenToPrinting() {
  const style = document.createElement("style");
  addEventListener("beforeprint", () => {
    sheets.replaceChildren();
    paper = { width: 0, height: 0 };
    guarded(() => program._page_print());
    style.textContent = `${STYLE} @page { size: ${paper.width}px ${paper.height}px; margin: 0 }`;
    document.body.append(style, sheets);
  });
  addEventListener("afterprint", () => {
    style.remove();
    sheets.remove();
    sheets.replaceChildren();
  });
}
