//! What the page's scripts do for the program. `web/site/host.js` is the other side.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// One transaction of the browser's storage, which no other tab can come between.
    pub type Transaction;

    /// The files that differ from what this tab last knew of them.
    #[wasm_bindgen(method, getter)]
    pub fn updates(this: &Transaction) -> Vec<File>;

    #[wasm_bindgen(method)]
    pub fn put(this: &Transaction, path: &str, bytes: Uint8Array, modified: f64);

    #[wasm_bindgen(method)]
    pub fn remove(this: &Transaction, path: &str);

    pub type File;

    #[wasm_bindgen(method, getter)]
    pub fn path(this: &File) -> String;

    /// `None` if the file is gone.
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &File) -> Option<Vec<u8>>;

    /// In milliseconds since 1970.
    #[wasm_bindgen(method, getter)]
    pub fn modified(this: &File) -> f64;

    /// Calls `step` once with a [`Transaction`]. Fails with the name of an error.
    pub fn transact(step: &JsValue) -> Promise;

    /// `None` where the browser has no locks.
    #[wasm_bindgen(js_name = takeLock)]
    pub fn take_lock(name: &str) -> Option<bool>;

    #[wasm_bindgen(js_name = releaseLock)]
    pub fn release_lock(name: &str);

    /// Gives a [`File`], or nothing if the user cancels.
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(endings: &str, with_camera: bool) -> Promise;

    pub fn download(name: &str, bytes: Uint8Array);

    /// Gives bytes, or nothing if the worker broke down.
    #[wasm_bindgen(js_name = askTheWorker)]
    pub fn ask_the_worker(request: Uint8Array) -> Promise;

    /// Calls `work` after the page has had its turn.
    pub fn later(work: &JsValue);

    pub fn address() -> String;
}
