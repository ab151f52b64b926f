//! What a search or a game has to say about single squares. Each kind has a shape of its own.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, vec2};

use super::layout::{Layout, rounding};
use crate::app::theme;
use crate::board::Square;
use crate::draw::Palette;
use crate::draw::numerals::leave;

pub struct Note {
    pub square: Square,
    pub kind: NoteKind,
}

pub enum NoteKind {
    /// A possible next square: a dot, or a ring around its figure, and a disc if it is chosen.
    Candidate { figure: Option<usize>, is_chosen: bool },
    /// Out of reach: a warning triangle.
    Stranded,
    /// Just taken back: this step's number, struck out.
    Vacated(u64),
    /// Where a tour goes wrong: a heavy frame, and a dashed line from the square before.
    Fault { from: Option<Square> },
}

pub fn paint(painter: &Painter, notes: &[Note], layout: &Layout, palette: &Palette) {
    for Note { square, kind } in notes {
        let tile = layout.tile(*square);
        let (centre, side) = (tile.center(), tile.width());
        let line = (side * 0.03).clamp(1.2, 3.0);
        let write = |text: String, at, scale: f32, colour: Color32| {
            let size = (side * scale).round();
            if size >= 7.0 {
                painter.text(at, Align2::CENTER_CENTER, text, theme::bold(size), colour)
            } else {
                Rect::NOTHING
            }
        };
        match *kind {
            NoteKind::Candidate { figure: None, is_chosen: false } => {
                painter.circle_filled(centre, (side * 0.1).max(2.0), palette.weak_text);
            }
            NoteKind::Candidate { figure, is_chosen } => {
                let scale = (side * 0.24).max((side * 0.42).min(10.0)) / side;
                let (fill, ink) = if is_chosen {
                    (palette.text, palette.backdrop)
                } else {
                    (palette.backdrop, palette.text)
                };
                painter.circle(centre, side * scale, fill, Stroke::new(line, palette.text));
                write(
                    figure.map(|figure| figure.to_string()).unwrap_or_default(),
                    centre,
                    scale * 1.1,
                    ink.into(),
                );
            }
            NoteKind::Stranded => {
                let corners = [vec2(0.0, -0.24), vec2(0.25, 0.19), vec2(-0.25, 0.19)]
                    .map(|corner| centre + side * corner);
                painter.add(Shape::convex_polygon(corners.into(), palette.mark, Stroke::NONE));
                write("!".into(), centre + vec2(0.0, side * 0.04), 0.26, palette.backdrop.into());
            }
            NoteKind::Fault { from } => {
                let frame = Rect::from_center_size(centre, tile.size().max(vec2(12.0, 12.0)));
                painter.rect_stroke(
                    frame,
                    rounding(side),
                    Stroke::new(2.0 * line, palette.mark),
                    StrokeKind::Inside,
                );
                if let Some(from) = from.filter(|from| from != square && side > 10.0) {
                    let ends = [layout.centre(from), centre].map(Into::into);
                    let ends = [
                        leave(ends[0], ends[1], [side * 0.3; 2]),
                        leave(ends[1], ends[0], [side * 0.3; 2]),
                    ];
                    let ends = ends.map(|end| layout.area.expand(side).clamp(end.into()));
                    painter.extend(Shape::dashed_line(
                        &ends,
                        Stroke::new(line, palette.mark),
                        4.0 * line,
                        2.5 * line,
                    ));
                }
            }
            NoteKind::Vacated(step) => {
                let stroke = Stroke::new(line, palette.error);
                painter.rect_stroke(tile, rounding(side), stroke, StrokeKind::Inside);
                write(step.to_string(), centre, 0.3, palette.error.into());
                painter.line_segment(
                    [centre + side * vec2(-0.26, 0.18), centre + side * vec2(0.26, -0.18)],
                    stroke,
                );
            }
        }
    }
}
