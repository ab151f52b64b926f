//! The sentences of a lesson, above the view that shows it.

use egui::{Margin, Panel, RichText, Sides, Ui};

use crate::app::theme;
use crate::state::{Command, State};

pub fn lesson(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let Some(lesson) = state.lesson() else { return };
    let panel = Panel::top("lesson")
        .resizable(false)
        .frame(super::layout::frame(ui, Margin::symmetric(16, 10)));
    let closed = panel.show(ui, |ui| {
        let sentences = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(
                    RichText::new(t!(format!("lesson.{}.title", lesson.key)))
                        .font(theme::bold(14.0)),
                );
                ui.label(RichText::new(t!(format!("lesson.{}.text", lesson.key))).size(13.0));
            })
        };
        Sides::new()
            .shrink_left()
            .wrap()
            .show(ui, sentences, |ui| ui.button(t!("lesson.close")).clicked())
            .1
    });
    out.extend(closed.inner.then_some(Command::CloseLesson));
}
