//! A GIF draws only what has changed. Its frames are held against pictures that are drawn whole.

use std::io::Cursor;
use std::sync::{Arc, Mutex};

use knights_tour::draw::{Look, Pose, Scene, Style, Timing};
use knights_tour::files::{Export, Film, FrameSource, Picture};
use knights_tour::solve::Limits;
use knights_tour::{Puzzle, Size, Square};

use crate::report;

/// The smooth edge of a shape that is cut off by the changed area can come out a little different:
/// by a quarter of a pixel, and then by the step to the nearest colour in the table.
const MOST_EDGE_DIFFERENCE: u8 = 96;
const MOST_EDGE_PIXELS_IN_1000: usize = 5;

/// How many frames are compared, beside the last two.
const FRAMES_COMPARED: usize = 12;

/// Passes on a film, and keeps the scenes of every frame.
struct Recording {
    film: Arc<dyn Film>,
    frames: Mutex<Vec<Vec<Scene>>>,
}

impl Film for Recording {
    fn steps(&self) -> u64 {
        self.film.steps()
    }

    fn frame_source(&self) -> FrameSource<'_> {
        let mut source = self.film.frame_source();
        Box::new(move |step, pose| {
            let scenes = source(step, pose);
            self.frames.lock().unwrap().push(scenes.clone());
            scenes
        })
    }
}

/// Shows another walk at every step, as a search does, on two boards.
struct Alternating([Scene; 2]);

impl Film for Alternating {
    fn steps(&self) -> u64 {
        6
    }

    fn frame_source(&self) -> FrameSource<'_> {
        Box::new(|step, _| {
            let scene = |turn: u64| {
                let scene = Scene { revision: step, ..self.0[turn as usize % 2].clone() };
                scene.at(100 - 10 * step, Pose::default())
            };
            vec![scene(step), scene(step / 2)]
        })
    }
}

fn picture(side: u32, start: Square, style: Style, speed: f64, width: u32) -> Picture {
    let puzzle = Puzzle::new(Size::new(side, side).unwrap(), start).unwrap();
    let timing = Timing { speed, ..Timing::default() };
    let mut picture = Export::of(report(puzzle), Look::usual(style), timing).picture;
    picture.framing.width = Some(width);
    picture
}

/// Hands over the whole screen after each frame, in RGBA, and the pixels that the frame holds.
fn play(picture: &Picture, mut look: impl FnMut(&[u8], usize)) {
    let mut bytes = Vec::new();
    picture.write_gif(&mut bytes, &Limits::default()).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(Cursor::new(bytes)).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; 4 * width * usize::from(decoder.height())];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate() {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            if pixel[3] > 0 {
                screen[4 * (y * width + x)..][..4].copy_from_slice(pixel);
            }
        }
        look(&screen, frame.buffer.len() / 4);
    }
}

#[track_caller]
fn assert_frames_are_whole(mut picture: Picture) {
    let recording = Arc::new(Recording { film: picture.film, frames: Mutex::default() });
    picture.film = recording.clone();
    let mut index = 0;
    play(&picture, |screen, _| {
        let frames = recording.frames.lock().unwrap();
        if index % frames.len().div_ceil(FRAMES_COMPARED) == 0 || index + 2 >= frames.len() {
            // The one frame of a still is drawn whole, and has the same table of colours.
            let film = Picture::still(frames[index].clone()).film;
            play(&Picture { film, ..picture.clone() }, |whole, _| {
                assert_alike(screen, whole, index);
            });
        }
        index += 1;
    });
    assert!(index > 5, "only {index} frames");
}

#[track_caller]
fn assert_alike(screen: &[u8], whole: &[u8], frame: usize) {
    assert_eq!(screen.len(), whole.len(), "frame {frame}");
    let largest = screen.iter().zip(whole).map(|(ours, theirs)| ours.abs_diff(*theirs)).max();
    let differing = screen.chunks(4).zip(whole.chunks(4)).filter(|(ours, theirs)| ours != theirs);
    let per_1000 = 1000 * differing.count() / (whole.len() / 4);
    assert!(
        largest <= Some(MOST_EDGE_DIFFERENCE) && per_1000 <= MOST_EDGE_PIXELS_IN_1000,
        "frame {frame}: {per_1000} pixels in 1,000 differ, by up to {largest:?}"
    );
}

const CORNER: Square = Square::new(0, 0);

#[test]
fn frames_of_drawn_squares_are_as_if_drawn_whole() {
    for style in Style::ALL {
        assert_frames_are_whole(picture(5, CORNER, style, 1.0, 300));
        assert_frames_are_whole(picture(20, CORNER, style, 30.0, 260));
    }
}

#[test]
fn frames_of_a_texture_are_as_if_drawn_whole() {
    assert_frames_are_whole(picture(20, CORNER, Style::Classic, 5.0, 150));
    for style in Style::ALL {
        assert_frames_are_whole(picture(70, CORNER, style, 300.0, 250));
        assert_frames_are_whole(picture(500, CORNER, style, 50_000.0, 200));
    }
}

#[test]
fn frames_of_changing_walks_are_as_if_drawn_whole() {
    for width in [200, 500] {
        let [mut first, second] =
            [CORNER, Square::new(9, 9)].map(|start| picture(16, start, Style::Classic, 5.0, width));
        first.scenes.push(second.scenes[0].clone());
        first.film = Arc::new(Alternating([first.scenes[0].clone(), first.scenes[1].clone()]));
        assert_frames_are_whole(first);
    }
}

#[test]
fn a_frame_holds_only_a_small_part_of_a_large_board() {
    for side in [60, 70] {
        let mut picture = picture(side, CORNER, Style::Classic, 5.0, 640);
        picture.framing.most_steps = 40;
        let mut sizes = Vec::new();
        play(&picture, |_, pixels| sizes.push(pixels));
        assert!(sizes.len() > 40, "{sizes:?}");
        assert!(sizes[1..].iter().all(|&pixels| pixels < sizes[0] / 10), "{sizes:?}");
    }
}

#[test]
fn the_lines_of_a_texture_fall_between_its_squares() {
    for width in 455..465 {
        let mut picture = picture(70, CORNER, Style::Gradient, 1.0, width);
        picture.scenes[0].look.layers.knight = false;
        let backdrop = picture.scenes[0].look.palette.backdrop.0;
        let pixmap = picture.pixels(&Limits::default()).unwrap();
        let pixels: Vec<&[u8]> = pixmap.data().chunks(4).map(|pixel| &pixel[..3]).collect();
        let mut squares_seen = 0;
        for line in pixels.chunks(width as usize).skip(200).take(7) {
            for square in line.split(|&pixel| pixel == backdrop).filter(|run| !run.is_empty()) {
                assert!(square.iter().all(|pixel| *pixel == square[0]), "{width}: {square:?}");
                squares_seen += 1;
            }
        }
        assert!(squares_seen >= 5 * 70, "{width}: {squares_seen}");
    }
}
