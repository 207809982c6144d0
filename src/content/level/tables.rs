//! The TOML form of a level file, version 1.

use serde::Deserialize;
use toml::Spanned;

use super::{Aid, LevelKind, TricksterAim};
use crate::content::toml_file::{MazeTable, Text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PackTable {
    #[serde(rename = "version")]
    _version: u32,
    pub title: Spanned<String>,
    pub level: Vec<LevelTable>,
}

pub(super) type Names = Option<Spanned<Vec<Spanned<String>>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelTable {
    pub title: Spanned<String>,
    pub kind: Spanned<LevelKind>,
    pub instruction: Spanned<String>,
    pub lesson: Text,
    pub maze: Option<Spanned<MazeTable>>,
    pub drawing: Text,
    pub solver: Text,
    pub order: Text,
    pub mark: Text,

    pub rivals: Names,
    pub speed: Option<Spanned<f64>>,
    pub fog: Option<Spanned<bool>>,
    pub spare: Option<Spanned<u16>>,

    pub aid: Option<Spanned<Aid>>,
    pub picks: Option<Spanned<usize>>,

    pub aim: Option<Spanned<TricksterAim>>,
    pub walls: Option<Spanned<usize>>,
    pub target: Option<Spanned<i64>>,

    pub suspects: Names,
    pub culprits: Names,
}

impl LevelTable {
    /// The first key that this level's kind has no use for, and where its value begins.
    pub fn stray_key(&self) -> Option<(&'static str, usize)> {
        use LevelKind::*;
        fn at<T>(value: &Option<Spanned<T>>) -> Option<usize> {
            value.as_ref().map(|value| value.span().start)
        }
        let keys: [(&str, Option<usize>, &[LevelKind]); 12] = [
            (
                "solver",
                at(&self.solver),
                &[Container, Trickster, Detective],
            ),
            ("rivals", at(&self.rivals), &[Escape]),
            ("speed", at(&self.speed), &[Escape]),
            ("fog", at(&self.fog), &[Escape]),
            ("spare", at(&self.spare), &[Escape]),
            ("aid", at(&self.aid), &[Container]),
            ("picks", at(&self.picks), &[Container]),
            ("aim", at(&self.aim), &[Trickster]),
            ("walls", at(&self.walls), &[Trickster]),
            ("target", at(&self.target), &[Trickster]),
            ("suspects", at(&self.suspects), &[Detective]),
            ("culprits", at(&self.culprits), &[Detective]),
        ];
        let strays = keys
            .into_iter()
            .filter(|(.., kinds)| !kinds.contains(self.kind.get_ref()));
        strays
            .filter_map(|(key, place, _)| Some((key, place?)))
            .next()
    }
}
