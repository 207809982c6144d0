//! Grids with a number of walls for each cell. Higher bits may mark the start and the goal.

use std::collections::BTreeSet;

use super::{
    Form, ReadContext,
    proposal::Proposal,
    sides::Sides,
    table::{Code, Split, Table},
    template::{Body, Quantity, Spelling, Template},
};

#[derive(Clone, Copy)]
enum Digits {
    Binary,
    Decimal,
    LowerHex,
    UpperHex,
    /// With 0x before it.
    Prefixed,
}

impl Digits {
    fn of(texts: &[&str], split: Split) -> Self {
        let has = |is_wanted: fn(char) -> bool| texts.iter().any(|text| text.contains(is_wanted));
        if texts.iter().all(|text| text.starts_with("0x")) {
            Self::Prefixed
        } else if texts.iter().all(|text| text.len() == 4) {
            Self::Binary
        } else if has(|letter| letter.is_ascii_uppercase()) {
            Self::UpperHex
        } else if has(|letter| letter.is_ascii_lowercase()) || split == Split::Packed {
            Self::LowerHex
        } else {
            Self::Decimal
        }
    }

    fn read(self, text: &str) -> Option<u8> {
        let radix = match self {
            Self::Binary => 2,
            Self::Decimal => 10,
            _ => 16,
        };
        u8::from_str_radix(text.trim_start_matches("0x"), radix).ok()
    }

    fn write(self, value: u8) -> String {
        match self {
            Self::Binary => format!("{value:04b}"),
            Self::Decimal => format!("{value}"),
            Self::LowerHex => format!("{value:x}"),
            Self::UpperHex => format!("{value:X}"),
            Self::Prefixed => format!("{value:#x}"),
        }
    }
}

/// There is none unless the table's values are walls on which neighbours agree.
pub(super) fn propose<'t>(
    table: &Table<'t>,
    context: &mut ReadContext<'t>,
) -> Option<Proposal<'t>> {
    let texts: Vec<&str> = table
        .tallies
        .iter()
        .map(|(_, tally)| &*tally.text)
        .collect();
    let digits = Digits::of(&texts, table.split);
    let mut values = [0; 256];
    for (code, tally) in &table.tallies {
        values[usize::from(*code)] = digits.read(&tally.text)?;
    }
    let value = |code: Code| values[usize::from(code)];
    // 0, 1, 2, 3 and 9 alone are an ordinary digit grid.
    let is_unusual = texts
        .iter()
        .any(|text| !matches!(*text, "0" | "1" | "2" | "3" | "9"));
    // The codes of characters, such as 32 and 88, differ mostly in their higher bits.
    let wall_sets = BTreeSet::from_iter(table.tallies.iter().map(|it| value(it.0) & 15));
    if !is_unusual || wall_sets.len() < 3 || !table.is_even() {
        return None;
    }
    let rows = table.filled().count();
    let size = context.size(rows as u64, table.width() as u64, None).ok()?;
    let bits = table.codes().map(|code| value(code) & 15).collect();
    let sides = Sides { size, bits };
    let decoding = sides.decode()?;
    decoding.report(context);
    let mut unplaced = sides.maze(decoding.code);

    let quote = if table.first_written(table.tallies[0].0)?.starts_with('"') {
        "\""
    } else {
        ""
    };
    let template = |mark: u8| {
        let text = |walls| {
            format!(
                "{quote}{}{quote}",
                digits.write(decoding.code.bits_of(walls) | mark)
            )
        };
        Template::only(Quantity::walls(text))
    };
    let mut spelling = Spelling::alike(template(0));
    // A higher bit that only one cell has is a mark.
    let mut marks = [16, 32, 64, 128].into_iter().filter_map(|bit| {
        let mut cells = size
            .ids()
            .zip(table.codes())
            .filter(|&(_, code)| value(code) & bit != 0);
        let (id, _) = cells.next()?;
        cells.next().is_none().then_some((bit, size.cell(id)))
    });
    if let Some((bit, start)) = marks.next() {
        unplaced.start = Some(start);
        spelling.start = Some(template(bit));
    }
    if let Some((bit, goal)) = marks.next() {
        unplaced.goals = vec![goal];
        spelling.goal = Some(template(bit));
    }
    let body = Body::cells(table.spacing.clone(), spelling);
    Some(Proposal::new(
        Form::Bitmask,
        table.span.clone(),
        Ok((unplaced, body)),
    ))
}
