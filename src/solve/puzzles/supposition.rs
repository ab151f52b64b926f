//! The reason for a `suppose` step: the two choices, and the chain from the wrong one to a dead end.

use super::chains::{Supposition, place_and_strike_out};
use super::gaps::placed;
use super::rules::rule_for;
use super::{BoardClaim, Deduction, ReasonPart, Rule, Thesis, choices, contradiction};
use crate::solve::engines::givens::{Candidates, Placement};
use crate::solve::{Limits, Stop};

/// The step that `supposition` makes. `None` if the other choice is plainly wrong too, so that the
/// puzzle has no answer.
pub fn reasoned(
    candidates: &mut Candidates<'_>,
    supposition: &Supposition,
    limits: &Limits,
) -> Result<Option<Deduction>, Stop> {
    let wrong = supposition.chain[0];
    let is_about_a_square = wrong.cell == supposition.right.cell;
    let choices = if is_about_a_square {
        choices::for_cell(candidates, wrong.cell, limits)?
    } else {
        choices::for_number(candidates, wrong.number, limits)?
    };
    if !choices.left.contains(&supposition.right) {
        return Ok(None);
    }
    let supposed = placed(candidates, wrong);
    let right = placed(candidates, supposition.right);
    let mut claims = choices.claims;
    let mut chain = vec![supposed];
    let mut reason = Vec::new();

    if let Some(obstacle) = choices::obstacle(candidates, wrong, limits)? {
        // Counting moves shows what striking out has missed, so the wrong choice is never offered.
        if !claims.contains(&obstacle) {
            claims.push(obstacle);
        }
        let thesis =
            if is_about_a_square { Thesis::OnlyNumber(right) } else { Thesis::OnlySquare(right) };
        reason.push(ReasonPart { thesis, claims });
    } else {
        if claims.len() > 1 {
            claims.push(BoardClaim::TwoLeft([supposed, right]));
        }
        reason.push(ReasonPart { thesis: Thesis::Suppose(supposed), claims });
        for part in consequences(candidates, &supposition.chain, limits)? {
            if let Thesis::Then(step) = part.thesis {
                chain.push(step);
            }
            reason.push(part);
        }
        reason.push(ReasonPart {
            thesis: Thesis::So(right),
            claims: vec![BoardClaim::Failed(supposed)],
        });
    }
    Ok(Some(Deduction { chain, ..Deduction::new(right, Rule::Suppose, reason) }))
}

/// A part for each step of `chain`, and one for its dead end. The candidates are left as they were.
pub fn consequences(
    candidates: &mut Candidates<'_>,
    chain: &[Placement],
    limits: &Limits,
) -> Result<Vec<ReasonPart>, Stop> {
    let before = candidates.bookmark();
    let mut parts = Vec::new();
    for (place, &placement) in chain.iter().enumerate() {
        let is_supposed = place == 0;
        if !is_supposed {
            let part = step(candidates, placement, limits)?;
            let goes_on = matches!(part.thesis, Thesis::Then(_));
            parts.push(part);
            if !goes_on {
                break;
            }
        }
        if let Some(dead_end) = place_and_strike_out(candidates, placement, limits)? {
            parts.push(contradiction::plainest(candidates, dead_end, limits)?);
            break;
        }
    }
    candidates.go_back(before);
    Ok(parts)
}

/// Why `placement` follows. If counting moves rules out even this last choice, that is the dead end.
fn step(
    candidates: &Candidates<'_>,
    placement: Placement,
    limits: &Limits,
) -> Result<ReasonPart, Stop> {
    let Some(rule) = rule_for(candidates, placement) else {
        unreachable!("each step of a chain follows by a rule")
    };
    let choices = choices::by_rule(candidates, rule, placement, limits)?;
    let step = placed(candidates, placement);
    let thesis = match rule {
        _ if choices.left == [placement] => Thesis::Then(step),
        Rule::OnlyNumber => Thesis::NoNumber(step.square),
        _ => Thesis::NoSquare(step.number),
    };
    Ok(ReasonPart { thesis, claims: choices.claims })
}
