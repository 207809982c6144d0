//! How things stand, in the mode's words. The mode writes it every frame, and the panels show it.

use bevy::prelude::*;

use super::{Action, Input, Interface, Lane, Phase, Solvers};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>()
        .add_systems(Update, forget.in_set(Phase::Forget));
}

/// A result in a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Banner {
    pub words: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Good,
    Bad,
    Unsure,
}

impl Banner {
    fn new(words: impl Into<String>, mood: Mood) -> Self {
        let words = words.into();
        Self { words, mood }
    }

    pub fn good(words: impl Into<String>) -> Self {
        Self::new(words, Mood::Good)
    }

    pub fn bad(words: impl Into<String>) -> Self {
        Self::new(words, Mood::Bad)
    }

    pub fn unsure(words: impl Into<String>) -> Self {
        Self::new(words, Mood::Unsure)
    }

    pub fn not_solvable() -> Self {
        Self::bad("Not solvable!")
    }
}

/// The line above a board.
#[derive(Clone, Debug, Default)]
pub(crate) struct BoardHeading {
    pub title: String,
    pub aside: String,
    /// Shown in place of the aside.
    pub placing: Option<Banner>,
}

impl BoardHeading {
    pub fn new(title: impl Into<String>, aside: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            aside: aside.into(),
            placing: None,
        }
    }
}

/// A button beside the hint.
pub(crate) struct Suggestion {
    pub label: &'static str,
    pub action: Action,
}

#[derive(Resource, Default)]
pub(crate) struct Status {
    pub banner: Option<Banner>,
    /// What to do next.
    pub hint: String,
    pub offer: Option<Suggestion>,
    /// One for each board.
    pub headings: Vec<BoardHeading>,
    /// Shown in place of the timeline, in a mode that has none.
    pub help: &'static str,
    /// Whether the hint and the help should speak of keys or of touch.
    pub input: Input,
}

impl Status {
    /// Sets the hint that suits what the user last used.
    pub fn set_hint(&mut self, for_keys: &str, for_touch: &str) {
        self.hint = self.input.choose(for_keys, for_touch).to_owned();
    }

    /// Shows a result, with a hint that explains it.
    pub fn report(&mut self, banner: Banner, hint: impl Into<String>) {
        self.banner = Some(banner);
        self.hint = hint.into();
    }

    pub fn suggest(&mut self, label: &'static str, action: impl Into<Action>) {
        let action = action.into();
        self.offer = Some(Suggestion { label, action });
    }
}

fn forget(mut status: ResMut<Status>, solvers: Res<Solvers>, interface: Res<Interface>) {
    let heading =
        |lane: &Lane| BoardHeading::new(&lane.title, lane.about.map_or("", |it| it.method));
    *status = Status {
        headings: solvers.lanes.iter().map(heading).collect(),
        input: interface.input,
        ..Status::default()
    };
}
