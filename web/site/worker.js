// The worker that does the window's long tasks.

import init, { answer } from "./coverline.js";

/** @param {MessageEvent<{ program: WebAssembly.Module, request: Uint8Array }>} event */
self.onmessage = async ({ data: { program, request } }) => {
  try {
    await init({ module_or_path: program });
    const bytes = answer(request);
    self.postMessage(bytes, { transfer: bytes ? [bytes.buffer] : [] });
  } catch {
    self.postMessage(undefined);
  }
};
