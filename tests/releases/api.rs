// A program written against the first release. It must compile and run unchanged for ever.

use std::{collections::HashSet, error::Error};

use mazescope::{
    Cell, Duplicates, Format, Generator, Kind, Mark, Maze, MazeError, Order, Outcome, ReadError, Recipe, Search,
    Settings, Size, Solution, Solver, Space, Step,
};

fn is_plain<T: Copy + Eq + std::hash::Hash + std::fmt::Debug + Send + Sync>() {}
fn is_shared<T: Clone + PartialEq + std::fmt::Debug + Send + Sync>() {}

fn main() -> Result<(), Box<dyn Error>> {
    let _ = (is_plain::<Cell>, is_plain::<Size>, is_plain::<Recipe>, is_plain::<Settings>, is_plain::<Space>);
    let _ = (is_plain::<Order>, is_plain::<Solver>, is_plain::<Generator>, is_plain::<Kind>);
    let _ = (is_shared::<Maze>, is_shared::<Solution>, is_shared::<Step>, is_shared::<MazeError>);

    let mut maze: Maze = "S.#\n..#\n#.E".parse()?;
    let Cell { row, col } = maze.start();
    assert_eq!((row, col, maze.size().rows(), maze.size().cols()), (0, 0, 3, 3));
    let space: Space = maze.space(Cell { row: 0, col: 2 }).ok_or("no space")?;
    assert_eq!((space.row, space.col, space.kind, space.cost), (0, 2, Kind::Wall, 1));
    assert!([Kind::Open, Kind::Start, Kind::Goal].iter().all(|kind| *kind != space.kind));
    let free: Vec<Cell> = maze.free_neighbours("1,1".parse()?).collect();
    assert_eq!(free, [Cell::new(0, 1), Cell::new(2, 1), Cell::new(1, 0)]);
    assert_eq!(maze.set_start(Cell::new(0, 2)), Err(MazeError::OnWall(Cell::new(0, 2))));
    assert!(matches!(maze.set_goal(Cell::new(9, 9)), Err(MazeError::Outside { cell: _, size: _ })));
    assert_eq!(maze.goals().len(), 1);
    assert_eq!(Size::new(0, 1), Err(MazeError::Empty));
    assert!(matches!(Size::new(Size::MAX_CELLS, 2), Err(MazeError::TooLarge { rows: _, cols: 2 })));
    assert!(matches!("x".parse::<Order>(), Err(MazeError::Syntax { expected: _ })));

    let mut settings = Settings::default();
    settings.order = "NESW".parse()?;
    settings.mark = Some(Mark::Pop);
    settings.duplicates = Duplicates::Keep;
    let mut search: Search<'_> = maze.search_with(Solver::Queue, settings)?.traced();
    let step: Step = search.next().ok_or("no step")?;
    assert_eq!((step.cell, &step.visited, &step.added), (maze.start(), &vec![maze.start()], &search.waiting()));
    assert!(!step.narration.is_empty());
    let solution: Solution = search.finish();
    assert_eq!((solution.outcome(), solution.moves(), solution.cost()), (Outcome::Solved, Some(4), Some(4.0)));
    assert_eq!(solution.path().and_then(<[Cell]>::last).copied(), solution.goal());
    assert_eq!(solution.visits().map(Iterator::count), Some(solution.visited() as usize));
    assert_eq!((solution.visited_cells().count(), solution.peak()), (6, 2));
    assert!(!matches!(maze.search(Solver::Stack).finish().outcome(), Outcome::NotSolvable | Outcome::GaveUp(_)));
    settings.diagonal = true;
    assert!(matches!(maze.search_with(Solver::Tremaux, settings), Err(MazeError::NoDiagonals(_))));
    let _ = |mark, duplicates| match (mark, duplicates) {
        (Mark::Push | Mark::Pop, Duplicates::Skip | Duplicates::Keep) => (),
    };

    use {Generator as G, Solver as S};
    let generators = [G::Stack, G::Prim, G::TruePrim, G::Kruskal, G::Wilson, G::AldousBroder, G::HuntAndKill];
    let more = [G::GrowingTree, G::Eller, G::Sidewinder, G::BinaryTree, G::Division, G::Cave];
    let solvers = [S::Stack, S::Queue, S::Backtrack, S::Bidirectional, S::Dijkstra, S::AStar, S::Greedy];
    let walkers = [S::WallFollower, S::Tremaux, S::DeadEndFill];
    let names: HashSet<_> = Generator::ALL.iter().map(|each| each.name()).collect();
    assert!(generators.iter().chain(&more).all(|each| names.contains(each.to_string().as_str())));
    assert!(solvers.iter().chain(&walkers).all(|each| each.name().parse() == Ok(*each)));
    for &generator in Generator::ALL {
        let mut recipe = Recipe::new("6x9".parse()?, 7);
        (recipe.generator, recipe.loops, recipe.mud) = (generator, 0, 20);
        let maze = recipe.generate();
        assert_eq!((maze.size(), recipe.seed), (recipe.size, 7));
        assert_eq!(maze.to_text(Format::Mazescope).parse::<Maze>()?, maze);
        assert!(Solver::ALL.iter().all(|&solver| maze.solve(solver).outcome() != Outcome::NotSolvable));
    }
    for format in [Format::Walls, Format::Digits, Format::Stars, Format::Lines, Format::MovingAi, Format::Mazescope] {
        assert!(Format::ALL.contains(&format) && !format.name().is_empty());
        let text = Recipe::new(Size::new(4, 5)?, 1).generate().to_text(format);
        assert_eq!(Maze::from_bytes(text.as_bytes())?.solve(Solver::Queue).outcome(), Outcome::Solved);
    }
    let error: ReadError = "0 0 0\n0 ? 0\n0 0 9\n".parse::<Maze>().err().ok_or("no error")?;
    assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
    Ok(())
}
