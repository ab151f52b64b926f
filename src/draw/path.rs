//! The line that the knight leaves. It stops short of each number. It fades with age, and on
//! tiles it stays faded when the tour is finished. The moves of the square that is pointed at are
//! lifted. Where the numbers leave the line no room, only those and the last few moves are drawn.
//!
//! In this file a move is known by the step that it ends with.

use emath::{Pos2, Rect, Vec2, remap_clamp};

use super::{Layout, Numerals, Palette, Rgb, Scene, Shape, Stroke, Style, knight};
use crate::board::Square;
use crate::tour::{Strands, Tour};

/// The age in moves at which the line has faded as far as it will.
const FADING_MOVES: f32 = 10.0;

/// The opacity of a move that has finished fading.
const FADED: f32 = 0.5;

/// The part of a won game's line that gleams at once.
const GLEAM: f32 = 0.25;

/// How many of the latest moves are drawn among crowded numbers.
const MOVES_WHEN_CROWDED: u64 = 5;

/// On squares of fewer points, the line is too thin for its corners to need rounding off.
const SMALLEST_PITCH_WITH_JOINTS: f64 = 18.0;

/// The width of a poster's line, as a part of the poster's longer side. A poster is seen whole, so
/// its line must not fade away as its squares get more.
const POSTER_LINE: f32 = 1.0 / 330.0;

/// Bounds the number of shapes in the closing move, however long it is on the screen.
const MOST_DASHES: f32 = 400.0;

/// One end of a move.
#[derive(Clone, Copy)]
struct MoveEnd {
    at: Pos2,
    /// How far the line keeps from the point, across and down.
    room: Vec2,
}

/// Where the line ends while the piece hops: on the ground under the piece.
#[derive(Clone, Copy)]
enum LineTip {
    /// The piece is between the previous square and the newest, so the newest move is cut short.
    BeforeNewest(MoveEnd),
    /// The piece is on its way to the next square, so the line goes on beyond the newest.
    BeyondNewest(MoveEnd),
}

struct PathPainter<'a> {
    scene: &'a Scene,
    layout: &'a Layout,
    walk: &'a Tour,
    /// The square of the newest step.
    current: Square,
    numerals: Option<Numerals>,
    width: f32,
    is_finished: bool,
    is_crowded: bool,
    has_tiles: bool,
    /// The step of the square that is pointed at.
    pointed: Option<u64>,
    strands: Option<Strands>,
}

/// Draws the line. `steps` has each square in view with its step, or 0.
pub fn draw(
    shapes: &mut Vec<Shape>,
    steps: &[(Square, u64)],
    scene: &Scene,
    layout: &Layout,
    numerals: Option<Numerals>,
    pointed: Option<Square>,
) {
    let Some(painter) = PathPainter::new(scene, layout, numerals, pointed) else { return };
    if scene.look.layers.path {
        painter.draw_moves(shapes, steps);
        // The lifted moves come last, so that they lie on top.
        painter.draw_lifted_moves(shapes);
    }
    if scene.look.layers.closing_move {
        painter.draw_closing_move(shapes);
    }
}

impl<'a> PathPainter<'a> {
    /// Returns `None` if no step is on the board.
    fn new(
        scene: &'a Scene,
        layout: &'a Layout,
        numerals: Option<Numerals>,
        pointed: Option<Square>,
    ) -> Option<Self> {
        let walk = scene.walk.as_ref()?;
        let current = scene.current()?;
        let pitch = layout.pitch as f32;
        let width = match scene.look.style {
            Style::Line if scene.look.is_poster => {
                let size = scene.board.size();
                let longest_side = size.rows.max(size.cols) as f32;
                pitch * (longest_side * POSTER_LINE).clamp(0.05, 0.22)
            }
            Style::Line => (pitch * 0.05).max((pitch * 0.2).min(1.8)),
            Style::Print => (pitch * 0.026).max((pitch * 0.17).min(1.1)),
            Style::Classic | Style::Gradient => {
                let thinnest = if numerals.is_some() { 1.6 } else { 1.1 };
                (pitch * 0.034).max(thinnest)
            }
        };
        Some(Self {
            scene,
            layout,
            walk,
            current,
            numerals,
            width: width * scene.look.line_weight.factor(),
            is_finished: scene.is_finished(),
            is_crowded: scene.is_crowded(layout),
            has_tiles: matches!(scene.look.style, Style::Classic | Style::Gradient),
            pointed: pointed.and_then(|square| scene.step_at(square)),
            strands: scene.strands(),
        })
    }

    /// Draws the moves that are not lifted. It goes by the squares in view rather than along the
    /// walk, so that the work does not grow with the board.
    fn draw_moves(&self, shapes: &mut Vec<Shape>, steps: &[(Square, u64)]) {
        let scene = self.scene;
        let tip = self.tip();
        let arrival = |step: u64| match tip {
            Some(LineTip::BeforeNewest(tip)) if step == scene.shown => Some(tip),
            _ => self.end_at_step(step),
        };
        let pitch = self.layout.pitch as f32;
        // A square that only touches the view is not among `steps`, and so counts as out of it.
        let in_view = self.layout.area.expand(pitch / 2.0 - 0.01);
        // No move leads into this area from out of view.
        let well_inside = self.layout.area.shrink(pitch * scene.board.leaper().long as f32);

        for &(square, step) in steps {
            if !scene.is_shown(step) || !scene.board.contains(square) {
                continue;
            }
            if self.is_left_out(step) && self.is_left_out(step + 1) {
                continue;
            }
            let here = self.end_at(square, step);
            if step < scene.shown
                && !self.is_lifted(step + 1)
                && let Some(next) = arrival(step + 1)
            {
                self.draw_move(shapes, here, next, step + 1);
            }
            // A move from out of view has no visible square to be drawn from.
            if !well_inside.contains(here.at)
                && !self.is_lifted(step)
                && let Some(previous) = self.end_at_step(step - 1)
                && !in_view.contains(previous.at)
                && let Some(end) = arrival(step)
            {
                self.draw_move(shapes, previous, end, step);
            }
            self.draw_joint(shapes, here.at, step);
        }
        if let Some(LineTip::BeyondNewest(tip)) = tip {
            self.draw_move(shapes, self.newest_end(), tip, scene.shown);
        }
    }

    fn draw_lifted_moves(&self, shapes: &mut Vec<Shape>) {
        let Some(pointed) = self.pointed else { return };
        for step in [pointed, pointed + 1] {
            if self.is_lifted(step)
                && let Some(from) = self.end_at_step(step - 1)
                && let Some(to) = self.end_at_step(step)
            {
                self.draw_move(shapes, from, to, step);
            }
        }
    }

    /// Draws the move that ends with `step`.
    fn draw_move(&self, shapes: &mut Vec<Shape>, from: MoveEnd, to: MoveEnd, step: u64) {
        if self.is_left_out(step) {
            return;
        }
        let Some(ends) = line_between(from, to) else { return };
        let scene = self.scene;
        let palette = scene.look.palette;
        let opacity = self.opacity(step);
        let is_all_red = self.is_finished && scene.shown == scene.board.square_count();
        let is_on_pale = self.has_tiles && palette.backdrop.is_light() && !is_all_red;
        let paint = if scene.look.style == Style::Line {
            self.line_style_colour(step).into()
        } else if is_on_pale {
            // Over its dark edge a faint line would turn grey, so there only the edge fades.
            palette.path.into()
        } else {
            palette.path.at(opacity)
        };
        let mut stroke = Stroke::new(self.width, paint);
        if let Some(progress) = scene.celebration {
            stroke = with_gleam(stroke, scene.part_of_tour(step), progress);
        }
        let is_lifted = self.is_lifted(step);
        if is_lifted {
            stroke.width *= 1.5;
        }
        // An edge sets the line off from pale squares, and a lifted move from the others.
        if is_on_pale || is_lifted {
            let edge_opacity = if is_on_pale { 0.8 * opacity } else { 0.4 };
            let edge = Stroke::new(stroke.width * 2.0, Palette::SHADOW.at(edge_opacity));
            shapes.push(Shape::line(ends, edge));
        }
        shapes.push(Shape::line(ends, stroke));
    }

    /// Rounds off the corner between two moves, where no number stands.
    fn draw_joint(&self, shapes: &mut Vec<Shape>, centre: Pos2, step: u64) {
        if self.numerals.is_none() && self.layout.pitch >= SMALLEST_PITCH_WITH_JOINTS {
            let colour = if self.scene.look.style == Style::Line {
                self.line_style_colour(step)
            } else {
                self.scene.look.palette.path
            };
            // A bead marks each square. On a poster the beads would clot the line.
            let radius_in_widths = if self.scene.look.is_poster { 0.5 } else { 1.35 };
            shapes.push(Shape::disc(centre, radius_in_widths * self.width, colour));
        }
    }

    /// Draws the move from the last square back to the first, if a finished walk has one.
    fn draw_closing_move(&self, shapes: &mut Vec<Shape>) {
        let scene = self.scene;
        if !self.is_finished || !self.walk.closes(scene.board.leaper()) {
            return;
        }
        let Some(first) = self.end_at_step(1) else { return };
        let last = self.newest_end();
        if scene.look.is_poster || (scene.symmetry.is_some() && !self.has_tiles) {
            // A dashed move would spoil the poster or the symmetry.
            self.draw_move(shapes, last, first, scene.shown + 1);
        } else if let Some(ends) = line_between(last, first) {
            self.draw_dashes(shapes, ends);
        }
    }

    fn draw_dashes(&self, shapes: &mut Vec<Shape>, [from, to]: [Pos2; 2]) {
        if !self.layout.area.intersects(Rect::from_two_pos(from, to)) {
            return;
        }
        let colour = if self.has_tiles { Palette::GOLD } else { self.scene.look.palette.text };
        let stroke = Stroke::new(1.2 * self.width, colour);
        let period = 5.5 * self.width;
        let count = (from.distance(to) / period).round().clamp(1.0, MOST_DASHES);
        // These lengths are in periods. No gap follows the last dash.
        let dash_length = 0.6;
        let gap_length = 0.4;
        let point_at = |periods: f32| from.lerp(to, periods / (count - gap_length));
        for dash in (0..count as u16).map(f32::from) {
            shapes.push(Shape::line([point_at(dash), point_at(dash + dash_length)], stroke));
        }
    }

    /// Whether a move gives way to crowded numbers.
    fn is_left_out(&self, step: u64) -> bool {
        let is_old = step + MOVES_WHEN_CROWDED <= self.scene.shown;
        self.is_crowded && self.has_tiles && is_old && !self.is_pointed_at(step)
    }

    /// Whether a move leads to or from the square that is pointed at.
    fn is_pointed_at(&self, step: u64) -> bool {
        self.pointed.is_some_and(|pointed| step == pointed || step == pointed + 1)
    }

    /// Whether a move is drawn wider than the others, and on top of them.
    fn is_lifted(&self, step: u64) -> bool {
        self.has_tiles && self.is_finished && self.is_pointed_at(step)
    }

    fn opacity(&self, step: u64) -> f32 {
        // Among close-set numbers, a line in their own colour would make them hard to read.
        let is_crowded_print = self.is_crowded && self.scene.look.style == Style::Print;
        if self.is_finished && !self.has_tiles {
            if is_crowded_print { 0.45 } else { 1.0 }
        } else if self.is_pointed_at(step) {
            1.0
        } else if self.is_finished {
            FADED
        } else {
            let age = self.scene.shown.saturating_sub(step) as f32;
            let faintest = if is_crowded_print { 0.25 } else { FADED };
            remap_clamp(age, 0.0..=FADING_MOVES, 1.0..=faintest)
        }
    }

    fn line_style_colour(&self, step: u64) -> Rgb {
        self.scene.look.palette.line(self.scene.part_of_tour(step), self.strands)
    }

    /// Returns `None` unless the piece is hopping.
    fn tip(&self) -> Option<LineTip> {
        let hop = knight::hop(self.scene)?;
        let at = knight::foot(self.scene, self.layout, self.current);
        let end = MoveEnd { at, room: Vec2::ZERO };
        if Some(hop.other) == self.walk.square_at(self.scene.shown - 1) {
            Some(LineTip::BeforeNewest(end))
        } else {
            Some(LineTip::BeyondNewest(end))
        }
    }

    fn newest_end(&self) -> MoveEnd {
        self.end_at(self.current, self.scene.shown)
    }

    /// Returns `None` if the walk has no such step.
    fn end_at_step(&self, step: u64) -> Option<MoveEnd> {
        Some(self.end_at(self.walk.square_at(step)?, step))
    }

    /// The end of a move on `square`, which keeps clear of the number of its `step`.
    fn end_at(&self, square: Square, step: u64) -> MoveEnd {
        let number_room = match self.numerals {
            Some(numerals) => numerals.extent(step) / 2.0 + Vec2::splat(self.width + 0.5),
            None => Vec2::ZERO,
        };
        // The newest number comes to the middle of its square only as the piece leaves.
        let part_needed = if step == self.scene.shown { knight::absence(self.scene) } else { 1.0 };
        MoveEnd { at: self.layout.centre(square), room: part_needed * number_room }
    }
}

/// Widens and gilds the stroke of a move as the gleam of a won game passes over it. The move lies
/// `part` of the way through the tour, and `progress` goes from 0 to 1 as the gleam runs along.
fn with_gleam(mut stroke: Stroke, part: f32, progress: f32) -> Stroke {
    // The front runs on past the end, until the tail has left the line too.
    let front = progress * (1.0 + GLEAM);
    let lengths_behind_front = (front - part) / GLEAM;
    let brightness = (1.0 - 2.0 * (lengths_behind_front - 0.5).abs()).max(0.0);
    let gold = (2.0 * brightness).min(1.0);
    stroke.width *= 1.0 + 1.6 * brightness;
    stroke.paint.colour = stroke.paint.colour.mix(Palette::GOLD, gold);
    stroke.paint.alpha = stroke.paint.alpha.max((255.0 * gold) as u8);
    stroke
}

/// Draws the moves that a proof is about: those that are forced, or all that lead out of a set.
pub fn draw_forced(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout) {
    let Some(proof) = &scene.proof else { return };
    let width = (layout.pitch as f32 * 0.03).max(1.0);
    let stroke = Stroke::new(width, scene.look.palette.mark);
    for squares in proof.moves() {
        if let Some(ends) = joining(squares, 0.14, layout) {
            shapes.push(Shape::line(ends, stroke));
        }
    }
}

/// The line between two squares. It stops short of their centres by `part` of the pitch.
pub fn joining(squares: [Square; 2], part: f32, layout: &Layout) -> Option<[Pos2; 2]> {
    joining_with(squares, [part; 2], layout)
}

/// Like [`joining`], with a part of its own for each end.
pub fn joining_with(squares: [Square; 2], parts: [f32; 2], layout: &Layout) -> Option<[Pos2; 2]> {
    let [from, to] = [0, 1].map(|end| MoveEnd {
        at: layout.centre(squares[end]),
        room: Vec2::splat(parts[end] * layout.pitch as f32),
    });
    line_between(from, to)
}

/// Returns `None` if the room around the two ends leaves nothing of the line.
fn line_between(from: MoveEnd, to: MoveEnd) -> Option<[Pos2; 2]> {
    let line = to.at - from.at;
    let part_within = |room: Vec2| (room.x / line.x.abs()).min(room.y / line.y.abs());
    let first = part_within(from.room);
    let last = 1.0 - part_within(to.room);
    if first < last { Some([from.at + first * line, from.at + last * line]) } else { None }
}
