//! What a command says of how it read a puzzle. It goes to stderr, and leaves the answer clean.

use super::tell;
use crate::board::Question;
use crate::files::{Guess, what_was_read};
use crate::messages::paragraph;
use crate::solve::Limits;
use crate::solve::puzzles::as_wazir_puzzle;
use crate::state::PuzzleOptions;

/// A question, with the guesses that the reading of its file took.
#[derive(Clone)]
pub struct AsRead {
    pub question: Question,
    pub guesses: Vec<Guess>,
}

impl AsRead {
    pub fn of(options: &PuzzleOptions) -> Self {
        Self { question: options.question.clone(), guesses: options.guesses.clone() }
    }

    /// Says what was read, if the puzzle has no answer or the reading rests on a guess.
    pub fn tell(&self, has_no_answer: bool) {
        let conditions = &self.question.conditions;
        let is_unsolvable_puzzle = has_no_answer && !conditions.givens.is_empty();
        if !is_unsolvable_puzzle && self.guesses.is_empty() {
            return;
        }
        let mut sentences = vec![what_was_read(conditions, &self.guesses)];
        if is_unsolvable_puzzle && as_wazir_puzzle(&self.question, &Limits::default()).is_some() {
            sentences.push(t!("as_read.wazir_fits").into());
            sentences.push(t!("as_read.wazir_option").into());
        }
        tell(&paragraph(sentences));
    }
}
