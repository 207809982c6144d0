//! What a generator implements, and the loops and mud that follow its carving.

use super::{
    Generation, GeneratorInput, generation::AnyCarver, loops::Loops, mud, rng::SeededRng,
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{
        Container, Ending, Explain, Observer, Report, StepLog, Steps, Tally, WorkingMarks, drive,
    },
    maze::{CellId, Maze, Origin},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CarvingState {
    More,
    Done,
}

impl CarvingState {
    #[inline]
    pub fn done_if(done: bool) -> Self {
        if done { Self::Done } else { Self::More }
    }
}

pub(super) trait Carver: Explain + Clone + Send + Sync + 'static {
    fn begin(&mut self, _tools: &mut CarvingTools<'_, impl Report>) {}
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState;

    /// Prepares to run on a grid with every wall standing.
    fn run(self, input: GeneratorInput) -> Generation {
        self.run_on(Maze::walled_in(input.lattice(), &input.missing), input)
    }

    fn run_on(self, maze: Maze, input: GeneratorInput) -> Generation {
        let job = CarvingJob {
            loops_line: self.code().len(),
            carver: self,
            rng: SeededRng::new(input.seed),
            input,
            loops: None,
        };
        Generation::new(maze.corner_to_corner(), Box::new(job))
    }
}

/// A carver, and what is done to the maze after it.
#[derive(Clone)]
struct CarvingJob<C> {
    carver: C,
    rng: SeededRng,
    input: GeneratorInput,
    /// Set once the carver is done.
    loops: Option<Loops>,
    loops_line: usize,
}

impl<C: Carver> CarvingJob<C> {
    /// A step after the carving: opens one dead end, and after the last adds the mud and the ends.
    #[cold]
    fn add_loop(&mut self, maze: &mut Maze, report: &mut impl Report) -> Option<Ending> {
        let rng = &mut self.rng;
        match &mut self.loops {
            None => self.loops = Some(Loops::new(maze, rng, self.input.loops)),
            Some(loops) => {
                report.ran(self.loops_line);
                loops.open_one(&mut CarvingTools { maze, rng, report });
            }
        }
        if !self.loops.as_ref().is_some_and(Loops::is_done) {
            return None;
        }
        mud::scatter(maze, &self.input);
        self.input.ends.place(maze);
        maze.set_origin(Origin::Generated {
            options: self.input.options.clone(),
        });
        Some(Ending::Carved)
    }
}

impl<C: Carver> AnyCarver for CarvingJob<C> {
    fn advance(&mut self, maze: &mut Maze, steps: u64, tally: &mut Tally, observer: Observer<'_>) {
        drive(Carving { job: self, maze }, steps, tally, observer);
    }

    fn boxed(&self) -> Box<dyn AnyCarver> {
        Box::new(self.clone())
    }
}

struct Carving<'a, C> {
    job: &'a mut CarvingJob<C>,
    maze: &'a mut Maze,
}

impl<C: Carver> Steps for Carving<'_, C> {
    fn begin(&mut self, report: &mut impl Report) {
        let mut tools = CarvingTools {
            maze: self.maze,
            rng: &mut self.job.rng,
            report,
        };
        self.job.carver.begin(&mut tools);
    }

    #[inline(always)]
    fn step(&mut self, report: &mut impl Report) -> Option<Ending> {
        if self.job.loops.is_none() {
            let mut tools = CarvingTools {
                maze: self.maze,
                rng: &mut self.job.rng,
                report,
            };
            if self.job.carver.step(&mut tools) == CarvingState::More {
                return None;
            }
        }
        self.job.add_loop(self.maze, report)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.job.carver.container().len()
    }
}

impl<C: Carver> Explain for CarvingJob<C> {
    fn code(&self) -> Vec<String> {
        let mut code = self.carver.code();
        if self.input.loops > 0 {
            let percent = self.input.loops.min(100);
            code.push(format!("open {percent} % of the dead ends"));
        }
        code
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(self.loops_line) {
            format!("{} was a dead end. Opened {}.", log.here(), log.wall())
        } else {
            self.carver.narrate(log)
        }
    }

    fn container(&self) -> &dyn Container {
        self.carver.container()
    }

    fn bytes(&self) -> usize {
        self.carver.bytes()
    }

    fn working_marks(&self) -> Option<WorkingMarks> {
        match self.loops {
            None => self.carver.working_marks(),
            Some(_) => None,
        }
    }

    fn set_of(&self, cell: CellId) -> Option<u32> {
        match self.loops {
            None => self.carver.set_of(cell),
            Some(_) => None,
        }
    }
}
