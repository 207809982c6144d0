//! Finding the maze in a JSON file, whatever its keys are.

use super::{json::Node, symbols::Role, template::Axis};

/// The ways in which JSON holds a maze.
pub(super) enum JsonMaze<'t> {
    /// Each row's values, with commas between them.
    Values(Vec<&'t str>),
    Strings(Vec<&'t str>),
    /// An array of cells, or of rows of them, each of which is an object or four walls.
    Cells(Node<'t>),
    /// The coordinates of the solid cells.
    Walls(Node<'t>),
}

const MAZE_WORDS: &str = "maze grid map layout cells tiles board matrix labyrinth level data rows";

/// The first part that holds a maze and is not much smaller than the largest. Keys count too.
pub(super) fn find_maze(root: Node<'_>) -> Option<JsonMaze<'_>> {
    let mut found = mazes_in(root);
    let weight = |node: &Node<'_>| {
        let is_named = node.is_called(MAZE_WORDS) || node.role() == Some(Role::Wall);
        node.text.len() * if is_named { 8 } else { 1 }
    };
    let heaviest = found.iter().map(|(node, _)| weight(node)).max()?;
    let first = found
        .iter()
        .position(|(node, _)| weight(node) * 8 > heaviest)?;
    Some(found.swap_remove(first).1)
}

/// Whether the file has several mazes, or floors, that are written under the same key.
pub(super) fn has_several_mazes(root: Node<'_>) -> bool {
    let found = mazes_in(root);
    let is_large = |node: &Node<'_>| {
        found
            .iter()
            .all(|(other, _)| node.text.len() * 8 > other.text.len())
    };
    let large: Vec<Node<'_>> = found
        .iter()
        .map(|(node, _)| *node)
        .filter(is_large)
        .collect();
    large
        .iter()
        .skip(1)
        .any(|node| node.words() == large[0].words() || !large[0].is_called(MAZE_WORDS))
}

fn mazes_in(root: Node<'_>) -> Vec<(Node<'_>, JsonMaze<'_>)> {
    let mut found: Vec<(Node<'_>, JsonMaze<'_>)> = Vec::new();
    for node in root.parts() {
        let holds = |outer: &Node<'_>| {
            outer
                .text
                .as_bytes()
                .as_ptr_range()
                .contains(&node.text.as_ptr())
        };
        let is_inside = found.last().is_some_and(|(outer, _)| holds(outer));
        if !is_inside && !node.is_called("solution solved path route visited") {
            found.extend(as_maze(node, root).map(|maze| (node, maze)));
        }
    }
    found
}

fn as_maze<'t>(node: Node<'t>, root: Node<'t>) -> Option<JsonMaze<'t>> {
    if !node.is_array() {
        let rows: Vec<&str> = node.inside().split("\\n").collect();
        return (!node.is_object() && rows.len() > 2).then_some(JsonMaze::Strings(rows));
    }
    let may_be_rows = node.text.len() == root.text.len() || node.is_called(MAZE_WORDS);
    let is_cell = |it: Node<'_>| {
        let says_walls = |part: Node<'_>| {
            part.role().is_some() || part.is_called("type kind state n north top up")
        };
        it.is_object()
            && it.children().any(says_walls)
            && !it.children().any(|part| part.is_called(MAZE_WORDS))
    };
    let has_size = || root.length(Axis::Row).is_some();
    if node.role() == Some(Role::Wall)
        && node.children().all(|it| it.cell().is_some())
        && has_size()
    {
        return Some(JsonMaze::Walls(node));
    }
    let first = node.children().next()?;
    let inner = first.children().next();
    // Each row may be wrapped in an object of its own.
    let is_row = |it: Node<'_>| {
        it.is_array() && it.cell().is_none() && it.children().all(|value| !value.is_container())
    };
    if first.is_object()
        && first.children().count() == 1
        && inner.is_some_and(is_row)
        && may_be_rows
    {
        let rows = node.children().filter_map(|row| row.children().next());
        return Some(JsonMaze::Values(rows.map(Node::inside).collect()));
    }
    let is_four_walls = |it: Node<'_>| {
        it.children()
            .map(Node::truth)
            .map(|it| it.is_some())
            .eq([true; 4])
    };
    if is_cell(first)
        || (first.is_array() && inner.is_some_and(|it| is_cell(it) || is_four_walls(it)))
    {
        return Some(JsonMaze::Cells(node));
    }
    if first.is_array() {
        let is_grid = !inner?.is_container() && (may_be_rows || first.cell().is_none());
        return is_grid.then(|| JsonMaze::Values(node.children().map(Node::inside).collect()));
    }
    if first.text.starts_with('"')
        && first.inside().chars().nth(1).is_some()
        && Role::named(first.inside()).is_none()
    {
        return Some(JsonMaze::Strings(
            node.children().map(|row| row.text).collect(),
        ));
    }
    // One long array is cut into rows of the stated width.
    if first.is_object() || !node.is_called(MAZE_WORDS) {
        return None;
    }
    let width = usize::try_from(root.length(Axis::Col)?)
        .ok()
        .filter(|&width| width > 1)?;
    let cells: Vec<&str> = node.children().map(|cell| cell.text).collect();
    let offset = |cell: &str| cell.as_ptr().addr() - node.text.as_ptr().addr();
    let row = |cells: &[&str]| {
        &node.text[offset(cells[0])..offset(cells[cells.len() - 1]) + cells[cells.len() - 1].len()]
    };
    Some(JsonMaze::Values(cells.chunks(width).map(row).collect()))
}
