//! Where the squares are on the screen.

use std::ops::Range;

use emath::{GuiRounding, Pos2, Rect, Vec2, pos2, vec2};

use super::Style;
use crate::board::{Size, Square};

/// A board is drawn at least this many points wide, however thin it is.
pub const THINNEST: f32 = 6.0;

/// A board is fitted as if it had at least this many rows and columns, so that one or two squares
/// do not fill the window.
const FEWEST_FITTED_LINES: u32 = 3;

/// Squares are rounded down to whole pixels only if they keep this part of their side.
const LEAST_PART_KEPT: f64 = 0.88;

/// Between squares of fewer points, even a gap of one pixel would take too much of the board.
const SMALLEST_PITCH_WITH_GAPS: f64 = 5.0;

/// A part of a square that keeps an edge between two pixels from rounding either way.
const NUDGE: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    /// The part of the screen in which squares are drawn.
    pub area: Rect,
    /// The board's top left corner on the screen.
    pub origin: [f64; 2],
    /// Points from one square to the next.
    pub pitch: f64,
    pub pixels_per_point: f64,
    /// The font size of the labels, if there is room for any.
    pub label_size: Option<f32>,
}

impl Layout {
    /// The whole board, centred. Where it costs little room, squares are a whole number of pixels,
    /// so that all look alike.
    pub fn fit(size: Size, area: Rect, pixels_per_point: f32) -> Self {
        let pixels_per_point = f64::from(pixels_per_point);
        let by_width = f64::from(area.width()) / f64::from(size.cols.max(FEWEST_FITTED_LINES));
        let by_height = f64::from(area.height()) / f64::from(size.rows.max(FEWEST_FITTED_LINES));
        let exact = by_width.min(by_height);
        let whole = (exact * pixels_per_point).floor() / pixels_per_point;
        let pitch = if whole >= LEAST_PART_KEPT * exact { whole } else { exact };
        Self::centred(size, area, pitch, pixels_per_point)
    }

    /// The board at the given pitch, in the middle of the area, with its corner on a whole pixel.
    pub fn centred(size: Size, area: Rect, pitch: f64, pixels_per_point: f64) -> Self {
        let corner = |middle: f32, count: u32| {
            let exact = f64::from(middle) - pitch * f64::from(count) / 2.0;
            (exact * pixels_per_point).round() / pixels_per_point
        };
        let origin = [corner(area.center().x, size.cols), corner(area.center().y, size.rows)];
        Self { size, area, origin, pitch, pixels_per_point, label_size: None }
    }

    /// Whether the squares are too small to be drawn one by one.
    pub fn is_sampled(&self, style: Style) -> bool {
        self.pitch < style.smallest_drawn_pitch()
    }

    /// The nearest point on a whole pixel.
    pub fn snap(&self, point: Pos2) -> Pos2 {
        point.round_to_pixels(self.pixels_per_point as f32)
    }

    /// The point that is `down` and `across` squares from the board's corner, on a whole pixel.
    pub fn screen_from_board(&self, down: f64, across: f64) -> Pos2 {
        let snap = |at: f64| ((at * self.pixels_per_point).round() / self.pixels_per_point) as f32;
        let [left, top] = self.origin;
        pos2(snap(left + across * self.pitch), snap(top + down * self.pitch))
    }

    /// The whole board, with edges that may lie between pixels.
    pub fn exact_bounds(&self) -> Rect {
        let [left, top] = self.origin;
        let length = |squares: u32| (self.pitch * f64::from(squares)) as f32;
        let size = vec2(length(self.size.cols), length(self.size.rows));
        Rect::from_min_size(pos2(left as f32, top as f32), size)
    }

    /// How many squares down and across from the board's corner a point lies.
    pub fn board_from_screen(&self, point: Pos2) -> (f64, f64) {
        let [left, top] = self.origin;
        let down = (f64::from(point.y) - top) / self.pitch;
        let across = (f64::from(point.x) - left) / self.pitch;
        (down, across)
    }

    /// The square nearest to a point, so that a gap counts too.
    pub fn square_near(&self, point: Pos2) -> Square {
        let (down, across) = self.board_from_screen(point);
        // The casts turn what lies above or left of the board into 0.
        let row = (down as u32).min(self.size.rows - 1);
        let col = (across as u32).min(self.size.cols - 1);
        Square::new(row, col)
    }

    pub fn centre(&self, square: Square) -> Pos2 {
        let along =
            |origin: f64, index: u32| (origin + (f64::from(index) + 0.5) * self.pitch) as f32;
        let [left, top] = self.origin;
        pos2(along(left, square.col), along(top, square.row))
    }

    /// About 3 points between large squares, less between small ones, and none between tiny ones.
    pub fn gap(&self) -> f32 {
        if self.pitch < SMALLEST_PITCH_WITH_GAPS {
            return 0.0;
        }
        let points = (self.pitch * 0.055).min(3.0).max(self.pitch * 0.025);
        let pixels = (points * self.pixels_per_point).round().max(1.0);
        (pixels / self.pixels_per_point) as f32
    }

    /// The side of a tile, before its edges are rounded to pixels.
    pub(super) fn tile_side(&self) -> f32 {
        self.pitch as f32 - self.gap()
    }

    /// A square with its share of the gaps.
    pub fn cell(&self, square: Square) -> Rect {
        self.inset(square, 0.0)
    }

    /// What is painted of a square.
    pub fn tile(&self, square: Square) -> Rect {
        self.inset(square, f64::from(self.gap()) / self.pitch / 2.0)
    }

    /// A square, less a margin on every side. `inset` is that margin as a part of the pitch.
    fn inset(&self, square: Square, inset: f64) -> Rect {
        let down = f64::from(square.row) + NUDGE;
        let across = f64::from(square.col) + NUDGE;
        let min = self.screen_from_board(down + inset, across + inset);
        let max = self.screen_from_board(down + 1.0 - inset, across + 1.0 - inset);
        Rect::from_min_max(min, max)
    }

    /// The rows and columns that are at least partly in the area.
    pub fn visible(&self) -> (Range<u32>, Range<u32>) {
        let (top, left) = self.board_from_screen(self.area.min);
        let (bottom, right) = self.board_from_screen(self.area.max);
        let span = |from: f64, to: f64, count: u32| {
            (from as u32).min(count)..(to.ceil() as u32).min(count)
        };
        (span(top, bottom, self.size.rows), span(left, right, self.size.cols))
    }

    /// The part of the area that the board covers.
    pub fn covered(&self) -> Rect {
        let far_corner = self.screen_from_board(self.size.rows.into(), self.size.cols.into());
        let whole = Rect::from_min_max(self.screen_from_board(0.0, 0.0), far_corner);
        at_least(whole.intersect(self.area), THINNEST)
    }
}

/// Grows a rectangle around its centre until neither side is shorter than `side`.
pub fn at_least(rect: Rect, side: f32) -> Rect {
    Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(side)))
}

/// The radius of the corners of a square with this side, and of the frames around it.
pub fn rounding(side: f32) -> f32 {
    (side * 0.07).min(8.0)
}
