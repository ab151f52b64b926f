//! The one board widget: it lays a scene out, takes the input, and paints.

mod badges;
mod labels;
mod layout;
mod numerals;
mod path;
mod scene;
mod texels;
mod tiles;

use egui::{
    CursorIcon, EventFilter, Key, PointerButton, Response, Role, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo,
};
use rust_i18n::t;

use layout::Layout;
pub use scene::Scene;
use texels::Texels;

use super::theme::palette;
use crate::board::{Leap, Square};

/// Squares of fewer points than this are too small for rounded corners and the path.
const SMALLEST_TILE: f64 = 10.0;

/// What the user did to the board in a frame.
pub enum Gesture {
    /// A click, or Enter on the cursor.
    Pick(Square),
    /// While editing: the pointer went down on `from`, or was dragged from there, and is on `to`.
    Drag { from: Square, to: Square, begins: bool },
}

/// What the widget keeps from frame to frame.
#[derive(Default)]
pub struct BoardView {
    /// The square that the arrow keys are on, while the board has the focus.
    cursor: Option<Square>,
    /// The square that a drag was last on.
    dragged: Option<Square>,
    texels: Texels,
}

impl BoardView {
    pub fn has_focus(&self) -> bool {
        self.cursor.is_some()
    }

    /// Fills the space left.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>) -> Option<Gesture> {
        let size = scene.board.size();
        let (id, space) = ui.allocate_space(ui.available_size());
        let layout = Layout::fit(size, labels::area_inside(space, scene), ui.pixels_per_point());
        let response = ui.interact(layout.covered(), id, Sense::click_and_drag());

        let hovered = response.hover_pos().and_then(|point| layout.square_at(point));
        let clicked =
            response.interact_pointer_pos().filter(|_| response.clicked_by(PointerButton::Primary));
        let entered = self.steer_cursor(ui, &response, scene);

        self.paint(ui, scene, &layout);
        badges::pointers(&ui.painter_at(space), &layout, palette(ui), hovered, self.cursor);

        response.widget_info(|| {
            let square = self.cursor.or(scene.current()).map(|square| scene.describe(square));
            let info = WidgetInfo::labeled(Role::Grid, true, t!("square.board", size = size));
            WidgetInfo { current_text_value: square, ..info }
        });
        if let Some(square) = hovered {
            let icon =
                if scene.is_editing { CursorIcon::Crosshair } else { CursorIcon::PointingHand };
            response.clone().on_hover_cursor(icon).on_hover_text_at_pointer(scene.describe(square));
        }
        let pointed = if scene.is_editing {
            self.follow_drag(ui, &response, &layout)
        } else {
            clicked.and_then(|point| layout.square_at(point)).map(Gesture::Pick)
        };
        entered.map(Gesture::Pick).or(pointed)
    }

    fn follow_drag(&mut self, ui: &Ui, response: &Response, layout: &Layout) -> Option<Gesture> {
        let (is_down, was_pressed, origin) = ui.input(|input| {
            (
                input.pointer.primary_down(),
                input.pointer.primary_pressed(),
                input.pointer.press_origin(),
            )
        });
        let Some(point) = response.interact_pointer_pos().filter(|_| is_down || was_pressed) else {
            self.dragged = None;
            return None;
        };
        let to = layout.square_at(
            point.clamp(response.rect.min, response.rect.max - egui::Vec2::splat(0.5)),
        )?;
        match self.dragged.replace(to).filter(|_| !was_pressed) {
            Some(from) => (from != to).then_some(Gesture::Drag { from, to, begins: false }),
            None => Some(Gesture::Drag {
                from: origin.and_then(|at| layout.square_at(at)).unwrap_or(to),
                to,
                begins: true,
            }),
        }
    }

    /// Moves the cursor with the arrow keys, and returns its square on Enter.
    fn steer_cursor(&mut self, ui: &Ui, response: &Response, scene: &Scene<'_>) -> Option<Square> {
        if !response.has_focus() {
            self.cursor = None;
            return None;
        }
        let keeps_arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));

        let size = scene.board.size();
        let cursor = self
            .cursor
            .or(scene.current())
            .filter(|&square| size.contains(square))
            .unwrap_or_default();
        let presses = |key| ui.input(|input| input.num_presses(key)) as i32;
        let down = presses(Key::ArrowDown) - presses(Key::ArrowUp);
        let right = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        let moved = cursor.after(Leap { down, right });
        self.cursor = Some(if size.contains(moved) { moved } else { cursor });
        self.cursor.filter(|_| presses(Key::Enter) > 0)
    }

    fn paint(&mut self, ui: &Ui, scene: &Scene<'_>, layout: &Layout) {
        let (painter, palette) = (ui.painter_at(layout.area.expand(1.0)), palette(ui));
        if layout.pitch >= SMALLEST_TILE {
            tiles::paint(&painter, scene, layout, palette);
        } else {
            self.texels.paint(&painter, scene, layout, palette);
        }
        if scene.is_editing {
            let frame = Stroke::new(2.0, palette.blue);
            ui.painter().rect_stroke(layout.covered().expand(1.0), 6, frame, StrokeKind::Outside);
        }
        badges::paint(ui.painter(), scene, layout, palette);
        if scene.layers.labels {
            labels::paint(ui.painter(), layout, palette);
        }
    }
}
