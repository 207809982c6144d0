//! The TOML form of a script, version 1.

use serde::Deserialize;
use toml::Spanned;

use super::Part;
use crate::picture::Theme;

#[derive(Deserialize)]
pub(super) struct Versioned {
    pub version: Spanned<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ScriptTable {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    pub theme: Theme,
    pub scene: Vec<SceneTable>,
}

#[derive(Deserialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Show {
    Generate,
    Solve,
    Race,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name, or a list of names for a race")]
pub(super) enum Names {
    One(String),
    Several(Vec<String>),
}

pub(super) type Text = Option<Spanned<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SceneTable {
    pub show: Spanned<Show>,
    pub maze: Option<MazeTable>,
    pub algorithm: Option<Spanned<Names>>,
    pub title: Option<String>,
    pub caption: Option<String>,
    pub duration: Option<Spanned<f64>>,
    pub hold: Option<Spanned<f64>>,
    pub camera: Option<CameraTable>,
    pub panels: Option<Vec<Part>>,
    pub order: Text,
    pub mark: Text,
    pub duplicates: Text,
    #[serde(default)]
    pub diagonal: bool,
    #[serde(default)]
    pub heat: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MazeTable {
    pub file: Text,
    pub sample: Text,
    pub size: Text,
    pub seed: Option<u64>,
    pub generator: Text,
    pub loops: Option<Spanned<u8>>,
    pub mud: Option<Spanned<u8>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CameraTable {
    pub zoom: Spanned<f64>,
    pub at: Text,
}
