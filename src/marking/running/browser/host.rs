//! What the worker does for the checker. Each of these is written in `web/code/worker/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = writeFile)]
    pub fn write_file(path: &str, bytes: &[u8]);
    /// Removes a file, or a folder with all that it holds.
    pub fn remove(path: &str);
    /// The files in a folder and below it, by their paths from there, in alphabetical order.
    #[wasm_bindgen(js_name = filesIn)]
    pub fn files_in(folder: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = hasTool)]
    pub fn has_tool(name: &str) -> bool;

    /// A process that has ended.
    pub type Ended;
    /// `exited`, `segfault`, `arithmetic`, `aborted`, `timed-out`, `flooded` or `out-of-memory`.
    #[wasm_bindgen(method, getter)]
    pub fn ending(this: &Ended) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn status(this: &Ended) -> i32;
    #[wasm_bindgen(method, getter)]
    pub fn out(this: &Ended) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    pub fn err(this: &Ended) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    pub fn seconds(this: &Ended) -> f64;
    #[wasm_bindgen(method, getter, js_name = bytesRead)]
    pub fn bytes_read(this: &Ended) -> usize;
    #[wasm_bindgen(method, getter, js_name = printedByHalfTime)]
    pub fn printed_by_half_time(this: &Ended) -> u32;

    /// Runs the command that the JSON describes. The answer is `None` if a browser cannot run it.
    pub fn run(json: &str, input: &[u8]) -> Option<Ended>;
}
