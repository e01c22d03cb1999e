// Loads the program, starts it on the canvas, and passes on what happens to the page.

import init, { Coverline } from "./coverline.js";
import { contentOf } from "./host.js";
import { findLocks } from "./locks.js";
import { connect, events } from "./storage.js";
import { useProgram } from "./tasks.js";
import { language, words } from "./words.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const paragraph = /** @type {HTMLElement} */ (cover.querySelector("#words"));

/**
 * @param {string} text
 * @returns {void}
 */
function fail(text) {
  [cover.hidden, bar.hidden, paragraph.textContent, paragraph.role] = [false, true, text, "alert"];
}

/** @returns {Promise<WebAssembly.Module>} */
async function load() {
  const response = await fetch(new URL("coverline_bg.wasm", import.meta.url));
  [bar.max, bar.value] = [Number(canvas.dataset.bytes), 0];
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(part, stream) {
      bar.value += part.length;
      stream.enqueue(part);
    },
  });
  // Not every host knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

/**
 * Asks the browser to keep what is stored even when it runs short of room. A refusal is told once.
 * @param {Coverline} coverline
 * @returns {Promise<void>}
 */
async function askToPersist(coverline) {
  if (!(await navigator.storage?.persist?.()) && !localStorage.getItem("coverline-told-of-clearing")) {
    localStorage.setItem("coverline-told-of-clearing", "yes");
    coverline.sayStorageMayBeCleared();
  }
}

/**
 * An iPhone's keyboard covers the page instead of making it smaller.
 * @returns {void}
 */
function keepAboveTheKeyboard() {
  if (visualViewport?.scale === 1) {
    Object.assign(canvas.style, { top: `${visualViewport.offsetTop}px`, height: `${visualViewport.height}px` });
  }
}

/**
 * @param {Coverline} coverline
 * @returns {void}
 */
function listen(coverline) {
  let address = location.href;
  addEventListener("popstate", () => location.href === address && coverline.goBack());
  addEventListener("hashchange", () => {
    address = location.href;
    if (location.hash) coverline.openLink(address);
  });
  addEventListener("beforeunload", (event) => coverline.hasUnstoredWork() && event.preventDefault());
  addEventListener("error", () => coverline.hasPanicked() && fail(words.stopped));
  canvas.addEventListener("webglcontextlost", () => fail(words.stopped));
  events.addEventListener("stored", () => askToPersist(coverline), { once: true });
  visualViewport?.addEventListener("resize", keepAboveTheKeyboard);
  visualViewport?.addEventListener("scroll", keepAboveTheKeyboard);
  /** @param {DragEvent} event */
  const drop = async (event) => {
    event.preventDefault();
    event.stopPropagation();
    const file = event.dataTransfer?.files[0] && (await contentOf(event.dataTransfer.files[0]));
    if (file) coverline.openFile(file.path, file.bytes);
  };
  addEventListener("drop", drop, { capture: true });
}

/** @returns {Promise<void>} */
async function start() {
  const program = await load();
  useProgram(program);
  await Promise.all([init({ module_or_path: program }), findLocks()]);
  const coverline = await Coverline.start(canvas).catch(() => undefined);
  if (!coverline) return fail(words.noWebGl);
  listen(coverline);
  if (!(await connect())) coverline.sayStorageIsRefused();
  if (location.hash) coverline.openLink(location.href);
  Object.assign(window, { coverline });
  cover.hidden = true;
  navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

// eframe sizes the canvas by this where it can, and a browser that emulates a phone gets it wrong.
Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
[document.documentElement.lang, paragraph.textContent] = [language, words.loading];
start().catch(() => fail(words.notLoaded));
