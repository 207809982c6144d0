//! The lists and the strings in a source that could be rows of a maze.

use std::ops::Range;

use tree_sitter::Node;

use crate::marking::watch::{
    Language,
    syntax::{Parsed, Shape, children, is_name, is_string, shape},
};

#[derive(Clone)]
pub(in crate::marking::watch) struct LiteralRow {
    pub cells: Vec<LiteralCell>,
    /// The string that it is a line of. Without one, each cell is an expression.
    pub string: Option<LiteralString>,
}

#[derive(Clone)]
pub(in crate::marking::watch) struct LiteralCell {
    /// Without any quotes.
    pub symbol: String,
    /// Where it is written. C fills a short row with zeros, which are written nowhere.
    pub span: Option<Range<usize>>,
}

#[derive(Clone, PartialEq, Eq)]
pub(in crate::marking::watch) struct LiteralString {
    pub span: Range<usize>,
    /// Whether it fills a row of a `char` array, which no other expression can do.
    pub is_char_array: bool,
}

impl LiteralRow {
    pub(super) fn fill_with_zeros(&mut self, width: usize) {
        let zero = LiteralCell {
            symbol: "0".to_owned(),
            span: None,
        };
        if self.string.is_none() {
            self.cells.resize(width, zero);
        }
    }

    /// In strings such as "0 1 1", every second character only keeps the cells apart.
    pub(super) fn drop_separators(rows: &mut [Self]) {
        let is_separated_by = |separator: &&str| {
            rows.iter().all(|row| {
                let mut gaps = row.cells.iter().skip(1).step_by(2);
                row.string.is_some()
                    && row.cells.len() >= 5
                    && gaps.all(|it| it.symbol == *separator)
            })
        };
        if [" ", ","].iter().any(is_separated_by) {
            for row in rows {
                row.cells = row.cells.iter().step_by(2).cloned().collect();
            }
        }
    }
}

/// Java's `List.of(0, 1, 1)` counts as a list.
pub(super) fn is_list(node: Node<'_>) -> bool {
    let is_java_list = || {
        let call = node.parent().map(|it| it.kind());
        call == Some("method_invocation") && node.named_child_count() >= 3
    };
    match node.kind() {
        "initializer_list" | "array_initializer" | "list" | "tuple" => true,
        "argument_list" => is_java_list(),
        _ => false,
    }
}

/// Each possible row, in the order of the source, with the node that it is written in.
pub(super) fn rows_in<'t>(
    source: &'t Parsed<'_>,
    language: Language,
) -> Vec<(Node<'t>, LiteralRow)> {
    let mut rows = Vec::new();
    let mut waiting = vec![source.root()];
    while let Some(node) = waiting.pop() {
        let parts = children(node);
        // A string that is a statement by itself is a comment, which may well show an example.
        if node.kind() == "expression_statement" && parts.iter().all(|&it| is_string(it)) {
            continue;
        }
        if is_string(node) && node.kind() != "concatenated_string" {
            let lines = string_rows(node, source, language);
            rows.extend(lines.into_iter().map(|row| (node, row)));
        } else if is_list(node) && parts.iter().all(|&it| is_symbol(it, source)) {
            // One flat list may hold the whole maze, with a line for each row.
            let is_inner = node.parent().is_some_and(is_list);
            let lines: Vec<&[Node<'_>]> = parts
                .chunk_by(|one, next| {
                    is_inner || one.start_position().row == next.start_position().row
                })
                .collect();
            for line in &lines {
                let place = if lines.len() > 1 { line[0] } else { node };
                rows.push((place, list_row(line, source)));
            }
        } else {
            waiting.extend(parts.into_iter().rev());
        }
    }
    rows
}

fn unquoted<'a>(node: Node<'_>, source: &Parsed<'a>) -> &'a str {
    source.text_of(node).trim_matches(['\'', '"'])
}

/// Whether an expression can be one cell: a number, a character or a constant's name.
fn is_symbol(node: Node<'_>, source: &Parsed<'_>) -> bool {
    let text = unquoted(node, source);
    if is_string(node) {
        return text.chars().count() <= 2;
    }
    is_name(node)
        || matches!(node.kind(), "true" | "false")
        || node.kind().starts_with("char")
        || text.parse::<i64>().is_ok()
}

fn list_row(symbols: &[Node<'_>], source: &Parsed<'_>) -> LiteralRow {
    let cell = |&node: &Node<'_>| LiteralCell {
        symbol: unquoted(node, source).to_owned(),
        span: Some(node.byte_range()),
    };
    LiteralRow {
        cells: symbols.iter().map(cell).collect(),
        string: None,
    }
}

/// The lines of a string.
fn string_rows(string: Node<'_>, source: &Parsed<'_>, language: Language) -> Vec<LiteralRow> {
    let mut lines = vec![Vec::new()];
    let characters = characters_of(string, source);
    let is_one_line = characters.iter().all(|it| it.symbol != "\n");
    let row_ends = if is_one_line && is_split(string, source) {
        " ;,|/"
    } else {
        "\n"
    };
    for cell in characters {
        if row_ends.contains(&cell.symbol) {
            lines.push(Vec::new());
        } else if let Some(line) = lines.last_mut() {
            line.push(cell);
        }
    }
    // One row with gaps between its cells is not several rows.
    if is_one_line && lines.iter().all(|it| it.len() <= 1) {
        lines = vec![characters_of(string, source)];
    }
    let indent = |line: &Vec<LiteralCell>| line.iter().take_while(|it| it.symbol == " ").count();
    if lines.len() > 1 {
        lines.pop_if(|line| indent(line) == line.len());
    }
    lines.retain(|line| !line.is_empty());

    let drops_margin = language == Language::Java
        || ["dedent", "strip()", "split()"]
            .iter()
            .any(|it| source.text.contains(it));
    let margin = match lines.iter().map(indent).min() {
        Some(margin) if drops_margin && lines.len() > 1 => margin,
        _ => 0,
    };
    let whole = LiteralString {
        span: string.byte_range(),
        is_char_array: is_char_array(string, source),
    };
    let row = |line: Vec<LiteralCell>| LiteralRow {
        cells: line[margin..].to_vec(),
        string: Some(whole.clone()),
    };
    lines.into_iter().map(row).collect()
}

/// The characters between a string's quotes. An escape is one character.
fn characters_of(string: Node<'_>, source: &Parsed<'_>) -> Vec<LiteralCell> {
    let text = source.text_of(string);
    let quoted = text.trim_start_matches(char::is_alphanumeric);
    let prefix = &text[..text.len() - quoted.len()];
    let quotes = if string.kind() == "raw_string_literal" {
        quoted.find('(').map_or(1, |it| it + 1)
    } else if quoted.len() >= 6 && (quoted.starts_with("\"\"\"") || quoted.starts_with("'''")) {
        3
    } else {
        1
    };
    let inside = quoted.get(quotes..quoted.len().saturating_sub(quotes));
    let offset = string.start_byte() + prefix.len() + quotes;
    let mut cells = Vec::new();
    let mut characters = inside.unwrap_or_default().char_indices();
    while let Some((index, mut symbol)) = characters.next() {
        let mut length = symbol.len_utf8();
        if symbol == '\\' && !prefix.contains(['r', 'R']) {
            match characters.next() {
                None | Some((_, '\n')) => continue,
                Some((_, escaped)) => {
                    length += escaped.len_utf8();
                    symbol = if escaped == 'n' { '\n' } else { escaped };
                }
            }
        }
        cells.push(LiteralCell {
            symbol: symbol.to_string(),
            span: Some(offset + index..offset + index + length),
        });
    }
    cells
}

/// Whether it is the string in `"010 011".split()`.
fn is_split(string: Node<'_>, source: &Parsed<'_>) -> bool {
    match string.parent().map(shape) {
        Some(Shape::Member { name, .. } | Shape::Call { name, .. }) => {
            source.text_of(name) == "split"
        }
        _ => false,
    }
}

fn is_char_array(string: Node<'_>, source: &Parsed<'_>) -> bool {
    let mut around = std::iter::successors(string.parent(), Node::parent);
    let Some(declaration) = around.find(|it| it.kind().ends_with("declaration")) else {
        return false;
    };
    let head = source.text_of(declaration).split(['=', '{']).next();
    string.parent().is_some_and(is_list)
        && head.is_some_and(|it| it.contains("char") && it.matches('[').count() >= 2)
}
