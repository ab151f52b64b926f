//! Where the boards and the caption of a picture lie. Lengths are in pixels.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::caption::{Head, Trimmings};
use super::paragraph::size_to_fit;
use super::svg::SvgWriter;
use super::{heat_legend, recursion_panel};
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

/// The room around the panel of a slide, as a part of its side.
const PANEL_MARGIN: f32 = 0.045;

/// The layout of a whole picture. It holds for every frame of an animation.
pub struct Sheet {
    size: Vec2,
    backdrop: Rgb,
    /// The layout of each board.
    layouts: Vec<Layout>,
    /// The font size of the captions that tell the boards apart.
    board_caption_size: f32,
    /// The words above the whole picture.
    head: Head,
    /// The place of each board's legend, which is empty unless the board is a heat map.
    legends: Vec<Rect>,
    /// The place of a search's code, call stack and chart.
    panel: Option<Rect>,
    /// The boards of one picture have one style.
    style: Style,
}

impl Sheet {
    pub const MARGIN: f32 = 12.0;

    /// A sheet whose squares have a side of `pitch`, rounded down to whole pixels if they have any.
    pub fn new(scenes: &[Scene], trimmings: Trimmings<'_>, pitch: f64) -> Self {
        let pitch = if pitch >= 1.0 { pitch.floor() } else { pitch };
        let mut sheet = Self::of_body(scenes, trimmings, pitch);
        sheet.add_head(set_head(trimmings, sheet.size.x, scenes));
        sheet
    }

    /// The sheet with the largest squares that fits into `room`, filled up to the width of the
    /// room.
    pub fn within(scenes: &[Scene], trimmings: Trimmings<'_>, room: Vec2) -> Self {
        let boards_at = |pitch: f64| {
            let pitch = if pitch >= SMALLEST_WHOLE_PITCH { pitch.floor() } else { pitch };
            Self::of_body(scenes, trimmings, pitch)
        };
        // Shaping text is slow, so the head is set once, for the width that every fit has.
        let narrowest = boards_at(SMALLEST_PITCH).size.x;
        let head = set_head(trimmings, room.x.max(narrowest), scenes);

        // The bisection takes the geometric mean, since the pitches span ten powers of ten.
        let mut fitting = SMALLEST_PITCH;
        let mut too_large = LARGEST_PITCH;
        for _ in 0..HALVINGS {
            let between = (fitting * too_large).sqrt();
            let size = boards_at(between).size;
            if size.x <= room.x && size.y + head.height <= room.y {
                fitting = between;
            } else {
                too_large = between;
            }
        }
        let mut sheet = boards_at(fitting);
        sheet.widen_to(room.x);
        sheet.add_head(head);
        sheet
    }

    /// A sheet with all that stands under the head.
    fn of_body(scenes: &[Scene], trimmings: Trimmings<'_>, pitch: f64) -> Self {
        let mut sheet = Self::of_boards(scenes, pitch);
        if trimmings.has_recursion {
            sheet.add_panel();
        }
        sheet
    }

    /// Adds a square at the right, which gives a square board the shape of a slide.
    fn add_panel(&mut self) {
        let side = self.size.max_elem();
        self.move_body(vec2(0.0, ((side - self.size.y) / 2.0).floor()));
        let square = Rect::from_min_size(pos2(self.size.x, 0.0), Vec2::splat(side));
        self.panel = Some(square.shrink(PANEL_MARGIN * side));
        self.size = square.max.to_vec2();
    }

    /// A sheet of the boards alone. They lie side by side, or one under the other if they are wide.
    fn of_boards(scenes: &[Scene], pitch: f64) -> Self {
        let first_look = scenes.first().map(|scene| scene.look);
        let mut sheet = Self {
            size: Vec2::ZERO,
            backdrop: first_look.map_or(Rgb([0; 3]), |look| look.palette.backdrop),
            layouts: Vec::new(),
            board_caption_size: 0.0,
            head: Head::default(),
            legends: Vec::new(),
            panel: None,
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

            let legend_lines = if scene.heat.is_some() { heat_legend::LEGEND_HEIGHT } else { 0.0 };
            let legend_size = vec2(board.x, (legend_lines * sheet.board_caption_size).ceil());
            sheet.legends.push(Rect::from_min_size(pos2(area.left(), sheet.size.y), legend_size));
            sheet.size.y += legend_size.y;
            let is_wide = board.x > WIDEST_SIDE_BY_SIDE * board.y;
            corner = if is_wide { pos2(0.0, sheet.size.y) } else { pos2(sheet.size.x, 0.0) };
        }
        sheet
    }

    /// Fills the sheet up to `width`, and keeps the boards in the middle.
    fn widen_to(&mut self, width: f32) {
        let spare = (width - self.size.x).max(0.0);
        self.move_body(vec2((spare / 2.0).floor(), 0.0));
        self.size.x += spare;
    }

    /// Puts the head at the top, and moves the rest down to make room.
    fn add_head(&mut self, head: Head) {
        self.move_body(vec2(0.0, head.height));
        self.size.y += head.height;
        self.head = head;
    }

    fn move_body(&mut self, offset: Vec2) {
        for area in self.legends.iter_mut().chain(&mut self.panel) {
            *area = area.translate(offset);
        }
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
        for ((scene, layout), &legend) in scenes.iter().zip(&self.layouts).zip(&self.legends) {
            shapes.extend(Drawing::new(scene, layout, Pointer::default()).into_shapes());
            if let Some(text) = &scene.caption {
                let size = self.board_caption_size;
                let at = layout.area.center_top() - vec2(0.0, 1.3 * size);
                let size = size_to_fit(text, size, true, layout.area.width() + Self::MARGIN);
                shapes.push(Shape::centred_text(text.clone(), at, size, scene.look.palette.text));
            }
            if let Some(heat) = &scene.heat {
                heat_legend::draw(&mut shapes, heat, scene, layout, legend);
            }
            if let (Some(recursion), Some(panel)) = (&scene.recursion, self.panel) {
                recursion_panel::draw(&mut shapes, recursion, scene, panel);
            }
        }
        if let Some(first) = scenes.first() {
            shapes.extend(self.head.shapes(first.narration.as_ref(), first.look.palette));
        }
        if self.is_grey() { in_greys(shapes) } else { shapes }
    }

    /// The scenes as an SVG, to be shown at `shown_width` or else at the sheet's own size.
    pub fn svg(&self, scenes: &[Scene], shown_width: Option<u32>, title: Option<&str>) -> String {
        let mut writer = SvgWriter::with_width(shown_width);
        if let Some(title) = title {
            writer = writer.titled(title);
        }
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

/// The margin on each side of a board. A mere texture has none, unless it has a caption or is a
/// shape, whose outline must not touch the picture's edge.
fn margin_around(scene: &Scene, pitch: f64) -> f32 {
    let needs_room = scene.caption.is_some() || scene.board.holes().next().is_some();
    if pitch < scene.look.style.smallest_drawn_pitch() && !needs_room {
        return 0.0;
    }
    match label_size(pitch) {
        Some(font_size) => Sheet::MARGIN + label_room(scene, font_size).max_elem().ceil(),
        None => Sheet::MARGIN,
    }
}

fn set_head(trimmings: Trimmings<'_>, width: f32, scenes: &[Scene]) -> Head {
    match scenes.first() {
        Some(scene) => Head::new(trimmings, width, scene.look.palette),
        None => Head::default(),
    }
}

pub fn in_greys(mut shapes: Vec<Shape>) -> Vec<Shape> {
    for colour in shapes.iter_mut().filter_map(Shape::colour_mut) {
        *colour = colour.grey();
    }
    shapes
}
