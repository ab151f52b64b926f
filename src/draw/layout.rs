//! Where the squares are on the screen.

use std::ops::Range;

use emath::{GuiRounding, Pos2, Rect, Vec2, pos2};

use super::Style;
use crate::board::{Size, Square};

/// A board is drawn at least this many points wide, however thin it is.
pub const THINNEST: f32 = 6.0;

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
        let (width, height) = (f64::from(area.width()), f64::from(area.height()));
        // A board of one or two squares should not fill the window.
        let exact = (width / f64::from(size.cols.max(3))).min(height / f64::from(size.rows.max(3)));
        let whole = (exact * pixels_per_point).floor() / pixels_per_point;
        let pitch = if whole >= 0.88 * exact { whole } else { exact };
        Self::centred(size, area, pitch, pixels_per_point)
    }

    pub fn centred(size: Size, area: Rect, pitch: f64, pixels_per_point: f64) -> Self {
        let corner = |middle: f32, count: u32| {
            ((f64::from(middle) - pitch * f64::from(count) / 2.0) * pixels_per_point).round()
                / pixels_per_point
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

    /// The point so many squares down and across from the board's corner, on a whole pixel.
    pub fn screen_from_board(&self, down: f64, across: f64) -> Pos2 {
        let snap = |at: f64| ((at * self.pixels_per_point).round() / self.pixels_per_point) as f32;
        pos2(snap(self.origin[0] + across * self.pitch), snap(self.origin[1] + down * self.pitch))
    }

    /// Squares down and across from the board's corner.
    pub fn board_from_screen(&self, point: Pos2) -> (f64, f64) {
        let down = (f64::from(point.y) - self.origin[1]) / self.pitch;
        let across = (f64::from(point.x) - self.origin[0]) / self.pitch;
        (down, across)
    }

    /// The square nearest to a point, so that a gap counts too.
    pub fn square_near(&self, point: Pos2) -> Square {
        let (down, across) = self.board_from_screen(point);
        Square::new((down as u32).min(self.size.rows - 1), (across as u32).min(self.size.cols - 1))
    }

    pub fn centre(&self, square: Square) -> Pos2 {
        let along =
            |origin: f64, index: u32| (origin + (f64::from(index) + 0.5) * self.pitch) as f32;
        pos2(along(self.origin[0], square.col), along(self.origin[1], square.row))
    }

    /// About 3 points between large squares, less between small ones, and none between tiny ones.
    pub fn gap(&self) -> f32 {
        let pixels = (self.pitch * 0.055).min(3.0).max(self.pitch * 0.025) * self.pixels_per_point;
        let gap = pixels.round().max(1.0) / self.pixels_per_point;
        if self.pitch < 5.0 { 0.0 } else { gap as f32 }
    }

    /// A square with its share of the gaps.
    pub fn cell(&self, square: Square) -> Rect {
        self.inset(square, 0.0)
    }

    /// What is painted of a square.
    pub fn tile(&self, square: Square) -> Rect {
        self.inset(square, f64::from(self.gap()) / self.pitch / 2.0)
    }

    fn inset(&self, square: Square, inset: f64) -> Rect {
        // The nudge keeps an edge that falls between two pixels from rounding either way.
        let (down, across) = (f64::from(square.row) + 1e-4, f64::from(square.col) + 1e-4);
        let min = self.screen_from_board(down + inset, across + inset);
        Rect::from_min_max(min, self.screen_from_board(down + 1.0 - inset, across + 1.0 - inset))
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
