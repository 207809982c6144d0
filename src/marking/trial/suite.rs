//! The mazes of one test. They are the same on every run.

use std::collections::HashSet;

use super::{
    SampleFile, TestPlan,
    interpretation::Interpretation,
    layouts, linked,
    rearrange::floor_size,
    report::GroupKind,
    sample_shape::{SampleShape, TestMaze},
};
use crate::{
    format::{self, ReadOptions, has_same_ends, read_back},
    maze::{Maze, Size},
};

/// No maze but the sample has a longer side, unless a size is asked for.
const LONGEST_SIDE: u32 = 40;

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
    /// Whether mazes are left out whose every path goes up or left somewhere.
    pub(super) goes_only_forward: bool,
}

impl Suite {
    /// The error says why no maze can be made like the sample.
    pub fn new(sample: SampleFile, plan: TestPlan) -> Result<Self, String> {
        Self::interpreted(sample, plan, Interpretation::default())
    }

    /// As [`Self::new`], for a program that takes the files in another way than we do.
    pub(super) fn interpreted(
        sample: SampleFile,
        plan: TestPlan,
        interpretation: Interpretation,
    ) -> Result<Self, String> {
        let shape = SampleShape::of(&sample, interpretation).map_err(|error| error.to_string())?;
        let unfit = |size: Size| format!("no maze of {size} can be written like the sample");
        let mut sizes = Vec::new();
        for &size in &plan.sizes {
            sizes.push(shape.layout_size(size).ok_or_else(|| unfit(size))?);
        }
        let written = floor_size(&sample.reading.maze);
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
            goes_only_forward: false,
            sample,
            plan,
            shape,
        };
        suite.cases = suite.cases_for(&sizes);
        Ok(suite)
    }

    /// The suite of another plan, for a program that takes the files in the same way.
    pub(super) fn with_plan(&self, plan: TestPlan) -> Option<Self> {
        Self::interpreted(self.sample.clone(), plan, self.shape.interpretation).ok()
    }

    /// The suite of another reading of the sample.
    pub(super) fn with_sample(&self, sample: SampleFile) -> Option<Self> {
        Self::interpreted(sample, self.plan.clone(), self.shape.interpretation).ok()
    }

    /// The suite whose files have no carriage returns, if the sample has some.
    pub(super) fn with_unix_line_ends(&self) -> Option<Self> {
        let text = str::from_utf8(&self.sample.bytes).ok()?;
        if cfg!(windows) || !text.contains("\r\n") {
            return None;
        }
        let bytes = text.replace("\r\n", "\n").into_bytes();
        self.with_sample(SampleFile {
            reading: format::read(&bytes, &self.sample.options).ok()?,
            bytes,
            ..self.sample.clone()
        })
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

    /// The suite for a program that moves only down and right. Few random mazes allow that.
    pub(super) fn going_only_forward(&self) -> Self {
        const MORE_MAZES: usize = 4;
        let mut suite = self.clone();
        suite.goes_only_forward = true;
        suite.plan.random_mazes *= MORE_MAZES;
        let sizes = suite.plan.sizes.iter();
        let sizes = Vec::from_iter(sizes.filter_map(|&it| suite.shape.layout_size(it)));
        suite.cases = suite.cases_for(&sizes);
        suite.cases.retain(|it| !it.test_maze.needs_step_back());
        suite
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
        let written = floor_size(&self.sample.reading.maze);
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

    fn cases_for(&self, sizes: &[Size]) -> Vec<TestCase> {
        let mut sample = TestMaze {
            layout: None,
            maze: self.sample.reading.maze.clone(),
            text: self.sample.bytes.clone(),
        };
        self.shape.interpretation.orient(&mut sample.maze);
        let has_wanted_size =
            self.tries_other_sizes() || self.plan.sizes.contains(&floor_size(&sample.maze));
        let is_fair = !self.plan.rules.diagonal || !sample.needs_cut_corner();
        let sample = (has_wanted_size && is_fair).then_some((GroupKind::Sample, sample));
        let designed = layouts::all(&self.shape, &self.plan, sizes, self.usual_size)
            .into_iter()
            .filter_map(|(group, it)| Some((group, self.test_maze(it)?)));
        // A random layout of another size may happen to have the sample's.
        let designed = designed.map(|(group, test_maze)| match group {
            GroupKind::Sizes if self.counts(&test_maze) => (GroupKind::Random, test_maze),
            _ => (group, test_maze),
        });
        let mut seen = HashSet::new();
        sample
            .into_iter()
            .chain(designed)
            .filter(|(group, test_maze)| {
                group.suits(&test_maze.maze) && seen.insert(test_maze.text.clone())
            })
            .map(|(group, test_maze)| TestCase { group, test_maze })
            .collect()
    }

    /// The maze for a layout, unless the dialect forbids it or its answer depends on cutting corners.
    pub(super) fn test_maze(&self, layout: Maze) -> Option<TestMaze> {
        let test_maze = self.shape.test_maze(layout)?;
        let is_fair = !self.plan.rules.diagonal || !test_maze.needs_cut_corner();
        let is_promised = !self.plan.has_only_solvable || test_maze.is_solvable();
        let is_promised = is_promised && !(self.goes_only_forward && test_maze.needs_step_back());
        let is_clear = !self.shape.has_marked_links() || linked::suits_every_rule(&test_maze.maze);
        (is_fair && is_promised && is_clear).then_some(test_maze)
    }

    /// Whether the sample's own maze is written again as the sample is, but for blanks at the ends.
    pub(super) fn is_faithful(&self) -> bool {
        let SampleFile { bytes, reading, .. } = &self.sample;
        let again = self.shape.file_of(&reading.maze).unwrap_or_default();
        let lines = |text| <[u8]>::split(text, |&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
        reading.stated_size.is_some() || lines(bytes).eq(lines(&again))
    }

    /// Whether a failure on this maze is a fault, and cannot be an assumption about the size.
    pub(super) fn counts(&self, test_maze: &TestMaze) -> bool {
        let layout = test_maze.layout.as_ref();
        !self.tries_other_sizes() || layout.is_none_or(|it| floor_size(it) == self.usual_size)
    }
}
