//! The folded part of the options: holes, the end square, the piece and the symmetry.

use egui::{ComboBox, RichText, Ui};

use crate::app::widgets::{Field, complaint, fold, named_choice, row, wide_button, wide_toggle};
use crate::board::notation::{parse_leaper, parse_square, square_name};
use crate::board::{Leaper, Symmetry};
use crate::messages::piece_name;
use crate::state::{BoardCommand, Command, Request, State, Tool};

#[derive(Default)]
pub struct Custom {
    end: Field,
    leap: Field,
}

impl Custom {
    pub fn show(&mut self, ui: &mut Ui, state: &State, field_width: f32, out: &mut Vec<Command>) {
        let conditions = state.conditions();
        fold(ui, &t!("board.custom"), ("custom", state.fresh_starts()), |ui| {
            // On a board too large for them, the reason stands in place of these rows.
            match conditions.board.size().allow_custom() {
                Err(error) => _ = ui.label(RichText::new(error.to_string()).small().weak()),
                Ok(()) => {
                    out.extend(tool_button(ui, state, Tool::Holes));
                    let button = wide_button(ui, t!("writing.open"));
                    if button.on_hover_text(t!("writing.open_tip")).clicked() {
                        out.push(Command::Request(Request::Shape));
                    }
                    self.end(ui, state, field_width, out);
                    if let Some(leaper) = self.piece(ui, conditions.board.leaper()) {
                        out.push(BoardCommand::SetLeaper(leaper).into());
                    }
                }
            }
            if let Some(chosen) = symmetry(ui, conditions.symmetry) {
                out.push(BoardCommand::SetSymmetry(chosen).into());
            }
            let mut never_cross = state.setup().methods.never_cross;
            let checkbox = ui.checkbox(&mut never_cross, t!("best.never_cross"));
            if checkbox.on_hover_text(t!("best.never_cross_tip")).changed() {
                out.push(BoardCommand::NeverCross(never_cross).into());
            }
        });
        if state.dropped_drawing() {
            complaint(ui, &t!("edit.dropped"));
        }
    }

    fn end(&mut self, ui: &mut Ui, state: &State, width: f32, out: &mut Vec<Command>) {
        let conditions = state.conditions();
        let size = conditions.board.size();
        row(ui, &t!("board.end"), |ui| {
            let name = conditions.end.map(|end| square_name(end, size)).unwrap_or_default();
            let field = self.end.hinted(t!("board.anywhere"));
            let typed = field.show(ui, &t!("board.end_square"), width, name, |text| {
                if text.trim().is_empty() {
                    return Ok(None);
                }
                let end = parse_square(text, size)?;
                conditions.allow_end(end, state.start())?;
                Ok(Some(end))
            });
            if let Some(end) = typed {
                out.push(BoardCommand::SetEnd(end).into());
            }
            out.extend(tool_button(ui, state, Tool::End));
        });
        self.end.show_complaint(ui);
    }

    fn piece(&mut self, ui: &mut Ui, leaper: Leaper) -> Option<Leaper> {
        const LEAP_WIDTH: f32 = 48.0;
        let mut chosen = None;
        row(ui, &t!("board.piece"), |ui| {
            let width = ui.available_width() - LEAP_WIDTH - ui.spacing().item_spacing.x;
            let choice = ComboBox::from_id_salt("piece").width(width).truncate();
            let choice = choice.selected_text(piece_name(leaper)).show_ui(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (_, named) in Leaper::NAMED {
                    let button = egui::Button::selectable(named == leaper, piece_name(named));
                    if ui.add(button.shortcut_text(leap_text(named))).clicked() {
                        chosen = Some(named);
                    }
                }
            });
            choice.response.accessible_name(t!("board.piece"));

            let field = ui.scope(|ui| {
                self.leap.show(ui, &t!("board.leap"), LEAP_WIDTH, leap_text(leaper), |text| {
                    Ok(parse_leaper(text)?)
                })
            });
            chosen = chosen.or(field.inner);
            field.response.on_hover_text(t!("board.leap_tip"));
        });
        self.leap.show_complaint(ui);
        chosen
    }
}

/// Returns the choice, which may be no symmetry, if it is another than `present`.
fn symmetry(ui: &mut Ui, present: Option<Symmetry>) -> Option<Option<Symmetry>> {
    let name = |symmetry: Option<Symmetry>| match symmetry {
        Some(symmetry) => t!(format!("symmetry.{}.name", symmetry.key())).into_owned(),
        None => t!("board.no_symmetry").into_owned(),
    };
    let options = [None].into_iter().chain(Symmetry::ALL.map(Some));
    named_choice(ui, &t!("board.symmetry"), &t!("board.symmetry_tip"), present, options, name)
}

fn leap_text(leaper: Leaper) -> String {
    format!("{},{}", leaper.short, leaper.long)
}

fn tool_button(ui: &mut Ui, state: &State, tool: Tool) -> Option<Command> {
    let (name, tip) = match tool {
        Tool::Holes => ("edit.holes", "edit.holes_tip"),
        Tool::End => ("edit.end", "edit.end_tip"),
    };
    let is_in_hand = state.tool() == Some(tool);
    let button = wide_toggle(ui, is_in_hand, t!(name)).on_hover_text(t!(tip));
    button.clicked().then_some(Command::UseTool((!is_in_hand).then_some(tool)))
}
