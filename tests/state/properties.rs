//! What holds after any commands. Each test counts the cases that it has judged.

use std::collections::BTreeMap;

use fastrand::Rng;
use knights_tour::state::stored::{encode, examine};
use knights_tour::state::{
    Attempt, BoardCommand, Class, Command, Document, DocumentName, Game, Import, MarksCommand,
    PaintStroke, PuzzleCommand, SavedState, State, TourSource, ViewName, Work,
};
use serde_json::Value;

use crate::commands::any_command;

const DOCUMENTS: [DocumentName; 4] =
    [DocumentName::Board, DocumentName::Game, DocumentName::Puzzle, DocumentName::Marks];

/// Has `judge` apply each command of many seeded runs, and returns how often it gave each answer.
fn tally(
    seeds: u64,
    mut judge: impl FnMut(&mut State, Command, &str) -> Vec<String>,
) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for seed in 0..seeds {
        let mut state = State::default();
        let mut rng = Rng::with_seed(seed);
        for place in 0..80 {
            let command = any_command(&state, &mut rng);
            let case = format!("command {place} of seed {seed}: {command:?}");
            for kind in judge(&mut state, command, &case) {
                *counts.entry(kind).or_default() += 1;
            }
        }
    }
    counts
}

#[track_caller]
fn assert_enough(counts: &BTreeMap<String, u32>, kinds: usize, least: u32) {
    assert!(counts.len() == kinds && counts.values().all(|&count| count >= least), "{counts:?}");
}

/// A document as it is stored, which has all of it that lasts.
fn stored(saved: &SavedState, document: DocumentName) -> Value {
    let key = match document {
        DocumentName::Board => "board",
        DocumentName::Game => "game",
        DocumentName::Puzzle => "puzzle",
        DocumentName::Marks => "marks",
    };
    encode(saved)[key].take()
}

fn tab_of(document: DocumentName) -> ViewName {
    ViewName::ALL.into_iter().find(|view| view.document() == document).unwrap()
}

/// The documents that a command may change.
fn addressees(command: &Command, state: &State) -> Vec<DocumentName> {
    use DocumentName::{Board, Game, Marks, Puzzle};
    match command {
        Command::Board(_) | Command::Replay | Command::JudgeAsTour => vec![Board],
        // Another style ends a poster.
        Command::BeginLesson(_) | Command::SetPreferences(_) => vec![Board],
        // A shape has a pace of its own.
        Command::SetTiming(_) if state.board_document().pace().is_some() => vec![Board],
        Command::Game(_) | Command::NewGame => vec![Game],
        Command::Puzzle(_) | Command::Remember(..) => vec![Puzzle],
        Command::Marks(_) | Command::Open(Import::Class(_), _) => vec![Marks],
        Command::ChangeBoardAndGame(_) => vec![Board, Game],
        Command::Open(..) if state.tab() == ViewName::Play => vec![Board, Game, Puzzle],
        Command::Open(..) | Command::Launch(_) => vec![Board, Puzzle],
        Command::Reopen(item) => vec![item.view().document()],
        Command::Undo | Command::Redo => vec![state.view().document()],
        Command::BringBack => state.replaced().iter().map(|item| item.view().document()).collect(),
        Command::Lesson(_)
        | Command::Show(_)
        | Command::UseTool(_)
        | Command::Present(_)
        | Command::SetTiming(_)
        | Command::SetLanguage(_)
        | Command::Request(_) => Vec::new(),
    }
}

#[test]
fn a_command_to_one_document_leaves_the_others_as_they_are() {
    let counts = tally(200, |state, command, case| {
        let before = state.saved();
        let addressees = addressees(&command, state);
        let is_game_free = state.game().is_none_or(|game| !game.has_moves());
        state.apply(command);

        let mut changed = Vec::new();
        for document in DOCUMENTS {
            if stored(&before, document) != stored(&state.saved(), document) {
                // Play takes up the board's question as it comes to the front.
                let is_offer = document == DocumentName::Game
                    && is_game_free
                    && state.view() == ViewName::Play;
                assert!(addressees.contains(&document) || is_offer, "{document:?}, {case}");
                changed.push(format!("{document:?}"));
            }
        }
        changed
    });
    assert_enough(&counts, 4, 150);
}

/// All of a document that undo brings back. Hints and time stay spent.
#[derive(Debug, PartialEq)]
enum Position {
    Board(Value),
    Game(Option<Game>),
    Puzzle(Option<Attempt>),
    Marks(Option<Class>),
}

fn position(state: &State, document: DocumentName) -> Position {
    match document {
        DocumentName::Board => Position::Board(stored(&state.saved(), document)),
        DocumentName::Game => Position::Game(state.game().cloned()),
        DocumentName::Puzzle => Position::Puzzle(state.attempt().map(Attempt::position)),
        DocumentName::Marks => Position::Marks(state.class().cloned()),
    }
}

/// Whether it is part of the step before it, or of none. Closing a class takes away its tab.
fn goes_on(command: &Command) -> bool {
    matches!(
        command,
        Command::Board(
            BoardCommand::Paint(_, PaintStroke { begins: false, .. })
                | BoardCommand::SkipSeed
                | BoardCommand::Improve(_)
                | BoardCommand::StopSearch
        ) | Command::Marks(
            MarksCommand::Close | MarksCommand::NoteLateFiles(_) | MarksCommand::Guess(_)
        ) | Command::Puzzle(PuzzleCommand::Retype(..))
    )
}

#[test]
fn undo_and_redo_restore_the_document_in_front_exactly_and_keep_the_tab() {
    let counts = tally(200, |state, command, case| {
        let document = match command {
            Command::Board(_) if !goes_on(&command) => DocumentName::Board,
            Command::Game(_) => DocumentName::Game,
            Command::Puzzle(_) if !goes_on(&command) => DocumentName::Puzzle,
            Command::Marks(_) if !goes_on(&command) && state.class().is_some() => {
                DocumentName::Marks
            }
            _ => {
                let tab = state.tab();
                let travels = matches!(command, Command::Undo | Command::Redo);
                state.apply(command);
                assert!(!travels || state.tab() == tab, "{case}");
                return Vec::new();
            }
        };
        state.apply(Command::Show(tab_of(document)));
        state.apply(BoardCommand::StopSearch.into());
        let (before, earlier) = (position(state, document), state.saved());
        state.apply(command);
        let (after, later) = (position(state, document), state.saved());
        let is_step = match document {
            DocumentName::Board => later.board.is_a_step_from(&earlier.board),
            DocumentName::Game => later.game.is_a_step_from(&earlier.game),
            DocumentName::Puzzle => later.puzzle.is_a_step_from(&earlier.puzzle),
            DocumentName::Marks => later.marks.is_a_step_from(&earlier.marks),
        };
        if !is_step {
            return Vec::new();
        }

        let tab = state.tab();
        state.apply(Command::Undo);
        assert_eq!((position(state, document), state.tab()), (before, tab), "{case}");
        if state.can_redo() {
            state.apply(Command::Redo);
        }
        assert_eq!((position(state, document), state.tab()), (after, tab), "{case}");
        vec![format!("{document:?}")]
    });
    assert_enough(&counts, 4, 150);
}

#[test]
fn whatever_replaces_work_leaves_it_in_recent_or_one_undo_away() {
    let counts = tally(400, |state, command, case| {
        let before = state.saved().work();
        let way_back = match command {
            Command::Undo | Command::BringBack => [Command::Redo, Command::Undo],
            _ => [Command::Undo, Command::Redo],
        };
        let is_mid_stroke = matches!(
            command,
            Command::Board(BoardCommand::Paint(_, PaintStroke { begins: false, .. }))
                | Command::ChangeBoardAndGame(BoardCommand::Paint(
                    _,
                    PaintStroke { begins: false, .. }
                ))
                | Command::Puzzle(PuzzleCommand::Retype(..))
        );
        state.apply(command);

        let gone: Vec<_> = before.iter().filter(|item| !state.saved().holds(item)).collect();
        for &item in &gone {
            if !state.recent().holds(item) && !is_mid_stroke {
                let [back, forth] = way_back.clone();
                state.apply(Command::Show(item.view()));
                state.apply(back);
                assert!(state.saved().holds(item), "{} is lost by {case}", item.title());
                state.apply(forth);
            }
        }
        gone.iter().map(|item| item.kind().to_owned()).collect()
    });
    assert_enough(&counts, 10, 10);
}

#[test]
fn storing_and_loading_changes_nothing_that_shows() {
    let counts = tally(120, |state, command, case| {
        let (before, revision) = (state.saved(), state.revision());
        let is_stored_already = matches!(command, Command::Remember(..));
        state.apply(command);
        let saved = state.saved();
        assert!(saved == before || state.revision() > revision || is_stored_already, "{case}");

        let text = encode(&saved).to_string();
        let (loaded, flaw) = examine(text.as_bytes());
        assert_eq!(flaw, None, "{case}: {text}");
        assert_eq!(encode(&loaded).to_string(), text, "{case}");
        // A search comes back as Stop would have left it.
        assert_eq!(loaded.board.source(), &saved.board.source().stopped(), "{case}");
        assert_eq!(loaded.board.setup(), saved.board.setup(), "{case}");
        assert_eq!(SavedState { board: saved.board.clone(), ..loaded }, saved, "{case}");

        let mut kinds: Vec<String> = saved.work().iter().map(|item| item.kind().into()).collect();
        if let TourSource::Seeking(_) = saved.board.source() {
            kinds.push("search".into());
        }
        if saved.lesson.is_some() {
            kinds.push("lesson".into());
        }
        kinds
    });
    assert_enough(&counts, 12, 10);
}
