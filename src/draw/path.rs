//! The line that the knight leaves. It stops short of each number. It fades with age, and on
//! tiles it stays faded when the tour is finished. The moves of the square that is pointed at are
//! lifted. Where the numbers leave the line no room, only those and the last few moves are drawn.

use emath::{Pos2, Rect, Vec2, remap_clamp};

use super::{Layout, Numerals, Palette, Scene, Shape, Stroke, Style, knight};
use crate::board::Square;
use crate::tour::Strands;

/// Moves after which the line has faded as far as it will.
const TRAIL: f32 = 10.0;

/// The strength that is left then.
const FADED: f32 = 0.5;

/// The part of a won game's line that gleams at once.
const GLEAM: f32 = 0.25;

/// Among crowded numbers, so many of the last moves are drawn.
const SHORT_TRAIL: u64 = 5;

/// One end of a move.
#[derive(Clone, Copy)]
struct Stop {
    at: Pos2,
    /// How far the line keeps from it, across and down.
    room: Vec2,
}

struct Pen<'a> {
    scene: &'a Scene,
    layout: &'a Layout,
    numerals: Option<Numerals>,
    width: f32,
    is_finished: bool,
    is_crowded: bool,
    has_tiles: bool,
    /// The step of the square that is pointed at.
    pointed: Option<u64>,
    strands: Option<Strands>,
}

pub fn draw(
    shapes: &mut Vec<Shape>,
    steps: &[(Square, u64)],
    scene: &Scene,
    layout: &Layout,
    numerals: Option<Numerals>,
    pointed: Option<Square>,
) {
    let (Some(walk), Some(current)) = (&scene.walk, scene.current()) else { return };
    let pen = Pen::new(scene, layout, numerals, pointed);
    let stop_at = |step| Some(pen.stop(walk.square_at(step)?, step));

    if scene.look.layers.path {
        let hop = knight::hop(scene);
        let tip = hop.map(|_| Stop { at: knight::foot(scene, layout, current), room: Vec2::ZERO });
        let is_back = hop.is_some_and(|hop| Some(hop.other) == walk.square_at(scene.shown - 1));
        let far = |step| tip.filter(|_| is_back && step == scene.shown).or_else(|| stop_at(step));

        let in_view = layout.area.expand(layout.pitch as f32 / 2.0);
        let well_inside =
            layout.area.shrink(layout.pitch as f32 * scene.board.leaper().long as f32);
        for &(square, step) in steps {
            if !scene.is_shown(step)
                || !scene.board.contains(square)
                || pen.leaves_out(step) && pen.leaves_out(step + 1)
            {
                continue;
            }
            let here = pen.stop(square, step);
            if step < scene.shown
                && !pen.is_lifted(step + 1)
                && let Some(next) = far(step + 1)
            {
                pen.line(shapes, here, next, step + 1);
            }
            // A move from out of view has no visible square to be drawn from.
            if !well_inside.contains(here.at)
                && !pen.is_lifted(step)
                && let Some((before, here)) =
                    stop_at(step - 1).filter(|it| !in_view.contains(it.at)).zip(far(step))
            {
                pen.line(shapes, before, here, step);
            }
            pen.joint(shapes, here.at, step);
        }
        if let Some(tip) = tip.filter(|_| !is_back) {
            pen.line(shapes, pen.stop(current, scene.shown), tip, scene.shown);
        }
        // The lifted moves come last, so that they lie on top.
        for step in pen.pointed.into_iter().flat_map(|pointed| [pointed, pointed + 1]) {
            if pen.is_lifted(step)
                && let (Some(from), Some(to)) = (stop_at(step - 1), stop_at(step))
            {
                pen.line(shapes, from, to, step);
            }
        }
    }
    if scene.look.layers.closing_move
        && pen.is_finished
        && walk.closes(scene.board.leaper())
        && let Some(first) = stop_at(1)
    {
        pen.closing_move(shapes, pen.stop(current, scene.shown), first);
    }
}

impl<'a> Pen<'a> {
    fn new(
        scene: &'a Scene,
        layout: &'a Layout,
        numerals: Option<Numerals>,
        pointed: Option<Square>,
    ) -> Self {
        let (pitch, is_finished) = (layout.pitch as f32, scene.is_finished());
        let width = match scene.look.style {
            Style::Line => (pitch * 0.05).max((pitch * 0.2).min(1.8)),
            Style::Print => (pitch * 0.026).max((pitch * 0.17).min(1.1)),
            _ if numerals.is_some() => (pitch * 0.034).max(1.6),
            _ => (pitch * 0.034).max(1.1),
        };
        Self {
            scene,
            layout,
            numerals,
            width,
            is_finished,
            is_crowded: scene.is_crowded(layout),
            has_tiles: matches!(scene.look.style, Style::Classic | Style::Gradient),
            pointed: pointed.and_then(|square| scene.step_at(square)),
            strands: scene.strands(),
        }
    }

    /// A move is known here by the `step` that it ends with.
    fn leaves_out(&self, step: u64) -> bool {
        let is_old = step + SHORT_TRAIL <= self.scene.shown;
        self.is_crowded && self.has_tiles && is_old && !self.is_pointed_at(step)
    }

    fn is_pointed_at(&self, step: u64) -> bool {
        self.pointed.is_some_and(|pointed| step == pointed || step == pointed + 1)
    }

    fn is_lifted(&self, step: u64) -> bool {
        self.has_tiles && self.is_finished && self.is_pointed_at(step)
    }

    fn strength(&self, step: u64) -> f32 {
        let age = self.scene.shown.saturating_sub(step) as f32;
        match self.scene.look.style {
            // Among close-set numbers, a line in their own colour would make them hard to read.
            Style::Print if self.is_finished && self.is_crowded => 0.45,
            Style::Line | Style::Print if self.is_finished => 1.0,
            _ if self.is_pointed_at(step) => 1.0,
            _ if self.is_finished => FADED,
            Style::Print if self.is_crowded => remap_clamp(age, 0.0..=TRAIL, 1.0..=0.25),
            _ => remap_clamp(age, 0.0..=TRAIL, 1.0..=FADED),
        }
    }

    fn stop(&self, square: Square, step: u64) -> Stop {
        let clear =
            |numerals: Numerals| numerals.extent(step) / 2.0 + Vec2::splat(self.width + 0.5);
        let centred = if step == self.scene.shown { knight::absence(self.scene) } else { 1.0 };
        let room = centred * self.numerals.map_or(Vec2::ZERO, clear);
        Stop { at: self.layout.centre(square), room }
    }

    /// The move that ends with `step`.
    fn line(&self, shapes: &mut Vec<Shape>, from: Stop, to: Stop, step: u64) {
        let Some(ends) = between(from, to).filter(|_| !self.leaves_out(step)) else { return };
        let (palette, strength) = (self.scene.look.palette, self.strength(step));
        let part = step as f32 / self.scene.board.square_count() as f32;
        let is_all_red = self.is_finished && self.scene.shown == self.scene.board.square_count();
        let is_on_pale = self.has_tiles && palette.backdrop.is_light() && !is_all_red;
        let paint = match self.scene.look.style {
            Style::Line => palette.line(part, self.strands).into(),
            // Over its dark edge a faint line would turn grey, so there only the edge fades.
            _ if is_on_pale => palette.path.into(),
            _ => palette.path.at(strength),
        };
        let mut stroke = Stroke::new(self.width, paint);
        if let Some(run) = self.scene.celebration {
            let gleam = (1.0 - 2.0 * ((run * (1.0 + GLEAM) - part) / GLEAM - 0.5).abs()).max(0.0);
            stroke.width *= 1.0 + 1.6 * gleam;
            let gold = (2.0 * gleam).min(1.0);
            stroke.paint.colour = stroke.paint.colour.mix(Palette::GOLD, gold);
            stroke.paint.alpha = stroke.paint.alpha.max((255.0 * gold) as u8);
        }
        // An edge sets the line off from pale squares, and a lifted move from the others.
        let is_lifted = self.is_lifted(step);
        if is_lifted {
            stroke.width *= 1.5;
        }
        if is_on_pale || is_lifted {
            let shade = Palette::SHADOW.at(if is_on_pale { 0.8 * strength } else { 0.4 });
            shapes.push(Shape::line(ends, Stroke::new(stroke.width * 2.0, shade)));
        }
        shapes.push(Shape::line(ends, stroke));
    }

    /// Rounds off the corner where no number stands.
    fn joint(&self, shapes: &mut Vec<Shape>, centre: Pos2, step: u64) {
        if self.numerals.is_none() && self.layout.pitch >= 18.0 {
            let palette = self.scene.look.palette;
            let colour = match self.scene.look.style {
                Style::Line => {
                    palette.line(step as f32 / self.scene.board.square_count() as f32, self.strands)
                }
                _ => palette.path,
            };
            shapes.push(Shape::disc(centre, 1.35 * self.width, colour));
        }
    }

    fn closing_move(&self, shapes: &mut Vec<Shape>, last: Stop, first: Stop) {
        // A dashed move would spoil the symmetry.
        if self.scene.symmetry.is_some()
            && matches!(self.scene.look.style, Style::Line | Style::Print)
        {
            return self.line(shapes, last, first, self.scene.shown + 1);
        }
        let Some([from, to]) = between(last, first) else { return };
        if !self.layout.area.intersects(Rect::from_two_pos(from, to)) {
            return;
        }
        let colour = match self.scene.look.style {
            Style::Classic | Style::Gradient => Palette::GOLD,
            Style::Line | Style::Print => self.scene.look.palette.text,
        };
        let dashes = (from.distance(to) / (5.5 * self.width)).round().clamp(1.0, 400.0);
        let along = |dash: f32| from.lerp(to, dash / (dashes - 0.4));
        let stroke = Stroke::new(1.2 * self.width, colour);
        for dash in (0..dashes as u16).map(f32::from) {
            shapes.push(Shape::line([along(dash), along(dash + 0.6)], stroke));
        }
    }
}

/// The moves that an argument is about: those that are forced, or all that lead out of a set.
pub fn draw_forced(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout) {
    let stroke = Stroke::new((layout.pitch as f32 * 0.03).max(1.0), scene.look.palette.mark);
    let moves = scene.proof.iter().flat_map(|proof| proof.moves());
    shapes.extend(moves.filter_map(|ends| Some(Shape::line(joining(ends, 0.14, layout)?, stroke))));
}

/// The line between two squares, short of their centres by a part of the pitch.
pub fn joining(squares: [Square; 2], part: f32, layout: &Layout) -> Option<[Pos2; 2]> {
    let room = Vec2::splat(part * layout.pitch as f32);
    let [from, to] = squares.map(|square| Stop { at: layout.centre(square), room });
    between(from, to)
}

/// Returns `None` if the room around the two leaves nothing of the line.
fn between(from: Stop, to: Stop) -> Option<[Pos2; 2]> {
    let line = to.at - from.at;
    let part = |room: Vec2| (room.x / line.x.abs()).min(room.y / line.y.abs());
    let (first, last) = (part(from.room), 1.0 - part(to.room));
    (first < last).then(|| [from.at + first * line, from.at + last * line])
}
