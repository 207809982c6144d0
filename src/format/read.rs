//! Reading a file, and the one place that decides whether a reading is sure, doubtful or refused.

use std::fmt;

use super::{
    Doubt, DoubtTopic, Fault, Form, ReadContext, ReadError, ReadOptions, bitmask, decode,
    dialect::Dialect,
    doubt::flag,
    ends::{EndSource, EndSources, walled_share},
    image, micromouse,
    proposal::Proposal,
    signature,
    symbols::{Role, Symbol, spoken},
    template::Body,
    text,
};
use crate::{
    maze::{Distances, Maze, Size},
    support::work,
};

/// A maze, and how it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub maze: Maze,
    pub form: Form,
    /// Repairs, and guesses that a documented convention backs.
    pub notes: Vec<String>,
    /// It is empty for a sure reading.
    pub doubts: Vec<Doubt>,
    /// The symbols of a grid.
    pub symbols: Vec<Symbol>,
    pub ends: EndSources,
    pub dialect: Dialect,
    /// The size in a header that the walls overrun.
    pub stated_size: Option<Size>,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goals: Vec<String> = self
            .maze
            .goals()
            .take(4)
            .map(|goal| goal.to_string())
            .collect();
        let goals = match self.maze.goals().len() {
            0 => "no goal".to_owned(),
            1 => format!("goal {}", goals[0]),
            2..=4 => format!("goals {}", goals.join(" ")),
            many => format!("{many} goals"),
        };
        write!(
            f,
            "{}, {}, start {}, {goals}",
            self.form.name(),
            self.maze.lattice(),
            self.maze.start()
        )
    }
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    work::finish(read_in_slices(bytes, options))
}

/// Reads a file as is usual, and again with wall and open swapped if that could be what is meant.
pub(crate) async fn read_in_slices(
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let usual = attempt(bytes, options).await;
    let symbols = usual
        .as_ref()
        .map_or_else(ReadError::symbols, |reading| &reading.symbols);
    let Some([wall, open]) = swappable(symbols, options) else {
        return usual;
    };
    let usual_merit = merit(&usual, true).await;
    let is_binary = matches!(&*wall, "1" | "true");
    if usual_merit >= Plausibility::Sound || (usual_merit == Plausibility::Refused && !is_binary) {
        return usual;
    }
    let turned = ReadOptions {
        wall: vec![open.clone()],
        open: vec![wall.clone()],
        ..options.clone()
    };
    let swapped = attempt(bytes, &turned).await;
    // An end that is given on a wall is a mistake, so the file is first asked what it says alone.
    if options.start.is_some() || !options.goals.is_empty() {
        let alone = Box::pin(read_in_slices(bytes, &options.without_ends())).await;
        if let Ok(alone) = alone {
            if alone
                .doubts
                .iter()
                .all(|doubt| doubt.about != DoubtTopic::Walls)
            {
                return usual;
            }
            let is_wall = |it: &Symbol| it.text == open && it.role == Some(Role::Wall);
            let is_swapped = alone.symbols.iter().any(is_wall);
            if is_swapped && is_framed(&alone.maze) && swapped.is_err() {
                return swapped;
            }
        }
    }
    let swapped_merit = merit(&swapped, false).await;
    if swapped_merit <= usual_merit || (usual.is_ok() && swapped_merit == Plausibility::Unsolvable)
    {
        return usual;
    }
    // A maze whose marked ends are cut off from each other is a fair test, so it stays as it is.
    let is_marked = |reading: &Reading| {
        reading
            .doubts
            .iter()
            .all(|doubt| doubt.about == DoubtTopic::Symbols)
            && [reading.ends.start, reading.ends.goal].contains(&EndSource::Told)
    };
    let starts_in_corner =
        |reading: &Reading| reading.ends.start == EndSource::Corners && is_marked(reading);
    if usual.as_ref().is_ok_and(starts_in_corner) && swapped_merit < Plausibility::Framed {
        return usual;
    }
    let has_way_round = usual_merit == Plausibility::Loose
        && open == "."
        && usual
            .as_ref()
            .is_ok_and(|it| it.ends.start == EndSource::Told);
    let keeps_usual = has_way_round
        || usual.as_ref().is_ok_and(is_marked) && swapped_merit < Plausibility::Framed;
    let [taken, other] = if keeps_usual {
        [&wall, &open]
    } else {
        [&open, &wall]
    };
    let mut reading = if keeps_usual { usual } else { swapped }?;
    reading
        .doubts
        .retain(|doubt| doubt.about != DoubtTopic::Walls);
    reading.doubts.insert(
        0,
        Doubt {
            about: DoubtTopic::Walls,
            guess: format!(
                "took {} for the wall, but {} could be",
                spoken(taken),
                spoken(other)
            ),
            remedy: format!(
                "`{}` or `{}` settles it",
                flag("wall", taken),
                flag("wall", other)
            ),
        },
    );
    Ok(reading)
}

/// The wall and the floor, if there is one of each and the user has named neither.
fn swappable(symbols: &[Symbol], options: &ReadOptions) -> Option<[String; 2]> {
    let only = |role| match *symbols
        .iter()
        .filter(|symbol| symbol.role == Some(role))
        .collect::<Vec<_>>()
    {
        [only] if options.wall.is_empty() && options.open.is_empty() => Some(only.text.clone()),
        _ => None,
    };
    // Nobody walks on # or walls with spaces unless they say so.
    Some([
        only(Role::Wall).filter(|wall| wall != "#" && wall.is_ascii())?,
        only(Role::Open).filter(|open| open != " ")?,
    ])
}

/// How well a reading hangs together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Plausibility {
    Refused,
    Unsolvable,
    /// Its ends are a guess, or there is a way round its outside.
    Loose,
    Sound,
    /// It has a wall all round.
    Framed,
}

/// A reading that `trusts_frame` needs no way through, if it has a wall all round.
async fn merit(reading: &Result<Reading, ReadError>, trusts_frame: bool) -> Plausibility {
    let Ok(Reading { maze, ends, .. }) = reading else {
        return Plausibility::Refused;
    };
    let is_framed = is_framed(maze);
    let is_unwalled = is_roomy(maze) && walled_share(maze) <= 0.1;
    if is_framed && trusts_frame {
        return Plausibility::Framed;
    }
    let distances = Distances::measure(maze, &[maze.start_id()]).await;
    if maze
        .goal_ids()
        .iter()
        .all(|&goal| distances.to(goal).is_none())
    {
        Plausibility::Unsolvable
    } else if is_framed {
        Plausibility::Framed
    } else if [ends.start, ends.goal].contains(&EndSource::FirstAndLast) || is_unwalled {
        Plausibility::Loose
    } else {
        Plausibility::Sound
    }
}

/// Whether a maze is large enough for its border to mean something.
fn is_roomy(maze: &Maze) -> bool {
    maze.size().rows().min(maze.size().cols()) >= 5
}

fn is_framed(maze: &Maze) -> bool {
    is_roomy(maze) && walled_share(maze) >= 0.8
}

async fn attempt(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let is_picture = options
        .from
        .map_or_else(|| signature::is_picture(bytes), |form| form == Form::Image);
    let mouse = micromouse::maz(bytes)
        .filter(|_| !is_picture && options.from.is_none_or(|form| form == Form::Bitmask));
    let text = if is_picture || mouse.is_some() {
        "".into()
    } else {
        decode::uncoloured(decode::decode(bytes)?)
    };
    decode::refuse_undecoded_rows(&text).map_err(|fault| fault.locate(&text))?;
    let mut context = ReadContext::new(options, &text);
    let proposal = match mouse {
        Some((sides, decoding)) => {
            bitmask::report(&decoding, &mut context);
            let mut unplaced = sides.maze(decoding.code);
            micromouse::place_ends(&mut unplaced);
            Ok(Proposal {
                form: Form::Bitmask,
                unplaced,
                body: Body::Maz(decoding.code),
                span: 0..0,
            })
        }
        None if is_picture => image::read(bytes, &mut context).await,
        None => text::read(&mut context).await,
    };
    let reading = proposal.and_then(|proposal| finish(proposal, &mut context));
    reading.map_err(|fault| fault.locate(&text).with_symbols(context.symbols))
}

fn finish<'t>(proposal: Proposal, context: &mut ReadContext<'t>) -> Result<Reading, Fault<'t>> {
    let Proposal {
        form,
        unplaced,
        body,
        span,
    } = proposal;
    let has_doors = unplaced.gaps.as_ref().is_some_and(|gaps| !gaps.is_empty());
    let (maze, ends) = unplaced.finish(context)?;
    if ends.goal == EndSource::Corners && matches!(form, Form::Bitmask | Form::CellObjects) {
        let last = maze.size().cell(maze.size().last());
        context.doubt(
            DoubtTopic::Ends,
            "the corners are only a guess at the ends",
            format!("`--start 0,0 --goal {},{}` says so", last.row, last.col),
        );
    }
    Ok(Reading {
        dialect: Dialect::of(body, span, &maze, ends, has_doors, context),
        maze,
        form,
        ends,
        notes: std::mem::take(&mut context.notes),
        doubts: std::mem::take(&mut context.doubts),
        symbols: context.symbols.clone(),
        stated_size: context.stated_size,
    })
}
