//! Which part of the board is in view.

use egui::{Pos2, Vec2};

use crate::board::Square;
use crate::draw::Layout;

/// Points from square to square: in a close-up, and at most.
const CLOSE_PITCH: f64 = 64.0;
const LARGEST_PITCH: f64 = 200.0;

/// With squares of fewer points than this, the flashes cannot be seen.
const HUGE_BELOW: f64 = 2.0;

/// With squares of fewer points than this, following the knight first goes to a close-up.
const SMALLEST_FOLLOWED_PITCH: f64 = 8.0;

/// How fast the camera closes in on the knight, as the part of the way that it goes in a second.
const EASING_RATE: f64 = 8.0;

/// The part of the view's half width that the knight may stray before the camera follows.
const SLACK: f64 = 0.55;

#[derive(Clone, Copy, Default, PartialEq)]
enum CameraMode {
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
    mode: CameraMode,
    /// The middle of the view, in squares down and across from the top left corner.
    centre: (f64, f64),
    pitch: f64,
    /// The pitch at which the whole board fits.
    whole_pitch: f64,
}

/// The square that the camera may follow, and whether it moves slowly enough to be watched.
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
        self.is_zoomed() && self.mode != CameraMode::Free { follows: false }
    }

    pub fn show_whole(&mut self) {
        self.mode = CameraMode::Whole;
    }

    pub fn set_following(&mut self, follows: bool) {
        self.mode = CameraMode::Free { follows };
        if follows && (self.pitch < SMALLEST_FOLLOWED_PITCH || !self.is_zoomed()) {
            self.pitch = CLOSE_PITCH;
        }
    }

    /// A new run is watched from where the user has put the camera, if they have.
    pub fn begin_run(&mut self) {
        let is_placed = matches!(self.mode, CameraMode::Free { .. })
            && self.is_zoomed()
            && self.pitch >= HUGE_BELOW;
        self.mode =
            if is_placed { CameraMode::Free { follows: true } } else { CameraMode::Automatic };
    }

    /// Shows a square close up.
    pub fn go_to(&mut self, square: Square) {
        self.look_at(middle(square));
        self.pitch = self.pitch.max(CLOSE_PITCH);
    }

    pub fn look_at(&mut self, centre: (f64, f64)) {
        self.mode = CameraMode::Free { follows: false };
        self.centre = centre;
    }

    pub fn pan(&mut self, by: Vec2) {
        let down = f64::from(by.y) / self.pitch;
        let across = f64::from(by.x) / self.pitch;
        self.look_at((self.centre.0 - down, self.centre.1 - across));
    }

    /// Keeps what is under the pointer in its place.
    pub fn zoom(&mut self, factor: f32, pointer: Pos2, layout: &Layout) {
        let pitch = (self.pitch * f64::from(factor)).min(LARGEST_PITCH).max(self.whole_pitch);
        let fixed = layout.board_from_screen(pointer);
        let kept = self.pitch / pitch;
        let towards = |fixed: f64, centre: f64| fixed + (centre - fixed) * kept;
        self.look_at((towards(fixed.0, self.centre.0), towards(fixed.1, self.centre.1)));
        self.pitch = pitch;
    }

    /// Moves for this frame. `whole` is the layout in which all of the board fits. Returns the
    /// camera's own layout, and whether the camera is still on its way.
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
            CameraMode::Automatic if wants_close_up => CLOSE_PITCH,
            CameraMode::Free { .. } if was_zoomed => self.pitch.max(whole.pitch),
            _ => whole.pitch,
        };
        if !self.is_zoomed() {
            self.centre = whole.board_from_screen(whole.area.center());
            return (whole, false);
        }

        let vertical = Track::new(whole.area.height(), whole.size.rows, self.pitch);
        let horizontal = Track::new(whole.area.width(), whole.size.cols, self.pitch);
        let mut is_moving = false;
        if self.is_following()
            && let Some(followed) = followed
        {
            let target = middle(followed.square);
            let (down, is_moving_down) = vertical.follow(self.centre.0, target.0, seconds);
            let (across, is_moving_across) = horizontal.follow(self.centre.1, target.1, seconds);
            self.centre = (down, across);
            is_moving = is_moving_down || is_moving_across;
        } else {
            // The view may overhang the board, so that zooming keeps its fixed point near an edge.
            self.centre.0 = self.centre.0.clamp(0.0, vertical.squares);
            self.centre.1 = self.centre.1.clamp(0.0, horizontal.squares);
        }

        let eye = whole.area.center();
        let origin = [
            f64::from(eye.x) - self.centre.1 * self.pitch,
            f64::from(eye.y) - self.centre.0 * self.pitch,
        ];
        (Layout { origin, pitch: self.pitch, ..whole }, is_moving)
    }
}

/// One of the two directions in which the camera moves. Its lengths are in squares.
struct Track {
    half_view: f64,
    squares: f64,
    pitch: f64,
}

impl Track {
    fn new(view_points: f32, squares: u32, pitch: f64) -> Self {
        Self { half_view: f64::from(view_points) / 2.0 / pitch, squares: squares.into(), pitch }
    }

    /// Returns where the view's `centre` is after `seconds`, and whether it has further to go.
    fn follow(&self, centre: f64, target: f64, seconds: f64) -> (f64, bool) {
        let is_out_of_view = (target - centre).abs() > self.half_view;
        if is_out_of_view {
            return (self.on_board(target), false);
        }
        let slack = SLACK * self.half_view;
        let goal = self.on_board(centre.clamp(target - slack, target + slack));
        let points_left = (goal - centre).abs() * self.pitch;
        if points_left < 0.5 {
            return (goal, false);
        }
        (self.on_board(centre + (goal - centre) * (EASING_RATE * seconds).min(1.0)), true)
    }

    /// The nearest centre at which the view shows as much of the board as it can.
    fn on_board(&self, centre: f64) -> f64 {
        if 2.0 * self.half_view >= self.squares {
            self.squares / 2.0
        } else {
            centre.clamp(self.half_view, self.squares - self.half_view)
        }
    }
}

fn middle(square: Square) -> (f64, f64) {
    (f64::from(square.row) + 0.5, f64::from(square.col) + 0.5)
}
