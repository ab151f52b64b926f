//! Finds the shortest way from a wrong choice to a dead end. It makes no reasons, so the setter can
//! afford it.
//!
//! A *chain* is a list of placements. The first is the wrong choice. Each later one is a *step*, and
//! follows from those before it by one of the first three rules.

use super::gaps::gap_length;
use super::rules::{self, rule_for};
use crate::solve::engines::givens::{Candidates, DeadEnd, Placement};
use crate::solve::{Limits, Stop};

/// The most steps that a person can be asked to hold in mind.
const MOST_FAIR_STEPS: usize = 3;

/// This, divided by the board's squares, is how many placements are tried in the search for a chain
/// with more steps than is fair: 3,000 on a chessboard.
const EFFORT_FOR_LONG_CHAINS: usize = 192_000;

/// The most chains that are followed to their end once that effort is spent.
const MOST_TO_FOLLOW: usize = 32;

/// This, divided by the board's squares, is how many of those are cut down: eight on a chessboard,
/// and at least one on any.
const EFFORT_TO_SHORTEN: usize = 512;

/// Of two choices, one begins the `chain`, and so the other is `right`.
pub struct Supposition {
    pub chain: Vec<Placement>,
    pub right: Placement,
}

/// A way to find a chain that begins with one of some suspected choices.
pub type ChainFinder =
    fn(&mut Candidates<'_>, &[Placement], &Limits) -> Result<Option<Vec<Placement>>, Stop>;

/// The supposition whose chain `find` picks. Of equal chains that is the one in the shortest gap,
/// which is the easiest to check. Numbers must have been struck out.
pub fn supposition(
    candidates: &mut Candidates<'_>,
    find: ChainFinder,
    limits: &Limits,
) -> Result<Option<Supposition>, Stop> {
    let mut dilemmas = candidates.dilemmas();
    dilemmas.sort_by_cached_key(|[suspect, _]| gap_length(candidates, suspect.number));
    let suspects: Vec<Placement> = dilemmas.iter().map(|&[suspect, _]| suspect).collect();
    let Some(chain) = find(candidates, &suspects, limits)? else { return Ok(None) };
    let dilemma = dilemmas.into_iter().find(|&[suspect, _]| suspect == chain[0]);
    Ok(dilemma.map(|[_, right]| Supposition { chain, right }))
}

/// The shortest chain from any of the `suspects`, if that has no more steps than is fair.
pub fn shortest_fair(
    candidates: &mut Candidates<'_>,
    suspects: &[Placement],
    limits: &Limits,
) -> Result<Option<Vec<Placement>>, Stop> {
    let mut search = ChainSearch::new(usize::MAX, limits);
    // Most chains have no step at all, and then nothing need be followed to its end.
    if let Some(chain) = search.first(candidates, suspects, 0)? {
        return Ok(Some(chain));
    }
    let wrong = failing(candidates, suspects, limits)?;
    for steps in 1..=MOST_FAIR_STEPS {
        if let Some(chain) = search.first(candidates, &wrong, steps)? {
            return Ok(Some(chain));
        }
    }
    Ok(None)
}

/// The shortest chain from any of the `suspects`, or `None` if none of them fails. Where the shortest
/// is too long to be found at once, this is a chain from which no step can be left out.
pub fn shortest(
    candidates: &mut Candidates<'_>,
    suspects: &[Placement],
    limits: &Limits,
) -> Result<Option<Vec<Placement>>, Stop> {
    if let Some(chain) = shortest_fair(candidates, suspects, limits)? {
        return Ok(Some(chain));
    }
    let wrong = failing(candidates, suspects, limits)?;
    let Some(short) = short_chain(candidates, &wrong, limits)? else { return Ok(None) };
    let mut search = ChainSearch::new(EFFORT_FOR_LONG_CHAINS / candidates.cells.count(), limits);
    for steps in MOST_FAIR_STEPS + 1..short.len() - 1 {
        if let Some(chain) = search.first(candidates, &wrong, steps)? {
            return Ok(Some(chain));
        }
    }
    Ok(Some(short))
}

/// Places a number and strikes out what follows. Returns the dead end if it meets one.
pub fn place_and_strike_out(
    candidates: &mut Candidates<'_>,
    placement: Placement,
    limits: &Limits,
) -> Result<Option<DeadEnd>, Stop> {
    match candidates.place(placement) {
        Ok(()) => candidates.strike_out(limits),
        Err(dead_end) => Ok(Some(dead_end)),
    }
}

/// The `suspects` that the first three rules lead to a dead end.
fn failing(
    candidates: &mut Candidates<'_>,
    suspects: &[Placement],
    limits: &Limits,
) -> Result<Vec<Placement>, Stop> {
    let mut wrong = Vec::new();
    for &suspect in suspects {
        if !wrong.contains(&suspect) && candidates.fails_with(suspect, limits)? {
            wrong.push(suspect);
        }
    }
    Ok(wrong)
}

/// Tries every chain of up to some length.
struct ChainSearch<'a> {
    chain: Vec<Placement>,
    /// Steps that have been tried from a shorter beginning of the chain. The order of steps does not
    /// matter, so no chain with one of these is new.
    tried: Vec<Placement>,
    placements_left: usize,
    limits: &'a Limits,
}

impl<'a> ChainSearch<'a> {
    fn new(placements_left: usize, limits: &'a Limits) -> Self {
        Self { chain: Vec::new(), tried: Vec::new(), placements_left, limits }
    }

    /// The first chain of at most this many `steps` from one of the `suspects`.
    fn first(
        &mut self,
        candidates: &mut Candidates<'_>,
        suspects: &[Placement],
        steps: usize,
    ) -> Result<Option<Vec<Placement>>, Stop> {
        for &suspect in suspects {
            if self.fails_within(candidates, suspect, steps)? {
                return Ok(Some(std::mem::take(&mut self.chain)));
            }
        }
        Ok(None)
    }

    /// Whether `placement` and at most this many more `steps` meet a dead end. If so, they are added
    /// to the chain.
    fn fails_within(
        &mut self,
        candidates: &mut Candidates<'_>,
        placement: Placement,
        steps: usize,
    ) -> Result<bool, Stop> {
        if self.placements_left == 0 {
            return Ok(false);
        }
        self.placements_left -= 1;
        let before = candidates.bookmark();
        let tried_before = self.tried.len();
        self.chain.push(placement);

        let mut fails = place_and_strike_out(candidates, placement, self.limits)?.is_some();
        if !fails && steps > 0 {
            let mut certain: Vec<Placement> =
                candidates.only_squares().chain(candidates.only_numbers()).collect();
            // A person goes on with whatever is nearest in number.
            certain.sort_by_key(|step| step.number.abs_diff(placement.number));
            for step in certain {
                if self.tried.contains(&step) {
                    continue;
                }
                if self.fails_within(candidates, step, steps - 1)? {
                    fails = true;
                    break;
                }
                self.tried.push(step);
            }
        }

        if !fails {
            self.chain.pop();
        }
        self.tried.truncate(tried_before);
        candidates.go_back(before);
        Ok(fails)
    }
}

/// A short chain from one of the `wrong` choices, which is quickly found however long it is.
fn short_chain(
    candidates: &mut Candidates<'_>,
    wrong: &[Placement],
    limits: &Limits,
) -> Result<Option<Vec<Placement>>, Stop> {
    let mut whole = Vec::new();
    for &choice in wrong.iter().take(MOST_TO_FOLLOW) {
        whole.push(whole_chain(candidates, choice, limits)?);
    }
    whole.sort_by_key(Vec::len);
    whole.truncate((EFFORT_TO_SHORTEN / candidates.cells.count()).max(1));
    let mut short = Vec::new();
    for chain in whole {
        short.push(shortened(candidates, chain, limits)?);
    }
    Ok(short.into_iter().min_by_key(Vec::len))
}

/// The chain from `wrong` to a dead end. It goes on with whatever is nearest in number to its latest
/// step, as a person would.
fn whole_chain(
    candidates: &mut Candidates<'_>,
    wrong: Placement,
    limits: &Limits,
) -> Result<Vec<Placement>, Stop> {
    let before = candidates.bookmark();
    let mut chain = vec![wrong];
    let mut latest = wrong;
    while place_and_strike_out(candidates, latest, limits)?.is_none() {
        let Some((_, certain)) = rules::certain(candidates) else { break };
        let nearest = certain.into_iter().min_by_key(|next| next.number.abs_diff(latest.number));
        let Some(next) = nearest else { break };
        chain.push(next);
        latest = next;
    }
    candidates.go_back(before);
    Ok(chain)
}

/// `chain` without the steps that its contradiction does not need.
fn shortened(
    candidates: &mut Candidates<'_>,
    mut chain: Vec<Placement>,
    limits: &Limits,
) -> Result<Vec<Placement>, Stop> {
    for place in (1..chain.len()).rev() {
        let before = candidates.bookmark();
        let step = chain.remove(place);
        if !leads_to_dead_end(candidates, &chain, limits)? {
            chain.insert(place, step);
        }
        candidates.go_back(before);
    }
    Ok(chain)
}

/// Makes the steps of `chain` for as long as each follows by a rule. Returns whether they meet a
/// dead end.
fn leads_to_dead_end(
    candidates: &mut Candidates<'_>,
    chain: &[Placement],
    limits: &Limits,
) -> Result<bool, Stop> {
    for (place, &placement) in chain.iter().enumerate() {
        let is_supposed = place == 0;
        if !is_supposed && rule_for(candidates, placement).is_none() {
            return Ok(false);
        }
        if place_and_strike_out(candidates, placement, limits)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
