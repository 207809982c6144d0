//! Line art: thin walls drawn with `+--+` and `|`, `o` posts, or box-drawing characters.

mod art;
mod posts;

use std::io::{self, Write};

use super::{
    DoubtTopic, Fault, Form, Format, ReadContext,
    art_style::ArtStyle,
    doubt::flag,
    ends::{Marked, MazeWithoutEnds},
    proposal::Proposal,
    strokes::{LEVEL, UPRIGHT, arms, is_post},
    symbols::{Role, Symbol, is_wall_character, spoken, usual_mark},
    template::Body,
};
use crate::{
    maze::{
        Cell,
        Direction::{East, South},
        Maze,
    },
    support::work::pause,
};
pub(super) use art::extent;

use art::Art;

pub(super) async fn read<'t>(
    lines: &[&'t str],
    context: &mut ReadContext<'t>,
) -> Result<Proposal, Fault<'t>> {
    let (art, span) = art::find(lines)?;
    pause().await;
    let size = context.size(
        ((art.lines.len() - 1) / art.height) as u64,
        (span / art.width) as u64,
        None,
    )?;
    if size.rows().min(size.cols()) == 1 && art.height > 2 {
        return Err(Fault::at(
            art.lines[0],
            "expected posts inside this frame, as in +--+--+",
        ));
    }
    let mut unplaced = MazeWithoutEnds::of_thin_walls(size, |cell, side| art.has_wall(cell, side));
    for id in size.ids() {
        let cell = size.cell(id);
        let y = cell.row as usize * art.height + art.height / 2;
        let x = art.left + cell.col as usize * art.width;
        let is_filled = |step| is_wall_character(art.at(y, x + step)) && art.at(y, x + step) != '*';
        if art.width > 2 && (1..art.width).all(is_filled) {
            unplaced.maze.set_solid(id, true);
        }
    }
    let inside = inner_symbols(&art, span, &unplaced.maze, context).await;
    let mut marked = Marked::default();
    for &CellSymbol { symbol, cell, y, x } in &inside {
        if let Some(end @ (Role::Start | Role::Goal)) = role_of(symbol, context) {
            marked.add(end, cell, context, || art.source(y, x))?;
        }
    }
    let unplaced = marked.onto(unplaced);
    question(&unplaced, context);
    let mark = |end| {
        inside
            .iter()
            .map(|inner| inner.symbol)
            .find(|&symbol| role_of(symbol, context) == Some(end))
    };
    let stroke = |kind| {
        art.symbols
            .iter()
            .flatten()
            .copied()
            .find(|&symbol| arms(symbol).0 == kind)
    };
    let corner = art.at(0, art.left);
    // Some files put a dot in every cell.
    let floor = inside
        .get(inside.len() / 2)
        .map(|inner| inner.symbol)
        .filter(|&symbol| {
            inside.iter().filter(|inner| inner.symbol == symbol).count() + 2 >= size.area().max(5)
        });
    let style = ArtStyle {
        post: corner.is_ascii().then_some(corner),
        level: stroke(LEVEL).unwrap_or('_'),
        upright: stroke(UPRIGHT).unwrap_or('|'),
        width: art.width,
        height: art.height,
        start: mark(Role::Start),
        goal: mark(Role::Goal),
        floor: floor.unwrap_or(' '),
    };
    Ok(Proposal {
        form: Form::Text(Format::Lines),
        unplaced,
        body: Body::Art(style),
        span: context.span_of_lines(&art.lines),
    })
}

/// Something that is written in a cell.
struct CellSymbol {
    symbol: char,
    cell: Cell,
    y: usize,
    x: usize,
}

/// Finds them all, and tells the context of each kind.
async fn inner_symbols(
    art: &Art<'_>,
    span: usize,
    maze: &Maze,
    context: &mut ReadContext<'_>,
) -> Vec<CellSymbol> {
    let last = maze.size().cell(maze.size().last());
    let mut inside = Vec::new();
    for (y, line) in art.symbols.iter().enumerate() {
        context.budget.spend(line.len()).await;
        for (x, &symbol) in line.iter().enumerate().take(art.left + span + 3) {
            let is_on_post = y % art.height == 0 && x.saturating_sub(art.left) % art.width == 0;
            if symbol == ' '
                || symbol == '_'
                || arms(symbol).0 != 0
                || (is_on_post && (is_post(symbol) || symbol == art.at(0, art.left)))
            {
                continue;
            }
            let cell = Cell::new(
                ((y / art.height) as u32).min(last.row),
                ((x.saturating_sub(art.left) / art.width) as u32).min(last.col),
            );
            if !maze.is_solid(maze.size().id(cell)) {
                inside.push(CellSymbol { symbol, cell, y, x });
            }
        }
    }
    let mut counts = std::collections::BTreeMap::new();
    for inner in &inside {
        *counts.entry(inner.symbol).or_insert(0) += 1;
    }
    for (symbol, count) in counts {
        context.symbols.push(Symbol {
            text: symbol.to_string(),
            count,
            role: None,
        });
    }
    for index in 0..context.symbols.len() {
        context.symbols[index].role = context.symbols[index]
            .text
            .chars()
            .next()
            .and_then(|symbol| role_of(symbol, context));
    }
    inside
}

fn role_of(symbol: char, context: &ReadContext<'_>) -> Option<Role> {
    let options = context.options;
    let named = options
        .role_of(symbol.encode_utf8(&mut [0; 4]), &[])
        .ok()
        .flatten();
    let is_visited = symbol.eq_ignore_ascii_case(&'P')
        && context
            .symbols
            .iter()
            .any(|each| each.text.starts_with(symbol) && each.count > 1);
    let is_replaced = |role| {
        !(if role == Role::Start {
            &options.start_mark
        } else {
            &options.goal_mark
        })
        .is_empty()
    };
    named.or(usual_mark(symbol).filter(|&role| !is_visited && !is_replaced(role)))
}

/// A symbol that occurs once or twice may be an end. One that occurs more is a path or the floor.
fn question(unplaced: &MazeWithoutEnds, context: &mut ReadContext<'_>) {
    let options = context.options;
    let lacks_start = unplaced.start.or(options.start).is_none();
    let lacks_goal = unplaced.goals.is_empty() && options.goals.is_empty();
    let rare = context
        .symbols
        .iter()
        .find(|symbol| symbol.role.is_none() && symbol.count <= 2);
    if let Some(Symbol { text, .. }) = rare.filter(|_| lacks_start || lacks_goal).cloned() {
        let remedy = format!(
            "`{}` or `{}` gives it a role",
            flag(
                if lacks_start {
                    "start-mark"
                } else {
                    "goal-mark"
                },
                &text
            ),
            flag("open", &text)
        );
        context.doubt(
            DoubtTopic::Ends,
            format!("did not use the mark {}", spoken(&text)),
            remedy,
        );
    }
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
