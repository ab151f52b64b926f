//! The strip under the top bar: a path to type, progress, or how it went. It blocks nothing.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Align, Key, Label, Layout, Margin, Panel, ProgressBar, RichText, TextEdit, Ui};
use rust_i18n::t;

use super::{Filing, Purpose, State};
use crate::app::desk::Desk;
use crate::app::theme::palette;
use crate::app::{panels, widgets};

/// Work that ends sooner shows no strip, and good news stays this long.
const QUIET_SECONDS: f64 = 0.3;
const NEWS_SECONDS: f64 = 4.0;

impl Filing {
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        let now = ui.ctx().time();
        match self.state {
            State::Idle => return,
            State::Working { since, .. } if now < since + QUIET_SECONDS => return,
            State::Telling { is_error: false, since, .. } if now > since + NEWS_SECONDS => {
                return self.state = State::Idle;
            }
            State::Telling { is_error: false, since, .. } => {
                ui.ctx().request_repaint_after(Duration::from_secs_f64(
                    since + NEWS_SECONDS - now + 0.05,
                ));
            }
            _ => {}
        }
        let panel = Panel::top("filing")
            .resizable(false)
            .exact_size(52.0)
            .frame(panels::frame(ui, Margin::symmetric(16, 0)));
        panel.show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let dismiss = if matches!(self.state, State::Telling { .. }) {
                    t!("file.dismiss")
                } else {
                    t!("file.cancel")
                };
                if ui.button(dismiss).clicked() || ui.input(|input| input.key_pressed(Key::Escape))
                {
                    self.state = State::Idle;
                }
                if let Some((purpose, path)) = self.contents(ui) {
                    self.proceed(ui, purpose, path, desk);
                }
            });
        });
    }

    /// Returns the path once it is entered.
    fn contents(&mut self, ui: &mut Ui) -> Option<(Purpose, PathBuf)> {
        let from_left = Layout::left_to_right(Align::Center);
        match &mut self.state {
            State::Idle => {}
            State::Working { part, .. } => {
                let bar = ProgressBar::new(part.unwrap_or(0.0) as f32)
                    .desired_height(6.0)
                    .fill(palette(ui).blue.into());
                ui.with_layout(from_left, |ui| {
                    (ui.label(t!("file.working")), part.map(|_| ui.add(bar)))
                });
            }
            State::Telling { sentence, is_error, .. } => {
                let text = RichText::new(&*sentence).size(13.0).color(if *is_error {
                    palette(ui).error
                } else {
                    palette(ui).text
                });
                ui.with_layout(from_left, |ui| widgets::announce(&ui.add(Label::new(text).wrap())));
            }
            State::Asking { purpose, path, taken, is_new } => {
                let action = match purpose {
                    Purpose::Open => t!("file.confirm_open"),
                    _ if taken.as_ref() == Some(path) => t!("file.replace"),
                    _ => t!("file.confirm_save"),
                };
                let is_clicked = ui.button(action).clicked();
                let field = ui.with_layout(from_left, |ui| {
                    ui.label(if taken.as_ref() == Some(path) {
                        t!("file.exists")
                    } else {
                        t!("file.path")
                    });
                    ui.add(
                        TextEdit::singleline(path)
                            .id_salt("path")
                            .align(egui::Align2::LEFT_CENTER)
                            .desired_width(f32::INFINITY),
                    )
                    .accessible_name(t!("file.path_field"))
                });
                let is_entered =
                    field.inner.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                if std::mem::take(is_new) || is_entered {
                    field.inner.request_focus();
                }
                let chosen = expand(path);
                if (is_clicked || is_entered) && !path.trim().is_empty() {
                    let may_write = *purpose == Purpose::Open
                        || !chosen.is_file()
                        || taken.replace(path.clone()).as_ref() == Some(path);
                    return may_write.then_some((*purpose, chosen));
                }
            }
        }
        None
    }
}

/// A path as people paste it: perhaps in quotes, perhaps from `~`.
fn expand(typed: &str) -> PathBuf {
    let path = PathBuf::from(typed.trim().trim_matches('"'));
    let from_home =
        path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    from_home.unwrap_or(path)
}
