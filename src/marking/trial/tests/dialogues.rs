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
    dialogue::input(&suite.cases[0].test_maze, run)
        .unwrap()
        .unwrap()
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
fn a_mark_stands_for_visits_unless_the_source_calls_it_the_path() {
    for (text, expected) in [
        ("const char VISITED = '.';", true),
        ("#define TRIED '.'\n", true),
        ("maze[r][c] = '.';", true),
        ("VISITED = 'x'\n", false),
        ("TRIED = 'o'\nPATH_TOKEN = '.'\n", false),
        ("// Add it to the path.\nmaze[r][c] = '.';", false),
        ("if (solution[r][c])\n    printf(\". \");", false),
    ] {
        let sources = [SourceFile {
            name: "main.c".to_owned(),
            text: text.to_owned(),
        }];
        assert_eq!(
            source_words::has_mark_for_visits(&sources, "."),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_mark_is_surely_the_paths_only_beside_another_for_tried_cells() {
    for (text, expected) in [
        ("PATH_TOKEN = '.'\nTRIED_TOKEN = 'o'\n", true),
        ("#define PATH '.'\n#define DEAD_END 3\n", true),
        ("PATH_TOKEN = '.'\n", false),
        ("PATH = 'x'\nVISITED = '.'\n", false),
    ] {
        let sources = [SourceFile {
            name: "main.c".to_owned(),
            text: text.to_owned(),
        }];
        let is_path = source_words::has_mark_for_path(&sources, ".");
        assert_eq!(is_path, expected, "{text}");
    }
}
