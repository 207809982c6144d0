//! The layouts of a suite: the designed ones, the random ones, and those of other sizes.

use super::{TestPlan, random, report::GroupKind, sample_shape::SampleShape, traps};
use crate::{
    algorithms::generate::SeededRng,
    maze::{Cell, Maze, Size},
};

/// Layouts of one row, of one column, and not square.
const ODD_SHAPES: [[u32; 2]; 8] = [
    [1, 2],
    [2, 1],
    [1, 5],
    [5, 1],
    [2, 2],
    [3, 3],
    [3, 5],
    [5, 3],
];

/// The layouts that are tried for the group whose paths take a link.
const LINKED_LAYOUTS: usize = 20;

/// `sizes` are those that were asked for. With none, most have `usual_size` and some have others.
pub(super) fn all(
    shape: &SampleShape,
    plan: &TestPlan,
    sizes: &[Size],
    usual_size: Size,
) -> Vec<(GroupKind, Maze)> {
    let mut rng = SeededRng::new(plan.seed);
    if !sizes.is_empty() {
        return of_sizes(shape, sizes, plan.random_mazes, &mut rng);
    }
    let quarter = plan.random_mazes / 4;
    let mut layouts = of_sizes(shape, &[usual_size], plan.random_mazes - quarter, &mut rng);
    let telling = with_telling_ends(shape, usual_size, quarter, &mut rng);
    layouts.extend(telling.into_iter().map(|it| (GroupKind::Random, it)));
    let mut others = larger(shape, usual_size, &mut rng);
    others.extend(smaller(shape, usual_size, quarter, &mut rng));
    layouts.extend(others.into_iter().map(|it| (GroupKind::Sizes, it)));
    layouts
}

/// Every trap at each size, and random layouts of the sizes in turn.
fn of_sizes(
    shape: &SampleShape,
    sizes: &[Size],
    random_count: usize,
    rng: &mut SeededRng,
) -> Vec<(GroupKind, Maze)> {
    let traps = sizes.iter().flat_map(|&size| traps::all(shape, size));
    let mut layouts = Vec::from_iter(traps.map(|trap| (trap.group, trap.layout)));
    if shape.has_links() {
        for &size in sizes.iter().cycle().take(LINKED_LAYOUTS) {
            layouts.extend(random::layout(shape, size, rng).map(|it| (GroupKind::Links, it)));
        }
    }
    for &size in sizes.iter().cycle().take(random_count) {
        layouts.extend(random::layout(shape, size, rng).map(|it| (GroupKind::Random, it)));
    }
    layouts
}

/// Random layouts that tell why a program fails when the ends move. Most have the sample's own
/// ends. The rest have theirs on the diagonal, where it does no harm to mix up row and column.
fn with_telling_ends(
    shape: &SampleShape,
    size: Size,
    count: usize,
    rng: &mut SeededRng,
) -> Vec<Maze> {
    let side = size.rows().min(size.cols());
    let mut layouts = Vec::new();
    for nth in 0..count {
        let mut ends = shape.sample_ends;
        if nth % 5 >= 3 {
            ends = [rng.below(side), rng.below(side)].map(|line| Cell::new(line, line));
        }
        layouts.extend(random::layout_between(shape, size, ends, rng));
    }
    layouts
}

/// Layouts with two-digit rows and columns, and larger than `usual`. The easiest is first.
fn larger(shape: &SampleShape, usual: Size, rng: &mut SeededRng) -> Vec<Maze> {
    const SHORTEST_SIDE: u32 = 13;
    let lacking = SHORTEST_SIDE.saturating_sub(usual.rows().min(usual.cols()));
    let growth = lacking.next_multiple_of(2).max(2);
    let Ok(size) = Size::new(
        (usual.rows() + growth).into(),
        (usual.cols() + growth).into(),
    ) else {
        return Vec::new();
    };
    let [_, corner_to_corner] = traps::controls(shape, size);
    let traps = traps::all(shape, size).into_iter().skip(4).step_by(4);
    let mut layouts = Vec::from_iter(corner_to_corner);
    layouts.extend(traps.map(|it| it.layout));
    layouts.extend((0..4).filter_map(|_| random::layout(shape, size, rng)));
    // A search that mixes up the height and the width cannot come to the far end of these.
    for [rows, cols] in [[3, size.cols()], [size.rows(), 3]] {
        if let Ok(oblong) = Size::new(rows.into(), cols.into()) {
            layouts.extend(traps::across_and_back(shape, oblong));
        }
    }
    layouts
}

/// Layouts of odd shapes and of random sizes, none of them larger than `usual`.
fn smaller(
    shape: &SampleShape,
    usual: Size,
    random_count: usize,
    rng: &mut SeededRng,
) -> Vec<Maze> {
    let within = |[rows, cols]: [u32; 2]| {
        Size::new(rows.min(usual.rows()).into(), cols.min(usual.cols()).into()).ok()
    };
    let mut layouts = Vec::new();
    for size in ODD_SHAPES.into_iter().filter_map(within) {
        let [_, corner_to_corner] = traps::controls(shape, size);
        layouts.extend(corner_to_corner);
    }
    for nth in 0..random_count {
        let rows = 1 + rng.below(usual.rows());
        let cols = if nth % 3 == 0 {
            rows
        } else {
            1 + rng.below(usual.cols())
        };
        layouts.extend(within([rows, cols]).and_then(|it| random::layout(shape, it, rng)));
    }
    layouts
}
