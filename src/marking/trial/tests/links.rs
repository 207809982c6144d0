//! Whole tests of programs for tasks with floors, pipes and portals.

use std::collections::{HashMap, VecDeque};

use super::{printing, student::STRAIGHT, suite_like};
use crate::{
    marking::{
        check::{
            Cause,
            Grade::{Fail, Pass, Unclear},
            LinkMoves,
        },
        running::Program,
        trial::{
            Suite, TestReport, examine::examine_with, report::GroupKind, runner::Runner,
            watcher::Watcher,
        },
        watch::WatchRequest,
    },
    testing::assert_says,
};

const CUBES: &str = "3 4 5\nS....\n.###.\n.##..\n###.#\n\n#####\n#####\n##.##\n##...\n\n\
                     #####\n#####\n#.###\n####E\n\n0 0 0\n";
const CASTLE: &str = "M\n2\n5\n//room 0\nS.1#.\n##!#.\n#C.#.\n####.\n.....\n\
                      //room 1\n##.#.\n#..#.\n#.0#.\n####.\n.....\n";
const PORTALS: &str = "S.W#W..\n.####.#\n.#Q.#.E\n.####.#\n...Q#..\n.#.#...\n";

/// A floor, a row and a column.
type Place = [i32; 3];

/// The symbol at each place.
struct Building(HashMap<Place, char>);

impl Building {
    /// A line that is no row ends a floor.
    fn of(text: &str, header_lines: usize) -> Self {
        let lines = Vec::from_iter(text.lines().skip(header_lines));
        let floors = lines.split(|line| line.is_empty() || line.contains([' ', '/']));
        let mut symbols = HashMap::new();
        for (floor, rows) in (0..).zip(floors.filter(|rows| !rows.is_empty())) {
            for (row, line) in (0..).zip(rows) {
                symbols.extend(
                    (0..)
                        .zip(line.chars())
                        .map(|(col, it)| ([floor, row, col], it)),
                );
            }
        }
        Self(symbols)
    }

    fn find(&self, mark: char, not: Option<Place>) -> Option<Place> {
        let mut places = self.0.iter();
        Some(
            *places
                .find(|&(&place, &it)| it == mark && Some(place) != not)?
                .0,
        )
    }

    /// The other end of the portal here, if there is one.
    fn twin_of(&self, place: Place) -> Option<Place> {
        let symbol = *self.0.get(&place).filter(|it| "WQ".contains(**it))?;
        self.find(symbol, Some(place))
    }

    /// A breadth-first search from S.
    fn path_to(&self, goal: char, onward: impl Fn(Place) -> Vec<Place>) -> Option<Vec<Place>> {
        let start = self.find('S', None)?;
        let mut came_from = HashMap::from([(start, None)]);
        let mut queue = VecDeque::from([start]);
        while let Some(here) = queue.pop_front() {
            if self.0[&here] == goal {
                let mut path =
                    Vec::from_iter(std::iter::successors(Some(here), |it| came_from[it]));
                path.reverse();
                return Some(path);
            }
            for next in onward(here) {
                let is_open = self.0.get(&next).is_some_and(|it| !"#!".contains(*it));
                if is_open && !came_from.contains_key(&next) {
                    came_from.insert(next, Some(here));
                    queue.push_back(next);
                }
            }
        }
        None
    }
}

fn beside([floor, row, col]: Place) -> Vec<Place> {
    STRAIGHT.map(|it| [floor, row + it.0, col + it.1]).to_vec()
}

fn minutes(path: Option<Vec<Place>>) -> String {
    path.map_or("Trapped!".to_owned(), |it| format!("{}", it.len() - 1))
}

fn report_on(suite: &Suite, program: impl Fn(&str) -> String + Sync) -> TestReport {
    let run = |text: &[u8]| Ok(printing(program(str::from_utf8(text).unwrap())));
    let mut runner = Runner::through(&run, Program::TIMEOUT);
    let watcher = Watcher::new(WatchRequest::new(Vec::new()));
    examine_with(suite, &mut runner, &watcher, &|| ()).unwrap()
}

#[test]
fn a_search_among_cubes_must_go_both_up_and_down() {
    let suite = suite_like(CUBES, Vec::new());
    let climbing = |steps: &[i32]| {
        report_on(&suite, |text| {
            let onward = |here @ [floor, row, col]: Place| {
                let upright = steps.iter().map(|step| [floor + step, row, col]);
                beside(here).into_iter().chain(upright).collect()
            };
            minutes(Building::of(text, 1).path_to('E', onward))
        })
    };
    assert_eq!(climbing(&[1, -1]).grade, Pass);
    let report = climbing(&[1]);
    assert_eq!(report.grade, Fail);
    let smallest = report.smallest.unwrap();
    assert_eq!(smallest.cause.map(Cause::name), Some("links-one-way"));
    assert_eq!(smallest.size.floors.count(), 2);
    assert!(smallest.size.size.area() <= 8, "{}", smallest.size);
}

#[test]
fn a_pipe_must_be_taken() {
    let suite = suite_like(CASTLE, Vec::new());
    let castle = |walks_over_pipes: bool| {
        report_on(&suite, |text| {
            let building = Building::of(text, 3);
            let onward = |here @ [_, row, col]: Place| match building.0[&here].to_digit(10) {
                None => beside(here),
                Some(room) if walks_over_pipes => {
                    [beside(here), vec![[room as i32, row, col]]].concat()
                }
                Some(room) => vec![[room as i32, row, col]],
            };
            let path = building.path_to('C', onward);
            path.map_or("No solution".to_owned(), |it| format!("Path taken: {it:?}"))
        })
    };
    assert_eq!(castle(false).grade, Pass);
    let report = castle(true);
    assert_eq!(report.grade, Fail);
    assert_says(report.smallest.unwrap().reason, "where it must take a pipe");
}

#[test]
fn a_program_is_judged_by_its_own_rule_for_portals_unless_one_is_named() {
    let at_once = |text: &str| {
        let building = Building::of(text, 0);
        let landing = |next| building.twin_of(next).unwrap_or(next);
        minutes(building.path_to('E', |here| beside(here).into_iter().map(landing).collect()))
    };
    let mut suite = suite_like(PORTALS, Vec::new());
    let report = report_on(&suite, at_once);
    assert_eq!(report.grade, Pass);
    assert_says(report.notes.concat(), "--link-moves forced-free");
    suite.plan.is_assignment = true;
    assert_eq!(report_on(&suite, at_once).grade, Unclear);
    suite.plan.rules.link_moves = Some(LinkMoves::Optional);
    assert_eq!(report_on(&suite, at_once).grade, Fail);
}

#[test]
fn a_program_shows_whether_a_doubtful_pair_of_letters_is_a_portal() {
    let suite = suite_like("S.W#W.\n.####E\n.####.\n......\n", Vec::new());
    assert!(!suite.sample.reading.doubts.is_empty());
    let report = report_on(&suite, |text| {
        let building = Building::of(text, 0);
        let onward = |here| {
            beside(here)
                .into_iter()
                .chain(building.twin_of(here))
                .collect()
        };
        minutes(building.path_to('E', onward))
    });
    assert_eq!(report.grade, Pass);
    assert!(report.groups.iter().any(|it| it.theme == GroupKind::Links));
}

#[test]
fn a_program_that_ignores_portals_fails() {
    let on_foot = |text: &str| minutes(Building::of(text, 0).path_to('E', beside));
    let report = report_on(&suite_like(PORTALS, Vec::new()), on_foot);
    assert_eq!(report.grade, Fail);
}
