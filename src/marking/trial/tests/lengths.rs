//! Whole tests of programs that state a length.

use super::{
    student::Grid,
    verdicts::{MARKED, grade},
};
use crate::marking::check::Grade::{Fail, Pass, Unclear};

#[test]
fn a_length_passes_only_as_moves_or_cells() {
    for (extra, expected) in [(-2, Fail), (-1, Unclear), (0, Pass), (1, Pass), (2, Fail)] {
        let length = |grid: Grid| match grid.solve().path {
            Some(path) => (path.len() as i32 - 1 + extra).to_string(),
            None => "nincs".to_owned(),
        };
        assert_eq!(grade(MARKED, length), expected, "{extra}");
    }
}

#[test]
fn a_number_in_any_words_fails_if_it_is_neither_a_length_nor_a_count_of_visits() {
    let forgets_moves_up = |grid: Grid| match grid.solve().path {
        Some(path) => {
            let counted = path.windows(2).filter(|two| two[0].0 <= two[1].0);
            format!("lepes {}", counted.count())
        }
        None => "nincs".to_owned(),
    };
    assert_eq!(grade(MARKED, forgets_moves_up), Fail);
}

#[test]
fn a_unit_says_how_a_length_beside_a_path_must_count() {
    for (words, expected) in [
        ("Moves:", [Fail, Pass, Fail]),
        ("Steps:", [Fail, Pass, Pass]),
        ("Marked cells:", [Pass, Pass, Pass]),
        ("Path length:", [Unclear, Pass, Pass]),
        ("hossz", [Unclear, Pass, Pass]),
    ] {
        let grades = [-1, 0, 1].map(|extra| {
            grade(MARKED, |grid| match grid.solve().path {
                Some(path) => format!("{path:?}\n{words} {}", path.len() as i32 - 1 + extra),
                None => "nincs".to_owned(),
            })
        });
        assert_eq!(grades, expected, "{words}");
    }
}

#[test]
fn a_bare_count_above_a_list_is_not_taken_for_the_answer() {
    let program = |grid: Grid| {
        let open = grid.places().filter(|it| it.1 != '#').count();
        let search = grid.solve();
        let verdict = if search.path.is_some() {
            "van"
        } else {
            "nincs"
        };
        format!("{open}\nVisited: {:?}\n{verdict}", search.visits)
    };
    assert_eq!(grade(MARKED, program), Pass);
}
