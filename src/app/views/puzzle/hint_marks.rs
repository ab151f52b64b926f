//! What each stage of a hint shows on the board.

use crate::board::{Numbering, Square};
use crate::draw::HintMarks;
use crate::solve::puzzles::{Anchor, Contradiction, Deduction, Why};
use crate::state::Attempt;

/// Stage 0 says where to look, and each later one is a part of the reason.
pub fn of(step: &Deduction, stage: usize, attempt: &Attempt) -> HintMarks {
    let Why::Suppose { supposed, chain, contradiction } = &step.why else {
        return if stage == 0 {
            where_to_look(step)
        } else {
            reason(step, attempt, &Numbering::default())
        };
    };
    let so_far = chain.iter().take(stage.saturating_sub(1)).map(|link| (link.number, link.square));
    let pencilled = so_far.chain([*supposed]).collect();
    let marks = match stage {
        0 if step.is_about_its_square() => return where_to_look(step),
        0 => return HintMarks { framed: vec![supposed.1, step.square], ..HintMarks::default() },
        1 => HintMarks { framed: vec![supposed.1, step.square], ..HintMarks::default() },
        _ => chain
            .get(stage - 2)
            .map_or_else(|| impasse(contradiction), |link| reason(link, attempt, &pencilled)),
    };
    HintMarks { pencilled, ..marks }
}

fn where_to_look(step: &Deduction) -> HintMarks {
    match step.is_about_its_square() {
        true => HintMarks { asked: Some(step.square), ..HintMarks::default() },
        false => HintMarks { framed: squares(step.anchors()), ..HintMarks::default() },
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
        ways.filter(|moves| moves.iter().all(|&it| attempt.is_move(it))).flatten()
    });
    let next_door = step.anchors().iter().filter(|anchor| anchor.moves == 1).map(|it| it.square);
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
    let (framed, ruled_out) = match contradiction {
        Contradiction::NoneNextDoor { anchors, .. }
        | Contradiction::NoSquareFor { anchors, .. } => (squares(anchors), None),
        Contradiction::NoPath { ends, .. } => (ends.map(|(_, square)| square).into(), None),
        Contradiction::CutOff(square) | Contradiction::NoNumberFor(square) => {
            (vec![*square], Some(*square))
        }
    };
    HintMarks { framed, ruled_out: ruled_out.into_iter().collect(), ..HintMarks::default() }
}

fn squares(anchors: &[Anchor]) -> Vec<Square> {
    anchors.iter().map(|anchor| anchor.square).collect()
}
