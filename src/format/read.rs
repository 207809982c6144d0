//! Reading is one pipeline: decode, drop decoration, recognise, build, place the ends.

use std::fmt;

use super::{
    Context, Fault, Form, Format, ReadError, ReadOptions, arrows, decode, ends::Unplaced,
    fields::is_blank, grid, image, labels, lines, movingai, native, rows, rulers, split_lines,
    underscores, walls,
};
use crate::{
    maze::Maze,
    work::{self, Budget},
};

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

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    work::finish(read_in_slices(bytes, options))
}

pub(crate) async fn read_in_slices(
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let mut context = Context {
        options,
        notes: Vec::new(),
        budget: Budget::default(),
    };
    let is_image = options
        .from
        .map_or_else(|| image::is_image(bytes), |form| form == Form::Image);
    let text = if is_image { "".into() } else { decode(bytes)? };
    let located = |fault: Fault<'_>| fault.locate(&text);
    let (form, unplaced) = if is_image {
        (
            Form::Image,
            image::read(bytes, &mut context).await.map_err(located)?,
        )
    } else {
        let (format, unplaced) = read_text(&text, &mut context).await.map_err(located)?;
        (Form::Text(format), unplaced)
    };
    let maze = unplaced.finish(&mut context).map_err(located)?;
    Ok(Reading {
        maze,
        form,
        notes: context.notes,
    })
}

async fn read_text<'t>(
    text: &'t str,
    context: &mut Context<'_>,
) -> Result<(Format, Unplaced), Fault<'t>> {
    let mut lines = split_lines(text);
    if lines.iter().all(|line| is_blank(line)) {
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
    arrows::drop_arrows(&mut lines);
    let wanted = match context.options.from {
        Some(Form::Text(format)) => Some(format),
        _ => None,
    };
    let is = |format, recognises: fn(&[&str]) -> bool| {
        wanted.map_or_else(|| recognises(&lines), |wanted| wanted == format)
    };

    if is(Format::Mazescope, native::recognises) {
        return Ok((Format::Mazescope, native::read(&lines, context).await?));
    }
    if is(Format::MovingAi, movingai::recognises) {
        return Ok((Format::MovingAi, movingai::read(&lines, context).await?));
    }
    let labels = labels::Labels::take(&mut lines);
    rulers::drop_rulers(&mut lines, context);
    let (format, mut unplaced) = read_undeclared(text, &lines, wanted, context).await?;
    labels.apply(&mut unplaced, context)?;
    Ok((format, unplaced))
}

/// Reads one of the formats that do not begin by naming themselves.
async fn read_undeclared<'t>(
    text: &'t str,
    lines: &[&'t str],
    wanted: Option<Format>,
    context: &mut Context<'_>,
) -> Result<(Format, Unplaced), Fault<'t>> {
    let art = lines::extent(lines);
    if wanted.is_none_or(|format| format == Format::Lines)
        && art.is_empty()
        && !underscores::extent(lines).is_empty()
    {
        return Ok((Format::Lines, underscores::read(lines, context)?));
    }
    let graded = rows::GradedLines::of(text, lines, context.options, wanted).await;
    let is_art = context.options.wall.is_empty() && art.len() > graded.grid_rows();
    if wanted.map_or(is_art, |format| format == Format::Lines) {
        return Ok((Format::Lines, lines::read(lines, context).await?));
    }
    let is_wall_list = match wanted {
        None => graded.is_mostly_pairs() && walls::beats_two_columns(lines)?,
        Some(format) => format == Format::Walls,
    };
    if is_wall_list {
        return Ok((Format::Walls, walls::read(lines, context).await?));
    }
    grid::read(graded, context).await
}
