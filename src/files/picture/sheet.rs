//! Where the boards of a picture lie, and how it becomes pixels.

use std::io;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use resvg::tiny_skia::{Color, Pixmap, Transform};

use super::caption::{self, Caption};
use super::svg::{self, SvgWriter};
use crate::draw::{
    Colouring, Drawing, Layout, Pointer, Region, Rgb, Sample, Scene, Shape, Style, label_room,
};

/// The side of a square is sought between these, in so many halvings.
const PITCHES: [f64; 2] = [1e-6, 1e4];
const HALVINGS: usize = 30;

/// Pixels across the thinnest board.
const THINNEST: f32 = 8.0;

pub struct Sheet {
    size: Vec2,
    backdrop: Rgb,
    layouts: Vec<Layout>,
    caption_size: f32,
    /// For each board that is sampled: the sample, and the revision of the walk in it.
    samples: Vec<Option<(Sample, u64)>>,
    caption: Vec<Shape>,
    /// Print has no colour, not even in a flash.
    is_grey: bool,
    writer: SvgWriter,
}

impl Sheet {
    pub const MARGIN: f32 = 12.0;

    /// Its squares are whole pixels, where they have any.
    pub fn new(scenes: &[Scene], caption: Option<&Caption>, pitch: f64) -> Self {
        Self::of_boards(scenes, if pitch >= 1.0 { pitch.floor() } else { pitch })
            .under(caption, scenes)
    }

    /// The largest that fits, filled up to the width of the room.
    pub fn within(scenes: &[Scene], caption: Option<&Caption>, room: Vec2) -> Self {
        let sheet = |pitch: f64| {
            // Large squares that differ by a pixel would look uneven.
            let boards = Self::of_boards(scenes, if pitch >= 24.0 { pitch.floor() } else { pitch });
            let spare = (room.x - boards.size.x).max(0.0);
            boards.moved(vec2((spare / 2.0).floor(), 0.0), vec2(spare, 0.0)).under(caption, scenes)
        };
        let [fitting, _] = (0..HALVINGS).fold(PITCHES, |[fitting, too_large], _| {
            let between = (fitting * too_large).sqrt();
            let size = sheet(between).size;
            if size.x <= room.x && size.y <= room.y {
                [between, too_large]
            } else {
                [fitting, between]
            }
        });
        sheet(fitting)
    }

    fn under(self, caption: Option<&Caption>, scenes: &[Scene]) -> Self {
        let Some((caption, scene)) = caption.zip(scenes.first()) else { return self };
        let (caption, height) = caption::set(caption, self.size.x, scene.look.palette);
        Self { caption, ..self.moved(vec2(0.0, height), vec2(0.0, height)) }
    }

    fn moved(mut self, by: Vec2, growth: Vec2) -> Self {
        for layout in &mut self.layouts {
            layout.area = layout.area.translate(by);
            layout.origin =
                [layout.origin[0] + f64::from(by.x), layout.origin[1] + f64::from(by.y)];
        }
        Self { size: self.size + growth, ..self }
    }

    /// They lie side by side, or one under the other if they are wide.
    fn of_boards(scenes: &[Scene], pitch: f64) -> Self {
        let font_size = (pitch as f32 * 0.18).max(11.0).round();
        let (mut corner, mut size, mut layouts, mut caption_size) =
            (Pos2::ZERO, Vec2::ZERO, Vec::new(), 0.0);
        for scene in scenes {
            let squares = scene.board.size();
            let extent = |count: u32| (pitch * f64::from(count) + 1e-6) as f32;
            let board =
                vec2(extent(squares.cols), extent(squares.rows)).floor().max(Vec2::splat(THINNEST));
            let label_size = (pitch >= 20.0).then_some(font_size);
            let is_bare =
                pitch < scene.look.style.smallest_drawn_pitch() && scene.caption.is_none();
            let labels = |size| label_room(scene, size).max_elem().ceil();
            let margin = if is_bare { 0.0 } else { Self::MARGIN + label_size.map_or(0.0, labels) };
            caption_size = (board.x / 30.0).max(11.0).round();
            let head = if scene.caption.is_some() { 2.0 * caption_size } else { 0.0 };

            let area = Rect::from_min_size(corner + vec2(margin, margin + head), board);
            layouts.push(Layout { label_size, ..Layout::centred(squares, area, pitch, 1.0) });
            size = area.max.to_vec2() + Vec2::splat(margin);
            corner = if board.x > 2.0 * board.y { pos2(0.0, size.y) } else { pos2(size.x, 0.0) };
        }
        let backdrop = scenes.first().map_or(Rgb([0; 3]), |scene| scene.look.palette.backdrop);
        let samples = scenes.iter().map(|_| None).collect();
        let is_grey = scenes.iter().all(|scene| scene.look.style == Style::Print);
        Self {
            size,
            backdrop,
            layouts,
            caption_size,
            samples,
            caption: Vec::new(),
            is_grey,
            writer: SvgWriter::default(),
        }
    }

    pub fn canvas(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    pub fn pitch(&self) -> f64 {
        self.layouts.first().map_or(0.0, |layout| layout.pitch)
    }

    pub fn is_grey(&self) -> bool {
        self.is_grey
    }

    pub fn layouts(&self) -> &[Layout] {
        &self.layouts
    }

    pub fn shapes(&self, scenes: &[Scene]) -> Vec<Shape> {
        let boards = scenes.iter().zip(&self.layouts).flat_map(|(scene, layout)| {
            let caption = scene.caption.clone().map(|text| {
                let at = layout.area.center_top() - vec2(0.0, 1.3 * self.caption_size);
                Shape::figure(text, at, self.caption_size, scene.look.palette.text)
            });
            Drawing::new(scene, layout, Pointer::default()).into_shapes().chain(caption)
        });
        let shapes = Vec::from_iter(boards.chain(self.caption.iter().cloned()));
        if self.is_grey { in_greys(shapes) } else { shapes }
    }

    pub fn svg(&mut self, shapes: &[Shape], width: Option<u32>) -> String {
        self.writer.width = width;
        self.writer.write(shapes, self.canvas(), Some(self.backdrop))
    }

    pub fn without_backdrop(&mut self, shapes: &[Shape]) -> String {
        self.writer.write(shapes, self.canvas(), None)
    }

    /// `area` lies on whole pixels.
    pub fn render(&mut self, scenes: &[Scene], shapes: &[Shape], area: Rect) -> io::Result<Pixmap> {
        let mut pixmap = Pixmap::new(area.width() as u32, area.height() as u32)
            .ok_or(io::ErrorKind::OutOfMemory)?;
        let Rgb([red, green, blue]) = self.backdrop;
        pixmap.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        for ((scene, layout), sample) in scenes.iter().zip(&self.layouts).zip(&mut self.samples) {
            if layout.is_sampled(scene.look.style) {
                sample.take_if(|(_, revision)| *revision != scene.revision);
                let take = || {
                    let region = Region::in_view(layout, 1.0);
                    let colouring = Colouring::of_sample(scene, layout, region.stride);
                    (Sample::take(region, scene.walk.as_ref(), &colouring), scene.revision)
                };
                let place = layout.area.translate(-area.min.to_vec2());
                stretch(
                    &sample.get_or_insert_with(take).0,
                    scene.shown,
                    self.is_grey,
                    place,
                    &mut pixmap,
                );
            }
        }

        let tree = svg::parse(&self.writer.write(shapes, area, None))?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Ok(pixmap)
    }
}

pub fn in_greys(mut shapes: Vec<Shape>) -> Vec<Shape> {
    shapes.iter_mut().filter_map(Shape::colour_mut).for_each(|colour| *colour = colour.grey());
    shapes
}

/// Each pixel of the place takes the colour of the nearest texel.
fn stretch(sample: &Sample, shown: u64, is_grey: bool, place: Rect, pixmap: &mut Pixmap) {
    let ([columns, rows], width) = (sample.resolution(), pixmap.width() as usize);
    let texels =
        Vec::from_iter(sample.colours(shown).map(|it| if is_grey { it.grey() } else { it }));
    let within = |pixel: usize, from: f32, length: f32, count: usize| {
        let part = (pixel as f64 + 0.5 - f64::from(from)) / f64::from(length);
        (0.0..1.0).contains(&part).then_some((part * count as f64) as usize)
    };
    let across =
        Vec::from_iter((0..width).map(|x| within(x, place.left(), place.width(), columns)));
    for (y, line) in pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).enumerate() {
        let Some(row) = within(y, place.top(), place.height(), rows) else { continue };
        for (pixel, column) in line.iter_mut().zip(&across) {
            if let Some(column) = column {
                pixel[..3].copy_from_slice(&texels[row * columns + column].0);
            }
        }
    }
}
