//! Reading a link.

use std::sync::Arc;

use clap::ValueEnum;

use super::{
    fields::{Fields, LONGEST_FRAGMENT, VERSION},
    view::{Activity, Display, Given, Mode, Study, Subject, Topic, View},
};
use crate::{
    Duplicates, Format, Mark, Recipe, Settings, Size, Solver,
    algorithms::{
        generate::{Blueprint, RecipeOptions},
        solve::RACERS,
    },
    content::level::{self, Pack},
    format::{self, Form, ReadOptions},
    marking::check::{Answer, AnswerForm, Convention, Expect, MazeContext, Rules},
    maze::mask::MazeMask,
    picture::Theme,
    support::words::grouped,
};

const BOTH: [Solver; 2] = [Solver::Stack, Solver::Queue];

#[derive(Debug, thiserror::Error)]
#[error("Could not open the link: {0}.")]
pub(crate) struct BrokenLink(String);

/// Takes a whole address, or its fragment from the `#` on.
pub(crate) async fn read(link: &str) -> Result<View, BrokenLink> {
    // Mail breaks a long link into lines.
    let link: String = link.lines().map(str::trim).collect();
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    if fragment.len() > LONGEST_FRAGMENT {
        return Err(BrokenLink(format!(
            "it is past the limit of {} characters",
            grouped(LONGEST_FRAGMENT as u64)
        )));
    }
    view(Fields::of(fragment)).await.map_err(BrokenLink)
}

async fn view(mut fields: Fields) -> Result<View, String> {
    if let Some(version) = fields.number("v", u32::MAX)?.filter(|&it| it != VERSION) {
        return Err(format!(
            "it is of version {version}, which a newer Mazescope may read"
        ));
    }
    let display = Display {
        shows_heat: fields.switch("heat")?,
        shows_arrows: fields.switch("arrows")?,
        theme: fields.with("theme", |name| {
            Theme::from_str(name, true).or(Err("expected dark, light or high-contrast"))
        })?,
        is_embedded: fields.switch("embed")?,
    };
    let topic = if fields.is_empty() {
        Topic::Unsaid
    } else if fields.has("level") || fields.has("levels") {
        levels(&mut fields).await?
    } else {
        Topic::Study(Box::new(study(&mut fields).await?))
    };
    fields.finish()?;
    Ok(View { topic, display })
}

async fn levels(fields: &mut Fields) -> Result<Topic, String> {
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
    Ok(Topic::Levels {
        level: level.transpose()?,
        own,
    })
}

async fn study(fields: &mut Fields) -> Result<Study, String> {
    let subject = match fields.packed("maze")? {
        Some(bytes) => Subject::Given(given(&bytes, fields).await?),
        None => Subject::Blueprint(blueprint(fields)?),
    };
    let is_given = matches!(subject, Subject::Given(_));
    let mode = match fields.among("mode", &Mode::ALL, Mode::name)? {
        Some(Mode::Generate) if is_given => {
            return Err("only a maze that has a seed can be watched as it is carved".to_owned());
        }
        Some(mode) => mode,
        None if fields.has("answer") => Mode::Check,
        None if is_given || fields.has("solver") => Mode::Solve,
        None => Mode::Generate,
    };
    let diagonal = fields.switch("diagonal")?;
    // An answer takes the conventions first, as what is required of it.
    let activity = activity(mode, diagonal, fields)?;
    let settings = Settings {
        order: fields.parsed("order")?.unwrap_or_default(),
        mark: fields.among("mark", &Mark::ALL, Mark::name)?,
        duplicates: duplicates(fields)?.unwrap_or_default(),
        diagonal,
    };
    (settings.check(subject.grid())).map_err(|error| error.to_string())?;
    for solver in activity.solvers() {
        (solver.accepts(settings)).map_err(|error| format!("the solver {error}"))?;
    }
    Ok(Study {
        subject,
        activity,
        settings,
        step: fields.number("step", u32::MAX)?,
    })
}

fn duplicates(fields: &mut Fields) -> Result<Option<Duplicates>, String> {
    fields.among("duplicates", &Duplicates::ALL, Duplicates::name)
}

async fn given(bytes: &[u8], fields: &mut Fields) -> Result<Given, String> {
    let options = ReadOptions {
        from: Some(Form::Text(Format::Mazescope)),
        ..ReadOptions::for_game()
    };
    let reading = format::read_in_slices(bytes, &options).await;
    let reading = reading.map_err(|error| format!("in its maze, {}", error.without_flags()))?;
    let background = MazeContext {
        floors: fields.texts("floor"),
        stated_size: fields.parsed("stated-size")?,
        is_start_guessed: fields.switch("guessed-start")?,
        is_goal_guessed: fields.switch("guessed-goal")?,
        doubt: fields.words("doubt")?,
    };
    Ok(Given {
        name: fields.words("name")?.unwrap_or("shared maze".to_owned()),
        maze: Arc::new(reading.maze),
        background: Arc::new(background),
    })
}

fn blueprint(fields: &mut Fields) -> Result<Blueprint, String> {
    let name = fields.words("name")?;
    let mask = match (fields.packed("mask")?, name) {
        (Some(bytes), name) => Some(MazeMask::read(
            &bytes,
            name.as_deref().unwrap_or("outline"),
        )?),
        // The name comes first, and what it names comes last.
        (None, Some(_)) => return Err("it is cut short; copy the whole link again".to_owned()),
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
    };
    let blueprint = recipe_options.over(&Recipe::new(Size::DEFAULT, Recipe::fresh_seed()).into());
    blueprint.check_for_game().map(|()| blueprint)
}

fn activity(mode: Mode, diagonal: bool, fields: &mut Fields) -> Result<Activity, String> {
    let one = |fields: &mut Fields| fields.parsed("solver").map(Option::unwrap_or_default);
    let several = |fields: &mut Fields| {
        let solvers = fields.all_parsed("solver");
        solvers.map(|it| if it.is_empty() { BOTH.to_vec() } else { it })
    };
    Ok(match mode {
        Mode::Generate => Activity::Generate,
        Mode::Solve => Activity::Solve(several(fields)?),
        Mode::Predict => Activity::Predict(one(fields)?),
        Mode::Race => match several(fields)? {
            racers if RACERS.contains(&racers.len()) => Activity::Race(racers),
            _ => return Err("a race takes two to four solvers".to_owned()),
        },
        Mode::Edit => Activity::Edit(one(fields)?),
        Mode::Play => Activity::Play {
            is_foggy: fields.switch("fog")?,
        },
        Mode::Check => Activity::Check(answer(diagonal, fields)?),
    })
}

fn answer(diagonal: bool, fields: &mut Fields) -> Result<Option<Answer>, String> {
    let name = fields.words("answer-name")?;
    let Some(bytes) = fields.packed("answer")? else {
        return match name {
            Some(_) => Err("it is cut short; copy the whole link again".to_owned()),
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
    };
    Ok(Some(Answer {
        name: name.unwrap_or("shared answer".to_owned()),
        bytes: Arc::new(bytes),
        rules,
    }))
}
