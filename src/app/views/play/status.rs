//! What the status line says of a game.

use num_traits::One;

use super::position::GamePosition;
use crate::app::panels::{Pressed, Sign, Status};
use crate::board::notation::square_name;
use crate::jobs::Judgement;
use crate::messages::{self, grouped};
use crate::solve::{Amount, Impossible, ImpossibleStarts};
use crate::state::{BoardCommand, Command, GameCommand, State, Tally};

/// A count with more digits would not fit the status line, and is rounded.
const MOST_DIGITS: u32 = 24;

pub fn of(position: Option<&GamePosition>, state: &State, impossible: &ImpossibleStarts) -> Status {
    let question = &state.setup().question;
    let size = state.conditions().board.size();
    match (position, question.start.map(|start| question.conditions.starting_at(start))) {
        (Some(position), _) if state.suggests_new_game() => {
            let has_same_conditions = position.game.puzzle().conditions == question.conditions;
            let label = match question.start {
                Some(start) if has_same_conditions => {
                    t!("play.new_from", square = square_name(start, size))
                }
                _ => t!("play.new_on", size = size),
            };
            of_game(position, state).with(label, Command::NewGame)
        }
        (Some(position), _) => {
            let cause = if state.preferences().play.coach { impossible.cause() } else { None };
            of_game(position, state).dropping(cause)
        }
        _ if size.allow_custom().is_err() => Status::refused(&t!("play.too_large")),
        (None, Some(Err(error))) => Status::refused(&error),
        _ => Status::new(t!("play.pick"), t!("play.pick_detail")),
    }
}

fn of_game(position: &GamePosition, state: &State) -> Status {
    let game = &position.game;
    let name = |square| square_name(square, position.walk.size());
    let here = name(game.head());
    let left = game.squares_left();
    if position.shown() < position.walk.len() {
        return Status::new(t!("play.finishing"), t!("play.skip"));
    }
    if game.is_won() {
        let headline = if game.closes() { t!("play.won_closed") } else { t!("play.won") };
        let detail = messages::paragraph([help_used(game.tally()), t!("play.won_detail").into()]);
        return Status::new(headline, detail)
            .signed(Sign::Valid)
            .with(t!("play.replay"), Command::Replay);
    }

    let turn = t!("play.turn", square = here, left = messages::counted("count.squares", left));
    let status = match position.coach.judgement() {
        Judgement::Lost { proof, rescue } => lost(position, proof, *rescue, &turn),
        judgement => {
            let detail = match (judgement, position.hint()) {
                _ if !state.preferences().play.coach => String::new(),
                (_, Some(square)) => t!("play.hinted", square = name(square)).into(),
                (Judgement::Unknown, _) => t!("play.unknown").into(),
                _ => messages::paragraph([t!("play.winnable").into(), ways_left(position)]),
            };
            Status::new(setback(position).unwrap_or(turn.into()), detail)
        }
    };
    match position.slip {
        Some(square)
            if game.moves().len() == 1 && game.puzzle().conditions == *state.conditions() =>
        {
            let label = t!("action.start", square = name(square));
            status.signed(Sign::Invalid).with(label, BoardCommand::Pick(square))
        }
        Some(_) => status.signed(Sign::Invalid),
        None => status,
    }
}

/// What has just gone wrong, as anyone can see without the coach.
fn setback(position: &GamePosition) -> Option<String> {
    let game = &position.game;
    let name = |square| square_name(square, position.walk.size());
    let here = name(game.head());
    let is_full = game.squares_left() == 0;
    let sentence = match (position.slip, game.puzzle().conditions.symmetry) {
        (Some(square), _) => t!("play.slip", square = name(square), here = here),
        (_, Some(symmetry)) if is_full && game.closes() => {
            t!("play.not_symmetric", symmetry = messages::symmetry(symmetry))
        }
        _ if is_full => t!("play.not_closed", square = here),
        _ if position.legal_moves.is_empty() => t!("play.stuck", square = here),
        _ => return None,
    };
    Some(sentence.into())
}

/// `rescue` is the last step after which the game could still be won, once that is known.
fn lost(position: &GamePosition, proof: &Impossible, rescue: Option<u64>, turn: &str) -> Status {
    let start = square_name(position.game.puzzle().start, position.walk.size());
    let (verdict, since) = match rescue {
        Some(0) => (t!("play.hopeless", square = start), "".into()),
        Some(step) => (t!("play.lost"), t!("play.lost_since", step = grouped(step))),
        None => (t!("play.lost"), "".into()),
    };
    let (headline, other) = match setback(position) {
        Some(setback) => (setback, verdict.into()),
        None => (verdict.into(), turn.to_owned()),
    };
    let detail = if position.is_revealed {
        proof.explanation()
    } else {
        messages::paragraph([t!("counting.sentence", text = other).into(), since.into()])
    };
    let status = Status::new(headline, detail).signed(Sign::Impossible);
    // The step is not known at first, and the button is there all the same, so that none moves.
    let back: Command = match rescue.unwrap_or(position.walk.len() - 1) {
        0 => BoardCommand::ClearStart.into(),
        step => GameCommand::GoBackTo(step).into(),
    };
    status.offering(t!("play.why"), Pressed::WhyNot).with(t!("play.go_back"), back)
}

fn ways_left(position: &GamePosition) -> String {
    let Some(ways) = position.coach.ways() else { return String::new() };
    let key = if ways.is_one() { "play.ways.one" } else { "play.ways.other" };
    t!(key, n = messages::amount(&Amount::Exact(ways.clone()), MOST_DIGITS)).into()
}

fn help_used(Tally { hints, take_backs, was_finished }: Tally) -> String {
    let key = match (was_finished, hints + take_backs) {
        (true, _) => "play.help.finished",
        (false, 0) => "play.help.none",
        (false, _) => "play.help.some",
    };
    let hints = messages::counted("count.hints", hints);
    let take_backs = messages::counted("count.take_backs", take_backs);
    t!(key, hints = hints, take_backs = take_backs).into()
}
