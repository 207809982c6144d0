//! Errors that point into a file.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{ReadOptions, symbols::Symbol};
use crate::{
    maze::{LinkError, MazeError},
    support::words::printable,
};

/// A reader's complaint, about the text at the start of a slice of the file.
#[derive(Debug)]
pub(crate) struct Fault<'t> {
    pub at: Option<&'t str>,
    pub message: String,
}

impl<'t> Fault<'t> {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            at: None,
            message: message.into(),
        }
    }

    pub fn at(at: &'t str, message: impl Into<String>) -> Self {
        Self {
            at: Some(at),
            message: message.into(),
        }
    }

    /// Works out the line and column in `text`, which the slice was cut from.
    pub fn locate(self, text: &str) -> ReadError {
        const AROUND: usize = 48;
        let offset = self
            .at
            .and_then(|at| at.as_ptr().addr().checked_sub(text.as_ptr().addr()));
        let place =
            offset
                .and_then(|offset| text.split_at_checked(offset))
                .map(|(before, after)| {
                    let left = before.rsplit(['\n', '\r']).next().unwrap_or("");
                    let right = after.split(['\n', '\r']).next().unwrap_or("");
                    let column = left.chars().count() + 1;
                    let show = |part: &str, skip: usize| {
                        printable(
                            &part
                                .chars()
                                .skip(skip)
                                .take(AROUND)
                                .collect::<String>()
                                .replace('\t', " "),
                        )
                    };
                    let cut = (column - 1).saturating_sub(AROUND);
                    let left = format!("{}{}", if cut > 0 { "..." } else { "" }, show(left, cut));
                    Place {
                        line: line_after(before),
                        column,
                        left,
                        right: show(right, 0),
                    }
                });
        ReadError {
            message: printable(&self.message),
            place: place.map(Box::new),
            symbols: Vec::new(),
            advice: None,
        }
    }
}

/// The number of the line on which the text after `before` begins.
pub(super) fn line_after(before: &str) -> usize {
    1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    /// The line, up to the column and from it.
    left: String,
    right: String,
}

/// Text or an image that is not a maze.
///
/// ```
/// let error = "0 0 0\n1 7 0\n1 1 9".parse::<mazescope::Maze>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    message: String,
    place: Option<Box<Place>>,
    symbols: Vec<Symbol>,
    advice: Option<Box<ReadOptions>>,
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The column at fault, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    pub(super) fn with_symbols(self, symbols: Vec<Symbol>) -> Self {
        Self { symbols, ..self }
    }

    /// With the flags, if there are any, that were seen to open the file.
    pub(super) fn with_advice(mut self, flags: Option<ReadOptions>) -> Self {
        if let Some(flags) = flags {
            let words = flags.flags().join(" ");
            self.message += &printable(&format!("; with `{words}` it opens"));
            self.advice = Some(Box::new(flags));
        }
        self
    }

    /// The `given` options and those that were seen to open the file, if any were.
    pub(crate) fn working_options(&self, given: &ReadOptions) -> Option<ReadOptions> {
        Some(given.with(self.advice.as_ref()?))
    }

    /// The symbols of the grid that was found, if one was.
    pub(crate) fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// The error without what it says of flags.
    pub(crate) fn without_flags(&self) -> String {
        let words = self.to_string();
        let clauses: Vec<&str> = words
            .split("; ")
            .take_while(|clause| !clause.contains("--") || clause.contains("+--"))
            .collect();
        clauses.join("; ")
    }

    /// The line at fault, with a pointer under the column.
    pub(crate) fn excerpt(&self) -> Option<String> {
        let Place {
            line, left, right, ..
        } = self.place.as_deref()?;
        let source = format!("{left}{right} ");
        let pointer = left.len()..left.len() + right.chars().next().map_or(1, char::len_utf8);
        let snippet = Snippet::source(&source)
            .line_start(*line)
            .annotation(AnnotationKind::Primary.span(pointer));
        Some(Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]))
    }

    /// The error, its place as an editor wants it, and the excerpt.
    pub(crate) fn report(&self, file: &str) -> String {
        match self.place.as_deref().zip(self.excerpt()) {
            Some((Place { line, column, .. }, excerpt)) => {
                format!("{self}\n --> {file}:{line}:{column}\n{excerpt}")
            }
            None => self.to_string(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place.as_deref() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

impl From<LinkError> for Fault<'_> {
    fn from(error: LinkError) -> Self {
        Self::new(error.to_string())
    }
}

impl<'t> From<MazeError> for Fault<'t> {
    fn from(error: MazeError) -> Self {
        Self::new(error.to_string())
    }
}
