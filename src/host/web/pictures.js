// A document's pictures in a browser: their decoding, and the folders that they are in. A shared page carries
// its own. Those that are dropped on the page are kept in IndexedDB, as localStorage is far too small.
import { notify } from "./frames.js";
import { bytesOf, element, program, readText } from "./program.js";

/** @typedef {{bytes: Uint8Array, time: number, key?: string, sameAs?: string}} PictureFile */

// As app/workspace/pictures.c names them: a folder for a file, the workspace or a link, and a path within that.
const PATH = /^\/pictures\/([^/]*)\/+(.*)$/s;
const STORE = "pictures";
// A browser may never answer, as when another tab is deleting the database.
const LONGEST_WAIT_MS = 5000;

/** By path. @type {Map<string, PictureFile>} */
const carried = new Map();
/** By folder and path. @type {Map<string, PictureFile>} */
const kept = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** The pixels, once they are decoded; null if they cannot be. @type {Uint8ClampedArray | null | undefined} */
let decoded;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const answerTo = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function openKept() {
  const opening = indexedDB.open("easel", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
  database = await answerTo(opening);
  for (const file of await answerTo(database.transaction(STORE).objectStore(STORE).getAll())) kept.set(file.key, file);
  for (const [key, file] of kept) if (file.sameAs) kept.set(key, kept.get(file.sameAs) ?? file);
}

/** In a shared page each line after the link is a picture: its path and its file, in Base64. */
export function openPictures() {
  for (const line of element("link").textContent.split("\n").slice(1)) {
    const [path, bytes] = line.trim().split(" ").map((digits) => bytesOf(atob(digits)));
    if (bytes) carried.set(new TextDecoder().decode(path).replaceAll("\\", "/"), { bytes, time: 1 });
  }
  return Promise.race([openKept().catch(() => {}), new Promise((later) => setTimeout(later, LONGEST_WAIT_MS))]);
}

/**
 * Each save of a document has a folder, so the same bytes are stored once. None is ever replaced.
 * @type {(key: string, bytes: Uint8Array) => void}
 */
function keep(key, bytes) {
  const twin = [...kept.values()].find((other) => other.bytes.length === bytes.length && other.bytes.every((byte, i) => byte === bytes[i]));
  const file = twin ?? { key, bytes, time: Date.now() / 1000 };
  const warn = () => notify("This browser cannot store the picture, so a reload will lose it. Share > Save as a web page keeps it.");
  kept.set(key, file);
  try {
    const transaction = /** @type {IDBDatabase} */ (database).transaction(STORE, "readwrite");
    transaction.onabort = warn;
    transaction.objectStore(STORE).put(twin ? { key, sameAs: twin.key, bytes: new Uint8Array(), time: 0 } : file);
    transaction.commit();
  } catch {
    setTimeout(warn); // after the app's own notice
  }
}

/**
 * Through an <img>, which shows an SVG with no scripts and nothing fetched, and turns a photograph upright.
 * @type {(file: Blob, width: number, height: number) => Promise<Uint8ClampedArray>}
 */
async function decode(file, width, height) {
  const reader = new FileReader(), image = new Image();
  await new Promise((read) => Object.assign(reader, { onloadend: read }).readAsDataURL(file));
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: reader.result }));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height).data;
}

const decodingImports = {
  /** @type {(address: number, length: number, type: number, width: number, height: number) => void} */
  picture_decode(address, length, type, width, height) {
    decoded = undefined;
    decode(new Blob([program.HEAPU8.slice(address, address + length)], { type: readText(type) }), width, height)
      .then((pixels) => (decoded = pixels), () => (decoded = null));
  },
  picture_is_over: () => decoded !== undefined,
  /** @param {number} address */
  picture_take(address) {
    const pixels = decoded;
    decoded = undefined;
    if (pixels) program.HEAPU8.set(pixels, address);
    return !!pixels;
  },
};

/**
 * Adds the pictures' folders, and their decoding, to the imports of files.js.
 * @param {typeof import("./files.js").fileImports} files
 */
export function withPictures(files) {
  /**
   * @param {(path: number, address: number, length: number) => number} other
   * @param {(file: PictureFile | undefined, key: string, address: number, length: number) => number} own
   * @returns {(path: number, address: number, length: number) => number}
   */
  const either = (other, own) => (path, address, length) => {
    const parts = PATH.exec(readText(path));
    if (!parts) return other(path, address, length);
    const key = `${parts[1]}/${parts[2]}`;
    return own(kept.get(key) ?? (/^(link-|$)/.test(parts[1]) ? carried.get(parts[2]) : undefined), key, address, length);
  };
  return {
    ...files,
    ...decodingImports,
    files_size: either(files.files_size, (file) => file?.bytes.length ?? -1),
    files_time: either(files.files_time, (file) => file?.time ?? 0),
    files_read: either(files.files_read, (file, _key, address, most) => {
      if (!file || file.bytes.length > most) return -1;
      program.HEAPU8.set(file.bytes, address);
      return file.bytes.length;
    }),
    files_write: either(files.files_write, (_file, key, address, length) => {
      keep(key, program.HEAPU8.slice(address, address + length));
      return 0;
    }),
  };
}
