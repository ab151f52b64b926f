//! What each stage of a hint shows on the board.

use crate::board::Square;
use crate::draw::HintMarks;
use crate::solve::puzzles::{Anchor, Contradiction, Deduction, Why};

/// Stage 0 says where to look, and each later one is a part of the reason.
pub fn of(step: &Deduction, stage: usize) -> HintMarks {
    let Why::Suppose { supposed, chain, contradiction } = &step.why else {
        return if stage == 0 { where_to_look(step) } else { reason(step) };
    };
    let marks = match stage {
        0 if step.is_about_its_square() => return where_to_look(step),
        0 => return HintMarks { framed: vec![supposed.1, step.square], ..HintMarks::default() },
        1 => HintMarks { framed: vec![supposed.1, step.square], ..HintMarks::default() },
        _ => chain.get(stage - 2).map_or_else(|| impasse(contradiction), reason),
    };
    let so_far = chain.iter().take(stage - 1).map(|link| (link.number, link.square));
    HintMarks { pencilled: so_far.chain([*supposed]).collect(), ..marks }
}

fn where_to_look(step: &Deduction) -> HintMarks {
    match step.is_about_its_square() {
        true => HintMarks { asked: Some(step.square), ..HintMarks::default() },
        false => HintMarks { framed: squares(step.anchors()), ..HintMarks::default() },
    }
}

fn reason(step: &Deduction) -> HintMarks {
    let next_door = step.anchors().iter().filter(|anchor| anchor.moves == 1).map(|it| it.square);
    let (other, rivals) = match &step.why {
        Why::OneNeighbour(other) | Why::TwoNeighbours { other, .. } => (Some(*other), Vec::new()),
        Why::OnlySquare { rivals, .. } => (None, rivals.clone()),
        _ => (None, Vec::new()),
    };
    HintMarks {
        pencilled: [(step.number, step.square)].into_iter().collect(),
        asked: Some(step.square),
        framed: squares(step.anchors()).into_iter().chain(other).collect(),
        moves: next_door.chain(other).map(|from| [from, step.square]).collect(),
        ruled_out: rivals,
    }
}

fn impasse(contradiction: &Contradiction) -> HintMarks {
    let (framed, ruled_out) = match contradiction {
        Contradiction::NoneNextDoor { anchors, .. } => (squares(anchors), None),
        Contradiction::NoPath { ends, .. } => (ends.map(|(_, square)| square).into(), None),
        Contradiction::CutOff(square) | Contradiction::NoNumberFor(square) => {
            (vec![*square], Some(*square))
        }
        Contradiction::NoSquareFor(_) => (Vec::new(), None),
    };
    HintMarks { framed, ruled_out: ruled_out.into_iter().collect(), ..HintMarks::default() }
}

fn squares(anchors: &[Anchor]) -> Vec<Square> {
    anchors.iter().map(|anchor| anchor.square).collect()
}
