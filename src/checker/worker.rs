//! The way in from the worker. The imports are written in `web/code/worker/host.js`.

use wasm_bindgen::prelude::*;

use super::examine::OnProgress;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = onRequest)]
    fn on_request(answer: &Closure<dyn Fn(String) -> String>);
    #[wasm_bindgen(js_name = showProgress)]
    fn show_progress(done: usize, total: usize);
    fn crash(why: &str);
}

/// Gives the worker the function that answers its requests.
pub(super) fn serve(answer: fn(&str, OnProgress) -> String) {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    let closure = Closure::new(move |request: String| answer(&request, show_progress));
    on_request(&closure);
    // The worker calls it for as long as it lasts.
    closure.forget();
}
