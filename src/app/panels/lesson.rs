//! The sentences of a lesson, above the board that shows it.

use egui::{Key, Margin, Panel, RichText, Ui, vec2};

use super::layout::presenting_scale;
use crate::app::widgets::{if_usable, link, require};
use crate::app::{keys, theme};
use crate::state::{Command, Lesson, LessonCommand, State};

/// It comes after a view's side panels, which so keep their full height.
pub fn lesson(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let Some(lesson) = state.lesson() else { return };
    let frame = super::layout::frame(ui, Margin::symmetric(16, 8));
    let scale = presenting_scale(ui, state).sqrt();
    Panel::top("lesson").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(14.0, 2.0);
        ui.spacing_mut().interact_size.y = 20.0;
        // At the left, Previous and Next stay under the pointer from one lesson to the next.
        ui.horizontal_wrapped(|ui| {
            turn(ui, "lesson.previous", Key::P, lesson.previous(), scale, out);
            turn(ui, "lesson.next", Key::N, lesson.next(), scale, out);
            ui.label(theme::bold_text(lesson.numbered_title(), scale * 14.0));
            if link(ui, &t!("lesson.close"), scale * 13.0).clicked() {
                out.push(Command::Lesson(LessonCommand::HideText));
            }
        });
        ui.label(RichText::new(t!(format!("lesson.{}.text", lesson.key))).size(scale * 13.0));
    });
}

/// A link to the lesson before or after, by the key of its name.
fn turn(
    ui: &mut Ui,
    name: &str,
    key: Key,
    to: Option<&'static Lesson>,
    scale: f32,
    out: &mut Vec<Command>,
) {
    let usable = require(to.is_some(), "why_not.no_such_lesson");
    let link = if_usable(ui, &usable, |ui| link(ui, &t!(name), scale * 13.0));
    let Some(lesson) = to else { return };
    let tip = t!("lesson.turn_tip", title = lesson.numbered_title(), key = key.name());
    if link.on_hover_text(tip).clicked() || keys::pressed(ui, key) {
        out.push(Command::BeginLesson(lesson));
    }
}
