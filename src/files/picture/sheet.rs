//! Where the boards and the caption of a picture lie. Lengths are in pixels.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::caption::{self, Caption, SetCaption};
use super::svg::SvgWriter;
use crate::draw::{Drawing, Layout, Pointer, Rgb, Scene, Shape, Style, label_room};

/// The side of a square is sought between this and [`LARGEST_PITCH`].
const SMALLEST_PITCH: f64 = 1e-6;
const LARGEST_PITCH: f64 = 1e4;

/// The rounds of that bisection, which leave an error of about two parts in a hundred million.
const HALVINGS: usize = 30;

/// From this side on, squares that differ by a pixel would look uneven, so they are whole pixels.
const SMALLEST_WHOLE_PITCH: f64 = 24.0;

/// Beside smaller squares, the names of rows and columns are left out.
const SMALLEST_LABELLED_PITCH: f64 = 20.0;

/// Pixels across the thinnest board.
const THINNEST: f32 = 8.0;

/// A board that is more than this many times as wide as it is high has the next one under it.
const WIDEST_SIDE_BY_SIDE: f32 = 2.0;

/// The layout of a whole picture. It holds for every frame of an animation.
pub struct Sheet {
    size: Vec2,
    backdrop: Rgb,
    /// The layout of each board.
    layouts: Vec<Layout>,
    /// The font size of the captions that tell the boards apart.
    board_caption_size: f32,
    /// The lines of the caption above the whole picture.
    caption: Vec<Shape>,
    /// The boards of one picture have one style.
    style: Style,
}

impl Sheet {
    pub const MARGIN: f32 = 12.0;

    /// A sheet whose squares have a side of `pitch`, rounded down to whole pixels if they have any.
    pub fn new(scenes: &[Scene], caption: Option<&Caption>, pitch: f64) -> Self {
        let pitch = if pitch >= 1.0 { pitch.floor() } else { pitch };
        let mut sheet = Self::of_boards(scenes, pitch);
        sheet.add_caption(set_caption(caption, sheet.size.x, scenes));
        sheet
    }

    /// The sheet with the largest squares that fits into `room`, filled up to the width of the
    /// room.
    pub fn within(scenes: &[Scene], caption: Option<&Caption>, room: Vec2) -> Self {
        let boards_at = |pitch: f64| {
            let pitch = if pitch >= SMALLEST_WHOLE_PITCH { pitch.floor() } else { pitch };
            Self::of_boards(scenes, pitch)
        };
        // Shaping text is slow, so the caption is set once, for the width that every fit has.
        let narrowest = boards_at(SMALLEST_PITCH).size.x;
        let caption = set_caption(caption, room.x.max(narrowest), scenes);

        // The bisection takes the geometric mean, since the pitches span ten powers of ten.
        let mut fitting = SMALLEST_PITCH;
        let mut too_large = LARGEST_PITCH;
        for _ in 0..HALVINGS {
            let between = (fitting * too_large).sqrt();
            let size = boards_at(between).size;
            if size.x <= room.x && size.y + caption.height <= room.y {
                fitting = between;
            } else {
                too_large = between;
            }
        }
        let mut sheet = boards_at(fitting);
        sheet.widen_to(room.x);
        sheet.add_caption(caption);
        sheet
    }

    /// A sheet of the boards alone. They lie side by side, or one under the other if they are wide.
    fn of_boards(scenes: &[Scene], pitch: f64) -> Self {
        let first_look = scenes.first().map(|scene| scene.look);
        let mut sheet = Self {
            size: Vec2::ZERO,
            backdrop: first_look.map_or(Rgb([0; 3]), |look| look.palette.backdrop),
            layouts: Vec::new(),
            board_caption_size: 0.0,
            caption: Vec::new(),
            style: first_look.map(|look| look.style).unwrap_or_default(),
        };
        let label_size = label_size(pitch);
        let mut corner = Pos2::ZERO;
        for scene in scenes {
            debug_assert_eq!(scene.look.style, sheet.style);
            let board = board_extent(scene, pitch);
            let margin = margin_around(scene, pitch);
            sheet.board_caption_size = (board.x / 30.0).max(11.0).round();
            let head = if scene.caption.is_some() { 2.0 * sheet.board_caption_size } else { 0.0 };

            let area = Rect::from_min_size(corner + vec2(margin, margin + head), board);
            let layout = Layout::centred(scene.board.size(), area, pitch, 1.0);
            sheet.layouts.push(Layout { label_size, ..layout });
            sheet.size = area.max.to_vec2() + Vec2::splat(margin);
            let is_wide = board.x > WIDEST_SIDE_BY_SIDE * board.y;
            corner = if is_wide { pos2(0.0, sheet.size.y) } else { pos2(sheet.size.x, 0.0) };
        }
        sheet
    }

    /// Fills the sheet up to `width`, and keeps the boards in the middle.
    fn widen_to(&mut self, width: f32) {
        let spare = (width - self.size.x).max(0.0);
        self.move_boards(vec2((spare / 2.0).floor(), 0.0));
        self.size.x += spare;
    }

    /// Puts a caption at the top, and moves the boards down to make room.
    fn add_caption(&mut self, caption: SetCaption) {
        self.move_boards(vec2(0.0, caption.height));
        self.size.y += caption.height;
        self.caption = caption.shapes;
    }

    fn move_boards(&mut self, offset: Vec2) {
        for layout in &mut self.layouts {
            layout.area = layout.area.translate(offset);
            let [left, top] = layout.origin;
            layout.origin = [left + f64::from(offset.x), top + f64::from(offset.y)];
        }
    }

    pub fn canvas(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size)
    }

    pub fn pitch(&self) -> f64 {
        self.layouts.first().map_or(0.0, |layout| layout.pitch)
    }

    pub fn style(&self) -> Style {
        self.style
    }

    pub fn backdrop(&self) -> Rgb {
        self.backdrop
    }

    /// Print has no colour, not even in a flash.
    pub fn is_grey(&self) -> bool {
        self.style == Style::Print
    }

    pub fn layouts(&self) -> &[Layout] {
        &self.layouts
    }

    /// The shapes of all boards and captions, from the bottom up.
    pub fn shapes(&self, scenes: &[Scene]) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (scene, layout) in scenes.iter().zip(&self.layouts) {
            shapes.extend(Drawing::new(scene, layout, Pointer::default()).into_shapes());
            if let Some(text) = &scene.caption {
                let size = self.board_caption_size;
                let at = layout.area.center_top() - vec2(0.0, 1.3 * size);
                shapes.push(Shape::centred_text(text.clone(), at, size, scene.look.palette.text));
            }
        }
        shapes.extend_from_slice(&self.caption);
        if self.is_grey() { in_greys(shapes) } else { shapes }
    }

    /// The scenes as an SVG, to be shown at `shown_width` or else at the sheet's own size.
    pub fn svg(&self, scenes: &[Scene], shown_width: Option<u32>) -> String {
        let mut writer = SvgWriter::with_width(shown_width);
        writer.write(&self.shapes(scenes), self.canvas(), Some(self.backdrop))
    }

    pub fn svg_without_backdrop(&self, scenes: &[Scene]) -> String {
        SvgWriter::default().write(&self.shapes(scenes), self.canvas(), None)
    }
}

/// The width and height of a board, in whole pixels.
fn board_extent(scene: &Scene, pitch: f64) -> Vec2 {
    // The small term keeps a whole number of pixels from being lost to floating-point error.
    let length = |squares: u32| (pitch * f64::from(squares) + 1e-6) as f32;
    let size = scene.board.size();
    vec2(length(size.cols), length(size.rows)).floor().max(Vec2::splat(THINNEST))
}

/// The font size of the names of rows and columns, if the squares are large enough to have any.
fn label_size(pitch: f64) -> Option<f32> {
    if pitch < SMALLEST_LABELLED_PITCH {
        return None;
    }
    Some((pitch as f32 * 0.18).max(11.0).round())
}

/// The margin on each side of a board. A mere texture without a caption has none.
fn margin_around(scene: &Scene, pitch: f64) -> f32 {
    if pitch < scene.look.style.smallest_drawn_pitch() && scene.caption.is_none() {
        return 0.0;
    }
    match label_size(pitch) {
        Some(font_size) => Sheet::MARGIN + label_room(scene, font_size).max_elem().ceil(),
        None => Sheet::MARGIN,
    }
}

fn set_caption(caption: Option<&Caption>, width: f32, scenes: &[Scene]) -> SetCaption {
    match (caption, scenes.first()) {
        (Some(caption), Some(scene)) => caption::set(caption, width, scene.look.palette),
        _ => SetCaption::default(),
    }
}

pub fn in_greys(mut shapes: Vec<Shape>) -> Vec<Shape> {
    for colour in shapes.iter_mut().filter_map(Shape::colour_mut) {
        *colour = colour.grey();
    }
    shapes
}
