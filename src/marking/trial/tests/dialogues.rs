//! What is typed at a program's prompts, and what its source says of its marks.

use super::{suite_like, verdicts::MARKED};
use crate::marking::{
    trace::SourceFile,
    trial::{dialogue, source_words},
};

/// The first input for a program that prints these prompts, and reads a line after each.
fn typed_at(prompts: &[&str]) -> String {
    let suite = suite_like(MARKED, Vec::new());
    let run = |input: &str| {
        let shown = prompts.iter().take(input.lines().count() + 1);
        Ok(String::from_iter(shown.copied()).into_bytes())
    };
    dialogue::inputs(&suite.cases[0].test_maze, run)
        .unwrap()
        .remove(0)
}

#[test]
fn each_question_gets_its_answer() {
    let menu = "Choose one:\n1. Make a maze\n2. Load a maze\n3. Solve it\n0. Quit\nYour choice: ";
    assert_eq!(typed_at(&[menu, "File name: ", menu, menu]), "2\n{}\n3\n0");
    assert_eq!(
        typed_at(&[
            "Number of rows: ",
            "Number of columns: ",
            "Enter the maze:\n",
            "Again (y/n)? "
        ]),
        "{rows}\n{cols}\n{maze}\nn"
    );
    assert_eq!(
        typed_at(&[
            "Enter the file: ",
            "Enter the start (row col): ",
            "Enter the exit row: "
        ]),
        "{}\n{start_row} {start_col}\n{goal_row}"
    );
    assert_eq!(
        typed_at(&["Nome do arquivo:\n", "Noch einmal anim? (J/N):\n"]),
        "{}\nN"
    );
    assert_eq!(
        typed_at(&["Where is the entry point of your maze?\nRow: ", "Column: "]),
        "{start_row}\n{start_col}"
    );
    assert_eq!(typed_at(&["Chemin du fichier : [OK] lu\n"]), "{}");
    let short_menu = "Select a maze (1, 2, or 0 to quit):\n";
    assert_eq!(typed_at(&[short_menu, short_menu]), "1\n0");
}

#[test]
fn a_mark_is_called_visited_only_if_no_other_is_the_paths() {
    for (text, expected) in [
        ("const char VISITED = '.';", true),
        ("#define TRIED '.'\n", true),
        ("TRIED = '.'\nPATH = 'o'\n", false),
        ("VISITED = 'x'\n", false),
        ("maze[r][c] = '.'; // visited", false),
    ] {
        let sources = [SourceFile {
            name: "main.c".to_owned(),
            text: text.to_owned(),
        }];
        assert_eq!(
            source_words::calls_visited(&sources, "."),
            expected,
            "{text}"
        );
    }
}
