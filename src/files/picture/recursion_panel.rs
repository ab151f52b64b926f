//! The code, the depth chart and the call stack beside a search's board. Whatever a colour tells
//! here, a shape tells too.

use emath::{Align2, Pos2, Rect, lerp, pos2, vec2};

use super::glyphs;
use super::paragraph::{bold_label, label};
use crate::draw::{ListedCall, Palette, Recursion, Rgb, Scene, Shape, Stroke, Style, TrialStatus};
use crate::messages::{abridged, counted, grouped};

/// The panel is a square with a side of this many font sizes. The lengths below are in those.
const SIDE: f32 = 37.0;

const CODE_WIDTH: f32 = 19.5;
const CODE_LEADING: f32 = 1.45;
const STACK_TOP: f32 = 16.6;
const STACK_LEADING: f32 = 1.8;
const CHIP_FONT: f32 = 0.9;
const CHIP_GAP: f32 = 0.3;

/// Chips with names of two characters are all this wide, and so stand in columns.
const NARROWEST_CHIP: f32 = 2.4;

/// The chart of a search that has only begun still spans this many events.
const FEWEST_CHARTED_EVENTS: u64 = 20;

struct PanelPainter<'a> {
    shapes: &'a mut Vec<Shape>,
    palette: &'a Palette,
    is_print: bool,
    corner: Pos2,
    /// The font size in pixels.
    size: f32,
}

/// Draws the panel into the square `area`.
pub fn draw(shapes: &mut Vec<Shape>, recursion: &Recursion, scene: &Scene, area: Rect) {
    let mut painter = PanelPainter {
        shapes,
        palette: scene.look.palette,
        is_print: scene.look.style == Style::Print,
        corner: area.min,
        size: area.width() / SIDE,
    };
    painter.code(recursion);
    painter.chart(recursion, scene.board.square_count());
    painter.stack(recursion);
}

impl PanelPainter<'_> {
    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.corner + self.size * vec2(x, y)
    }

    fn line(&mut self, ends: [Pos2; 2], width: f32, colour: Rgb) {
        self.shapes.push(Shape::line(ends, Stroke::new(width * self.size, colour)));
    }

    /// A heading whose rule runs from `left` to `right`.
    fn heading(&mut self, text: &str, [left, right]: [f32; 2], top: f32) {
        let at = self.at(left, top + 0.6);
        self.shapes.push(bold_label(text, at, Align2::LEFT_CENTER, self.size, self.palette.text));
        let rule = [self.at(left, top + 1.6), self.at(right, top + 1.6)];
        self.line(rule, 0.06, self.palette.outline);
    }

    fn code(&mut self, recursion: &Recursion) {
        let palette = self.palette;
        self.heading(&t!("code.title"), [0.0, CODE_WIDTH], 0.0);
        for (index, line) in recursion.code.iter().enumerate() {
            let y = 2.9 + CODE_LEADING * index as f32;
            let text = line.trim_start();
            let indent = 0.55 * (line.len() - text.len()) as f32;
            let at = self.at(1.3 + indent, y);
            if recursion.running_line == Some(index) {
                let band =
                    Rect::from_min_max(self.at(0.0, y - 0.72), self.at(CODE_WIDTH, y + 0.72));
                self.shapes.push(Shape::rect(band, 0.3 * self.size, palette.selection()));
                let corners = [self.at(0.35, y - 0.35), self.at(0.9, y), self.at(0.35, y + 0.35)];
                self.shapes.push(Shape::Triangle { corners, fill: palette.text.into() });
                self.shapes.push(bold_label(
                    text,
                    at,
                    Align2::LEFT_CENTER,
                    self.size,
                    palette.text,
                ));
            } else {
                self.shapes.push(label(
                    text,
                    at,
                    Align2::LEFT_CENTER,
                    self.size,
                    palette.weak_text,
                ));
            }
        }
    }

    /// Where a point stands for many events, the line sweeps the range of their depths.
    fn chart(&mut self, recursion: &Recursion, squares: u64) {
        let palette = self.palette;
        let left = CODE_WIDTH + 1.5;
        self.heading(&t!("search.chart"), [left, SIDE], 0.0);
        let plot = Rect::from_min_max(self.at(left + 2.2, 2.9), self.at(SIDE, 13.6));
        let last_event = recursion.event.max(FEWEST_CHARTED_EVENTS);
        let point = |event: u64, depth: u64| {
            let x = lerp(plot.x_range(), event as f32 / last_event as f32);
            pos2(x, lerp(plot.bottom()..=plot.top(), depth as f32 / squares as f32))
        };

        let small = 0.8 * self.size;
        for depth in [0, squares / 2, squares] {
            self.line([point(0, depth), point(last_event, depth)], 0.05, palette.outline);
            let at = point(0, depth) - vec2(0.5 * small, 0.0);
            self.shapes.push(label(
                abridged(depth),
                at,
                Align2::RIGHT_CENTER,
                small,
                palette.weak_text,
            ));
        }
        for (event, anchor) in [(0, Align2::LEFT_CENTER), (last_event, Align2::RIGHT_CENTER)] {
            let at = point(event, 0) + vec2(0.0, 1.1 * small);
            self.shapes.push(label(grouped(event), at, anchor, small, palette.weak_text));
        }

        let ink = if self.is_print { palette.text } else { palette.error };
        let mut from = point(0, 0);
        for &(event, depths) in &recursion.depths {
            for to in depths.map(|depth| point(event, depth.into())) {
                if to != from {
                    self.line([from, to], 0.09, ink);
                }
                from = to;
            }
        }
    }

    fn stack(&mut self, recursion: &Recursion) {
        let palette = self.palette;
        self.heading(&t!("stack.title"), [0.0, SIDE], STACK_TOP);
        let legend = [
            (t!("stack.failed").into_owned(), TrialStatus::Failed),
            (t!("stack.being_tried").into_owned(), TrialStatus::BeingTried),
            (t!("stack.still_to_try").into_owned(), TrialStatus::StillToTry),
        ];
        self.chips(&legend, SIDE - chips_width(&legend), STACK_TOP + 0.6, 1.0);

        // Where not all calls have a row, the last row counts the rest.
        let is_cut = recursion.depth > Recursion::MOST_CALLS;
        let listed =
            recursion.calls.len().min(Recursion::MOST_CALLS as usize - usize::from(is_cut));
        let calls = &recursion.calls[..listed];
        let widest = |width: fn(&ListedCall) -> f32| calls.iter().map(width).fold(0.0, f32::max);
        let names_width = widest(|call| glyphs::width(&call.text, true)) + 0.8;
        // The squares of a large board have long names.
        let scale = (SIDE / (names_width + widest(|call| chips_width(&call.moves)))).min(1.0);
        let row_middle = |row: usize| STACK_TOP + 3.0 + STACK_LEADING * row as f32;
        for (row, call) in calls.iter().enumerate() {
            let at = self.at(0.0, row_middle(row));
            self.shapes.push(label(
                &call.text,
                at,
                Align2::LEFT_CENTER,
                scale * self.size,
                palette.text,
            ));
            self.chips(&call.moves, scale * names_width, row_middle(row), scale);
        }
        if is_cut {
            let rest = counted("slide.earlier_calls", recursion.depth - listed as u64);
            let at = self.at(0.0, row_middle(listed));
            self.shapes.push(label(rest, at, Align2::LEFT_CENTER, self.size, palette.weak_text));
        }
    }

    /// A row of moves. One that failed is struck out, the one being tried is filled, and those
    /// still to try have an outline.
    fn chips(&mut self, moves: &[(String, TrialStatus)], mut left: f32, y: f32, scale: f32) {
        let palette = self.palette;
        let size = CHIP_FONT * scale * self.size;
        for (name, status) in moves {
            let width = scale * chip_width(name);
            let chip = Rect::from_min_max(self.at(left, y - 0.7), self.at(left + width, y + 0.7));
            let radius = chip.height() / 2.0;
            let centre = chip.center();
            match status {
                TrialStatus::Failed => {
                    self.shapes.push(label(
                        name,
                        centre,
                        Align2::CENTER_CENTER,
                        size,
                        palette.error,
                    ));
                    let half = vec2(chip.width() / 2.0 - 0.35 * size, 0.0);
                    self.line([centre - half, centre + half], 0.07, palette.error);
                }
                TrialStatus::BeingTried => {
                    let fill = if self.is_print { palette.text } else { palette.blue };
                    self.shapes.push(Shape::rect(chip, radius, fill));
                    self.shapes.push(bold_label(
                        name,
                        centre,
                        Align2::CENTER_CENTER,
                        size,
                        palette.ink,
                    ));
                }
                TrialStatus::StillToTry => {
                    let outline = Stroke::new(0.05 * self.size, palette.weak_text);
                    self.shapes.push(Shape::frame(chip, radius, outline));
                    self.shapes.push(label(
                        name,
                        centre,
                        Align2::CENTER_CENTER,
                        size,
                        palette.text,
                    ));
                }
            }
            left += width + scale * CHIP_GAP;
        }
    }
}

fn chip_width(name: &str) -> f32 {
    (CHIP_FONT * glyphs::width(name, true) + 1.1).max(NARROWEST_CHIP)
}

fn chips_width(moves: &[(String, TrialStatus)]) -> f32 {
    moves.iter().map(|(name, _)| chip_width(name) + CHIP_GAP).sum::<f32>() - CHIP_GAP
}
