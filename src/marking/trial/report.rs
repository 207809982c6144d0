//! What a test found.

use std::sync::Arc;

use super::linked::needs_link;
use crate::{
    marking::{
        check::{Answer, Cause, Expect, Grade, MazeContext, shortest_path},
        trace::{Fault, Trace},
    },
    maze::{Maze, grid::Lattice},
};

/// What a group of mazes is meant to bring out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GroupKind {
    Sample,
    Edges,
    Unsolvable,
    DeadEnds,
    Loops,
    Links,
    Random,
    Sizes,
    Perfect,
    Varied,
    Running,
}

impl GroupKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sample => "the sample",
            Self::Edges => "routes along the edges",
            Self::Unsolvable => "mazes with no path",
            Self::DeadEnds => "dead ends first",
            Self::Loops => "loops and open rooms",
            Self::Links => "routes through links",
            Self::Random => "random mazes",
            Self::Sizes => "other sizes",
            Self::Perfect => "each maze is perfect",
            Self::Varied => "the mazes differ",
            Self::Running => "it builds and runs",
        }
    }

    pub(super) fn suits(self, maze: &Maze) -> bool {
        let is_solvable = shortest_path(maze, false).is_some();
        match self {
            Self::Unsolvable => !is_solvable,
            Self::Edges | Self::DeadEnds | Self::Loops => is_solvable,
            Self::Links => needs_link(maze),
            _ => true,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub theme: GroupKind,
    pub passed: usize,
    pub total: usize,
    /// The worst of its mazes' grades.
    pub grade: Grade,
    /// What went wrong on the first maze of that grade.
    pub reason: Option<String>,
}

/// The smallest maze that was found on which a program does not pass.
#[derive(Clone, Debug)]
pub(crate) struct SmallestFailure {
    /// In the sample's dialect.
    pub text: Vec<u8>,
    /// Its size, with its floors.
    pub size: Lattice,
    pub expected: String,
    pub output: Vec<u8>,
    pub reason: String,
    pub cause: Option<Cause>,
    /// What the game needs to show it. A program that carves has none.
    pub evidence: Option<Evidence>,
    /// The run as it was watched, if the program's sources were at hand.
    pub trace: Option<Arc<Trace>>,
}

impl SmallestFailure {
    /// The first thing that went wrong in the watched run.
    pub fn fault(&self) -> Option<&Fault> {
        first_fault(self.trace.as_ref()?)
    }
}

pub(super) fn first_fault(trace: &Trace) -> Option<&Fault> {
    let mut in_searches = trace.searches.iter().filter_map(|it| it.fault.as_ref());
    in_searches.next().or(trace.fault.as_ref())
}

/// A maze and an answer, with all that is needed to judge the answer again in the game.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub maze: Maze,
    pub background: MazeContext,
    pub answer: Answer,
}

#[derive(Clone, Debug)]
pub(crate) struct TestReport {
    pub grade: Grade,
    pub groups: Vec<Group>,
    /// What its outputs were judged as.
    pub kind: Option<Expect>,
    /// For an unclear verdict, why it is, and what would settle it.
    pub advice: Option<String>,
    pub smallest: Option<SmallestFailure>,
    pub notes: Vec<String>,
    /// What a pass shows, such as "every path is a shortest one".
    pub shown: Option<String>,
    /// Whether anything shows that it searches. If not, the mazes that it passes earn nothing.
    pub searches: bool,
    /// Whether some mazes of other sizes were not counted, since it is not made for them.
    pub assumes_size: bool,
    /// What was typed at its prompts, if Mazescope had to find that out.
    pub typed: Option<String>,
}

impl TestReport {
    /// Before any maze is counted.
    pub(super) fn new(kind: Option<Expect>) -> Self {
        Self {
            grade: Grade::Pass,
            groups: Vec::new(),
            kind,
            advice: None,
            smallest: None,
            notes: Vec::new(),
            typed: None,
            shown: None,
            searches: true,
            assumes_size: false,
        }
    }

    /// For a program that never ran.
    pub fn unrun(grade: Grade, reason: String) -> Self {
        Self {
            grade,
            groups: vec![Group {
                theme: GroupKind::Running,
                passed: 0,
                total: 1,
                grade,
                reason: Some(reason.clone()),
            }],
            kind: None,
            advice: Some(reason),
            smallest: None,
            notes: Vec::new(),
            typed: None,
            shown: None,
            searches: false,
            assumes_size: false,
        }
    }

    pub fn passed(&self) -> usize {
        self.groups.iter().map(|group| group.passed).sum()
    }

    pub fn total(&self) -> usize {
        self.groups.iter().map(|group| group.total).sum()
    }

    /// Whether it passed any maze that a program which does nothing would fail.
    pub fn shows_any_work(&self) -> bool {
        use GroupKind::{DeadEnds, Edges, Links, Loops, Perfect};
        let mut groups = self.groups.iter();
        groups.any(|it| {
            matches!(it.theme, Edges | DeadEnds | Loops | Links | Perfect) && it.passed > 0
        })
    }

    /// The share of a group's worth that it has earned.
    ///
    /// A group with a failure earns less than its share of passes, so that even a rare fault costs
    /// something. A search that passes none of a group's mazes still earns a little.
    pub fn credit_for(&self, group: &Group) -> f64 {
        const CREDIT_WITH_FAULT: f64 = 0.75;
        const CREDIT_FOR_SEARCHING: f64 = 0.1;
        if !self.searches {
            0.0
        } else if group.grade == Grade::Pass {
            1.0
        } else {
            let share = group.passed as f64 / group.total as f64;
            (CREDIT_WITH_FAULT * share).max(CREDIT_FOR_SEARCHING)
        }
    }

    /// Whether the test settles a score: the verdict and every group are a pass or a fail.
    pub fn is_decided(&self) -> bool {
        let grades = self.groups.iter().map(|group| group.grade);
        grades
            .chain([self.grade])
            .all(|grade| grade != Grade::Unclear)
    }

    /// Counts one maze. `reason` says why it does not pass, if it does not.
    pub(super) fn count(&mut self, theme: GroupKind, grade: Grade, reason: &str) {
        let index = self
            .groups
            .binary_search_by_key(&theme, |group| group.theme);
        let index = index.unwrap_or_else(|index| {
            let group = Group {
                theme,
                passed: 0,
                total: 0,
                grade: Grade::Pass,
                reason: None,
            };
            self.groups.insert(index, group);
            index
        });
        let group = &mut self.groups[index];
        group.total += 1;
        group.passed += usize::from(grade == Grade::Pass);
        if grade > group.grade {
            group.grade = grade;
            group.reason = Some(reason.to_owned());
        }
    }
}
