// Measures, shapes and rasterises text for fonts.c.
import { allocate, element, program, readText } from "./program.js";

/**
 * @typedef {object} Cluster What a reader takes for one character. Lengths are in ems.
 * @property {string} text
 * @property {number} left
 * @property {number} width
 * @property {boolean} isRightToLeft
 * @property {boolean} mayStartLine
 *
 * @typedef {{font: number, text: string, isRightToLeft: boolean}} Piece Clusters that are drawn as one glyph.
 */

// By draw.h's Font. The italics have no files here: the browser slants the upright ones.
const REGULAR = '"easel 0", "easel 2", sans-serif', BOLD = '"easel 1", "easel 2", sans-serif';
const FAMILIES = [REGULAR, BOLD, '"easel 2", "easel 0", monospace', REGULAR, BOLD, '"easel 5"'];
const STYLES = ["400", "600", "400", "italic 400", "italic 600", "400"];
const LEFT_TO_RIGHT = 1, RIGHT_TO_LEFT = 2;
// In pixels. Browsers may round lengths to whole ones.
const MEASURING_SIZE = 1000, SHAPING_SIZE = 200;
// The atlas takes no glyph that is wider than itself.
const WIDEST_PIECE = 10;
// Shaped lines are kept up to this many characters, and then all forgotten.
const MOST_KEPT = 50000;

const RIGHT_TO_LEFT_LETTER = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]|\u200f/u;
const PLAIN = /(?![\p{M}\p{Cf}\p{Emoji_Presentation}])[\0-\u052f\u1e00-\u2bff\ufffd]/u;
const BLANK = /[\p{Cc}\u2028\u2029]/gu;

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
let penFont = "";
/** @type {Map<string, Float64Array>} */
const lines = new Map();
/** @type {Map<string, number>} */
const pieceCodes = new Map();
/** @type {Map<number, Piece>} */
const pieces = new Map();
// A code is never used again, since the atlas may still hold its glyph.
let lastCode = 0;
let keptLength = 0;

export function loadFonts() {
  return Promise.all(STYLES.map(async (weight, font) => {
    if (weight.startsWith("italic")) return;
    const [address, size] = new Uint32Array(program.HEAPU8.buffer, program._page_font(font), 2);
    document.fonts.add(await new FontFace(`easel ${font}`, program.HEAPU8.slice(address, address + size), { weight }).load());
  }));
}

/** @type {(font: number, size: number) => string} */
const cssFont = (font, size) => `${STYLES[font]} ${size}px ${FAMILIES[font]}`;

/** @param {string} font */
function setFont(font) {
  if (font !== penFont) pen.font = penFont = font;
}

/** @param {number[]} codes */
const characters = (...codes) => String.fromCodePoint(...codes).replace(BLANK, " ");

/** @param {string} text */
function directionOf(text) {
  const letter = /[\p{L}\u200e\u200f]/u.exec(text);
  return letter ? (RIGHT_TO_LEFT_LETTER.test(letter[0]) ? RIGHT_TO_LEFT : LEFT_TO_RIGHT) : 0;
}

/**
 * Lays the text out twice in a hidden element: as one line for the places, and with no room for the breaks.
 * @type {(font: number, text: string, isRightToLeft: boolean) => Cluster[]}
 */
function layOut(font, text, isRightToLeft) {
  const ruler = element("ruler"), node = document.createTextNode(text), range = document.createRange();
  const segments = [...new Intl.Segmenter().segment(text)];
  ruler.replaceChildren(node);
  /** @param {string} style */
  const boxes = (style) => {
    ruler.style.cssText = `font: ${cssFont(font, SHAPING_SIZE)}; line-height: 2; direction: ${isRightToLeft ? "rtl" : "ltr"}; ${style}`;
    return segments.map(({ index, segment }) => {
      range.setStart(node, index);
      range.setEnd(node, index + segment.length);
      // At a break or a change of direction, some browsers add an empty box for the caret.
      const all = [...range.getClientRects()];
      return all.find((box) => box.width > 0) ?? all.at(-1) ?? new DOMRect();
    });
  };
  const broken = boxes("white-space: pre-wrap; width: 0");
  const places = boxes("white-space: pre; width: max-content");
  ruler.replaceChildren();
  return places.map((box, i) => ({
    text: segments[i].segment,
    left: box.left / SHAPING_SIZE,
    width: box.width / SHAPING_SIZE,
    isRightToLeft,
    mayStartLine: i === 0 || broken[i].top > broken[i - 1].top + SHAPING_SIZE,
  }));
}

/** @type {(left: Cluster | undefined, right: Cluster | undefined) => boolean} */
const touches = (left, right) => !!left && !!right && Math.abs(left.left + left.width - right.left) < 0.02;

/**
 * A browser does not tell which way a cluster runs. A letter or a digit shows it, and other signs run as their
 * neighbours lie.
 * @param {Cluster[]} clusters
 */
function findDirections(clusters) {
  clusters.forEach((cluster, i) => {
    const before = clusters[i - 1], after = clusters[i + 1];
    if (/[\p{L}\p{Nd}]/u.test(cluster.text)) cluster.isRightToLeft = RIGHT_TO_LEFT_LETTER.test(cluster.text);
    else if (touches(cluster, before) !== touches(before, cluster) && before.isRightToLeft === touches(cluster, before)) cluster.isRightToLeft = before.isRightToLeft;
    else if (touches(after, cluster) !== touches(cluster, after)) cluster.isRightToLeft = touches(after, cluster);
  });
}

/** @param {Piece} piece */
function codeOf(piece) {
  const key = JSON.stringify(piece);
  const code = pieceCodes.get(key) ?? ++lastCode;
  pieceCodes.set(key, code);
  pieces.set(code, piece);
  return code;
}

/**
 * The clusters from `first` that are drawn together: a word, as far as it runs one way.
 * @type {(clusters: Cluster[], first: number) => Cluster[]}
 */
function pieceFrom(clusters, first) {
  const piece = [clusters[first]];
  for (let i = first + 1, width = piece[0].width; i < clusters.length && width < WIDEST_PIECE; width += clusters[i++].width) {
    const last = clusters[i - 1], next = clusters[i];
    const follows = next.isRightToLeft ? touches(next, last) : touches(last, next);
    // Each cluster of a ligature may be given its whole box.
    if (next.mayStartLine || next.isRightToLeft !== last.isRightToLeft || !(follows || next.left === last.left)) break;
    piece.push(next);
  }
  return piece;
}

/**
 * Returns fonts.c's MeasuredLine.
 * @type {(font: number, text: string, isRightToLeft: boolean) => Float64Array}
 */
function shape(font, text, isRightToLeft) {
  const clusters = layOut(font, text, isRightToLeft);
  findDirections(clusters);
  const line = [clusters.length, clusters.reduce((width, each) => Math.max(width, each.left + each.width), 0), +isRightToLeft];
  for (let i = 0; i < clusters.length; ) {
    const piece = pieceFrom(clusters, i);
    const code = codeOf({ font, text: piece.map((each) => each.text).join(""), isRightToLeft: piece[0].isRightToLeft });
    const left = Math.min(...piece.map((each) => each.left));
    for (const cluster of piece) {
      const continuesWord = i > 0 && /\p{sc=Hangul}/u.test(cluster.text) && clusters[i - 1].text !== " ";
      const flags = +cluster.isRightToLeft | (+cluster.mayStartLine << 1) | (+continuesWord << 2);
      line.push([...cluster.text].length, cluster.left, cluster.width, flags, cluster === piece[0] ? code : 0, left);
      i++;
    }
  }
  return new Float64Array(line);
}

/**
 * Returns fonts.c's Raster. Browsers differ in whether text can start within a pixel, so it is drawn `phases`
 * times as wide, and then narrowed.
 * @type {(piece: Piece, size: number, phase: number, phases: number) => Uint8Array}
 */
function rasterise({ font, text, isRightToLeft }, size, phase, phases) {
  const prepare = () => {
    setFont(cssFont(font, size));
    Object.assign(pen, { direction: isRightToLeft ? "rtl" : "ltr", textAlign: "left", fillStyle: "#fff" });
  };
  prepare();
  const ink = pen.measureText(text);
  const left = Math.floor(-ink.actualBoundingBoxLeft) - 1, top = Math.floor(-ink.actualBoundingBoxAscent) - 1;
  const width = text.trim() ? Math.ceil(ink.actualBoundingBoxRight) + 2 - left : 0;
  const height = Math.ceil(ink.actualBoundingBoxDescent) + 1 - top;
  const raster = new Uint8Array(16 + Math.max(0, width * height));
  if (width <= 0 || height <= 0) return raster;
  new Int32Array(raster.buffer, 0, 4).set([width, height, left, top]);
  const { canvas } = pen;
  if (canvas.width < width * phases || canvas.height < height) {
    Object.assign(canvas, { width: Math.max(canvas.width, width * phases), height: Math.max(canvas.height, height) });
    penFont = "";
    prepare();
  }
  pen.clearRect(0, 0, width * phases, height);
  pen.setTransform(phases, 0, 0, 1, phase - left * phases, -top);
  pen.fillText(text, 0, 0);
  pen.resetTransform();
  const { data } = pen.getImageData(0, 0, width * phases, height);
  for (let pixel = 0, at = 0; pixel < width * height; pixel++) {
    let sum = 0;
    // By brightness, so that a coloured emoji keeps its features.
    for (let i = 0; i < phases; i++, at += 4) sum += (data[at] + 2 * data[at + 1] + data[at + 2]) * data[at + 3];
    raster[16 + pixel] = sum / (4 * 255 * phases);
  }
  return raster;
}

export const textImports = {
  /** @type {(font: number, first: number, second: number) => number} */
  text_width(font, first, second) {
    setFont(cssFont(font, MEASURING_SIZE));
    return pen.measureText(second ? characters(first, second) : characters(first)).width / MEASURING_SIZE;
  },
  /** @param {number} code */
  text_is_plain: (code) => PLAIN.test(String.fromCodePoint(code)),
  /** @param {number} code */
  text_is_letter: (code) => /\p{L}/u.test(String.fromCodePoint(code)),
  /** @type {(address: number, length: number) => number} */
  text_direction: (address, length) => directionOf(readText(address, length)),
  /** @type {(font: number, direction: number, address: number, length: number) => number} */
  text_shape(font, direction, address, length) {
    const text = readText(address, length), key = `${font}${direction}${text}`;
    let line = lines.get(key);
    if (!line) {
      if (keptLength > MOST_KEPT) {
        for (const kept of [lines, pieces, pieceCodes]) kept.clear();
        keptLength = 0;
      }
      line = shape(font, text.replace(BLANK, " "), (direction || directionOf(text)) === RIGHT_TO_LEFT);
      lines.set(key, line);
      keptLength += key.length;
    }
    return allocate(line);
  },
  /** @type {(face: number, code: number, size: number, phase: number, phases: number) => number} */
  text_rasterise(face, code, size, phase, phases) {
    const piece = face < FAMILIES.length ? { font: face, text: characters(code), isRightToLeft: false } : pieces.get(code);
    return allocate(rasterise(/** @type {Piece} */ (piece), size, phase, phases));
  },
};
