//! The text that goes round an expression to probe it, in each language.

use std::{cmp::Reverse, ops::Range};

use crate::marking::{trace::SourceLine, watch::Language};

/// Text that goes before and after a piece of a source.
#[derive(Clone)]
pub(super) struct Wrap {
    pub line: SourceLine,
    pub last_line: SourceLine,
    pub span: Range<usize>,
    pub before: String,
    pub after: String,
}

/// What is wrapped.
#[derive(Clone)]
pub(super) enum Target {
    Value,
    /// An array's element.
    Element,
    /// A call whose result is used.
    Result,
    /// A call whose result is not used. In Java it is the whole statement.
    Statement,
    /// The first index of a grid, with the text of the second if that is safe to work out twice.
    Index(Option<String>),
    /// A grid that is read. In C and C++ it is the first index, with the text of the grid.
    Grid(String),
    /// In Python, a call that leaves an argument out, with the text of its default.
    Default(String),
    /// In Python, what a loop goes over.
    Items,
    /// In the other languages, the body of such a loop, with the name of its variable.
    LoopBody(String),
}

impl Target {
    /// The text before and the text after.
    pub fn texts(&self, probe: usize, language: Language) -> (String, String) {
        use Language::{C, Cpp, Java, Python};
        let prefix = if language == Java {
            "mazescope.Probe."
        } else {
            "mazescope_"
        };
        let call = |function: &str, rest: &str| {
            (
                format!("{prefix}{function}({probe}, ("),
                format!("){rest})"),
            )
        };
        match (self, language) {
            (Self::Result | Self::Statement, Cpp) => {
                ("(".to_owned(), format!(", mazescope_after({probe}))"))
            }
            (Self::Statement, C) => (
                "(".to_owned(),
                format!(", mazescope_note({probe}, 0, 0, 0))"),
            ),
            (Self::Statement, Java) => {
                ("{ ".to_owned(), format!(" {prefix}note({probe}, null); }}"))
            }
            (Self::Element, C) => call("element", ""),
            (Self::Index(Some(second)), _) => call("index", &format!(", ({second})")),
            (Self::Index(None), C) => call("index", ", MAZESCOPE_NO_INDEX"),
            (Self::Index(None), _) => call("index", ""),
            (Self::Grid(grid), C | Cpp) => (
                format!("(mazescope_grid({probe}, {grid}, 0), "),
                ")".to_owned(),
            ),
            (Self::Grid(_), _) => call("grid", ""),
            (Self::Default(value), _) => (
                format!("({prefix}see({probe}, {value}), "),
                ")[1]".to_owned(),
            ),
            (Self::Items, _) => call("each", ""),
            (Self::LoopBody(item), Cpp) => (
                format!("{{ mazescope_note_any({probe}, {item}, 0); "),
                " }".to_owned(),
            ),
            (Self::Value | Self::Element, Cpp) => call("see", ", 0"),
            (Self::LoopBody(item), _) => (
                format!("{{ {prefix}see({probe}, {item}); "),
                " }".to_owned(),
            ),
            (Self::Value | Self::Element | Self::Result, _) | (Self::Statement, Python) => {
                call("see", "")
            }
        }
    }
}

/// The text with each wrap round its piece. Of two round the same piece, the first is outside.
pub(super) fn applied<'a>(text: &str, wraps: impl Iterator<Item = &'a Wrap>) -> String {
    let mut wraps: Vec<&Wrap> = wraps.collect();
    wraps.sort_by_key(|wrap| (wrap.span.start, Reverse(wrap.span.end)));
    let mut result = String::new();
    let mut copied = 0;
    let mut insert = |offset: usize, insertion: &str| {
        result += text.get(copied..offset).unwrap_or_default();
        result += insertion;
        copied = copied.max(offset);
    };
    let mut open: Vec<&Wrap> = Vec::new();
    for wrap in wraps {
        while let Some(ended) = open.pop_if(|it| it.span.end <= wrap.span.start) {
            insert(ended.span.end, &ended.after);
        }
        insert(wrap.span.start, &wrap.before);
        open.push(wrap);
    }
    for ended in open.into_iter().rev() {
        insert(ended.span.end, &ended.after);
    }
    insert(text.len(), "");
    result
}
