//! The one board widget: it lays a scene out, takes the input, and paints its drawing.

mod camera;
mod describe;
mod input;
mod overview;
mod paint;
mod texels;

use egui::{
    CursorIcon, Frame, Label, Rect, RectAlign, Response, Role, Sense, Shape, Tooltip, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

pub use camera::Camera;
use camera::Target;
use describe::describe;
use input::Input;
pub use input::{Gesture, Handling};
use paint::Renderer;
use texels::Texels;

use crate::app::theme::palette;
use crate::board::{Size, Square};
use crate::draw::{Drawing, Layout, Pointer, Scene, label_room};
use crate::state::State;

const MARGIN: f32 = 10.0;

/// What the widget keeps from frame to frame.
#[derive(Default)]
pub struct BoardView {
    pub camera: Camera,
    size: Size,
    input: Input,
    renderer: Renderer,
    texels: Texels,
    /// A sample of the whole board, for the overview and for what `texels` does not cover yet.
    coarse: Texels,
}

impl BoardView {
    pub fn has_focus(&self) -> bool {
        self.input.cursor.is_some()
    }

    pub fn cursor(&self) -> Option<Square> {
        self.input.cursor
    }

    /// Moves the keyboard's cursor, if it shows.
    pub fn steer_to(&mut self, square: Square) {
        self.input.steer_to(square);
    }

    /// Forgets every picture of the last run.
    pub fn begin_run(&mut self) {
        self.texels = Default::default();
        self.coarse = Default::default();
        self.camera.begin_run();
    }

    /// Fills the space that is left in `ui`, and returns what the user did to the board.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        handling: Handling,
        state: &State,
    ) -> Option<Gesture> {
        if self.size != scene.board.size() {
            *self = Self { size: scene.board.size(), ..Self::default() };
        }
        // An automatic id would change, and lose a click, when the status gains a button.
        let id = ui.make_persistent_id("board");
        let (_, space) = ui.allocate_space(ui.available_size());
        let whole = fit(scene, space, label_size(space, state), ui.pixels_per_point());

        let target = self.camera_target(scene, handling);
        let (layout, is_moving) =
            self.camera.frame(whole, target, ui.input(|input| input.stable_dt).into());

        let response = ui.interact(layout.covered(), id, Sense::click_and_drag());
        let gesture = self.input.read(ui, &response, scene, &layout, handling);
        let carried = self.input.carried;
        let keeps_drag = scene.is_editing || carried.is_some() || handling.is_filled_in;
        let mut moved = input::move_camera(ui, &response, &mut self.camera, &layout, keeps_drag);
        let drag = self.input.joining.map(|(from, point)| [layout.centre(from), point]);
        let held_at = carried.or(drag.map(|[_, point]| point));
        let pointed_at =
            if response.dragged() { held_at } else { held_at.or(response.hover_pos()) };
        let hovered = pointed_at.map(|point| layout.square_near(point));

        self.paint(
            ui,
            scene,
            &layout,
            Pointer { hovered, cursor: self.input.cursor, carried, drag },
        );
        if self.camera.is_zoomed()
            && let Some(place) = overview::show(ui, &mut self.coarse, scene, &layout)
        {
            self.camera.look_at(place);
            moved = true;
        }
        if is_moving || moved {
            ui.ctx().request_repaint();
        }
        let tip = has_writing(scene, &layout).then_some(layout.covered().bottom() + 2.0);
        self.name(response, scene, hovered, handling, tip);
        gesture
    }

    /// The keyboard's cursor while it is being moved, and else the knight.
    fn camera_target(&self, scene: &Scene, handling: Handling) -> Option<Target> {
        if let Some(square) = self.input.steered() {
            Some(Target { square, is_watchable: true })
        } else if scene.is_editing {
            None
        } else {
            Some(Target { square: scene.current()?, is_watchable: handling.is_watchable })
        }
    }

    fn paint(&mut self, ui: &Ui, scene: &Scene, layout: &Layout, pointer: Pointer) {
        let paper = scene.look.palette.backdrop;
        if paper != palette(ui).backdrop {
            let room = label_room(scene, layout.label_size.unwrap_or(0.0));
            let board = layout.covered();
            let sheet =
                Rect::from_min_max(board.min - vec2(room.x, 0.0), board.max + vec2(0.0, room.y));
            ui.painter().rect_filled(sheet.expand(MARGIN - 3.0), 6, paper);
        }

        let on_squares = ui.painter_at(layout.area.expand(1.0));
        if layout.is_sampled(scene.look.style) {
            let underneath = on_squares.add(Shape::Noop);
            if !self.texels.paint_view(&on_squares, scene, layout) {
                let (coarse, _) =
                    self.coarse.shape(ui.ctx(), scene, layout, overview::region(self.size));
                on_squares.set(underneath, coarse);
            }
        }
        let Drawing { squares, marks, margin } = Drawing::new(scene, layout, pointer);
        self.renderer.paint(&on_squares, squares);
        self.renderer.paint(ui.painter(), margin);
        // On the top row, a hop rises above the board.
        let reach = if self.camera.is_zoomed() { 1.0 } else { (layout.pitch as f32).max(14.0) };
        self.renderer.paint(&ui.painter_at(layout.area.expand(reach)), marks);
    }

    /// Names the board for screen readers, and the hovered square in a tip. With a `tip_top`, the tip
    /// goes there, under the board, and not to the pointer.
    fn name(
        &self,
        response: Response,
        scene: &Scene,
        hovered: Option<Square>,
        handling: Handling,
        tip_top: Option<f32>,
    ) {
        response.widget_info(|| {
            let square =
                self.input.cursor.or(scene.current()).map(|square| describe(scene, square));
            let info = WidgetInfo::labeled(Role::Grid, true, t!("square.board", size = self.size));
            WidgetInfo { current_text_value: square, ..info }
        });
        let Some(hovered) = hovered else { return };
        if self.input.carried.is_some() {
            response.ctx.set_cursor_icon(CursorIcon::Grabbing);
        } else if !scene.is_editing && handling.lifts_knight && scene.current() == Some(hovered) {
            // There is no tooltip, which would cover the piece after every move.
            response.ctx.set_cursor_icon(CursorIcon::Grab);
        } else {
            let icon =
                if scene.is_editing { CursorIcon::Crosshair } else { CursorIcon::PointingHand };
            let response = response.on_hover_cursor(icon);
            let mut tip = Tooltip::for_enabled(&response).at_pointer().gap(12.0);
            if let Some((top, pointer)) = tip_top.zip(response.hover_pos()) {
                // It is low enough to fit among the column letters, clear of the buttons below.
                let frame = Frame::popup(&response.ctx.global_style()).inner_margin(vec2(6.0, 2.0));
                let popup = tip.popup.at_position(pos2(pointer.x, top)).gap(0.0).frame(frame);
                tip.popup = popup.align(RectAlign::BOTTOM).align_alternatives(&[]);
            }
            tip.show(|ui| ui.add(Label::new(describe(scene, hovered)).extend()));
        }
    }
}

/// Whether a tip on the board could cover a number.
fn has_writing(scene: &Scene, layout: &Layout) -> bool {
    let has_steps = scene.shown > 0 && scene.numerals(layout).is_some();
    has_steps || scene.figures.is_some() || scene.filling.is_some() || !scene.notes.is_empty()
}

/// The labels grow with the board, and in Present far enough for a room to read them.
fn label_size(space: Rect, state: &State) -> f32 {
    let side = space.size().min_elem();
    let size = if state.is_presenting() {
        (side / 24.0).clamp(15.0, 40.0)
    } else {
        (side / 52.0).clamp(12.0, 18.0)
    };
    size.floor()
}

/// The whole board, in what its labels leave of the space.
fn fit(scene: &Scene, space: Rect, label_size: f32, pixels_per_point: f32) -> Layout {
    let room = label_room(scene, label_size) + Vec2::splat(MARGIN);
    let min = space.min + vec2(room.x, 2.0);
    let max = (space.max - vec2(room.x.min(34.0), room.y)).max(min + Vec2::splat(1.0));
    let layout = Layout::fit(scene.board.size(), Rect::from_min_max(min, max), pixels_per_point);
    Layout { label_size: Some(label_size), ..layout }
}
