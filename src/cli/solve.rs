//! `mazescope solve`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    Exit,
    animation::{Animation, PaceArgs, fits_terminal},
    args::{self, MazeArgs, PictureArgs, ReadArgs, SettingsArgs},
    console, json,
    result::{Detail, write_result},
};
use crate::{
    algorithms::solve::{Outcome, Search, Settings, Solution, Solver, Terrain},
    format::{Doubt, Export, Form, Format, Sheet},
    maze::{Limit, Marks, Maze},
    picture::{Blocks, Shading, Solved, StillStyle, TextPicture},
    support::{files, memory, output},
};

/// Solve a maze with a stack, then with a queue, or with the solvers named
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  mazescope solve maze.txt
  mazescope solve maze.txt --solver stack --order NESW --pause
  mazescope solve maze.txt --json --trace
  mazescope solve --size 20x30 --seed 7 --solver queue -o key.svg")]
pub(super) struct Args {
    /// The maze, or - for standard input
    pub file: Option<PathBuf>,
    /// A solver to run; repeat it for several [default: stack, then queue]
    #[arg(long, value_name = "NAME", value_parser = args::solver_among(Solver::ALL))]
    pub solver: Vec<Solver>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub settings: SettingsArgs,
    #[command(flatten)]
    pub maze: MazeArgs,
    #[command(flatten)]
    pub read: ReadArgs,
}

#[derive(clap::Args, Default)]
pub(super) struct OutputArgs {
    /// Print one JSON object a solver
    #[arg(long, conflicts_with_all = ["steps", "pause"])]
    json: bool,
    /// Add the visited cells, in order, to the JSON
    #[arg(long, requires = "json")]
    trace: bool,
    /// Also write the solution to this file: text, or a picture if it ends in .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the path, but not the other cells that were visited
    #[arg(long, conflicts_with = "heat")]
    path_only: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    pace: PaceArgs,
}

impl OutputArgs {
    fn style(&self) -> StillStyle {
        let mut style = self.picture.style();
        if self.path_only {
            style.shading = Shading::None;
        }
        style
    }
}

/// A maze and what to do with it.
pub(super) struct SolveTask<'a> {
    pub maze: &'a Maze,
    pub form: Option<Form>,
    pub doubts: Vec<Doubt>,
    pub title: String,
    pub solvers: Vec<Solver>,
    pub settings: Settings,
    pub output: &'a OutputArgs,
}

pub(super) fn solvers_or_default(named: &[Solver]) -> Vec<Solver> {
    if named.is_empty() {
        vec![Solver::Stack, Solver::Queue]
    } else {
        named.to_vec()
    }
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    args.maze.refuse_beside(args.file.as_deref())?;
    let solvers = solvers_or_default(&args.solver);
    let settings = args.settings.for_solvers(&solvers)?;
    if let Some(path) = &args.output.output {
        Export::for_path(path)?;
    }
    let mut doubts = Vec::new();
    let (maze, form, title) = match &args.file {
        Some(file) => {
            let reading = args.read.read(file, Limit::CommandLine)?;
            doubts = reading.doubts;
            (reading.maze, Some(reading.form), files::shown(file))
        }
        None if args.maze.is_given() => {
            let blueprint = args.maze.announced_blueprint()?;
            let mut maze = args::generated(&blueprint)?;
            args.read.place_ends(&mut maze)?;
            (maze, None, blueprint.to_string())
        }
        None => anyhow::bail!(
            "name a maze file, - for standard input, or a maze to generate such as --size 10x20"
        ),
    };
    if let Some(path) = &args.output.output {
        output::check_writable(path)?;
    }
    SolveTask {
        maze: &maze,
        form,
        doubts,
        title,
        solvers,
        settings,
        output: &args.output,
    }
    .perform()
}

impl SolveTask<'_> {
    pub fn perform(&self) -> anyhow::Result<Exit> {
        let output = self.output;
        let grid = self.maze.grid();
        self.settings.check(grid)?;
        let terrain = Terrain::of(self.maze);
        for solver in &self.solvers {
            solver.suits(terrain)?;
        }
        output.pace.check(grid)?;
        let blocks = Blocks::of(self.maze);
        let file = output.output.as_deref();
        let file = file.filter(|path| !files::is_standard_stream(path));
        let is_drawn = self.maze.is_square() && !output.json;
        if !is_drawn && !output.json && file.is_none() {
            console::note_no_picture(grid);
        }
        if is_drawn {
            console::note_signs(self.maze);
        }
        let mut animation = if !is_drawn || (file.is_some() && !output.pace.is_given()) {
            None
        } else {
            Animation::open(output.pace, &blocks)?
        };
        // An animation in place has a screen of its own, so all of it comes before any result.
        if let Some(mut animation) = animation.take_if(|animation| animation.is_in_place()) {
            for &solver in &self.solvers {
                self.animate(&mut animation, solver, &blocks)?;
            }
        }

        let is_brief = console::is_terminal() && !fits_terminal(&blocks) && animation.is_none();
        let detail = if is_brief {
            Detail::Brief
        } else {
            self.full_detail()
        };
        let mut any_solved = false;
        let mut to_save = Vec::new();
        for (nth, &solver) in self.solvers.iter().enumerate() {
            if nth > 0 && !output.json {
                console::print(|out| writeln!(out))?;
            }
            if let Some(animation) = &mut animation {
                self.animate(animation, solver, &blocks)?;
            }
            let solution = self.solve(solver)?;
            any_solved |= solution.outcome() == Outcome::Solved;
            if output.json
                && let Outcome::GaveUp(reason) = solution.outcome()
            {
                console::note(&format!("{solver} gave up: {reason}"));
            }
            let solved = Solved { solver, solution };
            console::print(|out| self.write(&blocks, &solved, detail, out))?;
            if file.is_some() {
                to_save.push(solved);
            }
        }
        if let Some(path) = file {
            self.save(path, &blocks, &to_save)?;
        }
        Ok(Exit::done_if(any_solved))
    }

    fn search(&self, solver: Solver) -> anyhow::Result<Search<'_>> {
        Ok(self.maze.search_with(solver, self.settings)?)
    }

    fn solve(&self, solver: Solver) -> anyhow::Result<Solution> {
        memory::afford(self.maze.size().area() as u64)?;
        let mut search = self.search(solver)?;
        if self.output.trace {
            search = search.traced();
        }
        let bar = console::progress(&solver.heading(), self.maze.size().area());
        while !search.run().is_over() {
            search.advance(1 << 20);
            bar.set_position(search.run().tally().visited);
        }
        Ok(search.finish())
    }

    fn animate(
        &self,
        animation: &mut Animation,
        solver: Solver,
        blocks: &Blocks<'_>,
    ) -> anyhow::Result<()> {
        // A first run finds the number of steps, which sets the pace, and the path.
        let mut first_run = self.search(solver)?;
        first_run.advance(u64::MAX);
        let steps = first_run.run().tally().steps;
        let solution = first_run.finish();
        let stride = animation.pace(steps);
        let mut search = self.search(solver)?;
        while let Some(step) = search.next() {
            let taken = search.run().tally().steps;
            let lit = match solution.path() {
                Some(path) if taken == steps => Marks::of(self.maze.size(), path),
                _ => Marks::of(self.maze.size(), &[step.cell]),
            };
            let picture = TextPicture {
                blocks,
                tracks: Some(search.tracks()),
                lit: Some(&lit),
            };
            let title = format!("{}, step {taken}", solver.heading());
            animation.show(&title, &picture, &step.narration)?;
            search.advance((stride - 1).min((steps - taken).saturating_sub(1)));
        }
        animation.hold();
        Ok(())
    }

    fn full_detail(&self) -> Detail {
        if self.form == Some(Form::Text(Format::Digits)) && self.maze.is_plain() {
            Detail::WithDigits
        } else {
            Detail::Full
        }
    }

    /// Writes one solver's result, as JSON or as text.
    fn write(
        &self,
        blocks: &Blocks<'_>,
        Solved { solver, solution }: &Solved,
        detail: Detail,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.output.json {
            return json::write_solution(self.maze, &self.doubts, *solver, solution, out);
        }
        writeln!(out, "{}", solver.heading())?;
        if detail != Detail::Brief && self.maze.is_square() {
            let picture = |lit| TextPicture {
                blocks,
                tracks: Some(solution.tracks()),
                lit,
            };
            if self.output.path_only {
                let path = solution.path().map(|it| Marks::of(self.maze.size(), it));
                picture(path.as_ref()).write_lit(out)?;
            } else {
                picture(None).write(out)?;
            }
        }
        write_result(blocks, solution, detail, out)
    }

    fn save(&self, path: &Path, blocks: &Blocks<'_>, solutions: &[Solved]) -> anyhow::Result<()> {
        if let Some(picture @ (Export::Png | Export::Svg)) = Export::for_path(path)? {
            let sheet = Sheet {
                maze: self.maze,
                solutions,
                title: &self.title,
                style: self.output.style(),
            };
            return output::write(path, |out| picture.write(&sheet, out)).map(drop);
        }
        output::write(path, |out| {
            for (nth, solved) in solutions.iter().enumerate() {
                if nth > 0 && !self.output.json {
                    writeln!(out)?;
                }
                self.write(blocks, solved, self.full_detail(), out)?;
            }
            Ok(())
        })
    }
}
