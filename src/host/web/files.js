// The files of os/web/files.h. The user's own come from the picker or a drop, and go out as downloads, or in place
// where the browser allows it.
import { notify, send, wake } from "./frames.js";
import { paste } from "./keys.js";
import { Kind, allocate, program, readText } from "./program.js";
import { storage } from "./storage.js";

/**
 * @typedef {{bytes?: Uint8Array, file?: File, size: number, time: number, handle?: FileSystemFileHandle, writing?: Promise<void>}} UserFile
 * @typedef {object} Pickers Of the File System Access API, which only some browsers have.
 * @property {(options: object) => Promise<FileSystemFileHandle>} [showSaveFilePicker]
 * @property {() => Promise<FileSystemFileHandle[]>} [showOpenFilePicker]
 */

const STORAGE = "/storage/";
// IMPORT_MAX_MIB. Of a larger file no bytes are kept: it is a video, or is refused by its size.
const LARGEST = 64 << 20;
const DOWNLOAD_MS = 60000;

const pickers = /** @type {Pickers} */ (window);
/** @type {Map<string, UserFile>} */
const userFiles = new Map();
/** The path that was chosen, or undefined while the picker is open. @type {Map<number, string | undefined>} */
const questions = new Map();
let folders = Date.now();

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @param {string} name */
const isDocument = (name) => /\.easel$/i.test(name);
/** Each has a folder of its own, since two may have one name. @param {string} name */
const newPath = (name) => `/${folders++}/${name}`;

/** @type {(path: string, file: File, handle?: FileSystemFileHandle) => Promise<string>} */
async function take(path, file, handle) {
  const bytes = file.size <= LARGEST ? new Uint8Array(await file.arrayBuffer()) : undefined;
  userFiles.set(path, { bytes, file, size: file.size, time: file.lastModified || 1, handle });
  return path;
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @type {(handle: FileSystemFileHandle, bytes: Uint8Array<ArrayBuffer>, before?: Promise<void>) => Promise<void>} */
async function writeInPlace(handle, bytes, before) {
  await before;
  try {
    const stream = await handle.createWritable();
    await stream.write(bytes);
    await stream.close();
  } catch {
    download(handle.name, bytes);
    notify(`${handle.name} could not be written to, so it has been downloaded instead.`);
  }
}

/** @type {(path: string, bytes: Uint8Array<ArrayBuffer>) => number} */
function write(path, bytes) {
  if (path.startsWith(STORAGE)) return storage.write(nameOf(path), bytes);
  const { handle, writing } = userFiles.get(path) ?? {};
  if (!handle) download(nameOf(path), bytes);
  if (isDocument(path))
    userFiles.set(path, { bytes, size: bytes.length, time: Date.now(), handle, writing: handle && writeInPlace(handle, bytes, writing) });
  return 0;
}

/** @returns {Promise<string>} */
function pickWithInput() {
  return new Promise((resolve, reject) => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => (input.files?.[0] ? take(newPath(input.files[0].name), input.files[0]).then(resolve, reject) : resolve(""));
    input.oncancel = () => resolve("");
    input.click();
  });
}

/**
 * Only a document is written again, so anything else is simply downloaded.
 * @param {string} suggested
 */
async function choose(suggested) {
  try {
    if (!suggested && pickers.showOpenFilePicker) {
      const [handle] = await pickers.showOpenFilePicker();
      return await take(newPath(handle.name), await handle.getFile(), handle);
    }
    if (isDocument(suggested) && pickers.showSaveFilePicker) {
      const types = [{ description: "easel document", accept: { "application/x-easel": [".easel"] } }];
      const handle = await pickers.showSaveFilePicker({ suggestedName: suggested, types });
      return await take(newPath(handle.name), await handle.getFile(), handle);
    }
  } catch (error) {
    // Otherwise it is not allowed, as in a frame of another site.
    if (/** @type {Error} */ (error).name === "AbortError") return "";
  }
  return suggested ? newPath(nameOf(suggested)) : pickWithInput();
}

/** @param {Error} error */
function reportUnread(error) {
  notify(`The browser could not read that file: ${error.message}`);
  return "";
}

/** A document may have been changed in another program. */
async function lookAgain() {
  for (const [path, known] of userFiles) {
    await known.writing;
    const file = isDocument(path) && (await known.handle?.getFile().catch(() => undefined));
    if (file && file.lastModified !== known.time && userFiles.get(path) === known) await take(path, file, known.handle);
  }
  if (program._page_sees_change()) wake();
}

/**
 * Opens a file that was dropped or pasted, or else pastes the text.
 * @type {(event: Event, data: DataTransfer | null) => void}
 */
function receive(event, data) {
  event.preventDefault();
  const file = data?.files[0], text = data?.getData("text/plain") ?? "";
  // A spreadsheet copies its cells as text and as a picture.
  if (file && !(text && file.type.startsWith("image/"))) take(newPath(file.name), file).then((path) => send(Kind.DROP_FILE, path), reportUnread);
  else paste(text);
}

export function listenToFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("focus", lookAgain);
  addEventListener("storage", () => program._page_sees_change() && wake());
}

/** @param {string} path */
export const fileAt = (path) => userFiles.get(path)?.file;

/** @param {string} path */
const bytesAt = (path) => (path.startsWith(STORAGE) ? storage.read(nameOf(path)) : userFiles.get(path)?.bytes);

export const fileImports = {
  /** @param {number} path */
  files_size: (path) => userFiles.get(readText(path))?.size ?? bytesAt(readText(path))?.length ?? -1,
  /** @param {number} address */
  files_time(address) {
    const path = readText(address);
    return (path.startsWith(STORAGE) ? storage.time(nameOf(path)) : (userFiles.get(path)?.time ?? 0)) / 1000;
  },
  /** @type {(path: number, address: number, most: number) => number} */
  files_read(path, address, most) {
    const bytes = bytesAt(readText(path));
    if (!bytes || bytes.length > most) return -1;
    program.HEAPU8.set(bytes, address);
    // What is imported is read only once, and may be large.
    if (bytes.length > 1 << 20 && !isDocument(readText(path))) userFiles.delete(readText(path));
    return bytes.length;
  },
  /** @type {(path: number, address: number, length: number) => number} */
  files_write: (path, address, length) => write(readText(path), program.HEAPU8.slice(address, address + length)),
  /** @type {(from: number, to: number) => boolean} */
  files_move: (from, to) => storage.move(nameOf(readText(from)), nameOf(readText(to))),
  /** @param {number} path */
  files_lock: (path) => storage.lock(nameOf(readText(path))),
  /** @param {number} path */
  files_unlock: (path) => storage.unlock(nameOf(readText(path))),
  files_list: () => allocate(storage.names().map((name) => `${name}/`).join("")),
  /** @type {(question: number, suggested: number) => number} */
  files_choose(question, suggested) {
    const path = questions.get(question);
    if (!questions.has(question)) {
      questions.set(question, undefined);
      choose(readText(suggested)).catch(reportUnread).then((chosen) => {
        questions.set(question, chosen);
        wake();
      });
    }
    if (path === undefined) return 0;
    questions.delete(question);
    return allocate(path);
  },
};
