//! The keys that work anywhere in the window, and the sheet that lists them.

use egui::{
    Align2, Context, Event, EventFilter, Grid, Key, Modifiers, Response, Stroke, StrokeKind, Ui,
    Window,
};

use super::theme;
use crate::draw::{MIN_SPEED, Timing};
use crate::playback::TransportCommand;
use crate::state::{Command, State};

/// A field that is typed in, or a dialog, has the keys to itself.
pub fn are_taken(ui: &Ui) -> bool {
    ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some())
}

pub fn pressed(ui: &Ui, key: Key) -> bool {
    !are_taken(ui) && struck(ui, key).is_some_and(|held| !held.command)
}

/// The modifiers that were held as the key went down, or `None` if it did not. After a quick tap
/// they are let go before the frame ends, so they are read from the event.
pub fn struck(ui: &Ui, wanted: Key) -> Option<Modifiers> {
    let held = |event: &Event| match *event {
        Event::Key { key, pressed: true, modifiers, .. } if key == wanted => Some(modifiers),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(held))
}

/// Whether a character was typed, wherever the keyboard's layout has it.
pub fn typed(ui: &Ui, characters: &[char]) -> bool {
    let is_wanted =
        |event: &Event| matches!(event, Event::Text(text) if text.starts_with(characters));
    !are_taken(ui) && ui.input(|input| input.events.iter().any(is_wanted))
}

/// Returns whether the key was struck with Ctrl, or Cmd on a Mac.
pub fn chord(ui: &Ui, key: Key, shift: bool) -> bool {
    !are_taken(ui) && struck(ui, key).is_some_and(|held| held.command && held.shift == shift)
}

/// The key that goes with a chord on this system.
pub fn command_name(context: &Context) -> &'static str {
    if context.os().is_mac() { "Cmd" } else { "Ctrl" }
}

/// + and − double and halve the speed.
pub fn speed(ui: &Ui, state: &State) -> Option<Command> {
    if typed(ui, &['+', '=']) {
        Some(speed_times(2.0, state))
    } else if typed(ui, &['-', '−']) {
        Some(speed_times(0.5, state))
    } else {
        None
    }
}

pub fn speed_times(factor: f64, state: &State) -> Command {
    let speed = (factor * state.timing().speed).clamp(MIN_SPEED, state.max_speed());
    Command::SetTiming(Timing { speed, ..state.timing() })
}

pub fn undo_or_redo(ui: &Ui) -> Option<Command> {
    if chord(ui, Key::Z, false) {
        Some(Command::Undo)
    } else if chord(ui, Key::Z, true) || chord(ui, Key::Y, false) {
        Some(Command::Redo)
    } else {
        None
    }
}

/// Returns the control that has the keyboard's focus.
pub fn focused(ui: &Ui) -> Option<Response> {
    ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id))
}

/// Gives the arrow keys to the control with the focus, so that they do not move the focus on.
pub fn keep_arrows(ui: &Ui, control: &Response) {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(control.id, arrows));
}

/// Rings whatever control has the keyboard's focus. The board shows its own cursor.
pub fn show_focus(ui: &Ui) {
    if let Some(control) = focused(ui)
        && control.rect.height() < 2.0 * theme::CONTROL_HEIGHT
    {
        let ring = Stroke::new(2.0, theme::palette(ui).text);
        let painter = ui.ctx().layer_painter(control.layer_id);
        painter.rect_stroke(control.interact_rect, theme::RADIUS, ring, StrokeKind::Outside);
    }
}

/// A control with the focus keeps the arrows, and unless it is the board, Space too.
pub fn transport_command(ui: &Ui, board_has_focus: bool) -> Option<TransportCommand> {
    let nothing_has_focus = ui.memory(|memory| memory.focused().is_none());
    let bindings = [
        (Key::Space, TransportCommand::PlayOrPause, nothing_has_focus || board_has_focus),
        (Key::ArrowLeft, TransportCommand::Back, nothing_has_focus),
        (Key::ArrowRight, TransportCommand::Forward, nothing_has_focus),
        (Key::Home, TransportCommand::Start, true),
        (Key::End, TransportCommand::End, true),
    ];
    let binding = bindings.into_iter().find(|&(key, _, is_free)| is_free && pressed(ui, key));
    binding.map(|(_, command, _)| command)
}

/// A presenter's clicker sends PgDn and PgUp. They are used up, so that the board does not zoom.
pub fn clicker(ui: &Ui, state: &State) -> Option<TransportCommand> {
    let is_struck = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if !state.is_presenting() {
        None
    } else if is_struck(Key::PageDown) {
        Some(TransportCommand::Forward)
    } else if is_struck(Key::PageUp) {
        Some(TransportCommand::Back)
    } else {
        None
    }
}

pub fn sheet(context: &Context, open: &mut bool) {
    const ROWS: [[&str; 2]; 28] = [
        ["keys.play.key", "keys.play.does"],
        ["keys.step.key", "keys.step.does"],
        ["keys.ends.key", "keys.ends.does"],
        ["keys.speed.key", "keys.speed.does"],
        ["keys.zoom.key", "keys.zoom.does"],
        ["keys.fit.key", "keys.fit.does"],
        ["keys.focus.key", "keys.focus.does"],
        ["keys.cursor.key", "keys.cursor.does"],
        ["keys.pick.key", "keys.pick.does"],
        ["keys.undo.key", "keys.undo.does"],
        ["keys.reset.key", "keys.reset.does"],
        ["keys.file.key", "keys.file.does"],
        ["keys.export.key", "keys.export.does"],
        ["keys.clipboard.key", "keys.clipboard.does"],
        ["keys.hint.key", "keys.hint.does"],
        ["keys.write.key", "keys.write.does"],
        ["keys.other.key", "keys.other.does"],
        ["keys.pencil.key", "keys.pencil.does"],
        ["keys.try.key", "keys.try.does"],
        ["keys.keep.key", "keys.keep.does"],
        ["keys.gap.key", "keys.gap.does"],
        ["keys.scale.key", "keys.scale.does"],
        ["keys.present.key", "keys.present.does"],
        ["keys.jump.key", "keys.jump.does"],
        ["keys.lesson.key", "keys.lesson.does"],
        ["keys.marks.key", "keys.marks.does"],
        ["keys.sheet.key", "keys.sheet.does"],
        ["keys.quit.key", "keys.quit.does"],
    ];
    let window = Window::new(t!("keys.title")).collapsible(false).resizable(false);
    let window =
        window.vscroll(true).default_height((context.content_rect().height() - 120.0).min(600.0));
    window.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).open(open).show(context, |ui| {
        Grid::new("keys").spacing([24.0, 0.0]).show(ui, |ui| {
            for [key, does] in ROWS {
                ui.label(theme::bold_text(t!(key, command = command_name(context)), 14.0));
                ui.label(t!(does));
                ui.end_row();
            }
        });
    });
    if context.input(|input| input.key_pressed(Key::Escape)) {
        *open = false;
    }
}
