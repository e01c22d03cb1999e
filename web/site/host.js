// What the program asks of the page. `src/platform/browser/host.rs` is the other side.

export { releaseLock, takeLock } from "./locks.js";
export { transact } from "./storage.js";
export { askTheWorker } from "./tasks.js";

/** One byte over what any reader takes, so that it can refuse the file without all of it in memory. */
const MOST_BYTES = 256 * 2 ** 20 + 1;

/**
 * @param {File} file
 * @returns {Promise<{ path: string, bytes: Uint8Array }>}
 */
export async function contentOf(file) {
  return { path: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) };
}

/**
 * @param {string} endings With commas between them.
 * @param {boolean} withCamera
 * @returns {Promise<{ path: string, bytes: Uint8Array } | undefined>}
 */
export function pickFile(endings, withCamera) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Asked for a picture, an iPhone converts its own kind. Phones grey out endings that they don't know, such as ours.
  if (endings.startsWith("jpg")) input.accept = "image/*";
  if (withCamera) input.setAttribute("capture", "environment");
  document.body.append(input);
  const picked = new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0] && contentOf(input.files[0]));
  });
  input.click();
  return picked.finally(() => input.remove());
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {void}
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {() => void} work
 * @returns {void}
 */
export function later(work) {
  setTimeout(work);
}

/** @returns {Promise<string>} */
export async function readClipboard() {
  return navigator.clipboard.readText();
}

/**
 * Adds a step to the history for Back to take, with the same address.
 * @returns {void}
 */
export function catchBack() {
  if (history.state !== "caught") history.pushState("caught", "");
}

/** @returns {string} */
export function address() {
  return new URL("./", location.href).href;
}

/**
 * @param {string} verdict
 * @param {string} title
 * @param {string} language
 * @returns {void}
 */
export function showStatus(verdict, title, language) {
  const status = document.querySelector("[role=status]");
  if (status && status.textContent !== verdict) status.textContent = verdict;
  document.title = title;
  document.documentElement.lang = language;
}
