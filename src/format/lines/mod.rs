//! Line art: thin walls drawn with `+--+` and `|`, `o` posts, or box-drawing characters.

mod strokes;

use std::{
    io::{self, Write},
    ops::Range,
};

use super::{
    Context, Fault,
    ends::{Marked, Unplaced},
    symbols::{is_wall_character, mark},
};
use crate::maze::{
    Cell, Direction,
    Direction::{East, North, South, West},
    Maze, Size,
};
use crate::work::pause;
use strokes::{Implied, LEVEL, UPRIGHT, arms, finer_pitch, is_post, loose_ends};

/// Whether walls run along this line, and not only through it.
fn is_post_row(line: &str) -> bool {
    let line = line.trim_start();
    let others = || {
        line.chars()
            .filter(|&c| !(c == ' ' || is_post(c) || arms(c).0 != 0))
            .count()
    };
    match line.chars().next() {
        Some('+' | 'o') => {
            line.ends_with(['+', 'o']) && line.len() >= 3 && others() * 2 < line.len()
        }
        _ => !line.is_ascii() && line.chars().any(|c| !c.is_ascii() && is_post(c)),
    }
}

/// The lines from the top wall to the bottom one.
pub(super) fn extent(lines: &[&str]) -> Range<usize> {
    let is_edge = |line: &&str| is_post_row(line) && line.chars().any(|c| arms(c).0 != 0);
    match (
        lines.iter().position(is_edge),
        lines.iter().rposition(is_edge),
    ) {
        (Some(first), Some(last)) if first < last => first..last + 1,
        _ => 0..0,
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

struct Art<'t> {
    lines: Vec<&'t str>,
    symbols: Vec<Vec<char>>,
    left: usize,
    /// Lines and columns from one post to the next.
    height: usize,
    width: usize,
}

impl<'t> Art<'t> {
    fn at(&self, y: usize, x: usize) -> char {
        self.symbols[y].get(x).copied().unwrap_or(' ')
    }

    fn source(&self, y: usize, x: usize) -> &'t str {
        let line = self.lines[y];
        &line[line
            .char_indices()
            .nth(x)
            .map_or(line.len(), |(offset, _)| offset)..]
    }

    /// Whether a wall is drawn on one side of a cell.
    fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        let y = (cell.row as usize + usize::from(side == South)) * self.height;
        let x = self.left + (cell.col as usize + usize::from(side == East)) * self.width;
        match side {
            North | South if self.width == 1 => {
                arms(self.at(y, x)).has(East) || arms(self.at(y, x + 1)).has(West)
            }
            North | South => {
                (1..self.width)
                    .filter(|step| arms(self.at(y, x + step)).has(East))
                    .count()
                    * 2
                    >= self.width - 1
            }
            _ if self.height == 1 => {
                arms(self.at(y, x)).has(South) || arms(self.at(y + 1, x)).has(North)
            }
            _ => arms(self.at(y + self.height / 2, x)).has(South),
        }
    }

    /// Finds the lattice of posts, and the columns that it spans.
    fn measure(mut lines: Vec<&'t str>) -> Result<(Self, usize), Fault<'t>> {
        if lines.windows(2).all(|two| two.contains(&""))
            && lines.len() > 3
            && lines
                .iter()
                .any(|line| !line.is_empty() && !is_post_row(line))
        {
            lines.retain(|line| !line.is_empty());
        }
        let symbols: Vec<Vec<char>> = lines.iter().map(|line| line.chars().collect()).collect();
        let post_rows: Vec<usize> = (0..lines.len())
            .filter(|&y| is_post_row(lines[y]))
            .collect();
        let is_plain = lines[0].is_ascii();
        let uprights = |y: usize| {
            let on_posts = post_rows.binary_search(&y).is_ok();
            let stands =
                move |symbol: char| arms(symbol).0 == UPRIGHT || (on_posts && is_post(symbol));
            symbols[y]
                .iter()
                .enumerate()
                .filter(move |&(_, &symbol)| stands(symbol))
                .map(|(x, _)| x)
        };
        let all = || (0..lines.len()).flat_map(|y| uprights(y).map(move |x| (y, x)));
        let left = post_rows
            .iter()
            .filter_map(|&y| uprights(y).next())
            .min()
            .unwrap_or(0);
        let right = all().map(|(_, x)| x).max().unwrap_or(left);

        // Where every post is drawn, the top row gives the pitch and a stray bar is a mistake.
        let regular = post_rows
            .iter()
            .filter(|&&y| uprights(y).eq(uprights(0)))
            .count();
        let pitch_of = |xs: &mut dyn Iterator<Item = usize>| {
            xs.fold(0, |pitch, x| gcd(pitch, x.abs_diff(left)))
        };
        let is_regular = is_plain
            && regular * 2 > post_rows.len()
            && (post_rows.len() > 2 || uprights(0).count() > 2);
        let implied = |sides: [Direction; 2]| {
            sides
                .map(|side| loose_ends(&symbols, left, right, side))
                .concat()
        };
        let width = if is_regular {
            pitch_of(&mut uprights(0))
        } else {
            finer_pitch(pitch_of(&mut all().map(|(_, x)| x)), &implied([East, West]))
        };
        let mut height = post_rows.iter().fold(0, |pitch, &y| gcd(pitch, y));
        if height > 2 {
            let walled = (0..lines.len())
                .filter(|&y| symbols[y].iter().any(|&symbol| arms(symbol).0 == LEVEL));
            let posts: Vec<Implied> = walled
                .map(|y| Implied { at: y, or_at: y })
                .chain(implied([North, South]))
                .collect();
            height = finer_pitch(height, &posts);
        }
        let span = if is_regular {
            uprights(0).next_back().unwrap_or(left)
        } else {
            right
        } - left;
        let stray = all()
            .find(|&(_, x)| width == 0 || x < left || x > left + span || (x - left) % width != 0);
        let uneven = post_rows
            .windows(2)
            .find(|two| {
                is_plain && height == 1 && (two[1] - two[0] != post_rows[1] || post_rows[1] == 1)
            })
            .map(|two| two[1]);

        let art = Self {
            lines,
            symbols,
            left,
            height,
            width,
        };
        match (stray, uneven) {
            (Some((y, x)), _) => Err(Fault::at(
                art.source(y, x),
                "expected this wall or post to line up with the posts of the top row",
            )),
            (_, Some(y)) => Err(Fault::at(
                art.lines[y],
                "expected rows of posts evenly spaced, with a row of cells between them",
            )),
            _ if width == 0 || (is_plain && width == 1) => Err(Fault::at(
                art.lines[0],
                "expected evenly spaced posts, as in +--+--+",
            )),
            _ => Ok((art, span)),
        }
    }
}

pub(super) async fn read<'t>(
    lines: &[&'t str],
    context: &mut Context<'_>,
) -> Result<Unplaced, Fault<'t>> {
    let extent = extent(lines);
    if extent.is_empty() {
        return Err(Fault {
            at: lines.first().copied(),
            message: "expected line art with a top and a bottom wall, as in +--+--+".to_owned(),
        });
    }
    if let Some(cut) = lines
        .get(extent.end)
        .filter(|line| line.trim_start().starts_with(['|', '│']))
    {
        return Err(Fault::at(cut, "expected a bottom wall after this row"));
    }
    context.note_ignored(lines, extent.clone());
    let (art, span) = Art::measure(lines[extent].to_vec())?;
    pause().await;
    let size = context.size(
        ((art.lines.len() - 1) / art.height) as u64,
        (span / art.width) as u64,
        None,
    )?;
    let mut unplaced = Unplaced::of_thin_walls(size, |cell, side| art.has_wall(cell, side));
    for id in size.ids() {
        let cell = size.cell(id);

        let y = cell.row as usize * art.height + art.height / 2;
        let x = art.left + cell.col as usize * art.width;
        if art.width > 2
            && (1..art.width)
                .all(|step| is_wall_character(art.at(y, x + step)) && art.at(y, x + step) != '*')
        {
            unplaced.maze.set_solid(id, true);
        }
    }

    let mut marked = Marked::default();
    for (y, line) in art.symbols.iter().enumerate() {
        context.budget.spend(line.len()).await;
        for (x, meaning) in line
            .iter()
            .enumerate()
            .filter_map(|(x, &symbol)| Some((x, mark(symbol)?)))
        {
            let row = (y / art.height).min(size.rows() as usize - 1);
            let col = (x.saturating_sub(art.left) / art.width).min(size.cols() as usize - 1);
            if x <= art.left + span + 2 {
                marked.add(meaning, Cell::new(row as u32, col as u32), context, || {
                    art.source(y, x)
                })?;
            }
        }
    }
    Ok(marked.onto(unplaced, context))
}

/// The lines of a drawing of a maze of this size, and the cells that have anything in them.
pub(crate) fn drawn_in_line_art(lines: &[&str], size: Size) -> Option<(Range<usize>, Vec<Cell>)> {
    let extent = Some(extent(lines)).filter(|extent| !extent.is_empty())?;
    let (art, span) = Art::measure(lines[extent.clone()].to_vec()).ok()?;
    let is_marked = |cell: &Cell| {
        let y = cell.row as usize * art.height + art.height / 2;
        let x = art.left + cell.col as usize * art.width;
        (1..art.width).any(|step| !matches!(art.at(y, x + step), ' ' | '#'))
    };
    let fits = (art.lines.len() - 1) / art.height == size.rows() as usize
        && span / art.width == size.cols() as usize;
    fits.then(|| {
        (
            extent,
            size.ids()
                .map(|id| size.cell(id))
                .filter(is_marked)
                .collect(),
        )
    })
}

pub(super) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let size = maze.size();
    writeln!(out, "+{}", "---+".repeat(size.cols() as usize))?;
    for row in 0..size.rows() {
        let mut cells = "|".to_owned();
        let mut posts = "+".to_owned();
        for id in (0..size.cols()).map(|col| size.id(Cell::new(row, col))) {
            cells.push_str(match (id == maze.start_id(), maze.is_goal(id)) {
                _ if maze.is_solid(id) => "###",
                (true, true) => "S G",
                (true, false) => " S ",
                (false, true) => " G ",
                (false, false) => "   ",
            });
            let sides = maze.sides(id);
            cells.push(if sides.has(East) && !maze.wall_east(id) {
                ' '
            } else {
                '|'
            });
            posts.push_str(if sides.has(South) && !maze.wall_south(id) {
                "   +"
            } else {
                "---+"
            });
        }
        writeln!(out, "{cells}\n{posts}")?;
    }
    Ok(())
}
