//! The questions in a program's output, and what each seems to ask for.
//!
//! Words only suggest an answer here. An experiment then shows whether the answers work.

use std::sync::LazyLock;

use regex::Regex;

use crate::support::words::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    YesOrNo,
    /// It only waits for Enter.
    Pause,
    FileName,
    Start,
    Goal,
    Maze,
    RowsAndCols,
    Rows,
    Cols,
    Size,
    Choice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Question {
    pub text: String,
    pub topic: Topic,
    /// The menu above it.
    pub options: Vec<MenuOption>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MenuOption {
    pub key: String,
    pub text: String,
}

/// The words for yes and for no, as in "(y/n)" or "J/N".
const YES_OR_NO: &str = r"\b([ysoj](?:es|im|i|ui|a)?) ?(?:/|or) ?(n(?:o|on|ao|ão|ein)?)\b";

const ROWS: &str = r"\brows?\b|height|lines|linhas?|filas?|lignes?|zeilen|righe|altura|строк|行";
const COLS: &str = r"\bcol|width|spalten|largura|ancho|столб|列";

/// The first that matches decides.
static TOPICS: LazyLock<[(Topic, Regex); 10]> = LazyLock::new(|| {
    let count = r"number of|how many|size|dimension|n[uú]mero de|nombre de|no\.? of";
    [
        (Topic::YesOrNo, YES_OR_NO.to_owned()),
        (
            Topic::Pause,
            "press.*(enter|key|return)|pressione".to_owned(),
        ),
        (
            Topic::FileName,
            r"file|name|path (to|of)|archivo|arquivo|fichier|fichero|datei|файл|文件|파일"
                .to_owned(),
        ),
        (
            Topic::RowsAndCols,
            format!(
                r"({count}).*(({ROWS}).*({COLS})|({COLS}).*({ROWS}))|dimensions|rows\W+(and\W+)?col"
            ),
        ),
        (
            Topic::Maze,
            r"(maze|grid|matrix|elements|values)\W*(\(|row by|line by|with|using|\W*$)".to_owned(),
        ),
        (
            Topic::Start,
            r"start|source|entr(y|ance|ada)|ini[ct]i|origin|d[ée]part".to_owned(),
        ),
        (
            Topic::Goal,
            r"\bend|goal|exit|destin|target|fin(ish|al)|sa[ií]da|salida".to_owned(),
        ),
        (Topic::Rows, ROWS.to_owned()),
        (Topic::Cols, COLS.to_owned()),
        (
            Topic::Size,
            r"size|tama[nñ]|taille|dimension|\bn\b".to_owned(),
        ),
    ]
    .map(|(topic, words)| (topic, pattern(&format!("(?i){words}"))))
});

/// A size is asked for in words that also name the maze.
static COUNT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)number of|how many|size|dimension|height|width|no\.? of"));

/// A question about the place of an end may name the maze too.
static PLACE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)coordinat|position|\bpoint|locat"));

static REQUEST: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\b(enter|input|type|choose|choice|select|give|provide|press|digite|ingres\w*|introdu\w*|informe|insira|escolha|entrez|inserisci|введите)\b|eingeben|输入|입력|\?\s*$",
    )
});

/// What is printed up to a colon or the like, or to the end of the line.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:\([^)\n]*\)|[^:?>\n])+[:?>]*(?: *[(\[][^)\]\n]*[)\]] *:?)?[ \t]*\n?")
});

static OPTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^[^\w\n]*(?:(?:press|enter|type) +)?\W?(\d|[a-z])(?: *[\]).:>-]+| +(?:to|for) ) *(\p{L}.*)",
    )
});

/// The questions in the first lines of an output, in their order.
pub(super) fn questions_in(output: &str) -> Vec<Question> {
    const MOST_LINES: usize = 600;
    let mut questions = Vec::new();
    let mut options: Vec<MenuOption> = Vec::new();
    let mut asked_above = false;
    let plain = anstream::adapter::strip_str(output).to_string();
    for line in plain.split_inclusive('\n').take(MOST_LINES) {
        if let Some(found) = OPTION.captures(line) {
            // "Choose one:" above a menu is the same question as the prompt below it.
            if asked_above {
                questions.pop();
            }
            asked_above = false;
            options.push(MenuOption {
                key: found[1].to_owned(),
                text: found[2].to_owned(),
            });
            continue;
        }
        if line.trim().is_empty() {
            continue;
        }
        if !options.is_empty() {
            questions.push(Question {
                text: String::new(),
                topic: Topic::Choice,
                options: std::mem::take(&mut options),
            });
        }
        asked_above = false;
        for piece in PIECE.find_iter(line).map(|it| it.as_str()) {
            let options = options_within(piece);
            let topic = if options.is_empty() {
                topic_of(piece)
            } else {
                Topic::Choice
            };
            let is_last_on_line = piece.ends_with('\n');
            // A heading ends its line with a colon too, but it does not ask for a file or a yes.
            let may_be_heading =
                is_last_on_line && !matches!(topic, Topic::FileName | Topic::YesOrNo);
            let waits = !may_be_heading
                && without_remark(piece).ends_with([':', '?', '>'])
                && (topic != Topic::Choice || !options.is_empty());
            let follows_menu = questions.last().is_some_and(|it| it.text.is_empty());
            if !REQUEST.is_match(piece) && !waits {
                continue;
            }
            match questions.last_mut() {
                Some(menu) if follows_menu && topic == Topic::Choice => {
                    menu.text = piece.to_owned()
                }
                _ => {
                    asked_above = is_last_on_line && topic == Topic::Choice;
                    questions.push(Question {
                        text: piece.trim().to_owned(),
                        topic,
                        options,
                    });
                }
            }
        }
    }
    if !options.is_empty() {
        questions.push(Question {
            text: String::new(),
            topic: Topic::Choice,
            options,
        });
    }
    with_ends_in_parts(questions)
}

/// A prompt without the "[default]" or "[OK]" that may follow it on its line.
fn without_remark(piece: &str) -> &str {
    let piece = piece.trim_end();
    match piece.strip_suffix(']').and_then(|it| it.rsplit_once('[')) {
        Some((prompt, _)) => prompt.trim_end(),
        None => piece,
    }
}

/// "Where is the start?" may only announce the questions "Row:" and "Column:".
fn with_ends_in_parts(mut questions: Vec<Question>) -> Vec<Question> {
    let mut nth = 0;
    while let Some([end, row, later @ ..]) = questions.get_mut(nth..) {
        // A program that stops at the row has not asked for the column yet.
        if matches!(end.topic, Topic::Start | Topic::Goal)
            && row.topic == Topic::Rows
            && later.first().is_none_or(|col| col.topic == Topic::Cols)
            && !COUNT.is_match(&row.text)
        {
            row.topic = end.topic;
            if let Some(col) = later.first_mut() {
                col.topic = end.topic;
            }
            questions.remove(nth);
        }
        nth += 1;
    }
    questions
}

/// The options of a menu that fits into its question, as in "Choose a maze (1, 2, or 0 to quit)".
fn options_within(text: &str) -> Vec<MenuOption> {
    static KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"[(\['"](\w)[)\]'"]|\b([1-9])\b"#));
    static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\b(bfs|dfs|stack|queue)\b"));
    static CHOICE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i)choose|choice|sele|op[tcç]|which|escolh|elige|algorit|method")
    });
    static QUIT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)\b(\w)\W+(?:to|for) (?:quit|exit)|(?:quit|exit)\W+(\w)\b"));
    let key = KEY
        .captures(text)
        .filter(|_| CHOICE.is_match(text) || NAME.is_match(text));
    let Some((_, [first])) = key.or_else(|| NAME.captures(text)).map(|it| it.extract()) else {
        return Vec::new();
    };
    let option = |key: &str, text: &str| MenuOption {
        key: key.to_owned(),
        text: text.to_owned(),
    };
    let quit = QUIT
        .captures(text)
        .map(|it| option(it.extract::<1>().1[0], "quit"));
    [option(first, "solve")].into_iter().chain(quit).collect()
}

fn topic_of(text: &str) -> Topic {
    let is_about_part = COUNT.is_match(text) || PLACE.is_match(text);
    let mut topics = TOPICS
        .iter()
        .filter(|(topic, _)| !is_about_part || *topic != Topic::Maze);
    topics
        .find(|(_, words)| words.is_match(text))
        .map_or(Topic::Choice, |it| it.0)
}

/// Yes and no, spelt as a question spells them. A program may accept no other spelling.
pub(super) fn yes_and_no(text: &str) -> [&str; 2] {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("(?i){YES_OR_NO}")));
    WORDS.captures(text).map_or(["y", "n"], |it| it.extract().1)
}

/// Which of an end's numbers a question asks for: the row, and the column.
pub(super) fn asks_for_axes(text: &str) -> (bool, bool) {
    static ROW: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"(?i){ROWS}|\b[xi]\b")));
    static COL: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"(?i){COLS}|\b[yj]\b")));
    match (ROW.is_match(text), COL.is_match(text)) {
        (false, false) => (true, true),
        axes => axes,
    }
}

/// Whether an output comes round to one of its questions again, so that the program was not told to quit.
pub(super) fn asks_again(output: &str) -> bool {
    let mut questions = questions_in(output);
    questions.retain(|it| matches!(it.topic, Topic::FileName | Topic::YesOrNo | Topic::Choice));
    let mut later = questions.iter().enumerate();
    later.any(|(nth, it)| questions[..nth].contains(it))
}
