//! The Camera section, for boards too large to read at a glance.

use egui::Ui;

use crate::app::board::Camera;
use crate::app::widgets::{Field, heading, require, row, wide_button_if, wide_toggle};
use crate::board::Size;
use crate::board::notation::{normalise, parse_square};
use crate::messages::BadNumber;
use crate::playback::TransportCommand;
use crate::tour::Tour;

/// From this side on, the numbers do not fit a window of the usual size.
const LARGE_SIDE: u32 = 31;

#[derive(Default)]
pub struct CameraControls {
    square: Field,
    step: Field,
}

impl CameraControls {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        camera: &mut Camera,
        size: Size,
        walk: Option<&Tour>,
    ) -> Option<TransportCommand> {
        if size.rows.max(size.cols) < LARGE_SIDE && !camera.is_zoomed() {
            return None;
        }
        heading(ui, &t!("camera.title"));
        ui.columns_const(|[whole, follow]| {
            let usable = require(camera.is_zoomed(), "why_not.is_whole");
            let whole = wide_button_if(whole, &usable, t!("camera.whole"));
            if whole.on_hover_text(t!("camera.whole_tip")).clicked() {
                camera.show_whole();
            }
            let follow = wide_toggle(follow, camera.is_following(), t!("camera.follow"));
            if follow.on_hover_text(t!("camera.follow_tip")).clicked() {
                camera.set_following(!camera.is_following());
            }
        });

        let mut command = None;
        row(ui, &t!("camera.go_to"), |ui| {
            let width = ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor();
            let field = self.square.hinted(t!("camera.square"));
            let square = field.show(ui, &t!("camera.go_to_square"), width, String::new(), |text| {
                if text.trim().is_empty() { Ok(None) } else { Ok(Some(parse_square(text, size)?)) }
            });
            if let Some(square) = square.flatten() {
                camera.go_to(square);
            }

            let Some(walk) = walk else { return };
            let field = self.step.hinted(t!("camera.step"));
            let step = field.show(ui, &t!("camera.go_to_step"), width, String::new(), |text| {
                if text.trim().is_empty() {
                    return Ok(None);
                }
                let step = normalise(text).replace([',', ' '], "").parse().ok();
                match step.and_then(|step| Some((step, walk.square_at(step)?))) {
                    Some(found) => Ok(Some(found)),
                    None => Err(BadNumber::count(text, walk.len()).into()),
                }
            });
            if let Some((step, square)) = step.flatten() {
                camera.go_to(square);
                camera.set_following(true);
                command = Some(TransportCommand::Seek(step));
            }
        });
        self.square.show_complaint(ui);
        self.step.show_complaint(ui);
        command
    }
}
