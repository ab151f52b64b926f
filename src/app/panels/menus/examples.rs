//! The Examples menu.

use egui::{Align, Button, Layout, Ui, vec2};

use super::entries::{heading, item};
use crate::state::examples::{WITH_TOUR, WITHOUT_TOUR};
use crate::state::{BoardCommand, Command, LESSONS};

pub fn show(ui: &mut Ui, out: &mut Vec<Command>) {
    ui.set_max_width(500.0);
    ui.horizontal_top(|ui| {
        column(ui, |ui| {
            for (title, examples) in
                [("example.with_tour", WITH_TOUR), ("example.without_tour", WITHOUT_TOUR)]
            {
                heading(ui, &t!(title));
                for example in examples {
                    if item(ui, Button::new(t!(format!("example.{}", example.key)))) {
                        out.push(BoardCommand::Example(example).into());
                    }
                }
            }
        });
        column(ui, |ui| {
            heading(ui, &t!("lesson.heading"));
            for lesson in &LESSONS {
                let name = t!(format!("lesson.{}.title", lesson.key));
                if ui.button(lesson.numbered_title()).accessible_name(name).clicked() {
                    ui.close();
                    out.push(Command::BeginLesson(lesson));
                }
            }
        });
    });
}

fn column(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(236.0, 0.0), Layout::top_down_justified(Align::Min), contents);
}
