//! Maps to search: made here in the manner of the Moving AI sets, or read from a folder.

use std::{fs, path::Path};

use mazescope::{Cell, Format, Generator, Kind, Maze, Recipe, Settings, Size, Solver};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub struct Map {
    pub name: String,
    pub maze: Maze,
    /// The contents of its `.map` file.
    file: Vec<u8>,
    /// Each a start and a goal.
    pub problems: Vec<[Cell; 2]>,
}

pub fn recipe(side: u64) -> Recipe {
    Recipe::new(Size::new(side, side).expect("within the limits"), 1)
}

fn is_open(maze: &Maze, cell: Cell) -> bool {
    maze.space(cell)
        .is_some_and(|space| space.kind != Kind::Wall)
}

/// The cost from a start to a goal, with diagonal moves.
pub fn diagonal_cost(maze: &mut Maze, [start, goal]: [Cell; 2], solver: Solver) -> Option<f64> {
    let mut settings = Settings::default();
    settings.diagonal = true;
    maze.set_start(start).ok()?;
    maze.set_goal(goal).ok()?;
    maze.search_with(solver, settings).ok()?.finish().cost()
}

impl Map {
    /// Writes the map into a folder, with its problems in `all.scen` and the first in `one.scen`.
    pub fn write_scenarios(&self, folder: &Path) {
        let mut maze = self.maze.clone();
        let size = format!("{} {}", maze.size().cols(), maze.size().rows());
        let line = |&ends: &[Cell; 2]| {
            let [start, goal] = ends.map(|cell| format!("{} {}", cell.col, cell.row));
            let optimum = diagonal_cost(&mut maze, ends, Solver::AStar).unwrap_or(0.0);
            format!("0 the.map {size} {start} {goal} {optimum:.5}\n")
        };
        let lines: Vec<String> = self.problems.iter().map(line).collect();
        let write = |name, bytes: &[u8]| fs::write(folder.join(name), bytes).expect("a new file");
        write("the.map", &self.file);
        for (name, lines) in [("all.scen", &lines[..]), ("one.scen", &lines[..1])] {
            write(name, format!("version 1\n{}", lines.concat()).as_bytes());
        }
    }

    /// Which cells are open, inside a ring of closed ones, and the length of a row of that.
    pub fn padded(&self) -> (Vec<bool>, u32) {
        let rows = self.maze.size().rows() + 2;
        let cols = self.maze.size().cols() + 2;
        let open = |index: u32| {
            is_open(
                &self.maze,
                Cell::new(
                    (index / cols).wrapping_sub(1),
                    (index % cols).wrapping_sub(1),
                ),
            )
        };
        ((0..rows * cols).map(open).collect(), cols)
    }
}

pub fn made_here() -> [Map; 3] {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut cave = recipe(512);
    cave.generator = Generator::Cave;
    let corridors = recipe(256)
        .generate()
        .to_text(Format::MovingAi)
        .parse()
        .expect("our own map");
    let scattered: String = (0..512 * 513)
        .map(|nth| {
            if nth % 513 == 512 {
                '\n'
            } else if dice.random_bool(0.2) {
                '#'
            } else {
                '.'
            }
        })
        .collect();
    let mazes = [
        ("corridors", corridors),
        ("cave", cave.generate()),
        ("scattered", scattered.parse().expect("our own map")),
    ];
    let with_problems = |(name, maze): (&str, Maze)| {
        let mut cell = || {
            std::iter::repeat_with(|| {
                Cell::new(dice.random_range(0..512), dice.random_range(0..512))
            })
            .find(|&cell| is_open(&maze, cell))
            .expect("an open cell")
        };
        Map {
            name: name.to_owned(),
            problems: (0..100).map(|_| [cell(), cell()]).collect(),
            file: maze.to_text(Format::MovingAi).into_bytes(),
            maze,
        }
    };
    mazes.map(with_problems)
}

/// At most 200 problems a map, evenly spread through its scenario file.
pub fn in_folder(folder: &Path) -> Vec<Map> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .expect("a folder")
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|end| end == "scen"))
        .collect();
    paths.sort();
    let read = |path: &std::path::PathBuf| {
        let map = path.with_extension("");
        let file = fs::read(&map).expect("a map beside the scenarios");
        let text = fs::read_to_string(path).expect("a scenario file");
        let problem = |line: &str| {
            let numbers: Vec<u32> = line
                .split_whitespace()
                .skip(4)
                .take(4)
                .map(|word| word.parse().expect("a coordinate"))
                .collect();
            [
                Cell::new(numbers[1], numbers[0]),
                Cell::new(numbers[3], numbers[2]),
            ]
        };
        Map {
            name: map
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            maze: Maze::from_bytes(&file).expect("a readable map"),
            file,
            problems: text
                .lines()
                .skip(1)
                .filter(|line| !line.is_empty())
                .step_by(text.lines().count().div_ceil(200))
                .map(problem)
                .collect(),
        }
    };
    paths.iter().map(read).collect()
}
