//! The lattice of posts in a piece of line art.

use std::ops::Range;

use super::posts;
use crate::{
    format::{
        Fault,
        strokes::{ImpliedPost, LEVEL, UPRIGHT, arms, finer_pitch, is_post, loose_ends},
    },
    maze::{
        Cell,
        Direction::{self, East, North, South, West},
    },
};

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

/// The lines from the top wall to the bottom one, of the first drawing if there are several.
fn usual_extent(lines: &[&str]) -> Range<usize> {
    let is_edge = |line: &&str| is_post_row(line) && line.chars().any(|c| arms(c).0 != 0);
    let Some(first) = lines.iter().position(is_edge) else {
        return 0..0;
    };
    let mut last = first;
    for (index, line) in lines.iter().enumerate().skip(first + 1) {
        if !is_edge(line) {
            continue;
        }
        // A title, or blank lines, between two walls  part two drawings.
        let between = &lines[last + 1..index];
        let has_no_wall = |line: &&str| {
            !line
                .chars()
                .any(|it| arms(it).has(South) || is_post_row(line))
        };
        let is_parted = !between.is_empty() && between.iter().all(has_no_wall);
        if is_parted && last > first + 1 && !lines[last - 1].is_empty() {
            break;
        }
        last = index;
    }
    if first < last { first..last + 1 } else { 0..0 }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub(super) struct Art<'t> {
    pub lines: Vec<&'t str>,
    pub symbols: Vec<Vec<char>>,
    pub left: usize,
    /// Lines and columns from one post to the next.
    pub height: usize,
    pub width: usize,
}

impl<'t> Art<'t> {
    pub fn at(&self, y: usize, x: usize) -> char {
        self.symbols[y].get(x).copied().unwrap_or(' ')
    }

    pub fn source(&self, y: usize, x: usize) -> &'t str {
        let line = self.lines[y];
        &line[line
            .char_indices()
            .nth(x)
            .map_or(line.len(), |(offset, _)| offset)..]
    }

    /// Whether a wall is drawn on one side of a cell.
    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        let y = (cell.row as usize + usize::from(side == South)) * self.height;
        let x = self.left + (cell.col as usize + usize::from(side == East)) * self.width;
        match side {
            North | South if self.width == 1 => {
                arms(self.at(y, x)).has(East) || arms(self.at(y, x + 1)).has(West)
            }
            North | South => {
                (1..self.width)
                    .filter(|step| {
                        arms(self.at(y, x + step)).has(East) || self.at(y, x + step) == '_'
                    })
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
    pub fn measure(mut lines: Vec<&'t str>) -> Result<(Self, usize), Fault<'t>> {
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
            let posts: Vec<ImpliedPost> = walled
                .map(|y| ImpliedPost { at: y, or_at: y })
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

/// The lines from the top wall to the bottom one, whatever its posts are.
pub(super) fn extent(lines: &[&str]) -> Range<usize> {
    Some(usual_extent(lines))
        .filter(|extent| !extent.is_empty())
        .or_else(|| Some(posts::find(lines)?.lines))
        .unwrap_or(0..0)
}

/// The art among `lines`, and the columns that it spans.
pub(super) fn find<'t>(lines: &[&'t str]) -> Result<(Art<'t>, usize), Fault<'t>> {
    let extent = usual_extent(lines);
    if !extent.is_empty() {
        if let Some(cut) = lines
            .get(extent.end)
            .filter(|line| line.trim_start().starts_with(['|', '│']))
        {
            return Err(Fault::at(cut, "expected a bottom wall after this row"));
        }
        return Art::measure(lines[extent].to_vec());
    }
    let message = "expected line art with a top and a bottom wall, as in +--+--+".to_owned();
    let odd = posts::find(lines).ok_or(Fault {
        at: lines.first().copied(),
        message,
    })?;
    let lines = lines[odd.lines].to_vec();
    let symbols: Vec<Vec<char>> = lines.iter().map(|line| line.chars().collect()).collect();
    let right = symbols.iter().map(Vec::len).max().unwrap_or(0);
    let span = right.saturating_sub(odd.left) / odd.width * odd.width;
    Ok((
        Art {
            lines,
            symbols,
            left: odd.left,
            height: 2,
            width: odd.width,
        },
        span,
    ))
}
