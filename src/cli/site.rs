//! `--site`: links that open a failure in a browser.

use super::console;
use crate::{
    content::{
        link::{Link, Site},
        view::View,
    },
    support::work,
};

/// The link to a view. If there can be none, a note says why.
pub(super) fn link_to(view: &View, site: &Site, name: &str) -> Option<String> {
    let link = match view.too_large_for_browser() {
        Some(why) => Err(why),
        None => work::finish(Link::to(view.clone()).address(site)).map_err(|why| why.to_string()),
    };
    let note = |why: &String| console::note(&format!("{name} gets no link: {why}"));
    link.inspect_err(note).ok()
}
