//! Grids in which each symbol is a cell.

mod layout;
mod link_guesses;
mod plan;
mod refusal;
mod spelling;

use super::{
    DoubtTopic, Fault, Form, Format, LinkRule, ReadContext, ReadOptions,
    contest::Contest,
    context::Remarks,
    doubt::flag,
    legend::{self, Legend, Tally},
    links::MarkedCells,
    penalty::{self, Penalty},
    proposal::{Outcome, Proposal},
    source::Source,
    symbols::{Family, Role, Symbol, spoken},
    table::{BLANK_CODE, Split},
    template::Body,
    unplaced::MazeWithoutEnds,
};
use crate::maze::{Cell, Maze, grid::Lattice};
use layout::Layout;
use plan::Plan;
use spelling::spelling;

/// Proposes each table without links, and then with each likely kind of link.
pub(super) async fn propose<'t>(source: &Source<'t>, contest: &mut Contest<'t>) {
    let options = contest.context.options;
    for plan in Plan::all_for(source, options) {
        propose_plan(&plan, contest).await;
    }
}

/// Proposes a plan once for each likely legend, with its digits as costs if they seem so.
async fn propose_plan<'t>(plan: &Plan<'_, 't>, contest: &mut Contest<'t>) {
    let table = plan.table;
    let form = Form::Text(match table.family {
        Family::Digits => Format::Digits,
        Family::Characters => Format::Stars,
    });
    let proposal = |outcome| Proposal::new(form, table.span.clone(), outcome);
    let mut extra = plan.penalty;
    if table.width() == 2 && table.split != Split::Packed {
        extra += penalty::TWO_COLUMNS;
    }
    let mut assumed = plan.options(contest.context.options);
    if let Some(objection) = refusal::objection(table, &assumed) {
        if !plan.reports_faults {
            return;
        }
        contest.context.remarks.symbols = refusal::usual_symbols(table);
        contest.enter(proposal(Err(objection.fault))).await;
        if !objection.has_remedy {
            return;
        }
        // These lose to the refusal, and their flags become its advice.
        extra += penalty::FAULT + 1;
    }
    let tallies: Vec<Tally> = table
        .tallies
        .iter()
        .map(|(_, tally)| tally.clone())
        .collect();
    let as_costs = ReadOptions {
        costs: true,
        ..ReadOptions::default()
    };
    let has_costs = refusal::seem_costs(table, &assumed);
    assumed.costs |= has_costs;
    let legends = legend::likely(
        &tallies,
        true,
        &table.span,
        &ReadContext::new(&assumed, contest.context.text),
    );
    let legends = match legends {
        Ok(legends) => legends,
        Err(fault) => return contest.enter(proposal(Err(fault))).await,
    };
    for legend in legends {
        let mut penalty = legend.penalty + extra;
        if !contest.is_open_to(penalty) {
            break;
        }
        let context = &mut contest.context;
        context.remarks.symbols = legend.symbols(&tallies);
        question(plan, has_costs, context);
        let outcome = read(plan, &legend, &mut penalty, context).await;
        if !plan.stands_by(&outcome, &legend) {
            context.remarks = Remarks::default();
            continue;
        }
        let mut proposal = proposal(outcome);
        if has_costs {
            penalty += penalty::COSTS;
            proposal = proposal.assuming("the digits for costs", as_costs.clone());
        }
        if let Some((words, flags)) = plan.assumption() {
            proposal = proposal.assuming(words, flags);
        }
        contest.enter(proposal.costing(penalty)).await;
    }
}

/// Raises the doubts that no rival stands for.
fn question(plan: &Plan<'_, '_>, has_costs: bool, context: &mut ReadContext<'_>) {
    if plan.table.has_rival {
        context.doubt_other_arrays();
    }
    if has_costs {
        context.doubt(
            DoubtTopic::Symbols,
            "took the digits for costs",
            "`--costs` says so",
        );
    }
    let is_pair = |it: &&Symbol| {
        let is_unknown = !legend::is_known(&it.text) && !context.options.names(&it.text);
        let has_rival = plan.rival_marks.contains(&it.text);
        let is_settled = context.options.links == Some(LinkRule::NoLinks);
        it.count == 2 && it.role == Some(Role::Open) && is_unknown && !has_rival && !is_settled
    };
    if let Some(pair) = context.remarks.symbols.iter().find(is_pair) {
        let guess = format!(
            "took {} for an open cell, although a pair may be a teleporter",
            spoken(&pair.text)
        );
        let remedy = format!("`{}` says so", flag("open", &pair.text));
        context.doubt(DoubtTopic::Symbols, guess, remedy);
    }
    let symbols = &context.remarks.symbols;
    let is_wall = |text| {
        symbols
            .iter()
            .any(|it| it.text == text && it.role == Some(Role::Wall) && it.count > 4)
    };
    if ["+", "-", "|"].into_iter().all(is_wall) && context.options.wall.is_empty() {
        let guess = "took each character for a cell, since the walls do not line up as line art";
        context.doubt(DoubtTopic::Grid, guess, "`--wall '+-|'` says so");
    }
}

async fn read<'t>(
    plan: &Plan<'_, 't>,
    legend: &Legend,
    penalty: &mut Penalty,
    context: &mut ReadContext<'t>,
) -> Outcome<'t> {
    let table = plan.table;
    let mut roles = [Role::Open; 256];
    for ((code, _), &role) in table.tallies.iter().zip(&legend.roles) {
        roles[usize::from(*code)] = role;
    }
    let layout = Layout::of(table, &roles, context)?;
    *penalty += layout.penalty;
    let floors = plan.floor_count();
    let floor = context.size(
        (layout.rows.len() / floors) as u64,
        layout.width as u64,
        None,
    )?;
    let lattice = context.stacked(Lattice::squares(floor), floors as u32, None)?;
    let size = lattice.size;
    let mut unplaced = MazeWithoutEnds::new(Maze::open_floors(lattice));
    let mut marked = MarkedCells::new();
    for (row, line) in (0..).zip(&layout.rows) {
        context.budget.spend(layout.width).await;
        let codes = line.codes.get(layout.indent..).unwrap_or_default();
        for col in 0..layout.width {
            let cell = Cell::new(row, col as u32);
            let source = || table.source_of(line, col + layout.indent);
            let role = match codes.get(col) {
                Some(&BLANK_CODE) if !layout.blanks_are_cells => {
                    let expected = table.family.expected();
                    return Err(Fault::at(
                        source(),
                        format!("cell {} of this row is empty; expected {expected}", col + 1),
                    ));
                }
                Some(&code) => roles[usize::from(code)],
                None if col >= layout.walled_from => Role::Wall,
                None => roles[usize::from(BLANK_CODE)],
            };
            match role {
                Role::Wall => unplaced.maze.set_solid(size.id(cell), true),
                Role::Cost(cost) => unplaced.maze.set_cost(size.id(cell), cost),
                Role::Start | Role::Goal => unplaced.mark(role, cell, context.options, source)?,
                Role::Link => {
                    let symbol = table
                        .alphabet
                        .text(codes.get(col).copied().unwrap_or(BLANK_CODE));
                    marked.insert(size.id(cell), symbol.to_owned());
                }
                Role::Open => {}
            }
        }
    }
    unplaced.maze.drop_unit_costs();
    unplaced.row_lengths = layout.lengths;
    plan.add_links(&mut unplaced.maze, &marked, context)?;
    let mut spelling = spelling(table, legend, context);
    spelling.links = plan.link_spelling(legend, context);
    if legend.has_one_mark {
        unplaced.start_at_first_goal();
        spelling.start.clone_from(&spelling.goal);
    }
    Ok((unplaced, Body::cells(table.spacing.clone(), spelling)))
}
