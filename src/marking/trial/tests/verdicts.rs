//! Whole tests of programs that are plain functions: what each may assume, and what is a fault.

use super::{
    printing,
    student::{DIAGONAL, Grid, Place, STRAIGHT},
    suite_like,
};
use crate::marking::{
    check::Grade::{self, Fail, Pass, Unclear},
    running::{ProcessEnding, Program},
    trace::SourceFile,
    trial::{
        Suite, TestReport, examine::examine_with, runner::Runner, source_words::ShortestPromise,
        watcher::Watcher,
    },
    watch::WatchRequest,
};

pub(super) const MARKED: &str = "S..#...\n##.#.#.\n...#.#.\n.###.#.\n.....#.\n.###.#E\n";
pub(super) const WITH_DOORS: &str = "#S#####\n#...#.#\n#.#...#\n#.#.#.#\n#...#.#\n#####E#\n";
const WITH_NUMBERS: &str =
    "7 7\n1 1\n5 5\n#######\n#...#.#\n#.#...#\n#.#.#.#\n#.###.#\n#...#.#\n#######\n";

pub(super) fn report_on(suite: &Suite, program: impl Fn(&str) -> String + Sync) -> TestReport {
    let run = |text: &[u8]| Ok(printing(program(str::from_utf8(text).unwrap())));
    let mut runner = Runner::through(&run, Program::TIMEOUT);
    let watcher = Watcher::new(WatchRequest::new(Vec::new()));
    examine_with(suite, &mut runner, &watcher, &|| ()).unwrap()
}

/// The grade of a program that reads a grid with marks.
pub(super) fn grade(sample: &str, program: impl Fn(Grid) -> String + Sync) -> Grade {
    let suite = suite_like(sample, Vec::new());
    report_on(&suite, |text| program(Grid::of(text.lines()))).grade
}

pub(super) fn listed(path: Option<Vec<Place>>) -> String {
    path.map_or("nincs".to_owned(), |it| format!("{it:?}"))
}

#[test]
fn visited_cells_are_a_wrong_path_only_where_they_stand_for_one() {
    for (is_always_shown, legend, expected) in [
        (false, "", Fail),
        (true, "", Pass),
        (false, "* is a visited cell", Pass),
    ] {
        let program = |grid: Grid| {
            let search = grid.solve();
            let picture = grid.drawing(&search.visits);
            match search.path {
                Some(_) => format!("{picture}van\n{legend}"),
                None if is_always_shown => format!("{picture}nincs"),
                None => "nincs".to_owned(),
            }
        };
        assert_eq!(
            grade(MARKED, program),
            expected,
            "{is_always_shown} {legend}"
        );
    }
}

#[test]
fn a_list_that_keeps_out_of_dead_ends_is_a_path_even_with_gaps() {
    let drops_turns_to_the_west = |grid: Grid| {
        let path = grid.solve().path.unwrap_or(vec![grid.find('S')]);
        let is_kept = |nth: usize| {
            nth == 0
                || nth + 1 == path.len()
                || path[nth - 1].1 != path[nth].1
                || path[nth + 1].1 >= path[nth].1
        };
        let kept = (0..path.len()).filter(|&nth| is_kept(nth));
        listed(Some(kept.map(|nth| path[nth]).collect()))
    };
    assert_eq!(grade(MARKED, drops_turns_to_the_west), Fail);
}

#[test]
fn what_is_printed_for_every_maze_is_no_answer() {
    let with_banner = |grid: Grid| {
        let length = grid.solve().path.map_or(-1, |it| it.len() as i32);
        format!("/\\/\\/\\\n| || |\n\\/\\/\\/\n(1,2) (3,4) (5,6)\n{length}")
    };
    assert_eq!(grade(MARKED, with_banner), Pass);
}

#[test]
fn a_grid_may_be_printed_as_one_nested_list() {
    for (skipped, expected) in [(0, Pass), (3, Fail)] {
        let program = |grid: Grid| match grid.solve().path {
            Some(mut path) => {
                if path.len() > 12 {
                    path.drain(4..4 + skipped);
                }
                format!("ut: {:?}", grid.starred(&path))
            }
            None => "nincs".to_owned(),
        };
        assert_eq!(grade(MARKED, program), expected, "{skipped}");
    }
}

#[test]
fn a_trail_of_letters_with_no_walls_is_a_picture() {
    let program = |grid: Grid| match grid.solve().path {
        Some(path) => grid
            .drawing(&path)
            .replace(['#', '.', 'S', 'E'], "_")
            .replace('*', "p"),
        None => "nincs".to_owned(),
    };
    assert_eq!(grade(MARKED, program), Pass);
}

#[test]
fn matrices_of_several_paths_are_told_apart_in_a_room_with_no_walls() {
    let program = |grid: Grid| {
        let moves = Vec::from_iter(STRAIGHT.into_iter().rev());
        let other = grid.search(grid.find('S'), grid.find('E'), &moves);
        let paths = grid.solve().path.into_iter().chain(other.path);
        let digit = |symbol| match symbol {
            '\n' => "\n",
            '*' => "1 ",
            _ => "0 ",
        };
        let matrix = |path: Vec<Place>| String::from_iter(grid.drawing(&path).chars().map(digit));
        paths.map(|path| matrix(path) + "\n").collect()
    };
    assert_eq!(grade(MARKED, program), Pass);
}

#[test]
fn eight_directions_pass_only_where_they_show_and_no_assignment_sets_the_task() {
    let program = |text: &str| {
        let grid = Grid::of(text.lines());
        let moves = [DIAGONAL, STRAIGHT].concat();
        listed(grid.search(grid.find('S'), grid.find('E'), &moves).path)
    };
    let mut suite = suite_like(MARKED, Vec::new());
    let report = report_on(&suite, program);
    assert!(report.grade == Pass && report.notes[0].contains("eight directions"));
    let yes_or_no = |text: &str| (program(text) != "nincs").to_string();
    assert_eq!(report_on(&suite, yes_or_no).grade, Unclear);
    suite.plan.is_assignment = true;
    assert_eq!(report_on(&suite, program).grade, Unclear);
}

#[test]
fn a_file_may_give_its_numbers_in_either_order_where_the_sample_cannot_show_which() {
    // Each is the place of the height, or of an end's row, among its two numbers.
    for (height_at, row_at, note) in [(1, 0, "the height"), (0, 1, "the row")] {
        let program = |text: &str| {
            let words = text.split_whitespace().take(6);
            let numbers = Vec::from_iter(words.map(|it| it.parse::<i32>().unwrap()));
            let width = numbers[1 - height_at] as usize;
            let cells = Vec::from_iter(text.lines().skip(3).flat_map(str::chars));
            let grid = Grid(cells.chunks(width).map(<[char]>::to_vec).collect());
            let start = (numbers[2 + row_at], numbers[3 - row_at]);
            let goal = (numbers[4 + row_at], numbers[5 - row_at]);
            listed(grid.search(start, goal, &STRAIGHT).path)
        };
        let report = report_on(&suite_like(WITH_NUMBERS, Vec::new()), program);
        let has_note = report.notes.iter().any(|it| it.contains(note));
        assert!(report.grade == Pass && has_note, "{report:?}");
    }
}

#[test]
fn the_answer_for_the_sample_shows_where_unmarked_ends_are() {
    let program = |grid: Grid| {
        let start = (grid.0.len() as i32 - 1, 0);
        let goal = (0, grid.0[0].len() as i32 - 1);
        listed(grid.search(start, goal, &STRAIGHT).path)
    };
    assert_eq!(grade(&MARKED.replace(['S', 'E'], "."), program), Pass);
}

#[test]
fn several_paths_may_follow_each_other_with_nothing_between() {
    let program = |grid: Grid| {
        let moves = Vec::from_iter(STRAIGHT.into_iter().rev());
        let other = grid.search(grid.find('S'), grid.find('E'), &moves);
        let cells = grid.solve().path.into_iter().chain(other.path).flatten();
        cells.map(|it| format!("{it:?}\n")).collect()
    };
    assert_eq!(grade(MARKED, program), Pass);
}

#[test]
fn an_end_inside_the_border_counts_only_for_a_program_that_takes_one() {
    let is_inside = |grid: &Grid| grid.find('S').0 > 0;
    let wants_a_door = |grid: Grid| {
        listed(if is_inside(&grid) {
            None
        } else {
            grid.solve().path
        })
    };
    assert_eq!(grade(WITH_DOORS, wants_a_door), Pass);
    let loses_a_first_move_up = |grid: Grid| {
        let mut path = grid.solve().path;
        if let Some(path) = &mut path
            && path.len() > 3
            && path[1].0 < path[0].0
        {
            path.drain(1..3);
        }
        listed(path)
    };
    assert_eq!(grade(WITH_DOORS, loses_a_first_move_up), Fail);
}

#[test]
fn a_source_promises_shortest_paths_only_if_it_names_no_other_search() {
    for (text, promise) in [
        ("def bfs(maze): todo.pop()", ShortestPromise::Certain),
        ("def bfs(maze): # then backtrack", ShortestPromise::Likely),
        (
            "todo = Stack()  #or a queue, for BFS",
            ShortestPromise::Likely,
        ),
        ("queue = [start]", ShortestPromise::Likely),
        ("stack<int> q; // the queue", ShortestPromise::Likely),
        ("stack = deque()", ShortestPromise::None),
        ("def bfs(): pass\ndef dfs(): pass", ShortestPromise::None),
    ] {
        let source = SourceFile {
            name: "main.py".to_owned(),
            text: text.to_owned(),
        };
        assert_eq!(ShortestPromise::of(&[source]), promise, "{text}");
    }
}

#[test]
fn a_goal_that_is_left_out_may_be_a_diagonal_move_away() {
    let program = |grid: Grid| {
        let moves = [DIAGONAL, STRAIGHT].concat();
        let path = grid.search(grid.find('S'), grid.find('E'), &moves).path;
        listed(path.map(|it| it[..it.len() - 1].to_vec()))
    };
    assert_eq!(grade(MARKED, program), Pass);
}

#[test]
fn a_none_after_every_answer_denies_nothing() {
    let program = |grid: Grid| format!("{:?}\nNone", grid.solve().path.unwrap_or_default());
    assert_eq!(grade(MARKED, program), Pass);
}

#[test]
fn a_file_may_give_the_numbers_of_its_exit_first() {
    let exit_first = |text: &str| {
        let place = |line: &str| {
            let (row, col) = line.split_once(' ').unwrap();
            (row.parse().unwrap(), col.parse().unwrap())
        };
        let ends = Vec::from_iter(text.lines().skip(1).take(2).map(place));
        let grid = Grid::of(text.lines().skip(3));
        let Some(path) = grid.search(ends[1], ends[0], &STRAIGHT).path else {
            return "No path".to_owned();
        };
        let letter = |two: &[Place]| match (two[1].0 - two[0].0, two[1].1 - two[0].1) {
            (-1, _) => 'N',
            (1, _) => 'S',
            (_, 1) => 'E',
            _ => 'W',
        };
        format!("Path: {}", String::from_iter(path.windows(2).map(letter)))
    };
    let suite = suite_like(WITH_NUMBERS, Vec::new());
    assert_eq!(report_on(&suite, exit_first).grade, Pass);
}

#[test]
fn the_usual_wall_is_the_floor_if_only_that_gives_the_sample_a_path() {
    let sample = "S#### #####\n#   # #   #\n# ##### ###\n# #     #  \n# ### ### E\n#   # #   #\n### # #####\n";
    let walks_on_hashes = |mut grid: Grid| {
        for symbol in grid.0.iter_mut().flatten() {
            *symbol = match *symbol {
                '#' => '.',
                ' ' => '#',
                mark => mark,
            };
        }
        listed(grid.solve().path)
    };
    assert_eq!(grade(sample, walks_on_hashes), Pass);
}

#[test]
fn a_search_that_is_mostly_right_fails_where_it_stops_short() {
    let stops_at_a_diagonal = |grid: Grid| {
        let goal = grid.find('E');
        let mut visits = grid.solve().visits;
        let is_at_corner = |it: &Place| it.0 - goal.0 == 1 && it.1 - goal.1 == 1;
        if let Some(at) = visits.iter().position(is_at_corner) {
            visits.truncate(at.min(2));
        }
        format!("All visited cells:\n{}", grid.drawing(&visits))
    };
    assert_eq!(grade(MARKED, stops_at_a_diagonal), Fail);
}

#[test]
fn a_yes_or_no_may_be_about_a_start_in_any_corner() {
    let sample = "..#...E\n..#.#..\n#...#.#\n..#....\n..#.#..\n";
    let program = |grid: Grid| {
        let start = (grid.0.len() as i32 - 1, 0);
        let search = grid.search(start, grid.find('E'), &STRAIGHT);
        let verdict = if search.path.is_some() {
            "van"
        } else {
            "nincs"
        };
        verdict.to_owned()
    };
    assert_eq!(grade(sample, program), Pass);
}

#[test]
fn a_crash_on_just_the_mazes_with_no_path_fails_whatever_else_is_printed() {
    let run = |text: &[u8]| {
        let grid = Grid::of(str::from_utf8(text).unwrap().lines());
        let mut ran = printing("kesz".to_owned());
        if grid.solve().path.is_none() {
            ran.ending = ProcessEnding::Killed("a segmentation fault");
        }
        Ok(ran)
    };
    let mut runner = Runner::through(&run, Program::TIMEOUT);
    let watcher = Watcher::new(WatchRequest::new(Vec::new()));
    let suite = suite_like(MARKED, Vec::new());
    let report = examine_with(&suite, &mut runner, &watcher, &|| ()).unwrap();
    assert_eq!(report.grade, Fail);
}

#[test]
fn a_picture_may_begin_on_the_line_of_any_prompt() {
    let program = |grid: Grid| match grid.solve().path {
        Some(path) => format!(
            "Valassz (1, 2 vagy 3) {}",
            grid.drawing(&path[1..path.len() - 1])
        ),
        None => "nincs".to_owned(),
    };
    assert_eq!(grade(WITH_DOORS, program), Pass);
}
