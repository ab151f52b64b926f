//! The sentences of a lesson, above the view that shows it.

use egui::{Margin, Panel, RichText, Ui, vec2};

use super::layout::presenting_scale;
use crate::app::theme;
use crate::app::widgets::link;
use crate::state::{Command, LessonCommand, State};

pub fn lesson(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let Some(lesson) = state.lesson() else { return };
    let frame = super::layout::frame(ui, Margin::symmetric(16, 10));
    let scale = presenting_scale(ui, state).sqrt();
    Panel::top("lesson").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(16.0, 2.0);
        ui.spacing_mut().interact_size.y = 20.0;
        // At the right end, closing would bring another button up under the pointer.
        ui.horizontal(|ui| {
            ui.label(theme::bold_text(t!(format!("lesson.{}.title", lesson.key)), scale * 14.0));
            if link(ui, &t!("lesson.close"), 13.0).clicked() {
                out.push(Command::Lesson(LessonCommand::HideText));
            }
        });
        ui.label(RichText::new(t!(format!("lesson.{}.text", lesson.key))).size(scale * 13.0));
    });
}
