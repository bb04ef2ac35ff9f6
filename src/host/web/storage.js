// The files that last between visits, in localStorage, since a tab that is closing cannot wait for anything slower.
// A value is the time of the write, a line break, and the bytes as characters.
import { bytesOf } from "./program.js";

const PREFIX = "easel/";
// As FilesOutcome.
const WRITTEN = 0, FULL = 1, BLOCKED = 2;
// Without Web Locks, as over plain http, a lock lasts this long unless its tab renews it.
const LEASE_MS = 300000;

const tab = `${PREFIX}${Math.random()}`;
/** @type {Set<string>} */
const locked = new Set();
/** The tabs that were open at `lookedAt`, if the browser tells. @type {Set<string | undefined> | undefined} */
let openTabs;
let lookedAt = 0;

/** @returns {Storage | undefined} */
function store() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
const valueOf = (name) => store()?.getItem(PREFIX + name) ?? undefined;

/** @type {(name: string, contents: string) => number} */
function setValue(name, contents) {
  // The fraction tells apart two writes in one millisecond.
  const time = Date.now() + Math.random();
  try {
    localStorage.setItem(PREFIX + name, `${time}\n${contents}`);
    return WRITTEN;
  } catch (error) {
    return /** @type {Error} */ (error).name === "QuotaExceededError" ? FULL : BLOCKED;
  }
}

/** @param {string} name */
function contentsOf(name) {
  const value = valueOf(name);
  return value?.slice(value.indexOf("\n") + 1);
}

/** Finds out which locks were left by tabs that have crashed. */
export async function openStorage() {
  lookedAt = Date.now();
  try {
    await new Promise((resolve, reject) => navigator.locks.request(tab, () => new Promise(() => resolve(0))).catch(reject));
    openTabs = new Set((await navigator.locks.query()).held?.map((lock) => lock.name));
  } catch {
    setInterval(() => locked.forEach((name) => setValue(name, tab)), LEASE_MS / 4);
  }
}

/** Marks this tab's workspace as the latest, so that a reload takes it up again. */
export function closeStorage() {
  for (const name of locked) {
    const workspace = name.replace(/\.lock$/, ".easel"), contents = contentsOf(workspace);
    storage.unlock(name);
    if (contents !== undefined) setValue(workspace, contents);
  }
}

export const storage = {
  /** In milliseconds; 0 if nothing is there. @param {string} name */
  time: (name) => parseFloat(valueOf(name) ?? "") || 0,

  /** @param {string} name */
  read(name) {
    const contents = contentsOf(name);
    return contents === undefined ? undefined : bytesOf(contents);
  },

  /** @type {(name: string, bytes: Uint8Array) => number} */
  write(name, bytes) {
    let contents = "";
    for (let at = 0; at < bytes.length; at += 8192) contents += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return setValue(name, contents);
  },

  /** @type {(from: string, to: string) => boolean} */
  move(from, to) {
    const contents = contentsOf(from);
    if (contents === undefined || setValue(to, contents) !== WRITTEN) return false;
    store()?.removeItem(PREFIX + from);
    return true;
  },

  /** With storage that is full the lock goes unrecorded, so that the work can still be read. @param {string} name */
  lock(name) {
    const holder = contentsOf(name), since = storage.time(name);
    const isHeld = openTabs ? openTabs.has(holder) || since > lookedAt : since > Date.now() - LEASE_MS;
    if ((holder && isHeld) || setValue(name, tab) === BLOCKED) return false;
    locked.add(name);
    return true;
  },

  /** @param {string} name */
  unlock(name) {
    locked.delete(name);
    store()?.removeItem(PREFIX + name);
  },

  names: () => Object.keys(store() ?? {}).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
};
