use knights_tour::draw::{Palette, Rgb, Timing};
use knights_tour::files::{Format, Report};
use knights_tour::{Puzzle, Size, Square};
use resvg::tiny_skia::Pixmap;

use crate::{report, written};

const PALETTE: Palette = Palette::DARK;

fn bare(side: u32, timing: Timing) -> Report {
    let mut report =
        report(Puzzle::new(Size::new(side, side).unwrap(), Square::new(0, 0)).unwrap());
    (report.timing, report.layers.labels, report.layers.path, report.layers.chequer) =
        (timing, false, false, false);
    report
}

/// The colour in each square's lower left corner, in the order of the tour.
fn colours(report: &Report, side: u32, width: usize, rgba: &[u8]) -> Vec<Rgb> {
    let pitch = (width - 24) / side as usize;
    let colour = |square: Square| {
        let (x, y) = (
            12 + square.col() as usize * pitch + pitch / 8,
            12 + square.row() as usize * pitch + pitch * 7 / 8,
        );
        Rgb(rgba[4 * (y * width + x)..][..3].try_into().unwrap())
    };
    report.solution.walk().unwrap().squares().map(colour).collect()
}

/// Each frame as it is seen, and its hundredths of a second.
fn frames(report: &Report, side: u32) -> Vec<(Vec<Rgb>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder =
        options.read_info(std::io::Cursor::new(written(report, Format::Gif))).unwrap();
    let width = usize::from(decoder.width());
    let (mut canvas, mut frames) = (vec![0; 4 * width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, y) in
            frame.buffer.chunks(4 * usize::from(frame.width)).zip(usize::from(frame.top)..)
        {
            canvas[4 * (y * width + usize::from(frame.left))..][..row.len()].copy_from_slice(row);
        }
        frames.push((colours(report, side, width, &canvas), frame.delay));
    }
    frames
}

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
    let report = bare(5, Timing::default());
    let png = Pixmap::decode_png(&written(&report, Format::Png)).unwrap();
    assert_eq!(colours(&report, 5, png.width() as usize, png.data()), expected(25, PALETTE.red[0]));
    assert_eq!(png.data()[..3], PALETTE.backdrop.0);
    assert!(
        png.data().chunks(4).filter(|pixel| *pixel == [255; 4]).count() > 25 * 100,
        "the numbers are missing"
    );
}

#[test]
fn the_png_of_a_giant_is_an_overview() {
    let report =
        report(Puzzle::new(Size::new(20_000, 1_000_000).unwrap(), Square::new(0, 0)).unwrap());
    let png = Pixmap::decode_png(&written(&report, Format::Png)).unwrap();
    assert_eq!((png.width(), png.height()), (2048, 40));
    assert!(png.data().chunks(4).collect::<std::collections::HashSet<_>>().len() > 100);
}
