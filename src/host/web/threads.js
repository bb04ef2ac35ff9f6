// Gives the threads of os/web/thread.c their turns, one at a time, so that frames and events come in between.
import { guarded, soon } from "./frames.js";
import { threadEntry } from "./program.js";

/**
 * Promise integration, which TypeScript's library does not have yet.
 * @type {typeof WebAssembly & {
 *   Suspending?: new (call: () => Promise<void>) => Function,
 *   promising?: (call: (thread: number) => void) => (thread: number) => Promise<void>,
 * }}
 */
const { Suspending, promising } = WebAssembly;

/** Each resumes a paused thread. @type {(() => void)[]} */
const waiting = [];

function giveTurn() {
  const resume = waiting.shift();
  if (resume) guarded(resume);
  if (waiting.length > 0) soon(giveTurn);
}

/** @returns {Promise<void>} */
const pause = () => new Promise((resume) => void (waiting.push(resume) === 1 && soon(giveTurn)));

export const threadImports = {
  threads_are_possible: () => !!promising,
  /** @param {number} thread */
  threads_begin(thread) {
    promising?.(threadEntry)(thread).catch((error) => guarded(() => {
      throw error;
    }));
  },
  threads_pause: Suspending ? new Suspending(pause) : () => {},
};
