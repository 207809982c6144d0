//! Writing a link. What a person can read comes first, and what is packed comes last.

use std::fmt;

use clap::ValueEnum;

use super::{
    contents::{Appearance, Link, LinkTarget},
    fields::{LONGEST_FRAGMENT, VERSION},
    packing::pack,
    site::Site,
};
use crate::{
    Duplicates, Format, Mark, Recipe, Settings,
    algorithms::generate::Blueprint,
    content::view::{Activity, BoardView, GivenMaze, MazeSource, View},
    content::watched_run::WatchedRun,
    marking::check::{Answer, AnswerForm},
    support::words::grouped,
};

#[derive(Debug, thiserror::Error)]
#[error(
    "this is too much for a link, which holds {} characters; save the file and send that",
    grouped(LONGEST_FRAGMENT as u64)
)]
pub(crate) struct LinkTooLong;

impl Link {
    pub async fn address(&self, site: &Site) -> Result<String, LinkTooLong> {
        let mut writer = FieldWriter::default();
        match &self.target {
            LinkTarget::Nothing => {}
            LinkTarget::View(view) => writer.view(view),
            LinkTarget::Levels { own, level } => {
                writer.put_some("level", level.as_ref().map(|listing| listing.number));
                if let Some(pack) = own {
                    writer.put_packed("levels", pack.source.as_bytes());
                }
            }
        }
        writer.appearance(self.appearance);
        for (name, bytes) in std::mem::take(&mut writer.to_pack) {
            writer.put(
                name,
                pack(&bytes, LONGEST_FRAGMENT).await.ok_or(LinkTooLong)?,
            );
        }
        // The version comes last, so that no chat program takes a last `_` or `-` for punctuation.
        writer.put("v", VERSION);
        let fragment = writer.fields.join("&");
        if fragment.len() > LONGEST_FRAGMENT {
            return Err(LinkTooLong);
        }
        Ok(format!("{site}#{fragment}"))
    }
}

#[derive(Default)]
struct FieldWriter {
    fields: Vec<String>,
    /// The fields that are still to be packed, with their names.
    to_pack: Vec<(&'static str, Vec<u8>)>,
}

impl FieldWriter {
    fn put(&mut self, name: &str, value: impl fmt::Display) {
        let value = value.to_string();
        let escaped: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
        self.fields.push(format!("{name}={escaped}"));
    }

    fn put_some(&mut self, name: &str, value: Option<impl fmt::Display>) {
        if let Some(value) = value {
            self.put(name, value);
        }
    }

    fn put_unless_default<T: fmt::Display + PartialEq>(
        &mut self,
        name: &str,
        value: T,
        default: T,
    ) {
        self.put_some(name, (value != default).then_some(value));
    }

    fn switch(&mut self, name: &str, is_on: bool) {
        self.put_some(name, is_on.then_some(1));
    }

    fn put_packed(&mut self, name: &'static str, bytes: impl Into<Vec<u8>>) {
        self.to_pack.push((name, bytes.into()));
    }

    fn view(&mut self, view: &View) {
        match (&view.activity, &view.maze) {
            (Activity::Watch(run), _) => self.watched_run(run),
            (_, MazeSource::Generated(blueprint)) => self.blueprint(blueprint),
            (_, MazeSource::Given(given)) => self.given(given),
        }
        if !matches!(
            view.activity,
            Activity::Generate | Activity::Solve(_) | Activity::Watch(_)
        ) {
            self.put("mode", view.activity.name());
        }
        for solver in view.activity.solvers() {
            self.put("solver", solver);
        }
        let settings = view.settings.on(view.maze.lattice().grid);
        match &view.activity {
            Activity::Check(Some(answer)) => self.answer(answer),
            _ => self.conventions(settings),
        }
        self.switch("diagonal", settings.diagonal);
        self.switch("fog", view.activity == Activity::Play { is_foggy: true });
        self.put_some("step", view.step);
    }

    fn blueprint(&mut self, blueprint: &Blueprint) {
        if let Some(mask) = &blueprint.mask {
            match mask.words() {
                Some(words) => self.put("mask-text", words),
                None => {
                    self.put("name", mask.name());
                    self.put_packed("mask", mask.cut_as_text(blueprint.lattice().one_floor()));
                }
            }
        }
        let recipe = blueprint.recipe;
        let default = Recipe::new(recipe.size, recipe.seed);
        self.put_unless_default("grid", recipe.grid, default.grid);
        self.put("size", recipe.grid.size_in_words(recipe.size));
        self.put("seed", recipe.seed);
        self.put_unless_default("generator", recipe.generator, default.generator);
        self.put_unless_default("loops", recipe.loops, default.loops);
        self.put_unless_default("mud", recipe.mud, default.mud);
        self.put_unless_default("ends", recipe.ends, default.ends);
        self.put_unless_default("floors", recipe.floors, default.floors);
        self.put_unless_default("weave", recipe.weave, default.weave);
        self.put_unless_default("portals", recipe.portals, default.portals);
    }

    fn given(&mut self, given: &GivenMaze) {
        let context = &given.context;
        self.put("name", &given.name);
        for floor in &context.floors {
            self.put("floor", floor);
        }
        self.put_some("stated-size", context.stated_size);
        self.switch("guessed-start", context.is_start_guessed);
        self.switch("guessed-goal", context.is_goal_guessed);
        self.put_some("doubt", context.doubt.as_ref());
        self.put_packed("maze", given.maze.to_text(Format::Mazescope));
    }

    /// A trace holds its own mazes.
    fn watched_run(&mut self, run: &WatchedRun) {
        self.put("program", &run.name);
        self.put_unless_default("search", run.search_index + 1, 1);
        self.put_packed("trace", run.trace.to_text());
    }

    fn conventions(&mut self, settings: Settings) {
        let default = Settings::default();
        self.put_unless_default("order", settings.order, default.order);
        self.put_some("mark", settings.mark.map(Mark::name));
        self.put_unless_default(
            "duplicates",
            settings.duplicates.name(),
            default.duplicates.name(),
        );
    }

    fn answer(&mut self, Answer { name, bytes, rules }: &Answer) {
        self.put("answer-name", name);
        self.put_some("expect", rules.expect.map(|kind| kind.name()));
        self.put_some("written-as", rules.medium.map(AnswerForm::name));
        self.put_some("solver", rules.solver);
        self.put_some("order", rules.order);
        self.put_some("mark", rules.mark.map(Mark::name));
        self.put_some("duplicates", rules.duplicates.map(Duplicates::name));
        self.put_some("link-moves", rules.link_moves.map(|rule| rule.name()));
        self.put_packed("answer", bytes.as_slice());
    }

    fn appearance(&mut self, appearance: Appearance) {
        self.switch("heat", appearance.shows_heat);
        self.switch("arrows", appearance.shows_arrows);
        self.put_some(
            "view",
            appearance.shows_tree.then_some(BoardView::Tree.name()),
        );
        let theme = appearance.theme.and_then(|theme| theme.to_possible_value());
        self.put_some("theme", theme.as_ref().map(|theme| theme.get_name()));
        self.switch("embed", appearance.is_embedded);
    }
}
