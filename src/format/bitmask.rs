//! Grids with a number or a hex digit of walls for each cell.

use super::{
    DoubtTopic, Fault, Form, ReadContext,
    proposal::Proposal,
    sides::{Decoding, Sides},
    table::{Code, Table},
    template::{Body, Digits},
};

/// There is none unless the table's values are walls on which neighbours agree.
pub(super) fn read<'t>(
    table: &Table<'t>,
    context: &mut ReadContext<'t>,
) -> Option<Result<Proposal, Fault<'t>>> {
    let value = |code: Code| {
        let text = table.alphabet.text(code);
        let radix = if text.len() == 1 || text.starts_with("0x") {
            16
        } else {
            10
        };
        u8::from_str_radix(text.trim_start_matches("0x"), radix)
            .ok()
            .filter(|&value| value < 16)
    };
    let values: [Option<u8>; 256] = std::array::from_fn(|code| value(code as Code));
    let width = table.width();
    let codes = || table.filled().flat_map(|row| &row.codes).copied();
    let bits: Vec<u8> = codes()
        .map(|code| values[usize::from(code)])
        .collect::<Option<_>>()?;
    let seen = bits.iter().fold(0_u16, |seen, value| seen | 1 << value);
    // 0, 1, 2, 3 and 9 alone are an ordinary digit grid.
    let is_unusual = seen & !0b10_0000_1111 != 0 && seen.count_ones() >= 3;
    if !is_unusual || table.filled().any(|row| row.codes.len() != width) {
        return None;
    }
    let size = match context.size((bits.len() / width) as u64, width as u64, None) {
        Ok(size) => size,
        Err(fault) => return Some(Err(fault)),
    };
    let sides = Sides { size, bits };
    let decoding = sides.decode()?;
    report(&decoding, context);
    let digits = if codes().any(|code| code.is_ascii_uppercase()) {
        Digits::UpperHex
    } else if codes().any(|code| code.is_ascii_lowercase())
        || table.split == super::table::Split::Packed
    {
        Digits::LowerHex
    } else {
        Digits::Decimal
    };
    let (spacing, span) = table.spacing(context);
    let body = Body::Bitmask(spacing, decoding.code, digits);
    Some(Ok(Proposal {
        form: Form::Bitmask,
        unplaced: sides.maze(decoding.code),
        body,
        span,
    }))
}

pub(super) fn report(decoding: &Decoding, context: &mut ReadContext<'_>) {
    let code = decoding.code;
    let bits: Vec<String> = (0..)
        .zip(code.sides)
        .map(|(place, side)| format!("{} {side}", 1 << place))
        .collect();
    context.note(format!(
        "read each cell's {} as {}",
        if code.bits_are_walls {
            "walls"
        } else {
            "open sides"
        },
        bits.join(", ")
    ));
    if decoding.disputed > 0 {
        let guess = format!(
            "neighbours disagree about {} of the walls, which were left standing",
            decoding.disputed
        );
        context.doubt(
            DoubtTopic::Walls,
            guess,
            "a wall that is open in one direction only cannot be kept",
        );
    }
    if decoding.has_rival {
        context.doubt(
            DoubtTopic::Walls,
            "another order of the bits fits as well",
            "a larger maze would show which is meant",
        );
    }
}
