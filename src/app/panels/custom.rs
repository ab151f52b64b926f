//! The folded part of the Board section: holes, the end square, and the piece.

use egui::{CollapsingHeader, ComboBox, RichText, Ui};
use rust_i18n::t;

use crate::app::editor::{self, Editor, Tool};
use crate::app::setup::Setup;
use crate::app::widgets::{Field, complaint, row, wide_button_if, wide_toggle};
use crate::board::notation::{parse_leaper, parse_square, square_name};
use crate::board::{BadInput, Leaper};
use crate::messages::piece_name;

#[derive(Default)]
pub struct Custom {
    end: Field,
    leap: Field,
    was_plain: Option<bool>,
}

impl Custom {
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, editor: &mut Editor, field_width: f32) {
        // Unfolds when a custom puzzle arrives, so that nothing about it is hidden.
        let turned_custom =
            self.was_plain.replace(setup.is_plain()) != Some(false) && !setup.is_plain();
        let header =
            CollapsingHeader::new(RichText::new(t!("board.custom")).weak()).id_salt("custom");
        header.open(turned_custom.then_some(true)).show_unindented(ui, |ui| {
            let allowed = setup.board.size().allow_custom();
            if editor.dropped_drawing() {
                complaint(ui, &t!("edit.dropped"));
            } else if let Err(error) = &allowed {
                ui.label(RichText::new(error.to_string()).small().weak());
            }
            ui.add_enabled_ui(allowed.is_ok(), |ui| {
                tool_button(ui, editor, Tool::Holes, "edit.holes");
                self.end(ui, setup, editor, field_width);
                self.piece(ui, setup);
            });
            history(ui, setup, editor);
        });
    }

    fn end(&mut self, ui: &mut Ui, setup: &mut Setup, editor: &mut Editor, width: f32) {
        row(ui, &t!("board.end"), |ui| {
            let size = setup.board.size();
            let name = setup.end.map(|end| square_name(end, size)).unwrap_or_default();
            self.end.hinted(t!("board.anywhere")).show(
                ui,
                &t!("board.end_square"),
                width,
                name,
                |text| {
                    if text.trim().is_empty() {
                        setup.end = None;
                        return Ok(());
                    }
                    parse_square(text, size)
                        .and_then(|end| setup.set_end(end))
                        .map_err(|error| error.to_string())
                },
            );
            tool_button(ui, editor, Tool::End, "edit.end");
        });
        self.end.show_complaint(ui);
    }

    fn piece(&mut self, ui: &mut Ui, setup: &mut Setup) {
        let leaper = setup.board.leaper();
        let mut choose = |leaper: Result<Leaper, BadInput>| {
            leaper.and_then(|leaper| setup.set_leaper(leaper)).map_err(|error| error.to_string())
        };
        row(ui, &t!("board.piece"), |ui| {
            const LEAP_WIDTH: f32 = 48.0;
            let width = ui.available_width() - LEAP_WIDTH - ui.spacing().item_spacing.x;
            let choice = ComboBox::from_id_salt("piece")
                .width(width)
                .truncate()
                .selected_text(piece_name(leaper));
            let choice = choice.show_ui(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (_, named) in Leaper::NAMED {
                    let button = egui::Button::selectable(named == leaper, piece_name(named));
                    if ui.add(button.shortcut_text(leap_text(named))).clicked() {
                        // Cannot fail: the section is disabled on boards that are too large.
                        choose(Ok(named)).ok();
                    }
                }
            });
            choice.response.accessible_name(t!("board.piece"));
            let field = ui.scope(|ui| {
                self.leap.show(ui, &t!("board.leap"), LEAP_WIDTH, leap_text(leaper), |text| {
                    choose(parse_leaper(text))
                });
            });
            field.response.on_hover_text(t!("board.leap_tip"));
        });
        self.leap.show_complaint(ui);
    }
}

fn leap_text(leaper: Leaper) -> String {
    format!("{},{}", leaper.short, leaper.long)
}

fn tool_button(ui: &mut Ui, editor: &mut Editor, tool: Tool, key: &str) {
    let is_in_hand = editor.tool() == Some(tool);
    if wide_toggle(ui, is_in_hand, t!(key)).on_hover_text(t!(format!("{key}_tip"))).clicked() {
        editor.take_up((!is_in_hand).then_some(tool));
    }
}

fn history(ui: &mut Ui, setup: &mut Setup, editor: &mut Editor) {
    ui.columns_const(|[undo, redo, clear]| {
        if wide_button_if(undo, editor.can_undo(), t!("edit.undo")).clicked() {
            editor.undo(setup);
        }
        if wide_button_if(redo, editor.can_redo(), t!("edit.redo")).clicked() {
            editor.redo(setup);
        }
        let is_drawn = setup.end.is_some() || setup.board.holes().next().is_some();
        if wide_button_if(clear, is_drawn, t!("edit.clear"))
            .on_hover_text(t!("edit.clear_tip"))
            .clicked()
        {
            editor::clear(setup);
        }
    });
}
