//! A number on each square, and a shade that tells its size.

use std::sync::Arc;

use super::{Palette, Rgb};
use crate::board::{Size, Square};
use crate::messages;
use crate::solve::Amount;

/// The shades span at least this many powers of ten, so that figures that differ little look alike.
const NARROWEST_LOG_RANGE: f64 = 0.5;

/// The figures of one board. They are shared, and so cheap to clone.
#[derive(Clone)]
pub struct Figures {
    size: Size,
    /// The figure of each square, row by row.
    figures: Arc<Vec<Option<Figure>>>,
    /// The least logarithm of a figure, zeros aside.
    least_log: f64,
    /// The greatest logarithm of a figure.
    greatest_log: f64,
    /// The widths of the widest full text and the widest short text, in font sizes.
    pub(super) widths: [f32; 2],
    are_shares: bool,
    /// The key of the text that says what a figure counts.
    pub caption: &'static str,
}

#[derive(Clone)]
pub(super) struct Figure {
    pub amount: Amount,
    /// The full text, and a short one for a small square.
    pub texts: [String; 2],
}

impl Figures {
    pub fn new(size: Size, caption: &'static str) -> Self {
        Self {
            size,
            figures: Arc::new(vec![None; size.area() as usize]),
            least_log: f64::INFINITY,
            greatest_log: 0.0,
            widths: [0.0; 2],
            are_shares: false,
            caption,
        }
    }

    /// Gives each amount in `changes` to all of its squares. `total` is the amount of the whole
    /// board, if that is known.
    pub fn update(&mut self, changes: Vec<(Vec<Square>, Amount)>, total: Option<&Amount>) {
        let figures = Arc::make_mut(&mut self.figures);
        for (squares, amount) in changes {
            let figure = Figure { texts: messages::figures(&amount), amount };
            for square in squares {
                figures[self.size.index_of(square)] = Some(figure.clone());
            }
        }

        let has_estimates = self.amounts().any(|amount| amount.estimate().is_some());
        let total_log = if has_estimates { total.map(Amount::log10) } else { None };
        let were_shares = self.are_shares;
        self.are_shares = total_log.is_some();
        // A share changes with the total, even if its own amount has not changed.
        if were_shares || self.are_shares {
            self.rewrite_texts(total_log);
        }
        self.measure();
    }

    /// Writes each figure as its share of a total with this logarithm, or without one as itself.
    fn rewrite_texts(&mut self, total_log: Option<f64>) {
        for Figure { amount, texts } in Arc::make_mut(&mut self.figures).iter_mut().flatten() {
            *texts = match total_log {
                Some(total_log) if !amount.is_zero() => {
                    let share = 10_f64.powf(amount.log10() - total_log);
                    messages::share(share.min(1.0))
                }
                _ => messages::figures(amount),
            };
        }
    }

    /// Finds the range of the amounts and the widths of the widest texts.
    fn measure(&mut self) {
        self.least_log = f64::INFINITY;
        self.greatest_log = 0.0;
        self.widths = [0.0; 2];
        for Figure { amount, texts } in self.figures.iter().flatten() {
            if !amount.is_zero() {
                let log = amount.log10();
                self.least_log = self.least_log.min(log);
                self.greatest_log = self.greatest_log.max(log);
            }
            for (widest, text) in self.widths.iter_mut().zip(texts) {
                *widest = widest.max(text_width(text));
            }
        }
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

    /// The colour of a square that has a figure, on a logarithmic scale.
    pub(super) fn shade(&self, square: Square, palette: &Palette) -> Option<Rgb> {
        let amount = self.amount(square)?;
        if amount.is_zero() {
            return Some(palette.control);
        }
        let range = (self.greatest_log - self.least_log).max(NARROWEST_LOG_RANGE);
        let part = 1.0 - (self.greatest_log - amount.log10()) / range;
        Some(palette.figure(part as f32))
    }

    pub(super) fn figure(&self, square: Square) -> Option<&Figure> {
        self.figures.get(self.size.index_of(square))?.as_ref()
    }
}

/// The approximate width of a figure's text, in font sizes.
fn text_width(text: &str) -> f32 {
    let advance = |letter: char| match letter {
        ',' | '.' => 0.29,
        '0'..='9' | '≈' | '<' | '>' | '×' | 'k' => 0.66,
        'M' | '%' => 0.92,
        _ => 0.45,
    };
    text.chars().map(advance).sum()
}
