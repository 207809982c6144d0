//! Writing a link. What a person can read comes first, and what is packed comes last.

use std::fmt;

use clap::ValueEnum;

use super::{
    fields::{LONGEST_FRAGMENT, VERSION},
    packing::pack,
    site::Site,
    view::{Activity, Display, Given, Mode, Study, Subject, Topic, View},
};
use crate::{
    Duplicates, Format, Mark, Recipe, Settings,
    algorithms::generate::Blueprint,
    marking::check::{Answer, AnswerForm},
    support::words::grouped,
};

#[derive(Debug, thiserror::Error)]
#[error(
    "this is too much for a link, which holds {} characters; save the file and send that",
    grouped(LONGEST_FRAGMENT as u64)
)]
pub(crate) struct TooLong;

impl View {
    pub async fn link(&self, site: &Site) -> Result<String, TooLong> {
        let mut draft = Draft::default();
        match &self.topic {
            Topic::Unsaid => {}
            Topic::Study(study) => draft.study(study),
            Topic::Levels { own, level } => {
                draft.maybe("level", level.as_ref().map(|listing| listing.number));
                if let Some(pack) = own {
                    draft.enclose("levels", pack.source.as_bytes());
                }
            }
        }
        draft.display(self.display);
        for (name, bytes) in std::mem::take(&mut draft.enclosures) {
            draft.put(name, pack(&bytes, LONGEST_FRAGMENT).await.ok_or(TooLong)?);
        }
        // At the end, it also keeps a chat program from taking a last `_` or `-` for punctuation.
        draft.put("v", VERSION);
        let fragment = draft.fields.join("&");
        if fragment.len() > LONGEST_FRAGMENT {
            return Err(TooLong);
        }
        Ok(format!("{site}#{fragment}"))
    }
}

#[derive(Default)]
struct Draft {
    fields: Vec<String>,
    /// Still to be packed, each under its name.
    enclosures: Vec<(&'static str, Vec<u8>)>,
}

impl Draft {
    fn put(&mut self, name: &str, value: impl fmt::Display) {
        let value = value.to_string();
        let escaped: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
        self.fields.push(format!("{name}={escaped}"));
    }

    fn maybe(&mut self, name: &str, value: Option<impl fmt::Display>) {
        if let Some(value) = value {
            self.put(name, value);
        }
    }

    fn unless_usual<T: fmt::Display + PartialEq>(&mut self, name: &str, value: T, usual: T) {
        self.maybe(name, (value != usual).then_some(value));
    }

    fn switch(&mut self, name: &str, is_on: bool) {
        self.maybe(name, is_on.then_some(1));
    }

    fn enclose(&mut self, name: &'static str, bytes: impl Into<Vec<u8>>) {
        self.enclosures.push((name, bytes.into()));
    }

    fn study(&mut self, study: &Study) {
        match &study.subject {
            Subject::Blueprint(blueprint) => self.blueprint(blueprint),
            Subject::Given(given) => self.given(given),
        }
        let mode = study.activity.mode();
        if !matches!(mode, Mode::Generate | Mode::Solve) {
            self.put("mode", mode.name());
        }
        for solver in study.activity.solvers() {
            self.put("solver", solver);
        }
        let settings = study.settings.on(study.subject.grid());
        match &study.activity {
            Activity::Check(Some(answer)) => self.answer(answer),
            _ => self.conventions(settings),
        }
        self.switch("diagonal", settings.diagonal);
        self.switch("fog", study.activity == Activity::Play { is_foggy: true });
        self.maybe("step", study.step);
    }

    fn blueprint(&mut self, blueprint: &Blueprint) {
        if let Some(mask) = &blueprint.mask {
            match mask.words() {
                Some(words) => self.put("mask-text", words),
                None => {
                    self.put("name", mask.name());
                    self.enclose("mask", mask.cut_as_text(blueprint.lattice()));
                }
            }
        }
        let recipe = blueprint.recipe;
        let usual = Recipe::new(recipe.size, recipe.seed);
        self.unless_usual("grid", recipe.grid, usual.grid);
        self.put("size", recipe.grid.size_in_words(recipe.size));
        self.put("seed", recipe.seed);
        self.unless_usual("generator", recipe.generator, usual.generator);
        self.unless_usual("loops", recipe.loops, usual.loops);
        self.unless_usual("mud", recipe.mud, usual.mud);
        self.unless_usual("ends", recipe.ends, usual.ends);
    }

    fn given(&mut self, given: &Given) {
        let background = &given.background;
        self.put("name", &given.name);
        for floor in &background.floors {
            self.put("floor", floor);
        }
        self.maybe("stated-size", background.stated_size);
        self.switch("guessed-start", background.is_start_guessed);
        self.switch("guessed-goal", background.is_goal_guessed);
        self.maybe("doubt", background.doubt.as_ref());
        self.enclose("maze", given.maze.to_text(Format::Mazescope));
    }

    fn conventions(&mut self, settings: Settings) {
        let usual = Settings::default();
        self.unless_usual("order", settings.order, usual.order);
        self.maybe("mark", settings.mark.map(Mark::name));
        self.unless_usual(
            "duplicates",
            settings.duplicates.name(),
            usual.duplicates.name(),
        );
    }

    fn answer(&mut self, Answer { name, bytes, rules }: &Answer) {
        self.put("answer-name", name);
        self.maybe("expect", rules.expect.map(|kind| kind.name()));
        self.maybe("written-as", rules.medium.map(AnswerForm::name));
        self.maybe("solver", rules.solver);
        self.maybe("order", rules.order);
        self.maybe("mark", rules.mark.map(Mark::name));
        self.maybe("duplicates", rules.duplicates.map(Duplicates::name));
        self.enclose("answer", bytes.as_slice());
    }

    fn display(&mut self, display: Display) {
        self.switch("heat", display.shows_heat);
        self.switch("arrows", display.shows_arrows);
        let theme = display.theme.and_then(|theme| theme.to_possible_value());
        self.maybe("theme", theme.as_ref().map(|theme| theme.get_name()));
        self.switch("embed", display.is_embedded);
    }
}
