use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use crate::{
    Grid, Maze, Recipe,
    algorithms::generate::Blueprint,
    maze::{Census, grid::Lattice, mask::*},
    testing::{assert_says, rows_of, seeded, shaped_blueprints, size, utf16},
};

fn masked(stencil: MazeMask, grid: Grid) -> Maze {
    let recipe = Recipe {
        grid,
        ..Recipe::new(stencil.natural_size(grid), 1)
    };
    let mask = Some(stencil.into());
    Blueprint { recipe, mask }.generate()
}

fn drawing(maze: &Maze) -> String {
    let symbol = |id| if maze.is_missing(id) { "." } else { "#" };
    rows_of(maze.size(), "", symbol).join("\n")
}

fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbaImage::from_fn(width, height, |x, y| Rgba(colour(x, y)));
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_text_gives_its_cells_and_its_size_however_it_is_saved() {
    let clean = "###.\n#.##\n###.";
    for bytes in [
        clean.into(),
        "\u{feff}\r\n###  \r\n# ##\r\n###\r\n\r\n".into(),
        utf16("\u{feff}###.\r\n#.##\r\n###.\r\n"),
    ] {
        for grid in [Grid::Square, Grid::Hex] {
            let maze = masked(MazeMask::read(&bytes, "m").unwrap(), grid);
            assert_eq!(drawing(&maze), clean);
        }
    }
}

#[test]
fn pieces_are_joined_by_the_shortest_bridges_and_that_is_said() {
    let stencil = MazeMask::read(b"##...#\n#.....\n......\n#.....", "m").unwrap();
    let note = stencil.cut(Lattice::squares(size(4, 6))).note.unwrap();
    assert_says(note, "3 pieces, so they are joined by adding 4 cells");
    let maze = masked(stencil, Grid::Square);
    assert_eq!(drawing(&maze), "######\n#.....\n#.....\n#.....");
}

#[test]
fn a_small_picture_has_a_cell_a_pixel_and_a_large_one_is_cropped_and_scaled() {
    let ell = png(3, 2, |x, y| [0, 0, 0, 255 * u8::from(x == 0 || y == 1)]);
    let maze = masked(MazeMask::read(&ell, "m").unwrap(), Grid::Square);
    assert_eq!(drawing(&maze), "#..\n###");

    let yellow_disc = png(900, 500, |x, y| {
        let is_inside = x.abs_diff(600).pow(2) + y.abs_diff(250).pow(2) < 200 * 200;
        [255, 230, 0, 255 * u8::from(is_inside)]
    });
    let maze = masked(MazeMask::read(&yellow_disc, "m").unwrap(), Grid::Square);
    assert_eq!(maze.size(), size(40, 40));
    assert!((1230..1290).contains(&maze.cell_count()));
}

#[test]
fn words_become_one_region_on_every_grid_that_takes_a_mask() {
    for grid in [Grid::Square, Grid::Hex, Grid::Triangle] {
        let maze = masked(MazeMask::of_words("Hi, Zoë!\\n42").unwrap(), grid);
        let census = Census::of(&maze);
        assert_eq!((census.regions, census.loops), (1, 0));
        assert!(census.open_cells > 500 && census.open_cells < maze.size().area() / 2);
    }
}

#[test]
fn a_mask_with_no_cells_is_refused_with_the_reason() {
    let white = png(200, 200, |_, _| [255; 4]);
    for (refusal, cause) in [
        (MazeMask::read(b"XX..\n..XX", "m"), "needs a #"),
        (MazeMask::read(b"", "m"), "needs a #"),
        (MazeMask::read(&white, "m"), "dark part"),
        (MazeMask::read(&white[..60], "m"), "cut short"),
        (MazeMask::of_words("  "), "at least one letter"),
        (MazeMask::of_words("迷路"), "has no"),
    ] {
        assert!(refusal.unwrap_err().contains(cause), "{cause}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_cell_of_a_mask_at_its_own_size_is_kept(blueprint in shaped_blueprints()) {
        let Some(stencil) = &blueprint.mask else {
            return Err(TestCaseError::reject("no mask"));
        };
        let maze = masked(MazeMask::clone(stencil), blueprint.recipe.grid);
        for dot in stencil.dots.ids().filter(|&dot| stencil.ink.has(dot)) {
            prop_assert!(maze.space(stencil.dots.cell(dot)).is_some());
        }
    }
}
