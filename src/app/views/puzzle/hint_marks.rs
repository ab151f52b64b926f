//! What each stage of a hint shows on the board.

use crate::board::{Numbering, Square};
use crate::draw::HintMarks;
use crate::solve::puzzles::{Anchor, Contradiction, Deduction, Why};
use crate::state::Attempt;

/// Stage 0 says where to look, and each later one is a part of the reason.
pub fn of(step: &Deduction, stage: usize, attempt: &Attempt) -> HintMarks {
    let Why::Suppose { supposed, chain, contradiction, .. } = &step.why else {
        return if stage == 0 {
            where_to_look(step)
        } else {
            reason(step, attempt, &Numbering::default())
        };
    };
    let so_far = chain.iter().take(stage.saturating_sub(1)).map(|link| (link.number, link.square));
    let pencilled = so_far.chain([*supposed]).collect();
    let marks = match stage {
        0 => return where_to_look(step),
        1 => HintMarks {
            framed: [squares(step.anchors()), vec![supposed.1, step.square]].concat(),
            ..HintMarks::default()
        },
        _ if let Some(link) = chain.get(stage - 2) => reason(link, attempt, &pencilled),
        _ if stage == chain.len() + 2 => impasse(contradiction),
        _ => {
            let pencilled = [(step.number, step.square)].into_iter().collect();
            return HintMarks { pencilled, asked: Some(step.square), ..HintMarks::default() };
        }
    };
    HintMarks { pencilled, ..marks }
}

/// The number that this stage speaks of, if it speaks of one.
pub fn number_at(step: &Deduction, stage: usize) -> Option<u64> {
    match (&step.why, stage) {
        (_, 0) if step.is_about_its_square() => None,
        (Why::Suppose { supposed, .. }, 1) => Some(supposed.0),
        (Why::Suppose { chain, .. }, 2..) if stage < stages(step) => {
            chain.get(stage - 2).map(|link| link.number)
        }
        _ => Some(step.number),
    }
}

/// The parts of a step's reason.
pub fn stages(step: &Deduction) -> usize {
    if let Why::Suppose { chain, .. } = &step.why { chain.len() + 3 } else { 1 }
}

fn where_to_look(step: &Deduction) -> HintMarks {
    if step.is_about_its_square() {
        HintMarks { asked: Some(step.square), ..HintMarks::default() }
    } else {
        HintMarks { framed: squares(step.anchors()), ..HintMarks::default() }
    }
}

/// The ways from an anchor are drawn if they take one move or two.
fn reason(step: &Deduction, attempt: &Attempt, pencilled: &Numbering) -> HintMarks {
    let is_free =
        |&square: &Square| attempt.number_on(square).or(pencilled.number_on(square)).is_none();
    let two_away = step.anchors().iter().filter(|anchor| anchor.moves == 2);
    let detours = two_away.flat_map(|anchor| {
        let ways = attempt
            .conditions
            .board
            .squares()
            .filter(is_free)
            .map(|via| [[anchor.square, via], [via, step.square]]);
        ways.filter(|moves| moves.iter().all(|&squares| attempt.is_move(squares))).flatten()
    });
    let next_door =
        step.anchors().iter().filter(|anchor| anchor.moves == 1).map(|anchor| anchor.square);
    let (other, rivals) = match &step.why {
        Why::OneNeighbour(other) => (Some(*other), Vec::new()),
        Why::FewNeighbours { empty, .. } => (*empty, Vec::new()),
        Why::OnlySquare { rivals, .. } => (None, rivals.clone()),
        _ => (None, Vec::new()),
    };
    HintMarks {
        pencilled: [(step.number, step.square)].into_iter().collect(),
        asked: Some(step.square),
        framed: squares(step.anchors()).into_iter().chain(other).collect(),
        moves: next_door.chain(other).map(|from| [from, step.square]).chain(detours).collect(),
        ruled_out: rivals,
    }
}

fn impasse(contradiction: &Contradiction) -> HintMarks {
    let framing = |framed| HintMarks { framed, ..HintMarks::default() };
    let crossing_out = |square: Square, around: &[Square]| HintMarks {
        ruled_out: vec![square],
        moves: around.iter().map(|&from| [from, square]).collect(),
        ..framing([around, &[square]].concat())
    };
    match contradiction {
        Contradiction::NoneNextDoor { anchors, .. }
        | Contradiction::NoSquareFor { anchors, .. } => framing(squares(anchors)),
        Contradiction::NoPath { ends, .. } => framing(ends.map(|(_, square)| square).into()),
        Contradiction::CutOff(square) => crossing_out(*square, &[]),
        Contradiction::NoNumberFor { square, neighbours } => crossing_out(*square, neighbours),
    }
}

fn squares(anchors: &[Anchor]) -> Vec<Square> {
    anchors.iter().map(|anchor| anchor.square).collect()
}
