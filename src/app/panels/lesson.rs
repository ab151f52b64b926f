//! The sentences of a lesson, above the view that shows it.

use egui::{Margin, Panel, RichText, Sides, Ui};

use crate::app::theme;
use crate::state::{Command, State};

pub fn lesson(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let Some(lesson) = state.lesson() else { return };
    let frame = super::layout::frame(ui, Margin::symmetric(16, 10));
    let closed = Panel::top("lesson").resizable(false).frame(frame).show(ui, |ui| {
        let sentences = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(theme::bold_text(t!(format!("lesson.{}.title", lesson.key)), 14.0));
                ui.label(RichText::new(t!(format!("lesson.{}.text", lesson.key))).size(13.0));
            })
        };
        let close = |ui: &mut Ui| ui.button(t!("lesson.close")).clicked();
        Sides::new().shrink_left().wrap().show(ui, sentences, close).1
    });
    out.extend(closed.inner.then_some(Command::CloseLesson));
}
