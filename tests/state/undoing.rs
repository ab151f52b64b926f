//! What undo leaves alone, and how much Recent holds.

use knights_tour::state::{
    Attempt, BoardCommand, Command, GameCommand, Import, PuzzleCommand, RecentItem, State, ViewName,
};
use knights_tour::{Leaper, Square};

fn open(state: &mut State, text: &str) {
    state.apply(Command::Open(Import::read_for(text, Leaper::KNIGHT, None).unwrap(), None));
}

/// Begins a game on the chessboard, and makes one move.
fn play_from(state: &mut State, row: u32, col: u32) {
    state.apply(Command::ChangeBoardAndGame(BoardCommand::Pick(Square::new(row, col))));
    state.apply(GameCommand::Move(Square::new(row + 1, col + 2)).into());
}

#[test]
fn undo_and_redo_take_back_neither_hints_nor_time() {
    let mut state = State::default();
    open(&mut state, "1 . 7 .\n. . 2 .\n. 6 . 12");
    state.apply(PuzzleCommand::Write(3, Square::new(2, 0)).into());
    for (travel, entries, hints) in [(Command::Undo, 0, 1), (Command::Redo, 1, 2)] {
        state.apply(PuzzleCommand::CountHint.into());
        state.apply(PuzzleCommand::AddSeconds(10).into());
        state.apply(travel);
        let attempt: &Attempt = state.attempt().unwrap();
        assert_eq!(attempt.written().len(), entries);
        assert_eq!((attempt.effort.hints, attempt.effort.seconds), (hints, 10 * hints));
    }
}

#[test]
fn recent_holds_twelve_of_a_kind_and_many_games_push_out_no_drawing() {
    let mut state = State::default();
    open(&mut state, "#....\n.....\n.....\n.....\n.....");
    state.apply(BoardCommand::Reset.into());
    state.apply(Command::Show(ViewName::Play));
    for game in 0..20 {
        play_from(&mut state, game / 5, game % 5);
    }
    let games = state.recent().items().filter(|item| matches!(item, RecentItem::Game(_)));
    assert_eq!(games.count(), 12);
    assert!(matches!(state.recent().items().last(), Some(RecentItem::Board(_))));
}

#[test]
fn the_offer_to_bring_work_back_ends_with_the_next_step_of_its_document() {
    let mut state = State::default();
    open(&mut state, "#....\n.....\n.....\n.....\n.....");
    state.apply(BoardCommand::SetEnd(Some(Square::new(4, 4))).into());
    state.apply(BoardCommand::Reset.into());
    assert!(state.replaced().is_some());

    state.apply(BoardCommand::SetEnd(Some(Square::new(1, 1))).into());
    assert!(state.replaced().is_none());
    state.apply(Command::BringBack);
    assert_eq!(state.conditions().end, Some(Square::new(1, 1)));
}
