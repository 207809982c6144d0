//! The ways in which courses define the search.

use std::fmt;

use crate::{
    algorithms::solve::{Duplicates, Mark, Settings, Solver},
    marking::check::Rules,
    maze::{Maze, Order},
};

/// When a cell is compared with the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalTest {
    OnTheWayOut,
    OnTheWayIn,
}

/// Which cells a program prints or paints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listing {
    Visited,
    /// Each cell as it goes in, so also those that still wait at the end.
    Added,
    /// The cell of every step, so also a discarded duplicate or a cell that is backed into.
    EveryStep,
}

/// When a cell's links are tried. By default they come after its sides, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LinkOrder {
    pub come_first: bool,
    /// Whether the later floor comes before the earlier.
    pub are_reversed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Convention {
    pub solver: Solver,
    /// Other grids than the square have one order only.
    pub order: Option<Order>,
    pub mark: Mark,
    pub duplicates: Duplicates,
    pub goal_test: GoalTest,
    pub listing: Listing,
    pub diagonal: bool,
    pub links: LinkOrder,
}

impl Convention {
    pub const SOLVERS: [Solver; 3] = [Solver::Stack, Solver::Queue, Solver::Backtrack];

    /// Those of these solvers that the rules allow and the game can play, the defaults first.
    pub fn allowed(solvers: &[Solver], rules: Rules) -> Vec<Self> {
        let mut all = Vec::new();
        for order in Order::all() {
            for &solver in solvers {
                let plain = Self {
                    solver,
                    order: Some(order),
                    mark: Mark::Push,
                    duplicates: Duplicates::Skip,
                    goal_test: GoalTest::OnTheWayOut,
                    listing: Listing::Visited,
                    diagonal: rules.diagonal,
                    links: LinkOrder::default(),
                };
                let popping = |duplicates| Self {
                    mark: Mark::Pop,
                    duplicates,
                    ..plain
                };
                let [skipping, keeping] = Duplicates::ALL.map(popping);
                match solver {
                    Solver::Stack => all.extend([plain, skipping, keeping]),
                    Solver::Queue => all.extend([skipping, keeping, plain]),
                    _ => all.push(plain),
                }
            }
        }
        all.retain(|each| each.obeys(rules));
        all
    }

    /// Those that mean something in a maze.
    pub fn allowed_in(maze: &Maze, solvers: &[Solver], rules: Rules) -> Vec<Self> {
        let mut all = Self::allowed(solvers, rules);
        if !maze.is_square() {
            all.retain_mut(|each| each.order.take() == Some(Order::default()));
        }
        let mut vary = |change: fn(&mut LinkOrder)| {
            let mut others = all.clone();
            others.iter_mut().for_each(|each| change(&mut each.links));
            all.extend(others);
        };
        if maze.has_links() {
            vary(|links| links.come_first = true);
        }
        if maze.lattice().has_floors() {
            vary(|links| links.are_reversed = true);
        }
        all
    }

    fn obeys(self, rules: Rules) -> bool {
        let is_mark_free = self.solver == Solver::Backtrack && rules.solver.is_some();
        let has_duplicates = self.mark == Mark::Pop;
        rules.order.is_none_or(|order| Some(order) == self.order)
            && (is_mark_free || rules.mark.is_none_or(|mark| mark == self.mark))
            && (!has_duplicates || rules.duplicates.is_none_or(|it| it == self.duplicates))
    }

    /// The same search, with the goal tested or the cells listed at another moment.
    pub fn variants(self) -> Vec<Self> {
        let listed = |listing| Self { listing, ..self };
        if self.solver == Solver::Backtrack {
            return vec![listed(Listing::EveryStep)];
        }
        let mut variants = vec![self, listed(Listing::Added)];
        if self.mark == Mark::Pop && self.duplicates == Duplicates::Skip {
            variants.push(listed(Listing::EveryStep));
        }
        let eager = variants.iter().map(|&each| Self {
            goal_test: GoalTest::OnTheWayIn,
            ..each
        });
        variants[1..].iter().copied().chain(eager).collect()
    }

    /// Whether it differs from every other only in listing cells twice, which no picture shows.
    pub fn only_repeats(self) -> bool {
        self.duplicates == Duplicates::Keep || self.listing == Listing::EveryStep
    }

    pub fn settings(self) -> Settings {
        Settings {
            order: self.order.unwrap_or_default(),
            mark: Some(self.mark),
            duplicates: self.duplicates,
            diagonal: self.diagonal,
        }
    }

    fn kind(self) -> String {
        let search = match (self.solver, self.mark) {
            (Solver::Backtrack, _) => "backtrack".to_owned(),
            (solver, Mark::Push) => format!("{solver}, mark push"),
            (solver, Mark::Pop) => {
                format!("{solver}, mark pop, duplicates {}", self.duplicates.name())
            }
        };
        let goal_test = match self.goal_test {
            GoalTest::OnTheWayOut => "",
            GoalTest::OnTheWayIn => ", goal tested on the way in",
        };
        let listing = match self.listing {
            Listing::Visited => "",
            Listing::Added => ", cells shown as they go in",
            Listing::EveryStep => ", a cell shown at every step",
        };
        let links = match (self.links.come_first, self.links.are_reversed) {
            (false, false) => "",
            (false, true) => ", the later floor first",
            (true, false) => ", links first",
            (true, true) => ", links first and the later floor first",
        };
        format!("{search}{goal_test}{listing}{links}")
    }
}

impl fmt::Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind())?;
        self.order
            .iter()
            .try_for_each(|order| write!(f, ", order {order}"))
    }
}

/// Conventions by kind, with the orders that each allows.
pub(in crate::marking::check) fn describe(conventions: &[Convention]) -> String {
    const MOST_KINDS: usize = 2;
    let mut kinds: Vec<(String, Vec<String>)> = Vec::new();
    for convention in conventions {
        let kind = convention.kind();
        let order = convention.order.map(|order| order.to_string());
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, orders)) => orders.extend(order),
            None => kinds.push((kind, Vec::from_iter(order))),
        }
    }
    let one = |(kind, orders): &(String, Vec<String>)| match orders.len() {
        0 => kind.clone(),
        24 => format!("{kind}, any order"),
        1..=3 => format!("{kind}, order {}", orders.join(" or ")),
        many => format!("{kind}, order {} or {} others", orders[0], many - 1),
    };
    let mut phrases: Vec<String> = kinds.iter().take(MOST_KINDS).map(one).collect();
    if kinds.len() > MOST_KINDS {
        phrases.push(format!("and {} more", kinds.len() - MOST_KINDS));
    }
    phrases.join("; ")
}
