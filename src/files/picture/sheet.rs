//! Where the boards of a picture lie, and how it becomes pixels.

use std::io;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use resvg::tiny_skia::{IntSize, Pixmap, Transform};

use super::artwork::Artwork;
use super::caption::{self, Caption, SetCaption};
use super::svg::{self, SvgWriter};
use super::texture::Texture;
use crate::draw::{Drawing, Layout, Pointer, Rgb, Scene, Shape, Style, label_room};
use crate::solve::{Limits, Stop};

/// The side of a square is sought between these, in so many halvings.
const PITCHES: [f64; 2] = [1e-6, 1e4];
const HALVINGS: usize = 30;

/// Pixels across the thinnest board.
const THINNEST: f32 = 8.0;

/// Shapes are rendered in batches. As SVG they take many times their own memory, and a rendering
/// cannot be stopped halfway.
const SHAPES_IN_A_BATCH: usize = 512;

/// A square that is drawn has several shapes, which are copied once.
const BYTES_PER_DRAWN_SQUARE: u64 = 800;
const BYTES_PER_TEXEL: u64 = 16;
const BYTES_PER_PIXEL: u64 = 4;

pub struct Sheet {
    size: Vec2,
    backdrop: Rgb,
    layouts: Vec<Layout>,
    caption_size: f32,
    caption: Vec<Shape>,
    /// The boards of one picture have one style.
    style: Style,
    writer: SvgWriter,
}

impl Sheet {
    pub const MARGIN: f32 = 12.0;

    /// Its squares are whole pixels, where they have any.
    pub fn new(scenes: &[Scene], caption: Option<&Caption>, pitch: f64) -> Self {
        let boards = Self::of_boards(scenes, if pitch >= 1.0 { pitch.floor() } else { pitch });
        let caption = set_caption(caption, boards.size.x, scenes);
        boards.under(caption)
    }

    /// The largest that fits, filled up to the width of the room.
    pub fn within(scenes: &[Scene], caption: Option<&Caption>, room: Vec2) -> Self {
        // Large squares that differ by a pixel would look uneven.
        let boards_at =
            |pitch: f64| Self::of_boards(scenes, if pitch >= 24.0 { pitch.floor() } else { pitch });
        // Shaping text is slow, so the caption is set once, for the width that every fit has.
        let narrowest = boards_at(PITCHES[0]).size.x;
        let caption = set_caption(caption, room.x.max(narrowest), scenes);

        let [mut fitting, mut too_large] = PITCHES;
        for _ in 0..HALVINGS {
            let between = (fitting * too_large).sqrt();
            let size = boards_at(between).size;
            if size.x <= room.x && size.y + caption.height <= room.y {
                fitting = between;
            } else {
                too_large = between;
            }
        }
        let boards = boards_at(fitting);
        let spare = (room.x - boards.size.x).max(0.0);
        boards.moved(vec2((spare / 2.0).floor(), 0.0), vec2(spare, 0.0)).under(caption)
    }

    fn under(self, caption: SetCaption) -> Self {
        let down = vec2(0.0, caption.height);
        Self { caption: caption.shapes, ..self.moved(down, down) }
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
        let style = scenes.first().map(|scene| scene.look.style).unwrap_or_default();
        debug_assert!(scenes.iter().all(|scene| scene.look.style == style));
        Self {
            size,
            backdrop,
            layouts,
            caption_size,
            caption: Vec::new(),
            style,
            writer: SvgWriter::default(),
        }
    }

    pub fn canvas(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    pub fn pitch(&self) -> f64 {
        self.layouts.first().map_or(0.0, |layout| layout.pitch)
    }

    /// Print has no colour, not even in a flash.
    pub fn is_grey(&self) -> bool {
        self.style == Style::Print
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
        if self.is_grey() { in_greys(shapes) } else { shapes }
    }

    pub fn svg(&mut self, shapes: &[Shape], width: Option<u32>) -> String {
        self.writer.width = width;
        self.writer.write(shapes, self.canvas(), Some(self.backdrop))
    }

    pub fn without_backdrop(&mut self, shapes: &[Shape]) -> String {
        self.writer.write(shapes, self.canvas(), None)
    }

    /// The most memory that one artwork and its pixels take.
    pub fn bytes_to_render(&self) -> u64 {
        let mut bytes = BYTES_PER_PIXEL * self.canvas().area() as u64;
        for layout in &self.layouts {
            if layout.is_sampled(self.style) {
                let [columns, rows] = Texture::region(layout).resolution();
                bytes += BYTES_PER_TEXEL * columns as u64 * rows as u64;
            } else {
                bytes += BYTES_PER_DRAWN_SQUARE * layout.size.area();
            }
        }
        bytes
    }

    /// `earlier` is an earlier frame of the same animation.
    pub fn artwork(
        &self,
        scenes: &[Scene],
        earlier: Option<&Artwork>,
        limits: &Limits,
    ) -> Result<Artwork, Stop> {
        let mut textures = Vec::new();
        for (board, (scene, layout)) in scenes.iter().zip(&self.layouts).enumerate() {
            if layout.is_sampled(scene.look.style) {
                let earlier = earlier.and_then(|artwork| artwork.textures[board].as_ref());
                textures.push(Some(Texture::new(scene, layout, earlier, limits)?));
            } else {
                textures.push(None);
            }
        }
        Ok(Artwork { textures, shapes: self.shapes(scenes) })
    }

    /// `area` lies on whole pixels.
    pub fn render(
        &self,
        artwork: &Artwork,
        area: Rect,
        writer: &mut SvgWriter,
        limits: &Limits,
    ) -> io::Result<Pixmap> {
        let mut pixmap = filled(area.size(), self.backdrop)?;
        for texture in artwork.textures.iter().flatten() {
            texture.paint(&mut pixmap, area, self.is_grey());
        }
        for batch in artwork.shapes.chunks(SHAPES_IN_A_BATCH) {
            limits.check()?;
            if batch.iter().any(|shape| svg::can_show(shape, area)) {
                let tree = svg::parse(&writer.write(batch, area, None))?;
                resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
            }
        }
        Ok(pixmap)
    }
}

fn set_caption(caption: Option<&Caption>, width: f32, scenes: &[Scene]) -> SetCaption {
    match caption.zip(scenes.first()) {
        Some((caption, scene)) => caption::set(caption, width, scene.look.palette),
        None => SetCaption::default(),
    }
}

/// Unlike `Pixmap::new`, this does not end the program if the memory has gone since it was checked.
fn filled(size: Vec2, Rgb([red, green, blue]): Rgb) -> io::Result<Pixmap> {
    let size = IntSize::from_wh(size.x as u32, size.y as u32).ok_or(io::ErrorKind::InvalidInput)?;
    let count = size.width() as usize * size.height() as usize;
    let mut pixels = Vec::new();
    pixels.try_reserve_exact(count)?;
    pixels.resize(count, [red, green, blue, u8::MAX]);
    Ok(Pixmap::from_vec(pixels.into_flattened(), size).ok_or(io::ErrorKind::InvalidInput)?)
}

pub fn in_greys(mut shapes: Vec<Shape>) -> Vec<Shape> {
    shapes.iter_mut().filter_map(Shape::colour_mut).for_each(|colour| *colour = colour.grey());
    shapes
}
