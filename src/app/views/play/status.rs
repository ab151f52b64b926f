//! What the status line says of a game.

use super::position::Position;
use crate::app::panels::{Sign, Status};
use crate::board::notation::square_name;
use crate::jobs::Judgement;
use crate::messages::{self, grouped};
use crate::solve::Amount;
use crate::state::{Command, State, Tally};

pub fn of(position: Option<&Position>, state: &State) -> Status {
    let (question, size) = (&state.setup().question, state.conditions().board.size());
    match (position, question.start.map(|start| question.conditions.starting_at(start))) {
        (Some(position), _) if state.work().suggests_new_game() => {
            let has_same_conditions = position.game.puzzle().conditions == question.conditions;
            let label = match question.start.filter(|_| has_same_conditions) {
                Some(start) => t!("play.new_from", square = square_name(start, size)),
                None => t!("play.new_on", size = size),
            };
            of_game(position, state).with(label, Command::NewGame)
        }
        (Some(position), _) => of_game(position, state),
        _ if size.allow_custom().is_err() => Status::refused(&t!("play.too_large")),
        (None, Some(Err(error))) => Status::refused(&error),
        _ => Status::new(t!("play.pick"), t!("play.pick_detail")),
    }
}

fn of_game(position: &Position, state: &State) -> Status {
    let game = &position.game;
    let name = |square| square_name(square, position.walk.size());
    let (here, left) = (name(game.head()), game.squares_left());
    if position.shown() < position.walk.len() {
        return Status::new(t!("play.finishing"), t!("play.skip"));
    }
    if game.is_won() {
        let headline = if game.closes() { t!("play.won_closed") } else { t!("play.won") };
        let detail = messages::paragraph([help_used(game.tally()), t!("play.won_detail").into()]);
        return Status::new(headline, detail).signed(Sign::Valid);
    }

    let headline = match position.slip {
        Some(square) => t!("play.slip", square = name(square), here = here),
        None if let Some(it) = game.puzzle().conditions.symmetry
            && left == 0
            && game.closes() =>
        {
            t!("play.not_symmetric", symmetry = messages::symmetry(it))
        }
        None if left == 0 => t!("play.not_closed", square = here),
        None if position.legal_moves.is_empty() => t!("play.stuck", square = here),
        None => t!("play.turn", square = here, left = messages::counted("count.squares", left)),
    };
    let detail = match (position.coach.judgement(), position.hint()) {
        _ if position.slip.is_some() && position.walk.len() == 1 => t!("play.other_start").into(),
        _ if !state.preferences().play.coach => String::new(),
        (_, Some(square)) => t!("play.hinted", square = name(square)).into(),
        (Judgement::Unknown, _) => t!("play.unknown").into(),
        (Judgement::Winnable(_), _) => {
            messages::paragraph([t!("play.winnable").into(), ways_left(position)])
        }
        (Judgement::Lost { proof, .. }, _) if position.is_revealed => proof.explanation(),
        (Judgement::Lost { rescue: Some(0), .. }, _) => {
            t!("play.hopeless", square = name(game.puzzle().start)).into()
        }
        (Judgement::Lost { rescue: Some(step), .. }, _) => {
            t!("play.lost_since", step = grouped(*step)).into()
        }
        (Judgement::Lost { .. }, _) => t!("play.lost").into(),
    };
    let status = Status::new(headline, detail);
    match position.coach.judgement() {
        _ if position.slip.is_some() => status.signed(Sign::Invalid),
        Judgement::Lost { .. } => status.signed(Sign::Impossible),
        _ => status,
    }
}

fn ways_left(position: &Position) -> String {
    let Some(ways) = position.coach.ways() else { return String::new() };
    let key = if ways.bits() == 1 { "play.ways.one" } else { "play.ways.other" };
    t!(key, n = messages::amount(&Amount::Exact(ways.clone()), 24)).into()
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
