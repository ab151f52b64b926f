//! Text and pictures as boards, before any repair.

use std::collections::HashSet;

use knights_tour::files::{InkBoard, ShapeError, ShapeSource, ink_board, is_picture};
use knights_tour::{Board, Square};

/// Blue on beige, in blocks of eight pixels: [`CORNER`], with a margin of one block.
const JPEG: &[u8] = include_bytes!("samples/corner.jpg");
const CORNER: [&str; 2] = ["####", "#..."];

fn of_text(text: &str, height: Option<u32>) -> Result<InkBoard, ShapeError> {
    ink_board(&ShapeSource::Text(text.to_owned()), height)
}

fn of_picture(bytes: &[u8], height: Option<u32>) -> Result<InkBoard, ShapeError> {
    ink_board(&ShapeSource::Picture(bytes.into()), height)
}

/// The rows of `board`, with `#` for ink. Only every `step`th row and column is drawn.
fn drawn(board: &Board, step: usize) -> Vec<String> {
    let sign = |row, col| if board.contains(Square::new(row, col)) { '#' } else { '.' };
    let line = |row| (0..board.size().cols()).step_by(step).map(|col| sign(row, col)).collect();
    (0..board.size().rows()).step_by(step).map(line).collect()
}

/// [`CORNER`] in blocks of two pixels, with a margin.
fn png(colour: png::ColorType, ink: &[u8], ground: &[u8]) -> Vec<u8> {
    let mut pixels = Vec::new();
    for line in ["......", ".####.", ".#....", "......"] {
        let blocks = line.chars().map(|sign| if sign == '#' { ink } else { ground }.repeat(2));
        pixels.extend(blocks.flatten().collect::<Vec<u8>>().repeat(2));
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 12, 8);
    encoder.set_color(colour);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

fn svg(content: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4">{content}</svg>"#).into()
}

fn with_orientation(orientation: u8) -> Vec<u8> {
    let mut file = JPEG[..2].to_vec();
    file.extend(b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0");
    file.extend([orientation, 0, 0, 0, 0, 0, 0]);
    file.extend(&JPEG[2..]);
    file
}

#[test]
fn the_dots_of_an_arabic_name_are_large_enough_to_be_read() {
    for name in ["مريم", "فاطمة"] {
        let board = of_text(name, None).unwrap().board;
        let row_of = |row| (0..board.size().cols()).map(move |col| Square::new(row, col));
        let mut left: HashSet<Square> = (0..board.size().rows()).flat_map(row_of).collect();
        left.retain(|&square| board.contains(square));
        let mut patches = Vec::new();
        while let Some(&first) = left.iter().next() {
            let (before, mut waiting) = (left.len(), vec![first]);
            while let Some(square) = waiting.pop() {
                if left.remove(&square) {
                    let (row, col) = (square.row(), square.col());
                    waiting
                        .extend([row.saturating_sub(1), row + 1].map(|row| Square::new(row, col)));
                    waiting
                        .extend([col.saturating_sub(1), col + 1].map(|col| Square::new(row, col)));
                }
            }
            patches.push(before - left.len());
        }
        assert!(patches.len() >= 3 && patches.iter().all(|&area| area >= 24), "{patches:?}");
    }
}

#[test]
fn a_card_with_round_corners_gives_what_stands_on_it() {
    let card = r#"<rect width="6" height="4" rx="0.6" fill="white"/>"#;
    let with_subject = svg(&format!(r#"{card}<path d="M1 1h4v2h-4z"/>"#));
    assert_eq!(drawn(&of_picture(&with_subject, Some(4)).unwrap().board, 1), ["########"; 4]);
    assert_eq!(drawn(&of_picture(&svg(card), Some(4)).unwrap().board, 1), ["######"; 4]);
}

#[test]
fn every_kind_of_picture_gives_its_silhouette() {
    use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
    let pictures = [
        png(Grayscale, &[0], &[255]),
        png(Grayscale, &[255], &[0]),
        png(Grayscale, &[220], &[255]),
        png(Rgb, &[255, 255, 0], &[255; 3]),
        png(GrayscaleAlpha, &[255, 255], &[255, 0]),
        png(Rgba, &[0, 0, 0, 90], &[0; 4]),
        JPEG.to_vec(),
        svg(r#"<path fill="white" d="M1 1h4v1h-3v1h-1z"/>"#),
        svg(r#"<path fill="navy" d="M0 0h6v4h-6z"/><path fill="gold" d="M1 1h4v1h-3v1h-1z"/>"#),
    ];
    for (number, picture) in pictures.iter().enumerate() {
        assert!(is_picture(picture));
        assert_eq!(drawn(&of_picture(picture, Some(4)).unwrap().board, 2), CORNER, "{number}");
    }
}

#[test]
fn a_photo_is_turned_upright() {
    let upright = [
        "#### #...",
        "#### ...#",
        "...# ####",
        "#... ####",
        "## #. #. #.",
        "## .# .# .#",
        ".# .# .# ##",
        "#. #. #. ##",
    ];
    for (orientation, wanted) in (1..).zip(upright) {
        let height = 2 * wanted.split(' ').count() as u32;
        let ink = of_picture(&with_orientation(orientation), Some(height)).unwrap();
        assert_eq!(drawn(&ink.board, 2).join(" "), wanted, "{orientation}");
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut png = Vec::new();
    drop(png::Encoder::new(&mut png, 20_000, 20_000).write_header().unwrap());
    let mut jpeg = JPEG.to_vec();
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&20_000_u16.to_be_bytes().repeat(2));
    for picture in [png, jpeg] {
        let refusal = ShapeError::TooManyPixels { width: 20_000, height: 20_000 };
        assert_eq!(of_picture(&picture, None), Err(refusal));
    }
}

#[test]
fn an_svg_reads_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(&other, svg(r#"<path d="M1 1h4v1h-3v1h-1z"/>"#)).unwrap();
    let picture = svg(&format!(r#"<image width="6" height="4" href="{}"/>"#, other.display()));
    assert_eq!(of_picture(&picture, None), Err(ShapeError::BlankPicture));
}

#[test]
fn a_damaged_picture_gives_a_board_or_a_reason() {
    let mut random = fastrand::Rng::with_seed(32);
    let mut refused = 0;
    for whole in [png(png::ColorType::Grayscale, &[0], &[255]), with_orientation(6)] {
        for _ in 0..150 {
            let mut damaged = whole.clone();
            if random.bool() {
                damaged.truncate(random.usize(..whole.len()));
            } else {
                damaged[random.usize(..whole.len())] ^= 1 << random.u8(..4);
            }
            match of_picture(&damaged, Some(8)) {
                Ok(ink) => assert!(ink.board.square_count() > 0),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 150, "{refused}");
}

#[test]
fn what_has_no_ink_is_refused() {
    for text in ["", " \n\t", "\u{200b}"] {
        assert_eq!(of_text(text, None), Err(ShapeError::BlankText));
    }
    let white = png(png::ColorType::Grayscale, &[255], &[255]);
    assert_eq!(of_picture(&white, None), Err(ShapeError::BlankPicture));
    assert!(!is_picture(b"1 2 3"));
    assert_eq!(of_picture(b"1 2 3", None), Err(ShapeError::NoPicture));
}

#[test]
fn strokes_are_about_six_squares_wide() {
    let ink = of_text("HILL", None).unwrap();
    let rows = drawn(&ink.board, 1);
    assert_eq!(rows.len(), ink.height as usize);
    let strokes: Vec<usize> = rows[2].split('.').map(str::len).filter(|&width| width > 0).collect();
    assert!(
        strokes.len() == 5 && strokes.iter().all(|width| (6..=8).contains(width)),
        "{strokes:?}"
    );
    assert_eq!(of_text("HILL", Some(ink.height)), Ok(ink));
}

#[test]
fn a_line_break_starts_a_centred_line() {
    let rows = drawn(&of_text("HHH\r\nI", Some(40)).unwrap().board, 1);
    assert!(!rows[20].contains('#'));
    let left = rows[39].find('#').unwrap();
    let right = rows[39].len() - 1 - rows[39].rfind('#').unwrap();
    assert!(left > 10 && left.abs_diff(right) <= 1);
}

#[test]
fn an_accent_may_be_typed_apart() {
    assert_eq!(of_text("Jose\u{301}", None).unwrap(), of_text("José", None).unwrap());
}

#[test]
fn a_shape_past_the_limit_names_a_height_that_fits() {
    let Err(ShapeError::TooLarge { height_that_fits: Some(height) }) = of_text("Anna", Some(500))
    else {
        panic!()
    };
    let squares = of_text("Anna", Some(height)).unwrap().board.square_count();
    assert!((9000..=10_000).contains(&squares), "{squares}");
    assert_eq!(of_text(&"W".repeat(5000), None), Err(ShapeError::LongText));
}

#[test]
fn a_long_text_is_made_smaller_to_fit() {
    let squares = of_text("Happy birthday, dear Grandmother", None).unwrap().board.square_count();
    assert!((8500..=10_000).contains(&squares), "{squares}");
}
