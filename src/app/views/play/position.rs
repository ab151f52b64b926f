//! One position of a game, and what the view works out about it.

use std::task::Waker;

use crate::board::Square;
use crate::draw::{Hop, Note, NoteKind, Scene, Timing, Towards};
use crate::jobs::{Coach, Judgement};
use crate::playback::{Extent, Transport, TransportCommand};
use crate::solve::Impossible;
use crate::state::{Command, Game, GameCommand, State};
use crate::tour::Tour;

/// How long the gleam takes to run along a game that is won.
const CELEBRATION_SECONDS: f64 = 1.8;

pub struct GamePosition {
    pub game: Game,
    pub walk: Tour,
    /// Each legal move, and how many lead on from there.
    pub legal_moves: Vec<(Square, usize)>,
    pub coach: Coach,
    /// Whether the hint shows, or why the game is lost.
    pub is_revealed: bool,
    /// The square of a move that was not legal.
    pub slip: Option<Square>,
    /// Whether the knight was carried to its next square, and so need not hop there.
    was_carried: bool,
    /// Where the knight stood in the last position, so that it can hop back from there.
    former_head: Option<Square>,
    transport: Transport,
    seconds_since_won: f64,
    revision: u64,
}

impl GamePosition {
    /// `old` is the last position of the same game. The steps since then flash, or else the last.
    pub fn new(game: &Game, has_coach: bool, old: Option<Self>, waker: &Waker) -> Self {
        let walk = game.walk();
        let before = old.as_ref().map_or(walk.len(), |old| old.walk.len());
        let mut transport = Transport::playing_from(walk.len().min(before + 1));
        if before < walk.len() && old.as_ref().is_some_and(|old| !old.was_carried) {
            transport.arrive_from(Towards::Previous);
        } else if before == walk.len() + 1 {
            transport.arrive_from(Towards::Next);
        }

        let former_head = old.as_ref().map(|old| old.game.head());
        let revision = old.as_ref().map_or(0, |old| old.revision + 1);
        let same_puzzle = old.filter(|old| old.game.puzzle() == game.puzzle());
        let coach = same_puzzle.map(|old| old.coach).unwrap_or_default();
        let onward = |square| (square, game.free_around(square).len());
        Self {
            game: game.clone(),
            legal_moves: game.legal_moves().into_iter().map(onward).collect(),
            coach: if has_coach {
                coach.considering(game.puzzle(), &walk, waker).counting(game.puzzle(), &walk, waker)
            } else {
                Coach::default()
            },
            // A game that was won before it came on screen has had its celebration.
            seconds_since_won: if before < walk.len() { 0.0 } else { CELEBRATION_SECONDS },
            walk,
            is_revealed: false,
            slip: None,
            was_carried: false,
            former_head,
            transport,
            revision,
        }
    }

    pub fn advance(&mut self, seconds: f64, timing: Timing) {
        self.coach.receive();
        self.transport.advance(seconds, self.extent(), timing, false);
        if self.is_celebrating() {
            self.seconds_since_won += seconds;
        }
    }

    pub fn skip_to_end(&mut self) {
        self.transport.apply(TransportCommand::End, self.extent());
    }

    pub fn shown(&self) -> u64 {
        self.transport.step(self.extent())
    }

    pub fn is_moving(&self) -> bool {
        self.transport.is_moving(self.extent())
            || (self.is_celebrating() && self.seconds_since_won < CELEBRATION_SECONDS)
    }

    pub fn try_move(&mut self, square: Square, was_carried: bool) -> Option<Command> {
        let is_legal = self.legal_moves.iter().any(|&(legal, _)| legal == square);
        let is_slip = !is_legal && square != self.game.head() && !self.game.is_won();
        self.slip = is_slip.then_some(square);
        self.was_carried = was_carried && is_legal;
        is_legal.then(|| GameCommand::Move(square).into())
    }

    pub fn hint(&self) -> Option<Square> {
        let Judgement::Winnable(tour) = self.coach.judgement() else { return None };
        if self.is_revealed { tour.square_at(self.walk.len() + 1) } else { None }
    }

    pub fn scene(&self, blank: Scene, state: &State) -> Scene {
        let preferences = state.preferences();
        let puzzle = self.game.puzzle();
        let pose = self.transport.pose(self.extent(), state.timing(), preferences.reduce_flashing);
        let elapsed = self.seconds_since_won / CELEBRATION_SECONDS;
        let gleam = if preferences.reduce_flashing { 1.0 } else { elapsed };
        let scene = Scene {
            walk: Some(self.walk.clone()),
            revision: self.revision,
            is_tour: self.game.is_won(),
            celebration: self.is_celebrating().then_some(gleam.min(1.0) as f32),
            notes: self.notes(preferences.play.counts),
            proof: self.proof().cloned(),
            ..Scene::blank(&puzzle.conditions, Some(puzzle.start), blank.look)
        };
        let mut scene = scene.at(self.shown(), pose);
        // A move that was taken back is no longer in the walk.
        if self.transport.is_arriving()
            && let Some((Towards::Next, away)) = pose.hop
        {
            scene.hop = self.former_head.map(|other| Hop { other, away });
        }
        scene
    }

    /// A mark on each legal move, unless a proof is on the board, and one on a slip.
    fn notes(&self, shows_counts: bool) -> Vec<Note> {
        let mut notes = Vec::new();
        if self.proof().is_none() {
            for &(square, onward) in &self.legal_moves {
                let figure = shows_counts.then_some(onward);
                let is_chosen = self.hint() == Some(square);
                notes.push(Note { square, kind: NoteKind::Candidate { figure, is_chosen } });
            }
        }
        if let Some(square) = self.slip {
            notes.push(Note { square, kind: NoteKind::Fault { from: Some(self.game.head()) } });
        }
        notes
    }

    fn proof(&self) -> Option<&Impossible> {
        let Judgement::Lost { proof, .. } = self.coach.judgement() else { return None };
        self.is_revealed.then_some(proof)
    }

    fn is_celebrating(&self) -> bool {
        self.game.is_won() && self.transport.is_finished(self.extent())
    }

    fn extent(&self) -> Extent {
        Extent { first: 1, last: self.walk.len(), is_final: true }
    }
}
