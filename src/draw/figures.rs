//! A number on each square, and a shade that tells its size.

use std::sync::Arc;

use emath::{Align2, vec2};

use super::{Colouring, Layout, Palette, Rgb, Scene, Shape, Text};
use crate::board::{Size, Square};
use crate::messages;
use crate::solve::Amount;

/// Below these sizes in points, a shorter form is tried, and then none.
const COMFORTABLE_FONT: f32 = 12.0;
const SMALLEST_FONT: f32 = 7.5;

/// Cheap to clone.
#[derive(Clone)]
pub struct Figures {
    size: Size,
    /// Row by row.
    figures: Arc<Vec<Option<Figure>>>,
    /// The least and the greatest logarithm, zeros aside.
    range: [f64; 2],
    /// Of the widest text in each form, in font sizes.
    widths: [f32; 2],
    /// The key of the text that says what a figure counts.
    pub caption: &'static str,
}

#[derive(Clone)]
struct Figure {
    amount: Amount,
    texts: [String; 2],
}

impl Figures {
    pub fn new(size: Size, caption: &'static str) -> Self {
        let figures = Arc::new(vec![None; size.area() as usize]);
        Self { size, figures, range: [f64::INFINITY, 0.0], widths: [0.0; 2], caption }
    }

    /// Each amount is for all of its squares.
    pub fn update(&mut self, changes: Vec<(Vec<Square>, Amount)>) {
        let figures = Arc::make_mut(&mut self.figures);
        for (squares, amount) in changes {
            let figure = Some(Figure { texts: messages::figures(&amount), amount });
            squares.into_iter().for_each(|it| figures[self.size.index_of(it)] = figure.clone());
        }
        let known = || figures.iter().flatten();
        let sizes = known().filter(|it| !it.amount.is_zero()).map(|it| it.amount.log10());
        self.range = sizes.fold([f64::INFINITY, 0.0], |[a, b], size| [a.min(size), b.max(size)]);
        self.widths =
            [0, 1].map(|form| known().map(|it| width(&it.texts[form])).fold(0.0, f32::max));
    }

    pub fn amount(&self, square: Square) -> Option<&Amount> {
        self.figure(square).map(|figure| &figure.amount)
    }

    pub fn amounts(&self) -> impl Iterator<Item = &Amount> {
        self.figures.iter().flatten().map(|figure| &figure.amount)
    }

    pub(super) fn shade(&self, square: Square, palette: &Palette) -> Option<Rgb> {
        let ([least, most], amount) = (self.range, self.amount(square)?);
        // Figures that differ little look alike.
        let part = 1.0 - (most - amount.log10()) / (most - least).max(0.5);
        Some(if amount.is_zero() { palette.control } else { palette.figure(part as f32) })
    }

    fn figure(&self, square: Square) -> Option<&Figure> {
        self.figures.get(self.size.index_of(square))?.as_ref()
    }
}

pub fn draw(
    shapes: &mut Vec<Shape>,
    squares: impl Iterator<Item = Square>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let Some(figures) = &scene.figures else { return };
    let side = layout.pitch as f32 - layout.gap();
    let handsome = (0.3 * side).max((0.5 * side).min(13.0));
    let fonts = figures.widths.map(|width| (0.86 * side / width).min(handsome).floor());
    let form = usize::from(fonts[0] < COMFORTABLE_FONT.min(fonts[1]));
    let size = fonts[form];
    if size < SMALLEST_FONT {
        return;
    }
    for (square, figure) in squares.filter_map(|it| Some((it, figures.figure(it)?))) {
        let (centre, fill) = (layout.centre(square), colouring.blank(square));
        let mut write = |text: String, down: f32, size: f32, is_bold, colour| {
            let (at, anchor) = (centre + vec2(0.0, down), Align2::CENTER_CENTER);
            shapes.push(Shape::Text(Box::new(Text { text, at, anchor, size, is_bold, colour })));
        };
        let text = figure.texts[form].clone();
        match figure.amount.estimate().filter(|_| side > 3.0 * size) {
            Some(estimate) => {
                let small = (0.8 * size).floor().max(SMALLEST_FONT);
                let doubt = if estimate.is_rough { "?" } else { "" };
                write(text, -0.45 * size, size, true, fill.ink());
                write(messages::margin(estimate) + doubt, 0.75 * size, small, false, fill.ink());
            }
            None if figure.amount.is_zero() => write(
                text,
                0.0,
                size.min(0.75 * handsome).max(SMALLEST_FONT),
                false,
                scene.look.palette.weak_text,
            ),
            None => write(text, 0.0, size, true, fill.ink()),
        }
    }
}

/// In font sizes.
fn width(text: &str) -> f32 {
    let advance = |letter: char| match letter {
        ',' | '.' => 0.29,
        '0'..='9' | '≈' | '>' | '×' | 'k' => 0.66,
        'M' => 0.92,
        _ => 0.45,
    };
    text.chars().map(advance).sum()
}
