//! The Recent submenu.

use std::time::Duration;

use egui::{Button, TextWrapMode, Ui};

use super::entries::item;
use crate::board::notation::{order_text, square_name};
use crate::messages::{board_name, counted, file_name};
use crate::state::{Command, RecentEntry, RecentItem};

pub fn show(ui: &mut Ui, entries: &[RecentEntry], out: &mut Vec<Command>) {
    if entries.is_empty() {
        ui.set_max_width(240.0);
        ui.weak(t!("recent.empty"));
    }
    for entry in entries {
        let name = match &entry.file {
            Some(file) => format!("{} · {}", file_name(file), kind(&entry.item)),
            None => kind(&entry.item),
        };
        let button = Button::new(name).shortcut_text(entry.age().map(ago).unwrap_or_default());
        if item(ui, button.wrap_mode(TextWrapMode::Extend)) {
            out.push(Command::Reopen(entry.item.clone()));
        }
    }
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => t!("recent.just_now").into(),
        minutes @ ..60 => counted("recent.minutes_ago", minutes),
        minutes @ ..1440 => counted("recent.hours_ago", minutes / 60),
        minutes => counted("recent.days_ago", minutes / 1440),
    }
}

fn kind(made: &RecentItem) -> String {
    match made {
        RecentItem::Drawing(drawing) => {
            let board = board_name(&drawing.board);
            match drawing.end.map(|end| square_name(end, drawing.board.size())) {
                Some(end) => t!("recent.drawing_with_end", board = board, end = end),
                None => t!("recent.drawing", board = board),
            }
        }
        RecentItem::Game(game) => {
            let (board, moves) = (game.puzzle().board(), game.resumed().moves().len() as u64 - 1);
            let start = square_name(game.puzzle().start, board.size());
            let moves = counted("count.moves", moves);
            t!("recent.game", board = board_name(board), moves = moves, start = start)
        }
        RecentItem::Puzzle(attempt) => {
            let (board, filled) = (board_name(&attempt.conditions.board), attempt.numbers().len());
            t!("puzzle.in_recent", board = board, filled = filled, last = attempt.last_number())
        }
        RecentItem::Tour(source) => {
            let board = source.puzzle.board();
            let start = square_name(source.puzzle.start, board.size());
            t!(
                if source.was_sought() { "best.in_recent" } else { "recent.tour" },
                board = board_name(board),
                start = start
            )
        }
        RecentItem::Order(order) => t!("recent.order", order = order_text(order)),
    }
    .into()
}
