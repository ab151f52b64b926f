//! A square in words.

use crate::board::Square;
use crate::board::notation::square_name;
use crate::draw::{Note, NoteKind, Scene};
use crate::messages::{amount, counted, grouped, margin};

/// A count with more digits would not fit a tooltip, and is rounded.
const MOST_DIGITS: u32 = 60;

/// What the tooltip and screen readers say of a square.
pub fn describe(scene: &Scene, square: Square) -> String {
    let name = square_name(square, scene.board.size());
    if let Some(heat) = &scene.heat
        && scene.board.contains(square)
    {
        let tries = heat.tries[scene.board.size().index_of(square)];
        return format!("{name} · {}", counted("count.placements", tries));
    }
    if let Some(figures) = &scene.figures
        && let Some(figure) = figures.amount(square)
    {
        let margin = match figure.estimate() {
            Some(estimate) if estimate.is_rough => {
                t!("square.rough", margin = margin(estimate)).into()
            }
            Some(estimate) => format!(" {}", margin(estimate)),
            None => String::new(),
        };
        return t!(figures.caption, square = name, n = amount(figure, MOST_DIGITS) + &margin)
            .into();
    }
    if let Some(filling) = &scene.filling
        && scene.walk.is_none()
        && let Some(number) = filling.number_on(square)
    {
        let key = if filling.givens.number_on(square).is_some() {
            "puzzle.square_given"
        } else if filling.tried.contains(&square) {
            "solving.square_tried"
        } else {
            "puzzle.square_written"
        };
        return t!(key, square = name, n = number).into();
    }
    if let Some(filling) = &scene.filling {
        let marks: Vec<_> = filling.pencil_marks_on(square).map(|n| n.to_string()).collect();
        if !marks.is_empty() {
            return t!("solving.square_marked", square = name, numbers = marks.join(", ")).into();
        }
    }
    let is_candidate =
        |note: &Note| note.square == square && matches!(note.kind, NoteKind::Candidate { .. });
    match scene.walk.as_ref().and_then(|walk| walk.step_at(square)) {
        _ if scene.board.is_hole(square) => t!("square.hole", square = name).into(),
        Some(step) => t!("square.step", square = name, step = grouped(step)).into(),
        None if scene.notes.iter().any(is_candidate) => {
            t!("square.candidate", square = name).into()
        }
        None if scene.is_finished() => t!("best.left_out", square = name).into(),
        None if scene.is_crossed_out(square) => t!("square.hopeless", square = name).into(),
        None => name,
    }
}
