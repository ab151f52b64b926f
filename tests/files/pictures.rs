//! Pictures and animations, judged by their shapes or their decoded pixels.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use emath::{Rect, pos2};
use knights_tour::draw::{
    Drawing, Layout, Look, Note, NoteKind, Palette, Pointer, Pose, Rgb, Shape, Style, Timing,
};
use knights_tour::files::{Export, Format, Picture, TooMuch};
use knights_tour::solve::{FreeMemory, Limits, Memory, MemoryBound};
use knights_tour::{Puzzle, Size, Square};
use resvg::tiny_skia::Pixmap;

use crate::report;

const PALETTE: Palette = Palette::DARK;

fn export(rows: u32, cols: u32, look: Look, timing: Timing) -> Export {
    let puzzle = Puzzle::new(Size::new(rows, cols).unwrap(), Square::new(0, 0)).unwrap();
    Export::of(report(puzzle), look, timing)
}

/// An export with only the squares, their numbers, and perhaps the knight.
fn plain(side: u32, timing: Timing, knight: bool) -> Export {
    let mut look = Look::usual(Style::Classic);
    look.layers.labels = false;
    look.layers.path = false;
    look.layers.chequer = false;
    look.layers.knight = knight;
    export(side, side, look, timing)
}

fn bare(side: u32, timing: Timing) -> Export {
    plain(side, timing, false)
}

fn written(export: &Export, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    export.write(format, &mut bytes, &Limits::default()).unwrap();
    bytes
}

/// The colour in each square's lower left corner, in the order of the tour.
fn colours(export: &Export, side: u32, width: usize, rgba: &[u8]) -> Vec<Rgb> {
    let margin = 12;
    let pitch = (width - 2 * margin) / side as usize;
    let colour = |square: Square| {
        let x = margin + square.col() as usize * pitch + pitch / 8;
        let y = margin + square.row() as usize * pitch + pitch * 7 / 8;
        Rgb(rgba[4 * (y * width + x)..][..3].try_into().unwrap())
    };
    export.picture.scenes[0].walk.as_ref().unwrap().squares().map(colour).collect()
}

/// Each frame as it is seen, and its hundredths of a second.
fn frames(export: &Export, side: u32) -> Vec<(Vec<Rgb>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder =
        options.read_info(std::io::Cursor::new(written(export, Format::Gif))).unwrap();
    let width = usize::from(decoder.width());
    let mut canvas = vec![0; 4 * width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let rows = frame.buffer.chunks(4 * usize::from(frame.width));
        for (row, y) in rows.zip(usize::from(frame.top)..) {
            let line = canvas[4 * (y * width + usize::from(frame.left))..].chunks_mut(4);
            for (old, new) in line.zip(row.chunks(4)) {
                if new[3] > 0 {
                    old.copy_from_slice(new);
                }
            }
        }
        frames.push((colours(export, side, width, &canvas), frame.delay));
    }
    frames
}

/// The colours of a 5×5 board in the order of its tour, with `shown` steps on it.
fn expected(shown: usize, newest: Rgb) -> Vec<Rgb> {
    (1..=25)
        .map(|step| {
            if step < shown {
                PALETTE.red[0]
            } else if step == shown {
                newest
            } else {
                PALETTE.blank[0]
            }
        })
        .collect()
}

#[test]
fn the_gif_flashes_each_square_blue_then_red_in_order_and_on_time() {
    let frames = frames(&bare(5, Timing::default()), 5);
    assert_eq!(frames.len(), 25 * 4 + 1);
    for (index, frame) in frames[..100].iter().enumerate() {
        assert_eq!(
            frame,
            &(expected(index / 4 + 1, [PALETTE.blue, PALETTE.red[0]][index % 2]), 5),
            "frame {index}"
        );
    }
    assert_eq!(frames[100], (expected(25, PALETTE.red[0]), 200));
}

#[test]
fn the_gif_keeps_its_total_time_in_units_that_browsers_respect() {
    for (delay_ms, count, hundredths) in [(25, 100, 250), (10, 25, 100), (2, 10, 20)] {
        let mut frames = frames(&bare(5, Timing { delay_ms, ..Timing::default() }), 5);
        frames.pop();
        assert_eq!(
            (frames.len(), frames.iter().map(|frame| frame.1).sum::<u16>()),
            (count, hundredths)
        );
        assert!(frames.iter().all(|frame| frame.1 >= 2));
        assert!(delay_ms >= 20 || frames.iter().all(|frame| frame.0.contains(&PALETTE.blue)));
    }
}

#[test]
fn the_png_is_the_finished_board() {
    let export = bare(5, Timing::default());
    let png = Pixmap::decode_png(&written(&export, Format::Png)).unwrap();
    assert_eq!(colours(&export, 5, png.width() as usize, png.data()), expected(25, PALETTE.red[0]));
    assert_eq!(png.data()[..3], PALETTE.backdrop.0);
    assert!(
        png.data().chunks(4).filter(|pixel| *pixel == [255; 4]).count() > 25 * 100,
        "the numbers are missing"
    );
}

#[test]
fn the_png_of_a_giant_is_an_overview() {
    let export = export(20_000, 1_000_000, Look::usual(Style::Classic), Timing::default());
    let png = Pixmap::decode_png(&written(&export, Format::Png)).unwrap();
    assert_eq!((png.width(), png.height()), (2048, 40));
    assert!(png.data().chunks(4).collect::<std::collections::HashSet<_>>().len() > 100);
}

fn delays(export: &Export) -> Vec<u16> {
    let mut decoder = gif::DecodeOptions::new()
        .read_info(std::io::Cursor::new(written(export, Format::Gif)))
        .unwrap();
    std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay)).collect()
}

#[test]
fn hops_get_frames_within_the_flashes_and_lose_them_before_the_limit() {
    let hopping = delays(&plain(5, Timing::default(), true));
    assert_eq!(hopping[..6], [5, 5, 2, 3, 3, 2]);
    assert_eq!((hopping.len(), hopping.iter().sum::<u16>()), (25 * 6 + 1, 25 * 20 + 200));
    assert_eq!(delays(&plain(30, Timing::default(), true)).len(), 900 * 4 + 1);
}

#[test]
fn with_reduced_flashing_the_gif_fades_once() {
    let mut calm = bare(5, Timing::default());
    calm.picture.reduce_flashing = true;
    let first_step =
        frames(&calm, 5).into_iter().take_while(|frame| frame.0[1] == PALETTE.blank[0]);
    let blue_of = |Rgb([_, _, blue]): Rgb| blue;
    let blues: Vec<u8> = first_step.map(|(squares, _)| blue_of(squares[0])).collect();
    assert!(blues.len() >= 6 && blues.is_sorted_by(|earlier, later| earlier >= later), "{blues:?}");
    assert!(blues[0] > 200 && blues[blues.len() - 1] < 100, "{blues:?}");
}

#[test]
fn a_thin_board_gets_squares_large_enough_to_read() {
    let thin = |cols| {
        export(3, cols, Look::usual(Style::Classic), Timing { speed: 100.0, ..Timing::default() })
    };
    assert!(Pixmap::decode_png(&written(&thin(400), Format::Png)).unwrap().height() > 3 * 40);
    let gif = gif::DecodeOptions::new()
        .read_info(std::io::Cursor::new(written(&thin(80), Format::Gif)))
        .unwrap();
    assert!(gif.height() > 3 * 36);
}

#[test]
fn the_largest_svg_is_within_the_limits_of_librsvg() {
    let svg = export(500, 500, Look::usual(Style::Gradient), Timing::default()).picture.svg();
    assert!((490_000..500_000).contains(&svg.matches("<use").count()));
    assert!(svg.matches('<').count() < 1_000_000);
}

#[test]
fn a_cancelled_picture_is_not_finished() {
    let limits = Limits::default().cancelled_by(Some(Arc::new(AtomicBool::new(true))));
    for side in [8, 1000] {
        let export = bare(side, Timing { speed: 1e6, ..Timing::default() });
        assert!(export.picture.pixels(&limits).is_err());
        assert!(export.write(Format::Gif, &mut Vec::new(), &limits).is_err());
    }
}

#[test]
fn a_png_keeps_the_cause_of_a_write_that_fails_halfway() {
    let export = bare(8, Timing::default());
    let length = written(&export, Format::Png).len();
    for room in [length / 2, length - 15] {
        let mut full = &mut vec![0; room][..];
        let error = export.write(Format::Png, &mut full, &Limits::default()).unwrap_err();
        assert_eq!(error.kind(), std::io::ErrorKind::WriteZero);
    }
}

#[test]
fn a_picture_is_refused_for_the_tighter_of_its_limits() {
    let mut picture = bare(8, Timing::default()).picture;
    picture.framing.width = Some(20_000);
    let named_width = |megabytes| {
        let free =
            FreeMemory { amount: Memory::megabytes(megabytes), bound: MemoryBound::Computer };
        match picture.admits_within(Format::Png, || Some(free)) {
            Err(TooMuch::Pixels { width }) => Some(width),
            Err(TooMuch::Memory { width, .. }) => width,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(named_width(8000), Some(10_900));
    assert!((4000..5000).contains(&named_width(100).unwrap()));
    assert_eq!(named_width(1), None);
}

#[test]
fn the_estimated_size_of_a_gif_is_exact_if_it_is_short_and_close_if_it_is_long() {
    let estimated_and_real = |steps| {
        let mut export = bare(5, Timing::default());
        export.picture.framing.most_steps = steps;
        let estimated = export.picture.gif_bytes(&Limits::default()).unwrap();
        (estimated, written(&export, Format::Gif).len() as u64)
    };
    let (estimated, real) = estimated_and_real(3);
    assert_eq!(estimated, real);
    let (estimated, real) = estimated_and_real(25);
    assert!((real / 2..2 * real).contains(&estimated), "{estimated} bytes for {real}");
}

#[test]
fn a_film_shows_notes_only_at_its_last_step() {
    let mut scene = bare(5, Timing::default()).picture.scenes.remove(0);
    scene.notes.push(Note { square: Square::new(2, 2), kind: NoteKind::Stranded });
    let picture = Picture::of_walk(scene, Timing::default(), false);
    let mut scenes_at = picture.film.frame_source();
    let notes = [1, 24, 25].map(|step| scenes_at(step, Pose::default())[0].notes.len());
    assert_eq!(notes, [0, 0, 1]);
}

#[test]
fn a_part_of_a_board_shows_every_move_to_or_from_its_squares() {
    let mut look = Look::usual(Style::Line);
    look.layers.closing_move = false;
    let scene = export(12, 12, look, Timing::default()).picture.scenes.remove(0);
    let board = Rect::from_min_max(pos2(0.0, 0.0), pos2(480.0, 480.0));
    let part = board.shrink(130.0);
    let whole_layout = Layout::centred(scene.board.size(), board, 40.0, 1.0);
    let whole = Drawing::new(&scene, &whole_layout, Pointer::default());
    let zoomed = Drawing::new(&scene, &Layout { area: part, ..whole_layout }, Pointer::default());

    let mut moves_into_the_part = 0;
    for shape in &whole.squares {
        let Shape::Line { ends: [from, to], .. } = *shape else { continue };
        if part.contains(from) || part.contains(to) {
            assert!(zoomed.squares.contains(shape), "{shape:?}");
        }
        if !part.contains(from) && part.contains(to) {
            moves_into_the_part += 1;
        }
    }
    // The tour starts in a corner, outside the part.
    assert!(moves_into_the_part > 0);
}
