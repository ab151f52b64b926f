//! `state.json`, version 2. Keys may be added; none may be renamed or change its meaning.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::fields::{self, items, read, square};
use crate::board::{
    Conditions, Leap, MAX_SQUARES_WITH_GIVENS, Numbering, Puzzle, Question, Square,
};
use crate::files::NumberPuzzle;
use crate::state::imported::Source;
use crate::state::{
    Attempt, Game, Import, Methods, RecentEntry, RecentItem, Role, SavedState, Setup, ViewName,
    Work,
};

pub const VERSION: u64 = 2;

pub fn encode(saved: &SavedState) -> Value {
    let SavedState { work, recent, preferences, best_times, tab } = saved;
    let Work { setup, imported, game, attempt, listing: _, is_poster: _, opened: _ } = work;
    let Setup { question: Question { conditions, start }, methods } = setup;
    let Methods { solvers, orders, tie_breaks, tour_seed, search_seed, search_anyway, never_cross } =
        methods;
    json!({
        "version": VERSION,
        "tab": tab.key(),
        "preferences": preferences,
        "conditions": encode_conditions(conditions),
        "start": start.map(place),
        "solvers": solvers,
        "orders": orders.each_ref().map(|order| order.as_deref().map(encode_order)),
        "tie_breaks": tie_breaks,
        "tour_seed": tour_seed,
        "search_seed": search_seed,
        "search_anyway": search_anyway,
        "never_cross": never_cross,
        "tour": imported.as_ref().and_then(|tour| tour.source.as_deref()).map(encode_source),
        "game": game.as_ref().map(encode_game),
        "puzzle": attempt.as_ref().map(encode_attempt),
        "best_times": best_times,
        "recent": Value::from_iter(recent.entries().iter().map(encode_entry)),
    })
}

pub fn decode(value: &Value) -> SavedState {
    let mut methods = Methods {
        orders: [0, 1].map(|place| fields::order(&value["orders"][place])),
        tie_breaks: [0, 1].map(|place| read(&value["tie_breaks"][place]).unwrap_or_default()),
        tour_seed: read(&value["tour_seed"]).unwrap_or(0),
        search_seed: read(&value["search_seed"]).unwrap_or(0),
        search_anyway: read(&value["search_anyway"]).unwrap_or(false),
        never_cross: read(&value["never_cross"]).unwrap_or(false),
        ..Methods::default()
    };
    for (role, solver) in
        [Role::Tour, Role::Search, Role::Rival].into_iter().zip(items(&value["solvers"]))
    {
        if let Some(solver) = read(solver) {
            methods.set_solver(role, solver);
        }
    }
    let conditions = decode_conditions(&value["conditions"]);
    let start = square(&value["start"]).filter(|&start| conditions.board.contains(start));
    let import = decode_source(&value["tour"]).and_then(|it| it.read());
    SavedState {
        work: Work {
            setup: Setup { question: Question { conditions, start }, methods },
            listing: import.as_ref().map(Import::listing).unwrap_or_default(),
            imported: import.and_then(Import::into_tour),
            game: decode_game(&value["game"]),
            attempt: decode_attempt(&value["puzzle"]),
            ..Work::default()
        },
        recent: items(&value["recent"]).filter_map(decode_entry).collect(),
        preferences: fields::preferences(&value["preferences"]),
        best_times: read(&value["best_times"]).unwrap_or_default(),
        tab: ViewName::ALL.into_iter().find(|tab| value["tab"] == tab.key()).unwrap_or_default(),
    }
}

fn place(square: Square) -> [u32; 2] {
    [square.row, square.col]
}

fn encode_order(order: &[Leap]) -> Value {
    order.iter().map(|leap| json!([leap.down, leap.right])).collect()
}

/// Holes are drawn, a row to a string, since there may be half a million.
fn encode_conditions(conditions: &Conditions) -> Value {
    // Only a puzzle in hand has given numbers, and stores them itself.
    let Conditions { board, end, closed, symmetry, givens: _ } = conditions;
    let (size, leaper) = (board.size(), board.leaper());
    let sign = |row, col| if board.is_hole(Square::new(row, col)) { '#' } else { '.' };
    let rows = 0..board.holes().last().map_or(0, |hole| hole.row + 1);
    json!({
        "rows": size.rows,
        "cols": size.cols,
        "holes": Value::from_iter(rows.map(|row| String::from_iter((0..size.cols).map(|col| sign(row, col))))),
        "leaper": [leaper.short, leaper.long],
        "end": end.map(place),
        "closed": closed,
        "symmetry": symmetry,
    })
}

fn decode_conditions(value: &Value) -> Conditions {
    let holes = items(&value["holes"]).zip(0..).flat_map(|(signs, row)| {
        let cols = signs.as_str().unwrap_or_default().match_indices('#');
        cols.map(move |(col, _)| Square::new(row, col as u32))
    });
    fields::conditions(value, holes)
}

fn encode_numbering(numbering: &Numbering) -> Value {
    numbering.iter().map(|(number, square)| json!([number, square.row, square.col])).collect()
}

fn decode_numbering(value: &Value) -> impl Iterator<Item = (u64, Square)> {
    items(value).filter_map(read).map(|(number, row, col)| (number, Square::new(row, col)))
}

fn encode_puzzle(puzzle: &Puzzle) -> Value {
    json!({ "conditions": encode_conditions(&puzzle.conditions), "start": place(puzzle.start) })
}

fn decode_puzzle(value: &Value) -> Option<Puzzle> {
    decode_conditions(&value["conditions"]).starting_at(square(&value["start"])?).ok()
}

/// Moves are the squares' places when the board is read row by row.
fn encode_game(game: &Game) -> Value {
    let size = game.puzzle().board().size();
    json!({
        "puzzle": encode_puzzle(game.puzzle()),
        "moves": Value::from_iter(game.line()[1..].iter().map(|&square| size.index_of(square))),
        "step": game.moves().len(),
        "tally": game.tally(),
    })
}

fn decode_game(value: &Value) -> Option<Game> {
    let puzzle = decode_puzzle(&value["puzzle"])?;
    let size = puzzle.board().size();
    let moves = items(&value["moves"]).map_while(read::<u32>);
    let mut game = Game::new(puzzle, moves.map(|index| size.square_at(index as usize)))?;
    game.go_back_to(read(&value["step"]).unwrap_or(u64::MAX));
    game.tally = read(&value["tally"]).unwrap_or_default();
    Some(game)
}

fn encode_attempt(attempt: &Attempt) -> Value {
    json!({
        "conditions": encode_conditions(&attempt.conditions),
        "givens": encode_numbering(&attempt.conditions.givens),
        "grade": attempt.grade,
        "date": attempt.date,
        "is_typing": attempt.is_typing,
        "written": encode_numbering(attempt.written()),
        "links": Value::from_iter(attempt.links().iter().map(|link| json!(link.map(place)))),
        "effort": attempt.effort,
    })
}

fn decode_attempt(value: &Value) -> Option<Attempt> {
    let board = decode_conditions(value.get("conditions")?);
    let conditions = board.with_givens(decode_numbering(&value["givens"])).ok()?;
    let link = |link: &Value| Some([square(&link[0])?, square(&link[1])?]);
    let fits = conditions.board.size().area() <= MAX_SQUARES_WITH_GIVENS;
    let mut attempt = Attempt::new(NumberPuzzle {
        written: decode_numbering(&value["written"]).collect(),
        links: items(&value["links"]).filter_map(link).collect(),
        ..fits.then_some(conditions)?.into()
    });
    attempt.grade = read(&value["grade"]);
    attempt.date = read(&value["date"]);
    attempt.is_typing = read(&value["is_typing"]).unwrap_or(false);
    attempt.effort = read(&value["effort"]).unwrap_or_default();
    Some(attempt)
}

fn encode_source(Source { text, file, place, puzzle, is_board_given, blanks }: &Source) -> Value {
    json!({
        "text": &**text,
        "file": file.as_deref().map(Path::to_string_lossy),
        "place": place,
        "blanks": blanks,
        "puzzle": encode_puzzle(puzzle),
        "is_board_given": is_board_given,
    })
}

fn decode_source(value: &Value) -> Option<Source> {
    Some(Source {
        text: value["text"].as_str()?.into(),
        file: read(&value["file"]),
        place: read(&value["place"]).unwrap_or(0),
        blanks: read(&value["blanks"]),
        puzzle: decode_puzzle(&value["puzzle"])?,
        is_board_given: read(&value["is_board_given"]).unwrap_or(false),
    })
}

/// Release 0.1.1 takes the first key for the kind, so the others come later in the alphabet.
fn encode_entry(RecentEntry { item, file, time }: &RecentEntry) -> Value {
    let (kind, item) = match item {
        RecentItem::Drawing(conditions) => ("drawing", encode_conditions(conditions)),
        RecentItem::Game(game) => ("game", encode_game(game)),
        RecentItem::Puzzle(attempt) => ("puzzle", encode_attempt(attempt)),
        RecentItem::Tour(source) => ("tour", encode_source(source)),
        RecentItem::Order(order) => ("order", encode_order(order)),
    };
    json!({ kind: item, "when": time, "where": file.as_deref().map(Path::to_string_lossy) })
}

fn decode_entry(entry: &Value) -> Option<RecentEntry> {
    let item = entry.as_object()?.iter().find_map(|(kind, value)| match kind.as_str() {
        "drawing" => {
            Some(decode_conditions(value)).filter(Conditions::is_drawn).map(RecentItem::Drawing)
        }
        "game" => decode_game(value).filter(Game::has_moves).map(RecentItem::Game),
        "puzzle" => decode_attempt(value).map(RecentItem::Puzzle),
        "tour" => decode_source(value).map(Arc::new).map(RecentItem::Tour),
        "order" => fields::order(value).map(RecentItem::Order),
        _ => None,
    })?;
    Some(RecentEntry { item, file: read(&entry["where"]), time: read(&entry["when"]) })
}
