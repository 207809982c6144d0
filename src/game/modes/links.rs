//! A link's view as actions, the same ones that the keys make.

use bevy::prelude::*;

use super::{
    check::{Submission, Submitted},
    levels::Levels,
    play::Fog,
    predict::{Quiz, TogglePredict},
    race::LineUp,
    slideshow::{Slideshow, SlideshowControl},
};
use crate::{
    content::link::{Activity, Study, Subject, Topic, View},
    game::model::{
        Action, Actions, Choice, Dialog, Document, DocumentKind, Framing, Intent, Interface, Mode,
        Needs, Show, Solvers, Transport,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_view).add_observer(begin_study);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct ShowView(pub View);

impl Intent for ShowView {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct BeginStudy(Study);

impl Intent for BeginStudy {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

fn show_view(
    view: On<ShowView>,
    interface: Res<Interface>,
    slideshow: Option<Res<Slideshow>>,
    mut actions: ResMut<Actions>,
) {
    let View { topic, display } = view.0.clone();
    actions.extend(slideshow.map(|_| SlideshowControl::Leave.into()));
    // Edits that have come back are still to be told of.
    if interface.dialog != Some(Dialog::Recovered) {
        actions.push(Show::CloseDialog);
    }
    let looks = [
        Show::Embedded(display.is_embedded),
        Show::LentTheme(display.theme),
        Show::Heat(display.shows_heat),
        Show::Arrows(display.shows_arrows),
    ];
    actions.extend(looks.map(Action::from));
    actions.push(Framing::Fit);
    match topic {
        Topic::Unsaid => {}
        Topic::Study(study) => actions.push(BeginStudy(*study)),
        Topic::Levels { own, level } => {
            actions.extend(own.map(|pack| Levels::Adopt(pack).into()));
            actions.extend(level.map(|listing| Levels::Open(listing).into()));
        }
    }
}

fn begin_study(
    study: On<BeginStudy>,
    quiz: Res<Quiz>,
    mut fog: ResMut<Fog>,
    mut submitted: ResMut<Submitted>,
    mut solvers: ResMut<Solvers>,
    mut actions: ResMut<Actions>,
) {
    let study = study.0.clone();
    solvers.eases_in = false;
    // From Solve, what follows means the same whatever was on show before.
    actions.push(Choice::Mode(Mode::SOLVE));
    actions.push(match study.subject {
        Subject::Blueprint(blueprint) => Choice::Blueprint(blueprint),
        Subject::Given(given) => Choice::Document(Document {
            background: given.background,
            ..Document::new(given.name, given.maze, DocumentKind::Given)
        }),
    });
    actions.push(Choice::Settings(study.settings));
    match study.activity {
        Activity::Generate => actions.push(Choice::Mode(Mode::GENERATE)),
        Activity::Solve(solvers) => {
            actions.push(Choice::Solvers(solvers));
            actions.extend(quiz.is_on.then(|| TogglePredict.into()));
        }
        Activity::Predict(solver) => {
            actions.push(Choice::Solver(solver));
            actions.extend((!quiz.is_on).then(|| TogglePredict.into()));
        }
        Activity::Race(solvers) => actions.push(LineUp(solvers)),
        Activity::Edit(solver) => {
            actions.push(Choice::Solver(solver));
            actions.push(Choice::Mode(Mode::EDIT));
        }
        Activity::Play { is_foggy } => {
            fog.is_on = is_foggy;
            actions.push(Choice::Mode(Mode::PLAY));
        }
        Activity::Check(answer) => {
            submitted.0 = answer.map(|answer| Submission {
                name: answer.name,
                bytes: answer.bytes,
                rules: answer.rules,
            });
            actions.push(Choice::Mode(Mode::CHECK));
        }
    }
    actions.extend(study.step.map(|step| Transport::Seek(step).into()));
}
