//! The mazes of one test. They are the same on every run.

use std::collections::HashSet;

use super::{
    SampleFile, TestPlan, random,
    report::GroupKind,
    sample_shape::{SampleShape, TestMaze},
    traps,
};
use crate::{
    algorithms::generate::SeededRng,
    format::{ReadOptions, has_same_ends, read_back},
    marking::check::{is_solvable_diagonally, shortest_path},
    maze::{Cell, Maze, Size},
};

/// No maze but the sample has a longer side, unless a size is asked for.
const LONGEST_SIDE: u32 = 40;

/// Layouts of one row, of one column, and not square.
const ODD_SHAPES: [[u32; 2]; 8] = [
    [1, 2],
    [2, 1],
    [1, 5],
    [5, 1],
    [2, 2],
    [3, 3],
    [3, 5],
    [5, 3],
];

#[derive(Clone)]
pub(super) struct TestCase {
    pub group: GroupKind,
    pub test_maze: TestMaze,
}

#[derive(Clone)]
pub(crate) struct Suite {
    pub(super) sample: SampleFile,
    pub(super) plan: TestPlan,
    pub(super) shape: SampleShape,
    /// The sample comes first, and the sizes that count before the others.
    pub(super) cases: Vec<TestCase>,
    /// The size of the layouts that stand for the sample's.
    pub(super) usual_size: Size,
    /// Whether the program searches from the end that we take for the goal.
    are_ends_swapped: bool,
}

impl Suite {
    /// The error says why no maze can be made like the sample.
    pub fn new(sample: SampleFile, plan: TestPlan) -> Result<Self, String> {
        let shape = SampleShape::of(&sample).map_err(|error| error.to_string())?;
        let unfit = |size: Size| format!("no maze of {size} can be written like the sample");
        let mut sizes = Vec::new();
        for &size in &plan.sizes {
            sizes.push(shape.layout_size(size).ok_or_else(|| unfit(size))?);
        }
        let written = sample.reading.maze.size();
        let capped = |most: u32| {
            let side = |length: u32| length.min(most).into();
            shape.layout_size(Size::new(side(written.rows()), side(written.cols())).ok()?)
        };
        let usual_size = sizes.first().copied();
        let usual_size = usual_size
            .or(capped(LONGEST_SIDE))
            .or(capped(LONGEST_SIDE - 1));
        let mut suite = Self {
            usual_size: usual_size.ok_or_else(|| unfit(written))?,
            cases: Vec::new(),
            sample,
            plan,
            shape,
            are_ends_swapped: false,
        };
        suite.cases = suite.cases_for(sizes);
        Ok(suite)
    }

    /// The same files, with the start taken for the goal.
    pub(super) fn with_ends_swapped(&self) -> Self {
        let mut swapped = self.clone();
        swapped.are_ends_swapped = true;
        for case in &mut swapped.cases {
            swap_ends(&mut case.test_maze.maze);
        }
        swapped
    }

    /// The mazes of the sizes that count, with only a few random ones.
    pub(super) fn shortened_to(&self, random_mazes: usize) -> Self {
        let mut short = self.clone();
        let mut random = 0;
        short.cases.retain(|case| {
            random += usize::from(case.group == GroupKind::Random);
            self.counts(&case.test_maze)
                && (case.group != GroupKind::Random || random <= random_mazes)
        });
        short
    }

    /// A suite that makes mazes with no border, for shrinking, if the sample's form allows that.
    pub(super) fn without_border(&self) -> Option<Self> {
        Some(Self {
            shape: self.shape.without_border()?,
            ..self.clone()
        })
    }

    /// Whether a maze's file, read as the sample was, has the ends that were meant.
    pub(super) fn is_read_back(&self, test_maze: &TestMaze) -> bool {
        let options = ReadOptions {
            from: Some(self.sample.reading.form),
            ..self.sample.options.without_ends()
        };
        let again = read_back(&test_maze.text, &options, &test_maze.maze);
        again.is_ok_and(|it| has_same_ends(&it, &test_maze.maze))
    }

    /// Whether no sizes were given, so that it is not known what the program may assume.
    pub(super) fn tries_other_sizes(&self) -> bool {
        self.plan.sizes.is_empty()
    }

    /// Whether the sample is so large that smaller mazes stand for it.
    pub(super) fn has_stand_in(&self) -> bool {
        let written = self.sample.reading.maze.size();
        self.tries_other_sizes() && self.shape.layout_size(written) != Some(self.usual_size)
    }

    pub fn len(&self) -> usize {
        self.cases.len()
    }

    /// A few mazes for a first experiment: the sample, and others like it with and without a path.
    pub(super) fn first_trials(&self) -> Vec<&TestMaze> {
        let sample = &self.sample.reading.maze;
        let mut cases = Vec::from_iter(self.cases.iter().filter(|it| self.counts(&it.test_maze)));
        cases.sort_by_key(|it| {
            let is_random = matches!(it.group, GroupKind::Sample | GroupKind::Random);
            (!has_same_ends(&it.test_maze.maze, sample), !is_random)
        });
        let mazes = cases.into_iter().map(|it| &it.test_maze);
        let solvable = mazes.clone().filter(|it| it.is_solvable()).take(4);
        solvable
            .chain(mazes.filter(|it| !it.is_solvable()).take(1))
            .collect()
    }

    fn cases_for(&self, mut sizes: Vec<Size>) -> Vec<TestCase> {
        let mut rng = SeededRng::new(self.plan.seed);
        let tries_others = sizes.is_empty();
        if tries_others {
            sizes.push(self.usual_size);
        }
        let mut layouts: Vec<(GroupKind, Maze)> = Vec::new();
        for &size in &sizes {
            let traps = traps::all(&self.shape, size).into_iter();
            layouts.extend(traps.map(|trap| (trap.theme, trap.layout)));
        }
        let elsewhere = if tries_others {
            self.plan.random_mazes / 4
        } else {
            0
        };
        for &size in sizes
            .iter()
            .cycle()
            .take(self.plan.random_mazes - elsewhere)
        {
            layouts.extend(
                random::layout(&self.shape, size, &mut rng).map(|it| (GroupKind::Random, it)),
            );
        }
        if tries_others {
            let telling = self.with_telling_ends(elsewhere, &mut rng);
            layouts.extend(telling.into_iter().map(|it| (GroupKind::Random, it)));
            layouts.extend(
                self.larger(&mut rng)
                    .into_iter()
                    .map(|it| (GroupKind::Sizes, it)),
            );
            layouts.extend(
                self.other_sizes(elsewhere, &mut rng)
                    .map(|it| (GroupKind::Sizes, it)),
            );
        }

        let sample = TestMaze {
            layout: None,
            maze: self.sample.reading.maze.clone(),
            text: self.sample.bytes.clone(),
        };
        let counts = self.plan.sizes.is_empty() || self.plan.sizes.contains(&sample.maze.size());
        let sample = counts.then_some((GroupKind::Sample, sample));
        let designed = layouts
            .into_iter()
            .filter_map(|(theme, it)| Some((theme, self.test_maze(it)?)));
        // A random layout of another size may happen to have the sample's.
        let designed = designed.map(|(theme, test_maze)| match theme {
            GroupKind::Sizes if self.counts(&test_maze) => (GroupKind::Random, test_maze),
            _ => (theme, test_maze),
        });
        let mut seen = HashSet::new();
        sample
            .into_iter()
            .chain(designed)
            .filter(|(theme, test_maze)| {
                theme.suits(&test_maze.maze) && seen.insert(test_maze.text.clone())
            })
            .map(|(theme, test_maze)| TestCase {
                group: theme,
                test_maze,
            })
            .collect()
    }

    /// Random layouts that tell why a program fails when the ends move. Most have the sample's own
    /// ends. The rest have theirs on the diagonal, where it does no harm to mix up row and column.
    fn with_telling_ends(&self, count: usize, rng: &mut SeededRng) -> Vec<Maze> {
        let side = self.usual_size.rows().min(self.usual_size.cols());
        let mut layouts = Vec::new();
        for nth in 0..count {
            let mut ends = self.shape.sample_ends;
            if nth % 5 >= 3 {
                ends = [rng.below(side), rng.below(side)].map(|line| Cell::new(line, line));
            }
            layouts.extend(random::layout_between(
                &self.shape,
                self.usual_size,
                ends,
                rng,
            ));
        }
        layouts
    }

    /// Layouts with two-digit rows and columns, and larger than the sample. The easiest is first.
    fn larger(&self, rng: &mut SeededRng) -> Vec<Maze> {
        const SHORTEST_SIDE: u32 = 13;
        let usual_size = self.usual_size;
        let lacking = SHORTEST_SIDE.saturating_sub(usual_size.rows().min(usual_size.cols()));
        let growth = lacking.next_multiple_of(2).max(2);
        let Ok(size) = Size::new(
            (usual_size.rows() + growth).into(),
            (usual_size.cols() + growth).into(),
        ) else {
            return Vec::new();
        };
        let [_, corner_to_corner] = traps::controls(&self.shape, size);
        let traps = traps::all(&self.shape, size).into_iter().skip(4).step_by(4);
        let mut layouts = Vec::from_iter(corner_to_corner);
        layouts.extend(traps.map(|it| it.layout));
        layouts.extend((0..4).filter_map(|_| random::layout(&self.shape, size, rng)));
        layouts
    }

    fn other_sizes(
        &self,
        random_count: usize,
        rng: &mut SeededRng,
    ) -> impl Iterator<Item = Maze> + use<> {
        let usual_size = self.usual_size;
        let within = |[rows, cols]: [u32; 2]| {
            Size::new(
                rows.min(usual_size.rows()).into(),
                cols.min(usual_size.cols()).into(),
            )
            .ok()
        };
        let mut layouts = Vec::new();
        for size in ODD_SHAPES.into_iter().filter_map(within) {
            let [_, corner_to_corner] = traps::controls(&self.shape, size);
            layouts.extend(corner_to_corner);
        }
        for nth in 0..random_count {
            let rows = 1 + rng.below(usual_size.rows());
            let cols = if nth % 3 == 0 {
                rows
            } else {
                1 + rng.below(usual_size.cols())
            };
            layouts
                .extend(within([rows, cols]).and_then(|it| random::layout(&self.shape, it, rng)));
        }
        layouts.into_iter()
    }

    /// The maze for a layout, unless the dialect forbids it or its answer depends on cutting corners.
    pub(super) fn test_maze(&self, layout: Maze) -> Option<TestMaze> {
        let mut test_maze = self.shape.test_maze(layout)?;
        if self.are_ends_swapped {
            swap_ends(&mut test_maze.maze);
        }
        let maze = &test_maze.maze;
        let is_fair = !self.plan.rules.diagonal
            || shortest_path(maze, true).is_some() == is_solvable_diagonally(maze);
        let is_promised = !self.plan.has_only_solvable || test_maze.is_solvable();
        (is_fair && is_promised).then_some(test_maze)
    }

    /// Whether the sample's own maze is written again as the sample is, but for blanks at the ends.
    pub(super) fn is_faithful(&self) -> bool {
        let SampleFile { bytes, reading, .. } = &self.sample;
        let mut again = Vec::new();
        let lines = |text| <[u8]>::split(text, |&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
        reading.stated_size.is_some()
            || reading.dialect.write(&reading.maze, &mut again).is_ok()
                && lines(bytes).eq(lines(&again))
    }

    /// Whether a failure on this maze is a fault, and cannot be an assumption about the size.
    pub(super) fn counts(&self, test_maze: &TestMaze) -> bool {
        let layout = test_maze.layout.as_ref();
        !self.tries_other_sizes() || layout.is_none_or(|it| it.size() == self.usual_size)
    }
}

fn swap_ends(maze: &mut Maze) {
    let (start, goal) = (maze.start_id(), maze.goal_ids()[0]);
    maze.place_ends(goal, vec![start]);
}
