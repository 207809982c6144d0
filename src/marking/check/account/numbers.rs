//! Which numbers are answers: a length, or a count of the routes. The others are statistics.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use regex::Regex;

use super::{
    example::{Example, best_by, commonest, count_routes},
    list_answer::ListAnswer,
    number_answer::{NumberAnswer, Quantity, Scale, is_fewest},
    printed_coordinate::is_coordinate,
    unit::Unit,
};
use crate::{
    algorithms::solve::Solver,
    marking::check::{
        Expect, Uncertainty,
        read::{Figure, Length, figures_in, length_in},
    },
    support::words::pattern,
};

/// A number whose words come more often than this in one output is part of a log.
const MOST_REPEATS: usize = 4;

/// What a line that mentions the path may count instead of its length.
static OTHER_COUNT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)visit|explor|expand|node|state|time|\bms\b|second|iterat|paths|solutions")
});

/// One number in one telling example.
struct Reading<'a> {
    example: &'a Example<'a>,
    value: i64,
    /// The moves of each right path beside it.
    paths: &'a [usize],
    /// What its words say, if they make it a length.
    words: Option<Length>,
    unit: Option<Unit>,
}

/// `paths` has, for each example, the moves of the right paths that it shows.
pub(super) fn fit(
    examples: &[Example<'_>],
    paths: &[Vec<usize>],
    lists: &[ListAnswer],
    shows_path: bool,
) -> Vec<NumberAnswer> {
    let mut readings: BTreeMap<(String, usize), Vec<Reading<'_>>> = BTreeMap::new();
    let mut without_path: BTreeMap<(String, usize), Vec<i64>> = BTreeMap::new();
    let mut logs = BTreeSet::new();
    for (example, paths) in examples.iter().zip(paths) {
        for Figure { name, value, line } in figures_in(&example.section.text) {
            if name.1 >= MOST_REPEATS {
                logs.insert(name.0);
            } else if example.is_unsolvable() {
                without_path.entry(name).or_default().push(value);
            } else if example.is_telling() && !example.case.denies_path() && value > 0 {
                let line = &example.section.text[line];
                let is_own = |it: &Length| it.number == value.unsigned_abs();
                let words =
                    length_in(line).filter(|it| is_own(it) && !OTHER_COUNT.is_match(&line.text));
                readings.entry(name).or_default().push(Reading {
                    example,
                    value,
                    paths,
                    words,
                    unit: Unit::on_line(&line.text),
                });
            }
        }
    }
    let unsolvable = examples.iter().filter(|it| it.is_unsolvable()).count();
    let mut answers = Vec::new();
    for (name, mut readings) in readings {
        let usual = without_path.get(&name).and_then(commonest);
        let means_no = usual
            .filter(|&(_, count)| count == unsolvable)
            .map(|(&it, _)| it);
        readings.retain(|it| Some(it.value) != means_no || it.fits_some_length());
        if readings.len() < 3 || logs.contains(&name.0) {
            continue;
        }
        if let Some((quantity, doubt)) = quantity_of(&readings, lists, shows_path) {
            answers.push(NumberAnswer {
                name,
                quantity,
                means_no,
                doubt,
            });
        }
    }
    // Beside a number that is understood, one that is not is a statistic.
    if answers.iter().any(|it| it.doubt.is_none()) {
        answers.retain(|it| it.doubt.is_none());
    }
    answers
}

impl Reading<'_> {
    fn shortest(&self) -> usize {
        self.example.case.shortest.unwrap_or_default()
    }

    fn is_length(&self, scale: Scale) -> bool {
        let mut paths = self.paths.iter();
        is_fewest(self.value, scale, &self.example.case)
            || paths.any(|&moves| scale.of(moves) == self.value)
    }

    /// Whether its output lists more cells than the size and the ends make.
    fn is_beside_list(&self) -> bool {
        let mut lists = self.example.section.lists.iter();
        lists.any(|it| it.coordinates.len() > 3)
    }

    fn fits_some_length(&self) -> bool {
        let mut scales = Scale::PLAIN.into_iter().chain([Scale::CELLS_BETWEEN_ENDS]);
        scales.any(|scale| self.is_length(scale))
    }

    /// Whether some route may be this long. On squares, every detour adds an even number of moves.
    fn may_be_length(&self, scale: Scale) -> bool {
        let extra = self.value - scale.of(self.shortest());
        let may_detour = !self.example.routes.is_single;
        extra == 0
            || may_detour && extra > 0 && (extra % 2 == 0 || self.example.case.has_odd_detours())
    }

    /// Whether it is the distance as the rook moves, which A* may print as its estimate.
    fn is_estimate(&self) -> bool {
        let maze = self.example.case.maze;
        let mut goals = maze.goals();
        goals.any(|goal| i64::from(maze.start().steps_to(goal)) == self.value)
    }
}

/// The scale on which a number is a length on every maze, if there is one.
fn scale_of(readings: &[Reading<'_>], usual: &[Scale], shows_path: bool) -> Option<Scale> {
    let mut mazes = readings.iter().map(|it| it.example.case.maze);
    let has_thin_walls = mazes.any(|it| it.wall_kinds().thin);
    let mut scales = usual.iter().copied().chain(Scale::unusual(has_thin_walls));
    let exact = scales.find(|&scale| readings.iter().all(|it| it.is_length(scale)));
    if exact.is_some() || shows_path {
        return exact;
    }
    // With no path beside it, the number may be the length of a detour.
    let mut scales = usual.iter().copied();
    scales.find(|&scale| readings.iter().all(|it| it.may_be_length(scale)))
}

/// What the readings of one number stand for, and why a wrong one may be our misreading.
fn quantity_of(
    readings: &[Reading<'_>],
    lists: &[ListAnswer],
    shows_path: bool,
) -> Option<(Quantity, Option<Uncertainty>)> {
    let all = readings.len();
    let count = |fits: &dyn Fn(&Reading<'_>) -> bool| readings.iter().filter(|it| fits(it)).count();
    let is_called =
        |what: fn(&Length) -> bool| 2 * count(&|it| it.words.as_ref().is_some_and(what)) > all;
    let case = readings[0].example.case;
    let is_asked = case.rules.expect == Some(Expect::Length);
    // A number that is all that a program prints is its answer, and by custom the fewest moves.
    let lists_cells = 2 * count(&|it| it.is_beside_list()) > all;
    let is_whole_answer = !shows_path && !lists_cells && is_called(|it| it.is_bare);
    let must_be_shortest = is_asked
        || is_whole_answer
        || is_called(|it| it.is_called_shortest)
        || !shows_path && case.required() == Some(Solver::Queue);
    let is_called_length = is_called(|it| it.is_called_shortest || it.is_of_path);
    let length = |scale| match must_be_shortest {
        true => Quantity::Shortest(scale),
        false => Quantity::AnyPath(scale),
    };
    let varies = readings.iter().any(|it| it.value != readings[0].value);
    // On small mazes, all the paths that a faulty search finds may well be equally long.
    let is_bare_length = is_whole_answer && count(&|it| it.fits_some_length()) == all;
    if !varies && !is_called_length && !is_bare_length
        || shows_path
            && count(&|it| it.is_estimate()) == all
            && count(&|it| it.fits_some_length()) < all
    {
        return None;
    }

    let has_unit = |unit| count(&|it| it.unit == Some(unit)) == all;
    let mut usual = Vec::from(Scale::PLAIN);
    usual.extend((!is_asked).then_some(Scale::CELLS_BETWEEN_ENDS));
    match scale_of(readings, &usual, shows_path) {
        Some(Scale::CELLS | Scale::CELLS_BETWEEN_ENDS) if has_unit(Unit::Moves) => {
            return Some((length(Scale::MOVES), None));
        }
        Some(Scale::CELLS_BETWEEN_ENDS) if has_unit(Unit::Steps) => {
            return Some((length(Scale::MOVES), None));
        }
        Some(Scale::CELLS_BETWEEN_ENDS) if !shows_path || !has_unit(Unit::Cells) => {
            let doubt = Uncertainty::CountsInnerCells;
            return Some((length(Scale::CELLS_BETWEEN_ENDS), Some(doubt)));
        }
        Some(scale) => return Some((length(scale), None)),
        None => {}
    }

    // The number is no right length on every maze. It may say where a cell is.
    let is_given_as_length = is_called_length || is_asked && !shows_path || is_whole_answer;
    let values = Vec::from_iter(readings.iter().map(|it| (it.value, it.example)));
    if !is_given_as_length && is_coordinate(&values, lists) {
        return None;
    }

    // The corridors show best how it counts.
    let right_in_corridors = |scale| count(&|it| it.example.is_corridor() && it.is_length(scale));
    let merit = |&scale: &Scale| (right_in_corridors(scale), count(&|it| it.is_length(scale)));
    let scale = best_by(usual, merit)?;
    let right = count(&|it| it.is_length(scale));
    if !shows_path && !is_called_length && !is_asked && 2 * right < all {
        let is_count = |it: &Reading<'_>| count_routes(it.example.case.maze) == Some(it.value);
        if 2 * count(&is_count) > all && count(&|it| it.value > 1 && is_count(it)) > 0 {
            return Some((Quantity::Routes, None));
        }
    }

    // A count of visits is never less than the length, and in a corridor it is just the length.
    let is_no_count_of_visits = count(&|it| it.value < scale.of(it.shortest())) > 0
        || right_in_corridors(scale) < count(&|it| it.example.is_corridor());
    let moves = |it: &Reading<'_>| it.paths.first().copied().unwrap_or(it.shortest()) as i64;
    let excess = |it: &Reading<'_>| it.value - moves(it);
    let is_always_as_far_off = count(&|it| excess(it) == excess(&readings[0])) == all;
    let is_beyond_doubt = if is_called_length || is_asked || is_whole_answer {
        right >= 2 || is_always_as_far_off
    } else {
        let is_read_rightly = right_in_corridors(scale) >= 2 && 4 * right >= all;
        is_read_rightly && is_no_count_of_visits && count(&|it| it.is_estimate()) < all
    };
    if is_beyond_doubt {
        Some((length(scale), None))
    } else if is_called_length || is_asked || is_whole_answer || is_always_as_far_off {
        Some((length(scale), Some(Uncertainty::MayNotBeAnswer)))
    } else {
        None
    }
}
