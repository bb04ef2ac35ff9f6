// The frames of a recording, for os/web/video.c: a video's from <video>, and a GIF's from ImageDecoder.
import { fileAt } from "./files.js";
import { allocate, program, readText } from "./program.js";

/** @typedef {{time: number, width: number, height: number, pixels?: Uint8ClampedArray}} Picture */

// As in os/video.h.
const Status = { FRAME: 0, WAITING: 1, ENDED: 2, FAILED: 3 };
// A video is played this slowly, and paused at each frame, so that the browser skips none.
const PLAYBACK_RATE = 0.5;
const MOST_QUEUED = 6;

class Reading {
  /** @type {Picture[]} */
  queue = [];
  status = Status.WAITING;
  fault = "";
  length = 0;
  isStopped = false;
  /** Called when there is room in the queue, or nothing more is wanted. */
  resume = () => {};
  pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));

  /**
   * @param {number} keptSide
   * @param {number} mostSide
   */
  constructor(keptSide, mostSide) {
    this.keptSide = keptSide;
    this.mostSide = mostSide;
  }

  /**
   * Closes the frame, and waits for room. One that is too large goes without its pixels, to be refused.
   * @param {VideoFrame} frame
   * @param {number} time
   */
  async add(frame, time) {
    const { displayWidth: width, displayHeight: height } = frame, side = Math.max(width, height);
    const [across, down] = [width, height].map((length) => Math.max(1, Math.floor(length / Math.ceil(side / this.keptSide))));
    Object.assign(this.pen.canvas, { width: across, height: down });
    Object.assign(this.pen, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, across, down);
    if (side <= this.mostSide) this.pen.drawImage(frame, 0, 0, across, down);
    frame.close();
    this.queue.push({ time, width, height, pixels: this.pen.getImageData(0, 0, across, down).data });
    if (this.queue.length >= MOST_QUEUED) await new Promise((room) => (this.resume = () => room(undefined)));
  }
}

/** @type {Reading | undefined} */
let reading;

/**
 * In seconds. A browser takes 10 ms for 100, which would misplace the frames of a GIF of 60 a second.
 * @param {Uint8Array} bytes
 */
function gifDelays(bytes) {
  /** @param {number} flags */
  const paletteSize = (flags) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const delays = [];
  let delay = 0;
  for (let at = 13 + paletteSize(bytes[10]); bytes[at] === 0x21 || bytes[at] === 0x2c; at++) {
    if (bytes[at] === 0x21 && bytes[at + 1] === 0xf9) delay = bytes[at + 4] + 256 * bytes[at + 5];
    if (bytes[at] === 0x2c) delays.push((delay || 10) / 100);
    at += bytes[at] === 0x2c ? 11 + paletteSize(bytes[at + 9]) : 2;
    while (bytes[at]) at += bytes[at] + 1;
  }
  return delays;
}

/** @type {(own: Reading, file: File) => Promise<void>} */
async function readGif(own, file) {
  if (!("ImageDecoder" in window)) throw new Error("it gives no GIF's frames; use a video, another browser, or easel on the desktop");
  const data = new Uint8Array(await file.arrayBuffer()), delays = gifDelays(data);
  const decoder = new ImageDecoder({ data, type: "image/gif" });
  own.length = delays.reduce((sum, delay) => sum + delay, 0);
  try {
    for (let frameIndex = 0, time = 0; frameIndex < Math.max(1, delays.length) && !own.isStopped; time += delays[frameIndex++])
      await own.add((await decoder.decode({ frameIndex })).image, time);
  } finally {
    decoder.close();
  }
}

/** @type {(own: Reading, file: File, from: number) => Promise<void>} */
async function readVideo(own, file, from) {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  const failed = new Promise((_, reject) => (video.onerror = () => reject(new Error("it does not play this kind of video; try an MP4 or a WebM"))));
  const ended = new Promise((resolve) => (video.onended = resolve));
  const nextFrame = () => Promise.race([new Promise((shown) => video.requestVideoFrameCallback(shown)), ended, failed]);
  const loaded = new Promise((resolve) => (video.onloadeddata = resolve));
  video.src = URL.createObjectURL(file);
  try {
    await Promise.race([loaded, failed]);
    if (!video.videoWidth) throw new Error("it has no picture");
    own.length = isFinite(video.duration) ? video.duration : 0;
    await Promise.race([new Promise((onseeked) => Object.assign(video, { onseeked, currentTime: from })), failed]);
    video.playbackRate = PLAYBACK_RATE;
    for (let isLast = false; !isLast && !own.isStopped; ) {
      isLast = video.ended;
      video.pause();
      const frame = new VideoFrame(video);
      await own.add(frame, frame.timestamp / 1e6);
      if (isLast || video.ended) continue;
      const shown = nextFrame();
      video.play().catch(() => {}); // the next pause may come first
      await shown;
    }
  } finally {
    URL.revokeObjectURL(video.src);
    video.onerror = null;
    video.removeAttribute("src");
    video.load();
  }
}

/** @type {(own: Reading, file: File | undefined, from: number) => Promise<void>} */
async function read(own, file, from) {
  if (!file) throw new Error("it no longer has the file; open it again");
  await ((await file.slice(0, 4).text()) === "GIF8" ? readGif(own, file) : readVideo(own, file, from));
}

export const videoImports = {
  /** @type {(path: number, from: number, keptSide: number, mostSide: number) => void} */
  video_start(path, from, keptSide, mostSide) {
    const own = (reading = new Reading(keptSide, mostSide));
    read(own, fileAt(readText(path)), from).then(
      () => (own.status = Status.ENDED),
      (error) => Object.assign(own, { status: Status.FAILED, fault: error.message }));
  },
  /** @param {number} address */
  video_peek(address) {
    const next = reading?.queue[0];
    if (next) new Float64Array(program.HEAPU8.buffer, address, 4).set([next.time, reading?.length ?? 0, next.width, next.height]);
    return next ? Status.FRAME : reading?.status;
  },
  /** @param {number} address */
  video_take(address) {
    program.HEAPU8.set(reading?.queue.shift()?.pixels ?? [], address);
    reading?.resume();
  },
  video_fault: () => allocate(reading?.fault ?? ""),
  video_stop() {
    if (reading) Object.assign(reading, { isStopped: true, queue: [] }).resume();
    reading = undefined;
  },
};
