//! Working out what to type at a program's prompts, one question at a time.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    question::{MenuOption, Question, Topic, asks_for_axes, questions_in, yes_and_no},
    sample_shape::TestMaze,
};
use crate::{marking::running::ProgramError, support::words::pattern};

const MOST_QUESTIONS: usize = 12;

/// The steps that a menu is taken through, in their order. The last is to quit.
static STEPS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    [
        r"load|read|open|file|import|ch?ar+e?g|\bler\b|\bleer\b|laden|(enter|input) .*maze",
        r"solv|bfs|dfs|search|breadth|depth|queue|stack|find|recurs|shortest|resol|r[ée]sou|busca|lösen",
        r"quit|exit\W*(program|$)|\bend\b|sair|salir|beenden|close",
    ]
    .map(|words| pattern(&format!("(?i){words}")))
});

/// A question after the answer, to which a yes would begin everything again.
static AGAIN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)again|another|continue|more|new|random|generate|anim|step|save")
});

/// What to type, if the program asks anything. `run` gives what it prints for an input.
pub(super) fn input(
    test_maze: &TestMaze,
    mut run: impl FnMut(&str) -> Result<Vec<u8>, ProgramError>,
) -> Result<Option<String>, ProgramError> {
    let mut dialogue = Dialogue::default();
    while dialogue.answers.len() < MOST_QUESTIONS && !dialogue.has_quit {
        let output = run(&dialogue.answers.join("\n"))?;
        let mut questions = questions_in(&String::from_utf8_lossy(&output));
        // The rows of the maze may each be asked for, and one answer gives them all.
        if let Some(at) = dialogue.answers.iter().position(|it| it == "{maze}") {
            let is_row = |it: &&Question| matches!(it.topic, Topic::Rows | Topic::Maze);
            let rows = questions.iter().skip(at + 1).take_while(is_row).count();
            if rows > 0 {
                questions.drain(at + 1..at + 1 + rows);
            }
        }
        match questions.get(dialogue.answers.len()) {
            Some(question) => dialogue.answer(question, test_maze),
            None => break,
        }
    }
    let has_answers = !dialogue.answers.is_empty();
    Ok(has_answers.then(|| dialogue.answers.join("\n")))
}

#[derive(Default)]
struct Dialogue {
    answers: Vec<String>,
    /// The options that have been chosen.
    chosen: Vec<MenuOption>,
    has_quit: bool,
}

impl Dialogue {
    fn answer(&mut self, question: &Question, test_maze: &TestMaze) {
        let has_given = |what: &str| self.answers.iter().any(|it| it.contains(what));
        let text = &question.text;
        let [yes, no] = yes_and_no(text);
        let answer = match question.topic {
            Topic::YesOrNo if AGAIN.is_match(text) => no.to_owned(),
            Topic::YesOrNo => yes.to_owned(),
            Topic::Pause => String::new(),
            Topic::FileName if has_given("{}") => "solution.out".to_owned(),
            Topic::FileName => "{}".to_owned(),
            Topic::Start => end("start", text),
            Topic::Goal => end("goal", text),
            Topic::Rows if has_given("{rows}") => "{maze}".to_owned(),
            Topic::Maze => "{maze}".to_owned(),
            // A sample that begins with its size answers these questions itself.
            Topic::RowsAndCols | Topic::Rows | Topic::Size
                if begins_with_size(test_maze) && !has_given("{maze}") =>
            {
                "{maze}".to_owned()
            }
            Topic::RowsAndCols => "{rows} {cols}".to_owned(),
            Topic::Rows | Topic::Size => "{rows}".to_owned(),
            Topic::Cols => "{cols}".to_owned(),
            Topic::Choice => self.choose(&question.options),
        };
        self.answers.push(answer);
    }

    /// The first step that the menu offers and that has not been taken, or else its first option.
    fn choose(&mut self, options: &[MenuOption]) -> String {
        for (nth, words) in STEPS.iter().enumerate() {
            let mut offered = options.iter().filter(|it| words.is_match(&it.text));
            let is_taken = offered.clone().any(|it| self.chosen.contains(it));
            let is_quit = nth + 1 == STEPS.len();
            let is_too_early = is_quit && !options.iter().any(|it| self.chosen.contains(it));
            if let Some(option) = offered.next()
                && !is_taken
                && !is_too_early
            {
                self.has_quit = is_quit;
                self.chosen.push(option.clone());
                return option.key.clone();
            }
        }
        let option = options.iter().find(|it| !self.chosen.contains(it));
        self.chosen.extend(option.cloned());
        option.map_or("1".to_owned(), |it| it.key.clone())
    }
}

fn begins_with_size(test_maze: &TestMaze) -> bool {
    let text = String::from_utf8_lossy(&test_maze.text);
    let size = test_maze.maze.size();
    let first = text
        .split_whitespace()
        .next()
        .and_then(|it| it.parse().ok());
    [Some(size.rows()), Some(size.cols())].contains(&first)
}

/// The answer to a question about the start or the goal.
fn end(name: &str, question: &str) -> String {
    let gap = if question.contains(',') && !question.contains("space") {
        ","
    } else {
        " "
    };
    match asks_for_axes(question) {
        (true, false) => format!("{{{name}_row}}"),
        (false, true) => format!("{{{name}_col}}"),
        _ => format!("{{{name}_row}}{gap}{{{name}_col}}"),
    }
}
