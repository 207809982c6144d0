//! Choosing among the readers of text. The one that accounts for most of the file reads it.

use super::{
    Fault, Form, Format, ReadContext, array, arrows, bitmask, cell_list, cell_objects,
    export::Export,
    graph, grid, leftover, lines, micromouse, movingai, native,
    numbers::{is_blank, pair},
    proposal::Proposal,
    rulers, split_lines,
    stated::Stated,
    table::{Pairs, Table},
    template::Body,
    underscores, walls,
};

pub(super) async fn read<'t>(context: &mut ReadContext<'t>) -> Result<Proposal, Fault<'t>> {
    let text = context.text;
    // Trailing blanks mean nothing, unless they are walls.
    let mut lines = if context.options.is_space_a_wall() {
        text.lines().collect()
    } else {
        split_lines(text)
    };
    if lines.iter().all(|line| is_blank(line)) {
        return Err(Fault::new("the file is empty"));
    }
    let wanted = context.options.from;
    if wanted.map_or_else(|| graph::recognises(text), |form| form == Form::Graph) {
        return graph::read(context);
    }
    let has_arrows = arrows::drop_arrows(&mut lines);
    for format in [Format::Mazescope, Format::MovingAi] {
        let names_itself = || {
            if format == Format::Mazescope {
                native::recognises(&lines)
            } else {
                movingai::recognises(&lines)
            }
        };
        if context
            .options
            .from
            .map_or_else(names_itself, |wanted| wanted == Form::Text(format))
        {
            let unplaced = if format == Format::Mazescope {
                native::read(&lines, context).await?
            } else {
                movingai::read(&lines, context).await?
            };
            return Ok(Proposal {
                form: Form::Text(format),
                unplaced,
                body: Body::Whole(Export::Text(format)),
                span: 0..text.len(),
            });
        }
    }
    let has_rulers = rulers::drop_rulers(&mut lines, context);
    let mut proposal = best_reading(&lines, context).await?;
    let mut used = proposal.span.clone();
    if has_rulers {
        used.start = 0;
    }
    let mut stated = stated_round(&used, context);
    if proposal.form == Form::CellObjects {
        stated.find_named(text);
    }
    stated.apply(&mut proposal.unplaced, context)?;
    micromouse::recognise(&mut proposal.unplaced, context);
    leftover::account_for(&used, proposal.unplaced.maze.size(), context)?;
    if has_rulers || has_arrows {
        proposal.body = Body::Unwritable("a grid with arrows or numbers round it");
    }
    Ok(proposal)
}

/// What is stated outside the lines that `span` touches, or beside an array on its own lines.
fn stated_round<'t>(span: &std::ops::Range<usize>, context: &ReadContext<'t>) -> Stated<'t> {
    let before = &context.text[..span.start];
    let after = &context.text[span.end..];
    // The rest of a row's own line is its number, or the brackets round it.
    let own = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let is_numbered = !before[own..].contains(char::is_alphabetic);
    Stated::round(if is_numbered { &before[..own] } else { before }, after)
}

async fn best_reading<'t>(
    lines: &[&'t str],
    context: &mut ReadContext<'t>,
) -> Result<Proposal, Fault<'t>> {
    let options = context.options;
    let may_be = |form| options.from.is_none_or(|wanted| wanted == form);
    let must_be = |form| options.from == Some(form);
    let names_symbols = !options.wall.is_empty() || !options.open.is_empty() || options.costs;

    if may_be(Form::CellObjects)
        && let Some(reading) = cell_objects::read(context)
    {
        return reading;
    }
    if may_be(Form::CellList)
        && let Some(reading) = cell_list::read(lines, context)
    {
        return reading;
    }
    if must_be(Form::Text(Format::Walls)) {
        return walls::read(lines, context).await;
    }
    let mut table = best_table(lines, context).await;
    let rows = table.as_ref().map_or(0, |table| table.filled().count());

    let mut art_fault = None;
    if must_be(Form::Text(Format::Lines)) || (options.from.is_none() && options.wall.is_empty()) {
        let art = lines::extent(lines).len();
        let underscored = &lines[underscores::extent(lines)];
        // Other art has its level walls only on every second line.
        let is_compact = underscored
            .iter()
            .skip(1)
            .step_by(2)
            .any(|line| line.contains('_'));
        if (art == 0 || is_compact) && underscored.len() + 1 >= rows.max(art).max(2) {
            return underscores::read(lines, context);
        }
        if (art > 0 && art + 1 >= rows) || options.from.is_some() {
            match lines::read(lines, context).await {
                // A frame of + - | round other symbols is a grid of characters.
                Err(fault) if options.from.is_none() && art > 3 => art_fault = Some(fault),
                reading => return reading,
            }
        }
    }

    let pairs = lines.iter().filter(|line| pair(line).is_some()).count();
    let table_follows = table.as_ref().is_some_and(|table| {
        lines
            .get(table.extent.end..)
            .is_none_or(|rest| rest.iter().all(|line| pair(line).is_none()))
    });
    if pairs > rows
        && (rows < 3 || pairs > 4 * rows)
        && (pairs > 3 || !table_follows)
        && !is_array(table.as_ref(), lines, context)
    {
        if options.from.is_none() && walls::beats_two_columns(lines)? {
            return walls::read(lines, context).await;
        }
        table = Table::find(lines, Pairs::AreRows, context)
            .await
            .map(without_size_line);
    }

    let Some(table) = table else {
        return Err(art_fault.unwrap_or_else(|| nothing_found(lines)));
    };
    if may_be(Form::Bitmask)
        && !names_symbols
        && let Some(reading) = bitmask::read(&table, context)
    {
        return reading;
    }
    if let Some(wanted @ (Form::Bitmask | Form::CellList | Form::CellObjects)) = options.from {
        return Err(Fault::new(format!(
            "found no {} on whose walls the cells agree",
            wanted.name()
        )));
    }
    let stated = stated_round(&table.spacing(context).1, context).has_ends();
    let reading = grid::read(&table, stated, context).await;
    match (reading, art_fault) {
        (Err(_), Some(fault)) => Err(fault),
        (Ok(proposal), Some(_)) => {
            let guess =
                "took each character for a cell, since the walls do not line up as line art";
            context.doubt(super::DoubtTopic::Grid, guess, "`--wall '+-|'` says so");
            Ok(proposal)
        }
        (reading, None) => reading,
    }
}

/// The table in the lines, or the one in an array, whichever has more cells.
async fn best_table<'t>(lines: &[&'t str], context: &mut ReadContext<'t>) -> Option<Table<'t>> {
    let is_json = context.text.trim_start().starts_with('{') && context.text.contains("\":");
    let by_lines = if is_json {
        None
    } else {
        Table::find(lines, Pairs::AreNoRows, context).await
    };
    let array = array::largest(context.text);
    let pairs = if by_lines
        .as_ref()
        .is_some_and(|table| table.filled().count() > 2)
    {
        Pairs::AreNoRows
    } else {
        Pairs::AreRows
    };
    let by_array = Table::find(&array.rows, pairs, context)
        .await
        .filter(|table| table.rows.len() + 1 >= array.rows.len());
    let is_junk = |table: &Table<'_>| {
        table
            .filled()
            .any(|row| row.source.contains(['[', '{']) && row.source.contains([']', '}']))
    };
    match (by_array, by_lines) {
        (Some(table), other)
            if other
                .as_ref()
                .is_none_or(|other| table.cells() * 2 > other.cells() || is_junk(other)) =>
        {
            if array.has_rival {
                context.doubt(
                    super::DoubtTopic::Leftover,
                    "read the first of several large arrays",
                    "keep one maze in a file, with one floor",
                );
            }
            Some(table)
        }
        (_, by_lines) => by_lines,
    }
}

/// Whether a table's rows were cut from an array, and are not the file's own lines.
fn is_array(table: Option<&Table<'_>>, lines: &[&str], context: &ReadContext<'_>) -> bool {
    table
        .and_then(|table| Some((table.rows.first()?, lines.get(table.extent.start))))
        .is_some_and(|(row, line)| {
            line.is_none_or(|line| context.span(line) != context.span(row.source))
        })
}

/// The rows of a grid two digits wide look like its size line.
fn without_size_line(mut table: Table<'_>) -> Table<'_> {
    let rows = table.filled().count() as i64 - 1;
    let head = table
        .rows
        .first()
        .and_then(|row| pair(row.source))
        .map(|pair| pair.map(|number| number.value));
    if rows > 0 && head.is_some_and(|head| head == [rows, 2] || head == [2, rows]) {
        table.rows.remove(0);
    }
    table
}

fn nothing_found<'t>(lines: &[&'t str]) -> Fault<'t> {
    let has_edges = lines
        .iter()
        .filter(|line| {
            ["->", "--", "=>"].iter().any(|arrow| line.contains(arrow))
                || line.matches(':').count() == 1
        })
        .count()
        * 2
        > lines.len();
    let seems = if lines.iter().take(4).any(|line| line.contains("\":")) {
        ". It is JSON with no array of rows or of cells"
    } else if has_edges && lines.len() > 4 {
        ". It seems to list rooms or edges, which is no grid of cells"
    } else {
        ""
    };
    Fault {
        at: lines.iter().copied().find(|line| !is_blank(line)),
        message: format!(
            "found no maze: expected a grid of digits or characters, a wall list or line art{seems}"
        ),
    }
}
