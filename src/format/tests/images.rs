use std::io::Cursor;

use ::image::{
    DynamicImage,
    ImageFormat::{self, Bmp, Gif, Jpeg, Png},
    Rgba, RgbaImage, imageops,
};

use super::*;

const WHITE: Rgba<u8> = Rgba([255; 4]);
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);

const FORMATS: [ImageFormat; 4] = [Png, Jpeg, Gif, Bmp];

#[derive(Clone, Copy, Debug)]
struct Style {
    wall: u32,
    passage: u32,
    margin: u32,
    ground: Rgba<u8>,
    solution: Option<Rgba<u8>>,
}

impl Style {
    /// Black on white, with these widths in pixels.
    const fn new(wall: u32, passage: u32, margin: u32) -> Self {
        Self {
            wall,
            passage,
            margin,
            ground: WHITE,
            solution: None,
        }
    }
}

const THIN: Style = Style::new(2, 14, 0);

fn original() -> Maze {
    bare(looped(20, 20, 5, 10).generate())
}

/// The original with its walls as solid cells.
fn original_in_blocks() -> Maze {
    maze(&original().to_text(Format::Stars))
}

/// A picture of the original.
fn draw(style: Style) -> RgbaImage {
    let maze = original();
    let blocks = Blocks::of(&maze);
    let pitch = style.wall + style.passage;
    let side = |cells| cells * pitch + style.wall + 2 * style.margin;
    let block = |pixel: u32, blocks: u32| {
        let pixel = pixel.checked_sub(style.margin)?;
        let nth = pixel / pitch * 2 + u32::from(pixel % pitch >= style.wall);
        (nth < blocks).then_some(nth)
    };
    let colour = |x, y| match (block(y, blocks.rows()), block(x, blocks.cols())) {
        (Some(row), Some(col)) if blocks.is_wall(Cell::new(row, col)) => BLACK,
        _ => style.ground,
    };
    let mut image = RgbaImage::from_fn(side(maze.size().cols()), side(maze.size().rows()), colour);
    let Some(colour) = style.solution else {
        return image;
    };
    let centre = |index: u32| style.margin + index * pitch + style.wall + style.passage / 2;
    for two in maze.solve(Solver::Queue).path().unwrap().windows(2) {
        let first = two[0].min(two[1]);
        let last = two[0].max(two[1]);
        for y in centre(first.row) - 2..centre(last.row) + 2 {
            for x in centre(first.col) - 2..centre(last.col) + 2 {
                image.put_pixel(x, y, colour);
            }
        }
    }
    image
}

fn encode(image: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut image = DynamicImage::from(image);
    if format == Jpeg {
        image = image.into_rgb8().into();
    }
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn read_back(style: Style, format: ImageFormat) -> Maze {
    reading(encode(draw(style), format)).maze
}

#[test]
fn thin_walls_are_found_at_any_thickness_pitch_and_margin() {
    for (wall, passage, margin) in [
        (2, 14, 0),
        (2, 14, 7),
        (1, 9, 20),
        (1, 2, 0),
        (1, 3, 2),
        (4, 8, 3),
        (3, 5, 0),
        (6, 30, 50),
    ] {
        let style = Style::new(wall, passage, margin);
        assert_eq!(read_back(style, Png), original(), "{style:?}");
    }
}

#[test]
fn walls_as_wide_as_the_passages_are_solid_cells() {
    for (wall, passage, margin) in [
        (1, 1, 0),
        (1, 1, 3),
        (2, 2, 0),
        (7, 7, 0),
        (10, 10, 13),
        (8, 4, 0),
    ] {
        let style = Style::new(wall, passage, margin);
        assert_eq!(read_back(style, Png), original_in_blocks(), "{style:?}");
    }
}

#[test]
fn noise_transparency_and_a_coloured_solution_change_nothing() {
    let margined = Style { margin: 9, ..THIN };
    for format in FORMATS {
        for colour in [[255, 0, 0, 255], [0, 0, 255, 255], [0, 128, 0, 255]] {
            let solution = Some(Rgba(colour));
            let style = Style {
                solution,
                ..margined
            };
            assert_eq!(read_back(style, format), original(), "{format:?} {style:?}");
        }
    }
    let ground = Rgba([0; 4]);
    assert_eq!(read_back(Style { ground, ..margined }, Png), original());
}

#[test]
fn a_resized_picture_is_the_same_maze() {
    let thick = Style::new(8, 8, 0);
    for (style, expected) in [(THIN, original()), (thick, original_in_blocks())] {
        for side in [260, 417, 500, 777] {
            let image = imageops::resize(&draw(style), side, side, imageops::Triangle);
            let maze = reading(encode(image, Jpeg)).maze;
            assert_eq!(maze, expected, "{side} pixels, {style:?}");
        }
    }
}

#[test]
fn a_small_file_that_claims_a_huge_image_is_refused() {
    let mut jpeg = encode(RgbaImage::from_pixel(8, 8, BLACK), Jpeg);
    let is_frame_header = |marker: &[u8]| marker == [0xff, 0xc0];
    let frame_header = jpeg.windows(2).position(is_frame_header).unwrap();
    jpeg[frame_header + 5..frame_header + 9].copy_from_slice(&[0x3f, 0, 0x3f, 0]);
    let mut gif = encode(RgbaImage::from_pixel(8, 8, BLACK), Gif);
    gif[6..10].copy_from_slice(&[0, 0x3f, 0, 0x3f]);
    assert_eq!([refusal(jpeg), refusal(gif)], ["the image is cut short"; 2]);
}

#[test]
fn a_palette_with_part_of_a_colour_is_refused() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\x01\0\0\0\x01\x08\x03\0\0\0\x28\xcb\x34\xbb\
        \0\0\0\x04PLTE\0\0\0\0\xb4\xa3\xaez\0\0\0\x0aIDATx\x9cc\x60\0\0\0\x02\0\x01H\xaf\xa4q\0\0\0\0IEND\xaeB\x60\x82";
    assert!(refusal(png).contains("palette"));
}

#[test]
fn a_truncated_or_blank_image_is_refused() {
    for format in FORMATS {
        let bytes = encode(draw(THIN), format);
        let message = refusal(&bytes[..bytes.len() / 2]);
        assert!(message.contains("cut short"), "{format:?}");
    }
    let blank = encode(RgbaImage::from_pixel(9, 9, WHITE), Png);
    assert_says(refusal(blank), "one colour");
}

#[test]
fn a_round_maze_is_solved_from_its_gap_to_its_centre_and_not_round_its_outside() {
    let png = include_bytes!("../../../tests/strangers/mazes/circular.png");
    let round = reading(png);
    let size = round.maze.size();
    let goal = round.maze.goals().next().unwrap();
    assert_eq!(round.doubts[0].about, DoubtTopic::Grid);
    assert!(round.maze.start().row < size.rows() / 20);
    assert!(goal.row.abs_diff(size.rows() / 2) < 3);
    assert!(goal.col.abs_diff(size.cols() / 2) < 3);
    assert!(round.maze.is_solid(size.last()) && moves(&round.maze).unwrap() > size.cols() as usize);
}

#[test]
fn data_after_a_jpegs_end_changes_nothing() {
    let mut jpeg = encode(draw(THIN), Jpeg);
    jpeg.extend(b"a motion photo \xff\xda goes on here");
    assert_eq!(reading(jpeg).maze, original());
}

#[test]
fn a_picture_past_a_limit_is_refused_by_its_header() {
    let claiming = |width: u32, height: u32, limit| {
        let mut png = encode(RgbaImage::from_pixel(1, 1, BLACK), Png);
        png[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
        let mut crc = flate2::Crc::new();
        crc.update(&png[12..29]);
        png[29..33].copy_from_slice(&crc.sum().to_be_bytes());
        png.resize(70_000, 0);
        let options = ReadOptions {
            limit,
            ..ReadOptions::default()
        };
        refusal_with(png, options)
    };
    assert!(claiming(1 << 28, 1, Limit::CommandLine).contains("past the limit"));
    assert!(claiming(16384, 16384, Limit::GAME).contains("past the limit"));
}

#[test]
fn tiles_may_be_oblong_and_scaled_by_any_amount() {
    let small = draw(Style::new(1, 1, 0));
    for (width, height) in [(600, 380), (233, 467), (465, 460), (190, 190)] {
        for filter in [imageops::Nearest, imageops::Triangle, imageops::Lanczos3] {
            let scaled = imageops::resize(&small, width, height, filter);
            let maze = reading(encode(scaled, Png)).maze;
            assert!(
                maze == original_in_blocks(),
                "{width}x{height} {filter:?}: {}",
                maze.size()
            );
        }
    }
}

#[test]
fn light_tiles_are_the_walls_if_they_frame_the_maze() {
    let mut negative = draw(Style::new(6, 6, 0));
    imageops::invert(&mut negative);
    assert_eq!(reading(encode(negative, Png)).maze, original_in_blocks());
}
