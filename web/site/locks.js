// Locks that a tab holds for as long as it lives. The program can't wait for an answer, and asks only as it starts.

/** @type {Set<string | undefined>} */
let heldByOthers = new Set();
/** How to let go of each of ours. @type {Map<string, () => void>} */
const ours = new Map();

/** @returns {Promise<void>} */
export async function findLocks() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  heldByOthers = new Set(locks?.held?.map((lock) => lock.name));
}

/**
 * @param {string} name
 * @returns {boolean | undefined} Nothing, on a site with no HTTPS, which gets no locks.
 */
export function takeLock(name) {
  if (!navigator.locks) return undefined;
  if (heldByOthers.has(name) || ours.has(name)) return false;
  const released = new Promise((resolve) => ours.set(name, () => resolve(undefined)));
  navigator.locks.request(name, () => released).catch(() => undefined);
  return true;
}

/**
 * @param {string} name
 * @returns {void}
 */
export function releaseLock(name) {
  ours.get(name)?.();
  ours.delete(name);
}
