//! What follows the carving, a step at a time: stairs and tunnels, loops, portals, mud and the ends.

use std::sync::Arc;

use super::{
    GeneratorInput, linking::LinkPlan, loops::Loops, mud, portals, rng::SeededRng,
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{Report, StepLog},
    maze::{Link, LinkKind, Origin},
};

/// The stages, in order. Each counts what it has done, and checkpoints share what is to be done.
#[derive(Clone)]
enum Stage {
    Linking(Arc<LinkPlan>, usize),
    Walling(Arc<LinkPlan>, usize),
    Loops(Loops),
    Portals(Arc<Vec<Link>>, usize),
    Done,
}

/// A line of pseudocode that comes after the carver's own.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Stairs,
    Tunnels,
    Walls,
    Loops,
    Portals,
}

impl Line {
    /// The lines that this input needs.
    fn all_for(input: &GeneratorInput) -> impl Iterator<Item = Self> {
        let has_floors = input.lattice().has_floors();
        let lines = [
            (Self::Stairs, has_floors),
            (Self::Tunnels, input.weave > 0),
            (Self::Walls, has_floors || input.weave > 0),
            (Self::Loops, input.loops > 0),
            (Self::Portals, input.portals > 0),
        ];
        lines
            .into_iter()
            .filter_map(|(line, is_needed)| is_needed.then_some(line))
    }

    fn text(self, input: &GeneratorInput) -> String {
        match self {
            Self::Stairs => "carve each floor; add stairs".to_owned(),
            Self::Tunnels => "tunnel under some corridors".to_owned(),
            Self::Walls => "wall up the loops they made".to_owned(),
            Self::Loops => format!("open {} % of the dead ends", input.loops.min(100)),
            Self::Portals => "join some cells by portals".to_owned(),
        }
    }
}

/// The lines that follow the carver's pseudocode.
pub(super) fn code(input: &GeneratorInput) -> impl Iterator<Item = String> {
    Line::all_for(input).map(|line| line.text(input))
}

#[derive(Clone)]
pub(super) struct Finishing {
    stage: Stage,
    /// The number of its first line of pseudocode.
    first_line: usize,
    /// Links have a random generator of their own, so adding portals changes no wall.
    link_rng: SeededRng,
    /// What the latest step did, if it has taken one.
    latest: Option<Line>,
    latest_link: Option<Link>,
}

impl Finishing {
    pub fn new(
        input: &GeneratorInput,
        first_line: usize,
        tools: &mut CarvingTools<'_, impl Report>,
    ) -> Self {
        let mut link_rng = SeededRng::new(input.seed.rotate_left(32) ^ 0x6c69_6e6b);
        let plan = LinkPlan::new(tools.maze, input.weave, &mut link_rng);
        let mut finishing = Self {
            stage: Stage::Linking(Arc::new(plan), 0),
            first_line,
            link_rng,
            latest: None,
            latest_link: None,
        };
        finishing.pass_finished_stages(input, tools);
        finishing
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    pub fn step(&mut self, input: &GeneratorInput, tools: &mut CarvingTools<'_, impl Report>) {
        let mut link = None;
        let line = match &mut self.stage {
            Stage::Linking(plan, done) => {
                link = next_of(&plan.links, done);
                match link.map(|link| link.kind) {
                    Some(LinkKind::Stairs) => Line::Stairs,
                    _ => Line::Tunnels,
                }
            }
            Stage::Walling(..) => Line::Walls,
            Stage::Loops(_) => Line::Loops,
            Stage::Portals(portals, done) => {
                link = next_of(portals, done);
                Line::Portals
            }
            Stage::Done => return,
        };
        let earlier_lines = Line::all_for(input).take_while(|&each| each != line);
        tools.report.ran(self.first_line + earlier_lines.count());
        match &mut self.stage {
            Stage::Walling(plan, done) => {
                if let Some((cell, side)) = next_of(&plan.walls, done) {
                    tools.maze.set_wall(cell, side, true);
                    tools
                        .report
                        .worked_on_wall(cell, tools.maze.toward(cell, side));
                    tools.report.at(cell);
                }
            }
            Stage::Loops(loops) => loops.open_one(tools),
            _ => {}
        }
        // Only links that fit were chosen.
        if let Some(link) = link.filter(|&link| tools.maze.add_link(link).is_ok()) {
            tools.report.at(link.to);
        }
        self.latest = Some(line);
        self.latest_link = link;
        self.pass_finished_stages(input, tools);
    }

    /// Goes on to the first stage that has work left. After the last it adds the mud and the ends.
    fn pass_finished_stages(
        &mut self,
        input: &GeneratorInput,
        tools: &mut CarvingTools<'_, impl Report>,
    ) {
        let maze = &mut *tools.maze;
        loop {
            self.stage = match &self.stage {
                Stage::Linking(plan, done) if *done == plan.links.len() => {
                    Stage::Walling(plan.clone(), 0)
                }
                Stage::Walling(plan, done) if *done == plan.walls.len() => {
                    Stage::Loops(Loops::new(maze, tools.rng, input.loops))
                }
                Stage::Loops(loops) if loops.is_done() => {
                    let portals = portals::choose(maze, input.portals, &mut self.link_rng);
                    Stage::Portals(Arc::new(portals), 0)
                }
                Stage::Portals(portals, done) if *done == portals.len() => {
                    mud::scatter(maze, input);
                    input.ends.place(maze);
                    maze.set_origin(Origin::Generated {
                        options: input.options.clone(),
                    });
                    Stage::Done
                }
                _ => return,
            };
        }
    }

    /// Says what the latest step did, unless that was still the carver's.
    pub fn narrate(&self, log: &StepLog) -> Option<String> {
        if let Some(Link { from, to, kind }) = self.latest_link {
            return Some(format!(
                "Joined {} and {} by {kind}.",
                log.cell(from),
                log.cell(to)
            ));
        }
        Some(match self.latest? {
            Line::Walls => format!("The links made a loop. Built {}.", log.wall()),
            _ => format!("{} was a dead end. Opened {}.", log.here(), log.wall()),
        })
    }
}

/// The first item that is not `done`, which it then counts.
fn next_of<T: Copy>(items: &[T], done: &mut usize) -> Option<T> {
    let item = items.get(*done).copied()?;
    *done += 1;
    Some(item)
}
