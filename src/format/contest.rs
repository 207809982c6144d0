//! The one place where proposals are scored.

use std::ops::Range;

use super::{
    DoubtTopic, Fault, Form, Format, ReadContext, ReadError,
    dialect::Dialect,
    ends::{self, EndSource, NamedEnds},
    json::Node,
    leftover::Leftover,
    micromouse,
    penalty::{self, Penalty},
    proposal::{Assumption, Proposal},
    reading::Reading,
    shape,
    stated::Stated,
    template::Body,
    unplaced::MazeWithoutEnds,
};

/// A proposal that has been scored.
pub(super) struct Entry {
    pub form: Form,
    pub penalty: Penalty,
    pub assumption: Option<Assumption>,
    pub outcome: Result<Reading, ReadError>,
}

pub(super) struct Contest<'t> {
    pub context: ReadContext<'t>,
    json: Option<Node<'t>>,
    /// What holds for every reading, such as that row numbers were ignored.
    common_notes: Vec<String>,
    entries: Vec<Entry>,
}

impl<'t> Contest<'t> {
    pub fn new(mut context: ReadContext<'t>, json: Option<Node<'t>>) -> Self {
        Self {
            common_notes: std::mem::take(&mut context.remarks.notes),
            context,
            json,
            entries: Vec::new(),
        }
    }

    /// Whether a proposal with this penalty could still win or come close. Scoring only adds to a
    /// penalty, so a reader need not build a maze that could not.
    pub fn is_open_to(&self, penalty: Penalty) -> bool {
        let mut mazes = self.entries.iter().filter(|entry| entry.outcome.is_ok());
        mazes.all(|entry| penalty < entry.penalty + penalty::CLOSE)
    }

    /// Scores a proposal. The context's remarks are about it, and are cleared for the next.
    pub async fn enter(&mut self, proposal: Proposal<'t>) {
        let Proposal {
            form,
            span,
            outcome,
            mut penalty,
            assumption,
        } = proposal;
        let text = self.context.text;
        let mut outcome = match outcome {
            Ok((unplaced, body)) => {
                self.complete(form, &span, unplaced, body, &mut penalty)
                    .await
            }
            Err(fault) => {
                penalty += penalty::FAULT;
                Err(fault)
            }
        };
        if self.json.is_none() {
            let leftover = Leftover::round(&span, &self.context);
            if penalty >= penalty::POOR && self.context.remarks.doubts.is_empty() {
                let guess = "took it for a maze, although it looks little like one";
                self.context
                    .doubt(DoubtTopic::Walls, guess, "check its symbols and its ends");
            }
            penalty += leftover.penalty();
            if let Ok(reading) = &outcome
                && let Err(fault) = leftover.report(reading.maze.size(), &mut self.context)
            {
                outcome = Err(fault);
            }
        }
        let remarks = std::mem::take(&mut self.context.remarks);
        let outcome = match outcome {
            Ok(reading) => Ok(Reading {
                notes: [self.common_notes.clone(), remarks.notes].concat(),
                doubts: remarks.doubts,
                symbols: remarks.symbols,
                ..reading
            }),
            Err(fault) => Err(fault.locate(text).with_symbols(remarks.symbols)),
        };
        self.entries.push(Entry {
            form,
            penalty,
            assumption,
            outcome,
        });
    }

    /// Reads what the file says round a maze, and places the ends. It adds to `penalty` as it goes.
    async fn complete(
        &mut self,
        form: Form,
        span: &Range<usize>,
        mut unplaced: MazeWithoutEnds,
        body: Body,
        penalty: &mut Penalty,
    ) -> Result<Reading, Fault<'t>> {
        let context = &mut self.context;
        let options = context.options;
        let mut stated = match self.json {
            Some(root) if form != Form::Graph => Stated::in_json(root, span, context),
            _ => {
                let follows_header = form == Form::Text(Format::Walls) || body.is_one_line();
                Stated::in_text(span, follows_header, context)
            }
        };
        *penalty += stated.take_size(unplaced.maze.lattice().one_floor().size, context);
        if unplaced.maze.lattice().has_floors() {
            stated.forget_cells();
        }
        let ways = match stated.ends(&unplaced, context) {
            Ok(ways) if ways.is_empty() => {
                micromouse::recognise(&mut unplaced, context);
                NamedEnds::marked(&unplaced)
            }
            Ok(ways) => ways,
            Err(fault) => {
                *penalty += penalty::FAULT;
                return Err(fault);
            }
        };

        // The file is scored without --start and --goal, so that a slip in them changes no wall.
        let unaided = ends::choices(&unplaced, &ways, &options.without_ends());
        let has_sure_walls = unplaced.gaps.is_some()
            || unplaced.goals_are_settled
            || form == Form::Text(Format::MovingAi);
        match unaided.as_deref() {
            Ok([best, ..]) if has_sure_walls => *penalty += best.penalty.min(penalty::BACKWARDS),
            Ok([best, ..]) => {
                *penalty += best.penalty + shape::penalty_of(&unplaced.maze, best).await
            }
            _ => *penalty += penalty::FAULT,
        }
        let choices = ends::choices(&unplaced, &ways, options);
        let choices = choices.inspect_err(|_| *penalty += penalty::CLOSE)?;
        let best = &choices[0];
        best.report(&choices, &unplaced, context);
        if best.sources.goal == EndSource::Corners
            && matches!(form, Form::Bitmask | Form::CellObjects)
        {
            let last = unplaced.maze.size().cell(unplaced.maze.size().last());
            let remedy = format!("`--start 0,0 --goal {},{}` says so", last.row, last.col);
            context.doubt(
                DoubtTopic::Ends,
                "the corners are only a guess at the ends",
                remedy,
            );
        }
        let open_sides = unplaced.open_sides;
        let mut maze = unplaced.maze;
        maze.place_ends(best.start, best.goals.clone());
        Ok(Reading {
            dialect: Dialect::of(body, span, &maze, best.sources, &open_sides, context),
            maze,
            form,
            ends: best.sources,
            notes: Vec::new(),
            doubts: Vec::new(),
            symbols: Vec::new(),
            stated_size: context.remarks.stated_size,
        })
    }

    /// The entries, the best first. A tie goes to the earlier reader.
    pub fn ranking(mut self) -> Vec<Entry> {
        self.entries.sort_by_key(|entry| entry.penalty);
        self.entries
    }
}
