//! One position of a game, and what the view works out about it.

use std::task::Waker;

use crate::app::board::{Note, NoteKind, Scene};
use crate::board::Square;
use crate::draw::Timing;
use crate::playback::{Coach, Extent, Judgement, Transport};
use crate::solve::Impossible;
use crate::state::{Command, Game, State};
use crate::tour::Tour;

pub struct Position {
    pub game: Game,
    pub walk: Tour,
    /// Each legal move, and how many lead on from there.
    pub legal_moves: Vec<(Square, usize)>,
    pub coach: Coach,
    /// Whether the hint shows, or why the game is lost.
    pub is_revealed: bool,
    /// The square of a click that was no legal move.
    pub slip: Option<Square>,
    transport: Transport,
    revision: u64,
}

impl Position {
    /// `old` is the last position of the same game. The steps since then flash, or else the last.
    pub fn new(game: &Game, has_coach: bool, old: Option<Self>, waker: &Waker) -> Self {
        let walk = game.walk();
        let first_new = old.as_ref().map_or(walk.len(), |old| walk.len().min(old.walk.len() + 1));
        let revision = old.as_ref().map_or(0, |old| old.revision + 1);
        let coach = old.filter(|old| old.game.puzzle() == game.puzzle()).map(|old| old.coach);
        let onward = |square| (square, game.free_around(square).len());
        Self {
            game: game.clone(),
            legal_moves: game.legal_moves().into_iter().map(onward).collect(),
            coach: if has_coach {
                coach.unwrap_or_default().considering(game.puzzle(), &walk, waker)
            } else {
                Coach::default()
            },
            walk,
            is_revealed: false,
            slip: None,
            transport: Transport::playing_from(first_new),
            revision,
        }
    }

    pub fn advance(&mut self, seconds: f64, timing: Timing) {
        self.coach.receive();
        self.transport.advance(seconds, self.extent(), timing, false);
    }

    pub fn shown(&self) -> u64 {
        self.transport.step(self.extent())
    }

    pub fn is_moving(&self) -> bool {
        self.transport.is_playing(self.extent())
    }

    pub fn try_move(&mut self, square: Square) -> Option<Command> {
        let is_legal = self.legal_moves.iter().any(|&(legal, _)| legal == square);
        self.slip = (!is_legal && square != self.game.head()).then_some(square);
        is_legal.then_some(Command::Move(square))
    }

    pub fn hint(&self) -> Option<Square> {
        let Judgement::Winnable(tour) = self.coach.judgement() else { return None };
        tour.square_at(self.walk.len() + 1).filter(|_| self.is_revealed)
    }

    pub fn proof(&self) -> Option<&Impossible> {
        let Judgement::Lost { proof, .. } = self.coach.judgement() else { return None };
        Some(proof).filter(|_| self.is_revealed)
    }

    pub fn scene<'a>(&'a self, blank: Scene<'a>, state: &State) -> Scene<'a> {
        let (preferences, extent, proof) = (state.preferences(), self.extent(), self.proof());
        let candidate = |&(square, onward): &(Square, usize)| {
            let figure = preferences.play.counts.then_some(onward);
            Note {
                square,
                kind: NoteKind::Candidate { figure, is_chosen: self.hint() == Some(square) },
            }
        };
        Scene {
            walk: Some(&self.walk),
            revision: self.revision,
            shown: self.shown(),
            flash: self.transport.flash(extent, state.timing(), preferences.reduce_flashing),
            is_watchable: true,
            is_toured: self.game.is_won() && self.shown() == extent.last,
            start: Some(self.game.puzzle().start),
            end: self.game.puzzle().end(),
            notes: self.legal_moves.iter().filter(|_| proof.is_none()).map(candidate).collect(),
            proof,
            ..blank
        }
    }

    fn extent(&self) -> Extent {
        Extent { first: 1, last: self.walk.len(), is_final: true }
    }
}
