//! Reading a link.

use std::sync::Arc;

use clap::ValueEnum;

use super::{
    contents::{Appearance, Link, LinkTarget},
    fields::{Fields, LONGEST_FRAGMENT, VERSION},
    trace::{has_trace, watched_run},
};
use crate::{
    Duplicates, Format, Mark, Settings, Solver,
    algorithms::{
        generate::{Blueprint, Recipe, RecipeOptions},
        solve::RACERS,
    },
    content::{
        level::{self, Pack},
        view::{Activity, BoardView, GivenMaze, MazeSource, View},
    },
    format::{self, Form, ReadOptions},
    marking::check::{Answer, AnswerForm, Convention, Expect, LinkMoves, MazeContext, Rules},
    maze::{grid::Floors, mask::MazeMask},
    picture::Theme,
    support::words::grouped,
};

const CUT_SHORT: &str = "it is cut short; copy the whole link again";

#[derive(Debug, thiserror::Error)]
#[error("Could not open the link: {0}.")]
pub(crate) struct BrokenLink(String);

/// Takes a whole address, or its fragment from the `#` on.
pub(crate) async fn read(link: &str) -> Result<Link, BrokenLink> {
    // Mail breaks a long link into lines.
    let link: String = link.lines().map(str::trim).collect();
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    if fragment.len() > LONGEST_FRAGMENT {
        return Err(BrokenLink(format!(
            "it is past the limit of {} characters",
            grouped(LONGEST_FRAGMENT as u64)
        )));
    }
    contents(Fields::of(fragment)).await.map_err(BrokenLink)
}

async fn contents(mut fields: Fields) -> Result<Link, String> {
    if let Some(version) = fields.number("v", u32::MAX)?.filter(|&it| it != VERSION) {
        return Err(format!(
            "it is of version {version}, which a newer Mazescope may read"
        ));
    }
    let appearance = Appearance {
        shows_heat: fields.switch("heat")?,
        shows_arrows: fields.switch("arrows")?,
        shows_tree: fields.among("view", &BoardView::ALL, BoardView::name)?
            == Some(BoardView::Tree),
        theme: fields.with("theme", |name| {
            Theme::from_str(name, true).or(Err("expected dark, light or high-contrast"))
        })?,
        is_embedded: fields.switch("embed")?,
    };
    let target = if fields.is_empty() {
        LinkTarget::Nothing
    } else if fields.has("level") || fields.has("levels") {
        levels(&mut fields).await?
    } else {
        view(&mut fields).await?.into()
    };
    fields.finish()?;
    Ok(Link { target, appearance })
}

async fn levels(fields: &mut Fields) -> Result<LinkTarget, String> {
    let own = match fields.packed("levels")? {
        Some(bytes) => {
            let pack = Pack::read_in_slices(&bytes).await;
            Some(Arc::new(
                pack.map_err(|error| format!("in its levels, {error}"))?,
            ))
        }
        None => None,
    };
    let number = fields.number("level", u16::MAX)?;
    let level = number.map(|number| level::numbered(number.into(), own.as_ref()));
    Ok(LinkTarget::Levels {
        level: level.transpose()?,
        own,
    })
}

async fn view(fields: &mut Fields) -> Result<View, String> {
    let diagonal = fields.switch("diagonal")?;
    let mut view = if has_trace(fields) {
        View::watching(watched_run(fields)?)
    } else {
        maze_view(diagonal, fields).await?
    };
    // These come last because an answer takes `order`, `mark` and `duplicates` as its own rules.
    view.settings = Settings {
        order: fields.parsed("order")?.unwrap_or_default(),
        mark: fields.among("mark", &Mark::ALL, Mark::name)?,
        duplicates: duplicates(fields)?.unwrap_or_default(),
        diagonal,
    };
    view.step = fields.number("step", u32::MAX)?;
    view.check()?;
    Ok(view)
}

async fn maze_view(diagonal: bool, fields: &mut Fields) -> Result<View, String> {
    let maze = match fields.packed("maze")? {
        Some(bytes) => MazeSource::Given(given(&bytes, fields).await?),
        None => MazeSource::Generated(blueprint(fields)?),
    };
    let is_given = matches!(maze, MazeSource::Given(_));
    let defaults = Activity::defaults();
    let mut activity = match fields.among("mode", &defaults.each_ref(), Activity::name)? {
        Some(Activity::Generate) if is_given => {
            return Err("only a maze that has a seed can be watched as it is carved".to_owned());
        }
        Some(named) => named.clone(),
        None if fields.has("answer") => Activity::Check(None),
        None if is_given || fields.has("solver") => {
            Activity::Solve(vec![Solver::Stack, Solver::Queue])
        }
        None => Activity::Generate,
    };
    read_choices(&mut activity, diagonal, fields)?;
    Ok(View::new(maze, activity, Settings::default()))
}

fn duplicates(fields: &mut Fields) -> Result<Option<Duplicates>, String> {
    fields.among("duplicates", &Duplicates::ALL, Duplicates::name)
}

async fn given(bytes: &[u8], fields: &mut Fields) -> Result<GivenMaze, String> {
    let options = ReadOptions {
        from: Some(Form::Text(Format::Mazescope)),
        ..ReadOptions::for_game()
    };
    let reading = format::read_in_slices(bytes, &options).await;
    let reading = reading.map_err(|error| format!("in its maze, {}", error.without_flags()))?;
    let context = MazeContext {
        floors: fields.texts("floor"),
        stated_size: fields.parsed("stated-size")?,
        is_start_guessed: fields.switch("guessed-start")?,
        is_goal_guessed: fields.switch("guessed-goal")?,
        doubt: fields.words("doubt")?,
    };
    Ok(GivenMaze {
        name: fields.words("name")?.unwrap_or("shared maze".to_owned()),
        maze: Arc::new(reading.maze),
        context: Arc::new(context),
    })
}

fn blueprint(fields: &mut Fields) -> Result<Blueprint, String> {
    let name = fields.words("name")?;
    let mask = match (fields.packed("mask")?, name) {
        (Some(bytes), name) => Some(MazeMask::read(
            &bytes,
            name.as_deref().unwrap_or("outline"),
        )?),
        // A mask's name is written first and the mask last, so the link has lost its end.
        (None, Some(_)) => return Err(CUT_SHORT.to_owned()),
        (None, None) => fields.with("mask-text", MazeMask::of_words)?,
    };
    let recipe_options = RecipeOptions {
        size: fields.parsed("size")?,
        seed: fields.number("seed", u64::MAX)?,
        generator: fields.parsed("generator")?,
        loops: fields.number("loops", 100)?,
        mud: fields.number("mud", 100)?,
        grid: fields.parsed("grid")?,
        mask: mask.map(Arc::new),
        ends: fields.parsed("ends")?,
        floors: fields.number("floors", Floors::MOST)?,
        weave: fields.number("weave", 100)?,
        portals: fields.number("portals", Recipe::MOST_PORTALS)?,
    };
    Ok(recipe_options.over_usual())
}

/// Replaces an activity's default choices with those that the link makes.
fn read_choices(
    activity: &mut Activity,
    diagonal: bool,
    fields: &mut Fields,
) -> Result<(), String> {
    match activity {
        Activity::Generate | Activity::Watch(_) => {}
        Activity::Solve(solvers) | Activity::Race(solvers) => {
            if fields.has("solver") {
                *solvers = fields.all_parsed("solver")?;
            }
        }
        Activity::Predict(solver) | Activity::Edit(solver) => {
            *solver = fields.parsed("solver")?.unwrap_or(*solver);
        }
        Activity::Play { is_foggy } => *is_foggy = fields.switch("fog")?,
        Activity::Check(submitted) => *submitted = answer(diagonal, fields)?,
    }
    if matches!(activity, Activity::Race(racers) if !RACERS.contains(&racers.len())) {
        return Err("a race takes two to four solvers".to_owned());
    }
    Ok(())
}

fn answer(diagonal: bool, fields: &mut Fields) -> Result<Option<Answer>, String> {
    let name = fields.words("answer-name")?;
    let Some(bytes) = fields.packed("answer")? else {
        return match name {
            Some(_) => Err(CUT_SHORT.to_owned()),
            None => Ok(None),
        };
    };
    let rules = Rules {
        expect: fields.among("expect", &Expect::ALL, Expect::name)?,
        medium: fields.among("written-as", &AnswerForm::ALL, AnswerForm::name)?,
        solver: fields.among("solver", &Convention::SOLVERS, Solver::name)?,
        order: fields.parsed("order")?,
        mark: fields.among("mark", &Mark::ALL, Mark::name)?,
        duplicates: duplicates(fields)?,
        diagonal,
        link_moves: fields.among("link-moves", &LinkMoves::ALL, LinkMoves::name)?,
    };
    Ok(Some(Answer {
        name: name.unwrap_or("shared answer".to_owned()),
        bytes: Arc::new(bytes),
        rules,
    }))
}
