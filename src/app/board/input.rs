//! Turns pointer and keys on the board into gestures and camera moves.

use egui::{CursorIcon, FocusDirection, Key, PointerButton, Pos2, Response, Ui, Vec2};

use super::camera::Camera;
use crate::app::keys;
use crate::board::{Leap, Square};
use crate::draw::{Layout, Scene};
use crate::state::{BoardCommand, Command, PaintStroke, State};

/// Points of scrolling that double the scale.
const SCROLL_TO_DOUBLE: f32 = 140.0;

const ARROWS: [Key; 4] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];

/// What a view wants of the board, beyond showing its scene.
#[derive(Clone, Copy)]
pub struct Handling {
    /// Whether the knight is on its way, and slow enough for the camera to follow.
    pub is_watchable: bool,
    /// Whether the knight can be dragged to its next square.
    pub lifts_knight: bool,
    /// Whether the user writes numbers on the board. It then takes more gestures, and the arrow keys
    /// at any time.
    pub is_filled_in: bool,
}

impl Handling {
    /// The knight is only watched, and cannot be dragged.
    pub fn watching(is_watchable: bool) -> Self {
        Self { is_watchable, lifts_knight: false, is_filled_in: false }
    }
}

/// What the user did to the board in a frame.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// The square was clicked, or Enter was pressed with the cursor on it.
    Pick(Square),
    /// The square was picked with Shift held, or with the other button.
    PickOther(Square),
    /// The pointer was dragged from one square to another.
    Join([Square; 2]),
    /// The knight was dragged here.
    Drop(Square),
    /// The pointer was dragged while editing.
    Drag(PaintStroke),
}

impl Gesture {
    /// What it means to the board, with the tool in hand or with none.
    pub fn command(self, state: &State) -> Option<Command> {
        let command = match (self, state.tool()) {
            (Self::Pick(square), None) => BoardCommand::Pick(square),
            (Self::Pick(square), Some(tool)) => {
                BoardCommand::Paint(tool, PaintStroke { from: square, to: square, begins: true })
            }
            (Self::Drag(stroke), Some(tool)) => BoardCommand::Paint(tool, stroke),
            _ => return None,
        };
        Some(command.into())
    }
}

#[derive(Default)]
pub struct Input {
    /// The square that the arrow keys are on, while the board has the focus.
    pub cursor: Option<Square>,
    /// Whether the cursor has moved since it last picked a square.
    is_steering: bool,
    /// Where the knight is held.
    pub carried: Option<Pos2>,
    /// The square that a drag was last on.
    dragged: Option<Square>,
    /// The square that a line is being dragged from, and where it has got to.
    pub joining: Option<(Square, Pos2)>,
}

impl Input {
    /// The cursor, while the camera should keep it in view rather than the knight.
    pub fn steered(&self) -> Option<Square> {
        if self.is_steering { self.cursor } else { None }
    }

    pub fn steer_to(&mut self, square: Square) {
        self.bring_cursor_to(square);
        self.is_steering = true;
    }

    pub fn read(
        &mut self,
        ui: &Ui,
        response: &Response,
        scene: &Scene,
        layout: &Layout,
        handling: Handling,
    ) -> Option<Gesture> {
        if handling.is_filled_in {
            return self.read_filling(ui, response, scene, layout);
        }
        let knight = if handling.lifts_knight { scene.current() } else { None };
        let by_pointer = if scene.is_editing {
            self.follow_drag(ui, response, layout)
        } else if let Some(square) = self.carry(ui, response, knight, layout) {
            Some(Gesture::Drop(square))
        } else if response.clicked_by(PointerButton::Primary) {
            square_under_pointer(response, layout).map(Gesture::Pick)
        } else {
            None
        };
        let by_key = self.steer_cursor(ui, response, scene, layout).map(Gesture::Pick);
        by_key.or(by_pointer)
    }

    fn read_filling(
        &mut self,
        ui: &Ui,
        response: &Response,
        scene: &Scene,
        layout: &Layout,
    ) -> Option<Gesture> {
        if keys::focused(ui).is_none() && is_arrow_pressed(ui) {
            response.request_focus();
            // The same key would else take the focus on at once.
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            self.cursor = scene.filling.as_ref().and_then(|filling| filling.selected);
        }
        let entered = self.steer_cursor(ui, response, scene, layout);
        if let Some([from, to]) = self.join(ui, response, layout) {
            self.bring_cursor_to(to);
            return Some(if from == to { Gesture::Pick(to) } else { Gesture::Join([from, to]) });
        }

        let is_clicked =
            response.clicked_by(PointerButton::Primary) || response.secondary_clicked();
        let clicked = if is_clicked { square_under_pointer(response, layout) } else { None };
        if let Some(square) = clicked {
            self.bring_cursor_to(square);
        }
        let picked = entered.or(clicked)?;
        let is_shifted = ui.input(|input| input.modifiers.shift)
            || keys::struck(ui, Key::Enter).is_some_and(|held| held.shift);
        if is_shifted || response.secondary_clicked() {
            Some(Gesture::PickOther(picked))
        } else {
            Some(Gesture::Pick(picked))
        }
    }

    /// The keyboard's cursor follows the pointer, but only while it shows.
    fn bring_cursor_to(&mut self, square: Square) {
        if self.cursor.is_some() {
            self.cursor = Some(square);
        }
    }

    /// Returns the two squares of a drag as it ends on the board.
    fn join(&mut self, ui: &Ui, response: &Response, layout: &Layout) -> Option<[Square; 2]> {
        let (begun_on, last_point) = self.joining.take().unzip();
        let from = start_of_drag(ui, response, layout).or(begun_on)?;
        let point = response.interact_pointer_pos().or(last_point)?;
        if response.dragged() {
            self.joining = Some((from, point));
        }
        let to = end_of_drag(response, point, layout)?;
        Some([from, to])
    }

    /// Returns the square on which the knight is let go. Off the board, it goes back.
    fn carry(
        &mut self,
        ui: &Ui,
        response: &Response,
        knight: Option<Square>,
        layout: &Layout,
    ) -> Option<Square> {
        let last_point = self.carried.take();
        let is_lifted = knight.is_some() && start_of_drag(ui, response, layout) == knight;
        if !is_lifted && last_point.is_none() {
            return None;
        }
        let point = response.interact_pointer_pos().or(last_point)?;
        if response.dragged() {
            self.carried = Some(point);
        }
        end_of_drag(response, point, layout)
    }

    /// Returns the stroke since the last frame, while the pointer is down with a tool in hand.
    fn follow_drag(&mut self, ui: &Ui, response: &Response, layout: &Layout) -> Option<Gesture> {
        let pointer = ui.input(|input| input.pointer.clone());
        let last_square = self.dragged.take();
        if !pointer.primary_down() && !pointer.primary_pressed() {
            return None;
        }
        let to = layout.square_near(response.rect.clamp(response.interact_pointer_pos()?));
        self.dragged = Some(to);

        let stroke = match last_square {
            Some(from) if !pointer.primary_pressed() => PaintStroke { from, to, begins: false },
            _ => {
                let from = pointer.press_origin().map_or(to, |origin| layout.square_near(origin));
                PaintStroke { from, to, begins: true }
            }
        };
        let has_rested = !stroke.begins && stroke.from == to;
        if has_rested { None } else { Some(Gesture::Drag(stroke)) }
    }

    /// Moves the cursor with the arrow keys, and returns its square on Enter.
    fn steer_cursor(
        &mut self,
        ui: &Ui,
        response: &Response,
        scene: &Scene,
        layout: &Layout,
    ) -> Option<Square> {
        if !response.has_focus() {
            self.cursor = None;
            self.is_steering = false;
            return None;
        }
        keys::keep_arrows(ui, response);

        let is_in_view = |square: &Square| layout.area.contains(layout.centre(*square));
        let first_in_view = layout.square_near(layout.covered().min + Vec2::splat(0.5));
        let cursor = self.cursor.or(scene.current().filter(is_in_view)).unwrap_or(first_in_view);
        let presses = |key| ui.input(|input| input.num_presses(key)) as i32;
        let leap = Leap {
            down: presses(Key::ArrowDown) - presses(Key::ArrowUp),
            right: presses(Key::ArrowRight) - presses(Key::ArrowLeft),
        };
        let next = cursor.after(leap);
        if next != cursor && layout.size.contains(next) {
            self.cursor = Some(next);
            self.is_steering = true;
        } else {
            self.cursor = Some(cursor);
        }
        if presses(Key::Enter) == 0 {
            return None;
        }
        self.is_steering = false;
        self.cursor
    }
}

fn is_arrow_pressed(ui: &Ui) -> bool {
    ARROWS.into_iter().any(|key| keys::pressed(ui, key))
}

fn square_under_pointer(response: &Response, layout: &Layout) -> Option<Square> {
    response.interact_pointer_pos().map(|point| layout.square_near(point))
}

/// The square on which a drag has begun in this frame.
fn start_of_drag(ui: &Ui, response: &Response, layout: &Layout) -> Option<Square> {
    if !response.drag_started_by(PointerButton::Primary) {
        return None;
    }
    ui.input(|input| input.pointer.press_origin()).map(|point| layout.square_near(point))
}

/// The square on which a drag has ended in this frame, unless `point` is off the board.
fn end_of_drag(response: &Response, point: Pos2, layout: &Layout) -> Option<Square> {
    let ends_on_board = response.drag_stopped() && response.rect.contains(point);
    ends_on_board.then(|| layout.square_near(point))
}

/// Returns whether the camera moved. With `keeps_drag`, the primary button does not pan.
pub fn move_camera(
    ui: &Ui,
    response: &Response,
    camera: &mut Camera,
    layout: &Layout,
    keeps_drag: bool,
) -> bool {
    let wheel = ui.input(|input| {
        input.zoom_delta() * (input.smooth_scroll_delta().y / SCROLL_TO_DOUBLE).exp2()
    });
    let is_panning =
        response.dragged() && !(keeps_drag && response.dragged_by(PointerButton::Primary));
    let is_steering = response.has_focus() && is_arrow_pressed(ui);

    if wheel != 1.0
        && ui.rect_contains_pointer(layout.area)
        && let Some(pointer) = ui.ctx().pointer_hover_pos()
    {
        camera.zoom(wheel, pointer, layout);
    } else if is_panning && camera.is_zoomed() {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        camera.pan(response.drag_delta());
    } else if keys::pressed(ui, Key::F) {
        camera.show_whole();
    } else if keys::pressed(ui, Key::PageUp) {
        camera.zoom(2.0, layout.area.center(), layout);
    } else if keys::pressed(ui, Key::PageDown) {
        camera.zoom(0.5, layout.area.center(), layout);
    } else if is_steering && camera.is_zoomed() {
        camera.set_following(true);
    } else {
        return false;
    }
    true
}
