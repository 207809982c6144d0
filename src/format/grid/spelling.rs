//! How a grid writes each kind of cell, so that another maze can be written like it.

use crate::format::{
    ReadContext,
    legend::{self, Legend, Tally},
    symbols::{Family, Role},
    table::{BLANK_CODE, Split, Table},
    template::{Frame, Quantity, Spelling, Template},
};

/// The commonest way in which the file writes each role.
pub(super) fn spelling(table: &Table<'_>, legend: &Legend, context: &ReadContext<'_>) -> Spelling {
    let gap = &table.spacing.between_cells;
    let frame = frame_of(table, legend).map(Box::new);
    let spelt = |role: Role| {
        let having = table
            .tallies
            .iter()
            .zip(&legend.roles)
            .filter(|((_, tally), each)| {
                let is_frame = frame.is_some() && role == Role::Wall && is_only_in_border(tally);
                **each == role && !is_frame
            });
        // Among blanks, any other open symbol is a route that was drawn in.
        let is_blank = |code| code == BLANK_CODE && table.split == Split::Packed;
        // A symbol that nothing is known of may be something to pick up.
        let weight = |code, tally: &Tally| {
            tally.count << u8::from(is_blank(code)) << u8::from(legend::is_known(&tally.text))
        };
        let ((code, _), _) = having.max_by_key(|((code, tally), _)| weight(*code, tally))?;
        Some(Template::plain(match table.first_written(*code)? {
            _ if table.split == Split::Wide && *code == BLANK_CODE => "  ",
            "" if !gap.contains(' ') && context.text.contains(&format!("{gap} {gap}")) => " ",
            written => written,
        }))
    };
    let has_costs = legend
        .roles
        .iter()
        .any(|role| matches!(role, Role::Cost(_)));
    let (wall, open) = match table.family {
        _ if has_costs => ("0", "1"),
        Family::Digits => ("1", "0"),
        Family::Characters => ("#", " "),
    };
    Spelling {
        wall: spelt(Role::Wall).or(Some(Template::plain(wall))),
        open: if has_costs {
            Some(Template::only(Quantity::Cost))
        } else {
            spelt(Role::Open).or(Some(Template::plain(open)))
        },
        start: spelt(Role::Start),
        goal: spelt(Role::Goal),
        links: None,
        frame,
    }
}

fn is_only_in_border(tally: &Tally) -> bool {
    tally.count == tally.on_border
}

/// The symbols of the top left corner and of the cells beside it, if the walls inside have others.
fn frame_of(table: &Table<'_>, legend: &Legend) -> Option<Frame> {
    let symbols = table.tallies.iter().zip(&legend.roles);
    let walls = symbols.filter(|&(_, &role)| role == Role::Wall);
    let (outer, inner): (Vec<_>, Vec<_>) = walls
        .map(|it| it.0)
        .partition(|it| is_only_in_border(&it.1));
    let at = |row: usize, col: usize| {
        let line = table.filled().nth(row)?;
        let code = line.codes.get(col)?;
        let is_outer = outer.iter().any(|it| it.0 == *code);
        is_outer.then(|| Template::plain(table.source_of(line, col)))
    };
    if inner.is_empty() {
        return None;
    }
    Some(Frame {
        corner: at(0, 0)?,
        across: at(0, 1)?,
        down: at(1, 0)?,
    })
}
