//! Which part of the board is in view.

use egui::{Pos2, Vec2};

use crate::board::Square;
use crate::draw::Layout;

/// Points from square to square: in a close-up, and at most.
const CLOSE_PITCH: f64 = 64.0;
const LARGEST_PITCH: f64 = 200.0;

/// With squares of fewer points than this, the flashes cannot be seen.
const HUGE_BELOW: f64 = 2.0;

/// The part of the view's half width that the knight may stray before the camera follows.
const SLACK: f64 = 0.55;

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    /// The whole board; but on a huge one, a close-up of a knight that is slow enough to watch.
    #[default]
    Automatic,
    Whole,
    Free {
        follows: bool,
    },
}

#[derive(Default)]
pub struct Camera {
    mode: Mode,
    /// Squares down and across to the middle of the view.
    centre: (f64, f64),
    pitch: f64,
    /// The pitch at which the whole board fits.
    whole_pitch: f64,
}

/// What the camera may follow.
#[derive(Clone, Copy)]
pub struct Target {
    pub square: Square,
    pub is_watchable: bool,
}

impl Camera {
    /// Points from square to square, as of the last frame.
    pub fn pitch(&self) -> f64 {
        self.pitch
    }

    pub fn is_zoomed(&self) -> bool {
        self.pitch > self.whole_pitch
    }

    pub fn is_following(&self) -> bool {
        self.is_zoomed() && self.mode != Mode::Free { follows: false }
    }

    pub fn show_whole(&mut self) {
        self.mode = Mode::Whole;
    }

    pub fn set_following(&mut self, follows: bool) {
        self.mode = Mode::Free { follows };
        if follows && (self.pitch < 4.0 * HUGE_BELOW || !self.is_zoomed()) {
            self.pitch = CLOSE_PITCH;
        }
    }

    /// A new run is watched from where the user has put the camera, if they have.
    pub fn begin_run(&mut self) {
        let is_placed =
            matches!(self.mode, Mode::Free { .. }) && self.is_zoomed() && self.pitch >= HUGE_BELOW;
        self.mode = if is_placed { Mode::Free { follows: true } } else { Mode::Automatic };
    }

    /// Shows a square close up.
    pub fn go_to(&mut self, square: Square) {
        self.look_at(middle(square));
        self.pitch = self.pitch.max(CLOSE_PITCH);
    }

    pub fn look_at(&mut self, centre: (f64, f64)) {
        self.mode = Mode::Free { follows: false };
        self.centre = centre;
    }

    pub fn pan(&mut self, by: Vec2) {
        let (down, across) = (f64::from(by.y) / self.pitch, f64::from(by.x) / self.pitch);
        self.look_at((self.centre.0 - down, self.centre.1 - across));
    }

    /// Keeps what is under the pointer in its place.
    pub fn zoom(&mut self, factor: f32, pointer: Pos2, layout: &Layout) {
        let pitch = (self.pitch * f64::from(factor)).min(LARGEST_PITCH).max(self.whole_pitch);
        let (fixed, kept) = (layout.board_from_screen(pointer), self.pitch / pitch);
        let towards = |fixed: f64, centre: f64| fixed + (centre - fixed) * kept;
        self.look_at((towards(fixed.0, self.centre.0), towards(fixed.1, self.centre.1)));
        self.pitch = pitch;
    }

    /// Moves for this frame. Returns the layout, and whether the camera is still on its way.
    pub fn frame(
        &mut self,
        whole: Layout,
        followed: Option<Target>,
        seconds: f64,
    ) -> (Layout, bool) {
        let was_zoomed = self.is_zoomed();
        self.whole_pitch = whole.pitch;
        let wants_close_up =
            whole.pitch < HUGE_BELOW && followed.is_some_and(|followed| followed.is_watchable);
        self.pitch = match self.mode {
            Mode::Automatic if wants_close_up => CLOSE_PITCH,
            Mode::Free { .. } if was_zoomed => self.pitch.max(whole.pitch),
            _ => whole.pitch,
        };
        if !self.is_zoomed() {
            self.centre = whole.board_from_screen(whole.area.center());
            return (whole, false);
        }

        let target =
            followed.filter(|_| self.is_following()).map(|followed| middle(followed.square));
        let mut is_moving = false;
        let mut track = |centre: f64, target: Option<f64>, points: f32, squares: u32| {
            let (half, squares) = (f64::from(points) / 2.0 / self.pitch, f64::from(squares));
            let on_board = |at: f64| {
                if 2.0 * half >= squares { squares / 2.0 } else { at.clamp(half, squares - half) }
            };
            let goal = match target {
                Some(target) if (target - centre).abs() > half => return on_board(target),
                Some(target) => {
                    on_board(centre.clamp(target - SLACK * half, target + SLACK * half))
                }
                // This is looser, so that zooming keeps its fixed point near an edge too.
                None => return centre.clamp(0.0, squares),
            };
            let has_arrived = (goal - centre).abs() * self.pitch < 0.5;
            is_moving |= !has_arrived;
            if has_arrived {
                goal
            } else {
                on_board(centre + (goal - centre) * (8.0 * seconds).min(1.0))
            }
        };
        self.centre = (
            track(self.centre.0, target.map(|at| at.0), whole.area.height(), whole.size.rows),
            track(self.centre.1, target.map(|at| at.1), whole.area.width(), whole.size.cols),
        );
        let eye = whole.area.center();
        let origin = [
            f64::from(eye.x) - self.centre.1 * self.pitch,
            f64::from(eye.y) - self.centre.0 * self.pitch,
        ];
        (Layout { origin, pitch: self.pitch, ..whole }, is_moving)
    }
}

fn middle(square: Square) -> (f64, f64) {
    (f64::from(square.row) + 0.5, f64::from(square.col) + 0.5)
}
