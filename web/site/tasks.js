// Hands long work to a worker, which runs the same program, one task at a time.

/** @type {WebAssembly.Module | undefined} */
let program;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * @param {WebAssembly.Module} compiled
 * @returns {void}
 */
export function useProgram(compiled) {
  program = compiled;
}

/**
 * @param {Uint8Array} request
 * @returns {Promise<Uint8Array | undefined>}
 */
function askNow(request) {
  const asked = (worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  return new Promise((resolve) => {
    /** @param {Uint8Array} [answer] */
    const finish = (answer) => {
      // One that has broken down, or has run out of memory, is of no more use.
      if (!answer) {
        asked.terminate();
        worker = undefined;
      }
      resolve(answer);
    };
    asked.onmessage = (event) => finish(event.data);
    asked.onerror = () => finish();
    asked.postMessage({ program, request }, [request.buffer]);
  });
}

/**
 * @param {Uint8Array} request
 * @returns {Promise<Uint8Array | undefined>} Nothing, if the worker broke down.
 */
export function askTheWorker(request) {
  const answer = latest.then(() => askNow(request));
  latest = answer.catch(() => undefined);
  return answer;
}
