//! The one board widget: it lays a scene out, takes the input, and paints.

mod badges;
mod camera;
mod input;
mod labels;
mod layout;
mod notes;
mod numerals;
mod overview;
mod path;
mod sample;
mod scene;
mod texels;
mod tiles;

use egui::{CursorIcon, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo};
use rust_i18n::t;

pub use camera::Camera;
use camera::Target;
pub use input::Gesture;
use input::Input;
use layout::{Layout, SMALLEST_TILE};
pub use notes::{Note, NoteKind};
pub use scene::Scene;
use texels::Texels;

use crate::app::theme::palette;
use crate::board::{Size, Square};

/// What the widget keeps from frame to frame.
#[derive(Default)]
pub struct BoardView {
    pub camera: Camera,
    size: Size,
    input: Input,
    texels: Texels,
    /// The whole board, for the overview and for what `texels` does not cover yet.
    coarse: Texels,
}

impl BoardView {
    pub fn has_focus(&self) -> bool {
        self.input.cursor.is_some()
    }

    /// Forgets every picture of the last run.
    pub fn begin_run(&mut self) {
        (self.texels, self.coarse) = Default::default();
        self.camera.begin_run();
    }

    /// Fills the space left.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>) -> Option<Gesture> {
        if self.size != scene.board.size() {
            *self = Self { size: scene.board.size(), ..Self::default() };
        }
        // An id of its own: an automatic one would change, and lose a click, when the status gains a button.
        let (id, space) =
            (ui.make_persistent_id("board"), ui.allocate_space(ui.available_size()).1);
        let whole =
            Layout::fit(self.size, labels::area_inside(space, scene), ui.pixels_per_point());
        let knight = scene.current().filter(|_| !scene.is_editing);
        let knight = knight.map(|square| Target { square, is_watchable: scene.is_watchable });
        let target =
            self.input.steered().map(|square| Target { square, is_watchable: true }).or(knight);
        let (layout, is_moving) =
            self.camera.frame(whole, target, ui.input(|input| input.stable_dt).into());

        let response = ui.interact(layout.covered(), id, Sense::click_and_drag());
        let gesture = self.input.read(ui, &response, scene, &layout);
        let mut moved =
            input::move_camera(ui, &response, &mut self.camera, &layout, scene.is_editing);

        let hovered = response
            .hover_pos()
            .filter(|_| !response.dragged())
            .map(|point| layout.square_near(point));
        self.paint(ui, scene, &layout, hovered);
        if self.camera.is_zoomed()
            && let Some(place) = overview::show(ui, &mut self.coarse, scene, &layout)
        {
            self.camera.look_at(place);
            moved = true;
        }
        if is_moving || moved {
            ui.ctx().request_repaint();
        }
        self.describe(response, scene, hovered);
        gesture
    }

    fn paint(&mut self, ui: &Ui, scene: &Scene<'_>, layout: &Layout, hovered: Option<Square>) {
        let (painter, palette) = (ui.painter_at(layout.area.expand(1.0)), palette(ui));
        if layout.pitch >= SMALLEST_TILE {
            tiles::paint(&painter, scene, layout, palette);
        } else {
            let underneath = painter.add(Shape::Noop);
            if !self.texels.paint_view(&painter, scene, layout, palette) {
                painter.set(
                    underneath,
                    self.coarse
                        .shape(ui.ctx(), scene, layout, palette, overview::region(self.size))
                        .0,
                );
            }
        }
        let margin = if self.camera.is_zoomed() { 1.0 } else { 12.0 };
        let over = ui.painter_at(layout.area.expand(margin));
        notes::paint(&over, &scene.notes, layout, palette);
        badges::paint(&over, scene, layout, palette);
        badges::pointers(&over, layout, palette, hovered, self.input.cursor);
        if scene.is_editing {
            ui.painter().rect_stroke(
                layout.covered().expand(1.0),
                6,
                Stroke::new(2.0, palette.blue),
                StrokeKind::Outside,
            );
        }
        if scene.layers.labels {
            labels::paint(ui.painter(), layout, palette);
        }
    }

    fn describe(&self, response: Response, scene: &Scene<'_>, hovered: Option<Square>) {
        response.widget_info(|| {
            let square = self.input.cursor.or(scene.current()).map(|square| scene.describe(square));
            let info = WidgetInfo::labeled(Role::Grid, true, t!("square.board", size = self.size));
            WidgetInfo { current_text_value: square, ..info }
        });
        if let Some(square) = hovered {
            let icon =
                if scene.is_editing { CursorIcon::Crosshair } else { CursorIcon::PointingHand };
            response.on_hover_cursor(icon).on_hover_text_at_pointer(scene.describe(square));
        }
    }
}
