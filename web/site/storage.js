// The user's files, in IndexedDB. This is a stored format.
//
// `files` holds each file's bytes and time under its path. `stamps` holds a number that changes with every write, so
// that a tab can tell what another has changed without reading it all.

/** @typedef {{ path: string, bytes?: Uint8Array, modified?: number }} Update A file with no bytes is gone. */
/**
 * @typedef {object} Transaction
 * @property {Update[]} updates
 * @property {(path: string, bytes: Uint8Array, modified: number) => void} put
 * @property {(path: string) => void} remove
 */

/** Tells of the first thing that the user has stored, as "stored". */
export const events = new EventTarget();

/** The stamp of each file as the program holds it. That of a change which failed matches none. @type {Map<string, number>} */
const known = new Map();
/** @type {Promise<IDBDatabase | undefined> | undefined} */
let connection;
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** @returns {Promise<IDBDatabase | undefined>} Nothing, if the browser refuses. */
export function connect() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("coverline", 1);
    request.onupgradeneeded = () => ["files", "stamps"].forEach((name) => request.result.createObjectStore(name));
    request.onerror = reject;
    request.onsuccess = () => {
      request.result.onclose = request.result.onversionchange = () => {
        request.result.close();
        connection = undefined;
      };
      resolve(request.result);
    };
  }).catch(() => (connection = undefined));
  return connection;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<Update[]>}
 */
async function readUpdates(transaction) {
  const [stamps, files] = [transaction.objectStore("stamps"), transaction.objectStore("files")];
  const [paths, values] = await Promise.all([resultOf(stamps.getAllKeys()), resultOf(stamps.getAll())]);
  const stored = new Map(paths.map((path, index) => [String(path), values[index]]));
  const differing = [...new Set([...known.keys(), ...stored.keys()])].filter((path) => known.get(path) !== stored.get(path));
  const updates = await Promise.all(differing.map(async (path) => ({ path, ...(await resultOf(files.get(path))) })));
  known.clear();
  stored.forEach((stamp, path) => known.set(path, stamp));
  return updates;
}

/**
 * @param {IDBTransaction} transaction
 * @param {Update[]} changes
 * @returns {Promise<void>}
 */
function store(transaction, changes) {
  const [stamps, files] = [transaction.objectStore("stamps"), transaction.objectStore("files")];
  for (const { path, bytes, modified } of changes) {
    if (bytes) {
      const stamp = Math.random();
      known.set(path, stamp);
      stamps.put(stamp, path);
      files.put({ bytes, modified }, path);
    } else {
      known.delete(path);
      stamps.delete(path);
      files.delete(path);
    }
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * A request that throws leaves the transaction running, with only a part of the changes.
 * @param {IDBTransaction} transaction
 * @returns {void}
 */
function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}

/** @returns {Promise<{ transaction?: IDBTransaction, updates: Update[] }>} With no transaction, if none can be had. */
async function begin() {
  try {
    const transaction = (await connect())?.transaction(["files", "stamps"], "readwrite", { durability: "strict" });
    return { transaction, updates: transaction ? await readUpdates(transaction) : [] };
  } catch {
    connection = undefined;
    return { updates: [] };
  }
}

/**
 * @param {(transaction: Transaction) => void} step
 * @returns {Promise<void>}
 */
async function transactNow(step) {
  const { transaction, updates } = await begin();
  /** @type {Update[]} */
  const changes = [];
  step({
    updates,
    put: (path, bytes, modified) => changes.push({ path, bytes, modified }),
    remove: (path) => changes.push({ path }),
  });
  if (changes.length === 0) return;
  try {
    if (!transaction) throw new DOMException("", "SecurityError");
    await store(transaction, changes);
  } catch (error) {
    changes.forEach(({ path }) => known.set(path, NaN));
    if (transaction) abandon(transaction);
    throw error instanceof DOMException ? error.name : "UnknownError";
  }
  if (changes.some(({ path, bytes }) => bytes && path.startsWith("/data/"))) events.dispatchEvent(new Event("stored"));
}

/**
 * Calls `step` once, and stores all of its changes or none. Fails with the name of an error.
 * @param {(transaction: Transaction) => void} step
 * @returns {Promise<void>}
 */
export function transact(step) {
  const done = latest.then(() => transactNow(step));
  latest = done.catch(() => undefined);
  return done;
}
