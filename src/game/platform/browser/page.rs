//! What the page does for the game. Each of these is written in `web/site/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// A file, some text or a link that the user has handed to the page.
    pub type Delivery;
    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &Delivery) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &Delivery) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Delivery) -> Vec<u8>;

    #[wasm_bindgen(js_name = nextDelivery)]
    pub fn next_delivery() -> Option<Delivery>;
    #[wasm_bindgen(js_name = onDelivery)]
    pub fn on_delivery(wake: &Closure<dyn Fn()>);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(kind: &str);
    #[wasm_bindgen(js_name = askForClipboard)]
    pub fn ask_for_clipboard();
    pub fn copy(text: &str);
    pub fn download(name: &str, bytes: &[u8]);
    /// Asks in a box of the browser's own, which brings up a phone's keyboard.
    #[wasm_bindgen(js_name = askFor)]
    pub fn ask_for(name: &str, shown: &str) -> Option<String>;

    pub fn stored(key: &str) -> Option<String>;
    /// Returns whether there was room.
    pub fn store(key: &str, text: &str) -> bool;
    /// Whether this is a frame on another site, whose storage a browser may clear at any time.
    #[wasm_bindgen(js_name = isStorageBorrowed)]
    pub fn is_storage_borrowed() -> bool;
    /// Tells the page whether there are unsaved edits, so that it can ask before it is left.
    #[wasm_bindgen(js_name = noteEdits)]
    pub fn note_edits(has_unsaved: bool);
    /// Tells the page whether the latest edit could be stored.
    #[wasm_bindgen(js_name = noteKept)]
    pub fn note_kept(is_kept: bool);
    pub fn forget(key: &str);
    #[wasm_bindgen(js_name = keysIn)]
    pub fn keys_in(folder: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = ownFolder)]
    pub fn own_folder() -> String;
    #[wasm_bindgen(js_name = abandonedFolders)]
    pub fn abandoned_folders() -> Vec<String>;

    pub fn address() -> String;
    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(link: &str);
    /// Gives the page the link that it asked for, with which it will load itself again.
    #[wasm_bindgen(js_name = takeBookmark)]
    pub fn take_bookmark(link: &str);
    /// Answers a CSS media query.
    #[wasm_bindgen(js_name = mediaMatches)]
    pub fn media_matches(query: &str) -> bool;
    pub fn narrate(narration: &str, is_moving: bool, subject: &str, notice: &str);
    /// Gives the page the controls on show, as JSON, so that it can make an element for each.
    #[wasm_bindgen(js_name = showControls)]
    pub fn show_controls(json: &str, is_dialog: bool);
    /// Gives the page the game's colours.
    #[wasm_bindgen(js_name = dress)]
    pub fn set_colours(backdrop: &str, text: &str);
    /// For a game embedded in another page: whether to show a link to the whole game, and whether
    /// the wheel and a finger scroll the outer page.
    pub fn embed(links_to_whole: bool, yields_scrolling: bool);
    #[wasm_bindgen(js_name = openCode)]
    pub fn open_code();
    /// Tells the Code panel, as JSON, where the program on the board stands.
    #[wasm_bindgen(js_name = showPosition)]
    pub fn show_position(json: &str);
    pub fn crash(why: &str);
}
