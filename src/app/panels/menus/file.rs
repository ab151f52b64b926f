//! The File menu.

use egui::{Button, Key, Ui, ViewportCommand};

use super::entries::{heading, item, item_with_key, submenu};
use crate::app::panels::preferences::edit_preferences;
use crate::board::notation::{order_text, square_name};
use crate::files::Format;
use crate::messages::{board_name, counted};
use crate::state::{Command, RecentItem, Request, State};

pub fn show(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let mut chosen = Vec::new();
    chosen.extend(item_with_key(ui, "file.open", Key::O).then_some(Request::Open));
    submenu(ui, "recent.title", |ui| recent(ui, state.saved().recent.list(), out));
    chosen.extend(item_with_key(ui, "file.paste", Key::V).then_some(Request::Paste));
    chosen.extend(item_with_key(ui, "file.save", Key::S).then_some(Request::Write(Format::Json)));
    ui.separator();
    for (text_key, key, is_possible, command) in [
        ("edit.undo", Key::Z, state.can_undo(), Command::Undo),
        ("edit.redo", Key::Y, state.can_redo(), Command::Redo),
    ] {
        let entry = ui.add_enabled_ui(is_possible, |ui| item_with_key(ui, text_key, key));
        out.extend(entry.inner.then_some(command));
    }
    ui.separator();
    if item_with_key(ui, "file.copy_moves", Key::C) {
        chosen.push(Request::Copy(Format::Moves));
    }
    if item(ui, Button::new(t!("file.copy_picture"))) {
        chosen.push(Request::Copy(Format::Png));
    }
    heading(ui, "file.export");
    for format in Format::ALL.into_iter().rev().filter(|&format| format != Format::Json) {
        let entry = Button::new(t!(format!("file.as.{}", format.key())));
        chosen.extend(item(ui, entry).then_some(Request::Write(format)));
    }
    ui.separator();
    edit_preferences(state, out, |it| ui.checkbox(&mut it.type_paths, t!("file.type_paths")));
    if item_with_key(ui, "file.quit", Key::Q) {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
    out.extend(chosen.into_iter().map(Command::Request));
}

fn recent(ui: &mut Ui, list: &[RecentItem], out: &mut Vec<Command>) {
    if list.is_empty() {
        ui.set_max_width(240.0);
        ui.weak(t!("recent.empty"));
    }
    for made in list {
        if item(ui, Button::new(name(made)).wrap_mode(egui::TextWrapMode::Extend)) {
            out.push(Command::Reopen(made.clone()));
        }
    }
}

fn name(made: &RecentItem) -> String {
    match made {
        RecentItem::Drawing(drawing) => {
            let board = board_name(&drawing.board);
            match drawing.end.map(|end| square_name(end, drawing.board.size())) {
                Some(end) => t!("recent.drawing_with_end", board = board, end = end),
                None => t!("recent.drawing", board = board),
            }
        }
        RecentItem::Game(game) => {
            let (board, moves) = (game.puzzle().board(), game.moves().len() as u64 - 1);
            let start = square_name(game.puzzle().start, board.size());
            let moves = counted("count.moves", moves);
            t!("recent.game", board = board_name(board), moves = moves, start = start)
        }
        RecentItem::Tour(source) => {
            let board = source.puzzle.board();
            let start = square_name(source.puzzle.start, board.size());
            t!("recent.tour", board = board_name(board), start = start)
        }
        RecentItem::Order(order) => t!("recent.order", order = order_text(order)),
    }
    .into()
}
