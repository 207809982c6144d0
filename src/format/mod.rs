//! Maze files. Reading is one pipeline: decode, drop decoration, recognise, build, place the ends.

mod array;
mod blocks;
mod decode;
mod ends;
mod error;
mod fields;
mod grid;
mod header;
mod image;
mod labels;
mod lines;
mod movingai;
mod native;
mod rows;
mod rulers;
mod symbols;
mod underscores;
mod walls;
mod write;

use std::{fmt, str::FromStr};

pub use error::ReadError;
pub(crate) use {
    blocks::Blocks,
    decode::{decode, is_junk, split_lines},
    ends::has_default_ends,
    error::Fault,
    fields::cell_symbols,
    lines::drawn_in_line_art,
    movingai::{Scenario, read_scenarios},
    write::{digit_for, write_blocks, write_text},
};

use crate::maze::{Cell, Maze, MazeError, Size};
use ends::Draft;

/// A text format for mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A size, then the row and column of each solid cell.
    Walls,
    /// A grid of 0 for open, 1 for a wall and 9 for a goal.
    Digits,
    /// A grid of characters, written with `*` for a wall.
    Stars,
    /// Thin walls drawn with `+--+` and `|`.
    Lines,
    /// The Moving AI Lab's `.map`.
    MovingAi,
    /// Mazescope's own, which loses nothing.
    Mazescope,
}

impl Format {
    /// Every text format.
    pub const ALL: &[Self] = &[
        Self::Walls,
        Self::Digits,
        Self::Stars,
        Self::Lines,
        Self::MovingAi,
        Self::Mazescope,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walls => "walls",
            Self::Digits => "digits",
            Self::Stars => "stars",
            Self::Lines => "lines",
            Self::MovingAi => "movingai",
            Self::Mazescope => "mazescope",
        }
    }
}

/// What a maze can be read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Text(Format),
    Image,
}

impl Form {
    pub fn all() -> impl Iterator<Item = Self> {
        Format::ALL
            .iter()
            .map(|&format| Self::Text(format))
            .chain([Self::Image])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name(),
            Self::Image => "image",
        }
    }
}

/// What the user says about a file, in place of what would be guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    pub from: Option<Form>,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub wall: String,
    pub open: String,
    pub limit: Limit,
}

/// How large a maze may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Limit {
    #[default]
    CommandLine,
    Game,
}

impl Limit {
    pub fn check(self, size: Size) -> Result<Size, String> {
        if self == Self::Game && size.area() > 4096 * 4096 {
            return Err(format!(
                "{size} is past the game's limit of 4096x4096 (16,777,216 cells); the command line takes 16384x16384"
            ));
        }
        Ok(size)
    }
}

/// A maze, and how it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub maze: Maze,
    pub form: Form,
    /// Every guess and repair.
    pub notes: Vec<String>,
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
            self.maze.size(),
            self.maze.start()
        )
    }
}

/// What the readers of one file share.
struct Context<'o> {
    options: &'o ReadOptions,
    notes: Vec<String>,
}

impl Context<'_> {
    fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Checks a size against the limits before any memory is reserved for it.
    fn size<'t>(&self, rows: u64, cols: u64, at: Option<&'t str>) -> Result<Size, Fault<'t>> {
        let size = Size::new(rows, cols).map_err(|error| error.to_string());
        size.and_then(|size| self.options.limit.check(size))
            .map_err(|message| Fault { at, message })
    }

    /// Notes the lines above and below `kept` that have anything on them.
    fn note_ignored(&mut self, lines: &[&str], kept: std::ops::Range<usize>) {
        let mut ignored = (0..kept.start)
            .chain(kept.end..lines.len())
            .filter(|&index| !rows::is_blank(lines[index]));
        if let Some(first) = ignored.next() {
            self.note(match ignored.count() {
                0 => format!("ignored line {} as a title or comment", first + 1),
                more => format!(
                    "ignored line {} and {more} more as titles or comments",
                    first + 1
                ),
            });
        }
    }
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut context = Context {
        options,
        notes: Vec::new(),
    };
    if options
        .from
        .map_or_else(|| image::is_image(bytes), |form| form == Form::Image)
    {
        let draft = image::read(bytes, &mut context).map_err(|fault| fault.locate(""))?;
        let maze = draft
            .finish(&mut context)
            .map_err(|fault| fault.locate(""))?;
        return Ok(Reading {
            maze,
            form: Form::Image,
            notes: context.notes,
        });
    }
    let text = decode(bytes)?;
    let read = read_text(&text, &mut context)
        .and_then(|(format, draft)| Ok((format, draft.finish(&mut context)?)));
    let (format, maze) = read.map_err(|fault| fault.locate(&text))?;
    Ok(Reading {
        maze,
        form: Form::Text(format),
        notes: context.notes,
    })
}

fn read_text<'t>(text: &'t str, context: &mut Context<'_>) -> Result<(Format, Draft), Fault<'t>> {
    let mut lines = split_lines(text);
    if lines.iter().all(|line| rows::is_blank(line)) {
        return Err(Fault::new("the file is empty"));
    }
    if lines
        .iter()
        .take(8)
        .any(|line| line.trim_start().starts_with("<svg"))
    {
        return Err(Fault::new(
            "an SVG cannot be opened as a maze; use a PNG of it, or the file that it was made from",
        ));
    }
    decode::drop_arrows(&mut lines);
    let wanted = match context.options.from {
        Some(Form::Text(format)) => Some(format),
        _ => None,
    };
    let is = |format, recognised: &dyn Fn() -> bool| {
        wanted.map_or_else(recognised, |wanted| wanted == format)
    };

    if is(Format::Mazescope, &|| native::recognises(&lines)) {
        return Ok((Format::Mazescope, native::read(&lines, context)?));
    }
    if is(Format::MovingAi, &|| movingai::recognises(&lines)) {
        return Ok((Format::MovingAi, movingai::read(&lines, context)?));
    }
    let labels = labels::Labels::take(&mut lines);
    rulers::drop_rulers(&mut lines, context);
    let (format, mut draft) = read_undeclared(text, &lines, wanted, context)?;
    labels.apply(&mut draft, context)?;
    Ok((format, draft))
}

/// Reads one of the formats that do not begin by naming themselves.
fn read_undeclared<'t>(
    text: &'t str,
    lines: &[&'t str],
    wanted: Option<Format>,
    context: &mut Context<'_>,
) -> Result<(Format, Draft), Fault<'t>> {
    let art = lines::extent(lines);
    if wanted.is_none_or(|format| format == Format::Lines)
        && art.is_empty()
        && !underscores::extent(lines).is_empty()
    {
        return Ok((Format::Lines, underscores::read(lines, context)?));
    }
    let survey = rows::Survey::of(text, lines, context.options, wanted);
    let is_art = context.options.wall.is_empty() && art.len() > survey.grid_rows();
    if wanted.map_or(is_art, |format| format == Format::Lines) {
        return Ok((Format::Lines, lines::read(lines, context)?));
    }
    let is_wall_list = match wanted {
        None => survey.is_mostly_pairs() && walls::beats_two_columns(lines)?,
        Some(format) => format == Format::Walls,
    };
    if is_wall_list {
        return Ok((Format::Walls, walls::read(lines, context)?));
    }
    grid::read(survey, context)
}

impl Maze {
    /// Reads a maze in any format, images included. The content decides which.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        read(bytes, &ReadOptions::default()).map(|reading| reading.maze)
    }

    /// Writes the maze as text. Only [`Format::Mazescope`] keeps everything.
    ///
    /// ```
    /// use mazescope::{Format, Maze, Recipe, Size};
    ///
    /// let maze = Recipe::new(Size::new(4, 6)?, 1).generate();
    /// assert_eq!(maze.to_text(Format::Mazescope).parse::<Maze>()?, maze);
    /// assert_eq!(maze.to_text(Format::Stars).lines().count(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_text(&self, format: Format) -> String {
        let mut bytes = Vec::new();
        // Writing to memory cannot fail, and every format is UTF-8.
        let _ = write_text(self, format, &mut bytes);
        String::from_utf8(bytes).unwrap_or_default()
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::from_bytes(text.as_bytes())
    }
}

impl<'t> From<MazeError> for Fault<'t> {
    fn from(error: MazeError) -> Self {
        Self::new(error.to_string())
    }
}

#[cfg(test)]
mod tests;
