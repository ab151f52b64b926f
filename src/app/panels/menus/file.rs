//! The File menu.

use egui::{Button, Key, Ui, ViewportCommand};

use super::entries::{button_with_key, item, item_with_key, submenu};
use super::recent;
use crate::app::panels::editing::{can_redo, can_undo};
use crate::app::panels::preferences::edit_preferences;
use crate::app::widgets::if_usable;
use crate::files::Format;
use crate::state::{BoardCommand, Command, Request, State, ViewName};

pub fn show(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    if item_with_key(ui, "file.new", Key::N) {
        out.push(BoardCommand::Reset.into());
    }
    request(ui, "file.open", Some(Key::O), Request::Open, out);
    request(ui, "file.open_folder", None, Request::OpenFolder, out);
    submenu(ui, "recent.title", |ui| recent::show(ui, state.recent().entries(), out));
    ui.separator();
    request(ui, "file.save", Some(Key::S), Request::Save, out);
    request(ui, "file.export", Some(Key::E), Request::Export, out);
    submenu(ui, "file.edit", |ui| edit(ui, state, out));
    ui.separator();
    edit_preferences(state, out, |preferences| {
        ui.checkbox(&mut preferences.type_paths, t!("file.type_paths"))
    });
    if item_with_key(ui, "file.quit", Key::Q) {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
}

fn edit(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    for (text_key, key, usable, command) in [
        ("edit.undo", Key::Z, can_undo(state), Command::Undo),
        ("edit.redo", Key::Y, can_redo(state), Command::Redo),
    ] {
        if if_usable(ui, &usable, |ui| ui.add(button_with_key(ui, text_key, key))).clicked() {
            out.push(command);
            ui.close();
        }
    }
    ui.separator();
    let copy = if state.view() == ViewName::Puzzle { "puzzle.copy" } else { "file.copy_moves" };
    request(ui, copy, Some(Key::C), Request::Copy(Format::Moves), out);
    request(ui, "file.copy_picture", None, Request::Copy(Format::Png), out);
    request(ui, "file.paste", Some(Key::V), Request::Paste, out);
}

fn request(
    ui: &mut Ui,
    text_key: &str,
    key: Option<Key>,
    request: Request,
    out: &mut Vec<Command>,
) {
    let is_chosen = match key {
        Some(key) => item_with_key(ui, text_key, key),
        None => item(ui, Button::new(t!(text_key))),
    };
    if is_chosen {
        out.push(Command::Request(request));
    }
}
