//! What a generator implements, and running it on each floor.

use super::{
    Generation, GeneratorInput,
    finishing::{self, Finishing},
    generation::AnyCarver,
    rng::SeededRng,
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{
        Container, Ending, Explain, Observer, Report, StepLog, Steps, Tally, WorkingMarks, drive,
    },
    maze::{CellId, Maze},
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
    /// Does what comes before the loop. It is called again for each further floor.
    fn begin(&mut self, _tools: &mut CarvingTools<'_, impl Report>) {}
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState;

    /// Prepares to run on a grid with every wall standing.
    fn run(self, input: GeneratorInput) -> Generation {
        self.run_on(Maze::walled_in(input.lattice(), &input.missing), input)
    }

    fn run_on(self, maze: Maze, input: GeneratorInput) -> Generation {
        let job = CarvingJob {
            carver: self,
            rng: SeededRng::new(input.seed),
            input,
            floor: 0,
            stage: Stage::Carving,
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
    floor: u32,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    Carving,
    /// The next step begins a floor.
    NextFloor,
    Finishing(Finishing),
}

impl<C: Carver> CarvingJob<C> {
    /// Ends the carving of a floor, or takes a step that is not one of the carver's own.
    #[cold]
    fn after_carving(&mut self, maze: &mut Maze, report: &mut impl Report) -> Option<Ending> {
        let mut tools = CarvingTools {
            maze,
            rng: &mut self.rng,
            report,
            floor: self.floor,
        };
        match &mut self.stage {
            Stage::Carving if self.floor + 1 < self.input.floors.count() => {
                self.floor += 1;
                self.stage = Stage::NextFloor;
            }
            Stage::Carving => {
                let first_line = self.carver.code().len();
                self.stage = Stage::Finishing(Finishing::new(&self.input, first_line, &mut tools));
            }
            Stage::NextFloor => {
                self.carver.begin(&mut tools);
                self.stage = Stage::Carving;
            }
            Stage::Finishing(finishing) => finishing.step(&self.input, &mut tools),
        }
        self.finishing()?.is_done().then_some(Ending::Carved)
    }

    fn finishing(&self) -> Option<&Finishing> {
        match &self.stage {
            Stage::Finishing(finishing) => Some(finishing),
            _ => None,
        }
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
            floor: self.job.floor,
        };
        self.job.carver.begin(&mut tools);
    }

    #[inline(always)]
    fn step(&mut self, report: &mut impl Report) -> Option<Ending> {
        if matches!(self.job.stage, Stage::Carving) {
            let mut tools = CarvingTools {
                maze: self.maze,
                rng: &mut self.job.rng,
                report,
                floor: self.job.floor,
            };
            if self.job.carver.step(&mut tools) == CarvingState::More {
                return None;
            }
        }
        self.job.after_carving(self.maze, report)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.job.carver.container().len()
    }
}

impl<C: Carver> Explain for CarvingJob<C> {
    fn code(&self) -> Vec<String> {
        let mut code = self.carver.code();
        code.extend(finishing::code(&self.input));
        code
    }

    fn narrate(&self, log: &StepLog) -> String {
        let words = self
            .finishing()
            .and_then(|finishing| finishing.narrate(log));
        words.unwrap_or_else(|| self.carver.narrate(log))
    }

    fn container(&self) -> &dyn Container {
        self.carver.container()
    }

    fn bytes(&self) -> usize {
        self.carver.bytes()
    }

    fn working_marks(&self) -> Option<WorkingMarks> {
        match self.finishing() {
            None => self.carver.working_marks(),
            Some(_) => None,
        }
    }

    fn set_of(&self, cell: CellId) -> Option<u32> {
        match self.finishing() {
            None => self.carver.set_of(cell),
            Some(_) => None,
        }
    }
}
