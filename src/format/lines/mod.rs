//! Line art: thin walls drawn with `+--+` and `|`, `o` posts, or box-drawing characters.

mod art;
mod posts;

use super::{
    Fault, Form, Format, ReadContext,
    art_style::ArtStyle,
    contest::Contest,
    legend::{self, Legend, Tally},
    proposal::{Outcome, Proposal},
    strokes::{LEVEL, UPRIGHT, arms, is_post},
    symbols::{Role, is_wall_character},
    template::Body,
    unplaced::MazeWithoutEnds,
};
use crate::{
    maze::{Cell, Size},
    support::work::pause,
};
use art::Art;

const FORM: Form = Form::Text(Format::Lines);

/// Proposes the drawing once for each likely meaning of the symbols in its cells.
pub(super) async fn propose<'t>(lines: &[&'t str], contest: &mut Contest<'t>) {
    let extent = art::extent(lines);
    if extent.is_empty() && contest.context.options.from.is_none() {
        return;
    }
    let span = contest.context.span_of_lines(&lines[extent]);
    let found = match Drawing::find(lines, &mut contest.context).await {
        Ok(drawing) => {
            legend::likely(&drawing.tallies, false, &span, &contest.context).map(|it| (drawing, it))
        }
        Err(fault) => Err(fault),
    };
    let (drawing, legends) = match found {
        Ok(found) => found,
        Err(fault) => return contest.enter(Proposal::new(FORM, span, Err(fault))).await,
    };
    // Posts that line up show that this is line art, however odd its marks are.
    let least = legends.first().map_or(0, |legend| legend.penalty);
    for legend in legends {
        if contest.is_open_to(legend.penalty - least) {
            let outcome = drawing.read(&legend, &mut contest.context);
            let proposal = Proposal::new(FORM, span.clone(), outcome);
            contest
                .enter(proposal.costing(legend.penalty - least))
                .await;
        }
    }
}

/// Something that is written in a cell.
struct CellSymbol {
    /// Its place among the tallies.
    kind: usize,
    cell: Cell,
    y: usize,
    x: usize,
}

struct Drawing<'t> {
    art: Art<'t>,
    size: Size,
    inside: Vec<CellSymbol>,
    tallies: Vec<Tally>,
}

impl<'t> Drawing<'t> {
    async fn find(lines: &[&'t str], context: &mut ReadContext<'t>) -> Result<Self, Fault<'t>> {
        let (art, span) = art::find(lines)?;
        pause().await;
        let rows = (art.lines.len() - 1) / art.height;
        let size = context.size(rows as u64, (span / art.width) as u64, None)?;
        if size.rows().min(size.cols()) == 1 && art.height > 2 {
            return Err(Fault::at(
                art.lines[0],
                "expected posts inside this frame, as in +--+--+",
            ));
        }
        let mut drawing = Self {
            art,
            size,
            inside: Vec::new(),
            tallies: Vec::new(),
        };
        for y in 0..drawing.art.lines.len() {
            let length = drawing.art.symbols[y]
                .len()
                .min(drawing.art.left + span + 3);
            context.budget.spend(length).await;
            for x in 0..length {
                drawing.look_at(y, x);
            }
        }
        Ok(drawing)
    }

    /// Records the character at a place, unless it draws a wall or a post.
    fn look_at(&mut self, y: usize, x: usize) {
        let art = &self.art;
        let symbol = art.at(y, x);
        let across = x.saturating_sub(art.left);
        let is_on_post = y.is_multiple_of(art.height) && across.is_multiple_of(art.width);
        let is_a_post = is_on_post && (is_post(symbol) || symbol == art.at(0, art.left));
        if symbol == ' ' || symbol == '_' || arms(symbol).0 != 0 || is_a_post {
            return;
        }
        let row = ((y / art.height) as u32).min(self.size.rows() - 1);
        let cell = Cell::new(row, ((across / art.width) as u32).min(self.size.cols() - 1));
        let known = self
            .tallies
            .iter()
            .position(|it| it.text.starts_with(symbol));
        if self.is_filled(cell) || (known.is_none() && self.tallies.len() >= legend::MOST_SYMBOLS) {
            return;
        }
        let kind = known.unwrap_or_else(|| {
            self.tallies.push(Tally {
                text: symbol.into(),
                count: 0,
                on_border: 0,
            });
            self.tallies.len() - 1
        });
        // A mark may be written several times to fill its cell.
        if self
            .inside
            .last()
            .is_none_or(|last| last.kind != kind || last.cell != cell)
        {
            self.tallies[kind].count += 1;
            self.inside.push(CellSymbol { kind, cell, y, x });
        }
    }

    fn is_filled(&self, cell: Cell) -> bool {
        let art = &self.art;
        let y = cell.row as usize * art.height + art.height / 2;
        let x = art.left + cell.col as usize * art.width;
        let is_wall = |step| is_wall_character(art.at(y, x + step)) && art.at(y, x + step) != '*';
        art.width > 2 && (1..art.width).all(is_wall)
    }

    fn read(&self, legend: &Legend, context: &mut ReadContext<'t>) -> Outcome<'t> {
        let art = &self.art;
        let size = self.size;
        context.remarks.symbols = legend.symbols(&self.tallies);
        let mut unplaced =
            MazeWithoutEnds::of_thin_walls(size, |cell, side| art.has_wall(cell, side));
        for id in size.ids().filter(|&id| self.is_filled(size.cell(id))) {
            unplaced.maze.set_solid(id, true);
        }
        for &CellSymbol { kind, cell, y, x } in &self.inside {
            if let end @ (Role::Start | Role::Goal) = legend.roles[kind] {
                unplaced.mark(end, cell, context.options, || art.source(y, x))?;
            }
        }
        let mark = |end| {
            let kind = legend.roles.iter().position(|&role| role == end)?;
            self.tallies[kind].text.chars().next()
        };
        let mut start = mark(Role::Start);
        if legend.has_one_mark {
            unplaced.start_at_first_goal();
            start = mark(Role::Goal);
        }
        let stroke = |kind| {
            art.symbols
                .iter()
                .flatten()
                .copied()
                .find(|&it| arms(it).0 == kind)
        };
        let corner = art.at(0, art.left);
        // Some files put a dot in every cell.
        let floor = self
            .tallies
            .iter()
            .find(|it| it.count + 2 >= size.area().max(5));
        let style = ArtStyle {
            post: corner.is_ascii().then_some(corner),
            level: stroke(LEVEL).unwrap_or('_'),
            upright: stroke(UPRIGHT).unwrap_or('|'),
            width: art.width,
            height: art.height,
            start,
            goal: mark(Role::Goal),
            floor: floor.and_then(|it| it.text.chars().next()).unwrap_or(' '),
        };
        Ok((unplaced, Body::Art(style)))
    }
}
