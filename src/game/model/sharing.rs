//! Links: to open one, to make one, and the last that was made.

use bevy::prelude::*;

use super::Intent;
use crate::content::link::Site;

/// Copies a link to what is on show.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share;

impl Intent for Share {}

/// Opens the page's own address. Unlike a link that is pasted, it says whether the game is embedded.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenLink(pub String);

impl Intent for OpenLink {}

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub(crate) struct CopyText(pub String);

impl Intent for CopyText {}

/// What became of the latest [`CopyText`].
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Clipboard {
    #[default]
    Waiting,
    Copied,
    Refused,
}

/// Makes a link to what is on show, for a page that has to load itself again.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bookmark;

impl Intent for Bookmark {}

#[derive(Resource, Default)]
pub(crate) struct Sharing {
    pub site: Site,
    /// The link that [`Bookmark`] has made.
    pub bookmark: Option<String>,
    pub latest: Option<Shared>,
}

pub(crate) struct Shared {
    pub link: String,
    /// HTML that shows the same view in another page, if the site is known.
    pub frame: Option<String>,
    /// Why no browser will open the link, if that is so.
    pub refusal: Option<String>,
}
