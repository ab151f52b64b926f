//! A number on each square, and a shade that tells its size.

use std::sync::Arc;

use super::{Palette, Rgb};
use crate::board::{Size, Square};
use crate::messages;
use crate::solve::Amount;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Figures {
    size: Size,
    /// They go row by row.
    figures: Arc<Vec<Option<Figure>>>,
    /// The least and the greatest logarithm, zeros aside.
    range: [f64; 2],
    /// These are the widths of the widest text in each form, in font sizes.
    pub(super) widths: [f32; 2],
    are_shares: bool,
    /// The key of the text that says what a figure counts.
    pub caption: &'static str,
}

#[derive(Clone)]
pub(super) struct Figure {
    pub amount: Amount,
    pub texts: [String; 2],
}

impl Figures {
    pub fn new(size: Size, caption: &'static str) -> Self {
        let figures = Arc::new(vec![None; size.area() as usize]);
        Self {
            size,
            figures,
            range: [f64::INFINITY, 0.0],
            widths: [0.0; 2],
            are_shares: false,
            caption,
        }
    }

    /// Each amount is for all of its squares. `total` is that of the whole board, if it is known.
    pub fn update(&mut self, changes: Vec<(Vec<Square>, Amount)>, total: Option<&Amount>) {
        let figures = Arc::make_mut(&mut self.figures);
        for (squares, amount) in changes {
            let figure = Some(Figure { texts: messages::figures(&amount), amount });
            for square in squares {
                figures[self.size.index_of(square)] = figure.clone();
            }
        }
        let has_estimates = figures.iter().flatten().any(|it| it.amount.estimate().is_some());
        let whole = total.filter(|_| has_estimates).map(Amount::log10);
        if std::mem::replace(&mut self.are_shares, whole.is_some()) || self.are_shares {
            for Figure { amount, texts } in figures.iter_mut().flatten() {
                *texts = match whole.filter(|_| !amount.is_zero()) {
                    Some(whole) => messages::share(10_f64.powf(amount.log10() - whole).min(1.0)),
                    None => messages::figures(amount),
                };
            }
        }
        let known = || figures.iter().flatten();
        let sizes = known().filter(|it| !it.amount.is_zero()).map(|it| it.amount.log10());
        self.range = sizes.fold([f64::INFINITY, 0.0], |[a, b], size| [a.min(size), b.max(size)]);
        self.widths =
            [0, 1].map(|form| known().map(|it| width(&it.texts[form])).fold(0.0, f32::max));
    }

    /// Estimates are too long to read on a square, so there each is written as its share of all.
    pub fn are_shares(&self) -> bool {
        self.are_shares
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

    pub(super) fn figure(&self, square: Square) -> Option<&Figure> {
        self.figures.get(self.size.index_of(square))?.as_ref()
    }
}

/// The width is measured in font sizes.
fn width(text: &str) -> f32 {
    let advance = |letter: char| match letter {
        ',' | '.' => 0.29,
        '0'..='9' | '≈' | '<' | '>' | '×' | 'k' => 0.66,
        'M' | '%' => 0.92,
        _ => 0.45,
    };
    text.chars().map(advance).sum()
}
